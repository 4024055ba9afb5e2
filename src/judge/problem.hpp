// A judge problem, as its description gives it. docs/problems.md explains each part.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridwave/moves.hpp"
#include "judge/tree.hpp"

namespace gridwave::judge {

enum class Language { en, zh };

struct Phrase {
  std::string en, zh;
  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::zh && !zh.empty() ? zh : en;
  }
};

// Both ends included.
struct Range {
  std::int64_t low = 0, high = 0;
  [[nodiscard]] bool holds(std::int64_t value) const { return low <= value && value <= high; }
};

// The largest coordinate on a board without end. The difference of two is still within what leaps() takes.
inline constexpr std::int64_t kFarthest = 500'000'000'000'000'000;

// What can stand in a line of input. The `_count` items say how long the `_list` ones are.
enum class Item { layers, rows, cols, side, start, goal, start_count, goal_count, start_list, goal_list, grid };

struct Layout {
  enum class Cases { one, counted, until_zeros, until_end };
  enum class Style { packed, spaced, nested };
  enum class Points { row_col, col_row, chess };
  enum class Board { given, fixed, plane, quarter_plane };

  std::vector<std::vector<Item>> lines;
  Cases cases = Cases::one;
  Style style = Style::packed;
  Points points = Points::row_col;
  Board board = Board::given;
  std::optional<Shape> fixed = {};
  int first = 1;  // what the first row and column are called
  int ndim = 2;

  [[nodiscard]] int count(Item item) const;
  [[nodiscard]] bool has(Item item) const { return count(item) > 0; }
  [[nodiscard]] bool endless() const { return board == Board::plane || board == Board::quarter_plane; }
};

// The starts or the goals. They come from exactly one of: marks in the grid, a corner, or typed points.
struct End {
  enum class Corner { none, first, last };

  std::string name;  // "start" or "goal"
  Item point, count, list;
  char mark = 0;
  Corner corner = Corner::none;
  std::optional<Range> amount = {};  // how many marks or listed points there may be
};

enum class Question { route, each_start, each_goal, farthest, table, reach, regions };

struct Answer {
  std::string found;
  std::optional<std::string> none;  // absent if the statement has no word for "no route"
  std::string cell = "{row} {col}";
  bool nested_table = false;
  bool free_spacing = false;

  [[nodiscard]] std::string no_route() const { return none.value_or("-1"); }
  [[nodiscard]] bool uses(const std::string& blank) const { return found.find('{' + blank + '}') != std::string::npos; }
  [[nodiscard]] bool lists_route() const { return uses("path") || uses("letters"); }
};

struct Limits {
  std::optional<Range> cases, layers, rows, cols, cells, coordinates, coordinate_sum;
};

struct Promises {
  bool square = false, open_ends = false, distinct_ends = false, walled_border = false;
  bool route = false, one_route = false;
};

struct Problem {
  std::string name;
  Phrase title;
  Layout layout;
  std::string open, wall;  // the symbols of each kind; a mark's cell is open too
  std::array<End, 2> ends = {End{"start", Item::start, Item::start_count, Item::start_list},
                             End{"goal", Item::goal, Item::goal_count, Item::goal_list}};
  Moves moves;
  Question question = Question::route;
  Answer answer;
  Limits limits;
  Promises promises;
  std::string example, example_answer;

  [[nodiscard]] std::string alphabet() const;
  // Whether a judge always gives a route: it promises one, or has no word for there being none.
  [[nodiscard]] bool needs_route() const { return question <= Question::farthest && (promises.route || !answer.none); }
  [[nodiscard]] bool is_wall(char symbol) const { return wall.find(symbol) != std::string::npos; }
};

// Indexes into Problem::ends and Case::points.
inline constexpr std::size_t kStart = 0, kGoal = 1;

// Errors read "NAME:LINE: ...".
Problem describe(const Tree& tree, const std::string& name);

}  // namespace gridwave::judge
