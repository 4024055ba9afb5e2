#include "formats/pictures/pixels.hpp"

namespace gridwave::formats {

// Reserved memory is not touched until pixels arrive, so a false header costs nothing.
Pixels::Pixels(Shape picture_shape, Shade shade) : shape(picture_shape), shade_(shade) { grey.reserve(shape.size()); }

void Pixels::add(std::span<const std::uint8_t> samples, int channels) {
  if (channels == 1) {
    grey.insert(grey.end(), samples.begin(), samples.end());
    return;
  }
  const auto step = std::size_t(channels);
  for (std::size_t at = 0; at < samples.size(); at += step) {
    const std::uint8_t* const pixel = &samples[at];
    const unsigned alpha = step % 2 == 0 ? pixel[step - 1] : 255;
    unsigned value = pixel[0];
    if (shade_ == Shade::seen) {
      if (step > 2) value = (299U * pixel[0] + 587U * pixel[1] + 114U * pixel[2] + 500) / 1000;
      value = (value * alpha + 255 * (255 - alpha) + 127) / 255;
    } else {
      if (step > 2) value = (value + pixel[1] + pixel[2] + 1) / 3;
      if (alpha < 255) {
        see_through.resize(grey.size());
        see_through.push_back(true);
      }
    }
    grey.push_back(std::uint8_t(value));
  }
}

}  // namespace gridwave::formats
