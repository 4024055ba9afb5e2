#include "judge/testing/check.hpp"

#include <algorithm>

#include "judge/testing/generator.hpp"
#include "judge/testing/hints.hpp"
#include "judge/testing/shrink.hpp"

namespace gridwave::judge {
namespace {

constexpr std::int64_t kSmallInputs = 300, kGrowingInputs = 60, kLargestInputs = 7;
// Enough of a sweep for the corners of a board, which come before all else.
constexpr std::size_t kSweptFirst = 80;
constexpr double kShrinkSeconds = 6, kHintSeconds = 6;

// The edge cases, shortest first, then the corners, then small random inputs.
std::vector<Paper> small_inputs(const Problem& problem, const Generator& generator, const std::vector<Paper>& sweep) {
  const auto shorter = [&](const Paper& a, const Paper& b) {
    return write_paper(problem, a).size() < write_paper(problem, b).size();
  };
  std::vector<Paper> papers = generator.edge_cases();
  std::stable_sort(papers.begin(), papers.end(), shorter);
  papers.insert(papers.end(), sweep.begin(), sweep.begin() + std::ptrdiff_t(std::min(sweep.size(), kSweptFirst)));
  for (std::int64_t number = 0; number < (sweep.empty() ? kSmallInputs : kSmallInputs / 10); ++number)
    papers.push_back(generator.small(std::uint64_t(number)));
  return papers;
}

class Hunt {
 public:
  Hunt(const Problem& problem, const CheckOptions& options)
      : options_(options),
        program_(options.program, options.files),
        generator_(problem, std::uint64_t(options.seed), alive()),
        examiner_(problem, program_, options.timeout, alive()),
        sweep_(generator_.sweep()),
        small_(small_inputs(problem, generator_, sweep_)) {}

  Outcome run() {
    planned_ = std::int64_t(small_.size() + sweep_.size()) + kGrowingInputs + kLargestInputs;
    try_each(small_, 0.5);
    try_growing();
    try_each(sweep_, 1);
    if (!outcome_.failure) return outcome_;
    outcome_.failure = shrink(examiner_, std::move(*outcome_.failure), kShrinkSeconds);
    outcome_.hint = find_hint(examiner_, *outcome_.failure, small_, !options_.files.output.empty(), kHintSeconds);
    return outcome_;
  }

 private:
  [[nodiscard]] double time_used() const { return stopwatch_.seconds() / options_.seconds; }

  [[nodiscard]] Progress alive() const {
    return [this](std::uint64_t, std::uint64_t) {
      const double share = std::max(time_used(), double(outcome_.passed) / double(planned_));
      return !options_.progress || options_.progress(std::uint64_t(share * 1000), 1000);
    };
  }

  // Whether to go on with a stage that may last until this share of the time is used.
  bool may_go_on(double share) {
    const bool late = time_used() > share && outcome_.passed > 0;
    outcome_.cut_short |= late;
    return !late && !outcome_.failure;
  }

  void try_one(Paper paper) {
    if (examiner_.has_tried(paper)) return;
    std::optional<Trial> trial = examiner_.examine(std::move(paper));
    if (trial && trial->verdict == Verdict::right)
      ++outcome_.passed;
    else
      outcome_.failure = std::move(trial);
  }

  void try_each(const std::vector<Paper>& papers, double share) {
    for (auto paper = papers.begin(); paper != papers.end() && may_go_on(share); ++paper) try_one(*paper);
  }

  // However slow the program, it meets the largest size once.
  void try_growing() {
    std::uint64_t number = kLargestInputs;
    for (std::int64_t step = 1; step < kGrowingInputs && may_go_on(0.65); ++step)
      try_one(generator_.grown(step, kGrowingInputs, number++));
    for (number = 0; number < kLargestInputs && (number == 0 ? !outcome_.failure : may_go_on(0.8)); ++number)
      try_one(generator_.grown(1, 1, number));
  }

  const CheckOptions& options_;
  Stopwatch stopwatch_;
  Outcome outcome_;
  std::int64_t planned_ = 1;
  Program program_;
  Generator generator_;
  Examiner examiner_;
  std::vector<Paper> sweep_, small_;
};

}  // namespace

Outcome check(const Problem& problem, const CheckOptions& options) { return Hunt(problem, options).run(); }

}  // namespace gridwave::judge
