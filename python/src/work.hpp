// Runs the library with the GIL released, while still hearing Ctrl-C and reporting progress.
#pragma once

#include <chrono>
#include <cstdint>
#include <type_traits>

#include "convert.hpp"

namespace gridwave::python {

// One stretch of work. The library reports thousands of times a second, and taking the GIL can
// mean waiting for another thread, so it is taken only a few times a second.
class Work {
 public:
  // `progress` is None, a function of (done, total), or a bar such as tqdm's.
  explicit Work(nb::handle progress);
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  ~Work();

  // Throws whatever the callback or a signal handler raises.
  void report(std::uint64_t done, std::uint64_t total);
  // Takes the GIL back, and reports that all is done.
  void finish();

 private:
  void take_gil();
  void tell(std::uint64_t done);

  nb::object callback_, bar_;
  PyThreadState* released_ = nullptr;
  std::chrono::steady_clock::time_point next_report_;
  std::uint64_t total_ = 0, told_ = 0;
};

// Returns job(progress). The job must touch no Python object.
template <class Job>
auto without_gil(nb::handle progress, Job job) {
  Work work(progress);
  const Progress report = [&work](std::uint64_t done, std::uint64_t total) {
    work.report(done, total);
    return true;
  };
  if constexpr (std::is_void_v<decltype(job(report))>) {
    job(report);
    work.finish();
  } else {
    auto result = job(report);
    work.finish();
    return result;
  }
}

// The same options, reporting to `progress`.
template <class Options>
Options watched(Options options, const Progress& progress) {
  options.progress = progress;
  return options;
}

// For a job that reports nothing.
template <class Job>
auto without_gil(Job job) {
  return without_gil(Py_None, [&](const Progress&) { return job(); });
}

}  // namespace gridwave::python
