#include "wave/bucket_queue.hpp"

#include <gtest/gtest.h>

#include <set>

#include "oracle/grids.hpp"

namespace gridwave {
namespace {

TEST(BucketQueue, GivesKeysInOrderWhetherNearOrFar) {
  oracle::Dice dice(1);
  BucketQueue<std::uint64_t> queue;
  std::multiset<std::uint64_t> expected;
  for (int i = 0; i < 20'000; ++i) {
    if (expected.empty() || dice.percent(50)) {
      const std::uint64_t key = queue.now() + std::uint64_t(dice.between(0, dice.one_of({1, 70, 300, 1'000'000})));
      queue.push(key, key);
      expected.insert(key);
    } else {
      ASSERT_EQ(queue.pop(), *expected.begin());
      expected.erase(expected.begin());
    }
    ASSERT_EQ(queue.empty(), expected.empty());
  }
}

}  // namespace
}  // namespace gridwave
