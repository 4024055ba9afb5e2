// --show and --picture.
#pragma once

#include <string>

#include "command.hpp"
#include "gridwave/draw.hpp"

namespace gridwave::cli {

class DrawOptions {
 public:
  void declare(Options& options);

  [[nodiscard]] bool wanted() const { return show_ || !picture_.empty(); }
  // Both do nothing unless asked for. Save before printing the answer, since saving can fail.
  void save(const Picture& picture) const;
  // Beside JSON the drawing goes to standard error, so that standard output stays JSON.
  void show(const Picture& picture, bool beside_json = false) const;

 private:
  bool show_ = false;
  std::string picture_;
};

}  // namespace gridwave::cli
