#include "formats/typed/legend.hpp"

#include <cmath>

namespace gridwave::formats {
namespace {

bool is_box_drawing(char32_t code) { return code >= 0x2500 && code <= 0x2590; }

}  // namespace

bool is_value_word(std::string_view word) {
  constexpr std::array<std::string_view, 8> kWords = {"true", "false", "inf", "infinity", "nan", "na", "none", "null"};
  return std::any_of(kWords.begin(), kWords.end(), [&](std::string_view known) { return is_word(word, known); });
}

Legend::Legend(Text& text, WallList walls, const LoadOptions& options, bool lines, std::size_t expected_cells)
    : text_(text), walls_(std::move(walls)), options_(options), lines_(lines) {
  settled_.fill(kUnsettled);
  open_.reserve(expected_cells);
  if (options.costs) costs_.reserve(expected_cells, false);
}

void Legend::add(bool open, Number cost) {
  open_.push_back(open ? 1 : 0);
  any_wall_ |= !open;
  if (options_.costs) costs_.add(open ? cost : 1);
}

void Legend::add_characters(std::string_view characters, bool spaced) {
  std::array<std::uint8_t, 512> run;
  while (!characters.empty()) {
    const std::size_t most = std::min(run.size(), characters.size());
    std::size_t taken = 0, size = 0;
    for (; taken < most; ++taken) {
      run[size] = settled_[byte_of(characters[taken])];
      if (run[size] != kUnsettled)
        ++size;
      else if (!spaced || !is_blank(characters[taken]))
        break;
    }
    open_.insert(open_.end(), run.data(), run.data() + size);
    characters.remove_prefix(taken);
    if (taken == most) continue;

    const std::string_view symbol = characters.substr(0, first_character(characters).size);
    add_symbol(symbol);
    characters.remove_prefix(symbol.size());
  }
}

void Legend::add_field(std::string_view field) {
  if (field.empty()) {
    if (first_empty_line_ == 0) first_empty_line_ = line_;
    add(true);
  } else if (field.size() == 1 && settled_[byte_of(field[0])] != kUnsettled) {
    open_.push_back(settled_[byte_of(field[0])]);
  } else if (first_character(field).size == field.size()) {
    add_symbol(field);
  } else if (const auto number = to_number(field)) {
    add_number(*number);
  } else if (is_word(field, "true") || is_word(field, "false")) {
    add_number(is_word(field, "true") ? 1 : 0, true);
  } else if (options_.wall == field) {
    add(false);
  } else {
    text_.fail_at(line_, "expected a number or one symbol, but found " + quote(field));
  }
}

void Legend::add_symbol(std::string_view symbol) {
  const char c = symbol[0];
  const char32_t code = first_character(symbol).code;
  const bool named_wall = walls_.has_symbol(symbol);
  const bool usual_wall = c == '#' || is_solid_block(code) || is_box_drawing(code) || (lines_ && is_one_of(c, "+-|"));
  // Once the walls are named, every other symbol is open, except among costs.
  const bool rest_open = walls_.given() && !options_.costs;
  if (is_digit(c)) {
    add_number(c - '0');
  } else if (named_wall || (usual_wall && !rest_open)) {
    add(false);
  } else if (is_mark(c)) {
    Sighting& mark = marks_[byte_of(c)];
    mark = {mark.count + 1, open_.size(), line_};
    add(true);
    if (mark.count < 2) return;
  } else if (c == '.' || c == ' ' || is_hollow_block(code) || rest_open) {
    any_written_open_ = true;
    add(true);
  } else {
    text_.fail_at(line_, "found " + quote(symbol) +
                             " where a cell should be; expected '.' or '#', or name the walls with " +
                             text_.option("wall"));
  }
  if (symbol.size() == 1 && !options_.costs) settled_[byte_of(c)] = open_.back();
}

void Legend::add_number(Number number, bool is_truth) {
  const std::vector<Number>& walls = walls_.numbers();
  if (std::isinf(number.real()) && number > 0) return add(false);
  if (std::find(walls.begin(), walls.end(), number) != walls.end()) return add(false);
  any_written_open_ = true;
  if (is_truth && !walls_.given()) return add(number == 1);
  if (options_.costs && number < 0) text_.fail_at(line_, negative_cost(text_, number));
  unexplained_numbers_ |= !options_.costs && !walls_.given();
  only_0_and_1_ &= number == 0 || number == 1;
  add(true, number);
}

// Some maps draw their walls with @, * or T.
void Legend::check_repeated_marks() {
  if (walls_.given()) return;
  for (const char symbol : std::string_view("@*T")) {
    const Sighting& mark = marks_[byte_of(symbol)];
    if (mark.count < 2) continue;
    const std::string found = quote({&symbol, 1}) + " occurs more than once";
    if (!any_wall_)
      text_.fail_at(mark.line, found + " and nothing else is a wall; name the walls with " + text_.option("wall"));
    text_.note_at(mark.line,
                  found + " and was read as open; if it is a wall, name all the walls with " + text_.option("wall"));
  }
}

Map Legend::finish(Shape shape) && {
  if (unexplained_numbers_) ask_what_numbers_mean(text_, only_0_and_1_);
  // A spreadsheet may leave all its open cells empty, but among written ones an empty cell is a slip.
  if (first_empty_line_ > 0 && (any_written_open_ || options_.costs))
    text_.fail_at(first_empty_line_, "this row has an empty cell; fill it in");
  check_repeated_marks();
  if (walls_.given() && !any_wall_) text_.notes.push_back(no_cell_is_wall(text_, options_));

  std::string().swap(text_.bytes);
  Map map{Grid::from_open(shape, std::move(open_))};
  if (options_.costs) map.grid = std::move(costs_).put_on(map.grid);
  for (std::size_t pair = 0; pair < kMarkPairs.size() && !map.start; pair += 2) {
    const Sighting &start = marks_[byte_of(kMarkPairs[pair])], &goal = marks_[byte_of(kMarkPairs[pair + 1])];
    if (start.count != 1 || goal.count != 1) continue;
    map.start = Mark{kMarkPairs[pair], shape.cell(start.index)};
    map.goal = Mark{kMarkPairs[pair + 1], shape.cell(goal.index)};
  }
  return map;
}

}  // namespace gridwave::formats
