#include "base/strings.hpp"

#include <charconv>

namespace gridwave {

std::string_view trim(std::string_view text, std::string_view padding) {
  while (!text.empty() && is_one_of(text.front(), padding)) text.remove_prefix(1);
  while (!text.empty() && is_one_of(text.back(), padding)) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t from = text.find_first_not_of(separators); from != std::string_view::npos;) {
    const std::size_t to = text.find_first_of(separators, from);
    pieces.push_back(text.substr(from, to - from));
    from = text.find_first_not_of(separators, to);
  }
  return pieces;
}

std::string join(const std::vector<std::string>& words, std::string_view between) {
  std::string text;
  for (const std::string& word : words) text.append(&word == words.data() ? "" : between).append(word);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::transform(text.begin(), text.end(), lowered.begin(), lower);
  return lowered;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (problem != std::errc() || stop != text.data() + text.size()) return {};
  return value;
}

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = byte_of(text[0]);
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

std::string quote(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string quoted = "'";
  for (int shown = 0; !text.empty() && shown < 40; ++shown) {
    const Character character = first_character(text);
    const bool control = character.code < ' ' || (character.code >= 0x7F && character.code < 0xA0);
    const auto byte = byte_of(text[0]);
    if (control)
      quoted += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    else
      quoted += text.substr(0, character.size);
    text.remove_prefix(control ? 1 : character.size);
  }
  return quoted + (text.empty() ? "'" : "...'");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace gridwave
