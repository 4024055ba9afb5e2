// Random numbers that are the same on every platform, which the standard distributions are not.
//
// Never draw twice within one call's arguments: the order in which those are evaluated varies too.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "judge/problem.hpp"

namespace gridwave::judge {

// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit Random(std::initializer_list<std::uint64_t> seeds) {
    for (const std::uint64_t seed : seeds) state_ = next() ^ seed;
  }

  // The remainder's bias is of no account in test data.
  std::size_t below(std::size_t count) { return std::size_t(next() % count); }
  std::int64_t within(Range range) {
    return range.low + std::int64_t(next() % std::uint64_t(range.high - range.low + 1));
  }
  bool one_in(std::size_t count) { return below(count) == 0; }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_ = 0;
};

}  // namespace gridwave::judge
