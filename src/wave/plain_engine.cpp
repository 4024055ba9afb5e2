// Breadth-first search where all steps cost the same, and otherwise Dijkstra's algorithm, or A*
// where there are goals.
//
// Dijkstra's order need only hold between bands as wide as the cheapest step, since no cell can
// improve another in its own band. That lets a ring of buckets stand in for the heap.
#include "wave/plain_engine.hpp"

#include <algorithm>

#include "wave/bound.hpp"
#include "wave/bucket_queue.hpp"
#include "wave/buckets.hpp"
#include "wave/cell_labels.hpp"
#include "wave/flood.hpp"

namespace gridwave {
namespace {

template <class Mark>
class PlainEngine final : public Engine {
 public:
  explicit PlainEngine(const Steps& steps) : steps_(steps), most_noted_(steps.shape().size() / 32) {}

  Outcome spread(const WaveQuery& query, const Scale& scale, Pulse& pulse) override {
    clear();
    const bool level_by_level = goes_level_by_level(query, scale);
    if (level_by_level && Flood<Mark>::suits(steps_, query)) {
      // It notes no cells, so it leaves `finished_` false and the next wave takes fresh memory.
      labels_->largest =
          Flood<Mark>(steps_, query, labels_->marks.get()).run(query.seeds[0].label, scale.least_step(), pulse);
      return Outcome::done;
    }
    if (level_by_level && query.goals.empty()) {
      breadth_first(query, scale.least_step(), pulse);
    } else if (query.goals.empty()) {
      dijkstra(query, scale, pulse);
    } else {
      a_star(query, scale, pulse);
    }
    finished_ = true;
    return Outcome::done;
  }

  [[nodiscard]] const Labels& labels() const override { return *labels_; }

  std::shared_ptr<const Labels> keep() override {
    if (noted_all()) return std::make_shared<SparseLabels>(*labels_, noted_);
    return std::move(labels_);
  }

 private:
  struct Waiting {
    Mark mark;
    Index cell;
  };

  // Reached cells are noted while they are few, so that a small wave is also cheap to clear.
  [[nodiscard]] bool noted_all() const { return finished_ && noted_.size() < most_noted_; }

  void clear() {
    if (labels_ && noted_all()) {
      for (const Index cell : noted_) labels_->marks[cell] = 0;
    } else {
      labels_.reset();
      labels_ = std::make_unique<DenseLabels<Mark>>(steps_.shape().size());
    }
    labels_->largest = 0;
    noted_.clear();
    queue_.clear();
    finished_ = false;
  }

  // All seeds start equal and all steps cost the same integer, with no danger of overflow.
  [[nodiscard]] bool goes_level_by_level(const WaveQuery& query, const Scale& scale) const {
    if (query.seeds.empty() || scale.kind() == Scale::Kind::real || scale.least_step() != scale.largest_step())
      return false;
    const Label start = query.seeds.front().label;
    return double(start) + double(scale.least_step()) * double(steps_.shape().size()) < 0x1p62 &&
           std::all_of(query.seeds.begin(), query.seeds.end(), [&](const Seed& seed) { return seed.label == start; });
  }

  void breadth_first(const WaveQuery& query, Label step, Pulse& pulse) {
    std::vector<Index> level, next_level;
    for (const Seed& seed : query.seeds)
      if (improve(seed.cell, seed.label, query.limit)) level.push_back(seed.cell);
    for (Label label = query.seeds[0].label; !level.empty(); level.swap(next_level)) {
      labels_->largest = label;
      label += step;
      next_level.clear();
      for (const Index here : level) {
        steps_.each(here, query.direction, [&](Index next, int) {
          if (improve(next, label, query.limit)) next_level.push_back(next);
        });
        pulse.advance();
      }
    }
  }

  bool improve(Index cell, Label label, Label limit) {
    Mark& mark = labels_->marks[cell];
    if (label > limit || Mark(~label) <= mark) return false;
    if (noted_.size() < most_noted_ && mark == 0) noted_.push_back(cell);
    mark = Mark(~label);
    return true;
  }

  // Calls visit(next, step) for each step from a cell.
  template <class Visit>
  void each_step(Index here, const WaveQuery& query, const Scale& scale, Visit visit) const {
    const bool forward = query.direction == Direction::forward;
    steps_.each(here, query.direction,
                [&](Index next, int move) { visit(next, scale.step(move, forward ? next : here)); });
  }

