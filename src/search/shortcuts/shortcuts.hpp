// Shortest routes on a flat grid of one cost, for `octile` moves with strict corners and no wrapping.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "gridwave/grid.hpp"
#include "model/pulse.hpp"

namespace gridwave {

// Immutable once built, so threads may share it.
class Shortcuts {
 public:
  // The memory of a query. Each thread keeps one, and it is cleared as it is touched.
  class Scratch {
   public:
    Scratch();
    Scratch(Scratch&&) noexcept;
    Scratch& operator=(Scratch&&) noexcept;
    ~Scratch();

   private:
    friend class Shortcuts;
    struct Parts;
    std::unique_ptr<Parts> parts_;
  };

  Shortcuts(const Grid& grid, Pulse& pulse);
  ~Shortcuts();

  // Every cell of a shortest route between two open cells, or nothing if there is none.
  [[nodiscard]] std::vector<Cell> route(Cell start, Cell goal, Scratch& scratch, Pulse& pulse) const;
  [[nodiscard]] std::size_t nbytes() const;

 private:
  struct Parts;
  std::unique_ptr<const Parts> parts_;
};

}  // namespace gridwave
