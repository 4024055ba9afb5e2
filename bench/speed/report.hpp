// Timing, and tables of ratios.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

namespace bench {

template <class Work>
double best_seconds(Work work, int runs = 3) {
  double best = HUGE_VAL;
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return best;
}

// The contenders take turns, so that a noisy spell falls on them all.
inline std::vector<double> race(const std::vector<std::function<void()>>& contenders, int rounds) {
  std::vector<double> best(contenders.size(), HUGE_VAL);
  for (int round = 0; round < rounds; ++round)
    for (std::size_t i = 0; i < best.size(); ++i) best[i] = std::min(best[i], best_seconds(contenders[i], 1));
  return best;
}

// Prints a Markdown table a row at a time, and then each column's geometric mean.
class Table {
 public:
  Table(const std::string& title, const std::vector<std::string>& columns) : logs_(columns.size()) {
    std::printf("\n%s\n\n| %-24s |", title.c_str(), "map");
    for (const std::string& column : columns) std::printf(" %10s |", column.c_str());
    std::printf("\n|---|");
    for (std::size_t i = 0; i < columns.size(); ++i) std::printf("--:|");
    std::printf("\n");
  }

  void add(const std::string& name, const std::vector<double>& values) {
    print(name, values);
    for (std::size_t i = 0; i < values.size(); ++i) logs_[i] += std::log(values[i]);
    ++rows_;
  }

  void print_means() const {
    std::vector<double> means = logs_;
    for (double& mean : means) mean = std::exp(mean / rows_);
    if (rows_ > 1) print("geometric mean", means);
  }

 private:
  static void print(const std::string& name, const std::vector<double>& values) {
    std::printf("| %-24s |", name.c_str());
    for (const double value : values) std::printf(" %10.*f |", value < 10 ? 2 : 1, value);
    std::printf("\n");
    static_cast<void>(std::fflush(stdout));
  }

  std::vector<double> logs_;
  int rows_ = 0;
};

}  // namespace bench
