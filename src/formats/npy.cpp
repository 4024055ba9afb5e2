// NumPy's .npy, versions 1 to 3: a Python dictionary that describes the array, and then its values.
#include <cmath>
#include <cstring>
#include <limits>

#include "formats/binary.hpp"
#include "formats/readers.hpp"
#include "formats/text/characters.hpp"
#include "formats/values.hpp"

namespace gridwave::formats {
namespace {

struct NpyArray {
  Shape shape;
  char kind;  // NumPy's letter: b, i, u or f
  std::size_t item_size;
  bool big_endian, fortran_order;
  std::string_view values = {};
};

// The text from the value of `key` onward.
std::string_view npy_entry(const Input& input, std::string_view header, const std::string& key) {
  const std::size_t colon = header.find(':', std::min(header.find("'" + key + "'"), header.find('"' + key + '"')));
  if (colon == std::string_view::npos) input.fail("this NumPy array's header has no " + quote(key));
  return trim(header.substr(colon + 1));
}

Shape npy_shape(const Input& input, std::string_view entry) {
  const std::size_t close = entry.find(')');
  if (!entry.starts_with('(') || close == std::string_view::npos) input.fail("this NumPy array's shape is not a tuple");
  std::vector<std::int64_t> sides;
  // Python 2 wrote an L after each side.
  for (std::string_view rest = entry.substr(1, close - 1), item; !(item = take_item(rest, ", L")).empty();) {
    const auto side = to_integer(item);
    if (!side) input.fail("this NumPy array's shape has " + quote(item) + " for a side");
    sides.push_back(*side);
  }
  if (sides.size() != 2 && sides.size() != 3)
    input.fail("a grid has 2 or 3 dimensions, but this NumPy array has " + std::to_string(sides.size()));
  return checked_shape(input, sides);
}

NpyArray read_npy_header(const Input& input) {
  const std::string_view bytes = input.bytes;
  if (bytes.size() < 12) input.fail("this NumPy array is cut short in its header");
  const std::uint64_t version = unsigned_at(bytes, 6, 1);
  if (version < 1 || version > 3)
    input.fail("this NumPy array has version " + std::to_string(version) + ", and gridwave reads versions 1 to 3");
  const std::size_t start = version == 1 ? 10 : 12, size = unsigned_at(bytes, 8, start - 8);
  if (size > bytes.size() - start) input.fail("this NumPy array is cut short in its header");
  const std::string_view header = bytes.substr(start, size);

  std::string_view descr = npy_entry(input, header, "descr");
  if (descr.starts_with('[')) input.fail("this NumPy array has named fields; save one of them as an array of its own");
  descr = take_item(descr, "'\"");
  const std::string_view type = trim(descr, "<>|=");
  if (type.starts_with('O'))
    input.fail(
        "this NumPy array holds pickled objects, which could run code and are never loaded; save it as booleans or "
        "numbers");
  if (type.size() != 2 || !contains(" b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 ", " " + std::string(type) + " "))
    input.fail("this NumPy array has the type " + quote(descr) +
               "; save it as booleans, integers or floats of up to 64 bits");
  const std::string_view order = npy_entry(input, header, "fortran_order");
  if (!order.starts_with("True") && !order.starts_with("False"))
    input.fail("this NumPy array's fortran_order is neither True nor False");

  NpyArray array{npy_shape(input, npy_entry(input, header, "shape")), type[0], std::size_t(type[1] - '0'),
                 descr[0] == '>', order[0] == 'T'};
  check_length(input, start + size, array.shape.size() * array.item_size, array.shape);
  array.values = bytes.substr(start + size);
  return array;
}

double half_float(std::uint64_t bits) {
  const int exponent = int(bits >> 10 & 31), fraction = int(bits & 1023);
  double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? std::numeric_limits<double>::infinity() : std::nan("");
  return bits >> 15 != 0 ? -size : size;
}

template <class Real, class Bits>
Real real_from_bits(Bits bits) {
  Real real = 0;
  std::memcpy(&real, &bits, sizeof real);
  return real;
}

Number npy_value(const NpyArray& array, std::size_t position) {
  const std::uint64_t bits = unsigned_at(array.values, position * array.item_size, array.item_size, array.big_endian);
  const std::size_t spare = 64 - 8 * array.item_size;
  if (array.kind == 'b') return bits != 0;
  if (array.kind == 'i') return std::int64_t(bits << spare) >> spare;
  if (array.kind == 'u') return bits >> 63 != 0 ? Number(double(bits)) : Number(bits);
  if (array.item_size == 2) return half_float(bits);
  return array.item_size == 4 ? double(real_from_bits<float>(std::uint32_t(bits))) : real_from_bits<double>(bits);
}

// Calls visit(position in the file) for each cell, in row-major order.
template <class Visit>
void for_each_npy_position(const NpyArray& array, const Progress& progress, Visit visit) {
  const Shape& shape = array.shape;
  const auto layers = std::size_t(shape.layers()), rows = std::size_t(shape.rows()), cols = std::size_t(shape.cols());
  const std::size_t step = array.fortran_order ? layers * rows : 1;
  Pulse pulse(progress, shape.size());
  for (std::size_t line = 0; line < layers * rows; ++line) {
    const std::size_t first = array.fortran_order ? line / rows + line % rows * layers : line * cols;
    in_pieces(cols, pulse, [&](std::size_t begin, std::size_t end) {
      for (std::size_t col = begin; col < end; ++col) visit(first + col * step);
    });
  }
}

// The wall numbers, each rounded as the array would hold it.
std::vector<Number> npy_walls(const Input& input, const NpyArray& array, const LoadOptions& options) {
  std::vector<Number> walls = WallList(options, false).numbers();
  if (options.wall && walls.empty() && !is_word(*options.wall, "nan"))
    input.fail("an array holds numbers, so " + input.option("wall") + " must be numbers, but is " +
               quote(*options.wall));

  for (Number& wall : walls)
    if (array.kind == 'f' && array.item_size == 4 && std::abs(wall.real()) <= double(std::numeric_limits<float>::max()))
      wall = float(wall.real());
  return walls;
}

// The usual case, and much faster than going through numbers.
Grid grid_of_booleans(const NpyArray& array, const Progress& progress) {
  std::vector<std::uint8_t> open;
  open.reserve(array.shape.size());
  for_each_npy_position(array, progress,
                        [&](std::size_t position) { open.push_back(std::uint8_t(array.values[position])); });
  return Grid::from_open(array.shape, std::move(open));
}

}  // namespace

Map read_npy(const Input& input, const LoadOptions& options, const std::filesystem::path& /*folder*/) {
  const NpyArray array = read_npy_header(input);
  const std::vector<Number> walls = npy_walls(input, array, options);
  if (!options.wall && !options.costs) {
    if (array.kind == 'b') return {grid_of_booleans(array, options.progress)};
    bool only_0_and_1 = true;
    for_each_npy_position(array, options.progress, [&](std::size_t position) {
      const Number value = npy_value(array, position);
      only_0_and_1 &= value == 0 || value == 1;
    });
    ask_what_numbers_mean(input, only_0_and_1);
  }

  const bool nan_is_wall = options.wall && is_word(*options.wall, "nan");

  std::vector<std::uint8_t> open;
  open.reserve(array.shape.size());
  CostList costs;
  if (options.costs) costs.reserve(array.shape.size(), array.kind == 'f');
  for_each_npy_position(array, options.progress, [&](std::size_t position) {
    const Number value = npy_value(array, position);
    const auto fail = [&](const std::string& problem) {
      input.fail("at " + to_string(array.shape.cell(open.size())) + ", " + problem);
    };
    const bool is_nan = std::isnan(value.real());
    if (is_nan && !nan_is_wall) fail("the value is NaN; if it marks a wall, add " + input.option("wall", "nan"));
    const bool wall = is_nan || value.real() == std::numeric_limits<double>::infinity() ||
                      std::find(walls.begin(), walls.end(), value) != walls.end();
    if (options.costs && !wall && value < 0) fail(negative_cost(input, value));
    if (options.costs && !wall && array.kind == 'u' && !value.is_integer())
      fail("the cost is past the largest, 2^63 - 1");
    if (options.costs) costs.add(wall ? 1 : value);
    open.push_back(wall ? 0 : 1);
  });

  Map map{Grid::from_open(array.shape, std::move(open))};
  if (options.costs) map.grid = std::move(costs).put_on(map.grid);
  if (options.wall && map.grid.open_count() == array.shape.size()) map.notes.push_back(no_cell_is_wall(input, options));
  return map;
}

}  // namespace gridwave::formats
