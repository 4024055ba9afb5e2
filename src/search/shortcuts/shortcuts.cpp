#include "search/shortcuts/shortcuts.hpp"

#include "search/shortcuts/contraction.hpp"

namespace gridwave {

Shortcuts::Shortcuts(const Grid& grid, Pulse& pulse)
    : corners_(grid, pulse),
      graph_(subgoals::contract(corners_, grid.shape().size() * 20, pulse)),
      landmarks_(graph_, grid.shape().size() * 30, pulse) {}

std::vector<Cell> Shortcuts::route(Cell start, Cell goal, Scratch& scratch, Pulse& pulse) const {
  return scratch.route({corners_, graph_, landmarks_}, {start.row, start.col}, {goal.row, goal.col}, pulse);
}

}  // namespace gridwave
