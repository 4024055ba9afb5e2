// The one decoder of what people type, paste and save. Every reader of text starts here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "gridwave/cell.hpp"
#include "gridwave/error.hpp"

namespace gridwave::formats {

// Sentences for the user about what was assumed or passed over.
using Notes = std::vector<std::string>;

// The bytes of a file, and what errors call it.
struct Input {
  std::string name;
  std::string bytes;
  bool from_command = false;

  // One of the LoadOptions for a message, as this user would write it: "--wall 1" or "wall=1".
  [[nodiscard]] std::string option(const std::string& key, const std::string& value = "") const;

  // "NAME: message" and "NAME:LINE: message".
  [[noreturn]] void fail(const std::string& message, Error::Kind kind = Error::Kind::invalid) const;
  [[noreturn]] void fail_at(std::int64_t line, const std::string& message,
                            Error::Kind kind = Error::Kind::invalid) const;
};

// Converts to UTF-8 with '\n' line ends, from UTF-8, UTF-16 (each with or without a byte-order mark)
// GB18030 or Windows-1252, and drops a closing Ctrl-Z. Plain text is changed in place. Binary data is an error.
void decode(Input& input, const Progress& progress = {});

// Decoded text, with what a keyboard or a paste added taken out: full-width characters and odd spaces
// become ASCII, and a heading such as "Input:" is dropped with a note. Every line keeps its number.
struct Text : Input {
  explicit Text(Input input, const Progress& progress = {});

  void note_at(std::int64_t line, const std::string& message);

  Notes notes;
};

// The shape of these two or three sides, or an error that names the file and the limit.
Shape checked_shape(const Input& input, const std::vector<std::int64_t>& sides);

}  // namespace gridwave::formats
