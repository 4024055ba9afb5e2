// How the library fails, and how long work reports and is stopped.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>

namespace gridwave {

/// What the library throws. The message says where, what was found, and what to do.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    invalid,    ///< a bad value or a malformed file
    outside,    ///< a cell or an index outside its range
    file,       ///< the system could not read or write; see error_number()
    limit,      ///< past one of the library's limits
    memory,     ///< out of memory
    cancelled,  ///< a progress callback returned false
  };

  explicit Error(const std::string& message, Kind kind = Kind::invalid, int error_number = 0)
      : std::runtime_error(message), kind_(kind), error_number_(error_number) {}

  [[nodiscard]] Kind kind() const noexcept { return kind_; }
  /// The system's errno, or 0.
  [[nodiscard]] int error_number() const noexcept { return error_number_; }

 private:
  Kind kind_;
  int error_number_;
};

/// Called many times a second during long work, always on the calling thread. Return false to
/// cancel. An exception thrown from it stops the work too, and reaches the caller.
using Progress = std::function<bool(std::uint64_t done, std::uint64_t total)>;

}  // namespace gridwave
