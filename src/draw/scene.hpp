// An image as a list of plain figures, in pixels with y downward. Every format is made from this.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "draw/colours.hpp"

namespace gridwave::drawing {

struct Point {
  double x = 0, y = 0;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend bool operator==(const Point&, const Point&) = default;
};

using Line = std::vector<Point>;

// Lines with round ends and joins, so a line of one point is a disc.
struct Stroke {
  std::vector<Line> lines;
  double width = 1;
  Colour colour;
  double opacity = 1;
};

// Convex, with its corners in clockwise order.
struct Polygon {
  Line corners;
  Colour colour;
};

// `at` is half way up a digit.
struct Words {
  enum class Anchor { start, middle, end };
  std::string text;
  Point at;
  double size = 12;
  Colour colour = kInk;
  Anchor anchor = Anchor::middle;
};

using Figure = std::variant<Stroke, Polygon, Words>;

// One polygon for each block. They share an outline, which is relative to the centre.
struct Tiles {
  struct Tile {
    Point centre;
    Colour colour;
  };
  Line outline;
  std::vector<Tile> list;
};

// On white paper: the tiles, then the figures in order.
struct Scene {
  int width = 0, height = 0;
  Tiles tiles;
  std::vector<Figure> figures;
};

inline Line rectangle(Point centre, double width, double height) {
  const double x = width / 2, y = height / 2;
  return {centre + Point{-x, -y}, centre + Point{x, -y}, centre + Point{x, y}, centre + Point{-x, y}};
}

}  // namespace gridwave::drawing
