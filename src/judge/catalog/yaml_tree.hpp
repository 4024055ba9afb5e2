// The only part of the judge that reads YAML.
#pragma once

#include <string>

#include "judge/tree.hpp"

namespace gridwave::judge {

// Errors read "NAME:LINE: ...".
Tree read_tree(const std::string& yaml, const std::string& name);

}  // namespace gridwave::judge
