// Makes a failing input as small and plain as it can be while it stays legal and fails in the same way.
#pragma once

#include "judge/testing/examiner.hpp"

namespace gridwave::judge {

// Starts no further run after `seconds`.
Trial shrink(Examiner& examiner, Trial failure, double seconds);

}  // namespace gridwave::judge
