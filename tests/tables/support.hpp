// What the tests of tables share.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "oracle/grids.hpp"
#include "oracle/oracle.hpp"

namespace gridwave::tables_test {

// Holds every distance and next step against the oracle, and says what is wrong.
oracle::Fault fault_of(const Tables& tables, const Grid& grid, const std::vector<Cell>& goals, const Moves& moves);

template <class Work>
Error error_of(Work work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  ADD_FAILURE() << "no error was thrown";
  return Error("");
}

inline testing::AssertionResult says(const Error& error, const std::string& words) {
  if (std::string(error.what()).find(words) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the error is: " << error.what();
}

inline std::string bytes_of(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

// Gives each test an empty folder.
class TablesFile : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  const std::filesystem::path folder = testing::TempDir() + "gridwave-tables-" + std::to_string(getpid());
  const std::filesystem::path path = folder / "tables.gwt";
};

}  // namespace gridwave::tables_test
