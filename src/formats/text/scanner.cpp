#include "formats/text/scanner.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "formats/text/characters.hpp"

namespace gridwave::formats {
namespace {

constexpr bool separates_items(char c) {
  switch (c) {
    case ',':
    case ';':
    case '/':
    case '"':
    case '\'':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}': return true;
    default: return is_blank(c);
  }
}

// The length of a label such as "grid =", or 0.
std::size_t label_length(std::string_view text) {
  text = text.substr(0, 32);
  std::size_t at = 0;
  while (at < text.size() && (is_letter(text[at]) || (at > 0 && (is_digit(text[at]) || text[at] == '_')))) ++at;
  if (at == 0) return 0;
  while (at < text.size() && text[at] == ' ') ++at;
  return at < text.size() && text[at] == '=' ? at + 1 : 0;
}

// "'.', '#' or 'S'".
std::string list_of_symbols(std::string_view alphabet) {
  std::string list;
  for (std::size_t i = 0; i < alphabet.size(); ++i) {
    if (i > 0) list += i + 1 < alphabet.size() ? ", " : " or ";
    list += quote(alphabet.substr(i, 1));
  }
  return list;
}

const Progress kNoProgress;

}  // namespace

class Scanner::BlockReader {
 public:
  BlockReader(Scanner& scanner, std::string_view alphabet)
      : scanner_(scanner),
        text_(*scanner.text_),
        alphabet_(alphabet),
        pulse_(scanner.progress_ != nullptr ? *scanner.progress_ : kNoProgress, text_.bytes.size() - scanner.at_) {
    for (const char symbol : alphabet) known_[byte_of(symbol)] = true;
    const bool first_item = scanner.at_ == 0;
    mid_row_ = !next_item() && !first_item;
    block_.line = next_.line_;
  }

  Block read(std::int64_t rows, std::int64_t cols, std::int64_t size_line) {
    if (size_line > 0) told_ = "line " + std::to_string(size_line) + " says ";
    const std::size_t size = size_of(rows, cols, size_line > 0 ? size_line : block_.line);
    const bool one_line = mid_row_ || (rows > 1 && cols > 1 && symbols_in_row() >= size);
    block_.cells.reserve(std::min(size, text_.bytes.size()));
    for (std::int64_t row = 0; row < rows; ++row) {
      if (at_end())
        text_.fail_at(scanner_.line_,
                      "the input ends after " + counted(row, "row") + ", but " + told_ + std::to_string(rows));
      const std::size_t width = take_row(one_line ? std::size_t(cols) : SIZE_MAX);
      if (one_line && row == 0 && width == size && !has_ellipsis_) break;
      fit_row(width, std::size_t(cols), row == 0 && width == std::size_t(rows) && size_line > 0);
    }
    return finish(rows, cols);
  }

  // The width of the first row that has no ellipsis, or 0.
  std::size_t plain_width(std::size_t enough) {
    while (!at_end())
      if (const std::size_t width = take_row(enough); !has_ellipsis_) return width;
    return 0;
  }

  Block read_rest(std::size_t cols, std::size_t enough) {
    if (at_end())
      text_.fail_at(scanner_.line_, "expected rows of " + list_of_symbols(alphabet_) +
                                        (scanner_.at_ == 0 ? ", but the input is empty" : ", but the input ends"));
    told_ = "the first has ";
    std::int64_t rows = 0;
    for (; !at_end(); ++rows) fit_row(take_row(enough), cols, false);
    size_of(rows, std::int64_t(cols), block_.line);
    return finish(rows, std::int64_t(cols));
  }

 private:
  [[nodiscard]] bool at_end() const { return next_.at_ == text_.bytes.size(); }

  // Looks past the gap after the last item taken, and tells whether a row ends in it.
  bool next_item() {
    next_ = scanner_;
    const Gap gap = next_.skip_gap(depth_, alphabet_);
    depth_ = gap.depth;
    return gap.ends_row || at_end();
  }

  std::size_t size_of(std::int64_t rows, std::int64_t cols, std::int64_t line) const {
    return checked_shape({text_.name + ":" + std::to_string(line), {}}, {rows, cols}).size();
  }

