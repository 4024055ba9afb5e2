// A maze of any shape is outlined by the convex hull of its walls, leaving out captions, arrows and specks.
#include "formats/ends/outline.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "base/pulse.hpp"

namespace gridwave::formats {
namespace {

struct WallBox {
  int top, left, bottom, right;

  [[nodiscard]] int height() const { return bottom - top + 1; }
  [[nodiscard]] int width() const { return right - left + 1; }
  [[nodiscard]] double area() const { return double(height()) * width(); }
  [[nodiscard]] WallBox with(const WallBox& other) const {
    return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
            std::max(right, other.right)};
  }
};

// Walls that touch, even at a corner.
struct WallPiece {
  WallBox box;
  std::size_t parent;
};

struct WallRun {
  int first, last;
  std::size_t piece;
};

std::size_t root_piece(std::vector<WallPiece>& pieces, std::size_t piece) {
  while (pieces[piece].parent != piece) piece = pieces[piece].parent = pieces[pieces[piece].parent].parent;
  return piece;
}

// The bounding box of each piece, found by joining each run of wall to those it touches in the row above.
std::vector<WallBox> wall_boxes(const Grid& grid, const Progress& progress) {
  const auto cols = std::size_t(grid.shape().cols());
  std::vector<WallPiece> pieces;
  std::vector<WallRun> above, here;
  Pulse pulse(progress, grid.shape().size());
  for (int row = 0; row < grid.shape().rows(); ++row, pulse.advance(cols)) {
    const auto cells = grid.open().subspan(std::size_t(row) * cols, cols);
    auto touching = above.begin();
    for (auto at = std::find(cells.begin(), cells.end(), 0); at != cells.end(); at = std::find(at, cells.end(), 0)) {
      const int first = int(at - cells.begin());
      at = std::find(at, cells.end(), 1);
      const int last = int(at - cells.begin()) - 1;
      while (touching != above.end() && touching->last < first - 1) ++touching;
      WallBox box{row, first, row, last};
      std::size_t piece = pieces.size();
      for (auto run = touching; run != above.end() && run->first <= last + 1; ++run) {
        const std::size_t root = root_piece(pieces, run->piece);
        if (piece == pieces.size()) piece = root;
        pieces[root].parent = piece;
        box = box.with(pieces[root].box);
      }
      if (piece == pieces.size()) pieces.push_back({box, piece});
      pieces[piece].box = box;
      here.push_back({first, last, piece});
    }
    above.swap(here);
    here.clear();
  }
  std::vector<WallBox> boxes;
  for (std::size_t piece = 0; piece < pieces.size(); ++piece)
    if (pieces[piece].parent == piece) boxes.push_back(pieces[piece].box);
  return boxes;
}

// A way through cuts a maze's walls in two, so the box takes in every piece that is about as long as the largest.
WallBox maze_box(const std::vector<WallBox>& boxes) {
  const WallBox largest =
      *std::max_element(boxes.begin(), boxes.end(), [](WallBox a, WallBox b) { return a.area() < b.area(); });
  WallBox whole = largest;
  for (const WallBox& box : boxes)
    if (2 * box.height() > largest.height() || 2 * box.width() > largest.width()) whole = whole.with(box);
  return whole;
}

// Without the rows and columns at its edges that are far from solid: an arrow that touches a wall, or a long caption.
WallBox solid_part(const Grid& grid, const WallBox& box, const Progress& progress) {
  std::vector<int> in_row(std::size_t(box.height())), in_col(std::size_t(box.width()));
  Pulse pulse(progress, std::uint64_t(box.area()));
  for (std::size_t row = 0; row < in_row.size(); ++row, pulse.advance(in_col.size())) {
    const auto cells = grid.open().subspan(grid.shape().index({box.top + int(row), box.left}), in_col.size());
    for (std::size_t col = 0; col < cells.size(); ++col) {
      in_row[row] += 1 - cells[col];
      in_col[col] += 1 - cells[col];
    }
  }
  const auto faint_lines = [](auto begin, auto end) {
    const double most = *std::max_element(begin, end);
    return int(std::find_if(begin, end, [&](int walls) { return walls >= 0.7 * most; }) - begin);
  };
  return {box.top + faint_lines(in_row.begin(), in_row.end()), box.left + faint_lines(in_col.begin(), in_col.end()),
          box.bottom - faint_lines(in_row.rbegin(), in_row.rend()),
          box.right - faint_lines(in_col.rbegin(), in_col.rend())};
}

// The greatest convex function of the row that is nowhere above `cols`, rounded. INT_MAX is no column.
std::vector<int> convex_side(std::vector<int> cols) {
  std::vector<std::int64_t> corners;
  const auto col = [&](std::int64_t row) { return std::int64_t{cols[std::size_t(row)]}; };
  for (std::int64_t row = 0; row < std::int64_t(cols.size()); ++row) {
    if (col(row) == INT_MAX) continue;
    for (; corners.size() > 1; corners.pop_back()) {
      const std::int64_t a = corners[corners.size() - 2], b = corners.back();
      if ((col(b) - col(a)) * (row - a) < (col(row) - col(a)) * (b - a)) break;
    }
    corners.push_back(row);
  }
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const std::int64_t a = corners[i - 1], b = corners[i];
    for (std::int64_t row = a + 1; row < b; ++row)
      cols[std::size_t(row)] = int(col(a) + std::llround(double((col(b) - col(a)) * (row - a)) / double(b - a)));
  }
  return cols;
}

