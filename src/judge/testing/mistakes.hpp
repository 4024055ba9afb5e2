// The usual mistakes, each as a changed problem: a program that makes one answers that problem rightly.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/solve.hpp"

namespace gridwave::judge {

struct Mistake {
  Phrase hint;
  // What such a program prints; nothing if it misses a route, since then it could print anything.
  std::function<std::optional<std::string>(const Paper&, const Solution& right)> predict;
};

// The more sweeping ones come first.
std::vector<Mistake> usual_mistakes(const Problem& problem);

}  // namespace gridwave::judge
