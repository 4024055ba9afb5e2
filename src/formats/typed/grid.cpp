// Grids that people type, print from a program or save from a spreadsheet. rows.hpp finds the rows,
// layout.hpp tells how they divide into cells, and legend.hpp gives each cell its meaning.
#include <utility>

#include "formats/readers.hpp"
#include "formats/typed/layout.hpp"
#include "formats/typed/legend.hpp"

namespace gridwave::formats {
namespace {

// Among single digits, --wall 12 names two of them.
WallList walls_for(const TypedRows& found, const TypedLayout& layout, const LoadOptions& options) {
  const auto has_long_number = [](std::string_view text) {
    return std::adjacent_find(text.begin(), text.end(), [](char a, char b) { return is_digit(a) && is_digit(b); }) !=
           text.end();
  };
  const bool long_numbers =
      layout.kind == TypedLayout::Kind::fields && has_long_number(options.wall.value_or("")) &&
      std::any_of(found.rows.begin(), found.rows.end(), [&](const TypedRow& row) { return has_long_number(row.text); });
  return {options, !long_numbers};
}

class CellReader {
 public:
  CellReader(Text& text, const TypedRows& found, const TypedLayout& layout, const LoadOptions& options)
      : text_(text),
        found_(found),
        layout_(layout),
        pulse_(options.progress, text.bytes.size()),
        legend_(text, walls_for(found, layout, options), options, layout.lines, expected_cells()) {}

  Map read() && {
    const std::vector<std::int64_t>& size = found_.size;
    const std::int64_t rows =
        size.empty() ? std::int64_t(found_.rows.size()) : size[0] * (size.size() == 3 ? size[1] : 1);
    if (!size.empty()) cols_ = std::size_t(size.back());
    one_line_ = found_.rows.size() == 1 && rows > 1 && (cols_ > 1 || found_.rows[0].line == found_.size_line);
    for (const TypedRow& row : found_.rows) {
      if (&row - found_.rows.data() == rows)
        text_.fail_at(row.line, "this is row " + std::to_string(rows + 1) + ", but " + told() + counted(rows, "row"));
      read_row(row);
    }
    if (legend_.size() < std::size_t(rows) * cols_)
      text_.fail_at(found_.rows.back().line, "the grid ends after " +
                                                 counted(std::int64_t(legend_.size() / cols_), "row") + ", but " +
                                                 told() + std::to_string(rows));

    const auto cols = std::int64_t(cols_);
    const std::int64_t layers = size.size() == 3 ? size[0] : size.empty() ? found_.layers : 0;
    if (layers > 0 && rows % layers != 0) text_.fail("the layers of this list have different numbers of rows");
    return std::move(legend_).finish(layers > 0 ? checked_shape(text_, {layers, rows / layers, cols})
                                                : checked_shape(text_, {rows, cols}));
  }

 private:
  // A drawing's short rows are filled out, so a small file could ask for a huge grid.
  [[nodiscard]] std::size_t expected_cells() const {
    const std::size_t bytes = text_.bytes.size(), rows = found_.rows.size();
    if (layout_.kind == TypedLayout::Kind::packed) return std::min(bytes, rows * count_symbols(found_.rows[0].text));
    if (layout_.kind == TypedLayout::Kind::fields) {
      const auto items = count_items(found_.rows[0].text, std::string(kBlanks) + layout_.delimiter);
      return std::min(bytes / 2 + 1, rows * std::size_t(items));
    }
    const std::size_t cells = checked_shape(text_, {std::int64_t(rows), std::int64_t(layout_.width)}).size();
    if (cells > 16 * bytes + (1 << 20))
      text_.fail("most rows are far shorter than the longest; fill them out to one width");
    return cells;
  }

  [[nodiscard]] std::string told() const {
    return found_.size.empty() ? "line " + std::to_string(found_.rows[0].line) + " has "
                               : "line " + std::to_string(found_.size_line) + " says ";
  }

  void note_once(bool& noted, std::int64_t line, const char* note) {
    if (!std::exchange(noted, true)) text_.note_at(line, note);
  }

  void read_row(const TypedRow& row) {
    const std::size_t before = legend_.size();
    legend_.start_line(row.line);
    switch (layout_.kind) {
      case TypedLayout::Kind::packed: read_packed(row); break;
      case TypedLayout::Kind::drawn: read_drawn(row); break;
      case TypedLayout::Kind::fields: read_fields(row); break;
    }
    const std::size_t width = legend_.size() - before;
    if (cols_ == 0) cols_ = width;
    if (width == cols_ || (one_line_ && width == std::size_t(checked_shape(text_, found_.size).size()))) return;
    const bool swapped = before == 0 && found_.size.size() == 2 && std::int64_t(width) == found_.size[0];
    text_.fail_at(row.line, "this row has " + counted(std::int64_t(width), "cell") + ", but " + told() +
                                std::to_string(cols_) + (swapped ? kPerhapsSwapped : ""));
  }

  void add_characters(std::string_view characters, bool spaced) {
    while (!characters.empty()) {
      std::size_t size = std::min<std::size_t>(characters.size(), 1 << 16);
      while (size < characters.size() && (characters[size] & 0xC0) == 0x80) ++size;
      legend_.add_characters(characters.substr(0, size), spaced);
      characters.remove_prefix(size);
      pulse_.advance(size);
    }
  }

