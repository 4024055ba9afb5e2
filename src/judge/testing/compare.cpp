#include "judge/testing/compare.hpp"

#include <algorithm>
#include <charconv>

#include "gridwave/search.hpp"
#include "judge/words.hpp"

namespace gridwave::judge {
namespace {

using Words = std::vector<std::string_view>;

// The cells that letters lead through, or none if one is not a letter of ours.
std::vector<Cell> follow_letters(std::string_view letters, Cell start) {
  std::vector<Cell> cells = {start};
  for (const char typed : letters) {
    const auto* letter =
        std::find_if(kLetters.begin(), kLetters.end(), [&](auto known) { return known.first == typed; });
    if (letter == kLetters.end()) return {};
    cells.push_back(cells.back() + letter->second);
  }
  return cells;
}

// The cells of a {path}, or none unless it is spelled just as the problem spells it.
std::vector<Cell> read_path(const Problem& problem, std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;)
    at = std::size_t(std::from_chars(text.data() + at, text.data() + text.size(), numbers.emplace_back()).ptr -
                     text.data());
  std::vector<Cell> cells;
  std::string spelled;
  for (std::size_t next = 0; next < numbers.size();) {
    Cell& cell = cells.emplace_back();
    fill(problem.answer.cell, [&](std::string_view axis) {
      if (next < numbers.size()) (axis == "row" ? cell.row : cell.col) = numbers[next++] - problem.layout.first;
      return std::string();
    });
    spelled += write_path_cell(problem, cell) + '\n';
  }
  return split(spelled) == split(text) ? cells : std::vector<Cell>();
}

bool is_walk(const Problem& problem, const Case& one, const Reply& reply, const std::vector<Cell>& cells) {
  if (cells.empty()) return false;
  const Grid grid = grid_of(problem, one);
  for (const Cell cell : cells)
    if (!grid.shape().contains(cell) || !grid.is_open(cell)) return false;
  for (const std::size_t side : {kStart, kGoal}) {
    const Cell cell = side == kStart ? cells.front() : cells.back();
    const std::vector<Point> ends = reply.ends[side] ? std::vector{*reply.ends[side]} : ends_of(problem, one, side);
    if (std::find(ends.begin(), ends.end(), Point{0, cell.row, cell.col}) == ends.end()) return false;
  }
  // The library knows what a legal step is: it is a route of one step.
  Search search(grid, problem.moves);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Offset step = cells[i] - cells[i - 1];
    const auto plain = [&](const Move& move) {
      return move.offset == step && move.via.empty() && move.parity == Parity::all && move.corners == Corners::any;
    };
    if (std::any_of(problem.moves.list().begin(), problem.moves.list().end(), plain)) continue;
    if (search.distances(cells[i - 1], {.limit = 1})[cells[i]] != Number(1)) return false;
  }
  return true;
}

bool is_other_route(const Problem& problem, const Case& one, const Reply& reply, bool letters, std::string_view text) {
  if (!letters) return is_walk(problem, one, reply, read_path(problem, text));
  const std::vector<Point> starts =
      reply.ends[kStart] ? std::vector{*reply.ends[kStart]} : ends_of(problem, one, kStart);
  return std::any_of(starts.begin(), starts.end(), [&](Point start) {
    return is_walk(problem, one, reply, follow_letters(text, cell_of(problem.layout, start)));
  });
}

// Equally short routes have equally many words, so the output's routes stand where the expected ones do.
bool same_words(const Problem& problem, const Paper& paper, const Solution& solution, const Words& expected,
                const Words& printed) {
  if (expected.size() != printed.size()) return false;
  const auto word_at = [&](std::size_t offset) {
    const auto before = [&](std::string_view word) { return word.data() < solution.text.data() + offset; };
    return std::size_t(std::partition_point(expected.begin(), expected.end(), before) - expected.begin());
  };
  std::vector<bool> excused(expected.size());
  for (const ListedRoute& listed : solution.listed_routes) {
    const std::size_t first = word_at(listed.begin), last = word_at(listed.end);
    if (first == last) continue;
    const std::string_view text(printed[first].data(), std::size_t(printed[last - 1].data() - printed[first].data()) +
                                                           printed[last - 1].size());
    const Reply& reply = solution.replies[listed.reply];
    if (listed.letters && text.size() != listed.end - listed.begin) return false;
    if (!is_other_route(problem, paper.cases[reply.case_index], reply, listed.letters, text)) return false;
    std::fill(excused.begin() + std::ptrdiff_t(first), excused.begin() + std::ptrdiff_t(last), true);
  }
  for (std::size_t i = 0; i < expected.size(); ++i)
    if (!excused[i] && expected[i] != printed[i]) return false;
  return true;
}

// The text with each word reduced to an x.
std::string spacing_of(std::string_view text) {
  std::string spacing;
  for (const std::string_view line : trimmed_lines(text)) {
    for (const char c : line) {
      if (is_blank(c))
        spacing += c;
      else if (!spacing.ends_with('x'))
        spacing += 'x';
    }
    spacing += '\n';
  }
  return spacing;
}

// "[[0, 1]]" and "[[0,1]]" are the same list.
std::string squeeze_list(std::string_view text) {
  std::string squeezed;
  for (const std::string_view word : split(text)) {
    const bool apart = !squeezed.empty() && std::string_view("[],").find(squeezed.back()) == std::string_view::npos &&
                       std::string_view("[],").find(word.front()) == std::string_view::npos;
    squeezed.append(apart ? " " : "").append(word);
  }
  return squeezed;
}

}  // namespace

std::vector<std::string_view> trimmed_lines(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(kBlanks) + 1);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(line.substr(0, line.find_last_not_of(kBlanks) + 1));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return lines;
}

Likeness compare(const Problem& problem, const Paper& paper, const Solution& solution, std::string_view output) {
  if (output == solution.text) return Likeness::right;
  const bool same = problem.answer.nested_table
                        ? squeeze_list(solution.text) == squeeze_list(output)
                        : same_words(problem, paper, solution, split(solution.text), split(output));
  if (!same) return Likeness::wrong;
  const bool spaced = problem.answer.free_spacing || spacing_of(solution.text) == spacing_of(output);
  return spaced ? Likeness::right : Likeness::badly_spaced;
}

}  // namespace gridwave::judge
