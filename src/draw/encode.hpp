// One function for each image format.
#pragma once

#include <string>

#include "draw/canvas.hpp"
#include "draw/layout.hpp"

namespace gridwave::drawing {

std::string encode_png(const Canvas& canvas);
std::string encode_svg(const Scene& scene, const Progress& progress);
// The wave spreads, and then the routes appear and stay a while.
std::string encode_gif(const Layout& layout, const Progress& progress);

}  // namespace gridwave::drawing
