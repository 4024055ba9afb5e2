#include "search/shortcuts/bypass.hpp"

namespace gridwave::subgoals {

int Bypass::plan(Node node) {
  for (std::size_t row = 1; row < row_count_; ++row) row_of_[nodes_[row]] = 0;
  hub_ = node;
  spokes_.assign(links_[node].begin(), links_[node].end());
  width_ = (spokes_.size() + 3) / 4 * 4;
  find_leads();
  find_witnesses();
  int count = 0;
  for (std::size_t a = 0; a < spokes_.size(); ++a)
    for (std::size_t b = 0; b < a; ++b) count += needs_shortcut(a, b) ? 1 : 0;
  return count;
}

void Bypass::find_leads() {
  std::size_t most = spokes_.size() + 2;
  for (const Arc& spoke : spokes_) most += links_[spoke.to].size();
  if (leads_.size() < most) leads_.resize(most), nodes_.resize(most);
  work_ += most + 20;
  Lead* lead = leads_.data();
  for (std::uint32_t i = 0; i < spokes_.size(); ++i) *lead++ = {i, spokes_[i].to, -spokes_[i].length};
  for (std::uint32_t i = 0; i < spokes_.size(); ++i) {
    const Arc spoke = spokes_[i];
    const Node hub = hub_;
    for (const Arc& arc : links_[spoke.to]) {
      *lead = {i, arc.to, arc.length - spoke.length};
      lead += int(arc.length <= spoke.length) & int(arc.to != hub);
    }
  }
  lead_count_ = std::size_t(lead - leads_.data());
  std::uint32_t rows = 1;
  for (Lead& each : std::span(leads_.data(), lead_count_)) {
    std::uint32_t& row = row_of_[each.row];
    const std::uint32_t fresh = row == 0;
    nodes_[rows] = each.row;
    each.row = row += rows & -fresh;
    rows += fresh;
  }
  row_count_ = rows;
}

void Bypass::find_witnesses() {
  const std::size_t width = width_, n = spokes_.size();
  excess_.assign(row_count_ * width, kArcLimit);
  witnessed_.assign(n * width, 0);
  for (std::size_t i = 0; i < n; ++i) {
    const Arc spoke = spokes_[i];
    for (const Arc& arc : links_[spoke.to]) excess_[row_of_[arc.to] * width + i] = arc.length - spoke.length;
    excess_[(i + 1) * width + i] = -spoke.length;
  }
  for (const Lead lead : std::span(leads_.data(), lead_count_)) {
    const std::int32_t* __restrict excess = &excess_[lead.row * width];
    std::int32_t* __restrict witnessed = &witnessed_[lead.spoke * width];
    for (std::size_t i = 0; i < width; i += 4)
      for (std::size_t k = 0; k < 4; ++k) witnessed[i + k] |= lead.excess + excess[i + k] - 1;
  }
  work_ += lead_count_ * width / 16;
  kept = int(n);
  for (std::size_t a = 0; a < n; ++a) {
    bool useless = false;
    for (std::size_t b = 0; b < n; ++b)
      useless |= (b != a) & (std::int64_t(excess_[(a + 1) * width + b]) + 2 * spokes_[b].length <= spokes_[a].length);
    if (useless) {
      std::fill_n(&witnessed_[a * width], width, -1);
      spokes_[a].via = hub_;
      --kept;
    }
  }
}

void Bypass::apply() {
  const std::size_t n = spokes_.size();
  for (std::size_t a = 0; a < n; ++a) {
    const Arc from = spokes_[a];
    work_ += links_[from.to].size();
    links_.keep_if(from.to, [&](const Arc& arc) {
      const std::size_t b = row_of_[arc.to] - 1;
      return arc.to != hub_ && !(b < n && needs_shortcut(a, b));
    });
    for (std::size_t b = 0; b < n; ++b)
      if (needs_shortcut(a, b)) links_.append(from.to, {spokes_[b].to, from.length + spokes_[b].length, hub_});
  }
  links_.keep_if(hub_, [&](const Arc& arc) { return spokes_[row_of_[arc.to] - 1].via != hub_; });
}

}  // namespace gridwave::subgoals
