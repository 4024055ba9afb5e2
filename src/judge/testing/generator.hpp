// Legal inputs for a problem. Each depends only on the problem, the seed and its number.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/testing/make_case.hpp"

namespace gridwave::judge {

class Generator {
 public:
  // The problem must outlive the generator.
  Generator(const Problem& problem, std::uint64_t seed, Progress progress = {});

  // The smallest board, single rows and columns, ends that meet or are cut off; the most telling first.
  [[nodiscard]] std::vector<Paper> edge_cases() const;
  // At most 25 cells a case, if the limits allow so few.
  [[nodiscard]] Paper small(std::uint64_t number) const;
  // `step` of `steps` on the way to the largest size. Successive numbers differ in terrain.
  [[nodiscard]] Paper grown(std::int64_t step, std::int64_t steps, std::uint64_t number) const;
  // If only points vary, inputs that take each cell once: corners first, then edges. Random points
  // seldom find a fault in one cell. There are many, so these alone are not yet checked with is_legal().
  [[nodiscard]] std::vector<Paper> sweep() const;

 private:
  [[nodiscard]] Point fit(Point size) const;
  [[nodiscard]] Paper first_legal(std::uint64_t stream, std::uint64_t number,
                                  const std::function<std::vector<Recipe>(Random&)>& recipes) const;

  const Problem& problem_;
  Problem single_;  // the same with no limit on the number of cases, to judge one alone
  std::uint64_t seed_;
  Progress progress_;
  std::array<Range, 3> sides_;
  Range cases_;
};

}  // namespace gridwave::judge
