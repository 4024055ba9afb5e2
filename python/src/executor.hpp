// Work on a concurrent.futures.Executor. python/gridwave/_executor.py does the sending.
#pragma once

#include <functional>
#include <span>

#include "objects.hpp"

namespace gridwave::python {

// Items, such as goals or routes, that are done a run at a time.
struct Batch {
  std::size_t items, longest_run;
  // Goes to each worker once, which calls it with the arguments of each of its runs.
  nb::object work;
  std::function<nb::tuple(std::size_t first, std::size_t count)> arguments;
  std::function<void(std::size_t first, nb::handle result)> take;
};

// A TypeError unless the value is an executor or a Dask client.
nb::object to_executor(nb::handle value);
// Progress counts items.
void run_batch(nb::handle executor, const Batch& batch, nb::handle progress);

// `search` is the Python object.
std::vector<std::optional<Route>> routes_on(nb::handle executor, nb::handle search, std::span<const Cell> starts,
                                            std::span<const Cell> goals, const RouteOptions& options,
                                            nb::handle progress);

}  // namespace gridwave::python
