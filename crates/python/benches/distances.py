"""How fast `distances` is, beside the command line and PyPI's `slidingpuzzle`.

    cargo build --release --no-default-features
    pip install ./crates/python numpy slidingpuzzle
    WIGGLEROOM=target/release/wiggleroom python crates/python/benches/distances.py

Each of our runs is a new process with an empty cache, so it makes its own tables. The package is
timed from the call to its result, and the command line from a file to a pipe. The peer is too slow
for the whole lists: it gets their first boards, and its lengths must be ours.
"""

import importlib.util
import multiprocessing
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import wiggleroom

RUNS = 3
PEER_SECONDS = 60

Shape = Callable[[list[wiggleroom.Board]], Iterable[wiggleroom.Puzzle]]
SHAPES: dict[str, Shape] = {
    "an array": lambda boards: np.array([board.rows for board in boards]),
    "lists": lambda boards: [board.rows for board in boards],
    "texts": lambda boards: [board.position for board in boards],
    "Boards": lambda boards: boards,
}


def deals(side: int, count: int) -> list[wiggleroom.Board]:
    return wiggleroom.scramble(side, count=count, seed=1)


def package(side: int, count: int, shape: str) -> tuple[float, list[int | None]]:
    puzzles = SHAPES[shape](deals(side, count))
    with tempfile.TemporaryDirectory() as os.environ["WIGGLEROOM_HOME"]:
        started = time.perf_counter()
        distances = wiggleroom.distances(puzzles)
        return time.perf_counter() - started, distances


def command_line(program: str, side: int, count: int) -> tuple[float, list[int]]:
    with tempfile.TemporaryDirectory() as home:
        lines = Path(home, "boards.txt")
        lines.write_text("".join(board.position + "\n" for board in deals(side, count)))
        command, env = [program, "solve", "--batch", str(lines)], {"WIGGLEROOM_HOME": home}
        started = time.perf_counter()
        out = subprocess.run(command, env=env, capture_output=True, check=True).stdout
        seconds = time.perf_counter() - started
    return seconds, [int(length) for length in re.findall(rb"(\d+) steps?, proved", out)]


def peer(rows: list[list[int | str]]) -> tuple[float, int]:
    """Its default search, which is A* with linear conflicts."""
    import slidingpuzzle

    board = slidingpuzzle.from_rows(*rows)
    started = time.perf_counter()
    length = len(slidingpuzzle.search(board).solution)
    return time.perf_counter() - started, length


def beside_the_peer(side: int, distances: list[int | None], each: float) -> None:
    """A board that it has not finished counts for the time spent on it, which flatters it."""
    spent, done = 0.0, 0
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        for board, distance in zip(deals(side, len(distances)), distances, strict=True):
            try:
                seconds, length = pool.apply_async(peer, [board.rows]).get(PEER_SECONDS - spent)
            except multiprocessing.TimeoutError:
                break
            assert length == distance, board
            spent, done = spent + seconds, done + 1
    least = PEER_SECONDS / (done + 1)
    print(f"  slidingpuzzle: {done} in {PEER_SECONDS} s; ours is {least / each:,.0f} times as fast")


def main() -> None:
    program = os.environ.get("WIGGLEROOM")
    for side, count, shapes in [(3, 100_000, list(SHAPES)), (4, 1000, ["an array"])]:
        print(f"{count:,} random {side}x{side}, the best of {RUNS}")
        times: dict[str, list[float]] = {}
        for _ in range(RUNS):
            for shape in shapes:
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    seconds, distances = pool.apply(package, [side, count, shape])
                times.setdefault(f"from {shape}", []).append(seconds)
            if program:
                seconds, lengths = command_line(program, side, count)
                assert lengths == distances
                times.setdefault("the command line", []).append(seconds)
        for name, runs in times.items():
            print(f"  {name}: {min(runs):.2f} s")
        if importlib.util.find_spec("slidingpuzzle"):
            beside_the_peer(side, distances, min(times["from an array"]) / count)


if __name__ == "__main__":
    main()
