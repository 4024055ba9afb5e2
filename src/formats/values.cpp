#include "formats/values.hpp"

#include "formats/text/characters.hpp"

namespace gridwave::formats {
namespace {

// 255 and 100 are numbers even among single digits, since nobody names a digit twice.
bool could_be_digit_list(std::string_view item) {
  return std::all_of(item.begin(), item.end(),
                     [&](char c) { return is_digit(c) && std::count(item.begin(), item.end(), c) == 1; });
}

}  // namespace

WallList::WallList(const LoadOptions& options, bool single_digits) : given_(options.wall.has_value()) {
  if (!options.wall) return;
  if (options.wall->empty())
    throw Error("the list of walls is empty; give the symbols or numbers that are walls, such as # or 1");
  symbols_ = Text({"the list of walls", *options.wall}).bytes;
  for (std::string_view rest = symbols_; !rest.empty();) {
    const std::string_view item = take_item(rest, ", ");
    const auto number = to_number(item);
    if (number && !(single_digits && could_be_digit_list(item))) {
      numbers_.push_back(*number);
    } else if (is_word(item, "true") || is_word(item, "false")) {
      numbers_.emplace_back(is_word(item, "true") ? 1 : 0);
    } else {
      for (const char c : item)
        if (is_digit(c)) numbers_.emplace_back(c - '0');
    }
  }
}

bool WallList::has_symbol(std::string_view symbol) const {
  // Beside numbers, spaces, commas, points and signs only spell the list.
  if (!numbers_.empty() && symbol.size() == 1 && is_one_of(symbol[0], " ,.-")) return false;
  return contains(symbols_, symbol);
}

void CostList::reserve(std::size_t size, bool real) {
  real_ = real;
  real ? reals_.reserve(size) : integers_.reserve(size);
}

void CostList::add(Number cost) {
  if (!real_ && !cost.is_integer()) {
    reserve(integers_.capacity(), true);
    reals_.assign(integers_.begin(), integers_.end());
    integers_ = std::vector<std::int64_t>();
  }
  real_ ? reals_.push_back(cost.real()) : integers_.push_back(cost.integer());
}

Grid CostList::put_on(const Grid& grid) && {
  return real_ ? grid.with_costs(std::move(reals_)) : grid.with_costs(std::move(integers_));
}

void ask_what_numbers_mean(const Input& input, bool only_0_and_1) {
  const std::string as_costs = "that they are costs with " + input.option("costs");
  if (only_0_and_1)
    throw Error(input.name + " holds only 0 and 1; say which is the wall with " + input.option("wall", "1") + " or " +
                input.option("wall", "0") + ", or " + as_costs);
  throw Error(input.name + " holds numbers; say " + as_costs + ", or which are walls with " + input.option("wall"));
}

std::string negative_cost(const Input& input, Number cost) {
  return "a cost cannot be negative, but is " + to_string(cost) + "; if it marks a wall, add " +
         input.option("wall", to_string(cost));
}

std::string no_cell_is_wall(const Input& input, const LoadOptions& options) {
  return input.name + ": no cell matches " + input.option("wall", quote(options.wall.value_or("")));
}

}  // namespace gridwave::formats
