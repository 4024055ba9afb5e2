#include "draw/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "draw/glyphs.hpp"

namespace gridwave::drawing {
namespace {

// All in pixels. A map of 512 or 1,024 cells a side fills the room without being shrunk.
constexpr Point kRoom{1120, 1080};
constexpr int kLargestCell = 40, kThinnestPanel = 32, kSmallestHexagon = 8;
constexpr double kSmallestNumber = 9;
constexpr int kMostPanels = 36;

// A hexagon of width 1 is this long from point to point, and its rows are 3/4 of that apart.
constexpr double kHexagonLength = 2 / std::numbers::sqrt3;

// The grid's width and height in cells, with the room that pushed lines take.
Point spread_of(const Subject& subject) {
  const Window& window = subject.window();
  const double push = subject.lattice() == Lattice::square ? 0 : 0.5;
  return {window.cols + (subject.lattice() == Lattice::axial ? window.rows / 2.0 : push), window.rows + push};
}

}  // namespace

Layout::Plan Layout::plan(const Subject& subject) {
  const Window& window = subject.window();
  Plan plan;
  plan.digits = subject.number_width();
  plan.block.layers = divide_up(subject.shape().layers(), kMostPanels);
  plan.margin = {std::ceil(text_width(subject.longest_row_label(), kLabelSize)) + kPadding + 6,
                 kPadding + (subject.shape().ndim() == 3 ? 34 : 14)};

  const int panels = divide_up(subject.shape().layers(), plan.block.layers);
  const double largest = std::max(kLargestCell, 9 * plan.digits);
  const Point spread = spread_of(subject);
  double scale = 0;
  for (int across = 1; across <= panels; ++across) {
    const Point room = Point{kRoom.x / across, kRoom.y / divide_up(panels, across)} - plan.margin;
    if (std::min(room.x, room.y) < kThinnestPanel) continue;
    const double fitted = std::min({room.x / spread.x, room.y / spread.y, largest});
    // Among equals, take the arrangement with the fewest rows of panels, and the fullest last row.
    if (fitted > scale || (fitted == scale && divide_up(panels, across) < divide_up(panels, plan.panels_across))) {
      scale = fitted;
      plan.panels_across = across;
    }
  }
  plan.cell = std::max(1, int(scale));
  const int factor = int(std::ceil(1 / scale));
  // A thin grid keeps the detail of its short side.
  plan.block.rows = std::clamp(window.rows / kThinnestPanel, 1, factor);
  plan.block.cols = subject.lattice() == Lattice::axial ? factor : std::clamp(window.cols / kThinnestPanel, 1, factor);
  return plan;
}

Layout::Layout(const Subject& subject, const Progress& progress)
    : plan_(plan(subject)), blocks_(subject, plan_.block, progress) {
  const Extent count = blocks_.count();
  const double cell = plan_.cell;
  if (has_hexagons()) {
    const bool flat_top = staggers_cols(blocks_.lattice());
    tile_ = flat_top ? Point{cell * kHexagonLength, cell} : Point{cell, cell * kHexagonLength};
    pitch_ = flat_top ? Point{tile_.x * 0.75, cell} : Point{cell, tile_.y * 0.75};
  } else {
    const auto stretched = [cell](int blocks) { return std::max(cell, std::floor(double(kThinnestPanel) / blocks)); };
    tile_ = pitch_ = {blocks_.lattice() == Lattice::axial ? cell : stretched(count.cols), stretched(count.rows)};
  }
  // Whichever lines are pushed, one of the last two reaches farthest.
  for (int back = 1; back <= 2; ++back) {
    const Point far = within_panel(std::max(count.rows - back, 0), std::max(count.cols - 1, 0)) + tile_ * 0.5;
    const Point low = within_panel(count.rows - 1, std::max(count.cols - back, 0)) + tile_ * 0.5;
    panel_ = {std::max(panel_.x, std::ceil(far.x)), std::max(panel_.y, std::ceil(low.y))};
  }
  if (plan_.digits > 0 && plan_.block.layers == 1) {
    const double size = std::min({cell * 0.44, 17.0, cell * 0.7 / text_width(std::string(plan_.digits, '0'), 1)});
    number_size_ = size >= kSmallestNumber ? size : 0;
  }
}

bool Layout::has_hexagons() const { return blocks_.lattice() != Lattice::square && plan_.cell >= kSmallestHexagon; }

Point Layout::size() const {
  const Point each = plan_.margin + panel_;
  return {each.x * plan_.panels_across + kPadding, each.y * divide_up(blocks_.count().layers, plan_.panels_across)};
}

Point Layout::panel_corner(int layer) const {
  const Point each = plan_.margin + panel_;
  const int across = layer % plan_.panels_across, down = layer / plan_.panels_across;
  return plan_.margin + Point{each.x * across, each.y * down};
}

Line Layout::outline() const {
  if (!has_hexagons()) {
    // Large cells leave their last pixel blank, which rules the board.
    const double gap = frames_cells() ? 1 : 0;
    return rectangle({-gap / 2, -gap / 2}, tile_.x - gap, tile_.y - gap);
  }
  const double radius = (plan_.cell - 1) * kHexagonLength / 2, turn = staggers_cols(blocks_.lattice()) ? 0 : 0.5;
  Line corners;
  for (int corner = 0; corner < 6; ++corner) {
    const double angle = (corner + turn) * std::numbers::pi / 3;
    corners.push_back(Point{std::cos(angle), std::sin(angle)} * radius);
  }
  return corners;
}

Point Layout::within_panel(int row, int col) const {
  const Lattice lattice = blocks_.lattice();
  Point push;
  if (staggers_cols(lattice)) {
    push.y = half_cells_pushed(lattice, col) * pitch_.y / 2;
  } else {
    push.x = half_cells_pushed(lattice, row) * pitch_.x / 2 * plan_.block.rows / plan_.block.cols;
  }
  // Rectangles stay on whole pixels, so that no seam shows between them.
  if (!has_hexagons()) push = {std::floor(push.x), std::floor(push.y)};
  return Point{col * pitch_.x, row * pitch_.y} + push + tile_ * 0.5;
}

Point Layout::centre(int layer, int row, int col) const { return panel_corner(layer) + within_panel(row, col); }

Point Layout::centre(Cell cell) const {
  const Cell place = blocks_.place(cell);
  return centre(place.layer, place.row, place.col);
}

Point Layout::beyond(Cell cell, Offset offset) const {
  const Cell place = blocks_.place(cell);
  return centre(place.layer, place.row + offset.row / plan_.block.rows, place.col + offset.col / plan_.block.cols);
}

}  // namespace gridwave::drawing
