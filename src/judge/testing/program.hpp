// Runs a student's program on one input, within limits, and leaves nothing of it behind.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "gridwave/error.hpp"

namespace gridwave::judge {

struct Run {
  enum class Ending { exited, signalled, timed_out, flooded, out_of_memory };

  Ending ending = Ending::exited;
  int code = 0;  // the exit status or the signal
  std::string output, errors;
};

// For a program that opens files in place of its standard input and output; each is empty otherwise.
struct ProgramFiles {
  std::string input, output;
};

// The program did not start at all, so nothing can be said about its answers.
struct CannotStart {
  int error_number;
};

class Program {
 public:
  // No shell reads the words. With files, the program runs in a scratch folder, so that none of the
  // student's own is overwritten. Throws CannotStart, as does run().
  Program(std::vector<std::string> words, const ProgramFiles& files);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  // `alive` is asked every few milliseconds whether to go on.
  Run run(const std::string& input, double seconds, std::uintmax_t most_output, const Progress& alive);

 private:
  [[nodiscard]] int start() const;
  [[nodiscard]] std::uintmax_t printed() const;

  std::vector<std::string> words_;
  std::filesystem::path executable_, scratch_;
  // What the program is to read and write, and where its three standard streams lead.
  std::filesystem::path input_, output_, stdin_, stdout_, stderr_;
  std::filesystem::path folder_;  // empty to stay in the current one
};

}  // namespace gridwave::judge
