// Where a route starts and ends when the user does not say, and how it is kept inside a drawn maze.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/map.hpp"

namespace gridwave::formats {

struct Ends {
  Cell start;
  std::vector<Cell> goals;
  std::string note;  // which ends were chosen and why; empty if the user gave both
};

// Fills in the ends that are missing: the map's marks, else the maze's two openings, else the corners.
Ends choose_ends(const Map& map, std::optional<Cell> start = {}, std::vector<Cell> goals = {},
                 const Progress& progress = {});

// `grid` is the map's, perhaps inflated. If the map is a picture of a maze with a margin, the result has
// no way round the outside, and a note says so. An end in the margin keeps its way to the nearest opening.
Grid seal_outside(const Map& map, const Grid& grid, const std::vector<Cell>& ends, Notes& notes,
                  const Progress& progress = {});

}  // namespace gridwave::formats
