// gridwave scen: runs a Moving AI scenario and compares the lengths.
#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "commands.hpp"
#include "console.hpp"
#include "formats/files.hpp"
#include "formats/moving_ai/scenario.hpp"
#include "gridwave/search.hpp"
#include "map_options.hpp"

namespace gridwave::cli {
namespace {

using formats::ScenarioFile;

struct LengthDifference {
  ScenarioFile::Query query;
  std::optional<Number> found;
};

// In batches, so that the routes of a long scenario are never all in memory.
std::vector<LengthDifference> compare_lengths(Search& search, const ScenarioFile& scenario, int threads) {
  constexpr std::size_t kBatch = 1024;
  const std::vector<ScenarioFile::Query>& queries = scenario.queries;
  const Progress bar = progress("routing");
  std::vector<LengthDifference> differences;
  for (std::size_t first = 0; first < queries.size(); first += kBatch) {
    std::vector<Cell> starts, goals;
    for (std::size_t i = first; i < std::min(first + kBatch, queries.size()); ++i) {
      starts.push_back(queries[i].start);
      goals.push_back(queries[i].goal);
    }
    const Progress overall = [&](std::uint64_t done, std::uint64_t) { return bar(first + done, queries.size()); };
    std::size_t i = first;
    for (const std::optional<Route>& route : search.routes(starts, goals, {.progress = overall}, threads)) {
      const ScenarioFile::Query& query = queries[i++];
      const std::optional<Number> found = route ? std::optional(route->cost) : std::nullopt;
      if (!scenario.matches(query, found)) differences.push_back({query, found});
    }
  }
  return differences;
}

std::string length_or(const std::optional<Number>& length, const char* none) {
  return length ? to_string(*length) : none;
}

void print_scenario_text(std::size_t routes, double seconds, const std::vector<LengthDifference>& differences) {
  for (const auto& [query, found] : differences)
    print(fmt::format("line {}: {} to {}: expected {}, found {}\n", query.line, to_string(query.start),
                      to_string(query.goal), length_or(query.length, "no route"), length_or(found, "no route")));
  print(fmt::format("{} of {} lengths match, in {:.3f} s\n", routes - differences.size(), routes, seconds));
}

void print_scenario_json(std::size_t routes, double seconds, const std::vector<LengthDifference>& differences) {
  std::string list;
  for (const auto& [query, found] : differences)
    list += fmt::format(R"({}{{"line": {}, "expected": {}, "found": {}}})", list.empty() ? "" : ", ", query.line,
                        length_or(query.length, "null"), length_or(found, "null"));
  print(fmt::format(R"({{"routes": {}, "matched": {}, "seconds": {:.6f}, "differences": [{}]}})", routes,
                    routes - differences.size(), seconds, list));
  print("\n");
}

class ScenCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"scen",
            "Run a Moving AI scenario and compare the lengths",
            {"gridwave scen examples/rooms.scen", "gridwave scen examples/rooms.scen --map examples/rooms.map --json"},
            "Unless --moves says otherwise the moves are the benchmark's: octile, or voxel in 3-D. The time\n"
            "covers preparing and routing. If a length differs, the status is 1."};
  }

  void declare(Options& options) override {
    options.text("FILE", "", "A .scen or .3dscen file, or - for standard input", file_).required = true;
    options.text("--map", "MAP", "The map, if it is not where the scenario says, nor beside it", map_);
    options.flag("--json", "Print JSON", json_);
    moves_.declare(options);
  }

  Status run() override {
    const Progress reading = progress("reading");
    const ScenarioFile scenario = formats::read_scenario(formats::read_argument(file_, reading), reading);
    const formats::Map map =
        formats::open_map(map_.empty() ? scenario.find_map(file_).string() : map_, {.progress = reading});
    notes(map.notes);
    scenario.check_fits(map.grid.shape());

    const auto began = std::chrono::steady_clock::now();
    Search search(map.grid, moves_.moves(Moves::named(scenario.moves)));
    const std::vector<LengthDifference> differences = compare_lengths(search, scenario, moves_.threads());
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    (json_ ? print_scenario_json : print_scenario_text)(scenario.queries.size(), time.count(), differences);
    return differences.empty() ? Status::answered : Status::negative;
  }

 private:
  std::string file_, map_;
  bool json_ = false;
  MoveOptions moves_;
};

}  // namespace

std::unique_ptr<Command> scen_command() { return std::make_unique<ScenCommand>(); }

}  // namespace gridwave::cli
