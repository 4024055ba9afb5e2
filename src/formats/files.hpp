// Reading files of any format, told apart by their content.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/map.hpp"

namespace gridwave::formats {

Input read_file(const std::filesystem::path& path, const Progress& progress = {});
// As on a command line: "-" or "" is standard input.
Input read_argument(const std::string& argument, const Progress& progress = {});

// A robot map's picture is looked for in `folder`.
Map read_map(Input input, const LoadOptions& options = {}, const std::filesystem::path& folder = {});
// As on a command line: a path, "-", or an empty board such as 100x100 or 8x8x8.
Map open_map(const std::string& argument, const LoadOptions& options = {});

// A cell a line, as "row,col" or "layer row col", or with `world` as "x,y" in metres; or the goals of a
// scenario, which are always cells. All must lie in the grid.
std::vector<Cell> read_cells(Input input, const Grid& grid, bool world = false, const Progress& progress = {});

}  // namespace gridwave::formats
