// Finds a maze's outer wall and the gaps in it.
#pragma once

#include <optional>
#include <vector>

#include "gridwave/grid.hpp"

namespace gridwave::formats {

// A convex part of a flat grid: one stretch of columns in each row from `top`.
struct Outline {
  struct Stretch {
    int first, last;
  };
  int top = 0;
  std::vector<Stretch> rows;

  [[nodiscard]] bool contains(Cell cell) const {
    const auto row = std::size_t(cell.row - top);
    return row < rows.size() && cell.col >= rows[row].first && cell.col <= rows[row].last;
  }
};

struct Maze {
  Outline outline;
  std::vector<Cell> openings;  // the middle of each, in row-major order
};

// Nothing unless the grid's edge is mostly wall. The edge of a picture may be rough.
std::optional<Maze> maze_filling(const Grid& grid, bool picture);
// Nothing unless the grid has a margin, and what lies within it is walled nearly all round.
std::optional<Maze> maze_in_margin(const Grid& grid, const Progress& progress);

}  // namespace gridwave::formats
