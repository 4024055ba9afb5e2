// The kinds of maze that test data is made of.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/testing/random.hpp"

namespace gridwave::judge {

enum class Terrain {
  loops,  // a maze with several ways through
  open,
  rooms,    // open floor, divided by walls with doors
  perfect,  // a maze with one way between any two cells
  spiral,
  scatter,  // walls at random, from few to many
  zigzag,   // one corridor that sweeps to and fro
  solid,
  trap,  // open, but for one wall beside the far corner, which leads a depth-first search astray
};

// One flat layer in row-major order: 1 for a wall, 0 for an open cell.
std::vector<std::uint8_t> draw_terrain(Terrain terrain, int rows, int cols, Random& random);

}  // namespace gridwave::judge