// Empty unless the box has a wall in its first and last rows.
Outline hull_of_walls(const Grid& grid, const WallBox& box) {
  std::vector<int> left, minus_right;
  for (int row = box.top; row <= box.bottom; ++row) {
    const auto cells = grid.open().subspan(grid.shape().index({row, box.left}), std::size_t(box.width()));
    const auto first = std::find(cells.begin(), cells.end(), 0);
    left.push_back(first == cells.end() ? INT_MAX : box.left + int(first - cells.begin()));
    minus_right.push_back(
        first == cells.end() ? INT_MAX : int(std::find(cells.rbegin(), cells.rend(), 0) - cells.rbegin()) - box.right);
  }
  if (left.front() == INT_MAX || left.back() == INT_MAX) return {};
  left = convex_side(std::move(left));
  minus_right = convex_side(std::move(minus_right));
  Outline outline{box.top, {}};
  for (std::size_t row = 0; row < left.size(); ++row)
    outline.rows.push_back({left[row], std::max(left[row], -minus_right[row])});
  return outline;
}

// The cells on the outline's rim, clockwise.
std::vector<Cell> rim_of(const Outline& outline) {
  const int bottom = outline.top + int(outline.rows.size()) - 1;
  std::vector<Cell> rim = {{outline.top, outline.rows[0].first}};
  const auto walk_to = [&](int row, int col) {
    for (Cell at = rim.back(); at != Cell(row, col); rim.push_back(at)) {
      const int next_row = at.row + (row > at.row) - (row < at.row);
      if (at.col == col || (next_row != at.row && outline.contains({next_row, at.col})))
        at.row = next_row;
      else
        at.col += col > at.col ? 1 : -1;
    }
  };
  for (int row = outline.top; row <= bottom; ++row) walk_to(row, outline.rows[std::size_t(row - outline.top)].last);
  for (int row = bottom; row >= outline.top; --row) walk_to(row, outline.rows[std::size_t(row - outline.top)].first);
  rim.pop_back();
  return rim;
}

