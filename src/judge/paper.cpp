#include "judge/paper.hpp"

#include <algorithm>

#include "judge/words.hpp"

namespace gridwave::judge {
namespace {

std::string write_line(const Problem& problem, const Case& one, const std::vector<Item>& line,
                       std::array<std::size_t, 2>& written) {
  const Layout& layout = problem.layout;
  if (line.front() == Item::grid)
    return write_table(one.size, layout.style, [&](std::size_t index) { return std::string(1, one.cells[index]); }) +
           (layout.ndim == 3 ? "\n\n" : "\n");
  std::vector<std::string> words;
  for (const Item item : line) {
    if (item <= Item::side) words.push_back(std::to_string(one.size[item == Item::side ? kRow : std::size_t(item)]));
    for (const std::size_t side : {kStart, kGoal}) {
      const End& end = problem.ends[side];
      const std::vector<Point>& points = one.points[side];
      if (item == end.count) words.push_back(std::to_string(points.size()));
      if (item == end.point) words.push_back(write_point(layout, points[written[side]++]));
      if (item == end.list)
        for (const Point& point : points) words.push_back(write_point(layout, point));
    }
  }
  const bool list = line.front() == Item::start_list || line.front() == Item::goal_list;
  return words.empty() ? "" : join(words, list ? "\n" : " ") + '\n';
}

}  // namespace

std::vector<std::size_t> typed_axes(const Layout& layout) {
  if (layout.ndim == 3) return {kLayer, kRow, kCol};
  if (layout.points == Layout::Points::row_col) return {kRow, kCol};
  return {kCol, kRow};
}

std::string write_point(const Layout& layout, Point point, const std::string& between) {
  if (layout.points == Layout::Points::chess) return char('a' + point[kCol]) + std::to_string(point[kRow] + 1);
  std::vector<std::string> numbers;
  for (const std::size_t axis : typed_axes(layout)) numbers.push_back(std::to_string(point[axis] + layout.first));
  return join(numbers, between);
}

std::string write_table(Point size, Layout::Style style, const std::function<std::string(std::size_t)>& value) {
  const bool nested = style == Layout::Style::nested;
  const std::string_view between = nested ? "," : style == Layout::Style::spaced ? " " : "";
  std::string text = nested ? "[[" : "";
  std::size_t index = 0;
  for (std::int64_t row = 0; row < size[kLayer] * size[kRow]; ++row) {
    if (row > 0) text += nested ? "],[" : row % size[kRow] == 0 ? "\n\n" : "\n";
    for (std::int64_t col = 0; col < size[kCol]; ++col) text.append(col > 0 ? between : "").append(value(index++));
  }
  if (nested) text += "]]";
  return text;
}

std::string write_paper(const Problem& problem, const Paper& paper) {
  const Layout& layout = problem.layout;
  std::string text = layout.cases == Layout::Cases::counted ? std::to_string(paper.cases.size()) + '\n' : "";
  for (const Case& one : paper.cases) {
    std::array<std::size_t, 2> written = {};
    for (const std::vector<Item>& line : layout.lines) text += write_line(problem, one, line, written);
  }
  if (layout.cases == Layout::Cases::until_zeros)
    text += join(std::vector<std::string>(layout.lines.front().size(), "0"), " ") + '\n';
  return text;
}

std::vector<Point> ends_of(const Problem& problem, const Case& one, std::size_t side) {
  const End& end = problem.ends[side];
  if (end.corner == End::Corner::first) return {Point{}};
  if (end.corner == End::Corner::last) return {one.point(std::size_t(one.area() - 1))};
  if (end.mark == 0) return one.points[side];
  std::vector<Point> marks;
  for (std::size_t at = one.cells.find(end.mark); at != std::string::npos; at = one.cells.find(end.mark, at + 1))
    marks.push_back(one.point(at));
  return marks;
}

Grid grid_of(const Problem& problem, const Case& one) {
  const auto [layers, rows, cols] = one.size;
  const Shape shape = problem.layout.ndim == 3 ? Shape(layers, rows, cols) : Shape(rows, cols);
  if (one.cells.empty()) return Grid(shape);
  std::array<std::uint8_t, 256> is_wall = {};
  for (const unsigned char symbol : problem.wall) is_wall[symbol] = 1;
  std::vector<std::uint8_t> walls(one.cells.size());
  std::transform(one.cells.begin(), one.cells.end(), walls.begin(), [&](unsigned char c) { return is_wall[c]; });
  return Grid::from_walls(shape, std::move(walls));
}

Cell cell_of(const Layout& layout, Point point) {
  const int layer = int(point[kLayer]), row = int(point[kRow]), col = int(point[kCol]);
  return layout.ndim == 3 ? Cell(layer, row, col) : Cell(row, col);
}

}  // namespace gridwave::judge
