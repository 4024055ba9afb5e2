#include "formats/map.hpp"

#include <array>

#include "formats/moving_ai/scenario.hpp"
#include "formats/readers.hpp"
#include "formats/text/characters.hpp"

namespace gridwave::formats {
namespace {

struct TextReader {
  const char* format;
  Takes takes;
  bool (*recognises)(std::string_view text);
  Map (*read)(Text& text, const LoadOptions& options);
};

constexpr std::array kTextReaders = {
    TextReader{"Moving AI map", Takes::symbols, is_moving_ai_map, read_moving_ai_map},
    TextReader{"Moving AI voxel map", Takes::nothing, is_voxel_map, read_voxel_map},
    TextReader{"typed grid", Takes::values, [](std::string_view) { return true; }, read_typed_grid},
};

}  // namespace

void check_options(const Input& input, std::string_view format, Takes takes, const LoadOptions& options) {
  const auto refuse = [&](const std::string& option, const std::string& formats) {
    input.fail(input.option(option) + " is for " + formats + ", and does not apply to this " + std::string(format));
  };
  if (options.wall && takes != Takes::values && takes != Takes::symbols) refuse("wall", "typed grids and arrays");
  if (options.costs && takes != Takes::values) refuse("costs", "typed grids and arrays");
  if (options.threshold && takes != Takes::shades) refuse("threshold", "pictures");
  if (options.invert && takes != Takes::shades) refuse("invert", "pictures");
  if (options.unknown != Unknown::wall && takes != Takes::unknown)
    refuse("unknown", "robot maps, opened by their YAML file");
}

Map read_text_map(Input input, const LoadOptions& options) {
  Text text(std::move(input), options.progress);
  if (is_scenario(text.bytes)) text.fail("this is a Moving AI scenario, not a map; run it with `gridwave scen`");
  const TextReader& reader = *std::find_if(kTextReaders.begin(), kTextReaders.end(), [&](const TextReader& candidate) {
    return candidate.recognises(text.bytes);
  });
  check_options(text, reader.format, reader.takes, options);
  Map map = reader.read(text, options);
  map.format = reader.format;
  map.notes = std::move(text.notes);
  return map;
}

Map map_from_grey(Shape shape, std::vector<std::uint8_t> grey, const LoadOptions& options) {
  const int threshold = options.threshold.value_or(128);
  if (threshold < 0 || threshold > 255)
    throw Error("the threshold is a grey from 0 to 255, but is " + std::to_string(threshold));
  in_pieces(grey.size(), options.progress, [&, invert = options.invert](std::size_t begin, std::size_t end) {
    std::transform(grey.data() + begin, grey.data() + end, grey.data() + begin,
                   [=](std::uint8_t shade) { return (shade >= threshold) != invert; });
  });
  return {.grid = Grid::from_open(shape, std::move(grey)), .format = "picture", .picture = true};
}

}  // namespace gridwave::formats
