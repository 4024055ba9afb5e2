#include "oracle/grids.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace gridwave::oracle {
namespace {

// One layer of a grid that is being made.
struct Sheet {
  std::span<std::uint8_t> open;
  int rows, cols;

  [[nodiscard]] bool has(int row, int col) const { return row >= 0 && row < rows && col >= 0 && col < cols; }
  [[nodiscard]] std::uint8_t& at(int row, int col) const {
    return open[std::size_t(row) * std::size_t(cols) + std::size_t(col)];
  }
};

void scatter(const Sheet& sheet, int percent_walls, Dice& dice) {
  for (std::uint8_t& cell : sheet.open) cell = dice.percent(percent_walls) ? 0 : 1;
}

// Walls on a lattice, in which a few cells are doors.
void build_rooms(const Sheet& sheet, Dice& dice) {
  const int side = dice.between(4, 17);
  for (int row = 0; row < sheet.rows; ++row)
    for (int col = 0; col < sheet.cols; ++col)
      sheet.at(row, col) = ((row + 1) % side != 0 && (col + 1) % side != 0) || dice.between(1, side) == 1 ? 1 : 0;
}

// Digs depth first from the corner. Going straight for as long as it can makes a spiral.
void dig(const Sheet& sheet, bool spiral, Dice& dice) {
  constexpr Offset kWays[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  sheet.at(0, 0) = 1;
  int way = 0;
  for (std::vector<Cell> trail = {{0, 0}}; !trail.empty();) {
    const Cell here = trail.back();
    const auto can_dig = [&] {
      const int row = here.row + 2 * kWays[way].row, col = here.col + 2 * kWays[way].col;
      return sheet.has(row, col) && sheet.at(row, col) == 0;
    };
    if (!spiral) way = dice.between(0, 3);
    for (int tried = 0; tried < 4 && !can_dig(); ++tried) way = (way + 1) % 4;
    if (!can_dig()) {
      trail.pop_back();
      continue;
    }
    sheet.at(here.row + kWays[way].row, here.col + kWays[way].col) = 1;
    trail.emplace_back(here.row + 2 * kWays[way].row, here.col + 2 * kWays[way].col);
    sheet.at(trail.back().row, trail.back().col) = 1;
  }
}

void lay_out(const Sheet& sheet, Layout layout, Dice& dice) {
  switch (layout) {
    case Layout::empty: return scatter(sheet, 0, dice);
    case Layout::sparse: return scatter(sheet, dice.between(1, 8), dice);
    case Layout::clutter: return scatter(sheet, dice.between(15, 35), dice);
    case Layout::dense: return scatter(sheet, dice.between(40, 65), dice);
    case Layout::rooms: return build_rooms(sheet, dice);
    case Layout::maze: return dig(sheet, false, dice);
    case Layout::spiral: return dig(sheet, true, dice);
    case Layout::all_walls: return;
  }
}

}  // namespace

Grid make_grid(Shape shape, Layout layout, Dice& dice) {
  std::vector<std::uint8_t> open(shape.size());
  const std::size_t area = shape.size() / std::size_t(shape.layers());
  for (std::size_t first = 0; first < open.size(); first += area)
    lay_out({std::span(open).subspan(first, area), shape.rows(), shape.cols()}, layout, dice);
  return Grid::from_open(shape, std::move(open));
}

int random_side(Dice& dice, int most) {
  const int side = dice.one_of({1, 2, 14, 15, 16, 17, 28, 29, 30, 31, 32, 33, 43, 44, 45, 46, 47, 48, 64, 65});
  return side <= most && dice.percent(70) ? side : dice.between(1, most);
}

Grid random_grid(Dice& dice, int most_side) {
  const int rows = random_side(dice, most_side), cols = random_side(dice, most_side);
  const Layout layout = dice.percent(2) ? Layout::all_walls : Layout(dice.between(0, int(Layout::spiral)));
  return make_grid({rows, cols}, layout, dice);
}

Cell random_cell(const Grid& grid, Dice& dice) {
  return grid.shape().cell(std::size_t(dice.between(0, int(grid.shape().size()) - 1)));
}

Cell random_open_cell(const Grid& grid, Dice& dice) {
  Cell cell = random_cell(grid, dice);
  while (grid.open_count() > 0 && !grid.is_open(cell)) cell = random_cell(grid, dice);
  return cell;
}

Grid typed(std::string_view rows) {
  std::vector<std::uint8_t> open;
  std::vector<std::int64_t> costs;
  for (const char symbol : rows) {
    if (symbol == '/') continue;
    open.push_back(symbol != '#' ? 1 : 0);
    costs.push_back(symbol == '#' || symbol == '.' ? 1 : symbol - '0');
  }
  const std::int64_t count = 1 + std::count(rows.begin(), rows.end(), '/');
  const Grid grid = Grid::from_open({count, std::int64_t(costs.size()) / count}, std::move(open));
  return rows.find_first_not_of("#./") == std::string_view::npos ? grid : grid.with_costs(std::move(costs));
}

std::string picture_of(const Grid& grid) {
  std::string text;
  for (std::size_t cell = 0; cell < grid.shape().size(); ++cell) {
    text += grid.open()[cell] != 0 ? '.' : '#';
    if ((cell + 1) % std::size_t(grid.shape().cols()) == 0) text += '\n';
  }
  return text;
}

}  // namespace gridwave::oracle
