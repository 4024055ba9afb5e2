// Looks for a small input on which a program is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/testing/examiner.hpp"

namespace gridwave::judge {

struct CheckOptions {
  std::vector<std::string> program;
  ProgramFiles files = {};
  std::int64_t seed = 1;
  double seconds = 20;                 // for the search; a slow program gets fewer inputs
  std::optional<double> timeout = {};  // for one run
  Progress progress = {};
};

struct Outcome {
  std::int64_t passed = 0;
  bool cut_short = false;  // inputs were left out for lack of time
  std::optional<Trial> failure = {};
  std::optional<Phrase> hint = {};
};

// Throws CannotStart.
Outcome check(const Problem& problem, const CheckOptions& options);

}  // namespace gridwave::judge
