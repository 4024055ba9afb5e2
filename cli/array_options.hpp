// --out and --json, for a command whose answer is a value for each cell.
#pragma once

#include <functional>
#include <string>

#include "command.hpp"
#include "formats/write/write.hpp"

namespace gridwave::cli {

class ArrayOptions {
 public:
  using Writer = std::function<void(formats::ArrayFormat, const formats::Sink&, const Progress&)>;

  void declare(Options& options);

  [[nodiscard]] bool json() const { return json_; }
  [[nodiscard]] bool to_file() const { return !out_.empty(); }
  // To the file, whole or not at all, or else to standard output.
  void write(const Writer& writer) const;

 private:
  bool json_ = false;
  std::string out_;
};

}  // namespace gridwave::cli
