// Where each block lies in an image. A 3-D grid has a panel for each layer.
#pragma once

#include "draw/blocks.hpp"
#include "draw/scene.hpp"

namespace gridwave::drawing {

class Layout {
 public:
  static constexpr double kLabelSize = 11, kPadding = 12;

  // `subject` must outlive the layout.
  Layout(const Subject& subject, const Progress& progress);

  [[nodiscard]] const Subject& subject() const { return blocks_.subject(); }
  [[nodiscard]] const Blocks& blocks() const { return blocks_; }
  // The room that all the panels take, with their labels.
  [[nodiscard]] Point size() const;
  [[nodiscard]] Point panel_corner(int layer) const;
  [[nodiscard]] Point panel_size() const { return panel_; }
  // From one block to the next across and down.
  [[nodiscard]] Point pitch() const { return pitch_; }
  // The side of a cell, or 1 if a cell is less than a pixel.
  [[nodiscard]] double cell_size() const { return plan_.cell; }
  // 0 if there is no room for the cells' numbers.
  [[nodiscard]] double number_size() const { return number_size_; }
  // Cells are large enough to be told apart, and to hold a slash.
  [[nodiscard]] bool frames_cells() const { return plan_.cell >= 12; }
  [[nodiscard]] Line outline() const;

  // The centre of a block, and of the block that holds a cell.
  [[nodiscard]] Point centre(int layer, int row, int col) const;
  [[nodiscard]] Point centre(Cell cell) const;
  // Where the cell at an offset would be if the grid went on past its edge.
  [[nodiscard]] Point beyond(Cell cell, Offset offset) const;

 private:
  struct Plan {
    Extent block;
    int cell = 1, panels_across = 1, digits = 0;
    Point margin;  // to the left of each panel and above it
  };
  static Plan plan(const Subject& subject);

  [[nodiscard]] bool has_hexagons() const;
  [[nodiscard]] Point within_panel(int row, int col) const;

  Plan plan_;
  Blocks blocks_;
  Point pitch_, tile_, panel_;
  double number_size_ = 0;
};

}  // namespace gridwave::drawing
