#include "console.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "base/system.hpp"
#include "signals.hpp"

namespace gridwave::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::string unwritten;
volatile std::sig_atomic_t bar_is_shown = 0;
Clock::time_point next_bar = Clock::now() + std::chrono::seconds(1);

// Returns errno, or 0. Safe in a signal handler.
int write_fully(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(std::size_t(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR || pending_signal() != 0) {
      return errno;
    }
  }
  return 0;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool takes_escapes(int descriptor) { return ::isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

void draw_bar(const std::string& label, double share) {
  const int width = terminal(STDERR_FILENO).width;
  const int room = std::clamp(width - int(label.size()) - 10, 0, 40), filled = int(share * room);
  const std::string bar =
      fmt::format("{} [{:#<{}}{:<{}}] {:3}%", label, "", filled, "", room - filled, int(share * 100));
  bar_is_shown = 1;
  write_fully(STDERR_FILENO, "\r" + bar.substr(0, std::size_t(width) - 1) + "\x1b[K");
}

}  // namespace

void print(std::string_view text) {
  unwritten += text;
  if (unwritten.size() >= (1U << 16)) flush();
}

void flush() {
  if (unwritten.empty()) return;
  if (bar_is_shown != 0 && ::isatty(STDOUT_FILENO) != 0) erase_progress();
  const int error = write_fully(STDOUT_FILENO, unwritten);
  unwritten.clear();
  if (error == EPIPE) stop_as_if_signalled(SIGPIPE);
  if (error != 0) fail_to("write to standard output", error);
}

void print_to_stderr(std::string_view text) {
  erase_progress();
  write_fully(STDERR_FILENO, text);
}

void note(std::string_view message) {
  if (!message.empty()) print_to_stderr(fmt::format("gridwave: {}\n", message));
}

void notes(const std::vector<std::string>& messages) {
  for (const std::string& message : messages) note(message);
}

Progress progress(std::string label) {
  return [label = std::move(label), visible = takes_escapes(STDERR_FILENO)](std::uint64_t done, std::uint64_t total) {
    if (visible && Clock::now() >= next_bar) {
      next_bar = Clock::now() + std::chrono::milliseconds(100);
      draw_bar(label, total == 0 ? 0 : std::min(1.0, double(done) / double(total)));
    }
    return pending_signal() == 0;
  };
}

void erase_progress() {
  if (bar_is_shown != 0) write_fully(STDERR_FILENO, "\r\x1b[K");
  bar_is_shown = 0;
}

drawing::Terminal terminal(int descriptor) {
  drawing::Terminal result;
  result.colour = takes_escapes(descriptor) && environment("NO_COLOR").empty();
  winsize size{};
  if (::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) result.width = size.ws_col;
  const long columns = std::strtol(std::string(environment("COLUMNS")).c_str(), nullptr, 10);
  if (columns > 0) result.width = int(std::min(columns, 100'000L));
  return result;
}

}  // namespace gridwave::cli
