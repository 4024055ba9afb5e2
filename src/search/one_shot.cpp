// Single questions, for callers who keep no Search.
#include "base/out_of_memory.hpp"
#include "gridwave/search.hpp"
#include "search/regions.hpp"

namespace gridwave {

Field distances(const Grid& grid, Cell source, const Moves& moves, const FieldOptions& options) {
  return Search(grid, moves).distances(source, options);
}

Field distances(const Grid& grid, const std::vector<Source>& sources, const Moves& moves, const FieldOptions& options) {
  return Search(grid, moves).distances(sources, options);
}

std::optional<Route> route(const Grid& grid, Cell start, Cell goal, const Moves& moves, const RouteOptions& options) {
  return Search(grid, moves).route(start, goal, options);
}

std::optional<Route> route(const Grid& grid, Cell start, const std::vector<Cell>& goals, const Moves& moves,
                           const RouteOptions& options) {
  return Search(grid, moves).route(start, goals, options);
}

Regions regions(const Grid& grid, const Moves& moves, const Progress& progress) {
  Pulse pulse(progress, grid.shape().size());
  return reporting_out_of_memory([&] { return find_regions(Steps(grid, moves), pulse); });
}

}  // namespace gridwave
