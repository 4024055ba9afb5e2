// Moving AI scenarios, .scen and .3dscen: pairs of cells with the lengths of their shortest routes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/text/text.hpp"
#include "gridwave/cell.hpp"
#include "gridwave/number.hpp"

namespace gridwave::formats {

struct ScenarioFile {
  struct Query {
    Cell start, goal;
    std::optional<double> length;  // nothing if there is no route
    std::int64_t line;
  };

  std::string name;            // of the scenario's own file
  std::string map;             // as the file gives it
  std::optional<Shape> shape;  // a voxel scenario gives none
  std::string moves;           // for Moves::named: "octile" or "voxel"
  std::vector<Query> queries;
  bool two_decimals = false;  // the lengths were printed to two decimals

  // Within a relative 1e-5, or within 0.01 in a file printed to two decimals.
  [[nodiscard]] bool matches(const Query& query, std::optional<Number> length) const;
  // The path in the file is often stale, so this also looks beside the scenario. An error if it is nowhere.
  [[nodiscard]] std::filesystem::path find_map(const std::filesystem::path& scenario_path) const;
  // An error unless the scenario was made for a map of this shape and all its cells lie inside.
  void check_fits(Shape map_shape) const;
};

// Takes decoded text.
bool is_scenario(std::string_view text);
ScenarioFile read_scenario(Input input, const Progress& progress = {});

}  // namespace gridwave::formats
