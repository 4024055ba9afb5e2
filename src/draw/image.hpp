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

// A GIF shows the picture's field, or else a wave from its routes' starts. With neither it is a still.
std::string image_bytes(const Picture& picture, Format format, const Progress& progress = {});

}  // namespace gridwave::drawing
