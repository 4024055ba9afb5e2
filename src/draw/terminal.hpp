// A picture as text for a terminal.
#pragma once

#include <string>

#include "gridwave/draw.hpp"

namespace gridwave::drawing {

struct Terminal {
  // In characters. A grid that is too wide loses its numbers first, and is then scaled down.
  int width = 80;
  // Whether to use ANSI colours. Without them the text is plain ASCII.
  bool colour = false;
  bool legend = true;
};

// Whole lines, each ending in a newline.
std::string terminal_text(const Picture& picture, const Terminal& terminal = {}, const Progress& progress = {});

}  // namespace gridwave::drawing
