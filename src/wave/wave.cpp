#include "wave/wave.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "wave/kernel.hpp"
#include "wave/plain_engine.hpp"

namespace gridwave {
namespace {

// On a grid this large, an engine that has failed gives back its memory before the next one starts.
constexpr std::size_t kSpareMemoryAbove = 1 << 22;

// No label of this query can be larger, in the scale's units.
double label_bound(const Steps& steps, const Scale& scale, const WaveQuery& query) {
  Label start = 0;
  for (const Seed& seed : query.seeds) start = std::max(start, seed.label);
  const auto units = [&](Label label) {
    if (label >= kTooFar) return HUGE_VAL;
    return scale.kind() == Scale::Kind::real ? real_of(label) : double(label);
  };
  return units(start) + units(scale.largest_step()) * double(steps.grid().open_count());
}

}  // namespace

struct Wave::Engines {
  explicit Engines(const Steps& moves) : steps(moves), stencil(kernel == nullptr ? std::nullopt : Stencil::of(moves)) {}

  // Tries ever wider labels. Null if the query is one for the plain engine.
  Engine* by_tiles(WaveQuery& query, const Scale& scale, Pulse& pulse) {
    if (!stencil || scale.largest_step() == 0) return nullptr;
    if (std::exchange(kind, scale.kind()) != scale.kind()) tiled = {};
    const bool real = scale.kind() == Scale::Kind::real;
    // Integer lanes report their own overflow, and are worth trying if many steps fit in them.
    const bool suits[] = {!real && scale.largest_step() < 1 << 9, !real && scale.largest_step() < 1 << 24,
                          label_bound(steps, scale, query) < (real ? 1e300 : 0x1p53)};
    // One whole field goes much as the last did. Routes and ranges differ too much to learn from.
    const bool whole = query.goals.empty() && query.limit == kTooFar;
    for (std::size_t lanes = whole ? first_lanes_for_fields : 0; lanes < tiled.size(); ++lanes) {
      if (!suits[lanes]) continue;
      if (!tiled[lanes]) tiled[lanes] = kernel->make_engine(steps, scale, *stencil, Lanes(lanes));
      if (!tiled[lanes]) break;
      const Engine::Outcome outcome = tiled[lanes]->spread(query, scale, pulse);
      if (outcome == Engine::Outcome::done) return tiled[lanes].get();
      query.in_maze = outcome == Engine::Outcome::too_slow;
      if (whole) first_lanes_for_fields = query.in_maze ? tiled.size() : lanes + 1;
      if (whole || steps.shape().size() > kSpareMemoryAbove) tiled[lanes].reset();
      if (query.in_maze) break;
    }
    return nullptr;
  }

  Engine* by_cells(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
    const bool narrow = scale.kind() != Scale::Kind::real &&
                        std::min(label_bound(steps, scale, query), double(query.limit)) < 0xFFFFFFFF;
    std::unique_ptr<Engine>& engine = plain[narrow ? 0 : 1];
    if (!engine) engine = make_plain_engine(steps, narrow ? 32 : 64);
    engine->spread(query, scale, pulse);
    return engine.get();
  }

  const Steps& steps;
  const Kernel* kernel = chosen_kernel();
  std::optional<Stencil> stencil;
  // By Lanes.
  std::array<std::unique_ptr<Engine>, 3> tiled;
  std::size_t first_lanes_for_fields = 0;
  Scale::Kind kind = Scale::Kind::whole;
  std::array<std::unique_ptr<Engine>, 2> plain;
  Engine* last = nullptr;
};

Wave::Wave(const Steps& steps) : engines_(std::make_unique<Engines>(steps)) {}
Wave::~Wave() = default;

const Labels& Wave::spread(WaveQuery query, const Scale& scale, Pulse& pulse) {
  Engine* engine = engines_->by_tiles(query, scale, pulse);
  engines_->last = engine != nullptr ? engine : engines_->by_cells(query, scale, pulse);
  return engines_->last->labels();
}

std::shared_ptr<const Labels> Wave::keep() { return engines_->last->keep(); }

}  // namespace gridwave
