// Spreads one wave with whichever engine suits it, and keeps the engines' scratch memory.
#pragma once

#include <memory>
#include <span>

#include "model/pulse.hpp"
#include "wave/labels.hpp"

namespace gridwave {

struct Seed {
  Index cell;  // open
  Label label;
};

struct WaveQuery {
  std::span<const Seed> seeds;
  Direction direction = Direction::forward;
  Label limit = kTooFar;
  // With goals (open cells) the wave is steered, and stops once the least label among them is
  // final. Other labels may then be too high, but each is the length of a real route: a seed's own,
  // or at least a neighbour's label plus the step from it. If no goal is reached, all are final.
  std::span<const Index> goals = {};
  // Go on until the labels along every shortest route to the nearest goals are final.
  bool every_route = false;
};

class Wave {
 public:
  // `steps` must outlive the wave.
  explicit Wave(const Steps& steps);
  Wave(const Wave&) = delete;
  Wave& operator=(const Wave&) = delete;
  ~Wave();

  // The result is valid until the next call.
  const Labels& spread(const WaveQuery& query, const Scale& scale, Pulse& pulse);
  // The last result, for keeps.
  std::shared_ptr<const Labels> keep();

 private:
  struct Engines;
  std::unique_ptr<Engines> engines_;
};

}  // namespace gridwave
