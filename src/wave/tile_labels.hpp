// The tile engine's labels: 16-bit, 32-bit or double, stored only for the tiles that a wave touched.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <type_traits>

#include "wave/buffer.hpp"
#include "wave/labels.hpp"
#include "wave/tiling.hpp"

namespace gridwave {

// The label of an unreached cell, and the cost of entering a wall. Adding two of them must not
// wrap: 16-bit sums saturate, and 32-bit ones have a bit to spare.
template <class T>
constexpr T kFar = std::is_same_v<T, double>          ? std::numeric_limits<T>::infinity()
                   : std::is_same_v<T, std::uint32_t> ? std::numeric_limits<T>::max() / 2
                                                      : std::numeric_limits<T>::max();

// Converts between labels and lanes. A double holds a real distance, or an integer below 2^53.
template <class T>
struct LaneCodec {
  bool real = false;

  [[nodiscard]] Label label(T lane) const {
    if constexpr (std::is_same_v<T, double>) return real ? label_of(lane) : Label(std::int64_t(lane));
    return Label(lane);
  }
  // Labels that do not fit become a lane that is above all the others but not far.
  [[nodiscard]] T lane(Label value) const {
    if constexpr (std::is_same_v<T, double>) {
      if (!real) return double(std::min(value, kTooFar / 2));
      return value >= kTooFar ? std::numeric_limits<T>::max() : real_of(value);
    } else {
      return T(std::min<Label>(value, kFar<T> - 1));
    }
  }
};

template <class T>
class TileLabels final : public Labels {
 public:
  // Room for `count` tiles anywhere in `window`.
  TileLabels(const Tiling& tiling, const TileBox& window, std::size_t count);

  [[nodiscard]] Label at(Index cell) const override;
  void read(Index first, std::span<Label> out) const override;
  void read(Index first, std::span<std::uint32_t> out) const override;
  [[nodiscard]] bool read_block(const LabelBlock& block) const override;
  [[nodiscard]] Label ceiling() const override { return codec.label(largest); }

  // Tiles are stored in the order they are touched. Slot 0 is the blank that stands for the others.
  [[nodiscard]] std::uint32_t& slot(Tile tile) { return slots_[tile]; }
  [[nodiscard]] T* lines(std::uint32_t slot) const { return lines_.get() + std::size_t(slot) * kTileCells; }

  // A copy no larger than it must be, given the tile in each slot from 1 on.
  [[nodiscard]] std::shared_ptr<const Labels> compacted(std::span<const Tile> tiles) const;

  LaneCodec<T> codec;
  // Labels above the limit are left over from the wave, and read as unreached.
  T limit = 0, largest = 0;

 private:
  [[nodiscard]] const T* find(TilePlace place) const {
    return lines(window_.contains(place) ? slots_[window_.tile(place)] : 0);
  }
  template <class Out>
  void read_rows(Index first, std::span<Out> out) const;

  Tiling tiling_;
  TileBox window_;
  Buffer<std::uint32_t> slots_;
  AlignedBuffer<T> lines_;
};

extern template class TileLabels<std::uint16_t>;
extern template class TileLabels<std::uint32_t>;
extern template class TileLabels<double>;

}  // namespace gridwave
