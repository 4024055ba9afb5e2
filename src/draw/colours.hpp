// The colours of every drawing. Both scales darken steadily, so they read the same in grey and with
// any kind of colour blindness, and marks differ in shape as well as colour.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace gridwave::drawing {

struct Colour {
  std::uint8_t red = 0, green = 0, blue = 0;
  friend bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour kPaper{255, 255, 255}, kInk{28, 31, 38}, kFaintInk{104, 110, 122};
constexpr Colour kWall{36, 39, 48}, kOpen{241, 239, 233}, kUnreachable{208, 208, 213};

// `share` is how much of `second` to take, from 0 to 1.
inline Colour mix(Colour first, Colour second, double share) {
  const int weight = int(share * 256);
  const auto channel = [weight](int a, int b) { return std::uint8_t((a * (256 - weight) + b * weight + 128) / 256); };
  return {channel(first.red, second.red), channel(first.green, second.green), channel(first.blue, second.blue)};
}

template <std::size_t N>
Colour along(const std::array<Colour, N>& stops, double share) {
  const double place = share * (N - 1);
  if (place >= N - 1) return stops.back();
  const auto stop = std::size_t(place);
  return mix(stops[stop], stops[stop + 1], place - double(stop));
}

inline Colour distance_colour(double share) {
  constexpr std::array<Colour, 6> kStops{
      {{254, 238, 140}, {186, 224, 138}, {104, 198, 164}, {52, 163, 188}, {48, 120, 190}, {66, 74, 168}}};
  return along(kStops, share);
}

inline Colour cost_colour(double share) {
  constexpr std::array<Colour, 4> kStops{{{245, 241, 220}, {226, 203, 146}, {188, 150, 96}, {130, 96, 66}}};
  return along(kStops, share);
}

inline Colour route_colour(std::size_t index) {
  constexpr std::array<Colour, 3> kColours{{{217, 54, 30}, {112, 30, 130}, {20, 20, 20}}};
  return kColours[index % kColours.size()];
}

// Whichever of dark and light text is easier to read there.
inline Colour ink_on(Colour ground) {
  return 299 * ground.red + 587 * ground.green + 114 * ground.blue > 128000 ? kInk : kPaper;
}

}  // namespace gridwave::drawing
