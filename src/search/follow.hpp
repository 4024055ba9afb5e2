// Takes one step.
#pragma once

#include "model/steps.hpp"

namespace gridwave {

constexpr Index kNoCell = ~Index{0};

inline Index follow(const Steps& steps, Index here, Cell /*cell*/, const Steps::Step& step) {
  const auto forward = steps.list(Direction::forward);
  const bool is_forward = &step >= forward.data() && &step < forward.data() + forward.size();
  Index found = kNoCell;
  steps.each(here, is_forward ? Direction::forward : Direction::backward, [&](Index other, int move) {
    if (move == step.move) found = other;
  });
  return found;
}

}  // namespace gridwave
