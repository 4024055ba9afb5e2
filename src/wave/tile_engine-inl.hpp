// The tile engine: takes the waiting tile with the least new label, brings in its four seams, solves
// it, puts the seams back, and wakes the neighbour beyond each one that fell.
//
// Every step lies inside some tile, and a tile waits whenever one of its labels has fallen since it
// was solved. So when none waits no step improves anything, and the labels are exact. The order
// only saves work, and tells a steered wave when it may stop.
#if defined(GRIDWAVE_TILE_ENGINE_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWAVE_TILE_ENGINE_INL_HPP
#undef GRIDWAVE_TILE_ENGINE_INL_HPP
#else
#define GRIDWAVE_TILE_ENGINE_INL_HPP
#endif

#include <optional>
#include <utility>

#include "wave/agenda.hpp"
#include "wave/buckets.hpp"
#include "wave/budget.hpp"
#include "wave/engine.hpp"
#include "wave/steering.hpp"
#include "wave/terrain-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwave::HWY_NAMESPACE {

template <class T, int Seam>
class TileEngine final : public Engine {
  using L = Line<T>;
  using Facts = typename Terrain<T>::Facts;

 public:
  TileEngine(const Steps& steps, const Scale& scale, const Stencil& stencil)
      : terrain_(steps, scale, stencil, Tiling(steps.shape(), Seam)),
        steps_(steps),
        stencil_(stencil),
        tiling_(steps.shape(), Seam),
        across_(Tile(tiling_.padded.cols)),
        seams_(tiling_.padded.size() * 2 * Seam * kSide, Fill::zeros),
        agenda_(tiling_.padded.size()),
        touched_(zeroed_buffer<Tile>(tiling_.real.size() + 2)),
        disturbed_(zeroed_buffer<bool>(tiling_.real.size() + 2)) {}

  Outcome spread(const WaveQuery& query, const Scale& scale, Pulse& pulse) override {
    start(query, scale);
    for (const Seed& seed : query.seeds) {
      if (seed.label <= query.limit) plant(seed);
      pulse.advance();
    }
    Budget budget(steps_, scale, stencil_.pattern, sizeof(T));
    const std::size_t most = steering_ ? 1 : Agenda::kLargestBatch;
    for (auto batch = agenda_.next_batch(most); !batch.empty(); batch = agenda_.next_batch(most)) {
      if (steering_ && agenda_.now() >= steering_->enough()) break;
      Work work;
      for (const Tile tile : batch) visit(tile, work);
      if (!budget.affords(work)) return Outcome::too_slow;
      pulse.advance(std::uint64_t(work.cells + work.visits));
    }
    labels_->largest = largest_label();
    // A label this near the top might hide a neighbour's that did not fit.
    const T room = T(kFar<T> - labels_->largest);
    return room > labels_->codec.lane(scale.largest_step()) ? Outcome::done : Outcome::too_narrow;
  }

  [[nodiscard]] const Labels& labels() const override { return *labels_; }

  std::shared_ptr<const Labels> keep() override {
    // A small wave is copied out, so that it neither takes the scratch memory nor holds so much.
    if (touched().size() < tiling_.real.size() / 8) return labels_->compacted(touched());
    return std::move(labels_);
  }

 private:
  static constexpr int kStride = kSide - Seam;

  [[nodiscard]] std::span<const Tile> touched() const { return {&touched_[1], free_slot_ - 1}; }

  // The seam on a tile's side: 0 above, 1 left, 2 below, 3 right. A side seam is stored a column to
  // a line. Each label is stored xor far, so that fresh memory reads as unreached.
  [[nodiscard]] HWY_INLINE T* seam(Tile tile, int side) const {
    const Tile owner = side < 2 ? tile : neighbour(tile, side);
    return seams_.get() + (std::size_t(owner) * 2 + std::size_t(side % 2)) * Seam * kSide;
  }
  [[nodiscard]] HWY_INLINE Tile neighbour(Tile tile, int side) const {
    const Tile apart = side % 2 == 0 ? across_ : 1;
    return side < 2 ? tile - apart : tile + apart;
  }

  void start(const WaveQuery& query, const Scale& scale) {
    steering_.reset();
    agenda_.clear();
    for (const Tile tile : touched()) {
      if (labels_) labels_->slot(tile) = 0;
      for (int side = 0; side < 4; ++side)
        for (int i = 0; i < Seam; ++i) L::all(0).store(seam(tile, side), i);
    }
    std::fill_n(disturbed_.get(), free_slot_, false);
    free_slot_ = 1;
    visits_ = 0;
    if (!labels_) labels_ = std::make_unique<TileLabels<T>>(tiling_, tiling_.padded, tiling_.real.size());
    labels_->codec = {scale.kind() == Scale::Kind::real};
    labels_->limit = labels_->codec.lane(query.limit);
    on_leaving_ = terrain_.face(query.direction);
    const auto sweeps = on_leaving_ ? sweeps_for<T, true> : sweeps_for<T, false>;
    sweeps_ = sweeps(stencil_);
    straight_sweeps_ = sweeps(Stencil());
    buckets_ = Buckets(scale, scale.plus(scale.largest_step(), scale.largest_step()));
    if (!query.goals.empty()) steering_.emplace(steps_, scale, query, tiling_, *labels_);
  }

