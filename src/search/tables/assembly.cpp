#include "search/tables/assembly.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "search/tables/packer.hpp"
#include "search/tables/storage.hpp"
#include "search/tables/tables_data.hpp"

namespace gridwave::tables {

void require_room(const Layout& layout, std::uint64_t goals, const std::optional<std::filesystem::path>& out) {
  if (out) return require_disk(file_size(layout, goals), *out);
  require_memory(nbytes(layout, goals));
}

Assembly::Assembly(Plan plan, std::optional<std::filesystem::path> out)
    : plan_(std::make_shared<const Plan>(std::move(plan))), out_(std::move(out)), present_(plan_->goals.size()) {
  require_room(plan_->layout, plan_->goals.size(), out_);
  if (out_) {
    file_.emplace(*out_).write_at(0, plan_->head);
  } else {
    memory_ = allocate(std::size_t(plan_->tables_size()));
  }
}

void Assembly::write(std::size_t first, std::string_view run) {
  const std::uint64_t position = first * plan_->layout.stride;
  if (file_) return file_->write_at(plan_->head.size() + position, run);
  run.copy(memory_.get() + position, run.size());
}

void Assembly::fill(int threads, const Progress& progress) {
  struct Worker {
    std::optional<Packer> packer;
    std::string table;
  };
  std::vector<Worker> workers(std::size_t(worker_count(threads, present_.size())));
  run_jobs(present_.size(), int(workers.size()), progress, [&](int number, std::size_t goal, const Progress& alive) {
    Worker& worker = workers[std::size_t(number)];
    if (!worker.packer) worker.packer.emplace(*plan_);
    worker.table.resize(std::size_t(plan_->layout.stride));
    worker.packer->pack(goal, worker.table.data(), alive);
    write(goal, worker.table);
  });
  present_.assign(present_.size(), true);
}

void Assembly::put(std::size_t first, std::string_view run) {
  const auto stride = std::size_t(plan_->layout.stride);
  const std::size_t count = run.size() / stride;
  bool sound = run.size() % stride == 0 && first <= present_.size() && count <= present_.size() - first;
  for (std::size_t i = 0; sound && i < count; ++i)
    sound = is_intact(run.substr(i * stride, stride), plan_->seed(first + i));
  if (!sound) throw Error("the tables from goal " + std::to_string(first) + " came back from a worker corrupted");
  write(first, run);
  std::fill_n(present_.begin() + std::ptrdiff_t(first), count, true);
}

void Assembly::commit() {
  if (const auto missing = std::find(present_.begin(), present_.end(), false); missing != present_.end())
    throw Error("the table of goal " + std::to_string(missing - present_.begin()) + " was never built");
  if (file_) file_->commit();
}

Tables Assembly::finish() {
  commit();
  if (!out_) return TablesData::wrap({plan_, memory_, memory_.get()});
  return Tables::load(*out_, {.verify = false});
}

}  // namespace gridwave::tables
