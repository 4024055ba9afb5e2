// The type of prices, costs, start values, limits and distances.
#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <string>
#include <string_view>
#include <type_traits>

#include "gridwave/error.hpp"

namespace gridwave {

/// An exact 64-bit integer, or a double. Any arithmetic value converts to it.
class Number {
 public:
  constexpr Number() = default;

  template <class T>
  requires std::is_arithmetic_v<T>
  constexpr Number(T value) : is_integer_(std::is_integral_v<T>) {
    if constexpr (std::is_unsigned_v<T> && sizeof(T) >= sizeof(std::int64_t))
      if (value > T(std::numeric_limits<std::int64_t>::max()))
        throw Error("integers end at 2^63 - 1", Error::Kind::limit);
    if constexpr (std::is_integral_v<T>) integer_ = static_cast<std::int64_t>(value);
    real_ = static_cast<double>(value);
  }

  /// "7" is an integer; "7.0", "1e3" and "inf" are real. Anything else is an error.
  static Number parse(std::string_view text);

  [[nodiscard]] constexpr bool is_integer() const { return is_integer_; }
  /// The exact value. An error for a real number.
  [[nodiscard]] constexpr std::int64_t integer() const {
    if (!is_integer_) throw Error("this number is real, not an integer; read it with real()");
    return integer_;
  }
  [[nodiscard]] constexpr double real() const { return real_; }

  friend constexpr bool operator==(Number a, Number b) { return (a <=> b) == std::partial_ordering::equivalent; }
  friend constexpr std::partial_ordering operator<=>(Number a, Number b) {
    if (a.is_integer_ && b.is_integer_) return a.integer_ <=> b.integer_;
    return a.real_ <=> b.real_;
  }

 private:
  std::int64_t integer_ = 0;
  double real_ = 0;
  bool is_integer_ = true;
};

/// The shortest text that reads back as the same value.
std::string to_string(Number number);
std::ostream& operator<<(std::ostream& out, Number number);

}  // namespace gridwave
