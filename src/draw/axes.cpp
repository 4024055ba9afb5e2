// The labels above a panel and to its left.
#include <algorithm>
#include <cmath>

#include "draw/compose.hpp"
#include "draw/glyphs.hpp"

namespace gridwave::drawing {
namespace {

// The least of 1, 2, 5, 10, 20, ... that is at least `cells`.
std::int64_t round_interval(double cells) {
  for (std::int64_t power = 1;; power *= 10)
    for (const int digit : {1, 2, 5})
      if (double(digit * power) >= cells) return digit * power;
}

// Calls add(text, place of its block) for each label of an axis. They fall on round numbers, and `gap` blocks apart at
// least.
template <class Add>
void each_label(std::int64_t first, int cells, int block_size, double gap, Add add) {
  const std::int64_t interval = round_interval(gap * block_size);
  for (std::int64_t skip = (interval - first % interval) % interval; skip < cells; skip += interval)
    add(std::to_string(first + skip), int(skip / block_size));
}

void add_index_axes(Scene& scene, const Layout& layout, int layer) {
  const Blocks& blocks = layout.blocks();
  const Window& window = layout.subject().window();
  const std::int64_t base = layout.subject().picture().first_index;
  const Point corner = layout.panel_corner(layer), pitch = layout.pitch();
  const double size = Layout::kLabelSize, widest = text_width(std::to_string(base + window.left + window.cols), size);
  // Where not every line has room for a label, a few are calmer than as many as fit.
  const auto gap = [](double needed, double between) { return (needed <= between ? needed : needed + 28) / between; };

  each_label(base + window.left, window.cols, blocks.size().cols, gap(widest + 5, pitch.x),
             [&](const std::string& text, int col) {
               const double x = std::min(layout.centre(layer, 0, col).x,
                                         corner.x + layout.panel_size().x + Layout::kPadding - widest / 2);
               scene.figures.emplace_back(Words{text, {x, corner.y - 10}, size, kFaintInk});
             });
  each_label(base + window.top, window.rows, blocks.size().rows, gap(size + 4, pitch.y),
             [&](const std::string& text, int row) {
               const Point first = layout.centre(layer, row, 0);
               const double x = blocks.lattice() == Lattice::axial ? first.x - pitch.x / 2 : corner.x;
               scene.figures.emplace_back(Words{text, {x - 5, first.y}, size, kFaintInk, Words::Anchor::end});
             });
  if (layout.subject().shape().ndim() == 3)
    scene.figures.emplace_back(Words{blocks.layer_name(layer), corner - Point{0, 28}, 13, kInk, Words::Anchor::start});
}

// Calls add(text, metres past `low`) for round numbers of metres, at least `gap` apart.
template <class Add>
void each_metre_label(double low, double length, double gap, Add add) {
  constexpr double kFinest = 1e-6;
  const double interval = double(round_interval(std::min(gap / kFinest, 1e18))) * kFinest;
  const double first = std::max(std::ceil(low / interval) * interval - low, 0.0);
  for (int i = 0; first + i * interval <= length && interval >= gap; ++i)
    add(metres_text(low + first + i * interval), first + i * interval);
}

void add_metre_axes(Scene& scene, const Layout& layout) {
  const Subject& subject = layout.subject();
  const Window& window = subject.window();
  const Position centre = subject.picture().grid.position(subject.cell(0, window.rows - 1, 0));
  const double side = subject.unit(), size = Layout::kLabelSize;
  const Extent block = layout.blocks().size();
  const Point corner = layout.panel_corner(0),
              per_metre{layout.pitch().x / block.cols / side, layout.pitch().y / block.rows / side};
  const double widest = text_width(subject.col_label(0), size),
               right = corner.x + layout.panel_size().x + Layout::kPadding;

  each_metre_label(centre.x - side / 2, window.cols * side, (widest + 28) / per_metre.x,
                   [&](const std::string& text, double past) {
                     const double x = std::min(corner.x + past * per_metre.x, right - text_width(text, size) / 2);
                     scene.figures.emplace_back(Words{text, {x, corner.y - 10}, size, kFaintInk});
                   });
  each_metre_label(centre.y - side / 2, window.rows * side, (size + 32) / per_metre.y,
                   [&](const std::string& text, double past) {
                     const double y = corner.y + (window.rows * side - past) * per_metre.y;
                     scene.figures.emplace_back(Words{text, {corner.x - 5, y}, size, kFaintInk, Words::Anchor::end});
                   });
}

}  // namespace

void add_axes(Scene& scene, const Layout& layout, int layer) {
  layout.subject().picture().world ? add_metre_axes(scene, layout) : add_index_axes(scene, layout, layer);
}

}  // namespace gridwave::drawing
