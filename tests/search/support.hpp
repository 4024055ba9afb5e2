// What the tests of the questions share.
#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "oracle/grids.hpp"

namespace gridwave {

// Searches made while this lives use the named engine.
class ForcedTarget {
 public:
  explicit ForcedTarget(const std::string& name) {
    if (const char* before = std::getenv(kVariable)) before_ = before;
    setenv(kVariable, name.c_str(), 1);
  }
  ForcedTarget(const ForcedTarget&) = delete;
  ForcedTarget& operator=(const ForcedTarget&) = delete;
  ~ForcedTarget() {
    if (before_) {
      setenv(kVariable, before_->c_str(), 1);
    } else {
      unsetenv(kVariable);
    }
  }

 private:
  static constexpr const char* kVariable = "GRIDWAVE_TARGET";
  std::optional<std::string> before_;
};

// The error that some work throws, if any.
template <class Work>
std::optional<Error> error_of(Work work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

template <class Work>
bool fails_with(Error::Kind kind, Work work) {
  const std::optional<Error> error = error_of(work);
  return error && error->kind() == kind;
}

template <class Work>
bool fails_saying(const std::string& words, Work work) {
  const std::optional<Error> error = error_of(work);
  return error && std::string(error->what()).find(words) != std::string::npos;
}

inline Grid board(int rows, int cols) { return Grid(Shape(rows, cols)); }

inline std::vector<std::int64_t> integers_of(const Field& field) {
  std::vector<std::int64_t> values(field.grid().shape().size());
  field.copy_to(values);
  return values;
}

}  // namespace gridwave
