"""Deals, puzzles of a given par, and the levels. A seed gives what it gives the command line."""

from typing import SupportsIndex, overload

from . import _native
from ._native import Board, Search
from ._types import Puzzle, Size


@overload
def scramble(
    size: Size,
    *,
    count: None = None,
    seed: SupportsIndex | None = None,
    goal: Puzzle | None = None,
    distinct: bool = False,
) -> Board: ...
@overload
def scramble(
    size: Size,
    *,
    count: SupportsIndex,
    seed: SupportsIndex | None = None,
    goal: Puzzle | None = None,
    distinct: bool = False,
) -> list[Board]: ...
def scramble(
    size: Size,
    *,
    count: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    goal: Puzzle | None = None,
    distinct: bool = False,
) -> Board | list[Board]:
    """A tile board, or a list of `count`, uniform over those that are solvable and not solved."""
    boards = _native.scramble(size, 1 if count is None else count, seed, goal, bool(distinct))
    return boards[0] if count is None else boards


@overload
def generate(
    family: Size,
    par: SupportsIndex,
    *,
    count: None = None,
    seed: SupportsIndex | None = None,
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> Board: ...
@overload
def generate(
    family: Size,
    par: SupportsIndex,
    *,
    count: SupportsIndex,
    seed: SupportsIndex | None = None,
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> list[Board]: ...
def generate(
    family: Size,
    par: SupportsIndex,
    *,
    count: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    metric: str | None = None,
    time_limit: float | None = None,
    threads: SupportsIndex | None = None,
    memory_limit: float | str | None = None,
) -> Board | list[Board]:
    """A puzzle whose shortest solution is exactly `par` long, or a list of `count` distinct ones.

    The family is "klotski", "rush-hour", or the size of a tile board of up to 16 cells. If a limit
    stops it, the `LimitError` has those that were made in `partial`.
    """
    search = Search(metric, time_limit, threads, memory_limit)
    boards = _native.generate(family, par, 1 if count is None else count, seed, search)
    return boards[0] if count is None else boards


def levels() -> dict[str, Board]:
    """The game's levels, by their ids."""
    return dict(_native.levels())
