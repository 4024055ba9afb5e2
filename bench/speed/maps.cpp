#include "maps.hpp"

#include <filesystem>
#include <fstream>
#include <functional>
#include <random>
#include <sstream>

namespace bench {
namespace {

using gridwave::Cell;
using Random = std::mt19937;

constexpr std::size_t kQueries = 60;
constexpr int kSize = 512;

baseline::Map paint(int rows, int cols, const std::function<int(int, int)>& cost) {
  baseline::Map map(rows, cols);
  for (int r = 0; r < rows; ++r)
    for (int c = 0; c < cols; ++c) map.cost[map.index(r, c)] = std::uint8_t(cost(r, c));
  return map;
}

baseline::Map clutter(unsigned percent) {
  Random random(percent);
  return paint(kSize, kSize, [&](int, int) { return random() % 100 >= percent; });
}

// Square rooms with one door in each wall.
baseline::Map rooms(int side) {
  const auto door = [&](int along, int wall) { return along % side == 1 + (along / side * 7 + wall * 3) % (side - 1); };
  return paint(kSize, kSize,
               [&](int r, int c) { return (r % side != 0 || door(c, r)) && (c % side != 0 || door(r, c)); });
}

baseline::Map pillars(int spacing) {
  return paint(kSize, kSize, [&](int r, int c) { return r % spacing != 0 || c % spacing != 0; });
}

// Clutter, smoothed by majority vote on a coarser grid.
baseline::Map caves() {
  baseline::Map map = clutter(44);
  for (int round = 0; round < 4; ++round)
    map = paint(kSize, kSize, [map](int r, int c) {
      int open = map.cost[map.index(r, c)];
      for (const baseline::Move& m : baseline::kKing) open += map.cost[map.index(r + m.row, c + m.col)];
      return open >= 5;
    });
  return paint(kSize, kSize, [&](int r, int c) { return map.cost[map.index(r / 4, c / 4)]; });
}

// A depth-first maze with corridors `width` cells wide.
baseline::Map maze(int width) {
  const int side = kSize / (width + 1);
  baseline::Map lattice(2 * side, 2 * side);
  Random random(1);
  for (std::vector<Cell> path = {{0, 0}}; !path.empty();) {
    const Cell at = path.back();
    lattice.cost[lattice.index(at.row, at.col)] = 1;
    std::vector<Cell> fresh;
    for (const baseline::Move& m : baseline::kFour) {
      const Cell to(at.row + 2 * m.row, at.col + 2 * m.col);
      if (gridwave::Shape(2 * side, 2 * side).contains(to) && lattice.cost[lattice.index(to.row, to.col)] == 0)
        fresh.push_back(to);
    }
    if (fresh.empty()) {
      path.pop_back();
      continue;
    }
    path.push_back(fresh[random() % fresh.size()]);
    lattice.cost[lattice.index((at.row + path.back().row) / 2, (at.col + path.back().col) / 2)] = 1;
  }
  const auto coarse = [&](int at) { return at / (width + 1) * 2 + int(at % (width + 1) == width); };
  return paint(kSize, kSize, [&](int r, int c) { return lattice.cost[lattice.index(coarse(r), coarse(c))]; });
}

// Rings one cell wide, each opened beside its top left corner to lead into the next.
bool in_spiral(int r, int c) {
  const int ring = std::min({r, c, kSize - 1 - r, kSize - 1 - c});
  return (ring % 2 == 0) != (r == ring + 1 && c == ring);
}

Map with_queries(std::string name, baseline::Map cells) {
  const std::vector<Cell> ends = random_open_cells(cells, 4 * kQueries);
  const gridwave::Grid grid = grid_of(cells);
  const gridwave::Regions regions = gridwave::regions(grid);
  Map map{std::move(name), std::move(cells)};
  for (std::size_t i = 1; i < ends.size() && map.queries.size() < kQueries; ++i)
    if (regions.labels[grid.shape().index(ends[i - 1])] == regions.labels[grid.shape().index(ends[i])])
      map.queries.emplace_back(ends[i - 1], ends[i]);
  return map;
}

}  // namespace

Map read_map(const std::string& path) {
  Map map{std::filesystem::path(path).stem().string(), baseline::read_map(path)};
  std::vector<Query> all;
  std::ifstream scenario(path + ".scen");
  for (std::string line; std::getline(scenario, line);) {
    std::istringstream words(line);
    std::string skip;
    Cell start, goal;
    if (words >> skip >> skip >> skip >> skip >> start.col >> start.row >> goal.col >> goal.row)
      all.emplace_back(start, goal);
  }
  const std::size_t count = std::min(kQueries, all.size());
  for (std::size_t i = 0; i < count; ++i) map.queries.push_back(all[(2 * i + 1) * all.size() / (2 * count)]);
  return map;
}

std::vector<Map> usual_maps() {
  return {with_queries("open", clutter(0)),        with_queries("rooms-64", rooms(64)),
          with_queries("rooms-8", rooms(8)),       with_queries("caves", caves()),
          with_queries("maze-32", maze(32)),       with_queries("maze-4", maze(4)),
          with_queries("maze-1", maze(1)),         with_queries("clutter-10", clutter(10)),
          with_queries("clutter-25", clutter(25)), with_queries("clutter-35", clutter(35))};
}

std::vector<Map> hard_maps() {
  Random random(3);
  const auto stairs = [](int r, int c) { return (r + c) % 3 != 0 || r == 0 || c == kSize - 1; };
  const auto snake = [](int along, int across) {
    return across % 2 == 0 || along == (across % 4 == 1 ? kSize - 1 : 0);
  };
  return {
      with_queries("spiral", paint(kSize, kSize, in_spiral)),
      with_queries("pillars-3", pillars(3)),
      with_queries("pillars-6", pillars(6)),
      with_queries("pillars-12", pillars(12)),
      with_queries("pillars-30", pillars(30)),
      with_queries("clutter-1", clutter(1)),
      {"snake-across", paint(kSize, kSize, [&](int r, int c) { return snake(c, r); })},
      {"snake-down", paint(kSize, kSize, snake)},
      {"stairs", paint(kSize, kSize, stairs)},
      {"corridor", paint(1, 60000, [](int, int) { return 1; })},
      {"strip", paint(8, 30000, [](int, int) { return 1; })},
      {"thin-strip", paint(3, 30000, [](int, int) { return 1; })},
      {"costly-spiral", paint(kSize, kSize, [](int r, int c) { return in_spiral(r, c) ? 1 : 255; })},
      {"costs-1-to-128", paint(kSize, kSize, [&](int, int) { return 1 << random() % 8; })},
  };
}

baseline::Map with_terrain(baseline::Map map) {
  Random random(2);
  for (std::uint8_t& cost : map.cost) cost = std::uint8_t(cost * (1 + random() % 9));
  return map;
}

gridwave::Grid grid_of(const baseline::Map& map) {
  std::vector<std::uint8_t> open;
  for (int r = 0; r < map.rows; ++r)
    for (int c = 0; c < map.cols; ++c) open.push_back(map.cost[map.index(r, c)]);
  const gridwave::Grid grid = gridwave::Grid::from_open({map.rows, map.cols}, open);
  return *std::max_element(open.begin(), open.end()) > 1 ? grid.with_costs({open.begin(), open.end()}) : grid;
}

std::vector<Cell> random_open_cells(const baseline::Map& map, std::size_t count) {
  std::vector<Cell> cells;
  for (int r = 0; r < map.rows; ++r)
    for (int c = 0; c < map.cols; ++c)
      if (map.cost[map.index(r, c)] != 0) cells.emplace_back(r, c);
  Random random(1);
  count = std::min(count, cells.size());
  for (std::size_t i = 0; i < count; ++i) std::swap(cells[i], cells[i + random() % (cells.size() - i)]);
  cells.resize(count);
  return cells;
}

}  // namespace bench
