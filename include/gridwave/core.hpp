// The engine alone, with no files or pictures. Link gridwave::core.
#pragma once

#include "gridwave/cell.hpp"
#include "gridwave/error.hpp"
#include "gridwave/field.hpp"
#include "gridwave/grid.hpp"
#include "gridwave/moves.hpp"
#include "gridwave/number.hpp"
#include "gridwave/search.hpp"
#include "gridwave/tables.hpp"
#include "gridwave/version.hpp"
