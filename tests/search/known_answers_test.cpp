// Faults that users have reported in other path finders, and published numbers, on every target.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "search/support.hpp"

namespace gridwave {
namespace {

using oracle::typed;
using Integers = std::vector<std::int64_t>;

class OnEveryTarget : public testing::TestWithParam<std::string> {
  ForcedTarget target_{GetParam()};
};
using Reported = OnEveryTarget;
using Published = OnEveryTarget;

std::string name_of(const testing::TestParamInfo<std::string>& info) { return info.param; }
INSTANTIATE_TEST_SUITE_P(Targets, Reported, testing::ValuesIn(targets()), name_of);
INSTANTIATE_TEST_SUITE_P(Targets, Published, testing::ValuesIn(targets()), name_of);

std::optional<Number> cost_of(const Grid& grid, Cell start, Cell goal, std::string_view moves = "four") {
  const std::optional<Route> found = route(grid, start, goal, Moves::named(moves));
  return found ? std::optional(found->cost) : std::nullopt;
}

// How many cells are at each distance from 0 to 9.
Integers ring_sizes(const Field& field) {
  const Integers values = integers_of(field);
  Integers sizes;
  for (int distance = 0; distance < 10; ++distance) sizes.push_back(std::count(values.begin(), values.end(), distance));
  return sizes;
}

// Wide enough that nine leaps do not feel its edge.
Field open_plane(std::string_view moves) { return distances(board(81, 81), {40, 40}, Moves::named(moves)); }

TEST_P(Reported, AWallIsNeverAnEnd) {
  EXPECT_EQ(cost_of(typed("#.."), {0, 0}, {0, 2}), std::nullopt);
  EXPECT_EQ(cost_of(typed("#.."), {0, 2}, {0, 0}), std::nullopt);
  EXPECT_EQ(cost_of(typed("#."), {0, 0}, {0, 0}), std::nullopt);
  EXPECT_EQ(cost_of(typed("#."), {0, 1}, {0, 1}), 0);
  EXPECT_TRUE(fails_saying("(0, 0)", [] { return distances(typed("#."), {0, 0}); }));
}

TEST_P(Reported, TheEstimateKnowsOfWrapping) {
  EXPECT_EQ(cost_of(board(2, 7).with_wrap({.cols = true}), {1, 4}, {0, 0}), 4);
}

TEST_P(Reported, TheEstimateIsNotTooHigh) { EXPECT_EQ(cost_of(typed("112111/111111"), {0, 0}, {0, 5}), 6); }

TEST_P(Reported, NothingIsLeftFromTheLastQuery) {
  Search search(board(2, 3));
  EXPECT_EQ(search.route({0, 0}, {1, 2}).value().cost, 3);
  EXPECT_EQ(search.route({0, 0}, {1, 2}).value().cost, 3);
}

TEST_P(Reported, ADiagonalCostsMoreThanAStraightStep) {
  const Route found = route(board(2, 5), {0, 0}, {0, 4}, Moves::named("octile")).value();
  EXPECT_EQ(found.cost, 4);
  EXPECT_EQ(found.cells, (std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}));
}

TEST_P(Reported, EachCornerRuleSqueezesAsItSays) {
  const auto across = [](const char* rows, const char* moves) {
    return cost_of(typed(rows), {0, 0}, {1, 1}, moves).value_or(-1).real();
  };
  EXPECT_EQ(across(".#/#.", "octile"), -1);
  EXPECT_EQ(across(".#/..", "octile"), 2);
  EXPECT_EQ(across(".#/#.", "octile/one"), -1);
  EXPECT_DOUBLE_EQ(across(".#/..", "octile/one"), std::sqrt(2));
  EXPECT_DOUBLE_EQ(across(".#/#.", "octile/any"), std::sqrt(2));
  EXPECT_DOUBLE_EQ(across(".#/..", "octile/any"), std::sqrt(2));
}

TEST_P(Reported, CostZeroIsNotAWall) { EXPECT_EQ(cost_of(typed("101/101/111"), {0, 0}, {0, 2}), 1); }

TEST_P(Reported, ATallGridHasRoomEnough) { EXPECT_EQ(cost_of(board(12, 2), {0, 0}, {11, 0}), 11); }

TEST_P(Reported, DistancesDoNotOverflow) {
  EXPECT_EQ(cost_of(board(1, 70'001), {0, 0}, {0, 70'000}), 70'000);
  EXPECT_EQ(distances(board(1, 70'001), {0, 0})[Cell(0, 70'000)], 70'000);
  const Grid dear = board(1, 3).with_costs({1, 1'500'000'000, 1'500'000'000});
  EXPECT_EQ(cost_of(dear, {0, 0}, {0, 2}), 3'000'000'000);
  EXPECT_EQ(integers_of(distances(dear, {0, 0})), (Integers{0, 1'500'000'000, 3'000'000'000}));
}

TEST_P(Reported, ALimitIsKeptAndInclusive) {
  EXPECT_EQ(integers_of(distances(board(1, 5), {0, 0}, {}, {.limit = 2})), (Integers{0, 1, 2, -1, -1}));
}

TEST_P(Reported, TheKnightMayLeaveItsQuadrant) {
  EXPECT_EQ(leaps(-1, 1, Moves::named("knight")), 2);
  EXPECT_EQ(open_plane("knight")[Cell(39, 41)], 2);
  EXPECT_EQ(cost_of(board(8, 8), {0, 0}, {1, 1}, "knight"), 4);
  EXPECT_EQ(cost_of(board(3, 3), {0, 0}, {1, 1}, "knight"), std::nullopt);
}

TEST_P(Reported, ANegativeIndexDoesNotWrapRound) {
  EXPECT_TRUE(fails_with(Error::Kind::outside, [] { return route(board(3, 3), {-1, -1}, {0, 0}); }));
  EXPECT_TRUE(fails_with(Error::Kind::outside, [] { return distances(board(3, 3), {-1, -1}); }));
}

TEST_P(Published, KnightMovesAlongAnAxisAreOeisA018837) {
  const Integers terms = {0, 3, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10, 11};
  const Field field = open_plane("knight");
  for (int n = 0; n < int(terms.size()); ++n) {
    EXPECT_EQ(field[Cell(40 + n, 40)], terms[std::size_t(n)]) << n;
    EXPECT_EQ(leaps(n, 0, Moves::named("knight")), terms[std::size_t(n)]) << n;
  }
}

TEST_P(Published, KnightRingsAreOeisA018842) {
  EXPECT_EQ(ring_sizes(open_plane("knight")), (Integers{1, 8, 32, 68, 96, 120, 148, 176, 204, 232}));
}

TEST_P(Published, KnightRangesFromACornerAreOeisA098500) {
  Integers sizes;
  for (int limit = 0; limit < 10; ++limit) {
    const Integers values = integers_of(distances(board(40, 40), {0, 0}, Moves::named("knight"), {.limit = limit}));
    sizes.push_back(1600 - std::count(values.begin(), values.end(), -1));
  }
  EXPECT_EQ(sizes, (Integers{1, 3, 12, 32, 59, 91, 130, 176, 229, 289}));
}

TEST_P(Published, KnightRoutesBetweenCornersAreOeisA120399) {
  std::string counts;
  for (int n = 1; n <= 14; ++n)
    counts += distances(board(n, n), {0, 0}, Moves::named("knight")).count({n - 1, n - 1}) + " ";
  EXPECT_EQ(counts, "1 0 2 2 8 4 6 108 40 20 858 252 70 5596 ");
}

TEST_P(Published, ZebraRingsAreOeisA018839) {
  EXPECT_EQ(ring_sizes(open_plane("leaper:2,3")), (Integers{1, 8, 32, 88, 192, 304, 372, 416, 472, 540}));
}

TEST_P(Published, RoutesAcrossASquareAreOeisA000984) {
  const Field field = distances(board(101, 101), {0, 0});
  EXPECT_EQ(field.count({0, 0}), "1");
  EXPECT_EQ(field.count({10, 10}), "184756");
  EXPECT_EQ(field.count({33, 33}), "7219428434016265740");
  EXPECT_EQ(field.count({34, 34}), "28453041475240576740");
  EXPECT_EQ(field.count({100, 100}), "90548514656103281165404177077484163874504589675413336841320");
}

}  // namespace
}  // namespace gridwave
