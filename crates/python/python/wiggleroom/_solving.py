"""The questions that can be asked of a puzzle."""

import json
from collections.abc import Iterable
from typing import SupportsIndex

from . import _native
from ._native import Board, Search
from ._results import Analysis, Answer, Stage, Verdict
from ._types import Moves, Puzzle, Size


def solve(
    puzzle: Puzzle,
    *,
    optimal: bool = False,
    method: str = "shortest",
    all_moves: bool = False,
    goal: Puzzle | None = None,
    format: str | None = None,
    size: Size | None = None,
    direction: str = "tile",
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> Answer:
    """A solution, the shortest where that can be proved.

    With `optimal` only a proof will do, however long it takes. The `method` "human" sorts tiles as
    people do. `all_moves` adds the distance after every legal move.
    """
    board = _native.read(puzzle, goal, format, size)
    search = Search(metric, time_limit, threads, memory_limit)
    text = _native.solve(board, search, bool(optimal), method, bool(all_moves), direction)
    found = json.loads(text)
    if "stages" in found:
        found["stages"] = [Stage(**stage) for stage in found["stages"]]
    if "all_moves" in found:
        found["all_moves"] = {each["move"]: each["distance"] for each in found["all_moves"]}
    fields = found.keys() & Answer.__dataclass_fields__.keys()
    return Answer(board=board, **{name: found[name] for name in fields})


def distances(
    puzzles: Iterable[Puzzle],
    *,
    goal: Puzzle | None = None,
    format: str | None = None,
    size: Size | None = None,
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> list[int | None]:
    """The proved length of each puzzle's shortest solution, or None where there is no solution.

    If a limit comes before some proof, the `LimitError` has the others in `partial`, by index.
    """
    if isinstance(puzzles, str | bytes | Board) or not hasattr(puzzles, "__iter__"):
        raise ValueError("distances takes a list of puzzles: put a single one in [ ]")
    search = Search(metric, time_limit, threads, memory_limit)
    return _native.distances(puzzles, goal, format, size, search)


def best_moves(
    puzzle: Puzzle,
    *,
    goal: Puzzle | None = None,
    format: str | None = None,
    size: Size | None = None,
    direction: str = "tile",
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> list[str]:
    """Every first move of a shortest solution. A solved or unsolvable puzzle has none.

    Each move gets a proof and the time limit of its own. `LimitError` says if one is lacking.
    """
    board = _native.read(puzzle, goal, format, size)
    return _native.best_moves(board, Search(metric, time_limit, threads, memory_limit), direction)


def verify(
    puzzle: Puzzle,
    moves: Moves,
    *,
    goal: Puzzle | None = None,
    format: str | None = None,
    size: Size | None = None,
    direction: str = "tile",
) -> Verdict:
    """Replays a solution and counts it. Only moves that cannot be read raise `ValueError`."""
    lengths, error = _native.verify(_native.read(puzzle, goal, format, size), moves, direction)
    return Verdict(solved=error is None, error=error, **lengths)


def analyze(
    puzzle: Puzzle,
    *,
    goal: Puzzle | None = None,
    format: str | None = None,
    size: Size | None = None,
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> Analysis:
    """Visits every position of a block puzzle, or of a tile board of up to 12 cells."""
    board = _native.read(puzzle, goal, format, size)
    return Analysis(*_native.analyze(board, Search(metric, time_limit, threads, memory_limit)))
