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
    const std::vector sources(cells.begin(), cells.begin() + std::min<std::ptrdiff_t>(32, std::ssize(cells)));
    const std::vector starts(cells.begin() + 1, cells.end()), goals(cells.begin(), cells.end() - 1);
    const auto gain = [](auto batch) {
      const std::vector<double> seconds = race({[&] { batch(1); }, [&] { batch(2); }}, 5);
      return seconds[0] / seconds[1];
    };
    table.add(map.name, {gain([&](int threads) { search.fields(sources, {}, threads); }),
                         gain([&](int threads) { search.routes(starts, goals, {}, threads); })});
  }
  table.print_means();
}

}  // namespace bench
