// libFuzzer's entry point. GRIDWAVE_FUZZ_TARGET names the parser to run.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "fuzz/targets.hpp"

namespace {

using gridwave::formats::FuzzTarget;

const FuzzTarget& chosen_target() {
  const char* const name = std::getenv("GRIDWAVE_FUZZ_TARGET");
  for (const FuzzTarget& target : gridwave::formats::fuzz_targets())
    if (name != nullptr && std::string_view(name) == target.name) return target;
  std::fputs("set GRIDWAVE_FUZZ_TARGET to the name of a folder in tests/fuzz/corpus\n", stderr);
  std::exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const FuzzTarget& target = chosen_target();
  accepts(target, {data, data + size});
  return 0;
}
