from collections.abc import Iterable
from typing import Any, SupportsIndex, final

from ._types import Moves, Puzzle, Size

__all__ = [
    "VERSION",
    "Board",
    "LimitError",
    "Search",
    "analyze",
    "best_moves",
    "distances",
    "generate",
    "levels",
    "read",
    "scramble",
    "solve",
    "unpickle",
    "verify",
]

VERSION: str

class LimitError(RuntimeError):
    partial: Any

@final
class Board:
    def __new__(
        cls,
        puzzle: Puzzle,
        *,
        goal: Puzzle | None = None,
        format: str | None = None,
        size: Size | None = None,
    ) -> Board: ...
    @staticmethod
    def from_moves(
        moves: Moves, size: Size, *, goal: Puzzle | None = None, direction: str = "tile"
    ) -> Board: ...
    def step(self, moves: Moves, *, direction: str = "tile") -> Board: ...
    def legal_moves(self, *, metric: str | None = None, direction: str = "tile") -> list[str]: ...
    def split(self, moves: Moves, *, direction: str = "tile") -> list[str]: ...
    @property
    def key(self) -> bytes: ...
    @property
    def is_solved(self) -> bool: ...
    @property
    def position(self) -> str: ...
    @property
    def goal(self) -> str: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def rows(self) -> list[list[Any]]: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Search:
    def __new__(
        cls,
        metric: str | None,
        time_limit: float | None,
        threads: SupportsIndex | None,
        memory_limit: float | str | None,
    ) -> Search: ...

def unpickle(version: int, position: str, goal: str) -> Board: ...
def read(puzzle: Puzzle, goal: Puzzle | None, format: str | None, size: Size | None) -> Board: ...
def solve(
    board: Board, search: Search, optimal: bool, method: str, all_moves: bool, direction: str
) -> str: ...
def distances(
    puzzles: Iterable[Puzzle],
    goal: Puzzle | None,
    format: str | None,
    size: Size | None,
    search: Search,
) -> list[int | None]: ...
def best_moves(board: Board, search: Search, direction: str) -> list[str]: ...
def verify(board: Board, moves: Moves, direction: str) -> tuple[dict[str, int], str | None]: ...
def analyze(
    board: Board, search: Search
) -> tuple[str, int, dict[str, int] | None, Board | None, list[int]]: ...
def levels() -> list[tuple[str, Board]]: ...
def scramble(
    size: Size,
    count: SupportsIndex,
    seed: SupportsIndex | None,
    goal: Puzzle | None,
    distinct: bool,
) -> list[Board]: ...
def generate(
    family: Size,
    par: SupportsIndex,
    count: SupportsIndex,
    seed: SupportsIndex | None,
    search: Search,
) -> list[Board]: ...
