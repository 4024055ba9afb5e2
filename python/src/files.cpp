#include "gridwave/load.hpp"
#include "objects.hpp"
#include "pictures.hpp"
#include "work.hpp"

namespace gridwave::python {
namespace {

std::string to_content(nb::handle text) {
  if (PyUnicode_Check(text.ptr())) return to_text(text, "text");
  if (!PyBytes_Check(text.ptr())) reject_type("text", "a str or bytes", text);
  const auto bytes = nb::borrow<nb::bytes>(text);
  return {bytes.c_str(), bytes.size()};
}

std::string to_wall(nb::handle wall) {
  return PyIndex_Check(wall.ptr()) != 0 ? std::to_string(to_integer(wall, "wall")) : to_text(wall, "wall");
}

// load and parse differ only in what they are given.
template <auto convert, auto read>
Grid read_grid(nb::handle input, nb::handle wall, nb::handle costs, nb::handle threshold, nb::handle invert,
               nb::handle unknown_open, nb::handle progress) {
  const auto given = convert(input);
  LoadOptions options{.costs = to_flag(costs, "costs"),
                      .invert = to_flag(invert, "invert"),
                      .unknown_open = to_flag(unknown_open, "unknown_open")};
  if (!wall.is_none()) options.wall = to_wall(wall);
  if (!threshold.is_none()) options.threshold = to_int(threshold, "threshold");
  return without_gil(progress, [&](const Progress& report) { return read(given, watched(options, report)); });
}

}  // namespace

void bind_files(nb::module_& module) {
  module.def("load", read_grid<to_path, load>, STUB_load);
  module.def("parse", read_grid<to_content, parse>, STUB_parse);
  module.def("draw", draw_to_file, STUB_draw);
}

}  // namespace gridwave::python
