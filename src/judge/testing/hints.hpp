// Names the likely mistake behind a failure, where the pattern is plain.
#pragma once

#include <optional>
#include <vector>

#include "judge/testing/examiner.hpp"

namespace gridwave::judge {

// It runs the program on more of the `probes`, for at most `seconds`, to tell explanations apart.
std::optional<Phrase> find_hint(Examiner& examiner, const Trial& failure, const std::vector<Paper>& probes,
                                bool uses_files, double seconds);

}  // namespace gridwave::judge
