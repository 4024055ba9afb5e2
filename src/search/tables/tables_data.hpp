// What a Tables holds.
#pragma once

#include <memory>

#include "gridwave/tables.hpp"
#include "search/tables/plan.hpp"

namespace gridwave {

struct TablesData {
  std::shared_ptr<const tables::Plan> plan;
  std::shared_ptr<const char> owner;  // of the memory or the mapping
  const char* first_table;

  static Tables wrap(TablesData data) { return Tables(std::make_shared<const TablesData>(std::move(data))); }
};

}  // namespace gridwave
