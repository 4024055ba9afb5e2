#include "judge/catalog/catalog.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "formats/files.hpp"
#include "judge/catalog/yaml_tree.hpp"
#include "judge/solve.hpp"
#include "judge/words.hpp"

namespace gridwave::judge {
namespace {

struct BuiltIn {
  std::string_view name, yaml;
};
constexpr BuiltIn kBuiltIn[] = {
#include "built_in_problems.inc"
};

struct Alias {
  std::string_view name, problem;
};
constexpr Alias kAliases[] = {{"horse", "ybt1330"}, {"maze", "ybt1252"}};

Problem describe_built_in(const BuiltIn& built_in) {
  const std::string name(built_in.name);
  return describe(read_tree(std::string(built_in.yaml), name), name);
}

// An example that comes out differently shows that the description is not the problem its author meant.
void check_example(const Problem& problem, const Tree& tree) {
  for (const Entry& entry : tree) {
    if (entry.key != "example.output") continue;
    const std::string place = fmt::format("{}:{}: ", problem.name, entry.line);
    const std::string answer = solve(problem, read_paper(problem, {place + "example.input", problem.example})).text;
    const auto words = split(answer), given = split(problem.example_answer);
    // Where routes are listed, the author's may be another one as short.
    if (problem.answer.lists_route() ? words.size() != given.size() : words != given)
      throw Error(place + "example.output: by this description the answer is " + quote(trim(answer)));
  }
}

Problem describe_file(const std::string& path) {
  formats::Input input = formats::read_file(path);
  formats::decode(input);
  const Tree tree = read_tree(input.bytes, path);
  Problem problem = describe(tree, path);
  check_example(problem, tree);
  return problem;
}

}  // namespace

Problem find_problem(const std::string& name_or_path) {
  std::string_view wanted = name_or_path;
  std::vector<std::string> names;
  for (const Alias& alias : kAliases) {
    if (alias.name == wanted) wanted = alias.problem;
    names.emplace_back(alias.name);
  }
  for (const BuiltIn& built_in : kBuiltIn) {
    if (built_in.name == wanted) return describe_built_in(built_in);
    names.emplace_back(built_in.name);
  }
  std::error_code ignored;
  if (wanted.find_first_of("./") != std::string::npos || std::filesystem::is_regular_file(wanted, ignored))
    return describe_file(name_or_path);
  const std::string advice = suggestion(wanted, names);
  throw Error(fmt::format("no problem is called {}{} `gridwave judge --list` shows them all", quote(wanted),
                          advice.empty() ? ";" : advice));
}

std::string list_problems(Language language) {
  std::string text;
  for (const BuiltIn& built_in : kBuiltIn) {
    text += fmt::format("{:<21}{}", built_in.name, describe_built_in(built_in).title.in(language));
    for (const Alias& alias : kAliases)
      if (alias.problem == built_in.name) text += fmt::format(" (= {})", alias.name);
    text += '\n';
  }
  return text;
}

}  // namespace gridwave::judge
