// The engine that takes one cell at a time, and so serves every grid and move set.
#pragma once

#include <memory>

#include "wave/engine.hpp"

namespace gridwave {

// `steps` must outlive the engine, which always finishes.
std::unique_ptr<Engine> make_plain_engine(const Steps& steps, int label_bits);

}  // namespace gridwave
