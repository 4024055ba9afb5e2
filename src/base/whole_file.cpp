// On Linux the temporary file has no name until it is complete, so even a kill leaves nothing behind.
// Elsewhere it has a hidden name beside the path. A device or a pipe cannot be replaced: it is written to.
#include "base/whole_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "base/strings.hpp"
#include "base/system.hpp"
#include "gridwave/error.hpp"

namespace gridwave {
namespace {

[[noreturn]] void fail_to_write(const std::filesystem::path& path, int number = errno) {
  fail_to("write " + path.string(), number);
}

std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

// The descriptor that a path such as /dev/fd/1 stands for, or -1.
int descriptor_named(const std::filesystem::path& path) {
  std::error_code ignored;
  const auto folder = std::filesystem::weakly_canonical(folder_of(path), ignored);
  if (folder != "/dev/fd" && folder != "/proc/" + std::to_string(getpid()) + "/fd") return -1;
  const std::int64_t descriptor = to_integer(path.filename().string()).value_or(-1);
  return descriptor == int(descriptor) ? int(descriptor) : -1;
}

// What a chain of symbolic links leads to, whether or not it exists. It stops at an open descriptor.
std::filesystem::path end_of_links(std::filesystem::path path) {
  for (int links = 0; links < 40 && descriptor_named(path) < 0; ++links) {
    std::error_code error;
    const std::filesystem::path next = std::filesystem::read_symlink(path, error);
    if (error) break;
    path = path.parent_path() / next;
  }
  return path;
}

// Calls make(name) on new names beside the target until one is free. Empty, with errno set, on failure.
template <class Make>
std::filesystem::path make_beside(const std::filesystem::path& target, Make make) {
  static std::atomic<unsigned> serial = 0;
  while (true) {
    auto name = folder_of(target) / (".gridwave-" + std::to_string(getpid()) + "-" + std::to_string(serial++) + ".tmp");
    if (make(name.c_str())) return name;
    if (errno != EEXIST) return {};
  }
}

// -1 where the system or the file system has no such files.
int open_unnamed([[maybe_unused]] const std::filesystem::path& folder) {
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
  if (access("/proc/self/fd", X_OK) == 0) return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  return -1;
}

// Calls put(bytes, done) until all are written.
template <class Put>
void write_fully(const std::filesystem::path& path, std::string_view bytes, Put put) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = put(bytes.substr(done), done);
    if (written < 0 && errno != EINTR) fail_to_write(path);
    if (written > 0) done += std::size_t(written);
  }
}

}  // namespace

WholeFile::WholeFile(std::filesystem::path path) : path_(std::move(path)) {
  if (path_.empty()) throw Error("the name of the file to write is empty");
  refuse_nulls(path_);
  struct stat earlier = {};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (!exists && errno != ENOENT) fail_to_write(path_);

  // Whoever opened /dev/stdout would not see a file put in its place, and shares its position with us.
  const std::filesystem::path end = end_of_links(path_);
  if (const int shared = descriptor_named(end); shared >= 0 || (exists && !S_ISREG(earlier.st_mode))) {
    descriptor_ = shared >= 0 ? fcntl(shared, F_DUPFD_CLOEXEC, 0) : open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail_to_write(path_);
    return;
  }
  target_ = end;
  // A rename would replace even a file that its owner has made read-only.
  if (exists && access(target_.c_str(), W_OK) != 0) fail_to_write(path_);
  descriptor_ = open_unnamed(folder_of(target_));
  if (descriptor_ < 0) {
    temporary_ = make_beside(target_, [&](const char* name) {
      descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      return descriptor_ >= 0;
    });
    if (temporary_.empty()) fail_to_write(path_);
  }
  if (exists) {
    // Not every user may keep the owner, nor every file system the mode, and the bytes matter more.
    [[maybe_unused]] const int kept_owner = fchown(descriptor_, earlier.st_uid, earlier.st_gid);
    fchmod(descriptor_, earlier.st_mode & 0777);
  }
}

WholeFile::~WholeFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void WholeFile::append(std::string_view bytes) {
  write_fully(path_, bytes,
              [&](std::string_view rest, std::size_t) { return write(descriptor_, rest.data(), rest.size()); });
}

void WholeFile::write_at(std::uint64_t position, std::string_view bytes) {
  // A stream is only ever added to.
  if (target_.empty() && (fcntl(descriptor_, F_GETFL) & O_APPEND) != 0) fail_to_write(path_, ESPIPE);
  write_fully(path_, bytes, [&](std::string_view rest, std::size_t done) {
    return pwrite(descriptor_, rest.data(), rest.size(), off_t(position + done));
  });
}

void WholeFile::commit() {
  if (!target_.empty() && temporary_.empty()) {
    const std::string self = "/proc/self/fd/" + std::to_string(descriptor_);
    temporary_ = make_beside(target_, [&](const char* name) {
      return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
    if (temporary_.empty()) fail_to_write(path_);
  }
  // A network file system may report a full disk only now.
  if (close(std::exchange(descriptor_, -1)) != 0 && errno != EINTR) fail_to_write(path_);
  if (!target_.empty() && rename(temporary_.c_str(), target_.c_str()) != 0) fail_to_write(path_);
  temporary_.clear();
}

}  // namespace gridwave
