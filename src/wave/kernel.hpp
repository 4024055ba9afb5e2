// The tile engine, as built for each instruction set.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "wave/engine.hpp"
#include "wave/stencil.hpp"

namespace gridwave {

// What a tile's labels are stored as. Narrower ones are faster.
enum class Lanes { bits16, bits32, doubles };

struct Kernel {
  std::string_view name;
  // `steps` must outlive the engine, which serves only scales of the same kind as this one.
  // Null for doubles where the target has none, and for leaps in doubles, too rare to be worth their code.
  std::unique_ptr<Engine> (*make_engine)(const Steps& steps, const Scale& scale, const Stencil& stencil, Lanes lanes);
};

// Those that this CPU can run, best first.
std::span<const Kernel> supported_kernels();

// The one that GRIDWAVE_TARGET names, or else the best. Null stands for the plain engine alone.
const Kernel* chosen_kernel();

}  // namespace gridwave
