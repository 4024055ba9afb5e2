#include "judge/catalog/yaml_tree.hpp"

#include <yaml-cpp/yaml.h>

#include "gridwave/error.hpp"

namespace gridwave::judge {
namespace {

// A description has sections of keys and nothing deeper, so an alias cannot make this recurse for ever.
void add_entries(const YAML::Node& map, const std::string& section, Tree& tree) {
  for (const auto& pair : map) {
    const YAML::Mark place = pair.first.Mark();
    const YAML::Node& value = pair.second;
    Entry entry{section + pair.first.Scalar(), {}, place.line + 1};
    if (value.IsMap() && section.empty()) {
      add_entries(value, entry.key + '.', tree);
      continue;
    }
    if (value.IsScalar()) entry.values.push_back(value.Scalar());
    if (value.IsSequence()) {
      for (const YAML::Node& item : value) {
        if (!item.IsScalar()) throw YAML::Exception(place, entry.key + ": expected a list of plain values");
        entry.values.push_back(item.Scalar());
      }
    }
    tree.push_back(entry);
  }
}

}  // namespace

Tree read_tree(const std::string& yaml, const std::string& name) {
  const auto located = [&](const YAML::Exception& error) {
    return name + ':' + std::to_string(error.mark.line + 1) + ": " + error.msg;
  };
  try {
    const YAML::Node root = YAML::Load(yaml);
    if (!root.IsMap()) throw Error(name + ":1: expected a problem description, starting with \"version: 1\"");
    Tree tree;
    add_entries(root, "", tree);
    return tree;
  } catch (const YAML::ParserException& error) {
    throw Error(located(error) +
                "; look here and on the line before for a #, @, * or { that needs quotes, "
                "and for a colon that is full-width or has no space after it");
  } catch (const YAML::Exception& error) {
    throw Error(located(error));
  }
}

}  // namespace gridwave::judge
