// A thousand robots cross a warehouse, each looking up its next step. They ignore one another: a
// real planner would use the distances to choose among the steps that are free.
#include <gridwave/core.hpp>
#include <iostream>
#include <random>
#include <vector>

using gridwave::Cell;

// Rows of shelves, 2 cells by 10, with aisles between them.
gridwave::Grid warehouse(int rows, int cols) {
  std::vector<std::uint8_t> walls;
  for (int row = 0; row < rows; ++row)
    for (int col = 0; col < cols; ++col) walls.push_back(row % 4 >= 2 && col % 12 >= 2 ? 1 : 0);
  return gridwave::Grid::from_walls({rows, cols}, walls);
}

int main() {
  const gridwave::Grid grid = warehouse(142, 494);
  const std::vector<Cell> floor = grid.open_cells();
  std::mt19937 random(1);
  std::vector<Cell> robots, goals;
  for (int i = 0; i < 1000; ++i) {
    robots.push_back(floor[random() % floor.size()]);
    goals.push_back(floor[random() % floor.size()]);
  }

  const gridwave::Tables tables(grid, goals);
  std::int64_t promised = 0;
  for (std::size_t i = 0; i < robots.size(); ++i) promised += tables.distance(i, robots[i]).value().integer();
  std::cout << tables.size() << " tables of " << floor.size() << " cells in " << tables.nbytes() / 1'000'000 << " MB\n"
            << promised << " steps to go\n";

  int ticks = 0, steps = 0;
  for (; robots != goals; ++ticks) {
    for (std::size_t i = 0; i < robots.size(); ++i) {
      if (const auto next = tables.next_step(i, robots[i])) {
        robots[i] = *next;
        ++steps;
      }
    }
  }
  std::cout << "all arrived after " << ticks << " ticks and " << steps << " steps\n";
  return steps == promised ? 0 : 1;
}
