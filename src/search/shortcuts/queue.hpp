// A binary heap of nodes, least key first. Unlike the standard one, it picks a child without a branch.
#pragma once

#include <cstdint>
#include <vector>

#include "search/shortcuts/graph.hpp"

namespace gridwave::shortcuts {

class NodeQueue {
 public:
  struct Entry {
    std::uint64_t key;
    Node node;
  };

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }
  void push(std::uint64_t key, Node node) {
    heap_.emplace_back();
    raise(heap_.size() - 1, {key, node});
  }

  // Moves the hole at the top down to a leaf, and fills it with the last entry.
  Entry pop() {
    const Entry least = heap_.front(), last = heap_.back();
    const std::size_t size = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
      child += std::size_t(heap_[child + 1].key < heap_[child].key);
      heap_[hole] = heap_[child];
      hole = child;
    }
    raise(hole, last);
    heap_.pop_back();
    return least;
  }

 private:
  void raise(std::size_t hole, Entry entry) {
    for (; hole > 0 && entry.key < heap_[(hole - 1) / 2].key; hole = (hole - 1) / 2)
      heap_[hole] = heap_[(hole - 1) / 2];
    heap_[hole] = entry;
  }

  std::vector<Entry> heap_;
};

}  // namespace gridwave::shortcuts
