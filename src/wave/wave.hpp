// Spreads one wave with whichever engine suits it, and keeps the engines' scratch memory.
#pragma once

#include <memory>

#include "base/pulse.hpp"
#include "wave/labels.hpp"
#include "wave/query.hpp"

namespace gridwave {

class Wave {
 public:
  // `steps` must outlive the wave.
  explicit Wave(const Steps& steps);
  Wave(const Wave&) = delete;
  Wave& operator=(const Wave&) = delete;
  ~Wave();

  // The result is valid until the next call.
  const Labels& spread(WaveQuery query, const Scale& scale, Pulse& pulse);
  // The last result, for keeps.
  std::shared_ptr<const Labels> keep();

 private:
  struct Engines;
  std::unique_ptr<Engines> engines_;
};

}  // namespace gridwave
