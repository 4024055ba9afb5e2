"""A naive solver for each judge problem, written from its statement and not from its description.

Each asserts the statement's limits and promises as it reads. Run as a program, it answers standard input.
"""

import json
import sys
from collections import deque
from itertools import product

FOUR = [(0, -1), (0, 1), (1, 0), (-1, 0)]
KING = [move for move in product((-1, 0, 1), repeat=2) if any(move)]
KNIGHT = [(a, b) for a, b in product((-2, -1, 1, 2), repeat=2) if abs(a) != abs(b)]
HORSE = [*KNIGHT, *product((-2, 2), repeat=2)]
SIX = [move for move in product((-1, 0, 1), repeat=3) if sum(map(abs, move)) == 1]


def wave(cells, sources, moves=FOUR):
    steps = {source: 0 for source in sources if source in cells}
    queue = deque(steps)
    while queue:
        here = queue.popleft()
        for move in moves:
            there = tuple(map(int.__add__, here, move))
            if there in cells and there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def trace(steps, goal):
    """A shortest route, and whether it is the only one."""
    route, alone = [goal], True
    while steps[route[0]] > 0:
        row, col = route[0]
        before = [(row + a, col + b) for a, b in FOUR if steps.get((row + a, col + b)) == steps[row, col] - 1]
        alone &= len(before) == 1
        route.insert(0, before[0])
    return route, alone


def board(rows, cols):
    return set(product(range(rows), range(cols)))


def where(grid, symbols):
    return {(r, c) for r, row in enumerate(grid) for c, symbol in enumerate(row) if symbol in symbols}


def between(grid, start, goal):
    (source,), (target,) = where(grid, start), where(grid, goal)
    return wave(where(grid, "." + start + goal), [source]), target


def count_regions(cells, moves):
    count = 0
    while cells:
        cells -= wave(cells, [next(iter(cells))], moves).keys()
        count += 1
    return count


def table(steps, rows, cols):
    return [[steps.get((r, c), -1) for c in range(cols)] for r in range(rows)]


