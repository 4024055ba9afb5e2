#include "search/shortcuts/landmarks.hpp"

#include "search/shortcuts/queue.hpp"
namespace gridwave::subgoals {
namespace {

constexpr std::size_t kRulers = 4;
constexpr std::int32_t kFarthest = (1 << 30) - 1;

std::vector<std::int32_t> core_distances(const Hierarchy& graph, const std::vector<Node>& sources, Pulse& pulse) {
  std::vector<std::int32_t> distances(graph.size() - graph.core, kFarthest);
  NodeQueue queue;
  for (const Node source : sources) {
    distances[source - graph.core] = 0;
    queue.push(0, source);
    while (!queue.empty()) {
      const auto [key, node] = queue.pop();
      const std::int32_t distance = distances[node - graph.core];
      if (key != Label(distance)) continue;
      for (const Arc& arc : graph.arcs_of(node)) {
        std::int32_t& known = distances[arc.to - graph.core];
        if (distance + arc.length >= known) continue;
        known = distance + arc.length;
        queue.push(Label(known), arc.to);
      }
      pulse.advance();
    }
  }
  return distances;
}

}  // namespace

Landmarks::Landmarks(const Hierarchy& graph, std::uint64_t budget, Pulse& pulse) : core_(graph.core) {
  const std::size_t size = graph.size() - core_;
  const std::uint64_t each = graph.arcs.size() - graph.first_arc[core_] + 20 * size + 1;
  width_ = std::min<std::uint64_t>(16, kRulers + budget / each / 4 * 4);
  std::vector<Node> landmarks = find_regions(graph, pulse);
  readings_.resize(size * width_);
  for (std::size_t i = 0; i < size; ++i)
    std::copy_n(readings_at(graph.places[core_ + i]).begin(), kRulers, &readings_[i * width_]);
  std::vector<std::int32_t> nearest(size, kFarthest);
  for (std::size_t column = kRulers; column < width_; ++column) {
    const std::vector<std::int32_t> distances = core_distances(graph, landmarks, pulse);
    for (std::size_t i = 0; i < size; ++i) {
      readings_[i * width_ + column] = distances[i];
      nearest[i] = std::min(nearest[i], distances[i]);
    }
    for (Node i = 0; i < size; ++i) {
      Node& next = landmarks[regions_[i]];
      if (nearest[i] > nearest[next - core_]) next = core_ + i;
    }
  }
}

std::vector<Node> Landmarks::find_regions(const Hierarchy& graph, Pulse& pulse) {
  regions_.assign(graph.size() - core_, kNoNode);
  std::vector<Node> firsts, waiting;
  const auto reach = [&](Node node) {
    if (region(node) != kNoNode) return;
    regions_[node - core_] = Node(firsts.size());
    waiting.push_back(node);
  };
  for (Node first = core_; first < graph.size(); ++first) {
    if (region(first) != kNoNode) continue;
    for (reach(first); !waiting.empty(); pulse.advance()) {
      const Node node = waiting.back();
      waiting.pop_back();
      for (const Arc& arc : graph.arcs_of(node)) reach(arc.to);
    }
    firsts.push_back(first);
  }
  return firsts;
}

Landmarks::Readings Landmarks::readings_at(Place place) {
  constexpr auto kLong = std::int64_t{Scale::kStraight}, kShort = std::int64_t{Scale::kDiagonal} - kLong;
  const auto ruler = [&](std::int64_t down, std::int64_t right) {
    return std::int32_t(std::clamp<std::int64_t>(down * place.row + right * place.col, -kFarthest, kFarthest));
  };
  Readings readings{ruler(kLong, kShort), ruler(kLong, -kShort), ruler(kShort, kLong), ruler(kShort, -kLong)};
  std::fill(readings.begin() + kRulers, readings.end(), kFarthest);
  return readings;
}

void Landmarks::learn(Readings& readings, Node node, Label distance) const {
  const auto way = std::int32_t(std::min<Label>(distance, kFarthest));
  for (std::size_t i = kRulers; i < width_; ++i)
    readings[i] = std::min(readings[i], way + readings_[(node - core_) * width_ + i]);
}

}  // namespace gridwave::subgoals
