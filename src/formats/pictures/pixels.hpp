// Pictures as grey pixels: what the picture readers give, and what mazes and robot maps are made from.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "formats/text/text.hpp"

namespace gridwave::formats {

// Two ways to take a colour to grey.
enum class Shade {
  seen,   // its brightness on white paper
  robot,  // the mean of red, green and blue, as Nav2 takes it, with transparency kept apart
};

class Pixels {
 public:
  Pixels(Shape picture_shape, Shade shade);

  // The next pixels in row-major order, as 1 to 4 samples each: grey or RGB, and then perhaps alpha.
  void add(std::span<const std::uint8_t> samples, int channels);

  Shape shape;
  std::vector<std::uint8_t> grey;
  std::vector<bool> see_through;  // for Shade::robot; it may stop early

 private:
  Shade shade_;
};

Pixels read_png(const Input& input, Shade shade, const Progress& progress);
Pixels read_jpeg(const Input& input, Shade shade, const Progress& progress);
Pixels read_netpbm(const Input& input, Shade shade, const Progress& progress);
Pixels read_bmp(const Input& input, Shade shade, const Progress& progress);

// Whichever of those the bytes are.
Pixels read_picture(const Input& input, Shade shade, const Progress& progress);

}  // namespace gridwave::formats
