// Marks a program's output as a judge would.
#pragma once

#include <string_view>
#include <vector>

#include "judge/solve.hpp"

namespace gridwave::judge {

enum class Likeness { right, badly_spaced, wrong };

// Spaces at the end of a line and blank lines at the end never matter, and any shortest route will do.
Likeness compare(const Problem& problem, const Paper& paper, const Solution& solution, std::string_view output);

// With the spaces at their ends and the last blank ones taken off.
std::vector<std::string_view> trimmed_lines(std::string_view text);

}  // namespace gridwave::judge