  void plant(const Seed& seed) {
    const Cell cell = tiling_.shape.cell(seed.cell);
    const TilePlace home = tiling_.home(cell);
    const Tile tile = tiling_.padded.tile(home);
    const std::uint32_t slot = touch(tile);
    T& label = labels_->lines(slot)[tiling_.within(home, cell)];
    label = std::min(label, labels_->codec.lane(seed.label));
    disturbed_[slot] = true;
    agenda_.wake(tile, steering_ ? steering_->key(seed.label, cell) : buckets_.key(seed.label));
    agenda_.flush();
  }

  // The tile's slot. Making the free one ready every time is cheaper than guessing whether it is needed.
  HWY_INLINE std::uint32_t touch(Tile tile) {
    const std::uint32_t free = free_slot_, old = labels_->slot(tile), is_new = std::uint32_t(old == 0);
    T* const lines = labels_->lines(free);
    const L far = L::load(labels_->lines(0), 0);
    touched_[free] = tile;
    free_slot_ = free + is_new;
    const std::uint32_t slot = labels_->slot(tile) = old + is_new * free;
    GRIDWAVE_UNROLL for (int i = 0; i < kSide; ++i) far.store(lines, i);
    return slot;
  }

  HWY_INLINE void visit(Tile tile, Work& work) {
    agenda_.take(tile);
    ++work.visits;
    const std::uint32_t slot = touch(tile);
    const Facts facts = terrain_.enter(tile);
    T* const rows = labels_->lines(slot);
    // One line, another each time, is sample enough of how many cells a visit reaches.
    const int line = int(++visits_ * 7 % kSide), unreached = count_far(L::load(rows, line));
    bool disturbed = std::exchange(disturbed_[slot], false), solved = false;
    if constexpr (kHasByteTiles<T> && Seam == 1) {
      if (terrain_.bytes() != nullptr && !disturbed && !steering_) {
        solved = solve_in_bytes(tile, rows, work);
        disturbed = true;
      }
    }
    if (!solved) work.passes += solve(tile, rows, disturbed, facts);
    work.cells += (unreached - count_far(L::load(rows, line))) * kStride;
    if (steering_) steering_->notice(tile, rows);
    share(tile, rows, facts.neighbours);
    if (tiling_.real.layers > 1) climb(tile, rows);
  }

  // Lowers the first and last lines to the seams on sides `turn` and `turn + 2`. Returns whether any fell.
  HWY_INLINE bool bring_in(Tile tile, int turn, T* lines) const {
    L fell = L::all(0);
    GRIDWAVE_UNROLL for (int i = 0; i < 2 * Seam; ++i) {
      const int at = i / Seam * kStride + i % Seam;
      const L ours = L::load(lines, at), theirs = L::load(seam(tile, turn + i / Seam * 2), i % Seam) ^ L::far();
      fell = fell | above(ours, theirs);
      min(ours, theirs).store(lines, at);
    }
    return any_bits(fell);
  }

  // `disturbed` says that labels fell away from the seams. Leaves the tile's transpose in columns_,
  // and returns the number of passes.
  HWY_INLINE int solve(Tile tile, T* rows, bool disturbed, Facts facts) {
    const Sweeps<T>& sweeps = facts.cramped ? straight_sweeps_ : sweeps_;
    T* const lines[] = {rows, columns_};
    // With nothing in the way, each route can run along its seam, which arrives solved, and then
    // head steadily away from it. One pass each way is then enough.
    const bool direct = facts.clear && sweeps.is_direct;
    const auto is_unsolved = [&](int turn) GRIDWAVE_LAMBDA {
      return !direct && sweeps.improvable(lines[sweeps.checked[turn]], terrain_.along(sweeps.checked[turn]));
    };
    int passes = 0;
    if (bring_in(tile, 0, rows) || disturbed) {
      sweeps.pass[0](rows, terrain_.along(0));
      ++passes;
    }
    transpose(rows, columns_);
    bool unsolved = bring_in(tile, 1, columns_) || disturbed || is_unsolved(1);
    for (int turn = 1; unsolved; ++passes) {
      sweeps.pass[turn](lines[turn], terrain_.along(turn));
      transpose(lines[turn], lines[turn ^ 1]);
      turn ^= 1;
      unsolved = is_unsolved(turn);
    }
    return passes;
  }

  // Leaves the tile's first and last columns in columns_. Returns false, having perhaps lowered some
  // labels, if they lie too far apart.
  HWY_NOINLINE bool solve_in_bytes(Tile tile, T* rows, Work& work) {
    // Whatever has fallen since the tile was last solved is in the band that it waited in, or above.
    const T base = T(buckets_.least_whole(agenda_.now()));
    L highest = L::all(0);
    GRIDWAVE_UNROLL for (int side = 0; side < 4; ++side) {
      const L line = L::load(seam(tile, side), 0) ^ L::far();
      highest = max(highest, unless_equal(line, L::far()));
      line.store(side % 2 == 0 ? rows : columns_, side / 2 * kStride);
    }
    if (any_bits(above(highest, L::all(base) + L::all(kFarByte - 1))) || base >= kFar<T> - kFarByte) return false;
    ByteTile<T> bytes(rows, base);
    work.passes += bytes.solve(rows, columns_, terrain_.bytes());
    return bytes.had_room();
  }

