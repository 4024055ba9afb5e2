// Prints description files as C++ initialisers, {"NAME", TREE}, for a build that has no YAML library.
#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "judge/catalog/yaml_tree.hpp"

namespace {

std::string literal(const std::string& text) { return "R\"tree(" + text + ")tree\""; }

void print_tree(const std::filesystem::path& path) {
  std::ostringstream yaml;
  yaml << std::ifstream(path).rdbuf();
  std::cout << '{' << literal(path.stem().string()) << ", {\n";
  for (const auto& entry : gridwave::judge::read_tree(yaml.str(), path.string())) {
    std::cout << "  {" << literal(entry.key) << ", {";
    for (const std::string& value : entry.values) std::cout << "std::string(" << literal(value) << "), ";
    std::cout << "}, " << entry.line << "},\n";
  }
  std::cout << "}},\n";
}

}  // namespace

int main(int argc, char** argv) try {
  for (int i = 1; i < argc; ++i) print_tree(argv[i]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
