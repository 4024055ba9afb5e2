#include "search/router.hpp"

#include <algorithm>

#include "search/closest.hpp"
#include "search/fewest_turns.hpp"
#include "search/regions.hpp"
#include "search/trace.hpp"

namespace gridwave {
namespace {

// What preparing costs for each cell of the grid, in cells that a wave explores in the same time.
constexpr double kShortcutsPrice = 3, kRegionsPrice = 2;

}  // namespace

std::optional<Route> Router::route(Cell start, std::span<const Cell> goals, const RouteOptions& options) {
  if (goals.empty()) throw Error("a route needs at least one goal");
  const Shape& shape = steps_.shape();
  const auto first = Index(shape.index(start));
  std::vector<Index> all;
  all.reserve(goals.size());
  for (const Cell goal : goals) all.push_back(Index(shape.index(goal)));
  if (!steps_.is_open(first)) return std::nullopt;
  std::sort(all.begin(), all.end());
  all.erase(std::unique(all.begin(), all.end()), all.end());
  std::vector<Index> hopeful = all;
  std::erase_if(hopeful, [&](Index goal) { return !may_reach(first, goal); });

  Pulse pulse(options.progress, steps_.grid().open_count());
  std::optional<Route> found;
  const bool simple = hopeful.size() == 1 && !options.fewest_turns;
  if (simple && has_shortcuts()) {
    found = by_shortcuts(start, shape.cell(hopeful[0]), pulse);
  } else if (!hopeful.empty()) {
    found = by_wave(first, hopeful, options.fewest_turns, pulse);
    if (simple && !prepared_.shortcuts) spared_by_shortcuts_ += pulse.done();
    if (!found) spared_by_regions_ += pulse.done();
  }
  if (!found && options.closest) return to_closest(first, all, options.fewest_turns, pulse);
  return found;
}

bool Router::may_reach(Index start, Index goal) const {
  const Regions* regions = prepared_.regions.get();
  return steps_.is_open(goal) && (regions == nullptr || regions->labels[start] == regions->labels[goal]);
}

std::optional<Route> Router::by_shortcuts(Cell start, Cell goal, Pulse& pulse) {
  if (!scratch_) scratch_.emplace();
  std::vector<Cell> cells = prepared_.shortcuts->route(start, goal, *scratch_, pulse);
  if (cells.empty()) return std::nullopt;
  Label diagonals = 0;
  for (std::size_t i = 1; i < cells.size(); ++i)
    diagonals += Label((cells[i].row ^ cells[i - 1].row) & (cells[i].col ^ cells[i - 1].col) & 1);
  // Summed as the wave would, so that both methods give the same double.
  const Label straights = cells.size() - 1 - diagonals;
  return Route{scale_.distance(straights * scale_.least_step() + diagonals * scale_.largest_step()), std::move(cells)};
}

std::optional<Route> Router::by_wave(Index start, std::span<const Index> goals, bool fewest_turns, Pulse& pulse) {
  const Seed seed{start, 0};
  const Labels& labels =
      wave_.spread({.seeds = {&seed, 1}, .goals = goals, .every_route = fewest_turns}, scale_, pulse);
  const Index end =
      *std::min_element(goals.begin(), goals.end(), [&](Index a, Index b) { return labels.at(a) < labels.at(b); });
  const Label least = labels.at(end);
  if (least == kUnreached) return std::nullopt;
  const Number cost = scale_.distance(least);
  if (!fewest_turns) return Route{cost, trace(steps_, scale_, labels, {&seed, 1}, Direction::forward, end, pulse)};
  std::vector<Index> ends(goals.begin(), goals.end());
  std::erase_if(ends, [&](Index goal) { return labels.at(goal) == kUnreached; });
  return Route{cost, straightest_route(steps_, scale_, labels, start, ends, pulse)};
}

Route Router::to_closest(Index start, std::span<const Index> goals, bool fewest_turns, Pulse& pulse) {
  const Seed seed{start, 0};
  const Labels& labels = wave_.spread({.seeds = {&seed, 1}}, scale_, pulse);
  const Index end = closest_cell(steps_, labels, goals, pulse);
  return {scale_.distance(labels.at(end)),
          fewest_turns ? straightest_route(steps_, scale_, labels, start, {&end, 1}, pulse)
                       : trace(steps_, scale_, labels, {&seed, 1}, Direction::forward, end, pulse)};
}

const Regions& Router::regions(const Progress& progress) {
  if (!prepared_.regions) {
    Pulse pulse(progress, steps_.shape().size());
    prepared_.regions = std::make_shared<const Regions>(find_regions(steps_, pulse));
  }
  return *prepared_.regions;
}

bool Router::suits_shortcuts() const {
  static const Moves octile = Moves::named("octile");
  return steps_.costs().uniform() && steps_.grid().wrap() == Wrap{} && scale_.kind() == Scale::Kind::fixed &&
         steps_.moves() == octile;
}

void Router::build_shortcuts(const Progress& progress) {
  if (prepared_.shortcuts) return;
  Pulse pulse(progress, steps_.shape().size());
  prepared_.shortcuts = std::make_shared<const Shortcuts>(steps_.grid(), pulse);
  spared_by_shortcuts_ = 0;
}

void Router::prepare(const Progress& progress) {
  if (suits_shortcuts()) build_shortcuts(progress);
  if (!has_shortcuts()) regions(progress);
}

void Router::prepare_if_repaid(double growth, const Progress& progress) {
  const double per_cell = growth / double(steps_.shape().size());
  if (double(spared_by_shortcuts_) * per_cell >= kShortcutsPrice && suits_shortcuts()) build_shortcuts(progress);
  if (double(spared_by_regions_) * per_cell >= kRegionsPrice && !has_shortcuts()) regions(progress);
}

}  // namespace gridwave