  HWY_INLINE void share(Tile tile, const T* rows, unsigned neighbours) {
    const T limit = labels_->limit;
    GRIDWAVE_UNROLL for (int side = 0; side < 4; ++side) {
      const T* const edge = (side % 2 == 0 ? rows : columns_) + side / 2 * kStride * kSide;
      T* const shared = seam(tile, side);
      L gained[Seam];
      for (int i = 0; i < Seam; ++i) {
        gained[i] = gain(L::load(edge, i), L::load(shared, i) ^ L::far());
        (L::load(edge, i) ^ L::far()).store(shared, i);
      }
      const T lowest = least(min(gained[0], gained[Seam - 1]));
      const bool fell = (lowest <= limit) & ((neighbours >> side & 1) != 0);
      if (!steering_) {
        agenda_.wake(neighbour(tile, side), key_of(lowest), fell);
      } else if (fell) {
        for (int i = 0; i < Seam; ++i) gained[i].store(gains_, i);
        agenda_.wake(neighbour(tile, side), steered_key(tile, side % 2 == 0, side / 2 * kStride, Seam));
      }
    }
  }

  [[nodiscard]] HWY_INLINE std::uint64_t key_of(T label) const {
    if constexpr (std::is_same_v<T, double>) return buckets_.key(labels_->codec.label(std::min(label, labels_->limit)));
    return buckets_.whole_key(Label(label));
  }

  // The least key among `count` lines of gains_, which stand for a tile's rows or columns from `first` on.
  [[nodiscard]] HWY_NOINLINE Label steered_key(Tile tile, bool are_rows, int first, int count) const {
    Cell cell = tiling_.corner(tiling_.padded.place(tile));
    int& across = are_rows ? cell.row : cell.col;
    across += first;
    Label key = kUnreached;
    for (int i = 0; i < count; ++i, ++across) key = std::min(key, steering_->key(gains_ + i * kSide, cell, are_rows));
    return key;
  }

  // Takes the steps to the layers above and below.
  HWY_NOINLINE void climb(Tile tile, const T* rows) {
    T* const leaving = columns_;
    for (int i = 0; i < kSide; ++i)
      (on_leaving_ ? leave<true>(L::load(rows, i), terrain_.along(0).straight, i) : L::load(rows, i)).store(leaving, i);
    const TilePlace place = tiling_.padded.place(tile);
    for (const int layer : {place.layer - 1, place.layer + 1}) {
      if (layer < 0 || layer == tiling_.real.layers) continue;
      const Tile other = tiling_.padded.tile({layer, place.row, place.col});
      terrain_.enter(other);
      const Ground<T>& ground = terrain_.along(0);
      L lowest = L::far();
      for (int i = 0; i < kSide; ++i) {
        const L from = L::load(leaving, i);
        const L offer = on_leaving_ ? enter<true>(from, ground.straight, ground, i)
                                    : enter<false>(from, ground.straight, ground, i);
        const L gained = gain(offer, L::load(labels_->lines(labels_->slot(other)), i));
        gained.store(gains_, i);
        lowest = min(lowest, gained);
      }
      if (least(lowest) > labels_->limit) continue;
      const std::uint32_t slot = touch(other);
      for (int i = 0; i < kSide; ++i)
        min(L::load(gains_, i), L::load(labels_->lines(slot), i)).store(labels_->lines(slot), i);
      disturbed_[slot] = true;
      agenda_.wake(other, steering_ ? steered_key(other, true, 0, kSide) : key_of(least(lowest)));
    }
  }

  // Of those within the limit, so that a field's type does not depend on what was left over.
  [[nodiscard]] T largest_label() const {
    const L limit = L::all(labels_->limit);
    L largest = L::all(0);
    for (std::uint32_t slot = 1; slot < free_slot_; ++slot) {
      const T* const lines = labels_->lines(slot);
      GRIDWAVE_UNROLL for (int i = 0; i < kSide; ++i) {
        const L line = L::load(lines, i);
        largest = max(largest, where_equal(line, min(line, limit)));
      }
    }
    return greatest(largest);
  }

  alignas(64) T columns_[kTileCells], gains_[kTileCells];
  Terrain<T> terrain_;
  const Steps& steps_;
  Stencil stencil_;
  Tiling tiling_;
  Tile across_;
  AlignedBuffer<T> seams_;
  Agenda agenda_;
  std::unique_ptr<TileLabels<T>> labels_;
  // Both by slot.
  Buffer<Tile> touched_;
  Buffer<bool> disturbed_;
  std::uint32_t free_slot_ = 1, visits_ = 0;

  Sweeps<T> sweeps_ = {}, straight_sweeps_ = {};
  bool on_leaving_ = false;
  Buckets buckets_;
  std::optional<Steering<T>> steering_;
};

}  // namespace gridwave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
