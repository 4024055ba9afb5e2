// The plain engine's labels: one for each cell, or a short list for a wave that stayed small.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "wave/buffer.hpp"
#include "wave/labels.hpp"

namespace gridwave {

// A mark is a label with its bits inverted. So fresh memory reads as unreached, and a larger mark
// is a better one.
template <class Mark>
class DenseLabels final : public Labels {
 public:
  explicit DenseLabels(std::size_t cells) : marks(zeroed_buffer<Mark>(cells)) {}

  [[nodiscard]] Label at(Index cell) const override { return marks[cell] == 0 ? kUnreached : Mark(~marks[cell]); }
  void read(Index first, std::span<Label> out) const override {
    for (Label& label : out) label = at(first++);
  }
  void read(Index first, std::span<std::uint32_t> out) const override {
    std::transform(&marks[first], &marks[first] + out.size(), out.begin(),
                   [](Mark mark) { return std::uint32_t(~mark); });
  }
  [[nodiscard]] Label ceiling() const override { return largest; }

  Buffer<Mark> marks;
  Label largest = 0;
};

class SparseLabels final : public Labels {
 public:
  SparseLabels(const Labels& labels, std::vector<Index> cells) : cells_(std::move(cells)), largest_(labels.ceiling()) {
    std::sort(cells_.begin(), cells_.end());
    labels_.reserve(cells_.size());
    for (const Index cell : cells_) labels_.push_back(labels.at(cell));
  }

  [[nodiscard]] Label at(Index cell) const override {
    Label label = 0;
    read(cell, {&label, 1});
    return label;
  }
  void read(Index first, std::span<Label> out) const override { scatter(first, out); }
  void read(Index first, std::span<std::uint32_t> out) const override { scatter(first, out); }
  [[nodiscard]] Label ceiling() const override { return largest_; }

 private:
  template <class T>
  void scatter(Index first, std::span<T> out) const {
    std::fill(out.begin(), out.end(), T(kUnreached));
    auto i = std::size_t(std::lower_bound(cells_.begin(), cells_.end(), first) - cells_.begin());
    for (; i < cells_.size() && cells_[i] - first < out.size(); ++i) out[cells_[i] - first] = T(labels_[i]);
  }

  std::vector<Index> cells_;
  std::vector<Label> labels_;
  Label largest_;
};

}  // namespace gridwave
