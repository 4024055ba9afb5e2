// Grids from files and from typed text.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridwave/grid.hpp"

namespace gridwave {

struct LoadOptions {
  /// Typed grids and arrays: the symbols or numbers that are walls.
  std::optional<std::string> wall = {};
  /// Typed grids and arrays: the numbers are costs.
  bool costs = false;
  /// Pictures: a pixel darker than this grey, from 0 to 255, is a wall.
  std::optional<int> threshold = {};
  /// Pictures: light is wall.
  bool invert = false;
  /// Robot maps: unknown cells are open.
  bool unknown_open = false;
  Progress progress = {};
};

/// Reads a grid, telling the format by the file's content.
Grid load(const std::filesystem::path& path, const LoadOptions& options = {});
/// The same for what is already in memory.
Grid parse(std::string_view text, const LoadOptions& options = {});

/// The goals of a Moving AI scenario, or a list with a cell on each line. All must lie in the grid.
std::vector<Cell> load_goals(const std::filesystem::path& path, const Grid& grid, const Progress& progress = {});

}  // namespace gridwave
