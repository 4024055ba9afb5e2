// The engine that takes one cell at a time, and so serves every grid and move set.
#pragma once

#include <memory>

#include "wave/engine.hpp"

namespace gridwave {

// Whether 32 bits hold every label that this query could make.
bool fits_32_bits(const Steps& steps, const Scale& scale, const WaveQuery& query);

// `steps` must outlive the engine, which always finishes.
std::unique_ptr<Engine> make_plain_engine(const Steps& steps, int label_bits);

}  // namespace gridwave
