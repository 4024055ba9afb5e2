// Writes test data for a judge: 1.in, 1.out, 2.in and so on.
#pragma once

#include <cstdint>
#include <filesystem>

#include "judge/problem.hpp"

namespace gridwave::judge {

struct TestDataOptions {
  std::filesystem::path folder;
  std::int64_t count = 10;
  std::int64_t seed = 1;
  bool overwrite = false;  // without it, a file in the way is an error before anything is written
  Progress progress = {};
};

// Edge cases fill up to a third of the files. The rest grow, and the last two are of the largest size.
void write_test_data(const Problem& problem, const TestDataOptions& options);

}  // namespace gridwave::judge
