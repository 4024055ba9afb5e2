// gridwave field: the distance of every cell, or its next step, or its nearest source.
#include <limits>

#include "array_options.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "draw_options.hpp"
#include "gridwave/search.hpp"
#include "map_options.hpp"

namespace gridwave::cli {
namespace {

Source parse_source(const Board& board, const std::string& text) {
  const std::size_t equals = text.find('=');
  const Cell cell = board.cell("--from", text.substr(0, equals));
  if (equals == std::string::npos) return cell;
  const Number value = naming("--from", [&] { return parse_length(text.substr(equals + 1)); });
  const std::optional<double> unit = board.unit();
  return {cell, unit ? Number(value.real() / *unit) : value};
}

class FieldCommand : public Command {
 public:
  [[nodiscard]] About about() const override {
    return {"field",
            "Find the distance of every cell",
            {"gridwave field 8x8 --moves knight --from 0,0", "gridwave field 5x9 --from 0,0 --from 4,8=2 --nearest",
             "gridwave field examples/maze.txt --from 4,4 --toward --flow --out flow.npy"},
            "Prints a row a line, with -1 for walls and for cells that cannot be reached."};
  }

  void declare(Options& options) override {
    options.texts("--from", "R,C[=VALUE]", "A source, and its start value; repeat it for several", from_).required =
        true;
    options.flag("--toward", "Distances to the sources, not from them", toward_);
    options.parsed("--limit", "D", "Go no farther than D", [this](Options::Text text) {
      if (Number::parse(text) != std::numeric_limits<double>::infinity()) limit_ = parse_length(text);
    });
    options.flag("--flow", "Give each cell's next step toward a source instead", flow_);
    options.flag("--nearest", "Give each cell's nearest source instead, counted from 0", nearest_);
    array_.declare(options);
    map_.declare(options);
    drawing_.declare(options);
  }

  Status run() override {
    if (flow_ && nearest_) throw Error("give --flow or --nearest, not both");
    Board board = map_.open();
    std::vector<Source> sources;
    std::vector<Cell> cells;
    for (const std::string& text : from_) {
      sources.push_back(parse_source(board, text));
      cells.push_back(sources.back().cell);
    }
    board.seal_outside(cells);

    FieldOptions options{.toward = toward_, .progress = progress("searching")};
    if (limit_) options.limit = board.bound_in_cells(*limit_);
    const Field field = distances(board.grid, sources, board.moves, options);
    const ArrayOptions::Writer writer = writer_for(field, board.unit());
    const Picture picture{board.grid, board.moves, field};
    drawing_.save(picture);
    array_.write(writer);
    drawing_.show(picture, array_.json());
    return Status::answered;
  }

 private:
  // Whatever can be refused is worked out here, before anything is written.
  [[nodiscard]] ArrayOptions::Writer writer_for(const Field& field, std::optional<double> unit) const {
    const Shape shape = field.grid().shape();
    if (flow_)
      return [shape, flow = field.flow(progress("tracing"))](auto... to) { formats::write_flow(shape, flow, to...); };
    if (nearest_)
      return [shape, nearest = field.nearest(progress("tracing"))](auto... to) {
        formats::write_integers(shape, nearest, to...);
      };
    return [field, unit](auto... to) { formats::write_field(field, to..., unit); };
  }

  std::vector<std::string> from_;
  std::optional<Number> limit_;
  bool toward_ = false, flow_ = false, nearest_ = false;
  ArrayOptions array_;
  MapOptions map_;
  DrawOptions drawing_;
};

}  // namespace

std::unique_ptr<Command> field_command() { return std::make_unique<FieldCommand>(); }

}  // namespace gridwave::cli
