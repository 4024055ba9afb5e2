// The commands. Each is defined in a file of its own.
#pragma once

#include "command.hpp"

namespace gridwave::cli {

// In the order of the help.
Commands all_commands();

std::unique_ptr<Command> horse_command();
std::unique_ptr<Command> maze_command();
std::unique_ptr<Command> judge_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> route_command();
std::unique_ptr<Command> field_command();
std::unique_ptr<Command> info_command();
std::unique_ptr<Command> leaps_command();
std::unique_ptr<Command> scen_command();
std::unique_ptr<Command> tables_command();

}  // namespace gridwave::cli
