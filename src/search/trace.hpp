// Reads one route off a wave's labels.
#pragma once

#include <span>
#include <vector>

#include "wave/wave.hpp"

namespace gridwave {

// The cells, in travel order, of a shortest route between a seed and the reached cell `end`. The
// labels may be those of a steered wave.
std::vector<Cell> trace(const Steps& steps, const Scale& scale, const Labels& labels, std::span<const Seed> seeds,
                        Direction wave_direction, Index end, Pulse& pulse);

}  // namespace gridwave
