// Windows bitmaps that are not compressed: 1, 4 or 8 bits with a palette, or 24 or 32 bits.
#include <cstdlib>

#include "base/pulse.hpp"
#include "formats/binary.hpp"
#include "formats/pictures/pixels.hpp"

namespace gridwave::formats {

Pixels read_bmp(const Input& input, Shade shade, const Progress& progress) {
  const auto field = [&](std::size_t at, std::size_t size) {
    if (at + size > input.bytes.size()) input.fail("this BMP picture is cut short");
    return unsigned_at(input.bytes, at, size);
  };
  const std::size_t start = field(10, 4), header = field(14, 4), bits = field(28, 2), packing = field(30, 4);
  const bool usual_masks =
      packing == 3 && bits == 32 && field(54, 4) == 0xFF0000 && field(58, 4) == 0xFF00 && field(62, 4) == 0xFF;
  if (header < 40 || (packing != 0 && !usual_masks) ||
      (bits != 1 && bits != 4 && bits != 8 && bits != 24 && bits != 32))
    input.fail("gridwave reads only uncompressed BMP pictures of 1, 4, 8, 24 or 32 bits; save this one as PNG");
  const bool has_alpha = usual_masks && header >= 56 && field(66, 4) == 0xFF000000;

  // The rows run upward, unless the height is negative.
  const std::int64_t width = std::int32_t(field(18, 4)), height = std::int32_t(field(22, 4));
  const Shape shape = checked_shape(input, {std::abs(height), width});
  const auto rows = std::size_t(shape.rows()), cols = std::size_t(shape.cols());
  const std::size_t stride = (cols * bits + 31) / 32 * 4;
  check_length(input, start, stride * rows, shape);

  Pixels pixels(shape, shade);
  Pulse pulse(progress, shape.size());
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t first = start + stride * (height < 0 ? row : rows - 1 - row);
    for (std::size_t col = 0; col < cols; ++col, pulse.advance()) {
      std::size_t at = first + col * bits / 8;
      if (bits <= 8) {
        at = 14 + header + 4 * (field(at, 1) >> (8 - bits - col * bits % 8) & ((1U << bits) - 1));
        if (at + 4 > start) input.fail("this BMP picture has a pixel that is not in its palette");
      }
      const auto byte = [&](std::size_t i) { return std::uint8_t(input.bytes[at + i]); };
      const std::uint8_t rgba[] = {byte(2), byte(1), byte(0), has_alpha ? byte(3) : std::uint8_t{255}};
      pixels.add(rgba, 4);
    }
  }
  return pixels;
}

}  // namespace gridwave::formats
