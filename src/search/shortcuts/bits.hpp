// A long line of bits that can be searched a word at a time.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace gridwave::shortcuts {

struct Bits {
  std::vector<std::uint64_t> words;

  explicit Bits(std::int64_t size) : words(std::size_t(size / 64 + 2)) {}

  [[nodiscard]] bool operator[](std::int64_t at) const { return (words[word(at)] >> (at & 63) & 1) != 0; }
  void set(std::int64_t at) { words[word(at)] |= std::uint64_t{1} << (at & 63); }
  // Adds up to 64 bits, the lowest of them at `at`.
  void add(std::int64_t at, std::uint64_t bits) {
    words[word(at)] |= bits << (at & 63);
    words[word(at) + 1] |= bits >> 1 >> (~at & 63);
  }
  // The 64 bits from `at` on.
  [[nodiscard]] std::uint64_t window(std::int64_t at) const {
    return words[word(at)] >> (at & 63) | words[word(at) + 1] << 1 << (~at & 63);
  }

  // How far it is from `at` to the next set bit, forward (1) or back (-1). Past `limit`, any larger number.
  template <int Way>
  [[nodiscard]] int gap(std::int64_t at, int limit) const {
    int passed = 0;
    for (; passed < limit; passed += 64) {
      const std::uint64_t ahead = window(Way > 0 ? at + passed + 1 : at - passed - 64);
      if (ahead != 0) return passed + 1 + (Way > 0 ? std::countr_zero(ahead) : std::countl_zero(ahead));
    }
    return passed + 1;
  }

  static std::size_t word(std::int64_t at) { return std::size_t(at >> 6); }
};

}  // namespace gridwave::shortcuts
