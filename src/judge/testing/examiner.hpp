// Tries a program on inputs, and remembers how it did on the small ones.
#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <vector>

#include "judge/solve.hpp"
#include "judge/testing/program.hpp"

namespace gridwave::judge {

enum class Verdict { right, wrong, badly_spaced, crash, time_out, endless_output, out_of_memory };

struct Trial {
  Paper paper;
  std::string input;
  Solution solution;
  Run run = {};
  double seconds_allowed = 0;
  Verdict verdict = Verdict::right;
};

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
  }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

class Examiner {
 public:
  // With no time limit given, one is chosen to suit each input's size.
  Examiner(const Problem& problem, Program& program, std::optional<double> seconds, Progress progress)
      : problem_(problem), program_(program), seconds_(seconds), progress_(std::move(progress)) {}

  // Nothing if the input is not legal; the program never sees such a one.
  std::optional<Trial> examine(Paper paper);
  // Whether the program has already been run on this short input.
  [[nodiscard]] bool has_tried(const Paper& paper) const { return tried_.count(write_paper(problem_, paper)) != 0; }

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const std::vector<Trial>& history() const { return history_; }

 private:
  const Problem& problem_;
  Program& program_;
  std::optional<double> seconds_;
  Progress progress_;
  std::vector<Trial> history_;
  std::set<std::string> tried_;
};

}  // namespace gridwave::judge
