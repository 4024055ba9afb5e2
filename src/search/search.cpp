// Checks each question, and hands it to the wave, the router or several threads.
#include "gridwave/search.hpp"

#include <cmath>

#include "base/out_of_memory.hpp"
#include "base/parallel.hpp"
#include "search/field_data.hpp"
#include "search/router.hpp"

namespace gridwave {
namespace {

std::vector<Seed> seeds_of(const Steps& steps, const Scale& scale, std::span<const Source> sources,
                           const Progress& progress) {
  Pulse pulse(progress, steps.grid().open_count());
  std::vector<Seed> seeds;
  seeds.reserve(sources.size());
  for (const auto& [cell, value] : sources) {
    const auto index = Index(steps.shape().index(cell));
    if (!steps.is_open(index)) throw Error("source " + to_string(cell) + " is a wall; choose an open cell");
    if (!(value >= 0) || std::isinf(value.real()))
      throw Error("source " + to_string(cell) + " starts at " + to_string(value) +
                  "; a start value must be finite and not negative");
    seeds.push_back({index, scale.label(value)});
    pulse.advance();
  }
  return seeds;
}

}  // namespace

struct Search::State {
  explicit State(std::shared_ptr<const Steps> shared) : steps(std::move(shared)), wave(*steps), router(*steps, wave) {}

  // A search for each worker: this one's own, and others that keep their memory between batches.
  std::vector<State*> crew(int workers) {
    while (others.size() + 1 < std::size_t(workers)) others.push_back(std::make_unique<State>(steps));
    std::vector<State*> all = {this};
    for (const auto& other : others) {
      other->router.share_preparation(router);
      all.push_back(other.get());
    }
    return all;
  }

  Field distances(std::vector<Source> sources, const FieldOptions& options) {
    if (options.limit && !(*options.limit >= 0))
      throw Error("the limit is " + to_string(*options.limit) + "; it must not be negative");
    Scale scale(*steps, sources);
    std::vector<Seed> seeds =
        seeds_of(*steps, scale, sources, standing_at(options.progress, 0, steps->grid().open_count()));
    const Direction direction = options.toward ? Direction::backward : Direction::forward;
    Pulse pulse(options.progress, steps->grid().open_count());
    const Labels& labels =
        wave.spread({seeds, direction, options.limit ? scale.label(*options.limit) : kTooFar}, scale, pulse);
    // A distance that cannot be held is an error now, not when someone reads it.
    static_cast<void>(scale.distance(labels.ceiling()));
    return FieldData::wrap(
        {steps, std::move(scale), std::move(sources), std::move(seeds), direction, options.limit, wave.keep()});
  }

  std::shared_ptr<const Steps> steps;
  Wave wave;
  Router router;
  std::vector<std::unique_ptr<State>> others;
};

Search::Search(const Grid& grid, const Moves& moves)
    : state_(std::make_unique<State>(std::make_shared<const Steps>(grid, moves))) {}

Search::Search(const Search& other) : state_(std::make_unique<State>(other.state_->steps)) {
  state_->router.share_preparation(other.state_->router);
}

Search::Search(Search&& other) noexcept = default;
Search::~Search() = default;

Search& Search::operator=(Search other) noexcept {
  state_ = std::move(other.state_);
  return *this;
}

const Grid& Search::grid() const { return state_->steps->grid(); }
const Moves& Search::moves() const { return state_->steps->moves(); }

Field Search::distances(Cell source, const FieldOptions& options) {
  return reporting_out_of_memory([&] { return state_->distances({Source(source)}, options); });
}

Field Search::distances(const std::vector<Source>& sources, const FieldOptions& options) {
  return reporting_out_of_memory([&] { return state_->distances(sources, options); });
}

std::optional<Route> Search::route(Cell start, Cell goal, const RouteOptions& options) {
  return route(start, std::vector<Cell>{goal}, options);
}

std::optional<Route> Search::route(Cell start, const std::vector<Cell>& goals, const RouteOptions& options) {
  return reporting_out_of_memory([&] {
    state_->router.prepare_if_repaid(1, options.progress);
    return state_->router.route(start, goals, options);
  });
}

std::vector<Field> Search::fields(const std::vector<Cell>& sources, const FieldOptions& options, int threads) {
  return reporting_out_of_memory([&] {
    const int workers = worker_count(threads, sources.size());
    const std::vector<State*> crew = state_->crew(workers);
    std::vector<std::optional<Field>> made(sources.size());
    run_jobs(sources.size(), workers, options.progress, [&](int worker, std::size_t i, const Progress& alive) {
      made[i] = crew[std::size_t(worker)]->distances({Source(sources[i])}, {options.toward, options.limit, alive});
    });
    std::vector<Field> fields;
    fields.reserve(made.size());
    for (std::optional<Field>& field : made) fields.push_back(std::move(field).value());
    return fields;
  });
}

std::vector<std::optional<Route>> Search::routes(const std::vector<Cell>& starts, const std::vector<Cell>& goals,
                                                 const RouteOptions& options, int threads) {
  const std::size_t count = starts.size();
  if (goals.size() != count)
    throw Error("there are " + std::to_string(count) + " starts but " + std::to_string(goals.size()) +
                " goals; give one goal for each start");
  const int workers = worker_count(threads, count);
  return reporting_out_of_memory([&] {
    std::vector<std::optional<Route>> routes(count);
    std::vector<State*> crew = {state_.get()};
    const Job answer = [&](int worker, std::size_t i, const Progress& alive) {
      routes[i] = crew[std::size_t(worker)]->router.route(starts[i], {&goals[i], 1},
                                                          {options.closest, options.fewest_turns, alive});
    };
    // A few routes from all over the batch show whether it will repay preparing.
    const std::size_t spacing = std::max<std::size_t>(32, count / 8);
    const auto is_sample = [&](std::size_t i) { return i % spacing == spacing / 2; };
    const Progress none_yet = standing_at(options.progress, 0, count);
    for (std::size_t i = spacing / 2; i < count; i += spacing) answer(0, i, none_yet);
    state_->router.prepare_if_repaid(double(std::min(spacing, count)), none_yet);
    crew = state_->crew(workers);
    run_jobs(count, workers, options.progress, [&](int worker, std::size_t i, const Progress& alive) {
      if (!is_sample(i)) answer(worker, i, alive);
    });
    return routes;
  });
}

const Regions& Search::regions(const Progress& progress) {
  return reporting_out_of_memory([&]() -> const Regions& { return state_->router.regions(progress); });
}

void Search::prepare(const Progress& progress) {
  reporting_out_of_memory([&] { state_->router.prepare(progress); });
}

}  // namespace gridwave
