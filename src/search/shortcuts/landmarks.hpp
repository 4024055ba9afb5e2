// Lower bounds on distances across the core (Goldberg and Harrelson, 2005).
//
// Two cells are at least as far apart as their distances to a landmark differ. That stays true if
// distances are cut off at some value, so they fit in 32 bits on any grid. Each connected region of
// the core has its own landmarks, each as far as can be from those before it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/pulse.hpp"
#include "search/shortcuts/budget.hpp"
#include "search/shortcuts/graph.hpp"

namespace gridwave::shortcuts {

// Every node passed to it is in the core.
class Landmarks {
 public:
  static constexpr std::size_t kMost = 12;
  static constexpr std::int32_t kCutOff = kArcLimit - 1;

  // A goal's distance to each landmark.
  struct Bearings {
    std::array<std::int32_t, kMost> distances{};
    Bearings() { distances.fill(kCutOff); }
  };

  Landmarks() = default;
  // Places as many as the budget allows, which may be none.
  Landmarks(const Hierarchy& graph, Budget budget, Pulse& pulse);

  [[nodiscard]] Node region(Node node) const { return regions_[node - core_]; }
  // Takes in one of the goal's ways into the core. The bearings are right once they have all been given.
  void learn(Bearings& goal, Node node, Label distance) const;
  [[nodiscard]] Label bound(Node node, const Bearings& goal) const {
    const std::int32_t* distances = distances_.data() + (node - core_) * count_;
    std::int32_t most = 0;
    for (std::size_t i = 0; i < count_; ++i) most = std::max(most, std::abs(distances[i] - goal.distances[i]));
    return Label(most);
  }
  [[nodiscard]] std::size_t nbytes() const { return bytes_of(regions_, distances_); }

 private:
  // Returns the first node of each.
  std::vector<Node> find_regions(const Hierarchy& graph, Pulse& pulse);

  Node core_ = 0;
  std::size_t count_ = 0;
  std::vector<Node> regions_;
  std::vector<std::int32_t> distances_;  // count_ for each node
};

}  // namespace gridwave::shortcuts
