// Puts a picture's parts together as a scene.
#pragma once

#include <optional>

#include "draw/layout.hpp"

namespace gridwave::drawing {

// With `wave`, the moment when the wave has covered that share of its scale, before any route is known.
Scene compose(const Layout& layout, const Progress& progress, std::optional<double> wave = {});

// The parts that have a file of their own.
void add_axes(Scene& scene, const Layout& layout, int layer);
void add_routes(Scene& scene, const Layout& layout, const Progress& progress);
// A disc for a start and a square for a goal, with a white rim.
void add_end(Scene& scene, Point at, double radius, bool is_goal, Colour colour);
// A slash, so that an unreachable cell differs in more than its colour.
Line slash(Point at, double cell_size);
// Below the panels, making the scene as large as it needs.
void add_legend(Scene& scene, const Layout& layout);

}  // namespace gridwave::drawing
