// What the plain engine and the tile engine have in common.
#pragma once

#include <memory>

#include "base/pulse.hpp"
#include "wave/labels.hpp"
#include "wave/query.hpp"

namespace gridwave {

class Engine {
 public:
  enum class Outcome {
    done,
    too_narrow,  // a label does not fit this engine's type
    too_slow,    // the plain engine would be faster on this map
  };

  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  virtual Outcome spread(const WaveQuery& query, const Scale& scale, Pulse& pulse) = 0;
  // The last result, until the next spread() or keep().
  [[nodiscard]] virtual const Labels& labels() const = 0;
  virtual std::shared_ptr<const Labels> keep() = 0;
};

}  // namespace gridwave
