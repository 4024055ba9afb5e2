"""Everything pickles, and the pickles of this version stay readable."""

import copy
import pickle
from pathlib import Path

import numpy as np
import pytest

import gridwave as gw


def samples():
    grid = gw.Grid(walls=[[0, 1, 0], [0, 0, 0]], cost=[[1, 2, 3], [4, 5, 6]], wrap=(True, False), world=(0.5, (1, 2)))
    moves = gw.Moves("four") + [gw.Move((1, 1), 2.0, via=[(1, 0)], parity="even-cols")]  # noqa: RUF005
    search = gw.Search(grid, moves)
    field = search.distances({(0, 0): 1, (1, 2): 0.5}, toward=True, limit=5)
    return [grid, moves, search, field, search.route((0, 0), (0, 2))]


def check(loaded):
    grid, moves, search, field, found = loaded
    want_grid, want_moves, _, want_field, want_route = samples()
    assert (grid, moves, found) == (want_grid, want_moves, want_route)
    assert list(map(repr, moves)) == list(map(repr, want_moves))
    assert search.grid is field.grid is grid
    assert search.route((0, 0), (0, 2)).cost == 4 + 5 + 6 + 3
    assert (field.sources, field.toward, field.limit) == ([((0, 0), 1), ((1, 2), 0.5)], True, 5)
    np.testing.assert_array_equal(field, want_field, strict=True)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol(protocol):
    check(pickle.loads(pickle.dumps(samples(), protocol)))


def test_deepcopy():
    check(copy.deepcopy(samples()))


def test_version_1_stays_readable():
    check(pickle.loads(Path(__file__).with_name("version1.pickle").read_bytes()))


def test_a_newer_version_is_refused():
    for sample in samples():
        make, arguments, (version, state) = sample.__reduce__()
        with pytest.raises(ValueError, match="upgrade"):
            make(*arguments).__setstate__((version + 1, state))


def test_functions_can_go_to_a_process_pool():
    assert pickle.loads(pickle.dumps(gw.distances)) is gw.distances
    send = pickle.loads(pickle.dumps(gw.Search(gw.Grid(shape=(2, 2))).route))
    assert send((0, 0), (1, 1)).cost == 2
