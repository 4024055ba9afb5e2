// A list of cells, such as the goals of tables.
#include "formats/files.hpp"
#include "formats/moving_ai/scenario.hpp"
#include "formats/text/characters.hpp"
#include "formats/text/scanner.hpp"

namespace gridwave::formats {
namespace {

// A spreadsheet's #N/A or #DIV/0! stands for a number that is missing, and starts no comment.
std::size_t comment_start(std::string_view line) {
  const std::size_t mark = std::min(line.find('#'), line.size());
  std::string_view rest = line.substr(mark);
  const std::string_view word = take_item(rest, kItemGaps);
  const bool is_error = word == "#N/A" || word == "#NAME?" || (word.ends_with('!') && word != lower_case(word));
  return is_error ? line.size() : mark;
}

// Blanks out comments, and a header such as "row,col". One in the wrong units is left to be refused.
void drop_remarks(Text& text, bool world) {
  Lines lines(text.bytes);
  bool first = true;
  for (std::string_view line; !(line = lines.next()).empty();) {
    const std::string_view start = trim(line, "\"");
    const bool header = first && (world ? starts_with_word(start, "x")
                                        : starts_with_word(start, "row") || starts_with_word(start, "layer"));
    const std::string_view remark = line.substr(header ? 0 : comment_start(line));
    first = first && line[0] == '#';
    std::fill_n(text.bytes.begin() + (remark.data() - text.bytes.data()), remark.size(), ' ');
  }
}

Cell read_cell(Scanner& scanner, const Text& text, Shape shape) {
  const std::int64_t line = scanner.line();
  const char* const form = shape.ndim() == 2 ? "row,col" : "layer,row,col";
  const auto index = [&](const char* what, int side) {
    if (scanner.at_end() || scanner.line() != line)
      text.fail_at(line, std::string("expected a cell as ") + form + ", but it has too few numbers");
    return int(scanner.integer(what, 0, side - 1));
  };
  const int layer = shape.ndim() == 3 ? index("the layer", shape.layers()) : 0;
  const int row = index("the row", shape.rows()), col = index("the column", shape.cols());
  return shape.ndim() == 3 ? Cell(layer, row, col) : Cell(row, col);
}

Cell read_position(Scanner& scanner, const Text& text, const Grid& grid) {
  const std::int64_t line = scanner.line();
  const auto metres = [&] {
    const std::optional<Number> number = scanner.line() == line ? to_number(scanner.peek()) : std::nullopt;
    if (!number) text.fail_at(line, "expected a place as x,y: two numbers, in metres");
    scanner.word("a number");
    return number->real();
  };
  const Position position{metres(), metres()};
  try {
    return grid.cell_at(position);
  } catch (const Error& error) {
    text.fail_at(line, error.what(), error.kind());
  }
}

}  // namespace

std::vector<Cell> read_cells(Input input, const Grid& grid, bool world, const Progress& progress) {
  const Shape& shape = grid.shape();
  Text text(std::move(input), progress);
  std::vector<Cell> cells;
  if (is_scenario(text.bytes)) {
    const ScenarioFile scenario = read_scenario({text.name, std::move(text.bytes)}, progress);
    scenario.check_fits(shape);
    for (const ScenarioFile::Query& query : scenario.queries) cells.push_back(query.goal);
    return cells;
  }
  drop_remarks(text, world);
  Pulse pulse(progress, std::uint64_t(std::count(text.bytes.begin(), text.bytes.end(), '\n')));
  // Only brackets can show where one cell ends and the next begins on a line.
  const bool bracketed = text.bytes.find_first_of(")]") != std::string::npos;
  for (Scanner scanner(text); !scanner.at_end(); pulse.advance()) {
    const std::int64_t line = scanner.line();
    cells.push_back(world ? read_position(scanner, text, grid) : read_cell(scanner, text, shape));
    if (!bracketed && !scanner.at_end() && scanner.line() == line)
      text.fail_at(line, "expected " + counted(shape.ndim(), "number") + " on this line, but there are more" +
                             (world ? "; write decimals with a point" : ""));
  }
  if (cells.empty()) text.fail("expected a cell a line, such as 0,0, but found none");
  return cells;
}

}  // namespace gridwave::formats