  void read_packed(const TypedRow& row) {
    if (!contains(row.text, "…")) return add_characters(row.text, true);
    for (auto plain = found_.rows.begin(); cols_ == 0 && plain != found_.rows.end(); ++plain)
      if (!contains(plain->text, "…")) cols_ = count_symbols(plain->text);
    std::string cells;
    for (std::string_view rest = row.text; !rest.empty();) {
      const Character c = first_character(rest);
      if (c.code == kEllipsis)
        cells += kEllipsisCell;
      else if (!is_blank(rest[0]))
        cells += rest.substr(0, c.size);
      rest.remove_prefix(c.size);
    }
    const auto settled = settle_ellipses(cells, cols_ + cells.size() - count_characters(cells));
    if (!settled || cols_ == 0) text_.fail_at(row.line, kUnsettledEllipsis);
    note_once(noted_ellipsis_, row.line, kSettledEllipsis);
    add_characters(*settled, true);
  }

  void read_drawn(const TypedRow& row) {
    const std::size_t full = legend_.size() + layout_.width;
    std::string_view cells = row.text.substr(0, row.text.find_last_not_of(kBlanks) + 1);
    cells.remove_prefix(std::min(cells.size(), layout_.indent));
    if (contains(cells, "\t")) text_.fail_at(row.line, "this drawing has a tab, whose width is unknown; use spaces");
    if (!layout_.every_other) add_characters(cells, false);
    for (bool take = true; layout_.every_other && !cells.empty(); take = !take) {
      note_once(noted_spacing_, row.line, "read every second character as spacing");
      const std::size_t size = first_character(cells).size;
      if (take) add_characters(cells.substr(0, size), false);
      cells.remove_prefix(size);
    }
    if (legend_.size() >= full) return;
    if (!layout_.every_other && count_characters(row.text) < layout_.indent + layout_.width)
      note_once(noted_short_row_, row.line, "this row is short, and was read as if it ended in spaces");
    add_characters(std::string(full - legend_.size(), ' '), false);
  }

  void read_fields(const TypedRow& row) {
    const char delimiter = layout_.delimiter;
    std::string_view rest = layout_.empty_cells ? row.text : trim(row.text, gaps_);
    bool is_label = found_.labelled;
    for (bool more = true; more;) {
      // The search for the field's end starts after its closing quote.
      const std::size_t first = delimiter == '\t' ? 0 : std::min(rest.find_first_not_of(' '), rest.size());
      std::size_t end = first < rest.size() && is_one_of(rest[first], "\"'")
                            ? std::min(rest.find(rest[first], first + 1), rest.size())
                            : first;
      while (end < rest.size() && rest[end] != delimiter && !(delimiter == ' ' && is_blank(rest[end]))) ++end;
      if (!std::exchange(is_label, false)) read_field(rest.substr(0, end), row.line);
      more = end < rest.size();
      rest.remove_prefix(more ? end + 1 : end);
      while (delimiter == ' ' && !rest.empty() && is_blank(rest[0])) rest.remove_prefix(1);
      pulse_.advance(end + 1);
    }
  }

  void read_field(std::string_view field, std::int64_t line) {
    if (field.size() == 1 && !is_blank(field[0])) return legend_.add_field(field);
    field = trim(field);
    if (field.size() > 1 && is_one_of(field[0], "\"'") && field.back() == field[0])
      field = trim(field.substr(1, field.size() - 2));
    const std::size_t comma = field.find(',');
    if (contains(field, ".") && field.size() > 1) point_line_ = line;
    if (comma != std::string_view::npos) comma_line_ = line;
    if (point_line_ > 0 && comma_line_ > 0)
      text_.fail_at(line, "line " + std::to_string(comma_line_) + " has a number with a comma and line " +
                              std::to_string(point_line_) + " one with a point; take out the thousands separators");
    if (comma == std::string_view::npos) return legend_.add_field(field);

    std::string number(field);
    number[comma] = '.';
    if (!to_number(number)) return legend_.add_field(field);
    // Only where semicolons part the fields is a comma sure to be a decimal point.
    const bool like_thousands = comma > 0 && comma <= 3 && field[0] != '0' && field.size() == comma + 4;
    if (like_thousands && layout_.delimiter != ';')
      text_.fail_at(line, quote(field) + " could have a decimal comma or a thousands separator; write " + number +
                              " or " + std::string(number).erase(comma, 1));
    legend_.add_field(number);
  }

  Text& text_;
  const TypedRows& found_;
  const TypedLayout& layout_;
  Pulse pulse_;
  Legend legend_;
  std::string gaps_ = std::string(kBlanks) + layout_.delimiter;
  std::size_t cols_ = 0;
  std::int64_t point_line_ = 0, comma_line_ = 0;  // where a number last had one
  bool one_line_ = false, noted_ellipsis_ = false, noted_spacing_ = false, noted_short_row_ = false;
};

}  // namespace

Map read_typed_grid(Text& text, const LoadOptions& options) {
  const WallList walls(options, false);
  TypedRows found = find_rows(text, walls, options);
  if (!found.size.empty()) checked_shape({text.name + ":" + std::to_string(found.size_line), {}}, found.size);
  const TypedLayout layout = find_layout(found, walls, options);
  if (found.rows.empty()) text.fail_at(1, "expected a grid, but found no cells");
  return CellReader(text, found, layout, options).read();
}

}  // namespace gridwave::formats
