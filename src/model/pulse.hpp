// Lets a hot loop report progress and be cancelled at the price of one comparison.
#pragma once

#include <cstdint>

#include "gridwave/error.hpp"

namespace gridwave {

class Pulse {
 public:
  // `progress` must outlive the pulse. A unit of work is about one cell.
  Pulse(const Progress& progress, std::uint64_t total) : progress_(&progress), total_(total) {}
  Pulse(Progress&&, std::uint64_t) = delete;

  // Throws if the callback cancels.
  void advance(std::uint64_t work = 1) {
    done_ += work;
    if (done_ >= next_) report();
  }
  [[nodiscard]] std::uint64_t done() const { return done_; }

 private:
  // Small enough that even cells with a thousand moves each report well within a tenth of a second.
  static constexpr std::uint64_t kInterval = 1 << 12;

  void report() {
    next_ = done_ + kInterval;
    if (*progress_ && !(*progress_)(done_ < total_ ? done_ : total_, total_))
      throw Error("cancelled", Error::Kind::cancelled);
  }

  const Progress* progress_;
  std::uint64_t total_, done_ = 0, next_ = kInterval;
};

}  // namespace gridwave
