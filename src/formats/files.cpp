#include "formats/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <new>
#include <system_error>

#include "formats/characters.hpp"
#include "formats/scenario.hpp"

namespace gridwave::formats {
namespace {

[[noreturn]] void fail_to_read(const std::string& name, int number = errno) {
  throw Error("cannot read " + name + ": " + std::generic_category().message(number), Error::Kind::file, number);
}

// The bytes that the largest grid can take as 64-bit numbers, and as much again for longer spellings.
constexpr std::uint64_t kLongestFile = 16 * std::uint64_t{Shape::kMaxCells};

void read_to_end(int descriptor, Input& input, const Progress& progress) {
  struct stat status = {};
  if (fstat(descriptor, &status) != 0) fail_to_read(input.name);
  const std::uint64_t size = S_ISREG(status.st_mode) ? std::uint64_t(status.st_size) : 0;
  if (size > kLongestFile) input.fail("this file is over the limit of 16 GiB", Error::Kind::limit);
  input.bytes.reserve(size);
  std::string piece(1 << 18, '\0');
  for (ssize_t got = -1; got != 0;) {
    // While a pipe or a keyboard is silent, the total is unknown and nothing is done, but one may cancel.
    const std::uint64_t done = std::min<std::uint64_t>(input.bytes.size(), size);
    if (progress && !progress(done, size)) throw Error("cancelled", Error::Kind::cancelled);
    pollfd waiting = {descriptor, POLLIN, 0};
    if (poll(&waiting, 1, 50) <= 0) continue;
    got = read(descriptor, piece.data(), piece.size());
    if (got < 0 && errno != EINTR && errno != EAGAIN) fail_to_read(input.name);
    if (got > 0) input.bytes.append(piece.data(), std::size_t(got));
    if (input.bytes.size() > kLongestFile) input.fail("this input is over the limit of 16 GiB", Error::Kind::limit);
    // No format starts this way, and a device may go on for ever.
    if (std::string_view(input.bytes).starts_with({"\0\0\0\0", 4})) break;
  }
}

Input read_descriptor(int descriptor, std::string name, const Progress& progress) {
  Input input{std::move(name), {}};
  try {
    read_to_end(descriptor, input, progress);
  } catch (const std::bad_alloc&) {
    input.fail("out of memory while reading it; use a smaller file, or free some memory", Error::Kind::memory);
  }
  return input;
}

}  // namespace

Input read_file(const std::filesystem::path& path, const Progress& progress) {
  struct Opened {
    int descriptor;
    ~Opened() {
      if (descriptor >= 0) close(descriptor);
    }
  };
  if (contains(path.native(), {"\0", 1})) throw Error("a path cannot hold a null character");
  const Opened file{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (file.descriptor < 0) fail_to_read(path.string());
  return read_descriptor(file.descriptor, path.string(), progress);
}

Input read_argument(const std::string& argument, const Progress& progress) {
  if (!argument.empty() && argument != "-") return read_file(argument, progress);
  // A progress bar would be drawn over what the user types.
  return read_descriptor(STDIN_FILENO, "stdin", isatty(STDIN_FILENO) != 0 ? Progress() : progress);
}

std::filesystem::path Scenario::find_map(const std::filesystem::path& scenario_path) const {
  std::string portable = map;
  std::replace(portable.begin(), portable.end(), '\\', '/');
  const std::filesystem::path given = portable, folder = scenario_path.parent_path();
  std::vector<std::filesystem::path> places = {folder / given.filename(), folder / given, given,
                                               folder / ".." / given.filename()};
  // As in arena.map.scen, beside arena.map.
  if (scenario_path.stem().has_extension()) places.push_back(folder / scenario_path.stem());
  for (const std::filesystem::path& place : places)
    if (std::error_code ignored; std::filesystem::is_regular_file(place, ignored)) return place;
  throw Error(name + ": cannot find its map, " + quote(map) + "; put the map beside it, or give it with --map",
              Error::Kind::file, ENOENT);
}

}  // namespace gridwave::formats
