// The distance from every cell to each of many goals, in little memory.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridwave/grid.hpp"
#include "gridwave/moves.hpp"

namespace gridwave {

// Not for use: these are here only so that lookups can be inlined.
namespace detail {

// A spanning tree of each connected piece of an 8x8 tile. Tiles with the same walls share one.
struct Forest {
  static constexpr std::uint8_t kWall = 0xFF;
  std::array<std::uint64_t, 64> path;  // the cell and its ancestors, without the root
  std::array<std::uint8_t, 64> depth, piece;
};
struct Tile {
  std::uint32_t position, forest;
};
// 64 cells in row-major order: which are open, and how many open cells come before them.
struct Run {
  std::uint64_t open, before;
};

}  // namespace detail

struct TablesOptions {
  /// Write each goal's table to this file as it is built, and map the file. The tables then need
  /// not fit in memory. An earlier file is replaced only once the new one is whole.
  std::optional<std::filesystem::path> out = {};
  /// At most this many threads; 0 is one for each core.
  int threads = 0;
  /// Counts finished goals.
  Progress progress = {};
};

struct TablesLoadOptions {
  /// Check every goal's data, which reads the whole file. The rest is always checked.
  bool verify = true;
  Progress progress = {};
};

/// Exact distances *to* each goal: about 2 bits a cell for `four` at unit cost, and otherwise 1, 2,
/// 4 or 8 bytes. Immutable, cheap to copy, and safe to share between threads.
class Tables {
 public:
  /// A goal on a wall is an error, and so are tables that will not fit.
  Tables(const Grid& grid, std::vector<Cell> goals, const Moves& moves = {}, const TablesOptions& options = {});

  /// Every open cell, in row-major order.
  static std::vector<Cell> all_goals(const Grid& grid);
  /// What nbytes() will be for that many goals, without building them.
  static std::uint64_t nbytes_for(const Grid& grid, std::size_t goals, const Moves& moves = {},
                                  const Progress& progress = {});

  /// Maps a file. An error if it is truncated, corrupted or of a newer version.
  static Tables load(const std::filesystem::path& path, const TablesLoadOptions& options = {});
  void save(const std::filesystem::path& path, const Progress& progress = {}) const;

  /// From `cell` to goals()[goal]. Nothing for a wall or a cell that is cut off.
  [[nodiscard]] std::optional<Number> distance(std::size_t goal, Cell cell) const {
    const std::uint64_t found = entry(table(goal), cell);
    if (found == kNone) return std::nullopt;
    return real_ ? real_distance(found) : std::int64_t(found);
  }

  /// The next cell of a shortest route, by the first move that gives one. Nothing at the goal, and
  /// where there is no distance.
  [[nodiscard]] std::optional<Cell> next_step(std::size_t goal, Cell cell) const {
    if (!tiles_ || wraps_) return next_step_by_any_moves(goal, cell);
    const char* const from = table(goal);
    const std::uint64_t here = entry(from, cell);
    if (here == kNone || here == 0) return std::nullopt;
    for (const Offset& move : four_) {
      const Cell next(cell.row + move.row, cell.col + move.col);
      if (shape_.contains(next) && compact_entry(from, next) == here - 1) return next;
    }
    return std::nullopt;
  }

  /// The number of goals.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<const Cell> goals() const;
  [[nodiscard]] const Grid& grid() const;
  [[nodiscard]] const Moves& moves() const;
  /// The bytes of all the tables and of what they share: a packed copy of the grid, and an index.
  [[nodiscard]] std::uint64_t nbytes() const;

 private:
  // docs/tables.md describes the layouts.
  friend struct TablesData;

  static constexpr std::uint64_t kNone = ~std::uint64_t{0};

  explicit Tables(std::shared_ptr<const struct TablesData> data);

  static std::uint64_t ones(std::uint64_t bits) {
#if defined(__x86_64__) && !defined(__POPCNT__)
    // Without the instruction, std::popcount is a call that takes longer than the rest of a lookup.
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
#else
    return std::uint64_t(std::popcount(bits));
#endif
  }
  // A table ends with a checksum, so eight bytes can be read at any of its entries.
  static std::uint64_t word(const char* at) {
    std::uint64_t value = 0;
    std::memcpy(&value, at, sizeof value);
    return value;
  }

  [[nodiscard]] const char* table(std::size_t goal) const {
    if (goal >= size_) reject(goal);
    return tables_ + goal * stride_;
  }
  [[nodiscard]] std::uint64_t entry(const char* from, Cell cell) const {
    const std::size_t index = shape_.index(cell);
    return tiles_ ? compact_entry(from, cell) : plain_entry(from, index);
  }
  // Neighbours differ by exactly 1, so one bit for each step from the root says which way.
  [[nodiscard]] std::uint64_t compact_entry(const char* from, Cell cell) const {
    const auto row = unsigned(cell.row), col = unsigned(cell.col), bit = col % 8 * 8 + row % 8;
    const detail::Tile tile = tiles_[row / 8 * tiles_across_ + col / 8];
    const detail::Forest& forest = forests_[tile.forest];
    if (forest.piece[bit] == detail::Forest::kWall) return kNone;
    const char* const signs = from + tile.position;
    const std::uint64_t base = word(signs + 8 + forest.piece[bit] * width_) & all_ones_;
    if (base == all_ones_) return kNone;
    return base + 2 * ones(word(signs) & forest.path[bit]) - forest.depth[bit];
  }
  [[nodiscard]] std::uint64_t plain_entry(const char* from, std::size_t index) const {
    const std::uint64_t place = rank(index);
    if (place == kNone) return kNone;
    const std::uint64_t value = word(from + place * width_) & all_ones_;
    return value == all_ones_ ? kNone : value;
  }
  // A cell's place among the open cells.
  [[nodiscard]] std::uint64_t rank(std::size_t index) const {
    const detail::Run run = runs_[index / 64];
    const std::uint64_t bit = std::uint64_t{1} << index % 64;
    return (run.open & bit) != 0 ? run.before + ones(run.open & (bit - 1)) : kNone;
  }

  [[nodiscard]] Number real_distance(std::uint64_t found) const;
  [[nodiscard]] std::optional<Cell> next_step_by_any_moves(std::size_t goal, Cell cell) const;
  [[noreturn]] void reject(std::size_t goal) const;

  std::shared_ptr<const TablesData> data_;
  Shape shape_;
  const char* tables_ = nullptr;
  const detail::Tile* tiles_ = nullptr;  // null in the plain layout
  const detail::Forest* forests_ = nullptr;
  const detail::Run* runs_ = nullptr;
  std::size_t size_ = 0, stride_ = 0, width_ = 0, tiles_across_ = 0;
  std::uint64_t all_ones_ = 0;  // in `width_` bytes: the entry for no distance
  std::array<Offset, 4> four_;
  bool real_ = false, wraps_ = false;
};

}  // namespace gridwave
