// Breadth-first search with no branch on a wall, for short, unconditional moves of one price.
//
// It works on a copy of the grid with a border of walls, in which a cell turns to wall once it is
// queued. Every neighbour is written to the queue, and its byte says whether the queue's end moves.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "base/pulse.hpp"
#include "wave/query.hpp"

namespace gridwave {

// See DenseLabels for marks.
template <class Mark>
class Flood {
 public:
  // The copy takes time for the whole grid, and each goal is looked at after each run of cells.
  static bool suits(const Steps& steps, const WaveQuery& query) {
    const Offset reach = steps.reach();
    return steps.unconditional() && steps.grid().wrap() == Wrap{} && query.limit == kTooFar &&
           padded_size(steps.shape(), reach) < std::min<double>(0x1p31, 4.0 * double(steps.shape().size()) + 256) &&
           (query.goals.empty() || (query.in_maze && query.goals.size() <= 64));
  }

  Flood(const Steps& steps, const WaveQuery& query, Mark* marks)
      : query_(query),
        shape_(steps.shape()),
        reach_(steps.reach()),
        marks_(marks),
        fresh_(std::size_t(padded_size(shape_, reach_))) {
    const std::uint8_t* open = steps.grid().open().data();
    for (int layer = 0; layer < shape_.layers(); ++layer)
      for (int row = 0; row < shape_.rows(); ++row, open += shape_.cols())
        std::copy_n(open, shape_.cols(), &fresh_[Index(both({layer, row, 0}, 0))]);
    deltas_.reserve(steps.list(query.direction).size());
    for (const Steps::Step& step : steps.list(query.direction))
      deltas_.push_back(both({step.offset.layer, step.offset.row, step.offset.col}, Index(step.delta)) -
                        both({0, 0, 0}, 0));
    for (const Seed& seed : query.seeds)
      if (const Place place = both(shape_.cell(seed.cell), seed.cell); std::exchange(fresh_[Index(place)], 0) != 0)
        queue_.push_back(place);
    level_end_ = tail_ = queue_.size();
  }

  // The seeds all have the label `start`. Returns the largest label.
  Label run(Label start, Label step, Pulse& pulse) {
    label_ = start;
    for (Label enough = kUnreached; head_ < tail_ && label_ <= enough;) {
      make_room(std::min(kRun, shape_.size()) * deltas_.size() + 1);
      const std::size_t first = head_;
      // Along a lone corridor, branches are easy to predict and there is no other work to overlap.
      if (tail_ - head_ <= 2) {
        deltas_.size() == 4 ? advance<4, true>(step) : advance<std::dynamic_extent, true>(step);
      } else {
        deltas_.size() == 4 ? advance<4, false>(step) : advance<std::dynamic_extent, false>(step);
      }
      pulse.advance(head_ - first);
      for (const Index goal : query_.goals)
        if (marks_[goal] != 0) enough = std::min<Label>(enough, Mark(~marks_[goal]));
    }
    return label_;
  }

 private:
  // A cell's index above its place in the copy, so that one addition moves both.
  using Place = std::uint64_t;
  static constexpr std::size_t kRun = 256;

  // One row's right border is the next one's left, and likewise for layers.
  static double padded_size(const Shape& shape, Offset reach) {
    const double rows = double(shape.rows() + reach.row) * (shape.layers() + 2.0 * reach.layer) + reach.row;
    return rows * (shape.cols() + reach.col) + reach.col;
  }
  [[nodiscard]] Place both(Cell cell, Index index) const {
    const std::int64_t row =
        std::int64_t(cell.layer + reach_.layer) * (shape_.rows() + reach_.row) + cell.row + reach_.row;
    return (Place(index) << 32) + Place(row * (shape_.cols() + reach_.col) + cell.col + reach_.col);
  }

  // The queue slides back to the start of its memory, which so stays as small as the wave's front.
  void make_room(std::size_t room) {
    if (tail_ + room <= queue_.size()) return;
    if (head_ > 0) std::copy(queue_.data() + head_, queue_.data() + tail_, queue_.data());
    level_end_ -= head_;
    tail_ -= std::exchange(head_, 0);
    if (2 * tail_ + room > queue_.size()) queue_.resize(2 * tail_ + room);
  }

  template <std::size_t Count, bool Branch>
  void advance(Label step) {
    const std::span<const Place, Count> deltas(deltas_.data(), deltas_.size());
    std::uint8_t* const fresh = fresh_.data();
    Mark* const marks = marks_;
    Place *head = &queue_[head_], *level_end = &queue_[level_end_], *tail = &queue_[tail_];
    Label label = label_;
    for (const Place* const last = head + std::min(kRun, queue_.size() - head_); head != last && head != tail; ++head) {
      if (head == level_end) {
        level_end = tail;
        label += step;
      }
      const Place here = *head;
      marks[here >> 32] = Mark(~label);
#pragma GCC unroll 4
      for (const Place delta : deltas) {
        if (Branch && fresh[Index(here + delta)] == 0) continue;
        *tail = here + delta;
        const unsigned was_fresh = std::exchange(fresh[Index(here + delta)], 0);
        tail += Branch ? 1 : was_fresh;
      }
    }
    label_ = label;
    head_ = std::size_t(head - queue_.data());
    level_end_ = std::size_t(level_end - queue_.data());
    tail_ = std::size_t(tail - queue_.data());
  }

  const WaveQuery& query_;
  Shape shape_;
  Offset reach_;
  Mark* marks_;
  std::vector<std::uint8_t> fresh_;
  std::vector<Place> deltas_, queue_;
  std::size_t head_ = 0, level_end_ = 0, tail_ = 0;
  Label label_ = 0;
};

}  // namespace gridwave
