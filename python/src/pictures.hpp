// Drawing, for the classes that can be drawn.
#pragma once

#include "convert.hpp"

namespace gridwave::python {

// `subject` is a Grid, a Field or a Route.
void draw_to_file(nb::handle subject, nb::handle path, nb::handle routes, nb::handle goals, nb::handle moves,
                  nb::handle first_index, nb::handle world, nb::handle progress);
// What a notebook shows.
nb::bytes png_of(nb::handle subject);

}  // namespace gridwave::python
