#include "formats/typed_rows.hpp"

#include <set>
#include <utility>

#include "formats/characters.hpp"
#include "formats/legend.hpp"

namespace gridwave::formats {
namespace {

constexpr std::string_view kPunctuation = " \t\n\v\f,;|\"'()[]{}";

bool is_empty_row(std::string_view text) { return trim(text, kItemGaps).empty(); }

// Where the list starts in "grid = [[" or "np.array([[", or 0.
std::size_t code_before_list(std::string_view line) {
  line = line.substr(0, 200);
  const std::size_t equals = line.find('=');
  const std::size_t from = equals == std::string_view::npos ? 0 : equals + 1;
  const std::size_t list = std::min(line.find_first_of("[{(", from), line.size());
  const std::string_view call = trim(line.substr(from, list - from));
  if (list == line.size())
    return equals != std::string_view::npos && is_letter(trim(line)[0]) && call.empty() ? list : 0;
  return (from > 0 && call.empty()) || call.ends_with("array") || call.ends_with("tensor") ? list : 0;
}

struct Wording {
  std::size_t letters = 0, words = 0, cells = 0;
  std::set<char32_t> foreign;  // letters that are neither marks nor walls
};

Wording wording_of(std::string_view line, const WallList& walls) {
  Wording wording;
  for (line = line.substr(0, 2000); !line.empty();) {
    std::string_view item = take_item(line, kPunctuation);
    if (to_number(item) || is_value_word(item)) {
      ++wording.cells;
      continue;
    }
    wording.words += item.empty() ? 0 : 1;
    for (Character c; (c = first_character(item)).size > 0; item.remove_prefix(c.size)) {
      const bool letter = c.size == 1 ? is_letter(item[0]) : c.code < 0x2000 || (c.code >= 0x3040 && c.code < 0xD800);
      wording.letters += letter ? 1 : 0;
      wording.cells += c.code == '#' || c.code == '.' ? 1 : 0;
      if (letter && !is_mark(item[0]) && !walls.has_symbol(item.substr(0, c.size))) wording.foreign.insert(c.code);
    }
  }
  return wording;
}

// A title is mostly letters, of kinds that the grid's last line does not lead one to expect.
bool is_title(std::string_view line, std::string_view last_line, const WallList& walls) {
  if (code_before_list(line) > 0) return false;
  const Wording wording = wording_of(line, walls);
  const Wording last = wording_of(last_line, walls);
  const bool lettered_grid = !last.foreign.empty() && last.foreign.size() >= last.cells;
  const bool shaped_like_row =
      line.size() == last_line.size() && line.find_first_of(kItemGaps) == std::string_view::npos;
  if (shaped_like_row && (wording.cells > 0 || walls.given())) return false;
  return wording.letters > wording.cells && wording.words >= wording.cells &&
         wording.foreign.size() >= (lettered_grid ? 4 : 1);
}

// The ",0,1,2" above a table that pandas saved with its index.
bool is_index_header(std::string_view line, std::string_view next_line) {
  if (line.size() < 2 || !is_one_of(line[0], ",;\t") || !next_line.starts_with(std::string{'0', line[0]})) return false;
  for (std::int64_t col = 0; !is_empty_row(line); ++col)
    if (to_integer(take_item(line, kItemGaps)) != col) return false;
  return true;
}

class RowFinder {
 public:
  RowFinder(Text& text, const WallList& walls, const LoadOptions& options)
      : text_(text), walls_(walls), options_(options), rest_(text.bytes), pulse_(options.progress, rest_.size()) {}

  TypedRows find() && {
    skip_titles();
    found_.listed = !walls_.has_symbol("[") && !walls_.has_symbol("(") && starts_list();
    found_.listed ? split_lists() : split_lines();
    const auto first = std::find_if(rows().begin(), rows().end(), [](TypedRow row) { return !trim(row.text).empty(); });
    if (first == rows().end()) text_.fail_at(1, "expected a grid, but the input is empty");
    take_size_line(first);
    if (rows().size() == 1) split_only_row();
    return std::move(found_);
  }

 private:
  std::vector<TypedRow>& rows() { return found_.rows; }

