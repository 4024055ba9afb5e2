#include "work.hpp"

#include <thread>
#include <utility>

namespace gridwave::python {
namespace {

constexpr std::chrono::milliseconds kReportInterval{40};

// Python before 3.14 ends a daemon thread that wants the GIL during shutdown by unwinding its
// stack, which in C++ aborts the process. Such a thread waits here instead, as in later versions.
template <class Call>
auto outlasting_shutdown(Call call) noexcept {
  try {
    return call();
  } catch (...) {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

// `bar.update` stands for its bar.
nb::object bar_of(nb::handle progress) {
  const bool is_update =
      PyMethod_Check(progress.ptr()) && nb::getattr(progress, "__name__", nb::none()).equal(nb::str("update"));
  nb::object bar = is_update ? nb::getattr(progress, "__self__") : nb::borrow(progress);
  return nb::hasattr(bar, "update") && nb::hasattr(bar, "total") ? bar : nb::object();
}

}  // namespace

Work::Work(nb::handle progress) {
  if (!progress.is_none()) {
    bar_ = bar_of(progress);
    callback_ = bar_.is_valid() ? nb::getattr(bar_, "update") : nb::borrow(progress);
    if (PyCallable_Check(callback_.ptr()) == 0)
      reject_type("progress", "a function of (done, total) or a tqdm bar", progress);
  }
  released_ = PyEval_SaveThread();
}

Work::~Work() { take_gil(); }

void Work::take_gil() {
  if (released_ != nullptr) outlasting_shutdown([&] { PyEval_RestoreThread(std::exchange(released_, nullptr)); });
}

void Work::report(std::uint64_t done, std::uint64_t total) {
  const auto now = std::chrono::steady_clock::now();
  total_ = total;
  // Short work that no one watches never takes the GIL.
  if (next_report_ == decltype(now){} && !callback_.is_valid()) next_report_ = now + kReportInterval;
  if (now < next_report_) return;

  // The GIL is released again on every way out, since unwinding may wait for worker threads.
  take_gil();
  try {
    check_signals();
    if (callback_.is_valid()) tell(done);
  } catch (...) {
    released_ = PyEval_SaveThread();
    throw;
  }
  released_ = PyEval_SaveThread();
  next_report_ = std::chrono::steady_clock::now() + kReportInterval;
}

void Work::finish() {
  take_gil();
  if (callback_.is_valid() && told_ != total_) tell(total_);
}

void Work::tell(std::uint64_t done) {
  if (bar_.is_valid()) bar_.attr("total") = total_;
  const nb::tuple arguments =
      bar_.is_valid() ? nb::make_tuple(std::int64_t(done - told_)) : nb::make_tuple(done, total_);
  told_ = done;
  checked(outlasting_shutdown([&] { return PyObject_CallObject(callback_.ptr(), arguments.ptr()); }));
}

}  // namespace gridwave::python
