// Chooses an instruction set by name.
#include <cctype>
#include <cstdlib>

#include "gridwave/version.hpp"
#include "wave/kernel.hpp"

namespace gridwave {

std::vector<std::string> targets() {
  std::vector<std::string> names;
  for (const Kernel& kernel : supported_kernels()) names.emplace_back(kernel.name);
  names.emplace_back("plain");
  return names;
}

const Kernel* chosen_kernel() {
  const char* const asked = std::getenv("GRIDWAVE_TARGET");
  // "AVX-512" is as good as "avx512".
  std::string name;
  for (const char letter : std::string_view(asked == nullptr ? "" : asked))
    if (letter != '-') name += char(std::tolower(static_cast<unsigned char>(letter)));
  for (const Kernel& kernel : supported_kernels())
    if (name.empty() || name == kernel.name) return &kernel;
  if (name.empty() || name == "plain") return nullptr;
  std::string valid;
  for (const std::string& target : targets()) valid += (valid.empty() ? "" : ", ") + target;
  throw Error("GRIDWAVE_TARGET is '" + std::string(asked) + "', which this machine cannot run; use one of " + valid);
}

std::string target() {
  const Kernel* kernel = chosen_kernel();
  return std::string(kernel == nullptr ? "plain" : kernel->name);
}

}  // namespace gridwave
