// Grids for tests: typed ones, and seeded random ones that are the same on every platform.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <random>
#include <string>
#include <string_view>

#include "gridwave/core.hpp"

namespace gridwave::oracle {

// Low rolls make simple cases, so that a property test can shrink a failure by lowering them.
class Dice {
 public:
  // Gives a number from 0 up to, but not including, its argument.
  using Roll = std::function<int(int)>;

  explicit Dice(Roll roll) : roll_(std::move(roll)) {}
  explicit Dice(std::uint64_t seed)
      : roll_([engine = std::mt19937_64(seed)](int sides) mutable { return int(engine() % unsigned(sides)); }) {}

  // Both ends included.
  int between(int least, int most) { return least + roll_(most - least + 1); }
  bool percent(int chance) { return between(1, 100) > 100 - chance; }
  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[roll_(int(choices.size()))];
  }

 private:
  Roll roll_;
};

enum class Layout { empty, sparse, clutter, dense, rooms, maze, spiral, all_walls };

// Each layer of a 3-D grid is laid out by itself.
Grid make_grid(Shape shape, Layout layout, Dice& dice);
// A length up to `most` that is often 1, 2, or next to the edge of a tile.
int random_side(Dice& dice, int most = 100);
// A flat grid of any layout, without costs or wrapping.
Grid random_grid(Dice& dice, int most_side = 100);
Cell random_cell(const Grid& grid, Dice& dice);
// A wall only if there is nothing else.
Cell random_open_cell(const Grid& grid, Dice& dice);

// Rows are parted by '/'. '#' is a wall, '.' is open, and a digit is an open cell of that cost.
Grid typed(std::string_view rows);
// The walls, a row on each line, for a failure's message.
std::string picture_of(const Grid& grid);

}  // namespace gridwave::oracle
