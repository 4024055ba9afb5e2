// The maps that are timed, each in the yardstick's form and in gridwave's.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "baseline.hpp"
#include "gridwave/core.hpp"

namespace bench {

using Query = std::pair<gridwave::Cell, gridwave::Cell>;

struct Map {
  std::string name;
  baseline::Map cells;
  // About 60 evenly spaced queries of its scenario. Empty for a file that has none.
  std::vector<Query> queries = {};
};

// A Moving AI map, with the scenario at PATH.scen if there is one.
Map read_map(const std::string& path);
// Maps of the usual kinds: open ground, rooms, caves, mazes and clutter.
std::vector<Map> usual_maps();
// Maps made to defeat the tile kernel or the shortcuts. Some have costs.
std::vector<Map> hard_maps();

// The same walls, with a seeded random cost from 1 to 9 on each open cell.
baseline::Map with_terrain(baseline::Map map);
gridwave::Grid grid_of(const baseline::Map& map);
// Seeded, and all different if the map has that many.
std::vector<gridwave::Cell> random_open_cells(const baseline::Map& map, std::size_t count);

}  // namespace bench
