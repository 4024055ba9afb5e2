// A small stroke font, so that images need no font file. It has the digits and the legend's letters.
#pragma once

#include <string_view>

#include "draw/scene.hpp"

namespace gridwave::drawing {

double text_width(std::string_view text, double size);
Stroke lettering(const Words& words);

}  // namespace gridwave::drawing
