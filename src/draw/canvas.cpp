#include "draw/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "draw/glyphs.hpp"

namespace gridwave::drawing {
namespace {

double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

double distance_to_segment(Point point, Point from, Point to) {
  const Point way = to - from;
  const double share = from == to ? 0 : std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
  const Point gap = point - from - way * share;
  return std::sqrt(dot(gap, gap));
}

}  // namespace

Canvas::Canvas(const Scene& scene, const Progress& progress)
    : width_(scene.width),
      height_(scene.height),
      pixels_(std::size_t(width_) * std::size_t(height_), kPaper),
      covered_(pixels_.size()),
      pulse_(progress, pixels_.size()) {
  fill(scene.tiles.outline, scene.tiles.list);
}

template <class Visit>
void Canvas::each_pixel(Point least, Point most, Visit visit) {
  const int left = std::max(0, int(least.x)), right = std::min(width_, int(std::ceil(most.x)));
  const int top = std::max(0, int(least.y)), bottom = std::min(height_, int(std::ceil(most.y)));
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x)
      visit(std::size_t(y) * std::size_t(width_) + std::size_t(x), Point{x + 0.5, y + 0.5});
    pulse_.advance(std::uint64_t(std::max(right - left, 1)));
  }
}

void Canvas::paint(std::span<const Figure> figures) {
  for (const Figure& figure : figures) {
    if (const auto* polygon = std::get_if<Polygon>(&figure)) {
      const Tiles::Tile place{{}, polygon->colour};
      fill(polygon->corners, {&place, 1});
    } else if (const auto* words = std::get_if<Words>(&figure)) {
      stroke(lettering(*words));
    } else {
      stroke(std::get<Stroke>(figure));
    }
  }
}

void Canvas::fill(const Line& corners, std::span<const Tiles::Tile> places) {
  Point least = corners.front(), most = least;
  Line inward;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point side = corners[(i + 1) % corners.size()] - corners[i];
    inward.push_back(Point{-side.y, side.x} * (1 / std::sqrt(dot(side, side))));
    least = {std::min(least.x, corners[i].x), std::min(least.y, corners[i].y)};
    most = {std::max(most.x, corners[i].x), std::max(most.y, corners[i].y)};
  }
  for (const Tiles::Tile& place : places) {
    each_pixel(place.centre + least, place.centre + most, [&](std::size_t pixel, Point at) {
      double depth = 0.5;
      for (std::size_t i = 0; i < corners.size(); ++i)
        depth = std::min(depth, dot(at - place.centre - corners[i], inward[i]));
      if (depth > -0.5) pixels_[pixel] = mix(pixels_[pixel], place.colour, depth + 0.5);
    });
  }
}

void Canvas::stroke(const Stroke& stroke) {
  const double reach = stroke.width / 2 + 0.5;
  std::vector<std::size_t> touched;
  for (const Line& line : stroke.lines) {
    for (std::size_t i = line.size() == 1 ? 0 : 1; i < line.size(); ++i) {
      const Point from = line[i == 0 ? 0 : i - 1], to = line[i];
      const Point least{std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach};
      const Point most{std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach};
      each_pixel(least, most, [&](std::size_t pixel, Point at) {
        const auto cover = float(std::min(1.0, reach - distance_to_segment(at, from, to)));
        if (cover <= covered_[pixel]) return;
        if (covered_[pixel] == 0) touched.push_back(pixel);
        covered_[pixel] = cover;
      });
    }
  }
  for (const std::size_t pixel : touched) {
    pixels_[pixel] = mix(pixels_[pixel], stroke.colour, covered_[pixel] * stroke.opacity);
    covered_[pixel] = 0;
  }
}

}  // namespace gridwave::drawing
