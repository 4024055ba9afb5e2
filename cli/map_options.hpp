// The options that every command on a map shares: how to read the map, and how to move on it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "formats/map.hpp"
#include "gridwave/moves.hpp"

namespace gridwave::cli {

class MoveOptions {
 public:
  // --moves, --corners and --threads.
  void declare(Options& options);

  // `fallback` names the moves where the user gave none; empty is the grid's default.
  [[nodiscard]] Moves moves(const Grid& grid, const std::string& fallback = "") const;
  // 0 is one for each core.
  [[nodiscard]] int threads() const { return int(threads_); }
  [[nodiscard]] bool given() const { return moves_ || corners_; }

 private:
  std::optional<Moves> moves_;
  std::optional<Corners> corners_;
  std::int64_t threads_ = 0;
};

// A map as the options leave it.
struct Board {
  formats::Map map;  // as it was read
  Grid grid;         // the one to search: wrapped, and with its walls grown by the radius
  Moves moves;
  bool world;  // the user speaks in metres

  // From "R,C" or "L,R,C", or "X,Y" in metres. An error names the option that gave the text.
  [[nodiscard]] Cell cell(const std::string& option, const std::string& text) const;
  // A cell's side in the user's unit of length, if that is not the cell.
  [[nodiscard]] std::optional<double> unit() const;
  // An inclusive bound, from the user's unit of length.
  [[nodiscard]] Number bound_in_cells(Number bound) const;
  // Keeps routes between these cells from going round the outside of a pictured maze.
  void seal_outside(const std::vector<Cell>& ends);
};

class MapOptions {
 public:
  // MAP, the options that say how to read it, and the move options.
  void declare(Options& options);

  // Prints the reader's notes.
  [[nodiscard]] Board open() const;
  [[nodiscard]] int threads() const { return moves_.threads(); }
  [[nodiscard]] const std::string& name() const { return map_; }
  [[nodiscard]] bool world() const { return world_; }
  // Some option says how to read the map or how to move on it.
  [[nodiscard]] bool given() const {
    return moves_.given() || wrap_ || radius_ || load_.wall || load_.costs || load_.threshold || load_.invert ||
           load_.unknown_open;
  }

 private:
  std::string map_;
  LoadOptions load_;
  MoveOptions moves_;
  std::optional<Wrap> wrap_;
  bool world_ = false;
  std::optional<double> radius_;
};

// The numbers in "3,4" or "(3, 4)".
std::vector<std::string> split_at_commas(const std::string& text);
// A finite number that is not negative.
Number parse_length(const std::string& text);

}  // namespace gridwave::cli