// The gaps in the rim that go `depth` cells in, unless less than `least_wall` of it is wall.
std::optional<std::vector<Cell>> gaps_in(const Grid& grid, const std::vector<Cell>& rim, int depth, double least_wall) {
  double centre_row = 0, centre_col = 0;
  for (const Cell cell : rim) {
    centre_row += double(cell.row) / double(rim.size());
    centre_col += double(cell.col) / double(rim.size());
  }
  std::vector<bool> open;
  for (const Cell cell : rim) {
    const double down = centre_row - cell.row, right = centre_col - cell.col,
                 far = std::max({std::abs(down), std::abs(right), 1.0 + depth});
    bool clear = true;
    for (int in = 0; in <= depth; ++in)
      clear = clear && grid.is_open({cell.row + int(std::lround(down * in / far)),
                                     cell.col + int(std::lround(right * in / far))});
    open.push_back(clear);
  }
  if (double(std::count(open.begin(), open.end(), false)) <= least_wall * double(rim.size())) return {};

  std::vector<Cell> middles;
  const auto wall = std::size_t(std::find(open.begin(), open.end(), false) - open.begin());
  for (std::size_t at = wall, start = wall + 1; ++at <= wall + rim.size();) {
    if (open[at % rim.size()]) continue;
    if (at > start)
      middles.push_back(std::min(rim[(start + at - 1) / 2 % rim.size()], rim[(start + at) / 2 % rim.size()]));
    start = at + 1;
  }
  std::sort(middles.begin(), middles.end());
  return middles;
}

// Dents in a rough or curved wall look like openings until one looks a little way in.
std::optional<Maze> maze_within(const Grid& grid, Outline outline, bool rough, double least_wall) {
  const std::vector<Cell> rim = rim_of(outline);
  auto openings = gaps_in(grid, rim, 0, least_wall);
  for (int depth = 1; rough && depth <= 4 && rim.size() > 200 && (!openings || openings->size() > 2); ++depth) {
    // Looking far enough in, any picture has walls; a true outer wall leaves only a few gaps.
    const auto deeper = gaps_in(grid, rim, depth, least_wall);
    if (deeper && deeper->size() == 2) openings = deeper;
  }
  if (!openings) return {};
  return Maze{std::move(outline), std::move(*openings)};
}

// With fewer than two clear sides there is no way round.
bool has_margin(const Grid& grid) {
  const int rows = grid.shape().rows(), cols = grid.shape().cols();
  const auto is_clear = [&](Cell at, int down, int right) {
    for (; grid.shape().contains(at); at = {at.row + down, at.col + right})
      if (!grid.is_open(at)) return 0;
    return 1;
  };
  return is_clear({0, 0}, 0, 1) + is_clear({0, 0}, 1, 0) + is_clear({rows - 1, 0}, 0, 1) +
             is_clear({0, cols - 1}, 1, 0) >=
         2;
}

}  // namespace

std::optional<Maze> maze_filling(const Grid& grid, bool picture) {
  const Shape& shape = grid.shape();
  if (shape.ndim() != 2 || shape.rows() < 3 || shape.cols() < 3) return {};
  return maze_within(grid, {0, std::vector(std::size_t(shape.rows()), Outline::Stretch{0, shape.cols() - 1})}, picture,
                     0.5);
}

std::optional<Maze> maze_in_margin(const Grid& grid, const Progress& progress) {
  if (grid.shape().ndim() != 2 || !has_margin(grid)) return {};
  const std::vector<WallBox> boxes = wall_boxes(grid, progress);
  if (boxes.empty()) return {};
  const auto maze_in = [&](const WallBox& box) -> std::optional<Maze> {
    if (box.height() < 5 || box.width() < 5) return {};
    const Outline hull = hull_of_walls(grid, box);
    return hull.rows.empty() ? std::nullopt : maze_within(grid, hull, true, 0.7);
  };
  const auto has_two_openings = [](const std::optional<Maze>& maze) { return maze && maze->openings.size() == 2; };
  const WallBox box = maze_box(boxes);
  std::optional<Maze> whole = maze_in(box);
  if (has_two_openings(whole)) return whole;
  std::optional<Maze> solid = maze_in(solid_part(grid, box, progress));
  return has_two_openings(solid) ? solid : whole;
}

}  // namespace gridwave::formats
