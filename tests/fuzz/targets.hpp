// One fuzz target for each parser of our own. libFuzzer drives them, and the tests replay corpus/ through them.
#pragma once

#include <span>
#include <string>

namespace gridwave::formats {

struct FuzzTarget {
  const char* name;  // also that of its folder in corpus/
  void (*parse)(const std::string& bytes);
};

std::span<const FuzzTarget> fuzz_targets();

// Whether the bytes were accepted. A refusal is fine; any other exception is a fault, and is let through.
bool accepts(const FuzzTarget& target, const std::string& bytes);

}  // namespace gridwave::formats
