// Reads numbers, words and rows of cells from typed text, however they are spaced.
//
// Spaces, commas, semicolons, quotes and brackets all just separate items. A row of cells ends with
// its line, at a '/', or at the bracket that closes a list. Every error names the line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/text/text.hpp"
#include "gridwave/cell.hpp"

namespace gridwave::formats {

// A rectangle of one-character cells.
struct Block {
  int rows = 0, cols = 0;
  std::string cells;      // row-major
  std::int64_t line = 0;  // where it starts
};

// A copy is cheap and remembers its place, which is how to look ahead.
class Scanner {
 public:
  // Both must outlive the scanner, which adds to the text's notes.
  explicit Scanner(Text& text, const Progress* progress = nullptr);

  // These three look at the next item without taking it.
  [[nodiscard]] bool at_end() const;
  [[nodiscard]] std::string_view peek() const;  // empty at the end
  [[nodiscard]] std::int64_t line() const;      // at the end, the last line that held something

  // `what` completes "expected ...", as in "the number of rows". A label such as "x =" is skipped.
  std::string_view word(std::string_view what);
  std::int64_t integer(std::string_view what, std::int64_t low = INT64_MIN, std::int64_t high = INT64_MAX);

  // `rows` rows of `cols` cells from `alphabet`: packed or spaced, a row a line or all on one line.
  // A solid block such as U+2588 reads as '#', and an ellipsis as dots where the width settles how many.
  // Errors cite `size_line` as the place that gave the size; 0 if the size is fixed.
  Block block(std::int64_t rows, std::int64_t cols, std::string_view alphabet, std::int64_t size_line = 0);
  // The same with no size given: every row that is left, as a nested list or a maze with no size line.
  Block block(std::string_view alphabet);

  // An error unless nothing is left. `after` completes "expected nothing after ...".
  void expect_end(std::string_view after) const;

 private:
  struct Gap {
    bool ends_row = false;
    int depth = 0;  // of brackets, after it
  };
  class BlockReader;

  Gap skip_gap(int depth, std::string_view alphabet = {});
  [[nodiscard]] Scanner at_next_item() const;
  [[nodiscard]] std::string_view item_here() const;

  Text* text_;
  const Progress* progress_;
  std::size_t at_ = 0;
  std::int64_t line_ = 1;
};

}  // namespace gridwave::formats
