#include "fuzz/targets.hpp"

#include <array>
#include <cmath>
#include <stdexcept>

#include "formats/ends/ends.hpp"
#include "formats/files.hpp"
#include "formats/moving_ai/scenario.hpp"
#include "formats/readers.hpp"
#include "formats/text/scanner.hpp"
#include "gridwave/moves.hpp"

namespace gridwave::formats {
namespace {

void require(bool promise, const char* what) {
  if (!promise) throw std::logic_error(what);
}

// A few bytes can rightly describe a huge grid, which would only slow the fuzzer down.
bool is_small(std::uint64_t /*done*/, std::uint64_t total) { return total < 1 << 20; }

void use_map(const Map& map) {
  const Ends ends = choose_ends(map);
  Notes notes;
  const Grid sealed = seal_outside(map, map.grid, {ends.start, ends.goals[0], map.grid.shape().cell(0)}, notes);
  require(sealed.shape().contains(ends.start) && sealed.shape().contains(ends.goals[0]), "an end is outside");
  require(sealed.is_open(ends.start) == map.grid.is_open(ends.start), "sealing closed an end");
}

// The corpus steers this to one reader. The length picks the options, so that a sample stays a plain file.
void fuzz_map(const std::string& bytes) {
  // A robot map names another file, and has a target of its own.
  if (is_robot_map(bytes)) return;
  const std::array<LoadOptions, 3> choices = {{{.wall = "1"}, {.costs = true}, {.wall = "x,-1", .costs = true}}};
  LoadOptions options = {.progress = is_small};
  try {
    return use_map(read_map({"fuzz", bytes}, options));
  } catch (const Error&) {
    options = choices[bytes.size() % choices.size()];
    options.progress = is_small;
  }
  use_map(read_map({"fuzz", bytes}, options));
}

void fuzz_robot_map(const std::string& bytes) {
  // Without a slash, or an escape that could spell one, the picture can only be in the corpus.
  if (bytes.find_first_of("/\\") != std::string::npos) return;
  read_robot_map({"fuzz", bytes}, {.progress = is_small}, GRIDWAVE_SOURCE_DIR "/tests/fuzz/corpus/netpbm");
}

void fuzz_scanner(const std::string& bytes) {
  Text text({"fuzz", bytes});
  for (Scanner scanner(text); !scanner.at_end();) {
    const bool sized = scanner.peek().find_first_of("23456789") == 0;
    const std::int64_t rows = sized ? scanner.integer("rows") : 0, cols = sized ? scanner.integer("columns") : 0;
    const Block block = sized ? scanner.block(rows, cols, ".#01", 1) : scanner.block(".#01");
    require(block.cells.size() == std::size_t(block.rows) * std::size_t(block.cols), "a block is not whole");
    require(block.cells.find_first_not_of(".#01") == std::string::npos, "a cell is not in the alphabet");
  }
}

void fuzz_scenario(const std::string& bytes) {
  const ScenarioFile scenario = read_scenario({"fuzz", bytes});
  scenario.check_fits(scenario.shape.value_or(Shape(9, 9, 9)));
}

void fuzz_cells(const std::string& bytes) {
  for (const Cell cell : read_cells({"fuzz", bytes}, Grid({9, 9}).with_world({}), bytes.size() % 2 == 0))
    require(Shape(9, 9).contains(cell), "a cell is outside");
}

// A refusal of our own text is a fault, unlike a refusal of the input.
template <class Value>
void require_round_trip(const Value& value, Value (*parse)(std::string_view)) {
  try {
    require(parse(to_string(value)) == value, "its text reads back as something else");
  } catch (const Error& error) {
    require(false, error.what());
  }
}

void fuzz_moves(const std::string& bytes) { require_round_trip(Moves::named(bytes), Moves::named); }

void fuzz_number(const std::string& bytes) {
  if (const Number number = Number::parse(bytes); !std::isnan(number.real())) require_round_trip(number, Number::parse);
}

constexpr std::array<FuzzTarget, 12> kFuzzTargets = {{
    {"typed", fuzz_map},
    {"moving-ai", fuzz_map},
    {"netpbm", fuzz_map},
    {"bmp", fuzz_map},
    {"npy", fuzz_map},
    {"png-jpeg", fuzz_map},
    {"robot", fuzz_robot_map},
    {"scanner", fuzz_scanner},
    {"scenario", fuzz_scenario},
    {"cells", fuzz_cells},
    {"moves", fuzz_moves},
    {"number", fuzz_number},
}};

}  // namespace

std::span<const FuzzTarget> fuzz_targets() { return kFuzzTargets; }

bool accepts(const FuzzTarget& target, const std::string& bytes) {
  try {
    target.parse(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace gridwave::formats
