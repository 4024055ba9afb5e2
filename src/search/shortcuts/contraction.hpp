// Ranks the corners: a contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) that stops early.
//
// Nodes are bypassed one at a time, and each keeps the arcs it had then, which all lead to later nodes.
// No bypass changes a distance between the nodes that remain, so any order is right, and so is stopping at
// any time. Those that are left are the core. Each round sweeps the map and takes the nodes under a rising
// bar: first those that need few shortcuts and have few bypassed nodes below them.
#pragma once

#include "base/pulse.hpp"
#include "search/shortcuts/budget.hpp"
#include "search/shortcuts/corners.hpp"
#include "search/shortcuts/graph.hpp"

namespace gridwave::shortcuts {

// Takes what it spends from the budget, and leaves some for landmarks. The hierarchy has no `first_arc`
// if the corners' graph alone is too large.
Hierarchy contract(const CornerMap& corners, Budget& budget, Pulse& pulse);

}  // namespace gridwave::shortcuts
