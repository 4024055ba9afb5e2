#pragma once

#include "model/pulse.hpp"
#include "search/shortcuts/corners.hpp"
#include "search/shortcuts/graph.hpp"

namespace gridwave::subgoals {

Hierarchy contract(const CornerMap& corners, std::uint64_t budget, Pulse& pulse);

}  // namespace gridwave::subgoals
