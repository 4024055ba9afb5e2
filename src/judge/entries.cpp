#include "judge/entries.hpp"

#include <algorithm>

#include "formats/text/text.hpp"
#include "judge/words.hpp"

namespace gridwave::judge {

const Entry* Entries::find(const std::string& key) const {
  const auto found = std::find_if(tree_->begin(), tree_->end(), [&](const Entry& entry) { return entry.key == key; });
  return found == tree_->end() ? nullptr : &*found;
}

void Entries::fail_at(int line, const std::string& message) const { formats::Input{name_, ""}.fail_at(line, message); }

void Entries::fail(const std::string& key, const std::string& message) const {
  // A key that is missing is placed at its section.
  const Entry* place = find(key);
  const std::string section = key.substr(0, key.find('.')) + '.';
  for (const Entry& entry : *tree_)
    if (place == nullptr && entry.key.starts_with(section)) place = &entry;
  fail_at(place != nullptr ? place->line : 1, key + ": " + message);
}

void Entries::allow_only(const std::vector<std::string>& keys) const {
  for (const Entry& entry : *tree_) {
    if (find(entry.key) != &entry) fail_at(entry.line, entry.key + " is given twice");
    if (std::find(keys.begin(), keys.end(), entry.key) != keys.end()) continue;
    const std::string advice = suggestion(entry.key, keys);
    fail_at(entry.line,
            "unknown key " + quote(entry.key) + (advice.empty() ? "; the keys are " + join(keys, ", ") : advice));
  }
}

std::vector<std::string> Entries::list(const std::string& key) const {
  return has(key) ? find(key)->values : std::vector<std::string>();
}

std::string Entries::text(const std::string& key, const std::optional<std::string>& fallback) const {
  const Entry* entry = find(key);
  if (entry == nullptr && fallback) return *fallback;
  if (entry == nullptr) fail(key, "this key is missing");
  require(entry->values.size() == 1, key, "expected one value; put it in quotes if it holds #, [ or {");
  return entry->values.front();
}

std::optional<Range> Entries::range(const std::string& key, Range possible) const {
  if (!has(key)) return {};
  const std::string value = text(key);
  const auto number = [&](std::string_view digits) {
    const std::optional<std::int64_t> result = to_integer(digits);
    if (!result) fail(key, "expected a range such as 1..40, found " + quote(value));
    return *result;
  };
  const std::size_t dots = value.find("..");
  const Range result{number(value.substr(0, dots)), number(dots == std::string::npos ? value : value.substr(dots + 2))};
  require(result.low <= result.high, key, "the smaller number comes first");
  require(possible.holds(result.low) && possible.holds(result.high), key,
          "must lie within " + std::to_string(possible.low) + ".." + std::to_string(possible.high));
  return result;
}

std::size_t Entries::position(const std::string& key, const std::string& word,
                              const std::vector<std::string>& names) const {
  const auto found = std::find(names.begin(), names.end(), word);
  require(found != names.end(), key, quote(word) + " is not one of " + join(names, ", "));
  return std::size_t(found - names.begin());
}

}  // namespace gridwave::judge
