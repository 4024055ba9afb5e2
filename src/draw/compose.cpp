#include "draw/compose.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gridwave::drawing {
namespace {

void add_ends(Scene& scene, const Layout& layout) {
  const double radius =
      layout.number_size() > 0 ? layout.cell_size() * 0.42 : std::clamp(layout.cell_size() * 0.36, 5.5, 12.0);
  for (const End& end : layout.subject().ends())
    add_end(scene, layout.centre(end.cell), radius, end.is_goal, route_colour(end.route));
}

// The ink for each block whose number lies on a mark and not on its tile.
std::map<std::size_t, Colour> inks_on_marks(const Layout& layout, bool with_routes) {
  std::map<std::size_t, Colour> inks;
  if (with_routes)
    for (const Route& route : layout.subject().picture().routes)
      for (const Cell cell : route.cells) inks[layout.blocks().index(cell)] = kInk;
  for (const End& end : layout.subject().ends()) inks[layout.blocks().index(end.cell)] = kPaper;
  return inks;
}

template <class Visit>
void each_block(const Blocks& blocks, Visit visit) {
  for (int layer = 0; layer < blocks.count().layers; ++layer)
    for (int row = 0; row < blocks.count().rows; ++row)
      for (int col = 0; col < blocks.count().cols; ++col) visit(Cell(layer, row, col), blocks.index(layer, row, col));
}

}  // namespace

void add_end(Scene& scene, Point at, double radius, bool is_goal, Colour colour) {
  for (const auto& [size, paint] : {std::pair{2 * radius + 3, kPaper}, std::pair{2 * radius, colour}}) {
    if (is_goal) {
      scene.figures.emplace_back(Polygon{rectangle(at, size * 0.9, size * 0.9), paint});
    } else {
      scene.figures.emplace_back(Stroke{{{at}}, size, paint});
    }
  }
}

Line slash(Point at, double cell_size) {
  const Point half = Point{1, -1} * (cell_size * 0.18);
  return {at - half, at + half};
}

Scene compose(const Layout& layout, const Progress& progress, std::optional<double> wave) {
  const Blocks& blocks = layout.blocks();
  const auto is_shown = [&](const Block& block) {
    return !wave || (block.valued > 0 && blocks.share_of(block.value) <= *wave + 1e-9);
  };
  Scene scene;
  scene.tiles.outline = layout.outline();
  scene.tiles.list.reserve(blocks.all().size());
  Stroke slashes{{}, 1.2, kFaintInk};
  each_block(blocks, [&](Cell place, std::size_t index) {
    const Block& block = blocks.all()[index];
    const Point centre = layout.centre(place.layer, place.row, place.col);
    scene.tiles.list.push_back({centre, is_shown(block) ? blocks.colour(block) : Blocks::with_walls(kOpen, block)});
    if (!wave && block.unreached == block.size() && layout.frames_cells())
      slashes.lines.push_back(slash(centre, layout.cell_size()));
  });
  if (!slashes.lines.empty()) scene.figures.emplace_back(std::move(slashes));
  for (int layer = 0; layer < blocks.count().layers; ++layer) add_axes(scene, layout, layer);
  if (!wave) add_routes(scene, layout, progress);
  add_ends(scene, layout);

  if (layout.number_size() > 0) {
    const std::map<std::size_t, Colour> inks = inks_on_marks(layout, !wave);
    each_block(blocks, [&](Cell place, std::size_t index) {
      const std::string number = layout.subject().number(layout.subject().cell(place.layer, place.row, place.col));
      if (number.empty() || !is_shown(blocks.all()[index])) return;
      const Tiles::Tile& tile = scene.tiles.list[index];
      const Colour ink = inks.contains(index) ? inks.at(index) : ink_on(tile.colour);
      scene.figures.emplace_back(Words{number, tile.centre, layout.number_size(), ink});
    });
  }
  add_legend(scene, layout);
  return scene;
}

}  // namespace gridwave::drawing
