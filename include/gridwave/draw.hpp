// Pictures of grids, fields and routes.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "gridwave/field.hpp"

namespace gridwave {

/// What to draw: a grid, with a field as a heat map and routes on top.
struct Picture {
  Grid grid;
  /// Decides whether cells are squares or hexagons. By default they are the field's.
  Moves moves = {};
  std::optional<Field> field = {};
  std::vector<Route> routes = {};
  /// Goals to mark, whether or not a route reaches them.
  std::vector<Cell> goals = {};
  /// The label of the first row, column and layer. Most judge problems count from 1.
  int first_index = 0;
  /// Label the axes and the distances in metres. The grid needs a world.
  bool world = false;
};

/// Writes a .png, an .svg, or a .gif of the spreading wave, whole or not at all.
void draw(const Picture& picture, const std::filesystem::path& path, const Progress& progress = {});
void draw(const Field& field, const std::filesystem::path& path, const Progress& progress = {});

}  // namespace gridwave
