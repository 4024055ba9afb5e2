// Routes as text and JSON.
#include <array>

#include "base/pulse.hpp"
#include "formats/write/output.hpp"
#include "formats/write/write.hpp"

namespace gridwave::formats {
namespace {

void put_route_cost(Output& out, const RouteReport& report) {
  const std::optional<World> world = report.world != nullptr ? report.world->world() : std::nullopt;
  world ? out.metres(report.route->cost.real() * world->resolution) : out.number(report.route->cost);
}

void put_route_cells(Output& out, const RouteReport& report, std::string_view between_numbers,
                     std::string_view between_cells, const Progress& progress) {
  Pulse pulse(progress, report.route->cells.size());
  for (const Cell& cell : report.route->cells) {
    if (pulse.done() > 0) out.text(between_cells);
    if (report.world != nullptr) {
      const Position position = report.world->position(cell);
      out.metres(position.x);
      out.text(between_numbers);
      out.metres(position.y);
    } else {
      const std::array<std::int32_t, 3> all = {cell.layer, cell.row, cell.col};
      out.integers(std::span(all).last(std::size_t(cell.ndim)), between_numbers);
    }
    pulse.advance();
  }
}

}  // namespace

void write_route_text(const RouteReport& report, const Sink& sink, const Progress& progress) {
  if (report.route == nullptr) return sink("no route\n");
  Output out(sink);
  out.text("cost ");
  put_route_cost(out, report);
  out.text("\nsteps " + std::to_string(report.route->steps()) + "\n");
  if (report.count) out.text("count " + *report.count + "\n");
  put_route_cells(out, report, ",", "\n", progress);
  out.text("\n");
  out.flush();
}

void write_route_json(const RouteReport& report, const Sink& sink, const Progress& progress) {
  Output out(sink);
  if (report.route == nullptr) {
    out.text(R"({"found": false, "cost": null, "steps": null, "cells": [])");
  } else {
    out.text(R"({"found": true, "cost": )");
    put_route_cost(out, report);
    out.text(R"(, "steps": )" + std::to_string(report.route->steps()) + R"(, "cells": [[)");
    put_route_cells(out, report, ", ", "], [", progress);
    out.text("]]");
  }
  if (report.count) out.text(R"(, "count": )" + *report.count);
  out.text("}\n");
  out.flush();
}

}  // namespace gridwave::formats
