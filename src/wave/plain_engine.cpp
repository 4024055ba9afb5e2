// Breadth-first search where all steps cost the same, and otherwise Dijkstra's algorithm, or A*
// where there are goals.
//
// Dijkstra's order need only hold between bands as wide as the cheapest step, since no cell can
// improve another in its own band. That lets a ring of buckets stand in for the heap.
#include "wave/plain_engine.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "wave/bound.hpp"
#include "wave/bucket_queue.hpp"
#include "wave/buckets.hpp"
#include "wave/cell_labels.hpp"

namespace gridwave {
namespace {

template <class Mark>
class PlainEngine final : public Engine {
 public:
  explicit PlainEngine(const Steps& steps) : steps_(steps), most_noted_(steps.shape().size() / 32) {}

  Outcome spread(const WaveQuery& query, const Scale& scale, Pulse& pulse) override {
    clear();
    const auto starts_later = [&](const Seed& seed) { return seed.label != query.seeds.front().label; };
    if (query.goals.empty() && scale.least_step() == scale.largest_step() &&
        std::none_of(query.seeds.begin(), query.seeds.end(), starts_later)) {
      breadth_first(query, scale, pulse);
    } else {
      best_first(query, scale, pulse);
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
  void note(std::span<const Index> cells) {
    if (noted_.size() >= most_noted_) return;
    noted_.insert(noted_.end(), cells.begin(), cells.end());
  }

  void clear() {
    if (labels_ && noted_all()) {
      for (const Index cell : noted_) labels_->marks[cell] = 0;
    } else {
      labels_.reset();
      labels_ = std::make_unique<DenseLabels<Mark>>(steps_.shape().size());
    }
    labels_->largest = 0;
    noted_.clear();
    finished_ = false;
  }

  void breadth_first(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
    if (query.seeds.empty() || query.seeds.front().label > query.limit) return;
    Label label = query.seeds.front().label;
    level_.clear();
    for (const Seed& seed : query.seeds)
      if (std::exchange(labels_->marks[seed.cell], Mark(~label)) == 0) level_.push_back(seed.cell);
    const std::size_t moves = steps_.list(query.direction).size();
    for (std::size_t size = level_.size(); size > 0; level_.swap(next_level_)) {
      const std::span<const Index> level(level_.data(), size);
      labels_->largest = label;
      note(level);
      label = scale.plus(label, scale.least_step());
      if (label > query.limit) break;
      size = 0;
      for (std::size_t first = 0; first < level.size(); first += kRun) {
        const auto run = level.subspan(first, std::min(kRun, level.size() - first));
        if (next_level_.size() <= size + run.size() * moves) next_level_.resize(2 * (size + run.size() * moves) + 1);
        size = std::size_t(advance(run, query.direction, Mark(~label), &next_level_[size]) - next_level_.data());
        pulse.advance(run.size());
      }
    }
  }

  // Marks the unreached neighbours of `cells` and lists them at `out`. Returns the list's end.
  Index* advance(std::span<const Index> cells, Direction direction, Mark mark, Index* out) {
    Mark* const marks = labels_->marks.get();
    for (const Index cell : cells)
      steps_.each(cell, direction, [&](Index next, int) {
        if (marks[next] != 0) return;
        marks[next] = mark;
        *out++ = next;
      });
    return out;
  }

  void best_first(const WaveQuery& query, const Scale& scale, Pulse& pulse) {
    Mark* const marks = labels_->marks.get();
    std::optional<Bound> bound;
    if (!query.goals.empty()) bound.emplace(steps_, scale, query);
    const Buckets buckets(scale, bound ? 0 : scale.least_step());
    const auto reach = [&](Index cell, Label label) {
      if (label > query.limit || Mark(~label) <= marks[cell]) return;
      if (marks[cell] == 0) note({&cell, 1});
      marks[cell] = Mark(~label);
      const Label key = bound ? bound->estimate(label, bound->rest(steps_.shape().cell(cell))) : buckets.key(label);
      queue_.push(key, {marks[cell], cell});
    };
    // With a bound that is a little too high, gains as small as rounding would be chased again and
    // again. Ignoring those below a share of their step adds at most that share to a route.
    const bool ignores_rounding = bound && scale.kind() == Scale::Kind::real && !query.every_route;
    const auto is_rounding = [&](Index cell, Label label, Label step) {
      return marks[cell] != 0 && real_of(label) + real_of(step) * Bound::kRealSlack > real_of(labels_->at(cell));
    };

    queue_.clear();
    for (const Seed& seed : query.seeds) reach(seed.cell, seed.label);
    for (Label enough = kUnreached; !queue_.empty();) {
      const Waiting here = queue_.pop();
      if (queue_.now() >= enough) break;
      if (here.mark != marks[here.cell]) continue;
      const Label label = Mark(~here.mark);
      labels_->largest = std::max(labels_->largest, label);
      if (std::binary_search(query.goals.begin(), query.goals.end(), here.cell)) {
        if (!query.every_route) break;
        enough = std::min(enough, bound->enough(label));
      }
      steps_.each(here.cell, query.direction, [&](Index next, int move) {
        const Label step = scale.step(move, query.direction == Direction::forward ? next : here.cell);
        const Label after = scale.plus(label, step);
        if (!ignores_rounding || !is_rounding(next, after, step)) reach(next, after);
      });
      pulse.advance();
    }
    if (!queue_.empty()) labels_->largest = scale.plus(labels_->largest, scale.largest_step());
  }

  // Cells advanced between looks at the queue's room and at the pulse.
  static constexpr std::size_t kRun = 1024;

  const Steps& steps_;
  std::unique_ptr<DenseLabels<Mark>> labels_;
  std::vector<Index> noted_, level_, next_level_;
  std::size_t most_noted_;
  bool finished_ = false;
  BucketQueue<Waiting> queue_;
};

}  // namespace

bool fits_32_bits(const Steps& steps, const Scale& scale, const WaveQuery& query) {
  if (scale.kind() == Scale::Kind::real) return false;
  Label start = 0;
  for (const Seed& seed : query.seeds) start = std::max(start, seed.label);
  const double longest = double(start) + double(scale.largest_step()) * double(steps.grid().open_count());
  return std::min(longest, double(query.limit)) < 0xFFFFFFFF;
}

std::unique_ptr<Engine> make_plain_engine(const Steps& steps, int label_bits) {
  if (label_bits == 32) return std::make_unique<PlainEngine<std::uint32_t>>(steps);
  return std::make_unique<PlainEngine<std::uint64_t>>(steps);
}

}  // namespace gridwave
