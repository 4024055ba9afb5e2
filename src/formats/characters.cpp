#include "formats/characters.hpp"

#include <cstdint>
#include <cstring>

namespace gridwave::formats {

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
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

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = 2 + std::size_t(lead >= 0xE0) + std::size_t(lead >= 0xF0);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char c : text.substr(1, size - 1)) {
    if ((c & 0xC0) != 0x80) return {};
    code = code << 6 | char32_t(c & 0x3F);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {};
  return {code, size};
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