  void skip_titles() {
    const std::string_view all = trim(rest_, kItemGaps);
    const std::size_t last_break = all.rfind('\n');
    if (last_break == std::string_view::npos) return;
    const std::string_view last_line = all.substr(last_break + 1);
    std::string_view ahead = rest_;
    for (std::int64_t line = 1; line <= 50 && ahead.data() < all.data() + last_break; ++line) {
      const std::string_view title = take_line(ahead);
      if (!is_empty_row(title)) {
        if (!is_title(title, last_line, walls_) && !is_index_header(title, ahead)) return;
        text_.note_at(line, "skipped the title " + quote(trim(title, kItemGaps)));
        // A header with an empty corner stands over a column of labels.
        found_.labelled =
            is_one_of(title[0], ",;\t") && ahead[0] != title[0] && contains(trim(title, kItemGaps), title.substr(0, 1));
      } else if (line_ == 1) {
        continue;
      }
      rest_ = ahead;
      line_ = line + 1;
    }
  }

  // The list may come after a size line.
  [[nodiscard]] bool starts_list() const {
    std::string_view ahead = rest_.substr(0, 4096);
    for (int lines = 0; lines < 2 && !ahead.empty();) {
      const std::string_view line = trim(take_line(ahead));
      if (line.empty()) continue;
      if (is_one_of(line[0], "[{(") || code_before_list(line) > 0) return true;
      ++lines;
    }
    return false;
  }

  void split_lines() {
    const bool slashes = !walls_.has_symbol("/");
    for (; !rest_.empty(); ++line_) {
      std::string_view line = take_line(rest_);
      pulse_.advance(line.size() + 1);
      if (!slashes || !contains(line, "/"))
        add_row(line, line_);
      else
        while (!line.empty()) add_row(trim(take_item(line, "/")), line_);
    }
  }

  void split_lists() {
    const std::size_t first = rest_.find_first_not_of(kBlanks);
    std::string_view ahead = rest_.substr(first);
    const std::size_t code_end = first + code_before_list(take_line(ahead));
    std::vector<std::size_t> layer_starts;
    int depth = 0, closed = 0;
    std::size_t start = code_end;
    std::int64_t row_line = line_ += std::count(rest_.begin(), rest_.begin() + std::ptrdiff_t(first), '\n');
    for (std::size_t at = start; at <= rest_.size(); ++at) {
      pulse_.advance();
      const char c = at < rest_.size() ? rest_[at] : '/';
      const bool opens = is_one_of(c, "[{("), closes = is_one_of(c, "]})");
      line_ += c == '\n' ? 1 : 0;
      // A list within a list may be wrapped over lines, and MATLAB ends its rows with ';'.
      if (!opens && !closes && c != '/' && !(c == '\n' && depth < 2) && !(c == ';' && depth == 1)) continue;
      const std::string_view row = trim(rest_.substr(start, at - start), kItemGaps);
      if (!row.empty() && !row.starts_with("dtype")) {
        if (std::exchange(closed, 0) > 1) layer_starts.push_back(rows().size());
        add_row(row, row_line, depth == 1);
      }
      closed += closes ? 1 : 0;
      depth += int(opens) - int(closes);
      if (depth < 0) text_.fail_at(line_, quote({&c, 1}) + " closes a list that was not opened");
      start = at + 1;
      row_line = line_;
    }
    if (depth > 0)
      text_.fail_at(rows().empty() ? line_ : rows().back().line,
                    "the input ends inside a list; a closing bracket is missing");
    count_layers(layer_starts);
  }

  void count_layers(std::vector<std::size_t> starts) {
    if (starts.empty()) return;
    starts.push_back(rows().size());
    for (std::size_t layer = 1; layer < starts.size(); ++layer)
      if (const std::size_t count = starts[layer] - starts[layer - 1]; count != starts[0])
        text_.fail_at(rows()[starts[layer - 1]].line, "this layer has " + counted(std::int64_t(count), "row") +
                                                          ", but the first has " + std::to_string(starts[0]));
    found_.layers = std::int64_t(starts.size());
  }

  // Quoted strings of several cells are rows of their own, as in ["..#", "#.."].
  void add_row(std::string_view row, std::int64_t line, bool digits_are_cells = false) {
    std::string_view rest = trim(row, kItemGaps);
    const std::size_t before = rows().size();
    while (rest.size() > 2 && is_one_of(rest[0], "\"'")) {
      const std::string_view string = rest.substr(1, rest.find(rest[0], 1) - 1);
      const bool value = string.find_first_of(kDigits) != std::string_view::npos && !digits_are_cells;
      if (count_characters(string) < 2 || value || is_value_word(string) || string.size() + 2 > rest.size()) break;
      rows().push_back({string, line});
      rest = trim(rest.substr(string.size() + 2), kItemGaps);
      if (rest.empty()) {
        found_.listed = false;
        return;
      }
    }
    rows().resize(before);
    if (!row.empty()) rows().push_back({row, line});
  }

