#include "judge/testing/mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/words.hpp"

namespace gridwave::judge {
namespace {

using Prediction = std::optional<std::string>;

Prediction answer_as(const Problem& changed, const Paper& paper, const Solution& right) {
  Solution solution = solve(changed, paper);
  for (std::size_t i = 0; i < solution.replies.size(); ++i)
    if (!solution.replies[i].found && right.replies[i].found) return {};
  return std::move(solution.text);
}

Mistake solves_instead(Problem changed, Phrase hint) {
  return {std::move(hint), [changed = std::move(changed)](const Paper& paper, const Solution& right) {
            return answer_as(changed, paper, right);
          }};
}

Mistake off_by(int shift, Phrase hint) {
  return {std::move(hint), [shift](const Paper&, const Solution& right) {
            std::string text;
            for (const std::string_view word : split(right.text)) {
              const std::int64_t number = to_integer(word).value_or(-1);
              text += (number < 0 ? std::string(word) : std::to_string(number + shift)) + ' ';
            }
            return Prediction(text);
          }};
}

void add_counting(const Problem& problem, std::vector<Mistake>& mistakes) {
  if (problem.answer.uses("cells"))
    mistakes.push_back(
        off_by(-1, {"Your answer is always one less: this problem counts cells, not steps. Count the start too.",
                    "你的答案总是少 1：这道题数的是格子数，不是步数。起点也要算一格。"}));
  else if (problem.question == Question::reach)
    mistakes.push_back(
        off_by(-1, {"Your answer is always one less: count the start too.", "你的答案总是少 1：起点也要算一格。"}));
  else if (problem.question != Question::regions)
    mistakes.push_back(
        off_by(1, {"Your answer is always one more: this problem counts steps, not cells. The start is at 0.",
                   "你的答案总是多 1：这道题数的是步数，不是格子数。起点是第 0 步。"}));
}

// The board with rows and columns added before the first, or taken off after the last.
Mistake resized_board(const Problem& problem, int before, int after, Phrase hint) {
  Problem changed = problem;
  for (End& end : changed.ends) end.corner = End::Corner::none;
  return {std::move(hint), [=](Paper paper, const Solution& right) -> Prediction {
            for (Case& one : paper.cases) {
              one.points = {ends_of(problem, one, kStart), ends_of(problem, one, kGoal)};
              for (const std::size_t axis : {kRow, kCol}) {
                one.size[axis] += before + after;
                for (std::vector<Point>& points : one.points)
                  for (Point& point : points)
                    if ((point[axis] += before) >= one.size[axis]) return {};
              }
            }
            return answer_as(changed, paper, right);
          }};
}

void add_bounds(const Problem& problem, std::vector<Mistake>& mistakes) {
  const int first = problem.layout.first;
  mistakes.push_back(resized_board(
      problem, 1, 0,
      {fmt::format(
           "Your program seems to step off the board, onto row or column {}. They start at {}: look at the test "
           "for staying on the board.",
           first - 1, first),
       fmt::format("你的程序好像走出了棋盘，走到了第 {} 行或第 {} 列。行和列都从 {} 开始，请检查边界条件。", first - 1,
                   first - 1, first)}));
  mistakes.push_back(
      resized_board(problem, 0, -1,
                    {"Your program never seems to reach the last row or column. Is there a < that should be <=, or an "
                     "array one too short?",
                     "你的程序好像到不了最后一行或最后一列。是不是把 <= 写成了 <，或者数组开小了一格？"}));
}

// As by scanf("%c"): each line end is taken for a cell, `stray`, and pushes the rest along.
Mistake reads_line_ends(const Problem& problem, char stray) {
  return {{"Your program seems to read each line end as a cell. Use scanf(\" %c\") with a space, or cin, or read whole "
           "rows.",
           "你的程序好像把换行符也读成了格子。请写成 scanf(\" %c\")（注意空格），或者用 cin，或者整行读入。"},
          [=](Paper paper, const Solution& right) {
            Case& one = paper.cases.front();
            for (std::int64_t row = one.size[kRow] - 1; row >= 0; --row)
              one.cells.insert(one.index({0, row, 0}), 1, stray);
            one.cells.resize(std::size_t(one.area()));
            // Hardly any program looks at the cell where it starts.
            one.cells.front() = problem.open.front();
            return answer_as(problem, paper, right);
          }};
}

void add_reading(const Problem& problem, std::vector<Mistake>& mistakes) {
  const Layout& layout = problem.layout;
  if (layout.style != Layout::Style::packed || layout.cases != Layout::Cases::one || layout.ndim != 2 ||
      layout.lines.back().front() != Item::grid || problem.open.empty() || problem.wall.empty())
    return;
  // Which it counts as depends on whether the program tests for a wall or for an open cell.
  for (const char stray : {problem.open.front(), problem.wall.front()})
    mistakes.push_back(reads_line_ends(problem, stray));
}

Phrase lacks_move(Offset offset, std::size_t moves) {
  static const std::array<Phrase, 4> kWays = {{{"up", "上"}, {"down", "下"}, {"left", "左"}, {"right", "右"}}};
  for (std::size_t way = 0; way < kWays.size() && moves == kWays.size(); ++way)
    if (offset == kLetters[way].second)
      return {fmt::format("Your program never seems to move {}. A route may need all four directions.", kWays[way].en),
              fmt::format("你的程序好像从不向{}走。上、下、左、右四个方向都可能用到。", kWays[way].zh)};
  Offset back = offset;
  for (int* part : {&back.layer, &back.row, &back.col}) *part = -*part;
  return {
      fmt::format("One of the {} moves seems to be missing: {}, or {} if you search from the other end. Look for a "
                  "wrong sign or a repeat in your list of moves.",
                  moves, to_string(offset), to_string(back)),
      fmt::format(
          "{} 种走法里好像少了一种：{}（如果你是从另一头开始搜的，就是 {}）。看看方向数组里有没有写错符号或者写重复。",
          moves, to_string(offset), to_string(back))};
}

void add_moves(const Problem& problem, std::vector<Mistake>& mistakes) {
  const auto with = [&](const Moves& moves, Phrase hint) {
    Problem changed = problem;
    changed.moves = moves;
    mistakes.push_back(solves_instead(std::move(changed), std::move(hint)));
  };
  if (problem.moves == Moves::named("four")) {
    with(Moves::named("0,1;1,0"),
         {"Your program seems to move only right and down. A route may have to go up or left too.",
          "你的程序好像只向右和向下走。有时候必须向上或向左绕路。"});
    with(Moves::named("king"), {"Your program seems to move diagonally. Only up, down, left and right are allowed.",
                                "你的程序好像会斜着走。这道题只能走上、下、左、右。"});
  }
  if (problem.moves == Moves::named("king"))
    with(Moves::named("four"), {"Your program never seems to move diagonally. This problem has eight directions.",
                                "你的程序好像不会斜着走。这道题有八个方向。"});
  if (problem.moves == Moves::named("horse"))
    with(Moves::named("knight"),
         {"Your horse seems to have only the knight's eight moves. It can also leap two rows and two "
          "columns at once, which makes twelve.",
          "你的马好像只会走“日”字。它还能走“田”字（行和列各走 2 格），一共 12 种走法。"});
  const std::span<const Move> all = problem.moves.list();
  for (std::size_t i = 0; i < all.size() && all.size() > 1 && all.size() <= 26; ++i) {
    std::vector<Move> rest(all.begin(), all.end());
    rest.erase(rest.begin() + std::ptrdiff_t(i));
    with(Moves(rest), lacks_move(all[i].offset, all.size()));
  }
}

}  // namespace

std::vector<Mistake> usual_mistakes(const Problem& problem) {
  std::vector<Mistake> mistakes;
  add_counting(problem, mistakes);
  if (problem.layout.endless()) return mistakes;
  if (!problem.wall.empty()) {
    Problem changed = problem;
    changed.wall.clear();
    mistakes.push_back(solves_instead(
        changed,
        {fmt::format("Your program seems to walk through walls. Before each step, test that the cell is not {}.",
                     problem.wall),
         fmt::format("你的程序好像会穿墙。每走一步之前，先判断那一格是不是 {}。", problem.wall)}));
  }
  if (!problem.layout.has(Item::grid) && problem.question <= Question::farthest) add_bounds(problem, mistakes);
  add_moves(problem, mistakes);
  add_reading(problem, mistakes);
  return mistakes;
}

}  // namespace gridwave::judge
