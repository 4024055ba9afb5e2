// Gathers tables, in any order, in memory or in a file.
#pragma once

#include <filesystem>
#include <optional>

#include "base/whole_file.hpp"
#include "search/tables/plan.hpp"

namespace gridwave::tables {

// An error if tables for that many goals will not fit in the file, or else in memory.
void require_room(const Layout& layout, std::uint64_t goals, const std::optional<std::filesystem::path>& out);

class Assembly {
 public:
  // Refuses what will not fit. If the assembly is dropped unfinished, no file is changed.
  Assembly(Plan plan, std::optional<std::filesystem::path> out);

  [[nodiscard]] const std::shared_ptr<const Plan>& plan() const { return plan_; }

  // Builds every table on this machine.
  void fill(int threads, const Progress& progress);
  // Takes a run of tables that pack_run() made elsewhere, and checks it.
  void put(std::size_t first, std::string_view run);

  // Either ends the assembly, once it has every table. commit() leaves the file unopened.
  void commit();
  Tables finish();

 private:
  void write(std::size_t first, std::string_view run);

  std::shared_ptr<const Plan> plan_;
  std::optional<std::filesystem::path> out_;
  std::optional<WholeFile> file_;
  std::shared_ptr<char> memory_;
  std::vector<bool> present_;
};

}  // namespace gridwave::tables
