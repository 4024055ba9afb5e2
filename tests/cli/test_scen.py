"""gridwave scen, and the right answers on public maps."""

import json
import os

import pytest

# Each scenario is cut down to this many routes. GRIDWAVE_ROUTES=100000 runs them all.
SAMPLE = int(os.environ.get("GRIDWAVE_ROUTES", "20"))


@pytest.fixture
def scenario(gridwave):
    """Writes a scenario, with a stale path to its map, from (start x, start y, goal x, goal y, length)."""

    def write(*routes):
        (gridwave.folder / "a.map").write_text("type octile\nheight 2\nwidth 4\nmap\n..@.\n..@.\n")
        lines = ["version 1", *("0 gone/a.map 4 2 " + route for route in routes)]
        (gridwave.folder / "a.scen").write_text("\n".join(lines))
        return "a.scen"

    return write


def test_matching_lengths_are_counted_across_batches(gridwave, scenario):
    name = scenario(*["0 0 1 1 1.41421356", "0 0 3 0 0", "3 0 3 1 1.00000000"] * 700)
    assert gridwave.answer("scen", name, "--threads", "2").startswith("2100 of 2100 lengths match")


def test_a_difference_names_its_line_and_gives_status_1(gridwave, scenario):
    name = scenario("0 0 1 1 1.41421356", "0 0 1 0 2.00000000", "0 0 3 0 3.00000000")
    done = gridwave("scen", name)
    assert done.returncode == 1
    assert "line 4: (0, 0) to (0, 3): expected 3" in done.stdout
    report = json.loads(gridwave("scen", name, "--json").stdout)
    assert (report["routes"], report["matched"]) == (3, 1)
    assert report["differences"] == [{"line": 3, "expected": 2, "found": 1}, {"line": 4, "expected": 3, "found": None}]


def test_the_map_and_the_moves_can_be_replaced(gridwave, scenario):
    name = scenario("0 0 3 1 4.00000000")
    assert gridwave.answer("scen", name, "--map", "2x4", "--moves", "four").startswith("1 of 1")
    assert "4x2" in gridwave.refusal("scen", name, "--map", "4x2")


def check_sample(gridwave, path, grid, header_lines, size):
    lines = path.read_text().strip().splitlines()
    header, routes = lines[:header_lines], lines[header_lines:]
    routes = routes[:: max(1, len(routes) // size)]
    report = gridwave.answer("scen", "-", "--map", grid, "--json", stdin="\n".join(header + routes), timeout=3600)
    assert json.loads(report)["matched"] == len(routes), path


def test_public_scenarios_match(gridwave, data):
    paths = sorted(data.glob("*/*.scen"))
    assert paths
    for path in paths:
        grid = path.parent / (path.stem.removesuffix(".map").removesuffix("-random-1") + ".map")
        check_sample(gridwave, path, grid, 1, SAMPLE)


def test_the_public_voxel_scenario_matches(gridwave, data):
    check_sample(gridwave, data / "movingai/A1.3dmap.3dscen", data / "movingai/A1.3dmap", 2, max(1, SAMPLE // 7))


@pytest.mark.parametrize(
    ("words", "steps"),
    [
        ("ros/nav2_turtlebot3_world/turtlebot3_world.yaml --world --from -0.975,2.525 --to 1.025,-2.525", 141),
        ("ros/isaac_rgba/carter_warehouse_navigation.yaml --world --from -10.250,17.950 --to 9.350,-12.100", 993),
        ("ros/f1tenth_ascii_p2/columbia.yaml --from 40,291 --to 331,125", 463),
        ("pictures/computerphile_normal.png", 308),
        ("pictures/computerphile_braid200.png", 596),
    ],
)
def test_public_maps_give_their_known_routes(gridwave, data, words, steps):
    assert json.loads(gridwave.answer("route", *words.split(), "--json", cwd=data))["steps"] == steps
