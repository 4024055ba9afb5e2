#include "formats/typed/layout.hpp"

#include <array>
#include <tuple>

#include "formats/text/characters.hpp"
#include "formats/typed/legend.hpp"

namespace gridwave::formats {
namespace {

using LayoutKind = TypedLayout::Kind;

bool has_inner_blank(std::string_view row) {
  row = trim(row);
  return contains(row, " ") || contains(row, "\t");
}

std::string_view trim_end(std::string_view row) { return row.substr(0, row.find_last_not_of(kBlanks) + 1); }

// Work is reported as one pass over the rows; the later passes are few and quick.
std::size_t size_of(const TypedRows& found) {
  return found.rows.empty() ? 0 : std::size_t(found.rows.back().text.end() - found.rows.front().text.begin());
}

class LayoutFinder {
 public:
  LayoutFinder(TypedRows& found, const WallList& walls, const LoadOptions& options)
      : found_(found), walls_(walls), options_(options), pulse_(options.progress, size_of(found)) {
    for (const TypedRow& row : found.rows)
      in_pieces(row.text.size(), pulse_, [&](std::size_t begin, std::size_t end) {
        for (const char c : row.text.substr(begin, end - begin)) seen_[byte_of(c)] = true;
      });
    const auto filled =
        std::find_if(found.rows.begin(), found.rows.end(), [](TypedRow row) { return !trim(row.text).empty(); });
    if (filled != found.rows.end()) sample_ = trim(filled->text).substr(0, 4096);
  }

  TypedLayout find() && {
    layout_.lines = saw("-") && saw("+|") && !saw(kDigits);
    layout_.delimiter = delimiter();
    if (layout_.delimiter != ' ' || has_spaced_values()) {
      layout_.kind = LayoutKind::fields;
      layout_.empty_cells = has_empty_cells();
      const std::string gaps = std::string(kBlanks) + layout_.delimiter;
      drop_rows([&](std::string_view row) {
        return layout_.empty_cells ? count(row, layout_.delimiter) == 0 : trim(row, gaps).empty();
      });
    } else if (spaces_are_cells()) {
      layout_.kind = LayoutKind::drawn;
      measure_drawing();
    } else {
      drop_rows([](std::string_view row) { return trim(row).empty(); });
    }
    return layout_;
  }

 private:
  static std::ptrdiff_t count(std::string_view row, char c) { return std::count(row.begin(), row.end(), c); }

  [[nodiscard]] bool saw(std::string_view any_of) const {
    return std::any_of(any_of.begin(), any_of.end(), [&](char c) { return seen_[byte_of(c)]; });
  }

  // These two pass over blank rows.
  template <class Test>
  bool any_row(Test test) {
    return std::any_of(found_.rows.begin(), found_.rows.end(), [&](const TypedRow& row) {
      pulse_.advance(row.text.size());
      return !trim(row.text).empty() && test(row.text);
    });
  }
  template <class Test>
  bool every_row(Test test) {
    return !any_row([&](std::string_view row) { return !test(row); });
  }

  template <class Test>
  void drop_rows(Test test) {
    std::erase_if(found_.rows, [&](const TypedRow& row) { return test(row.text); });
  }

  // A space stands for any run of blanks.
  char delimiter() {
    const auto usable = [&](std::string_view c) { return saw(c) && !walls_.has_symbol(c); };
    if (usable(";")) {
      // "1, 2, 3;" only ends its row with one.
      const auto ends_row = [](std::string_view row) {
        return !contains(trim(row, " \t;"), ";") && count(row, ';') < 2;
      };
      if (!saw(kDigits) || !every_row(ends_row)) return ';';
      for (TypedRow& row : found_.rows) row.text = trim(row.text, " \t;");
    }
    if (usable("|") && saw("#.0123456789") && !layout_.lines && contains(trim(sample_, "|"), "|")) return '|';
    if (saw("\t") && has_tab_columns()) return '\t';
    return usable(",") && !has_decimal_commas() ? ',' : ' ';
  }

  bool has_tab_columns() {
    std::ptrdiff_t tabs = -1;
    return !contains(sample_, ",\t") && any_row([](std::string_view row) { return contains(trim(row), "\t"); }) &&
           every_row([&](std::string_view row) {
             if (tabs < 0) tabs = count(row, '\t');
             return count(row, '\t') == tabs && !contains(trim(row), " ");
           });
  }

  // "1,5 2,25": blanks part the numbers, and each comma lies between two digits.
  bool has_decimal_commas() {
    return saw(kDigits) && any_row(has_inner_blank) && every_row([](std::string_view row) {
             for (std::string_view item; !(item = take_item(row)).empty();)
               if (count(item, ',') > 1 || item.front() == ',' || item.back() == ',') return false;
             return true;
           });
  }

  bool has_spaced_values() {
    std::string_view first = sample_;
    if (is_value_word(take_item(first)) || saw("\"'")) return !walls_.has_symbol("\"") && !walls_.has_symbol("'");
    if (!saw(kDigits) || contains(sample_, "##")) return false;
    if (found_.listed || (saw(" \t\n") && any_row(has_inner_blank))) return true;
    // One column of numbers, which cannot be rows of digits.
    const bool one_column = !found_.size.empty() && found_.size.back() == 1;
    return one_column ||
           (saw("-.") && every_row([](std::string_view row) { return to_number(trim(row)).has_value(); }) &&
            options_.costs);
  }

