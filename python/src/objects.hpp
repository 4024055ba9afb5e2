// What the Python classes hold, and the file that binds each.
#pragma once

#include "convert.hpp"
#include "gridwave/core.hpp"
#include "stub.hpp"

namespace gridwave::python {

// A Python object of a bound type. Results hold their grid and moves so, which lets a thousand
// routes share one grid, in memory and in a pickle.
template <class T>
class Shared {
 public:
  explicit Shared(nb::handle object) : object_(nb::borrow(object)) {
    if (!nb::inst_ready(object)) reject_type("the argument", "an initialised object", object.type());
  }
  explicit Shared(T value) : object_(nb::cast(std::move(value))) {}

  // Needs no GIL.
  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_; }
  [[nodiscard]] const nb::object& object() const { return object_; }

 private:
  nb::object object_;
  const T* value_ = nb::inst_ptr<T>(object_);
};

Shared<Grid> to_grid(nb::handle value);
// None is the default moves for that shape, and no change to their corners.
Shared<Moves> to_moves(nb::handle value, const Shape& shape, nb::handle corners = Py_None);

struct FieldObject {
  Field field;
  Shared<Grid> grid;
  Shared<Moves> moves;
};

FieldOptions to_field_options(nb::handle toward, nb::handle limit);

struct RouteObject {
  Route route;
  Shared<Grid> grid;
  Shared<Moves> moves;
  // The list of tuples, once it has been asked for.
  nb::object cells = {};
};

// A Route or None.
nb::object from_route(std::optional<Route>&& route, const Shared<Grid>& grid, const Shared<Moves>& moves);

// A record of python/gridwave/_values.py.
inline nb::object value_type(const char* name) { return nb::module_::import_("gridwave._values").attr(name); }

// Objects that are equal have the same hash.
template <class T, class Equal, class Hash>
void def_equality(nb::class_<T>& type, Equal equal, Hash hash) {
  type.def(
      "__eq__", [equal](const T& a, const T& b) { return equal(a, b); }, nb::is_operator());
  type.def("__hash__", [hash](const T& self) { return nb::hash(hash(self)); });
}

void bind_moves(nb::module_& module);
void bind_grid(nb::module_& module);
void bind_route(nb::module_& module);
void bind_field(nb::module_& module);
void bind_search(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_files(nb::module_& module);

}  // namespace gridwave::python
