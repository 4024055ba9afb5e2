#include "search/shortcuts/bypass.hpp"

namespace gridwave::shortcuts {
namespace {

constexpr std::size_t kLanes = 4;
constexpr std::int64_t kWorkPerHub = 120, kWorkPerRimArc = 4, kWorkPerPair = 3, kWorkPerShortcut = 60;

}  // namespace

std::int64_t Bypass::run(Node hub, Walls walls) {
  hub_ = hub;
  walls_ = walls;
  work_ = kWorkPerHub;
  for (const Arc& arc : arcs_of_[hub]) {
    work_ += std::int64_t(arcs_of_[arc.to].size());
    arcs_of_.remove(arc.to, hub);
  }
  find_spokes();
  if (spokes_.empty()) return work_;
  find_leads();
  find_excesses();
  find_witnesses();
  add_shortcuts();
  return work_;
}

void Bypass::find_spokes() {
  Headings wanted = 0;
  for (const Arc& arc : arcs_of_[hub_]) wanted |= kTaut[walls_][arc.out];
  spokes_.clear();
  for (const Arc& arc : arcs_of_[hub_])
    if (holds(wanted, arc.out)) spokes_.push_back(arc);
  width_ = (spokes_.size() + kLanes - 1) / kLanes * kLanes;
}

void Bypass::find_leads() {
  for (const Lead& lead : leads_) row_of_[lead.node] = 0;
  std::size_t most = spokes_.size();
  for (const Arc& spoke : spokes_) most += arcs_of_[spoke.to].size();
  work_ += kWorkPerRimArc * std::int64_t(most);
  leads_.resize(most);
  Lead* next = leads_.data();
  for (std::uint32_t i = 0; i < spokes_.size(); ++i) *next++ = {i, spokes_[i].to, -spokes_[i].length};
  for (std::uint32_t i = 0; i < spokes_.size(); ++i) {
    const Arc spoke = spokes_[i];
    for (const Arc arc : arcs_of_[spoke.to]) {
      *next = {i, arc.to, arc.length - spoke.length};
      next += int(arc.length <= spoke.length);  // too even a chance for a branch
    }
  }
  leads_.resize(std::size_t(next - leads_.data()));
}

void Bypass::find_excesses() {
  std::uint32_t rows = 1;
  for (const Lead& lead : leads_) {
    const std::uint32_t row = row_of_[lead.node], fresh = row == 0 ? 1 : 0;
    row_of_[lead.node] = row + fresh * rows;
    rows += fresh;
  }
  excesses_.assign(rows * width_, kArcLimit);
  for (std::size_t i = 0; i < spokes_.size(); ++i) {
    const Arc spoke = spokes_[i];
    for (const Arc& arc : arcs_of_[spoke.to]) excesses_[row_of_[arc.to] * width_ + i] = arc.length - spoke.length;
    excesses_[row_of_[spoke.to] * width_ + i] = -spoke.length;
  }
}

void Bypass::find_witnesses() {
  work_ += std::int64_t(leads_.size() * width_ / kLanes);
  witnessed_.assign(spokes_.size() * width_, 0);
  for (const Lead lead : leads_) {
    const std::int32_t* __restrict excesses = &excesses_[row_of_[lead.node] * width_];
    std::int32_t* __restrict witnessed = &witnessed_[lead.spoke * width_];
    for (std::size_t i = 0; i < width_; i += kLanes)
      for (std::size_t k = 0; k < kLanes; ++k) witnessed[i + k] |= lead.excess + excesses[i + k] - 1;
  }
}

void Bypass::add_shortcuts() {
  work_ += kWorkPerPair * std::int64_t(spokes_.size() * spokes_.size() / 2);
  for (std::size_t a = 0; a < spokes_.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      const Arc first = spokes_[a], second = spokes_[b];
      const bool witnessed = (witnessed_[a * width_ + b] | witnessed_[b * width_ + a]) < 0;
      if (witnessed || !holds(kTaut[walls_][first.out], second.out)) continue;
      work_ += kWorkPerShortcut;
      if (excesses_[row_of_[second.to] * width_ + a] != kArcLimit) {  // a longer arc joins them
        arcs_of_.remove(first.to, second.to);
        arcs_of_.remove(second.to, first.to);
      }
      const std::int32_t length = first.length + second.length;
      arcs_of_.append(first.to, {second.to, first.back, hub_, second.back, length});
      arcs_of_.append(second.to, {first.to, second.back, hub_, first.back, length});
    }
  }
}

}  // namespace gridwave::shortcuts
