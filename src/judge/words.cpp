#include "judge/words.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

namespace gridwave::judge {
namespace {

// Levenshtein's distance, ignoring case.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const unsigned char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(b[j - 1]));
      diagonal = std::exchange(row[j], std::min({row[j] + 1, row[j - 1] + 1, diagonal + (same ? 0 : 1)}));
    }
  }
  return row.back();
}

}  // namespace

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

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
  std::string nearest;
  std::size_t fewest = typed.size() / 3 + 2;
  for (const std::string& name : names) {
    // A name's tail, such as "1252" or "labyrinth", is as good as the whole.
    const bool inside = typed.size() >= 4 && name.find(typed) != std::string::npos;
    const std::size_t edits = inside ? 0 : edits_between(typed, name);
    if (edits >= fewest) continue;
    fewest = edits;
    nearest = name;
  }
  return nearest.empty() ? "" : "; did you mean " + nearest + "?";
}

void fill_onto(std::string& text, std::string_view pattern, const Blanks& value) {
  for (std::size_t close = 0; (close = pattern.find('}', pattern.find('{'))) != std::string_view::npos;) {
    const std::size_t open = pattern.rfind('{', close);
    text += pattern.substr(0, open);
    text += value(pattern.substr(open + 1, close - open - 1));
    pattern.remove_prefix(close + 1);
  }
  text += pattern;
}

std::string fill(std::string_view pattern, const Blanks& value) {
  std::string text;
  fill_onto(text, pattern, value);
  return text;
}

}  // namespace gridwave::judge
