"""Each library's quickest way from a NumPy mask to a NumPy answer, for bench/peers.py."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import dijkstra3d
import numpy as np
import pyastar2d
import scipy.sparse
import scipy.sparse.csgraph
import skimage.graph
import tcod.path
import w9_pathfinding.envs
import w9_pathfinding.pf
from numpy.typing import NDArray

import gridwave as gw

Array = NDArray[Any]
Cell = tuple[int, int]
# Given a start and a goal: the field from the start, or the cells of a route.
Ask = Callable[[Cell, Cell], Array]

FOUR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
OFFSETS = {
    "four": FOUR,
    "horse": [(row, col) for row in (-2, -1, 1, 2) for col in (-2, -1, 1, 2) if abs(row * col) > 1],
    "octile": [*FOUR, (1, 1), (1, -1), (-1, 1), (-1, -1)],
}
# tcod takes only integers, and this ratio is the square root of 2 to one part in 10^8.
TCOD_STRAIGHT, TCOD_DIAGONAL = 5741, 8119


@dataclass(frozen=True)
class Problem:
    mask: Array
    moves: str
    cost: Array | None = None

    def weights(self, wall: float, dtype: type) -> Array:
        weights: Array = np.full(self.mask.shape, wall, dtype)
        np.copyto(weights, 1 if self.cost is None else self.cost, where=self.mask, casting="unsafe")
        return weights


@dataclass(frozen=True)
class Solver:
    name: str
    prepare: Callable[[Problem], Ask]
    moves: tuple[str, ...] = tuple(OFFSETS)
    # Turns its field into plain distances, with inf for none. This is not timed.
    tidy: Callable[[Array, Problem], Array] = lambda field, _: field
    cuts_corners: bool = False
    tolerance: float = 1e-7


def gridwave_field(problem: Problem) -> Ask:
    search = gw.Search(gw.Grid(open=problem.mask, cost=problem.cost), problem.moves)
    return lambda start, _: np.asarray(search.distances(start))


def gridwave_route(problem: Problem) -> Ask:
    search = gw.Search(gw.Grid(open=problem.mask, cost=problem.cost), problem.moves)
    return lambda start, goal: np.asarray(search.route(start, goal))


def tcod_field(problem: Problem) -> Ask:
    cost = problem.weights(0, np.int8)
    edges = np.zeros((5, 5), np.int32)
    for row, col in OFFSETS[problem.moves]:
        edges[2 + row, 2 + col] = 1 if problem.moves != "octile" else TCOD_DIAGONAL if row and col else TCOD_STRAIGHT

    def ask(start: Cell, _: Cell) -> Array:
        field = tcod.path.maxarray(cost.shape, np.int32)
        field[start] = 0
        return tcod.path.dijkstra2d(field, cost, edge_map=edges, out=field)

    return ask


def tidy_tcod(field: Array, problem: Problem) -> Array:
    return np.where(
        field == np.iinfo(np.int32).max, np.inf, field / (TCOD_STRAIGHT if problem.moves == "octile" else 1)
    )


def skimage_field(problem: Problem) -> Ask:
    kind = skimage.graph.MCP_Geometric if problem.moves == "octile" else skimage.graph.MCP
    graph = kind(problem.weights(-1, np.float64), offsets=OFFSETS[problem.moves])
    return lambda start, _: graph.find_costs([start])[0]


def scipy_field(problem: Problem) -> Ask:
    """Builds the rows of the sparse matrix directly, over the open cells alone."""
    cells = np.flatnonzero(np.pad(problem.mask, 2))
    rows, width = np.add(problem.mask.shape, 4)
    nodes = np.full(rows * width, -1, np.int32)
    nodes[cells] = np.arange(len(cells))
    offsets = np.array(OFFSETS[problem.moves])
    targets = nodes[cells[:, None] + offsets @ (width, 1)]
    legal = targets >= 0
    prices = np.ones(len(offsets))
    if problem.moves == "octile":
        prices = np.hypot(*offsets.T)
        for move, (row, col) in enumerate(OFFSETS["octile"][4:], start=4):
            legal[:, move] &= legal[:, FOUR.index((row, 0))] & legal[:, FOUR.index((0, col))]
    targets = targets[legal]
    weights = np.broadcast_to(prices, legal.shape)[legal]
    if problem.cost is not None:
        weights *= problem.cost[problem.mask][targets]
    row_starts = np.concatenate([[0], legal.sum(axis=1).cumsum()]).astype(np.int32)
    graph = scipy.sparse.csr_array((weights, targets, row_starts), shape=(len(cells), len(cells)))

    def ask(start: Cell, _: Cell) -> Array:
        field = np.full(problem.mask.shape, np.inf)
        field[problem.mask] = scipy.sparse.csgraph.dijkstra(graph, indices=nodes[(start[0] + 2) * width + start[1] + 2])
        return field

    return ask


def dijkstra3d_field(problem: Problem) -> Ask:
    """Works on the transpose, which is in the column order that it wants."""
    if problem.moves == "octile":
        return lambda start, _: dijkstra3d.euclidean_distance_field(problem.mask.T, start[::-1]).T
    weights = problem.weights(np.inf, np.float32).T
    return lambda start, _: dijkstra3d.distance_field(weights, start[::-1], connectivity=4).T


def pyastar2d_route(problem: Problem) -> Ask:
    weights = problem.weights(np.inf, np.float32)
    return lambda start, goal: pyastar2d.astar_path(weights, start, goal)


def w9_route(problem: Problem) -> Ask:
    diagonals = w9_pathfinding.envs.DiagonalMovement
    grid = w9_pathfinding.envs.Grid(
        problem.weights(-1, np.float64).tolist(),
        diagonal_movement=diagonals.only_when_no_obstacle if problem.moves == "octile" else diagonals.never,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    finder = w9_pathfinding.pf.AStar(grid)
    return lambda start, goal: np.array(finder.find_path(start[::-1], goal[::-1]))[:, ::-1]


# gridwave is first in each list.
FIELD_SOLVERS = [
    Solver("gridwave", gridwave_field, tidy=lambda field, _: np.where(field < 0, np.inf, field)),
    Solver("python-tcod", tcod_field, tidy=tidy_tcod, cuts_corners=True),
    # It counts the cost of the start as well.
    Solver("scikit-image", skimage_field, tidy=lambda field, _: field - field.min(), cuts_corners=True),
    Solver("SciPy", scipy_field),
    # It adds in single precision.
    Solver("dijkstra3d", dijkstra3d_field, ("four", "octile"), cuts_corners=True, tolerance=1e-4),
]
ROUTE_SOLVERS = [
    Solver("gridwave", gridwave_route, ("four", "octile")),
    Solver("pyastar2d", pyastar2d_route, ("four",)),
    Solver("w9-pathfinding", w9_route, ("four", "octile")),
]
