// What the numbers in a typed grid or an array mean: walls, open cells or costs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formats/text/text.hpp"
#include "gridwave/load.hpp"

namespace gridwave::formats {

// The `wall` option: symbols, or numbers with commas between them.
class WallList {
 public:
  // Among single digits, "12" names 1 and 2; otherwise it is twelve.
  WallList(const LoadOptions& options, bool single_digits);

  [[nodiscard]] bool given() const { return given_; }
  [[nodiscard]] bool has_symbol(std::string_view symbol) const;
  [[nodiscard]] const std::vector<Number>& numbers() const { return numbers_; }

 private:
  bool given_;
  std::string symbols_;
  std::vector<Number> numbers_;
};

// A cost for each cell: exact integers until the first real one.
class CostList {
 public:
  void reserve(std::size_t size, bool real);
  void add(Number cost);
  [[nodiscard]] Grid put_on(const Grid& grid) &&;

 private:
  bool real_ = false;
  std::vector<std::int64_t> integers_;
  std::vector<double> reals_;
};

// The error for numbers that came with neither `wall` nor `costs`.
[[noreturn]] void ask_what_numbers_mean(const Input& input, bool only_0_and_1);
// The message for a negative cost.
std::string negative_cost(const Input& input, Number cost);
// The note for a `wall` option that named no cell.
std::string no_cell_is_wall(const Input& input, const LoadOptions& options);

}  // namespace gridwave::formats
