// A grid as a file gave it, and the readers that need no other library. The web page builds on this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/text/text.hpp"
#include "gridwave/load.hpp"

namespace gridwave::formats {

// A symbol such as S that stands in one cell of a typed grid.
struct Mark {
  char symbol;
  Cell cell;
};

struct Map {
  Grid grid;
  std::string format = {};  // for people: "typed grid", "PNG picture"
  Notes notes = {};
  std::optional<Mark> start = {}, goal = {};
  bool picture = false;  // only a picture can have a margin round its maze
};

// Any text format that stands alone: a typed grid, a Moving AI .map or a .3dmap.
Map read_text_map(Input input, const LoadOptions& options = {});

// Pixels from black, 0, to white, 255, as they look on white paper. Dark is wall.
Map map_from_grey(Shape shape, std::vector<std::uint8_t> grey, const LoadOptions& options = {});

}  // namespace gridwave::formats