  [[nodiscard]] std::size_t symbols_in_row() const {
    Scanner ahead = next_;
    std::size_t count = 0;
    for (Gap gap{false, depth_}; !gap.ends_row && ahead.at_ < text_.bytes.size(); gap = ahead.skip_gap(gap.depth)) {
      const std::string_view item = ahead.item_here();
      // An ellipsis has three bytes, and may stand for four cells.
      for (const char c : item) count += c == '\xA6' ? 3 : std::size_t((c & 0xC0) != 0x80);
      ahead.at_ += item.size();
    }
    return count;
  }

  void take_item() {
    const std::string_view bytes = text_.bytes;
    std::size_t at = next_.at_;
    while (at < bytes.size()) {
      const std::size_t from = at, stop = std::min(bytes.size(), at + (1 << 18));
      while (at < stop && known_[byte_of(bytes[at])]) ++at;
      block_.cells += bytes.substr(from, at - from);
      pulse_.advance(at - from + 1);
      if (at == stop) continue;
      if (separates_items(bytes[at])) break;
      at += take_stand_in(bytes.substr(at));
    }
    scanner_.at_ = at;
    scanner_.line_ = next_.line_;
  }

  // Takes a character that stands for cells of the alphabet, and returns its length.
  std::size_t take_stand_in(std::string_view rest) {
    const Character character = first_character(rest);
    if (is_solid_block(character.code) && known_['#']) {
      block_.cells += '#';
    } else if (is_hollow_block(character.code) && known_['.']) {
      block_.cells += '.';
    } else if (character.code == kEllipsis && known_['.']) {
      block_.cells += kEllipsisCell;
      has_ellipsis_ = true;
    } else {
      text_.fail_at(next_.line_, "found " + quote(rest.substr(0, character.size)) +
                                     " where a cell should be; expected " + list_of_symbols(alphabet_));
    }
    return character.size;
  }

  // Takes items up to the row's end, or until there are `enough` cells, and returns how many there are.
  std::size_t take_row(std::size_t enough) {
    const std::size_t start = block_.cells.size();
    has_ellipsis_ = false;
    for (bool first = true, last = false; !last; first = false) {
      const std::size_t item = block_.cells.size();
      take_item();
      last = next_item() || block_.cells.size() - start >= enough || (has_ellipsis_ && enough != SIZE_MAX);
      // Among spaced digits, 10 is a number and not two cells.
      const std::string_view cells = std::string_view(block_.cells).substr(item);
      if (!(first && last) && cells.size() > 1 && is_digit(cells[0]))
        text_.fail_at(scanner_.line_,
                      "found " + quote(cells) + " where one cell should be; expected " + list_of_symbols(alphabet_));
    }
    return block_.cells.size() - start;
  }

  // Checks the row just taken.
  void fit_row(std::size_t width, std::size_t cols, bool perhaps_swapped) {
    if (has_ellipsis_) {
      const std::size_t start = block_.cells.size() - width;
      const auto settled = settle_ellipses(std::string_view(block_.cells).substr(start), cols);
      if (!settled) text_.fail_at(scanner_.line_, kUnsettledEllipsis);
      block_.cells.replace(start, width, *settled);
      if (!std::exchange(noted_ellipsis_, true)) text_.note_at(scanner_.line_, kSettledEllipsis);
    } else if (width != cols) {
      text_.fail_at(scanner_.line_, "this row has " + counted(std::int64_t(width), "cell") + ", but " + told_ +
                                        std::to_string(cols) + (perhaps_swapped ? kPerhapsSwapped : ""));
    }
  }

  Block finish(std::int64_t rows, std::int64_t cols) {
    block_.rows = int(rows);
    block_.cols = int(cols);
    return std::move(block_);
  }

  Scanner& scanner_;
  Scanner next_ = scanner_;
  Text& text_;
  std::string_view alphabet_;
  std::array<bool, 256> known_{};
  Pulse pulse_;
  Block block_;
  std::string told_ = "there should be ";
  int depth_ = 0;
  bool mid_row_ = false, has_ellipsis_ = false, noted_ellipsis_ = false;
};

