// Takes a node, the hub, out of a graph without changing the distances between the others.
//
// Each pair of its arcs, the spokes, becomes a shortcut, unless the pair is not taut or has a witness:
// a way of one or two arcs between the same rim nodes that avoids the hub and is no longer. Missing
// a longer witness only adds a shortcut that was not needed.
//
// Call a node's distance from a rim node, less the length of that spoke, its excess. A node is a witness
// for two spokes if their two excesses add up to 0 or less, so one of those is itself 0 or less: a lead.
// Each node with a lead gets a row of excesses, and a lead is tried against the whole row at once.
#pragma once

#include <cstdint>
#include <vector>

#include "search/shortcuts/arc_lists.hpp"
#include "search/shortcuts/heading.hpp"

namespace gridwave::shortcuts {

class Bypass {
 public:
  explicit Bypass(ArcLists& arcs_of) : arcs_of_(arcs_of), row_of_(arcs_of.size()) {}

  // The hub keeps its arcs, but none leads to it any more. Returns the work done, in the budget's units.
  std::int64_t run(Node hub, Walls walls);

 private:
  struct Lead {
    std::uint32_t spoke;
    Node node;
    std::int32_t excess;
  };

  void find_spokes();
  void find_leads();
  void find_excesses();
  void find_witnesses();
  void add_shortcuts();

  ArcLists& arcs_of_;
  Node hub_ = kNoNode;
  Walls walls_ = 0;
  std::vector<Arc> spokes_;  // only those that are taut with some other
  std::vector<Lead> leads_;
  std::vector<std::uint32_t> row_of_;  // by node; the rim has rows 1, 2, ..., and row 0 takes what is not wanted
  std::size_t width_ = 0;              // of a row: the spokes, rounded up to whole vectors
  std::vector<std::int32_t> excesses_;
  std::vector<std::int32_t> witnessed_;  // by two spokes; negative if a lead of the first is a witness
  std::int64_t work_ = 0;
};

}  // namespace gridwave::shortcuts
