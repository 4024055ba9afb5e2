// The last step in reading a typed grid: what each symbol or number means.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/map.hpp"
#include "formats/text/characters.hpp"
#include "formats/values.hpp"

namespace gridwave::formats {

// In pairs, a start and its goal. The first pair whose marks occur once each gives a route its ends.
constexpr std::string_view kMarkPairs = "SESTSGAB@*";

constexpr bool is_mark(char c) { return is_one_of(c, kMarkPairs); }
// True, false, inf and the like, which stand for a value and not for a title.
bool is_value_word(std::string_view word);

// Takes the cells in row-major order and makes the map.
class Legend {
 public:
  // With `lines`, the signs + - and | draw walls.
  Legend(Text& text, WallList walls, const LoadOptions& options, bool lines, std::size_t expected_cells);

  void start_line(std::int64_t line) { line_ = line; }
  // Each character is a cell, except for blanks if they are only spacing.
  void add_characters(std::string_view characters, bool spaced);
  // One cell: a number, a word, a symbol, or nothing at all.
  void add_field(std::string_view field);

  [[nodiscard]] std::size_t size() const { return open_.size(); }
  Map finish(Shape shape) &&;

 private:
  struct Sighting {
    std::size_t count = 0, index = 0;
    std::int64_t line = 0;
  };
  static constexpr std::uint8_t kUnsettled = 2;

  void add(bool open, Number cost = 1);
  void add_symbol(std::string_view symbol);
  void add_number(Number number, bool is_truth = false);
  void check_repeated_marks();

  Text& text_;
  WallList walls_;
  const LoadOptions& options_;
  bool lines_;
  std::int64_t line_ = 0, first_empty_line_ = 0;
  std::vector<std::uint8_t> open_;
  CostList costs_;
  // 0 or 1 once a byte is known to mean no more than a wall or an open cell, which makes big files fast.
  std::array<std::uint8_t, 256> settled_{};
  std::array<Sighting, 128> marks_{};
  bool any_wall_ = false, any_written_open_ = false, unexplained_numbers_ = false, only_0_and_1_ = true;
};

}  // namespace gridwave::formats
