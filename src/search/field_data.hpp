// What a Field holds. Each question about a field is a file that reads this.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gridwave/field.hpp"
#include "wave/wave.hpp"

namespace gridwave {

struct FieldData {
  std::shared_ptr<const Steps> steps;
  Scale scale;
  std::vector<Source> sources;
  std::vector<Seed> seeds;  // one for each source
  Direction direction;
  std::optional<Number> limit;
  std::shared_ptr<const Labels> labels;

  static Field wrap(FieldData data) { return Field(std::make_shared<const FieldData>(std::move(data))); }
  static const FieldData& of(const Field& field) { return *field.data_; }
};

}  // namespace gridwave
