// A graph whose lists of arcs can grow and shrink. They share one array, and one that outgrows its room moves.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "search/shortcuts/graph.hpp"

namespace gridwave::shortcuts {

class ArcLists {
 public:
  explicit ArcLists(std::size_t nodes) {
    lists_.reserve(nodes);
    arcs_.reserve(nodes * kUsualRoom);
  }

  [[nodiscard]] Node size() const { return Node(lists_.size()); }
  [[nodiscard]] std::int64_t arc_count() const { return arc_count_; }
  // Valid until the next append.
  [[nodiscard]] std::span<const Arc> operator[](Node node) const {
    return {arcs_.data() + lists_[node].first, lists_[node].size};
  }

  void add_node(std::span<const Arc> arcs) {
    lists_.push_back({arcs_.size(), std::uint32_t(arcs.size()), std::uint32_t(arcs.size())});
    arcs_.insert(arcs_.end(), arcs.begin(), arcs.end());
    arc_count_ += std::int64_t(arcs.size());
  }

  void append(Node node, Arc arc) {
    List& list = lists_[node];
    if (list.size == list.room) {
      const std::size_t first = arcs_.size();
      list.room += list.room / 2 + 2;
      arcs_.resize(first + list.room);
      std::copy_n(arcs_.data() + list.first, list.size, arcs_.data() + first);
      list.first = first;
    }
    arcs_[list.first + list.size++] = arc;
    ++arc_count_;
  }

  // The arc must exist.
  void remove(Node from, Node to) {
    Arc* const arcs = arcs_.data() + lists_[from].first;
    Arc* arc = arcs;
    while (arc->to != to) ++arc;
    *arc = arcs[--lists_[from].size];
    --arc_count_;
  }

 private:
  static constexpr std::size_t kUsualRoom = 16;

  struct List {
    std::size_t first;
    std::uint32_t size, room;
  };
  std::vector<List> lists_;
  std::vector<Arc> arcs_;
  std::int64_t arc_count_ = 0;
};

}  // namespace gridwave::shortcuts
