// Batches on two threads against the same on one, best of 5 runs.
#include "parts.hpp"
#include "report.hpp"

namespace bench {

void time_threads(const std::vector<Map>& maps) {
  Table table("Batches: times as fast on 2 threads as on 1", {"fields", "routes"});
  for (const Map& map : maps) {
    gridwave::Search search(grid_of(map.cells), gridwave::Moves::named("octile"));
    search.prepare();
    const std::vector<gridwave::Cell> cells = random_open_cells(map.cells, 4001);
    const std::span ends(cells);
    const auto gain = [](auto batch) {
      return best_seconds([&] { batch(1); }, 5) / best_seconds([&] { batch(2); }, 5);
    };
    table.add(
        map.name,
        {gain([&](int threads) { search.fields(ends.first(std::min<std::size_t>(32, ends.size())), {}, threads); }),
         gain([&](int threads) { search.routes(ends.subspan(1), ends.first(ends.size() - 1), {}, threads); })});
  }
  table.print_means();
}

}  // namespace bench
