// The Moving AI Lab's .map: "type octile", "height H", "width W", "map", and then the rows.
#include <array>

#include "formats/readers.hpp"
#include "formats/text/characters.hpp"

namespace gridwave::formats {
namespace {

constexpr std::string_view kOpenTerrain = ".GSE", kWallTerrain = "@OTW";
constexpr std::uint8_t kNoTerrain = 2;

std::array<std::uint8_t, 256> terrain_table(const LoadOptions& options) {
  std::array<std::uint8_t, 256> table{};
  table.fill(kNoTerrain);
  for (const char c : kOpenTerrain) table[byte_of(c)] = 1;
  for (const char c : kWallTerrain) table[byte_of(c)] = 0;
  for (char c = '!'; options.wall && c <= '~'; ++c) table[byte_of(c)] = is_one_of(c, *options.wall) ? 0 : 1;
  return table;
}

Shape read_map_header(const Text& text, Lines& lines) {
  std::optional<std::int64_t> height, width;
  while (true) {
    std::string_view line = lines.next();
    const std::string_view whole = line, key = take_item(line), value = trim(line);
    if (is_word(key, "map") && value.empty()) break;
    if (is_word(key, "type")) {
      if (!is_word(value, "octile"))
        text.fail_at(lines.number(), "this map's type is " + quote(value) + ", and gridwave reads only 'octile'");
    } else if (to_integer(value) && (is_word(key, "height") || is_word(key, "width"))) {
      (is_word(key, "height") ? height : width) = to_integer(value);
    } else {
      text.fail_at(lines.number(), "expected 'height N', 'width N' or 'map', but " +
                                       (key.empty() ? "the file ends" : "found " + quote(whole)));
    }
  }
  if (!height || !width) text.fail_at(lines.number(), "the header must give 'height' and 'width' before 'map'");
  return checked_shape(text, {*height, *width});
}

}  // namespace

bool is_moving_ai_map(std::string_view text) {
  text = text.substr(0, 1024);
  const std::string_view key = take_item(text), value = take_item(text), next = take_item(text);
  return is_word(key, "type") &&
         (starts_with_word(value, "octile") || is_word(next, "height") || is_word(next, "width"));
}

Map read_moving_ai_map(Text& text, const LoadOptions& options) {
  Lines lines(text.bytes);
  const Shape shape = read_map_header(text, lines);
  const auto cols = std::size_t(shape.cols());
  const auto table = terrain_table(options);
  Pulse pulse(options.progress, shape.size());
  std::vector<std::uint8_t> open;
  open.reserve(std::min(shape.size(), text.bytes.size()));
  for (int row = 0; row < shape.rows(); ++row) {
    const std::string_view line = lines.next();
    if (line.empty())
      text.fail_at(lines.number(),
                   "the map ends after " + counted(row, "row") + ", but its height is " + std::to_string(shape.rows()));
    if (count_characters(line) != cols)
      text.fail_at(lines.number(), "this row has " + counted(std::int64_t(count_characters(line)), "cell") +
                                       ", but the map's width is " + std::to_string(cols));
    in_pieces(cols, pulse, [&](std::size_t begin, std::size_t end) {
      open.resize(open.size() + end - begin);
      std::uint8_t* const cells = open.data() + std::size_t(row) * cols;
      for (std::size_t col = begin; col < end; ++col)
        if ((cells[col] = table[byte_of(line[col])]) == kNoTerrain)
          text.fail_at(lines.number(),
                       "found " + quote(line.substr(col, first_character(line.substr(col)).size)) +
                           " where a cell should be; expected one of .GSE@OTW, or name the walls with " +
                           text.option("wall"));
    });
  }
  if (!lines.next().empty())
    text.fail_at(lines.number(), "the map goes on, but its height is " + std::to_string(shape.rows()));
  return {Grid::from_open(shape, std::move(open))};
}

}  // namespace gridwave::formats
