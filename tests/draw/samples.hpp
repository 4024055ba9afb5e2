// Pictures for the tests, with routes that are written out and not searched for.
#pragma once

#include <string>
#include <vector>

#include "gridwave/gridwave.hpp"

namespace gridwave::drawing {

inline Grid grid_of(const std::vector<std::string>& rows) {
  std::vector<std::uint8_t> open;
  for (const std::string& row : rows)
    for (const char symbol : row) open.push_back(symbol != '#');
  return Grid::from_open(Shape(std::int64_t(rows.size()), std::int64_t(rows[0].size())), open);
}

// The cell (2, 3) is cut off.
inline Picture small_maze() {
  const Grid grid = grid_of({"..#.", "...#", "#.#."});
  return {grid, {}, distances(grid, {0, 0}), {Route{3, {{0, 0}, {0, 1}, {1, 1}, {2, 1}}}}};
}

inline Picture field_on(Shape shape, const Moves& moves = {}) {
  return {Grid(shape), moves, distances(Grid(shape), shape.cell(0), moves)};
}

}  // namespace gridwave::drawing
