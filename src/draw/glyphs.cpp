#include "draw/glyphs.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace gridwave::drawing {
namespace {

// Glyphs stand on y = 0, with y upward. A digit is 10 units tall and a small letter 7.
constexpr double kUnit = 0.066, kLetterSpacing = 2.9;

// Part of an ellipse between two angles in degrees, or just its centre.
struct Sweep {
  double x = 0, y = 0, across = 0, up = 0, from = 0, to = 0;
};

struct Glyph {
  double width = 0;
  // The pen stays down from one sweep to the next, and lifts between strokes.
  std::vector<std::vector<Sweep>> strokes;
};

const Glyph& glyph_of(char symbol) {
  constexpr Sweep kBowl{2.6, 3.5, 2.6, 3.6, 0, 360}, kArch{2.5, 4.5, 2.4, 2.6, 170, 0};
  static const std::map<char, Glyph> kGlyphs{
      {'0', {5.4, {{{2.7, 6.4, 2.7, 3.6, 0, 180}, {2.7, 3.6, 2.7, 3.6, 180, 360}, {5.4, 6.4}}}}},
      {'1', {5.4, {{{0.8, 8}, {3.3, 10}, {3.3, 0}}}}},
      {'2', {5.4, {{{2.7, 7.4, 2.5, 2.6, 165, -35}, {0.1, 0}, {5.4, 0}}}}},
      {'3', {5.4, {{{2.6, 7.6, 2.4, 2.4, 155, -90}, {2, 5.2}, {2.6, 2.6, 2.7, 2.6, 90, -160}}}}},
      {'4', {5.4, {{{4.2, 0}, {4.2, 10}, {-0.3, 2.7}, {5.7, 2.7}}}}},
      {'5', {5.4, {{{4.9, 10}, {0.9, 10}, {2.5, 3.2, 2.9, 3.2, 135, -150}}}}},
      {'6', {5.4, {{{3.4, 4.2, 3.3, 5.8, 65, 190}}, {{2.8, 3.1, 2.6, 3.1, 0, 360}}}}},
      {'7', {5.4, {{{0, 10}, {5.4, 10}, {1.8, 0}}}}},
      {'8', {5.4, {{{2.7, 7.65, 2.3, 2.35, 0, 360}}, {{2.7, 2.65, 2.7, 2.65, 0, 360}}}}},
      {'9', {5.4, {{{2, 5.8, 3.3, 5.8, 245, 370}}, {{2.6, 6.9, 2.6, 3.1, 0, 360}}}}},
      {' ', {1.5, {}}},
      {'.', {0.6, {{{0.3, 0.3, 0.3, 0.3, 0, 360}}}}},
      {'-', {3.4, {{{0, 4.2}, {3.4, 4.2}}}}},
      {'+', {5, {{{0, 4.5}, {5, 4.5}}, {{2.5, 2}, {2.5, 7}}}}},
      {'a', {5.2, {{kBowl}, {{5.2, 7}, {5.2, 0}}}}},
      {'b', {5.2, {{kBowl}, {{0, 10.4}, {0, 0}}}}},
      {'c', {4.6, {{{2.8, 3.5, 2.8, 3.6, 50, 310}}}}},
      {'d', {5.2, {{kBowl}, {{5.2, 10.4}, {5.2, 0}}}}},
      {'e', {5.2, {{{0, 3.7}, {2.65, 3.5, 2.65, 3.6, 3, 315}}}}},
      {'f', {3, {{{3, 8.6, 2, 1.8, 80, 180}, {1, 0}}, {{-0.4, 7}, {3, 7}}}}},
      {'g', {5.2, {{kBowl}, {{5.2, 7}, {2.6, -0.6, 2.6, 2.5, 0, -145}}}}},
      {'h', {4.9, {{{0, 10.4}, {0, 0}}, {kArch, {4.9, 0}}}}},
      {'i', {0.4, {{{0.2, 7}, {0.2, 0}}, {{0.2, 9.9, 0.2, 0.2, 0, 360}}}}},
      {'k', {4.4, {{{0, 10.4}, {0, 0}}, {{4.1, 7}, {0, 2.8}}, {{1.5, 4.2}, {4.5, 0}}}}},
      {'l', {0.4, {{{0.2, 10.4}, {0.2, 0}}}}},
      {'m',
       {8.4, {{{0, 7}, {0, 0}}, {{2.1, 4.8, 2.1, 2.3, 170, 0}, {4.2, 0}}, {{6.3, 4.8, 2.1, 2.3, 180, 0}, {8.4, 0}}}}},
      {'n', {4.9, {{{0, 7}, {0, 0}}, {kArch, {4.9, 0}}}}},
      {'o', {5.4, {{{2.7, 3.5, 2.8, 3.6, 0, 360}}}}},
      {'p', {5.2, {{kBowl}, {{0, 7}, {0, -3}}}}},
      {'r', {2.8, {{{0, 7}, {0, 0}}, {{2.8, 4, 2.8, 3.1, 180, 85}}}}},
      {'s', {4.4, {{{2.2, 5.35, 2.1, 1.75, 35, 255}, {2.2, 1.75, 2.2, 1.85, 75, -150}}}}},
      {'t', {3.2, {{{1, 9.2}, {2.7, 1.7, 1.7, 1.7, 180, 290}}, {{-0.4, 7}, {3.2, 7}}}}},
      {'u', {4.9, {{{0, 7}, {2.4, 2.5, 2.4, 2.6, 180, 350}}, {{4.9, 7}, {4.9, 0}}}}},
      {'w', {7.8, {{{-0.2, 7}, {1.8, 0}, {3.9, 6.8}, {6, 0}, {8, 7}}}}},
      {'x', {4.6, {{{0, 7}, {4.6, 0}}, {{4.6, 7}, {0, 0}}}}},
      {'y', {4.8, {{{-0.2, 7}, {2.4, 0}}, {{5, 7}, {1.5, -2.5}, {0.3, -3}}}}},
  };
  return kGlyphs.at(symbol);
}

Line trace_sweeps(const std::vector<Sweep>& sweeps, Point origin, double unit) {
  constexpr double kDegreesInPiece = 20;
  Line line;
  for (const Sweep& sweep : sweeps) {
    const int pieces = int(std::ceil(std::abs(sweep.to - sweep.from) / kDegreesInPiece));
    for (int piece = 0; piece <= pieces; ++piece) {
      const double degrees = sweep.from + (sweep.to - sweep.from) * piece / std::max(pieces, 1);
      const double angle = degrees * std::numbers::pi / 180;
      line.push_back(origin +
                     Point{sweep.x + sweep.across * std::cos(angle), -sweep.y - sweep.up * std::sin(angle)} * unit);
    }
  }
  return line;
}

}  // namespace

double text_width(std::string_view text, double size) {
  double units = 0;
  for (const char symbol : text) units += glyph_of(symbol).width + kLetterSpacing;
  return units * kUnit * size;
}

Stroke lettering(const Words& words) {
  const double unit = kUnit * words.size;
  const double before = text_width(words.text, words.size) * int(words.anchor) / 2;
  // A baseline through the middle of a row of pixels keeps small text sharp.
  Point origin{words.at.x - before + kLetterSpacing / 2 * unit, std::floor(words.at.y + 5 * unit) + 0.5};
  Stroke stroke{{}, std::max(1.15, words.size * 0.1), words.colour};
  for (const char symbol : words.text) {
    const Glyph& glyph = glyph_of(symbol);
    for (const std::vector<Sweep>& sweeps : glyph.strokes) stroke.lines.push_back(trace_sweeps(sweeps, origin, unit));
    origin.x += (glyph.width + kLetterSpacing) * unit;
  }
  return stroke;
}

}  // namespace gridwave::drawing
