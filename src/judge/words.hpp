// Small jobs on text that the judge's files share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwave::judge {

inline constexpr std::string_view kSpaces = " \t\r\n";

// The pieces between runs of separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = kSpaces);
std::string join(const std::vector<std::string>& words, std::string_view between);
std::string lower_case(std::string_view text);
// Nothing unless the whole word is one.
std::optional<std::int64_t> whole_number(std::string_view word);

// "; did you mean X?", or nothing if no name is close.
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

// Replaces each {blank} in a pattern with its value. What is filled in is not looked at again.
using Blanks = std::function<std::string(std::string_view)>;
std::string fill(std::string_view pattern, const Blanks& value);
// The same, appended to a text. When a value is asked for, the text reaches just to its place.
void fill_onto(std::string& text, std::string_view pattern, const Blanks& value);

}  // namespace gridwave::judge
