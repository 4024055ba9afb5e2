// The second step in reading a typed grid: working out how a row divides into cells.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/typed/rows.hpp"

namespace gridwave::formats {

struct TypedLayout {
  enum class Kind {
    packed,  // each character is a cell, and blanks are only spacing
    drawn,   // each character is a cell, and a space is an open one
    fields,  // numbers, words or symbols, with a delimiter or blanks between them
  };
  Kind kind = Kind::packed;
  bool lines = false;  // + - and | draw walls

  std::size_t indent = 0, width = 0;  // drawn: the part of each row that is the grid, in characters
  bool every_other = false;           // drawn: a space was printed between the cells

  char delimiter = ' ';      // fields
  bool empty_cells = false;  // fields: an empty one at a row's end is a cell, and not just a spare delimiter
};

// Also drops the rows that hold no cells.
TypedLayout find_layout(TypedRows& found, const WallList& walls, const LoadOptions& options);

// The characters of a packed row that are not blanks.
std::size_t count_symbols(std::string_view row);

}  // namespace gridwave::formats
