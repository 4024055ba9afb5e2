#include "base/system.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <system_error>

#include "gridwave/error.hpp"

namespace gridwave {

void fail_to(const std::string& doing, int number) {
  throw Error("cannot " + doing + ": " + std::generic_category().message(number), Error::Kind::file, number);
}

void refuse_nulls(const std::filesystem::path& path) {
  if (path.native().find('\0') != std::string::npos) throw Error("a path cannot hold a null character");
}

OpenFile::OpenFile(const std::filesystem::path& path, int flags) {
  refuse_nulls(path);
  descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC | flags);
  if (const int number = errno; descriptor_ < 0) fail_to("read " + path.string(), number);
}

OpenFile::~OpenFile() { close(descriptor_); }

}  // namespace gridwave
