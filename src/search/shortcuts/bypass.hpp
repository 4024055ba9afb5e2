// Takes a node out of a graph without changing the distances between the others.
#pragma once

#include <cstdint>
#include <vector>

#include "search/shortcuts/links.hpp"

namespace gridwave::subgoals {

class Bypass {
 public:
  explicit Bypass(Links& links) : links_(links), row_of_(links.size()) {}

  // Works out the shortcuts that would replace a node, and returns their number.
  int plan(Node node);
  void apply();
  [[nodiscard]] std::uint64_t work() const { return work_; }
  int kept;

 private:
  struct Lead {
    std::uint32_t spoke, row;
    std::int32_t excess;
  };
  void find_leads();
  void find_witnesses();
  [[nodiscard]] bool needs_shortcut(std::size_t a, std::size_t b) const {
    return (witnessed_[a * width_ + b] | witnessed_[b * width_ + a]) >= 0;
  }

  Links& links_;
  Node hub_ = kNoNode;
  std::vector<Arc> spokes_;
  std::size_t width_ = 0;
  std::vector<std::uint32_t> row_of_;
  std::vector<Node> nodes_;
  std::vector<Lead> leads_;
  std::size_t lead_count_ = 0, row_count_ = 0;
  std::vector<std::int32_t> excess_, witnessed_;
  std::uint64_t work_ = 0;
};

}  // namespace gridwave::subgoals
