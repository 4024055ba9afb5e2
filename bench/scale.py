#!/usr/bin/env python3
"""Shows the command's time and peak memory on text mazes of 10^6 to 10^8 cells.

Exits 1 if an answer is wrong, if the cost of a cell more than triples from the second
size to the last, or if the largest maze takes 1.2 GB.
"""

from __future__ import annotations

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIDES = (1000, 3162, 10000)
MEMORY_LIMIT = 1.2e9


def write_maze(path: Path, side: int) -> None:
    """Writes a perfect maze of even side, in which each room opens upward or to the left.

    So the route between the corners takes 2 (side - 1) steps, and no cell is farther.
    """
    rooms = side // 2
    chance = random.Random(side)
    left_doors, up_doors = b".#" * 128, b"#." * 128
    with path.open("wb") as file:
        file.write(b"%d %d\n" % (side, side) + b"." * (side - 1) + b"#\n")
        for row in range(1, rooms):
            coins = b"\1" + chance.randbytes(rooms - 1)
            above, here = bytearray(b"#" * side), bytearray(b".#" * rooms)
            above[::2] = coins.translate(up_doors)
            here[1:-1:2] = coins[1:].translate(left_doors)
            if row == rooms - 1:
                here[-1:] = b"."
            file.write(above + b"\n" + here + b"\n")
        file.write(b"#" * (side - 1) + b".\n")


def measure(command: list[str], answer: Path) -> tuple[float, int]:
    """Returns the command's seconds and its peak resident bytes."""
    began = time.perf_counter()
    with answer.open("wb") as out, subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL) as child:
        usage = os.wait4(child.pid, 0)[2]
    return time.perf_counter() - began, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridwave", nargs="?", default="build/release/gridwave", help="the command to measure")
    gridwave = parser.parse_args().gridwave

    faults = []
    per_cell: dict[str, list[tuple[float, float]]] = {"route": [], "maze": []}
    print("| Command | Cells | Seconds | ns a cell | Peak MB | Bytes a cell |\n|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        maze, answer = Path(folder, "maze.txt"), Path(folder, "answer.txt")
        for side in SIDES:
            write_maze(maze, side)
            cells = side * side
            for name, right in (("route", f"cost {2 * side - 2}"), ("maze", str(2 * side - 1))):
                seconds, peak = min(measure([gridwave, name, str(maze)], answer) for _ in range(3))
                per_cell[name].append((seconds / cells, peak / cells))
                figures = f"{seconds:.3f} | {seconds / cells * 1e9:.1f} | {peak / 1e6:.0f} | {peak / cells:.1f}"
                print(f"| `{name}` | {cells:,} | {figures} |", flush=True)
                if answer.read_text().splitlines()[:1] != [right]:
                    faults.append(f"{name} did not print {right!r} for side {side}")
                if peak >= MEMORY_LIMIT:
                    faults.append(f"{name} took {peak / 1e9:.2f} GB for side {side}")

    # The smallest maze measures mostly the program's start.
    for name, (_, middle, last) in per_cell.items():
        if last[0] > 3 * middle[0] or last[1] > 3 * middle[1]:
            faults.append(f"{name} grows faster than the maze")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
