// Ctrl-C and its kin. They end the process at once, wherever it is, except under an InterruptGuard.
#pragma once

namespace gridwave::cli {

// Hold one while there is something to undo, such as a file being written or a child process.
// A signal then makes progress() cancel and system calls fail with EINTR, so that destructors run
// before the process ends.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  // The outermost guard ends the process if a signal is waiting.
  ~InterruptGuard();
};

// A write to a closed pipe or past the file size limit then fails, and raises no signal.
void install_signal_handlers();
// The signal that waits for a guard to end, or 0.
int pending_signal();
// Ends the process now, or, under a guard, by way of an exception.
void stop_as_if_signalled(int signal);

}  // namespace gridwave::cli
