// The first step in reading a typed grid: finding its rows among titles, a size line and brackets.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/text/text.hpp"
#include "formats/values.hpp"

namespace gridwave::formats {

struct TypedRow {
  std::string_view text;  // never empty, but perhaps blank
  std::int64_t line;
};

struct TypedRows {
  std::vector<TypedRow> rows;
  std::vector<std::int64_t> size;  // as the size line gives it; empty without one
  std::int64_t size_line = 0;
  std::int64_t layers = 0;  // of a list nested three deep
  bool listed = false;      // each row is a list of values in brackets
  bool labelled = false;    // each row starts with its label
};

// The rows point into the text.
TypedRows find_rows(Text& text, const WallList& walls, const LoadOptions& options);

}  // namespace gridwave::formats
