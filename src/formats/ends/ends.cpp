#include "formats/ends/ends.hpp"

#include <algorithm>
#include <cmath>

#include "base/pulse.hpp"
#include "formats/ends/outline.hpp"

namespace gridwave::formats {
namespace {

// Two ends, each with the words for it.
struct Choice {
  Cell start, goal;
  std::string start_name, goal_name;
};

// The first and the last open cell inside a maze whose picture's own corners lie outside it.
std::optional<Choice> inner_corners(const Grid& grid, const Outline& outline) {
  std::optional<Choice> choice;
  for (std::size_t i = 0; i < outline.rows.size(); ++i) {
    const int row = outline.top + int(i);
    int first = outline.rows[i].first, last = outline.rows[i].last;
    // Open cells at a row's ends are dents in the outer wall.
    for (const bool open : {true, false}) {
      while (first <= last && grid.is_open({row, first}) == open) ++first;
      while (first <= last && grid.is_open({row, last}) == open) --last;
    }
    if (first > last) continue;
    if (!choice) choice = {{row, first}, {}, "the maze's first corner", "the maze's last corner"};
    choice->goal = {row, last};
  }
  return choice;
}

Choice default_ends(const Map& map, const Progress& progress) {
  if (map.start && map.goal)
    return {map.start->cell, map.goal->cell, std::string("the mark ") + map.start->symbol,
            std::string("the mark ") + map.goal->symbol};
  const std::optional<Maze> framed = map.picture ? maze_in_margin(map.grid, progress) : std::nullopt;
  const std::optional<Maze> maze = framed ? framed : maze_filling(map.grid, map.picture);
  if (maze && maze->openings.size() == 2) return {maze->openings[0], maze->openings[1], "the opening", "the opening"};
  if (const auto corners = framed ? inner_corners(map.grid, framed->outline) : std::nullopt) return *corners;
  const Shape& shape = map.grid.shape();
  return {shape.cell(0), shape.cell(shape.size() - 1), "the corner", "the corner"};
}

// Shares out a margin among a maze's openings, with a fence between each two shares.
class Shares {
 public:
  static constexpr std::size_t kFence = SIZE_MAX;

  // The fences are moved until no end stands on one.
  Shares(const std::vector<Cell>& openings, const std::vector<Cell>& ends) : openings_(openings) {
    const auto is_fenced = [&](Cell end) { return owner(end) == kFence; };
    while (handicap_ < 20 && std::any_of(ends.begin(), ends.end(), is_fenced)) ++handicap_;
  }

  // The nearest opening, unless another is nearly as near.
  [[nodiscard]] std::size_t owner(Cell cell) const {
    constexpr double kFenceWidth = 2.5;  // more than a knight's leap
    std::size_t nearest = 0;
    double least = HUGE_VAL, second = HUGE_VAL;
    for (std::size_t i = 0; i < openings_.size(); ++i) {
      const double down = cell.row - openings_[i].row, right = cell.col - openings_[i].col;
      const double distance = std::sqrt(down * down + right * right) + handicap_ * double(i);
      second = std::min(second, std::max(least, distance));
      if (distance < least) nearest = i;
      least = std::min(least, distance);
    }
    return second - least < kFenceWidth ? kFence : nearest;
  }

 private:
  const std::vector<Cell>& openings_;
  int handicap_ = 0;
};

}  // namespace

Ends choose_ends(const Map& map, std::optional<Cell> start, std::vector<Cell> goals, const Progress& progress) {
  if (start && !goals.empty()) return {*start, std::move(goals), ""};
  Choice choice = default_ends(map, progress);
  // Someone who starts at the exit wants the entrance.
  if (start == choice.goal || (goals.size() == 1 && goals[0] == choice.start))
    choice = {choice.goal, choice.start, choice.goal_name, choice.start_name};
  const std::string from = "from " + choice.start_name + " at " + to_string(choice.start);
  const std::string to = "to " + choice.goal_name + " at " + to_string(choice.goal);
  if (start) return {*start, {choice.goal}, "going " + to};
  if (!goals.empty()) return {choice.start, std::move(goals), "going " + from};
  return {choice.start, {choice.goal}, "going " + from + " " + to};
}

Grid seal_outside(const Map& map, const Grid& grid, const std::vector<Cell>& ends, Notes& notes,
                  const Progress& progress) {
  // Many gaps make a field of obstacles, not a maze.
  constexpr std::size_t kMostOpenings = 16;
  const std::optional<Maze> maze = map.picture ? maze_in_margin(map.grid, progress) : std::nullopt;
  if (!maze || maze->openings.size() < 2 || maze->openings.size() > kMostOpenings) return grid;

  std::vector<Cell> outside;
  std::copy_if(ends.begin(), ends.end(), std::back_inserter(outside),
               [&](Cell end) { return !maze->outline.contains(end); });
  const Shares shares(maze->openings, outside);
  std::vector<std::size_t> kept;
  for (const Cell end : outside) {
    const std::size_t share = shares.owner(end);
    if (share != Shares::kFence && std::find(kept.begin(), kept.end(), share) == kept.end()) kept.push_back(share);
  }

  const Shape& shape = grid.shape();
  std::vector<std::uint8_t> open(grid.open().begin(), grid.open().end());
  Pulse pulse(progress, shape.size());
  for (Cell cell; cell.row < shape.rows(); ++cell.row, pulse.advance(std::size_t(shape.cols()))) {
    for (cell.col = 0; cell.col < shape.cols(); ++cell.col) {
      if (maze->outline.contains(cell)) continue;
      if (kept.empty() || std::find(kept.begin(), kept.end(), shares.owner(cell)) == kept.end())
        open[shape.index(cell)] = 0;
    }
  }
  // An end that is still on a fence must not become a wall.
  for (const Cell end : outside) open[shape.index(end)] = grid.open()[shape.index(end)];
  notes.emplace_back(outside.empty()
                         ? "closed the margin round the maze, so that no route walks round the outside"
                         : "closed the margin round the maze, except between each end and its nearest opening");
  return Grid::from_open(shape, std::move(open)).with_wrap(grid.wrap());
}

}  // namespace gridwave::formats