  // True if the rows are all as long, and some cell inside the written ones is empty.
  bool has_empty_cells() {
    const char delimiter = layout_.delimiter;
    if (delimiter == ' ' || found_.listed) return false;
    const std::string gaps = std::string(" \t\"") + delimiter;
    std::ptrdiff_t all = -1, before = 0, written = 0;
    bool empty = false;
    return every_row([&](std::string_view row) {
             const std::string_view inside = trim(row, gaps);
             if (inside.empty()) return true;
             const std::ptrdiff_t leading = count(row.substr(0, std::size_t(inside.data() - row.data())), delimiter);
             if (all < 0)
               std::tie(all, before, written) = std::tuple(count(row, delimiter), leading, count(inside, delimiter));
             empty = empty || leading != before || count(inside, delimiter) != written ||
                     contains(inside, std::string(2, delimiter));
             return count(row, delimiter) == all;
           }) &&
           empty;
  }

  // Whether anything but a space stands for an open cell.
  bool has_open_symbol() {
    for (char c = '!'; c <= '~'; ++c)
      if (saw({&c, 1}) && (walls_.given() ? !walls_.has_symbol({&c, 1}) && !is_mark(c) : c == '.' || is_digit(c)))
        return true;
    return saw("\xE2") && any_row([](std::string_view row) {
             return contains(row, "░") || contains(row, "□") || contains(row, "⬜") || contains(row, "…");
           });
  }

  bool spaces_are_cells() {
    if (layout_.lines || walls_.has_symbol(" ")) return true;
    if (!saw(" ")) return false;
    const auto fills_size = [&](std::string_view row) {
      return std::int64_t(count_symbols(row)) == found_.size.back();
    };
    if (!found_.size.empty() && (found_.rows.size() == 1 || every_row(fills_size)))
      return found_.rows.size() == 1 && found_.size[0] == 1 && !every_row(fills_size);
    if (!has_open_symbol()) return true;
    // Beside dots a space is only spacing, unless it comes at odd places and the rows line up with it.
    const std::size_t width = count_characters(sample_);
    const auto is_spaced = [](std::string_view row) {
      const auto touch = [](char a, char b) { return !is_blank(a) && !is_blank(b) && (b & 0xC0) != 0x80; };
      return std::adjacent_find(row.begin(), row.end(), touch) == row.end();
    };
    return any_row([&](std::string_view row) { return has_inner_blank(row) && !is_spaced(row); }) &&
           every_row([&](std::string_view row) { return count_characters(trim(row)) == width; });
  }

  // Editors add and strip the spaces at the ends of lines, so they count only where they seem to be meant.
  void measure_drawing() {
    std::size_t indent = SIZE_MAX, written = 0, shortest = SIZE_MAX, longest = 0;
    every_row([&](std::string_view row) {
      const std::size_t length = count_characters(row);
      indent = std::min(indent, row.find_first_not_of(kBlanks));
      written = std::max(written, length - (row.size() - trim_end(row).size()));
      shortest = std::min(shortest, length);
      longest = std::max(longest, length);
      return true;
    });
    std::ptrdiff_t on_left = 0, on_right = 0;  // rows that reach that edge, less those that do not
    every_row([&](std::string_view row) {
      on_left += row.find_first_not_of(kBlanks) == indent ? 1 : -1;
      on_right += count_characters(trim_end(row)) == written ? 1 : -1;
      return true;
    });
    const std::size_t told = found_.size.empty() ? 0 : std::size_t(found_.size.back());
    const bool exact = shortest == longest && (told > 0 ? told == longest : on_left < 0 || on_right < 0);
    layout_.indent = exact || told == written ? 0 : indent;
    layout_.width = told > 0 ? told : (exact ? longest : written) - layout_.indent;
    drop_blank_rows(exact);
    layout_.every_other = told == 0 && is_printed_with_spaces();
    if (layout_.every_other) layout_.width = (layout_.width + 1) / 2;
  }

  // A row of spaces is a row of the maze if it is as wide as the others and, unless `exact`, lies between them.
  void drop_blank_rows(bool exact) {
    const auto is_filled = [](const TypedRow& row) { return !trim(row.text).empty(); };
    std::vector<TypedRow>& rows = found_.rows;
    if (!exact) {
      rows.erase(std::find_if(rows.rbegin(), rows.rend(), is_filled).base(), rows.end());
      rows.erase(rows.begin(), std::find_if(rows.begin(), rows.end(), is_filled));
    }
    drop_rows([&](std::string_view row) { return trim(row).empty() && row.size() < layout_.indent + layout_.width; });
  }

  // As by print(" ".join(row)): a top wall with a gap after every cell would keep nobody in.
  bool is_printed_with_spaces() {
    if (found_.rows.size() < 3 || layout_.width < 5 || count_symbols(sample_) * 3 < layout_.width) return false;
    return any_row([](std::string_view row) { return contains(trim(row), "   "); }) &&
           every_row([&](std::string_view row) {
             std::size_t col = 0;
             return std::none_of(row.begin(), row.end(), [&](char c) {
               return (c & 0xC0) != 0x80 && (col++ + layout_.indent) % 2 == 1 && !is_blank(c);
             });
           });
  }

  TypedRows& found_;
  const WallList& walls_;
  const LoadOptions& options_;
  Pulse pulse_;
  std::array<bool, 256> seen_{};
  std::string_view sample_;  // the start of the first row
  TypedLayout layout_;
};

}  // namespace

TypedLayout find_layout(TypedRows& found, const WallList& walls, const LoadOptions& options) {
  return LayoutFinder(found, walls, options).find();
}

std::size_t count_symbols(std::string_view row) {
  return count_characters(row) - std::size_t(std::count_if(row.begin(), row.end(), is_blank));
}

}  // namespace gridwave::formats
