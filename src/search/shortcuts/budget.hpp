// What preparation may spend. Both limits go by the size of the grid, so no map can make it slow or large.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridwave::shortcuts {

struct Budget {
  // Work is counted, not timed, so that a map always gives the same routes. A unit takes about a nanosecond.
  std::int64_t work;
  std::int64_t bytes;

  static Budget for_cells(std::size_t cells) {
    constexpr std::int64_t kWorkPerCell = 170, kBytesPerCell = 32, kSpareCells = 1024;
    const std::int64_t size = std::int64_t(cells) + kSpareCells;
    return {size * kWorkPerCell, size * kBytesPerCell};
  }
};

}  // namespace gridwave::shortcuts
