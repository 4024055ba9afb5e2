// The keys under an image, set like words on a line.

#include <algorithm>
#include <cmath>

#include "draw/compose.hpp"
#include "draw/glyphs.hpp"

namespace gridwave::drawing {
namespace {

class Legend {
 public:
  Legend(Scene& scene, const Layout& layout)
      : scene_(scene),
        left_(layout.panel_corner(0).x),
        right_(std::max(layout.size().x - Layout::kPadding, left_ + kLeastWidth)),
        pen_{left_, layout.size().y + kLineHeight} {
    scene_.width = int(layout.size().x);
  }

  void add_scale(const Blocks& blocks) {
    constexpr int kBands = 48, kBandWidth = 2;
    const std::string least = blocks.scale_name() + " " + short_text(blocks.value_at(0));
    const std::string most = short_text(blocks.value_at(1));
    write(least, kInk);
    for (int band = 0; band < kBands; ++band) {
      const Point centre = pen_ + Point{kSpace + (band + 0.5) * kBandWidth, 0};
      scene_.figures.emplace_back(
          Polygon{rectangle(centre, kBandWidth, kSwatch), blocks.scale_colour(band / (kBands - 1.0))});
    }
    pen_.x += kBands * kBandWidth + 2 * kSpace;
    write(most, kInk);
    pen_.x += kBetweenKeys;
  }

  // Writes the name, and returns the centre of the room left for its sample.
  Point add_key(const std::string& name) {
    make_room(kSwatch + kSpace + text_width(name, kTextSize));
    const Point sample = pen_ + Point{kSwatch / 2, 0};
    pen_.x += kSwatch + kSpace;
    write(name, kInk);
    pen_.x += kBetweenKeys;
    return sample;
  }

  Point add_swatch(const std::string& name, Colour colour) {
    const Point sample = add_key(name);
    scene_.figures.emplace_back(Polygon{rectangle(sample, kSwatch, kSwatch), colour});
    return sample;
  }

  void add_caption(const std::string& text) {
    make_room(text_width(text, kTextSize));
    write(text, kFaintInk);
  }

  [[nodiscard]] int bottom() const { return int(pen_.y + kSwatch / 2 + Layout::kPadding); }

 private:
  static constexpr double kTextSize = 13, kSwatch = 14, kSpace = 5, kBetweenKeys = 16, kLineHeight = 22;
  static constexpr double kLeastWidth = 230;

  void make_room(double width) {
    if (pen_.x > left_ && pen_.x + width > right_) pen_ = {left_, pen_.y + kLineHeight};
  }

  void write(const std::string& text, Colour colour) {
    scene_.figures.emplace_back(Words{text, pen_, kTextSize, colour, Words::Anchor::start});
    pen_.x += std::ceil(text_width(text, kTextSize));
    scene_.width = std::max(scene_.width, int(pen_.x + Layout::kPadding));
  }

  Scene& scene_;
  double left_, right_;
  Point pen_;
};

}  // namespace

void add_legend(Scene& scene, const Layout& layout) {
  const Blocks& blocks = layout.blocks();
  const std::vector<End>& ends = layout.subject().ends();
  Legend legend(scene, layout);
  if (blocks.has_scale()) legend.add_scale(blocks);
  for (const bool goal : {false, true})
    if (std::any_of(ends.begin(), ends.end(), [goal](const End& end) { return end.is_goal == goal; }))
      add_end(scene, legend.add_key(goal ? "goal" : "start"), 6.5, goal, route_colour(0));
  if (blocks.has_walls()) legend.add_swatch("wall", kWall);
  if (blocks.has_unreached()) {
    const Point sample = legend.add_swatch(layout.subject().unreached_name(), kUnreachable);
    if (layout.frames_cells()) scene.figures.emplace_back(Stroke{{slash(sample, 18)}, 1.2, kFaintInk});
  }
  if (const std::string caption = blocks.caption(); !caption.empty()) legend.add_caption(caption);
  scene.height = legend.bottom();
}

}  // namespace gridwave::drawing