  void dijkstra(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
    const Buckets buckets(scale, scale.least_step());
    const auto wait = [&](Waiting cell) { queue_.push(buckets.key(Mark(~cell.mark)), cell); };
    for (const Seed& seed : query.seeds) {
      if (improve(seed.cell, seed.label, query.limit)) wait({Mark(~seed.label), seed.cell});
      pulse.advance();
    }
    // A two-way corridor is followed at once, out of order. That labels it at most once from each end.
    const int corridor = steps_.list(query.direction).size() <= 26 && steps_.symmetric() ? 2 : 0;
    Label largest = 0;
    while (!queue_.empty()) {
      for (Waiting here = queue_.pop(); here.mark == labels_->marks[here.cell];) {
        const Label label = Mark(~here.mark);
        largest = std::max(largest, label);
        Waiting last = {0, 0};
        int ways_out = 0;
        each_step(here.cell, query, scale, [&](Index next, Label step) {
          ++ways_out;
          const Label after = scale.plus(label, step);
          if (!improve(next, after, query.limit)) return;
          if (last.mark != 0) wait(last);
          last = {Mark(~after), next};
        });
        pulse.advance();
        if (last.mark == 0) break;
        if (ways_out > corridor) {
          wait(last);
          break;
        }
        here = last;
      }
    }
    // A corridor's first labels may have been too high, which matters once they pass 32 bits.
    const Label harmless = scale.kind() == Scale::Kind::real ? kTooFar - 1 : Label{1} << 30;
    labels_->largest = largest <= harmless ? largest : largest_label();
  }

  [[nodiscard]] Label largest_label() const {
    Label largest = 0;
    const std::size_t count = noted_.size() < most_noted_ ? noted_.size() : steps_.shape().size();
    for (Index i = 0; i < count; ++i)
      if (const Label label = labels_->at(noted_.size() < most_noted_ ? noted_[i] : i); label != kUnreached)
        largest = std::max(largest, label);
    return largest;
  }

  void a_star(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
    const Bound bound(steps_, scale, query);
    const auto reach = [&](Index cell, Label label) {
      if (!improve(cell, label, query.limit)) return;
      labels_->largest = std::max(labels_->largest, label);
      queue_.push(bound.estimate(label, bound.rest(steps_.shape().cell(cell))), {Mark(~label), cell});
    };
    // With a bound that is a little too high, gains as small as rounding would be chased again and
    // again. Ignoring those below a share of their step adds at most that share to a route.
    const bool ignores_rounding = scale.kind() == Scale::Kind::real && !query.every_route;
    const auto is_rounding = [&](Index cell, Label label, Label step) {
      return labels_->marks[cell] != 0 &&
             real_of(label) + real_of(step) * Bound::kRealSlack > real_of(labels_->at(cell));
    };

    for (const Seed& seed : query.seeds) reach(seed.cell, seed.label);
    for (Label enough = kUnreached; !queue_.empty();) {
      const Waiting here = queue_.pop();
      if (queue_.now() >= enough) break;
      if (here.mark != labels_->marks[here.cell]) continue;
      const Label label = Mark(~here.mark);
      if (std::binary_search(query.goals.begin(), query.goals.end(), here.cell)) {
        if (!query.every_route) break;
        enough = std::min(enough, bound.enough(label));
      }
      each_step(here.cell, query, scale, [&](Index next, Label step) {
        const Label after = scale.plus(label, step);
        if (!ignores_rounding || !is_rounding(next, after, step)) reach(next, after);
      });
      pulse.advance();
    }
  }

  const Steps& steps_;
  std::unique_ptr<DenseLabels<Mark>> labels_;
  std::vector<Index> noted_;
  std::size_t most_noted_;
  bool finished_ = false;
  BucketQueue<Waiting> queue_;
};

}  // namespace

std::unique_ptr<Engine> make_plain_engine(const Steps& steps, int label_bits) {
  if (label_bits == 32) return std::make_unique<PlainEngine<std::uint32_t>>(steps);
  return std::make_unique<PlainEngine<std::uint64_t>>(steps);
}

}  // namespace gridwave
