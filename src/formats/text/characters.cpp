#include "formats/text/characters.hpp"

#include <cstdint>
#include <cstring>

namespace gridwave::formats {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

std::string_view take_item(std::string_view& text, std::string_view separators) {
  while (!text.empty() && is_one_of(text.front(), separators)) text.remove_prefix(1);
  std::size_t size = 0;
  while (size < text.size() && (is_digit(text[size]) || !is_one_of(text[size], separators))) ++size;
  const std::string_view item = text.substr(0, size);
  text.remove_prefix(size);
  return item;
}

std::int64_t count_items(std::string_view text, std::string_view separators) {
  std::int64_t count = 0;
  while (!take_item(text, separators).empty()) ++count;
  return count;
}

std::string_view Lines::next() {
  while (!rest_.empty()) {
    ++passed_;
    const std::string_view line = trim(take_line(rest_));
    if (trim(line, kItemGaps).empty()) continue;
    number_ = passed_;
    return line;
  }
  return {};
}

bool starts_with_word(std::string_view text, std::string_view word) {
  return text.size() >= word.size() &&
         std::equal(word.begin(), word.end(), text.begin(), [](char wanted, char c) { return wanted == lower(c); });
}

bool is_word(std::string_view text, std::string_view word) {
  return text.size() == word.size() && starts_with_word(text, word);
}

std::size_t ascii_length(std::string_view text) {
  std::size_t at = 0;
  for (std::uint64_t eight = 0; at + 8 <= text.size(); at += 8) {
    std::memcpy(&eight, text.data() + at, 8);
    if ((eight & 0x8080808080808080) != 0) break;
  }
  while (at < text.size() && is_ascii(text[at])) ++at;
  return at;
}

std::optional<Number> to_number(std::string_view text) {
  if (const auto integer = to_integer(text)) return *integer;
  // Most words are turned away here, since an exception is slow.
  const std::string_view unsigned_part = trim(text, "+-.");
  if (unsigned_part.empty() || !(is_digit(unsigned_part[0]) || starts_with_word(unsigned_part, "inf"))) return {};
  if (is_word(text, "inf") || is_word(text, "infinity")) return std::numeric_limits<double>::infinity();
  try {
    return Number::parse(text);
  } catch (const Error&) {
    return {};
  }
}

std::size_t count_characters(std::string_view text) {
  return std::size_t(std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

bool is_solid_block(char32_t code) {
  return std::u32string_view(U"█▉▇▓▒■▪◼◾⬛🧱").find(code) != std::u32string_view::npos;
}

bool is_hollow_block(char32_t code) { return std::u32string_view(U"░□▫◻◽⬜").find(code) != std::u32string_view::npos; }

std::optional<std::string> settle_ellipses(std::string_view row, std::size_t width) {
  std::size_t ellipses = 0, runs = 0;
  bool in_run = false;  // of dots and ellipses, which can trade dots without changing the row
  for (const char cell : row) {
    if (cell == kEllipsisCell) {
      ++ellipses;
      runs += in_run ? 0 : 1;
    }
    in_run = cell == kEllipsisCell || (in_run && cell == '.');
  }
  const std::size_t others = row.size() - ellipses;
  if (ellipses == 0 || width < others + 2 * ellipses) return {};
  const std::size_t dots = width - others;
  if (runs > 1 && dots != 2 * ellipses && dots != 4 * ellipses) return {};
  if (dots > 6 * ellipses) return {};

  std::string settled;
  std::size_t spare = dots % ellipses;
  for (const char cell : row) {
    if (cell != kEllipsisCell) {
      settled += cell;
    } else {
      settled.append(dots / ellipses + spare, '.');
      spare = 0;
    }
  }
  return settled;
}

}  // namespace gridwave::formats
