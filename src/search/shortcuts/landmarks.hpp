#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/pulse.hpp"
#include "search/shortcuts/graph.hpp"

namespace gridwave::subgoals {

class Landmarks {
 public:
  static constexpr std::size_t kMostReadings = 16;
  using Readings = std::array<std::int32_t, kMostReadings>;

  Landmarks(const Hierarchy& graph, std::uint64_t budget, Pulse& pulse);

  [[nodiscard]] Node region(Node node) const { return regions_[node - core_]; }
  [[nodiscard]] static Readings readings_at(Place place);
  void learn(Readings& readings, Node node, Label distance) const;
  [[nodiscard]] Label bound(Node node, const Readings& goal) const {
    const std::int32_t* readings = &readings_[(node - core_) * width_];
    std::int32_t most = 0;
    for (std::size_t i = 0; i < width_; ++i) most = std::max(most, std::abs(readings[i] - goal[i]));
    return Label(most);
  }
  [[nodiscard]] std::size_t nbytes() const { return bytes_of(regions_, readings_); }

 private:
  std::vector<Node> find_regions(const Hierarchy& graph, Pulse& pulse);

  Node core_;
  std::size_t width_;
  std::vector<Node> regions_;
  std::vector<std::int32_t> readings_;
};

}  // namespace gridwave::subgoals
