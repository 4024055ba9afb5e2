// Calls on the operating system, and how they fail.
#pragma once

#include <filesystem>
#include <string>

namespace gridwave {

// "cannot DOING: REASON", as an error of the kind `file`.
[[noreturn]] void fail_to(const std::string& doing, int number);
// The system would read such a path only as far as the null, and so use another file.
void refuse_nulls(const std::filesystem::path& path);

// A file that is open for reading.
class OpenFile {
 public:
  // `flags` are added to those of open(2).
  explicit OpenFile(const std::filesystem::path& path, int flags = 0);
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace gridwave
