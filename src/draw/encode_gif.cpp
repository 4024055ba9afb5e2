#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <unordered_map>

#include "draw/compose.hpp"
#include "draw/encode.hpp"

namespace gridwave::drawing {
namespace {

constexpr int kMostFrames = 60;
// In hundredths of a second.
constexpr int kWaveTime = 400, kLongestFrame = 50, kLastFrame = 300;
// The palette's last entry lets the frame before show through, which makes a frame small.
constexpr int kUnchanged = 255;

std::uint32_t packed(Colour colour) { return std::uint32_t(colour.red << 16 | colour.green << 8 | colour.blue); }

// The commonest colours of the finished picture, leaving out any that is close to a commoner one.
class Palette {
 public:
  explicit Palette(const Canvas& canvas) {
    std::unordered_map<std::uint32_t, int> counts;
    for (const Colour colour : canvas.pixels()) ++counts[packed(colour)];
    std::vector<std::pair<int, std::uint32_t>> commonest;
    commonest.reserve(counts.size());
    for (const auto& [colour, count] : counts) commonest.emplace_back(-count, colour);
    std::sort(commonest.begin(), commonest.end());
    for (const Colour colour : {kPaper, kWall, kOpen, kUnreachable, route_colour(0)}) add(packed(colour));
    // Coarse colours come first, so that a rare one is never far from an entry.
    for (const int closest : {40, 20, 10, 5, 1})
      for (const auto& [count, colour] : commonest)
        if (size_ < kUnchanged && nearest(colour).second >= closest * closest) add(colour);
  }

  [[nodiscard]] const GifColorType* entries() const { return entries_.data(); }

  GifByteType index(Colour colour) {
    const auto [known, is_new] = indexes_.try_emplace(packed(colour));
    if (is_new) known->second = GifByteType(nearest(packed(colour)).first);
    return known->second;
  }

 private:
  void add(std::uint32_t colour) {
    entries_[size_++] = {GifByteType(colour >> 16), GifByteType(colour >> 8), GifByteType(colour)};
  }

  // The nearest entry, and the square of its distance.
  [[nodiscard]] std::pair<std::size_t, int> nearest(std::uint32_t colour) const {
    std::pair<std::size_t, int> best{0, 1 << 30};
    for (std::size_t i = 0; i < size_; ++i) {
      const int red = entries_[i].Red - int(colour >> 16), green = entries_[i].Green - int(colour >> 8 & 255);
      const int blue = entries_[i].Blue - int(colour & 255), apart = red * red + green * green + blue * blue;
      if (apart < best.second) best = {i, apart};
    }
    return best;
  }

  std::array<GifColorType, 256> entries_{};
  std::size_t size_ = 0;
  std::unordered_map<std::uint32_t, GifByteType> indexes_;
};

class Film {
 public:
  explicit Film(const Canvas& last) : palette_(last), file_(EGifOpen(&bytes_, &append, nullptr), &close) {
    const std::unique_ptr<ColorMapObject, void (*)(ColorMapObject*)> colours(GifMakeMapObject(256, palette_.entries()),
                                                                             &GifFreeMapObject);
    if (!file_ || !colours) throw std::bad_alloc();
    EGifSetGifVersion(file_.get(), true);
    check(EGifPutScreenDesc(file_.get(), last.width(), last.height(), 8, 0, colours.get()));
    constexpr std::array<GifByteType, 3> kLoopForEver{1, 0, 0};
    check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
    check(EGifPutExtensionBlock(file_.get(), kLoopForEver.size(), kLoopForEver.data()));
    check(EGifPutExtensionTrailer(file_.get()));
  }

  void add_frame(const Canvas& canvas, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, kUnchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    check(EGifPutImageDesc(file_.get(), 0, 0, canvas.width(), canvas.height(), false, nullptr));
    const std::vector<Colour>& pixels = canvas.pixels();
    std::vector<GifByteType> indexes(pixels.size());
    for (std::size_t i = 0; i < pixels.size(); ++i)
      indexes[i] = !shown_.empty() && shown_[i] == pixels[i] ? kUnchanged : palette_.index(pixels[i]);
    check(EGifPutLine(file_.get(), indexes.data(), int(indexes.size())));
    shown_ = pixels;
  }

  std::string finish() && {
    check(EGifCloseFile(file_.release(), nullptr));
    return std::move(bytes_);
  }

 private:
  // An exception must not pass through giflib, which is C.
  static int append(GifFileType* file, const GifByteType* bytes, int size) {
    try {
      static_cast<std::string*>(file->UserData)->append(bytes, bytes + size);
      return size;
    } catch (const std::bad_alloc&) {
      return 0;
    }
  }
  static void close(GifFileType* file) { EGifCloseFile(file, nullptr); }
  // Writing to memory can fail in only one way.
  static void check(int status) {
    if (status != GIF_OK) throw std::bad_alloc();
  }

  Palette palette_;
  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
  std::vector<Colour> shown_;
};

// Where it can, each frame is one step of the wave.
int count_wave_frames(const Blocks& blocks) {
  const std::optional<Field>& field = blocks.subject().picture().field;
  if (!field || !blocks.has_scale()) return 0;
  const double range = blocks.value_at(1) - blocks.value_at(0);
  return field->type() != Field::Type::real && range < kMostFrames ? int(range) + 1 : kMostFrames;
}

}  // namespace

std::string encode_gif(const Layout& layout, const Progress& progress) {
  const int frames = count_wave_frames(layout.blocks());
  int done = 0;
  const auto picture_at = [&](std::optional<double> wave) {
    const Progress by_frames = standing_at(progress, std::uint64_t(done), std::uint64_t(frames) + 1);
    const Scene scene = compose(layout, by_frames, wave);
    Canvas canvas(scene, by_frames);
    canvas.paint(scene.figures);
    return canvas;
  };
  const Canvas last = picture_at({});
  Film film(last);
  for (; done < frames; ++done)
    film.add_frame(picture_at(double(done) / std::max(frames - 1, 1)), std::min(kWaveTime / frames, kLongestFrame));
  film.add_frame(last, kLastFrame);
  return std::move(film).finish();
}

}  // namespace gridwave::drawing
