#include "judge/problem.hpp"

#include <algorithm>

namespace gridwave::judge {

int Layout::count(Item item) const {
  std::ptrdiff_t total = 0;
  for (const std::vector<Item>& line : lines) total += std::count(line.begin(), line.end(), item);
  return int(total);
}

std::string Problem::alphabet() const {
  std::string symbols = open + wall;
  for (const End& end : ends)
    if (end.mark != 0) symbols += end.mark;
  return symbols;
}

}  // namespace gridwave::judge
