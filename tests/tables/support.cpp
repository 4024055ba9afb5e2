#include "tables/support.hpp"

#include <algorithm>
#include <cmath>

namespace gridwave::tables_test {
namespace {

using oracle::Edge;
using oracle::Length;

class TableCheck {
 public:
  TableCheck(const oracle::Graph& graph, const Tables& tables, std::size_t goal, Cell place)
      : graph_(graph),
        shape_(graph.grid.shape()),
        tables_(tables),
        goal_(goal),
        end_(shape_.index(place)),
        truth_(oracle::distances(graph, {place}, true)),
        next_(shape_.size(), end_) {}

  oracle::Fault fault() {
    for (std::size_t cell = 0; cell < shape_.size(); ++cell)
      if (const char* wrong = fault_at(cell)) return std::string(wrong) + " at " + to_string(shape_.cell(cell));
    // After as many steps as there are cells, every walk has ended unless it goes round in a circle.
    for (std::size_t steps = 1; steps < shape_.size(); steps *= 2)
      for (std::size_t& cell : next_) cell = next_[cell];
    return std::all_of(next_.begin(), next_.end(), [&](std::size_t cell) { return cell == end_; }) ? "" : "a cycle";
  }

 private:
  [[nodiscard]] bool agree(Length a, Length b) const {
    return a == b || (graph_.real && std::abs(a - b) <= oracle::kTolerance * b);
  }

  const char* fault_at(std::size_t cell) {
    const std::optional<Number> distance = tables_.distance(goal_, shape_.cell(cell));
    const std::optional<Cell> next = tables_.next_step(goal_, shape_.cell(cell));
    if (truth_[cell] == oracle::kNone) return distance || next ? "an answer where there is no route" : nullptr;
    if (!distance || !agree(oracle::length_of(*distance), truth_[cell])) return "a wrong distance";
    if (distance->is_integer() == graph_.real) return "a distance of the wrong type";
    if (next.has_value() == (cell == end_)) return "a step from the goal, or none from elsewhere";
    if (!next) return nullptr;
    next_[cell] = shape_.index(*next);

    const std::vector<Edge>& edges = graph_.out[cell];
    const auto tight = [&](const Edge& edge) { return agree(edge.cost + truth_[edge.to], truth_[cell]); };
    if (std::none_of(edges.begin(), edges.end(),
                     [&](const Edge& edge) { return edge.to == next_[cell] && tight(edge); }))
      return "a step off the shortest routes";
    const auto first =
        std::find_if(edges.begin(), edges.end(), [&](const Edge& edge) { return edge.cost > 0 && tight(edge); });
    return graph_.real || first == edges.end() || first->to == next_[cell] ? nullptr : "a tie broken out of order";
  }

  const oracle::Graph& graph_;
  const Shape& shape_;
  const Tables& tables_;
  std::size_t goal_, end_;
  std::vector<Length> truth_;
  std::vector<std::size_t> next_;
};

}  // namespace

oracle::Fault fault_of(const Tables& tables, const Grid& grid, const std::vector<Cell>& goals, const Moves& moves) {
  if (!std::equal(goals.begin(), goals.end(), tables.goals().begin(), tables.goals().end())) return "other goals";
  const oracle::Graph graph(grid, moves);
  for (std::size_t goal = 0; goal < goals.size(); ++goal)
    if (const oracle::Fault fault = TableCheck(graph, tables, goal, goals[goal]).fault(); !fault.empty())
      return fault + ", for the goal " + to_string(goals[goal]) + " with moves " + to_string(tables.moves());
  return "";
}

}  // namespace gridwave::tables_test
