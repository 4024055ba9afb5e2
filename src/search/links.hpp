// The steps that shortest routes are made of.
//
// A cell's parents are the cells from which the wave could have given it its label: those whose
// label plus the step between is no more than its own. A root is a seed that nothing improved.
// Shortest routes are exactly the chains of parents that end at a root, so every question about a
// field is a walk along these links. A free step links cells of one label, possibly in a cycle.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "wave/wave.hpp"

namespace gridwave {

// A cell in both forms, which spares a walk its divisions.
struct Place {
  Index index;
  Cell cell;
  Label label;
};

// `Table` has `Label at(Index)`.
template <class Table>
class Links {
 public:
  Links(const Steps& steps, const Scale& scale, const Table& labels, Direction wave_direction)
      : steps_(steps), scale_(scale), labels_(labels), direction_(wave_direction) {}

  [[nodiscard]] Place place(Index cell) const { return {cell, steps_.shape().cell(cell), labels_.at(cell)}; }

  // Calls accept(parent, step) in the order of the moves until it returns true; false if it never does.
  template <class Accept>
  bool find_parent(const Place& child, Accept&& accept) const {
    // Away from the edges the label is read first, since it rules out most steps, walls included.
    const bool inner = steps_.is_inner(child.cell);
    for (const Steps::Step& step : steps_.list(opposite(direction_))) {
      const Index parent = inner ? child.index + Index(step.delta) : steps_.follow(child.index, child.cell, step);
      if (parent == Steps::kOutside) continue;
      const Label label = labels_.at(parent);
      if (label > child.label || after(label, step.move, parent, child.index) > child.label) continue;
      if (inner && !steps_.unconditional() && steps_.follow(child.index, child.cell, step) != parent) continue;
      if (accept(Place{parent, landing(steps_.shape(), child.cell, step.offset, parent), label}, step)) return true;
    }
    return false;
  }

  // Calls visit(child) for each child that is wanted(child), which is asked first as it costs less.
  template <class Wanted, class Visit>
  void each_child(Index parent, Wanted&& wanted, Visit&& visit) const {
    const Label label = labels_.at(parent);
    steps_.each(parent, direction_, [&](Index child, int move) {
      if (wanted(child) && after(label, move, parent, child) == labels_.at(child)) visit(child);
    });
  }

 private:
  [[nodiscard]] Label after(Label label, int move, Index parent, Index child) const {
    return scale_.after(label, move, direction_ == Direction::forward ? child : parent);
  }

  static Cell landing(const Shape& shape, Cell cell, Offset offset, Index index) {
    return shape.contains(cell + offset) ? cell + offset : shape.cell(index);
  }

  const Steps& steps_;
  const Scale& scale_;
  const Table& labels_;
  Direction direction_;
};

// A copy of the labels in row-major order, for the questions that read each one several times.
class LabelArray {
 public:
  LabelArray(const Labels& labels, std::size_t size, Pulse& pulse) {
    constexpr std::size_t kRun = 1 << 16;
    labels_.reserve(size);
    for (std::size_t first = 0; first < size; first += kRun) {
      labels_.resize(std::min(first + kRun, size));
      labels.read(Index(first), std::span(labels_).subspan(first));
      pulse.advance(labels_.size() - first);
    }
  }

  [[nodiscard]] Label at(Index cell) const { return labels_[cell]; }

 private:
  std::vector<Label> labels_;
};

// Tells roots from other cells. A route usually asks once, at its end, so the seeds are sorted only
// after several questions.
class Roots {
 public:
  explicit Roots(std::span<const Seed> seeds) : seeds_(seeds) {
    for (const Seed& seed : seeds) highest_ = std::max(highest_, seed.label);
  }

  [[nodiscard]] bool contains(const Place& place) { return place.label <= highest_ && has(place.index, place.label); }

 private:
  static constexpr std::size_t kFew = 16;

  bool has(Index cell, Label label) {
    if (seeds_.size() <= kFew || ++asked_ <= kFew)
      return std::any_of(seeds_.begin(), seeds_.end(), [&](Seed s) { return s.cell == cell && s.label == label; });
    if (sorted_.empty()) {
      for (const Seed& seed : seeds_) sorted_.emplace_back(seed.cell, seed.label);
      std::sort(sorted_.begin(), sorted_.end());
    }
    return std::binary_search(sorted_.begin(), sorted_.end(), std::pair(cell, label));
  }

  std::span<const Seed> seeds_;
  std::vector<std::pair<Index, Label>> sorted_;
  Label highest_ = 0;
  std::size_t asked_ = 0;
};

}  // namespace gridwave