Scanner::Scanner(Text& text, const Progress* progress) : text_(&text), progress_(progress) {}

Scanner::Gap Scanner::skip_gap(int depth, std::string_view alphabet) {
  const std::string_view bytes = text_->bytes;
  Gap gap{false, depth};
  for (; at_ < bytes.size(); ++at_) {
    const char c = bytes[at_];
    if (!separates_items(c)) {
      const std::size_t label = is_letter(c) && !is_one_of('=', alphabet) ? label_length(bytes.substr(at_)) : 0;
      if (label == 0) break;
      at_ += label - 1;
    } else if (c == '\n') {
      ++line_;
      // A list within a list may be wrapped over lines.
      gap.ends_row |= gap.depth < 2;
    } else if (is_one_of(c, alphabet)) {
      break;
    } else if (c == '[' || c == '(' || c == '{') {
      ++gap.depth;
    } else if (c == ']' || c == ')' || c == '}') {
      gap.depth = std::max(gap.depth - 1, 0);
      gap.ends_row = true;
    } else {
      gap.ends_row |= c == '/';
    }
  }
  return gap;
}

Scanner Scanner::at_next_item() const {
  Scanner ahead = *this;
  ahead.skip_gap(0);
  return ahead;
}

std::string_view Scanner::item_here() const {
  const std::string_view rest = std::string_view(text_->bytes).substr(at_);
  return rest.substr(0, std::size_t(std::find_if(rest.begin(), rest.end(), separates_items) - rest.begin()));
}

bool Scanner::at_end() const { return at_next_item().at_ == text_->bytes.size(); }

std::string_view Scanner::peek() const { return at_next_item().item_here(); }

std::int64_t Scanner::line() const { return at_end() ? line_ : at_next_item().line_; }

std::string_view Scanner::word(std::string_view what) {
  const Scanner ahead = at_next_item();
  const std::string_view item = ahead.item_here();
  if (item.empty())
    text_->fail_at(line_,
                   "expected " + std::string(what) + (at_ == 0 ? ", but the input is empty" : ", but the input ends"));
  *this = ahead;
  at_ += item.size();
  return item;
}

std::int64_t Scanner::integer(std::string_view what, std::int64_t low, std::int64_t high) {
  const std::string_view item = word(what);
  const char* const end = item.data() + item.size();
  const bool plus = item.size() > 1 && item[0] == '+' && is_digit(item[1]);
  std::int64_t value = 0;
  const auto [stop, problem] = std::from_chars(item.data() + (plus ? 1 : 0), end, value);
  if (stop != end || problem == std::errc::invalid_argument)
    text_->fail_at(line_, "expected " + std::string(what) + ", a whole number, but found " + quote(item));
  if (problem != std::errc() || value < low || value > high) {
    const std::string range = high == INT64_MAX && problem == std::errc()
                                  ? "at least " + std::to_string(low)
                                  : "from " + std::to_string(low) + " to " + std::to_string(high);
    text_->fail_at(line_, std::string(what) + " must be " + range + ", but is " +
                              (problem == std::errc() ? std::to_string(value) : quote(item)));
  }
  return value;
}

Block Scanner::block(std::int64_t rows, std::int64_t cols, std::string_view alphabet, std::int64_t size_line) {
  return BlockReader(*this, alphabet).read(rows, cols, size_line);
}

Block Scanner::block(std::string_view alphabet) {
  // If rows share one line, each item is a row. They are told from spaced cells by being longer than one.
  const std::string_view first = peek(), rest = trim(std::string_view(text_->bytes).substr(at_));
  const bool one_line =
      first_character(first).size < first.size() && rest.find_first_of("\n/") == std::string_view::npos;
  const std::size_t enough = one_line && !is_digit(first[0]) ? 1 : SIZE_MAX;
  Scanner ahead = *this;
  return BlockReader(*this, alphabet).read_rest(BlockReader(ahead, alphabet).plain_width(enough), enough);
}

void Scanner::expect_end(std::string_view after) const {
  if (!at_end())
    text_->fail_at(line(), "expected nothing after " + std::string(after) + ", but found " + quote(peek()));
}

}  // namespace gridwave::formats
