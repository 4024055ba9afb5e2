// Answers route questions, by the quickest method that has been prepared.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "gridwave/search.hpp"
#include "search/shortcuts/shortcuts.hpp"
#include "wave/wave.hpp"

namespace gridwave {

class Router {
 public:
  // `steps` and `wave` must outlive the router.
  Router(const Steps& steps, Wave& wave) : steps_(steps), wave_(wave), scale_(steps) {}
  void share_preparation(const Router& other) { prepared_ = other.prepared_; }

  // Prepares nothing, so which route it takes does not depend on the routes before it.
  std::optional<Route> route(Cell start, std::span<const Cell> goals, const RouteOptions& options);

  const Regions& regions(const Progress& progress);
  void prepare(const Progress& progress);
  // Prepares whatever the routes so far, times `growth`, would have paid for.
  void prepare_if_repaid(double growth, const Progress& progress);

 private:
  struct Prepared {
    std::shared_ptr<const Regions> regions;
    std::shared_ptr<const Shortcuts> shortcuts;
  };

  [[nodiscard]] bool suits_shortcuts() const;
  [[nodiscard]] bool has_shortcuts() const { return prepared_.shortcuts && prepared_.shortcuts->fits(); }
  void build_shortcuts(const Progress& progress);
  [[nodiscard]] bool may_reach(Index start, Index goal) const;
  std::optional<Route> by_shortcuts(Cell start, Cell goal, Pulse& pulse);
  std::optional<Route> by_wave(Index start, std::span<const Index> goals, bool fewest_turns, Pulse& pulse);
  Route to_closest(Index start, std::span<const Index> goals, bool fewest_turns, Pulse& pulse);

  const Steps& steps_;
  Wave& wave_;
  Scale scale_;
  Prepared prepared_;
  std::optional<Shortcuts::Scratch> scratch_;
  // Cells explored by routes that shortcuts, or regions, would have spared.
  std::uint64_t spared_by_shortcuts_ = 0, spared_by_regions_ = 0;
};

}  // namespace gridwave
