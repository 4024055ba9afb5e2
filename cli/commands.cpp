// The table of commands.
#include "command.hpp"

namespace gridwave::cli {

Commands all_commands() {
  Commands commands;
  return commands;
}

}  // namespace gridwave::cli
