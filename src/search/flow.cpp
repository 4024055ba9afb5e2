// Each cell's next step: the first move to a parent with a lower label or, on a plateau of free
// steps, to one that is fewer hops from the plateau's way out. These are trace.cpp's choices.
#include "base/out_of_memory.hpp"
#include "search/field_data.hpp"
#include "search/links.hpp"

namespace gridwave {
namespace {

class FlowFinder {
 public:
  // A field that was not made `toward` is symmetric here, so it can be read as if it had been.
  FlowFinder(const FieldData& field, const Progress& progress)
      : shape_(field.steps->shape()),
        pulse_(progress, 2 * shape_.size()),
        labels_(*field.labels, shape_.size(), pulse_),
        links_(*field.steps, field.scale, labels_, Direction::backward),
        is_root_(shape_.size()) {
    for (const Seed& seed : field.seeds)
      if (seed.label == labels_.at(seed.cell)) is_root_[seed.cell] = true;
  }

  std::vector<Offset> find() && {
    descend();
    if (!plateau_.empty()) cross_plateaus();
    return std::move(flow_);
  }

 private:
  static constexpr Index kManyHops = ~Index{0};

  template <class Better>
  bool point(const Place& here, Better better) {
    return links_.find_parent(here, [&](const Place& parent, const Steps::Step& step) {
      if (!better(parent)) return false;
      flow_[here.index] = step.offset;
      return true;
    });
  }

  void descend() {
    const Offset still = shape_.ndim() == 3 ? Offset(0, 0, 0) : Offset(0, 0);
    flow_.reserve(shape_.size());
    for (Index cell = 0; cell < shape_.size(); ++cell) {
      pulse_.advance();
      flow_.push_back(still);
      if (labels_.at(cell) == kUnreached || is_root_[cell]) continue;
      const Place here = links_.place(cell);
      if (!point(here, [&](const Place& parent) { return parent.label < here.label; })) plateau_.push_back(cell);
    }
  }

  void cross_plateaus() {
    const std::vector<Index> hops = count_hops();
    for (const Index cell : plateau_) {
      pulse_.advance();
      point(links_.place(cell), [&](const Place& parent) { return hops[parent.index] < hops[cell]; });
    }
  }

  // How many free steps each cell is from a root, or from a cell that descends.
  std::vector<Index> count_hops() {
    std::vector<Index> hops(shape_.size()), queue;
    for (const Index cell : plateau_) hops[cell] = kManyHops;
    const auto is_new = [&](Index cell) { return hops[cell] == kManyHops; };
    const auto spread = [&](Index parent) {
      pulse_.advance();
      links_.each_child(parent, is_new, [&](Index child) {
        hops[child] = hops[parent] + 1;
        queue.push_back(child);
      });
    };
    for (Index cell = 0; cell < shape_.size(); ++cell)
      if (hops[cell] == 0 && labels_.at(cell) != kUnreached) spread(cell);
    for (std::size_t next = 0; next < queue.size();) spread(queue[next++]);
    return hops;
  }

  const Shape& shape_;
  Pulse pulse_;
  LabelArray labels_;
  Links<LabelArray> links_;
  std::vector<bool> is_root_;
  std::vector<Offset> flow_;
  std::vector<Index> plateau_;
};

}  // namespace

std::vector<Offset> Field::flow(const Progress& progress) const {
  const Steps& steps = *data_->steps;
  if (!toward() && !(steps.costs().uniform() && steps.symmetric()))
    throw Error(std::string(steps.costs().uniform() ? "these moves are one-sided" : "these cells differ in cost") +
                ", so the way to a source is not the way from it; a flow then needs the option toward");
  return reporting_out_of_memory([&] { return FlowFinder(*data_, progress).find(); });
}

}  // namespace gridwave
