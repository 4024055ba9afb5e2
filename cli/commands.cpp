#include "commands.hpp"

namespace gridwave::cli {

Commands all_commands() {
  Commands commands;
  commands.push_back(horse_command());
  commands.push_back(maze_command());
  commands.push_back(judge_command());
  commands.push_back(check_command());
  commands.push_back(generate_command());
  commands.push_back(route_command());
  commands.push_back(field_command());
  commands.push_back(info_command());
  commands.push_back(leaps_command());
  commands.push_back(scen_command());
  commands.push_back(tables_command());
  return commands;
}

}  // namespace gridwave::cli
