#include "wave/wave.hpp"

#include "gridwave/version.hpp"
#include "wave/plain_engine.hpp"

namespace gridwave {

struct Wave::Engines {
  const Steps& steps;
  std::unique_ptr<Engine> plain[2] = {};
  Engine* last = nullptr;
};

Wave::Wave(const Steps& steps) : engines_(new Engines{steps}) {}
Wave::~Wave() = default;

const Labels& Wave::spread(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
  const bool narrow = fits_32_bits(engines_->steps, scale, query);
  std::unique_ptr<Engine>& engine = engines_->plain[narrow ? 0 : 1];
  if (!engine) engine = make_plain_engine(engines_->steps, narrow ? 32 : 64);
  engine->spread(query, scale, pulse);
  engines_->last = engine.get();
  return engine->labels();
}

std::shared_ptr<const Labels> Wave::keep() { return engines_->last->keep(); }

std::vector<std::string> targets() { return {"plain"}; }
std::string target() { return "plain"; }

}  // namespace gridwave
