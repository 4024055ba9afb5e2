#include "formats/typed/rows.hpp"

#include <set>
#include <utility>

#include "formats/text/characters.hpp"
#include "formats/typed/legend.hpp"

namespace gridwave::formats {
namespace {

constexpr std::string_view kPunctuation = " \t\n\v\f,;|\"'()[]{}";

bool is_empty_row(std::string_view text) { return trim(text, kItemGaps).empty(); }

bool has_digit(std::string_view text) { return std::any_of(text.begin(), text.end(), is_digit); }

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
    if (rows().size() == 1 && !found_.listed) {
      if (found_.size.empty()) take_size_from_only_row();
      split_only_row();
    }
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
      const bool value = has_digit(string) && !digits_are_cells;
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

  // As in "2 3 ..# #.." or "2 3 001 100".
  void take_size_from_only_row() {
    TypedRow& only = rows()[0];
    std::string_view rest = only.text;
    const auto height = to_integer(take_item(rest, kItemGaps)), width = to_integer(take_item(rest, kItemGaps));
    if (!(height > 0 && width > 0) || is_empty_row(rest)) return;
    if (has_digit(rest) || options_.costs) {
      // Among numbers, two more are a size only if just such a grid follows.
      std::string_view ahead = rest;
      const auto first = std::int64_t(take_item(ahead, kItemGaps).size()), items = count_items(rest, kItemGaps);
      const bool packed = first == width && items == height;
      const bool spaced = !options_.costs && height > 1 && items % *width == 0 && items / *width == height;
      if (width == 1 || !(packed || spaced)) return;
      text_.note_at(only.line, "read the first two numbers as the size");
    }
    found_.size = {*height, *width};
    found_.size_line = only.line;
    only.text = trim(rest, kItemGaps);
  }

  // Rows that share one line, as in "..# #..".
  void split_only_row() {
    const TypedRow only = rows()[0];
    const bool dotted = contains(only.text, ".") && !has_digit(only.text);
    if (contains(only.text, "'") || contains(only.text, "\"") || (found_.size.empty() ? !dotted : found_.size[0] == 1))
      return;
    std::vector<TypedRow> items;
    for (std::string_view rest = only.text; !is_empty_row(rest); pulse_.advance()) {
      items.push_back({take_item(rest, kItemGaps), only.line});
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

  // Whether `first` gives the size of the `below` rows that start with `next`, or is a row itself.
  bool is_size_line(TypedRow first, const std::vector<std::int64_t>& sides, std::string_view next,
                    std::ptrdiff_t below) {
    const bool rows_fit = double(below) == double(sides[0]) * (sides.size() == 3 ? double(sides[1]) : 1);
    if (!has_digit(next) && !options_.costs)
      return sides.size() > 1 || !walls_.given() || trim(first.text).size() != next.size();
    if (sides.size() == 1) {
      const bool packed = std::int64_t(next.size()) == sides[0] && !(options_.costs && contains(next, "."));
      return rows_fit && sides[0] > 1 && (packed || count_items(next, kItemGaps) == sides[0]);
    }
    const auto items = std::size_t(count_items(next, contains(first.text, ",") ? kItemGaps : " \t;"));
    if (items != sides.size()) return sides.size() == 2 || rows_fit;
    if (!rows_fit || std::size_t(sides.back()) != items) return false;
    // Both readings hold. Any numbers make a row of costs, as in "1 2 / 3 4", and spreadsheets write no size.
    const bool is_size =
        !options_.costs || (below > 1 && !found_.listed && first.text.find_first_of(",;\t") == std::string_view::npos);
    text_.note_at(first.line, is_size ? "read this line as the size, not as a row"
                                      : "read this line as a row of costs, not as the size");
    return is_size;
  }

  void take_size_line(std::vector<TypedRow>::iterator first) {
    const auto has_cells = [](TypedRow row) { return !is_empty_row(row.text); };
    const auto next = std::find_if(first + 1, rows().end(), has_cells);
    std::vector<std::int64_t> sides = sides_in(first->text);
    if (sides.empty() || next == rows().end() ||
        !is_size_line(*first, sides, trim(next->text), std::count_if(next, rows().end(), has_cells)))
      return;
    if (sides.size() == 1) sides.push_back(sides[0]);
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