  // Rows that share one line, as in "..# #..", perhaps after their size.
  void split_only_row() {
    const TypedRow only = rows()[0];
    std::string_view rest = trim(only.text), ahead = rest;
    const auto height = to_integer(take_item(ahead, kItemGaps)), width = to_integer(take_item(ahead, kItemGaps));
    if (found_.size.empty() && height > 0 && width > 0 && !options_.costs && !is_empty_row(ahead) &&
        ahead.find_first_of(kDigits) == std::string_view::npos) {
      found_.size = {*height, *width};
      found_.size_line = only.line;
      rows()[0].text = rest = trim(ahead, kItemGaps);
    }
    std::vector<TypedRow> items;
    const bool dotted = contains(rest, ".") && rest.find_first_of(kDigits) == std::string_view::npos;
    if (found_.size.empty() ? !dotted : found_.size[0] == 1) return;
    while (!is_empty_row(rest)) {
      items.push_back({take_item(rest, kItemGaps), only.line});
      pulse_.advance();
      if (count_characters(items.back().text) < 2) return;
    }
    if (!items.empty()) rows() = std::move(items);
  }

  // Up to three whole numbers, as in "5 5", "5,5" or "5x5"; nothing if the row holds anything else.
  static std::vector<std::int64_t> sides_in(std::string_view row) {
    std::vector<std::int64_t> sides;
    const std::string_view written = trim(row, kItemGaps);
    if (row.size() > 2000 || trim(row, " \t\"").find_first_of(kDigits) != 0) return {};
    for (std::string_view item; !(item = take_item(row, " \t,;x*\"")).empty();) {
      const auto side = to_integer(item);
      if (!side || *side < 1 || sides.size() == 3) return {};
      sides.push_back(*side);
    }
    // In "1 2,5" the comma is a decimal point.
    const auto commas = std::size_t(std::count(written.begin(), written.end(), ','));
    if (sides.size() == 3 && (commas == 1 || (commas > 0 && contains(written, "\"")))) return {};
    return sides;
  }

  void take_size_line(std::vector<TypedRow>::iterator first) {
    const auto has_cells = [](TypedRow row) { return !is_empty_row(row.text); };
    const auto next = std::find_if(first + 1, rows().end(), has_cells);
    std::vector<std::int64_t> sides = sides_in(first->text);
    if (sides.empty() || next == rows().end()) return;
    std::size_t items = 0;
    for (std::string_view rest = next->text.substr(0, 2000); !take_item(rest, kItemGaps).empty();) ++items;
    const auto below = double(std::count_if(next, rows().end(), has_cells));
    const bool rows_fit = below == double(sides[0]) * (sides.size() == 3 ? double(sides[1]) : 1);
    const bool numbers_below = next->text.find_first_of(kDigits) != std::string_view::npos;

    bool is_size = sides.size() == 2 || rows_fit || !numbers_below;
    if (sides.size() == 1) {
      is_size = is_size && (trim(first->text).size() != trim(next->text).size() ||
                            !(numbers_below || options_.costs || walls_.given()));
      sides.push_back(sides[0]);
    } else if (items == sides.size() && (numbers_below || options_.costs)) {
      // The line is as wide as the rows. Any numbers make a row of costs, but few make a row of a maze.
      const bool fits = rows_fit && std::size_t(sides.back()) == items;
      is_size = fits && !options_.costs;
      if (fits)
        text_.note_at(first->line, is_size ? "read this line as the size, not as a row"
                                           : "read this line as a row of costs, not as the size");
    }
    if (!is_size) return;
    found_.size = std::move(sides);
    found_.size_line = first->line;
    rows().erase(rows().begin(), first + 1);
  }

  Text& text_;
  const WallList& walls_;
  const LoadOptions& options_;
  std::string_view rest_;
  Pulse pulse_;
  std::int64_t line_ = 1;
  TypedRows found_;
};

}  // namespace

TypedRows find_rows(Text& text, const WallList& walls, const LoadOptions& options) {
  return RowFinder(text, walls, options).find();
}

}  // namespace gridwave::formats
