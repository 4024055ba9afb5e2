// A picture as the bytes of an image file.
#pragma once

#include <filesystem>
#include <string>

#include "gridwave/draw.hpp"

namespace gridwave::drawing {

enum class Format { png, svg, gif };

// By the extension, in either case; any other is an error. It touches no file, so a caller can
// check a path before a long search.
Format format_of(const std::filesystem::path& path);

// A GIF needs the picture's field, or a route from whose start to spread one.
std::string image_bytes(const Picture& picture, Format format, const Progress& progress = {});

}  // namespace gridwave::drawing
