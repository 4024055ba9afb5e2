#include "arrays.hpp"
#include "objects.hpp"

namespace gridwave::python {
namespace {

void set_python_error(const Error& error) {
  const nb::str message = from_text(error.what());
  switch (error.kind()) {
    case Error::Kind::outside: return PyErr_SetObject(PyExc_IndexError, message.ptr());
    case Error::Kind::memory: return PyErr_SetObject(PyExc_MemoryError, message.ptr());
    case Error::Kind::file:
      if (error.error_number() == 0) return PyErr_SetObject(PyExc_OSError, message.ptr());
      // Given the number, OSError becomes its subclass, such as FileNotFoundError.
      return PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.error_number(), message).ptr());
    default: return PyErr_SetObject(PyExc_ValueError, message.ptr());
  }
}

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    set_python_error(error);
  }
}

void bind_all(nb::module_& module) {
  numpy();
  nb::register_exception_translator(translate_error);
  // A few objects are kept until the process ends, on purpose.
  nb::set_leak_warnings(false);

  // Whatever is bound takes its __module__ from here, and pickles and help() should use the public one.
  const nb::object own_name = module.attr("__name__");
  module.attr("__name__") = "gridwave";
  bind_moves(module);
  bind_grid(module);
  bind_route(module);
  bind_field(module);
  bind_search(module);
  bind_tables(module);
  bind_files(module);
  module.attr("__version__") = from_text(version());
  module.def(
      "targets", [] { return list_of(targets(), from_text); }, STUB_targets);
  module.def(
      "target", [] { return from_text(target()); }, STUB_target);
  module.attr("__name__") = own_name;
}

}  // namespace
}  // namespace gridwave::python

NB_MODULE(_core, module) { gridwave::python::bind_all(module); }
