#include "map_options.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>

#include "console.hpp"
#include "formats/ends/ends.hpp"
#include "formats/files.hpp"

namespace gridwave::cli {
namespace {

Wrap parse_wrap(const std::string& text) {
  Wrap wrap;
  for (const std::string& axis : split_at_commas(text)) {
    if (axis == "both")
      wrap.rows = wrap.cols = true;
    else if (axis == "rows")
      wrap.rows = true;
    else if (axis == "cols")
      wrap.cols = true;
    else if (axis == "layers")
      wrap.layers = true;
    else
      throw Error("expected rows, cols, both or layers, or a list of them, found " + quote(axis));
  }
  return wrap;
}

bool parse_unknown(const std::string& text) {
  if (text != "open" && text != "wall") throw Error("expected open or wall, found " + quote(text));
  return text == "open";
}

Cell parse_cell(const std::string& text, const Grid& grid, bool world) {
  const std::vector<std::string> parts = split_at_commas(text);
  const bool flat = grid.shape().ndim() == 2;
  if (int(parts.size()) != grid.shape().ndim()) {
    const char* form = flat ? "ROW,COL" : "LAYER,ROW,COL";
    throw Error(fmt::format("expected {}, found {}", world ? "X,Y in metres" : form, quote(text)));
  }
  if (world) return grid.cell_at({Number::parse(parts[0]).real(), Number::parse(parts[1]).real()});
  std::vector<int> at;
  for (const std::string& part : parts) {
    const Number number = Number::parse(part);
    if (!number.is_integer())
      throw Error(fmt::format("a cell is whole numbers, found {}{}", quote(text),
                              grid.world() ? "; for metres add --world" : ""));
    if (number < INT_MIN || number > INT_MAX)
      throw Error(fmt::format("{} is outside the {} grid", quote(text), to_string(grid.shape())));
    at.push_back(int(number.integer()));
  }
  const Cell cell = flat ? Cell(at[0], at[1]) : Cell(at[0], at[1], at[2]);
  return grid.shape().cell(grid.shape().index(cell));  // index() refuses a cell outside
}

}  // namespace

std::vector<std::string> split_at_commas(const std::string& text) {
  const std::string list = std::string(trim(text, " ()[]")) + ",";
  std::vector<std::string> parts;
  for (std::size_t first = 0; first < list.size(); first = list.find(',', first) + 1)
    parts.emplace_back(trim(std::string_view(list).substr(first, list.find(',', first) - first)));
  return parts;
}

Number parse_length(const std::string& text) {
  const Number number = Number::parse(text);
  if (!std::isfinite(number.real()) || number < 0)
    throw Error("expected a number that is 0 or more, found " + quote(text));
  return number;
}

void MoveOptions::declare(Options& options) {
  using Text = Options::Text;
  options.group("Moving");
  options.parsed("--moves", "MOVES",
                 "four (the default; six in 3-D), king, octile, knight, horse, leaper:A,B,\n"
                 "xiangqi-horse, xiangqi-elephant, hex-axial, hex-odd-r, hex-even-r,\n"
                 "hex-odd-q, hex-even-q, eighteen, twenty-six, voxel; a union, four+knight;\n"
                 "or a list of OFFSET[:PRICE][@VIA], such as '0,1;1,0:2;2,1@1,0'",
                 [this](Text text) { moves_ = Moves::named(text); });
  options.parsed("--corners", "RULE", "What a diagonal step needs open: strict (both sides), one, or any",
                 [this](Text text) { corners_ = corners_named(text); });
  options.integer("--threads", "N", "Use at most N threads; 0, the default, is one for each core", threads_, 0,
                  INT_MAX);
}

Moves MoveOptions::moves(const Grid& grid, const std::string& fallback) const {
  const char* standard = grid.shape().ndim() == 2 ? "four" : "six";
  const Moves chosen = moves_ ? *moves_ : Moves::named(fallback.empty() ? standard : fallback);
  return corners_ ? chosen.with_corners(*corners_) : chosen;
}

Cell Board::cell(const std::string& option, const std::string& text) const {
  return naming(option, [&] { return parse_cell(text, grid, world); });
}

std::optional<double> Board::unit() const {
  const std::optional<World>& place = grid.world();
  return world && place ? std::optional(place->resolution) : std::nullopt;
}

Number Board::bound_in_cells(Number bound) const {
  const std::optional<double> side = unit();
  // In binary 0.15 / 0.05 is just under 3, which would leave out the cells at exactly the bound.
  return side ? Number(bound.real() / *side * (1 + 1e-12)) : bound;
}

void Board::seal_outside(const std::vector<Cell>& ends) {
  formats::Notes said;
  grid = formats::seal_outside(map, grid, ends, said, progress("finding the margin"));
  notes(said);
}

void MapOptions::declare(Options& options) {
  using Text = Options::Text;
  options.text("MAP", "", "A file, - for standard input, or an empty board such as 8x8 or 4x8x8", map_).required = true;
  moves_.declare(options);
  options.parsed("--wrap", "AXES", "Join the ends of rows, cols, both or layers, or of a list: layers,both",
                 [this](Text text) { wrap_ = parse_wrap(text); });
  options.parsed("--radius", "R", "The agent's radius: walls grow by R cells, or metres with --world",
                 [this](Text text) { radius_ = parse_length(text).real(); });

  options.group("Reading the map");
  options.parsed("--wall", "CHARS", "The symbols or numbers that are walls", [this](Text text) { load_.wall = text; });
  options.flag("--costs", "The numbers are the costs of entering the cells", load_.costs);
  options.parsed("--threshold", "GREY", "Pictures: a pixel darker than this, from 0 to 255, is a wall",
                 [this](Text text) { load_.threshold = int(parse_integer(text, 0, 255)); });
  options.flag("--invert", "Pictures: light is wall", load_.invert);
  options.parsed("--unknown", "open|wall", "Robot maps: what unknown cells are; wall by default",
                 [this](Text text) { load_.unknown_open = parse_unknown(text); });
  options.flag("--world", "Robot maps: places are X,Y and lengths are in metres", world_);
}

Board MapOptions::open() const {
  LoadOptions load = load_;
  load.progress = progress("reading");
  formats::Map map = formats::open_map(map_, load);
  notes(map.notes);
  if (world_ && !map.grid.world())
    throw Error("--world needs a robot map, whose YAML file gives the scale; " + map_ + " has none");
  const Grid grid = wrap_ ? map.grid.with_wrap(*wrap_) : map.grid;
  Board board{std::move(map), grid, moves_.moves(grid), world_};
  if (radius_) board.grid = grid.inflate(board.bound_in_cells(*radius_).real(), progress("growing walls"));
  return board;
}

}  // namespace gridwave::cli
