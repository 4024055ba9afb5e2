// Where to go when every goal is cut off.
#pragma once

#include <span>

#include "base/pulse.hpp"
#include "wave/labels.hpp"

namespace gridwave {

// The reached cell that is nearest in a straight line to any goal; among equals the one with the
// least label, then the lowest index. The labels are final, and there is at least one reached cell
// and one goal. Goals may be walls.
Index closest_cell(const Steps& steps, const Labels& labels, std::span<const Index> goals, Pulse& pulse);

}  // namespace gridwave
