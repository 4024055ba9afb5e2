// Octile routes with their cells, against the yardstick's A*: one thread, best of 3 runs.
#include <stdexcept>

#include "parts.hpp"
#include "report.hpp"
#include "search/shortcuts/shortcuts.hpp"

namespace bench {
namespace {

// The yardstick stops at the length, so this much favours it.
std::uint32_t their_length(baseline::Search& search, const baseline::Map& map, const Query& query) {
  return search.astar(map, map.index(query.first.row, query.first.col), map.index(query.second.row, query.second.col));
}

void compare(const std::optional<gridwave::Route>& ours, std::uint32_t theirs) {
  const bool same =
      ours ? std::abs(ours->cost.real() * baseline::kStraight - theirs) <= 1e-8 * theirs : theirs == baseline::kFar;
  if (!same) throw std::runtime_error("a route's length differs from the yardstick's");
}

}  // namespace

void time_routes(const std::vector<Map>& maps) {
  const gridwave::Moves octile = gridwave::Moves::named("octile");
  Table table("Routes: times as fast as the yardstick when prepared and as a lone call; then the cost of preparing",
              {"prepared", "lone call", "us a route", "prepare ms", "bytes/cell"});
  for (const Map& map : maps) {
    if (map.queries.empty()) continue;
    const gridwave::Grid grid = grid_of(map.cells);
    gridwave::Search search(grid, octile);
    const double preparing = best_seconds([&] { (search = gridwave::Search(grid, octile)).prepare(); });
    baseline::Search yardstick;
    const auto theirs = [&](const Query& query) { return their_length(yardstick, map.cells, query); };
    const auto prepared = [&](const Query& query) { return search.route(query.first, query.second); };
    const auto lone = [&](const Query& query) { return gridwave::route(grid, query.first, query.second, octile); };
    for (const Query& query : map.queries) {
      const std::uint32_t length = theirs(query);
      compare(prepared(query), length);
      compare(lone(query), length);
    }
    const auto time = [&](auto run) {
      return best_seconds([&] { std::for_each(map.queries.begin(), map.queries.end(), run); }) /
             double(map.queries.size());
    };
    const double their_time = time(theirs), our_time = time(prepared);
    const gridwave::Progress quiet;
    gridwave::Pulse pulse(quiet, 0);
    const auto bytes = double(gridwave::Shortcuts(grid, pulse).nbytes());
    table.add(map.name, {their_time / our_time, their_time / time(lone), our_time * 1e6, preparing * 1e3,
                         bytes / double(grid.shape().size())});
  }
  table.print_means();
}

}  // namespace bench
