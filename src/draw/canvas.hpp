// Turns figures into pixels. An edge is smoothed by each pixel's distance from it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/pulse.hpp"
#include "draw/scene.hpp"

namespace gridwave::drawing {

class Canvas {
 public:
  // Starts with the scene's tiles. `progress` must outlive the canvas.
  Canvas(const Scene& scene, const Progress& progress);

  void paint(std::span<const Figure> figures);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  // In row-major order.
  [[nodiscard]] const std::vector<Colour>& pixels() const { return pixels_; }

 private:
  void fill(const Line& corners, std::span<const Tiles::Tile> places);
  void stroke(const Stroke& stroke);
  // Calls visit(index, centre) for each pixel of the canvas that touches a box.
  template <class Visit>
  void each_pixel(Point least, Point most, Visit visit);

  int width_, height_;
  std::vector<Colour> pixels_;
  // How much of each pixel the current stroke covers, so that its overlaps are blended only once.
  std::vector<float> covered_;
  Pulse pulse_;
};

}  // namespace gridwave::drawing
