// Every edit takes something away (cases, points, rows, walls) or brings a point nearer the origin,
// so the search ends. Each kind is tried in large pieces first and then in smaller ones.
#include "judge/testing/shrink.hpp"

#include <algorithm>

namespace gridwave::judge {
namespace {

// The indexes from `from` up to, but not including, `to`.
struct Piece {
  std::int64_t from, to;
  [[nodiscard]] bool holds(std::int64_t index) const { return from <= index && index < to; }
};

template <class Element>
void erase_piece(std::vector<Element>& list, Piece piece) {
  list.erase(list.begin() + piece.from, list.begin() + piece.to);
}

// Takes out rows, columns or layers. An end that stood in them moves to the nearest that is left.
void cut_slices(const Problem& problem, Case& one, std::size_t axis, Piece piece) {
  const Case old = one;
  one.size[axis] -= piece.to - piece.from;
  const auto moved = [&](Point point) {
    point[axis] -= std::clamp<std::int64_t>(point[axis] - piece.from, 0, piece.to - piece.from);
    point[axis] = std::min(point[axis], one.size[axis] - 1);
    return point;
  };
  for (std::vector<Point>& points : one.points) std::transform(points.begin(), points.end(), points.begin(), moved);
  if (old.cells.empty()) return;
  one.cells.clear();
  for (std::size_t index = 0; index < old.cells.size(); ++index)
    if (!piece.holds(old.point(index)[axis])) one.cells += old.cells[index];
  for (const std::size_t side : {kStart, kGoal}) {
    const char mark = problem.ends[side].mark;
    const std::vector<Point> ends = ends_of(problem, old, side);
    if (ends.size() != 1 || problem.is_wall(old.cells[old.index(ends.front())])) continue;
    char& symbol = one.cells[one.index(moved(ends.front()))];
    if (mark != 0) symbol = mark;
    if (problem.is_wall(symbol) && !problem.open.empty()) symbol = problem.open.front();
  }
}

class Shrinker {
 public:
  Shrinker(Examiner& examiner, Trial failure, double seconds)
      : examiner_(examiner), problem_(examiner.problem()), best_(std::move(failure)), seconds_(seconds) {}

  Trial run() {
    for (std::string before; before != best_.input;) {
      before = best_.input;
      in_pieces([&] { return best_.paper.cases.size(); },
                [](Paper& paper, Piece piece) { erase_piece(paper.cases, piece); });
      for (std::size_t index = 0; index < best_.paper.cases.size() && has_time(); ++index) {
        shorten_lists(index);
        cut_board(index);
        clear_cells(index);
        gather_points(index);
      }
    }
    return std::move(best_);
  }

 private:
  [[nodiscard]] bool has_time() const { return stopwatch_.seconds() < seconds_; }
  [[nodiscard]] const Case& best(std::size_t index) const { return best_.paper.cases[index]; }

  bool attempt(const std::function<void(Paper&)>& edit) {
    if (!has_time()) return false;
    Paper paper = best_.paper;
    edit(paper);
    if (paper.cases == best_.paper.cases) return false;
    std::optional<Trial> trial = examiner_.examine(std::move(paper));
    if (!trial || trial->verdict != best_.verdict) return false;
    best_ = std::move(*trial);
    return true;
  }

  // From the back, so that a piece taken out does not move those still to be tried.
  void in_pieces(const std::function<std::size_t()>& length, const std::function<void(Paper&, Piece)>& edit) {
    for (auto width = std::int64_t(length() + 1) / 2; width > 0; width /= 2)
      for (auto to = std::int64_t(length()); to >= width && has_time(); to -= width)
        attempt([&](Paper& paper) { edit(paper, {to - width, to}); });
  }

  void shorten_lists(std::size_t index) {
    for (const std::size_t side : {kStart, kGoal})
      if (problem_.layout.has(problem_.ends[side].list))
        in_pieces([&] { return best(index).points[side].size(); },
                  [&](Paper& paper, Piece piece) { erase_piece(paper.cases[index].points[side], piece); });
  }

  void cut_board(std::size_t index) {
    if (problem_.layout.board != Layout::Board::given) return;
    for (const std::size_t axis : {kLayer, kRow, kCol}) {
      in_pieces([&] { return std::size_t(best(index).size[axis]); },
                [&](Paper& paper, Piece piece) {
                  Case& one = paper.cases[index];
                  const std::int64_t side = one.size[axis];
                  if (piece.to - piece.from == side) return;
                  cut_slices(problem_, one, axis, piece);
                  // A square loses the same columns as rows; and then the rows that mirror its columns.
                  if (!problem_.promises.square || axis == kLayer) return;
                  if (axis == kRow) cut_slices(problem_, one, kCol, piece);
                  if (axis == kCol) cut_slices(problem_, one, kRow, {side - piece.to, side - piece.from});
                });
    }
  }

  // The walls and spare marks that are left are the ones that matter.
  void clear_cells(std::size_t index) {
    if (problem_.open.empty()) return;
    const auto is_needed = [&](char symbol) {
      return std::any_of(problem_.ends.begin(), problem_.ends.end(),
                         [&](const End& end) { return end.mark == symbol && end.amount->low == end.amount->high; });
    };
    in_pieces([&] { return best(index).cells.size(); },
              [&](Paper& paper, Piece piece) {
                const auto cells = paper.cases[index].cells.begin();
                std::replace_if(cells + piece.from, cells + piece.to, std::not_fn(is_needed), problem_.open.front());
              });
  }

  void gather_points(std::size_t index) {
    for (const std::size_t side : {kStart, kGoal}) {
      for (std::size_t i = 0; i < best(index).points[side].size() && has_time(); ++i) {
        // First along the diagonal, which keeps a leap's parity.
        for (const Point& axes : {Point{1, 1, 1}, Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}})
          for (std::int64_t step = kFarthest; step > 0; step = step > 4 ? step / 2 : step - 1)
            pull_point(index, side, i, axes, step);
      }
    }
  }

  void pull_point(std::size_t index, std::size_t side, std::size_t i, Point axes, std::int64_t step) {
    Point point = best(index).points[side][i];
    const std::int64_t farthest = std::max({point[kLayer], std::abs(point[kRow]), std::abs(point[kCol])});
    if (step > 2 * farthest) return;
    for (const std::size_t axis : {kLayer, kRow, kCol})
      point[axis] -= axes[axis] * std::clamp(point[axis], -step, step);
    attempt([&](Paper& paper) { paper.cases[index].points[side][i] = point; });
  }

  Examiner& examiner_;
  const Problem& problem_;
  Trial best_;
  double seconds_;
  Stopwatch stopwatch_;
};

}  // namespace

Trial shrink(Examiner& examiner, Trial failure, double seconds) {
  return Shrinker(examiner, std::move(failure), seconds).run();
}

}  // namespace gridwave::judge
