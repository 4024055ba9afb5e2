// The readers, one for each format, and what their tables are made of.
#pragma once

#include <filesystem>
#include <string_view>

#include "formats/map.hpp"

namespace gridwave::formats {

// Which of the LoadOptions mean something for a format.
enum class Takes { nothing, symbols, values, shades, unknown };

// An option that would be ignored is an error.
void check_options(const Input& input, std::string_view format, Takes takes, const LoadOptions& options);

// These take decoded text, and need no other library.
Map read_typed_grid(Text& text, const LoadOptions& options);
bool is_moving_ai_map(std::string_view text);
Map read_moving_ai_map(Text& text, const LoadOptions& options);
bool is_voxel_map(std::string_view text);
Map read_voxel_map(Text& text, const LoadOptions& options);

// These take a file's bytes.
Map read_npy(const Input& input, const LoadOptions& options, const std::filesystem::path& folder);
bool is_robot_map(std::string_view bytes);
Map read_robot_map(const Input& input, const LoadOptions& options, const std::filesystem::path& folder);

}  // namespace gridwave::formats
