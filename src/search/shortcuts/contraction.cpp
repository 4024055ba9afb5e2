#include "search/shortcuts/contraction.hpp"

#include <numeric>

#include "search/shortcuts/bypass.hpp"
#include "search/shortcuts/links.hpp"
namespace gridwave::subgoals {
namespace {

Links link_corners(const CornerMap& corners, const std::vector<Place>& places, Pulse& pulse) {
  Links links(places.size());
  std::vector<Arc> seen;
  for (const Place place : places) {
    seen.clear();
    corners.look_around(place, seen);
    links.add_node(seen);
    pulse.advance();
  }
  return links;
}

}  // namespace

Hierarchy contract(const CornerMap& corners, std::uint64_t budget, Pulse& pulse) {
  const std::vector<Place> places = corners.places();
  Links links = link_corners(corners, places, pulse);
  std::vector<Node> order, left(links.size());
  std::iota(left.begin(), left.end(), 0);
  order.reserve(left.size());
  std::vector<float> growth(left.size(), 0), level(left.size());
  Bypass bypass(links);
  const float A = 1, B = 4, C = 0.2;
  const std::size_t least = 0;
  for (float bar = 1; left.size() > least && bypass.work() < budget && bar < 1000; bar = bar * 1.05 + 1) {
    std::size_t kept = 0;
    for (const Node node : left) {
      const auto degree = float(links[node].size());
      const auto due = [&] { return A * level[node] + B * growth[node] + C * degree <= bar; };
      bool go = due() && bypass.work() < budget;
      if (go)
        for (const Arc& arc : links[node]) go &= arc.length < kArcLimit / 2;
      if (go) {
        const int added = bypass.plan(node);
        growth[node] = float(added) / (degree + 0.01);
        pulse.advance();
        go = A * level[node] + B * growth[node] + C * degree <= bar;
      }
      if (!go) {
        left[kept++] = node;
        continue;
      }
      bypass.apply();
      for (const Arc& arc : links[node]) level[arc.to] = std::max(level[arc.to], level[node] + 1);
      order.push_back(node);
    }
    left.resize(kept);
  }
  Hierarchy h;
  h.core = Node(order.size());
  order.insert(order.end(), left.begin(), left.end());
  h.node_of_corner.resize(order.size());
  std::size_t total = 0;
  for (Node node = 0; node < order.size(); ++node) h.node_of_corner[order[node]] = node, total += links[node].size();
  h.arcs.reserve(total);
  h.places.reserve(order.size());
  h.first_arc.reserve(order.size() + 1);
  for (const Node corner : order) {
    h.places.push_back(places[corner]);
    h.first_arc.push_back(h.arcs.size());
    for (const Arc& arc : links[corner])
      h.arcs.push_back(
          {h.node_of_corner[arc.to], arc.length, arc.via == kNoNode ? kNoNode : h.node_of_corner[arc.via]});
    pulse.advance();
  }
  h.first_arc.push_back(h.arcs.size());
  return h;
}

}  // namespace gridwave::subgoals
