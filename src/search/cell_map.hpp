// A value for each cell, which takes time and memory only near the cells that are used.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "model/steps.hpp"

namespace gridwave {

template <class T>
class CellMap {
 public:
  // A cell's value is T{} until it is changed.
  T& operator[](Index cell) {
    const std::size_t number = cell / kPage;
    if (number >= pages_.size()) pages_.resize(number + 1);
    if (!pages_[number]) pages_[number] = std::make_unique<std::array<T, kPage>>();
    return (*pages_[number])[cell % kPage];
  }

  // Calls visit(cell, value) in row-major order, for the cells that were used and some near them.
  template <class Visit>
  void each(Visit visit) const {
    for (std::size_t number = 0; number < pages_.size(); ++number)
      for (std::size_t i = 0; pages_[number] && i < kPage; ++i) visit(Index(number * kPage + i), (*pages_[number])[i]);
  }

 private:
  static constexpr std::size_t kPage = 256;

  std::vector<std::unique_ptr<std::array<T, kPage>>> pages_;
};

}  // namespace gridwave
