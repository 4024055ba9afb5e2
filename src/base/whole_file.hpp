// Writes a file whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace gridwave {

// Bytes go to a temporary file that takes the path's place on commit(). Until then, and after any
// failure, an earlier file at that path is untouched. Failures are errors that name the path.
class WholeFile {
 public:
  explicit WholeFile(std::filesystem::path path);
  WholeFile(const WholeFile&) = delete;
  WholeFile& operator=(const WholeFile&) = delete;
  ~WholeFile();

  void append(std::string_view bytes);
  // Safe from several threads at once.
  void write_at(std::uint64_t position, std::string_view bytes);
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path target_;     // what commit() replaces; empty for a device or a pipe
  std::filesystem::path temporary_;  // empty while the file has no name
  int descriptor_ = -1;
};

}  // namespace gridwave
