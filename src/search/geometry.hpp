// Where the centres of cells really lie. Hexagons are stored in rows and columns like squares, and
// only the moves tell how their lines are shoved against each other.
#pragma once

#include <array>
#include <cstdint>

#include "gridwave/moves.hpp"

namespace gridwave {

class Geometry {
 public:
  // Layer, row and column; along a line of hexagons the unit is half a cell.
  using Point = std::array<std::int64_t, 3>;

  explicit Geometry(const Moves& moves) {
    for (const Move& move : moves.list()) {
      const Offset o = move.offset;
      if (!move.hex || o.row == 0 || o.col == 0) continue;
      along_ = move.parity == Parity::even_cols || move.parity == Parity::odd_cols ? 1 : 2;
      across_ = 3 - along_;
      axial_ = move.parity == Parity::all;
      // A slanted hex step goes a whole cell along the line by its offset, but half a cell in truth.
      const int along = along_ == 2 ? o.col : o.row, across = along_ == 2 ? o.row : o.col;
      const bool from_odd = move.parity == Parity::odd_rows || move.parity == Parity::odd_cols;
      shove_ = (axial_ ? across > 0 : !from_odd) == (along > 0) ? -1 : 1;
      weights_ = {4, 3, 3};
      weights_[along_] = 1;
      return;
    }
  }

  // The cell need not be on the grid.
  [[nodiscard]] Point centre(std::int64_t layer, std::int64_t row, std::int64_t col) const {
    Point point = {layer, row, col};
    if (shove_ != 0) point[along_] = 2 * point[along_] + shove_ * (axial_ ? point[across_] : point[across_] & 1);
    return point;
  }

  // Equal for the steps of a straight line.
  [[nodiscard]] Point heading(Cell cell, Offset offset) const {
    const Point from = centre(cell.layer, cell.row, cell.col);
    const Point to = centre(cell.layer + offset.layer, cell.row + offset.row, cell.col + offset.col);
    return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
  }

  // What a gap along an axis adds to a squared distance, in units that keep it whole.
  [[nodiscard]] std::uint64_t squared(std::size_t axis, std::int64_t gap) const {
    return weights_[axis] * std::uint64_t(gap) * std::uint64_t(gap);
  }

 private:
  std::size_t along_ = 2, across_ = 1;
  // How far an odd line, or in axial coordinates each line, stands past the one before. 0 for squares.
  int shove_ = 0;
  bool axial_ = false;
  std::array<std::uint64_t, 3> weights_ = {1, 1, 1};
};

}  // namespace gridwave
