// All of gridwave. Link gridwave::gridwave.
#pragma once

#include "gridwave/core.hpp"
#include "gridwave/draw.hpp"
#include "gridwave/load.hpp"
