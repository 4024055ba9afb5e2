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

 private:
  static constexpr std::size_t kPage = 256;

  std::vector<std::unique_ptr<std::array<T, kPage>>> pages_;
};

}  // namespace gridwave
