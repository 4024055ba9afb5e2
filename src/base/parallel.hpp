// Runs numbered jobs on a bounded number of threads.
#pragma once

#include <cstddef>
#include <functional>

#include "gridwave/error.hpp"

namespace gridwave {

// How many workers `jobs` jobs get: at most `threads` (0 asks for all), and at most one for each core.
int worker_count(int threads, std::size_t jobs);

// A job passes `alive` to whatever long work it does, so that a failure elsewhere stops it.
using Job = std::function<void(int worker, std::size_t job, const Progress& alive)>;

// Starts the jobs in order. `progress` counts finished ones and is called on the calling thread
// alone. The first exception stops the rest and is thrown again here.
void run_jobs(std::size_t jobs, int workers, const Progress& progress, const Job& job);

}  // namespace gridwave