def far_leaps(x, y, corner):
    """A search near the origin; beyond it, the larger of the two plain bounds, raised to the right parity."""
    if x + y < 12:
        shift = 0 if corner else 4
        return wave(board(20, 20), [(shift, shift)], KNIGHT)[x + shift, y + shift]
    least = max((x + 1) // 2, (y + 1) // 2, (x + y + 2) // 3)
    return least + (least + x + y) % 2


class Reader:
    def __init__(self, text):
        self.text = text
        self.words = deque(text.split())

    def number(self, low=1, high=10**9):
        value = int(self.words.popleft())
        assert low <= value <= high
        return value

    def size(self, low, high, axes=2):
        return [self.number(low, high) for _ in range(axes)]

    def point(self, rows, cols, first=1):
        return tuple(self.number(first, side - 1 + first) - first for side in (rows, cols))

    def grid(self, rows, cols, symbols):
        grid = [self.words.popleft() for _ in range(rows)]
        assert all(len(row) == cols and set(row) <= set(symbols) for row in grid)
        return grid

    def sizes_until_zeros(self, high, axes=2):
        while any(size := self.size(0, high, axes)):
            assert all(size)
            yield size

    def nested(self, most, values):
        self.words.clear()
        grid = json.loads(self.text)
        assert all(len(row) == len(grid[0]) and set(row) <= values for row in grid)
        assert max(len(grid), len(grid[0])) <= most
        return grid, len(grid), len(grid[0])


def ybt1330(read, most=100):
    steps = wave(board(100, 100), [(0, 0)], HORSE)
    return [steps[read.point(most, most)] for _ in range(2)]


def luogu_p1747(read):
    return ybt1330(read, 20)


def ybt1252(read):
    rows, cols = read.size(1, 40)
    yield wave(where(read.grid(rows, cols, ".#"), "."), [(0, 0)])[rows - 1, cols - 1] + 1


def ybt1254(read):
    steps, goal = between(read.grid(*read.size(1, 100), ".#ST"), "S", "T")
    yield steps.get(goal, -1)


def ybt1256(read):
    for _ in range(read.number(1, 10)):
        steps, goal = between(read.grid(*read.size(2, 200), ".#SE"), "S", "E")
        yield steps.get(goal, "oop!")


def ybt1251(read):
    for size in read.sizes_until_zeros(20):
        steps, goal = between(read.grid(*size, ".#@*"), "@", "*")
        yield steps.get(goal, -1)


def ybt1248(read):
    for layers, rows, cols in read.sizes_until_zeros(30, 3):
        grid = read.grid(layers * rows, cols, ".#SE")
        cells, (start,), (goal,) = ({(*divmod(r, rows), c) for r, c in where(grid, s)} for s in (".SE", "S", "E"))
        steps = wave(cells, [start], SIX)
        yield f"Escaped in {steps[goal]} minute(s)." if goal in steps else "Trapped!"


def ybt1255(read):
    route, alone = trace(wave(where([read.size(0, 1, 5) for _ in range(5)], [0]), [(0, 0)]), (4, 4))
    assert alone
    return route


def ybt1257(read):
    for _ in range(read.number()):
        side = read.number(4, 300)
        yield wave(board(side, side), [read.point(side, side, 0)], KNIGHT)[read.point(side, side, 0)]


def ybt1215(read):
    for _ in range(read.number()):
        side = read.number(1, 100)
        steps = wave(where(read.grid(side, side, ".#"), "."), [read.point(side, side, 0)])
        yield "YES" if read.point(side, side, 0) in steps else "NO"


def ybt1216(read):
    for cols, rows in read.sizes_until_zeros(20):
        yield len(between(read.grid(rows, cols, ".#@"), "@", "@")[0])


def ybt1249(read):
    yield count_regions(where(read.grid(*read.size(1, 110), "W."), "W"), KING)


def ybt1329(read):
    yield count_regions(where(read.grid(*read.size(1, 100), "0123456789"), "123456789"), FOUR)


def knight_table(rows, cols, start):
    return [" ".join(map(str, row)) for row in table(wave(board(rows, cols), [start], KNIGHT), rows, cols)]


def luogu_p1443(read):
    size = read.size(1, 400)
    return knight_table(*size, read.point(*size))


def luogu_p1746(read):
    side = read.number(1, 1000)
    yield wave(where(read.grid(side, side, "01"), "0"), [read.point(side, side)]).get(read.point(side, side), -1)


def luogu_p1332(read):
    size, (sources, targets) = read.size(1, 500), read.size(1, 10**5)
    steps = wave(board(*size), [read.point(*size) for _ in range(sources)])
    return [steps[read.point(*size)] for _ in range(targets)]


def poj2243(read):
    while read.words:
        names = read.words.popleft(), read.words.popleft()
        start, goal = (("abcdefgh".index(file), "12345678".index(rank)) for file, rank in names)
        yield f"To get from {names[0]} to {names[1]} takes {wave(board(8, 8), [start], KNIGHT)[goal]} knight moves."


def cses_labyrinth(read):
    steps, goal = between(read.grid(*read.size(1, 1000), ".#AB"), "A", "B")
    if goal not in steps:
        return ["NO"]
    route, _ = trace(steps, goal)
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(route, route[1:], strict=False)]  # noqa: RUF007
    return ["YES", steps[goal], "".join("LRDU"[FOUR.index(move)] for move in moves)]


def cses_counting_rooms(read):
    yield count_regions(where(read.grid(*read.size(1, 1000), ".#"), "."), FOUR)


def cses_knight_grid(read):
    side = read.number(4, 1000)
    return knight_table(side, side, (0, 0))


def cses_knight_queries(read):
    return [far_leaps(*read.point(10**9, 10**9), corner=True) for _ in range(read.number(1, 10**5))]


def abc007c(read):
    rows, cols = size = read.size(1, 50)
    start, goal, cells = read.point(*size), read.point(*size), where(read.grid(*size, ".#"), ".")
    assert start != goal
    assert all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in cells)
    yield wave(cells, [start])[goal]


def leetcode_1091(read):
    grid, rows, cols = read.nested(100, {0, 1})
    assert rows == cols
    yield wave(where(grid, [0]), [(0, 0)], KING).get((rows - 1, cols - 1), -2) + 1


def leetcode_542(read):
    grid, rows, cols = read.nested(10**4, {0, 1})
    assert rows * cols <= 10**4
    assert where(grid, [0])
    yield json.dumps(table(wave(board(rows, cols), where(grid, [0])), rows, cols), separators=",:")


def leetcode_994(read):
    grid, _, _ = read.nested(10, {0, 1, 2})
    steps = wave(where(grid, [1, 2]), where(grid, [2]))
    yield max(steps.values(), default=0) if where(grid, [1]) <= steps.keys() else -1


def leetcode_1197(read):
    x, y = map(abs, read.size(-300, 300))
    assert x + y <= 300
    yield far_leaps(x, y, corner=False)


def answer(problem, text):
    read = Reader(text)
    lines = [f"{line}\n" for line in globals()[problem.replace("-", "_")](read)]
    assert not read.words
    return "".join(lines)


if __name__ == "__main__":
    sys.stdout.write(answer(sys.argv[1], sys.stdin.read()))
