from collections.abc import Iterable
from typing import final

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
    "read",
    "scramble",
    "solve",
    "unpickle",
    "verify",
]

VERSION: str

class LimitError(RuntimeError):
    distances: dict[int, int | None]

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
    @property
    def is_solved(self) -> bool: ...
    @property
    def position(self) -> str: ...
    @property
    def goal(self) -> str: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def rows(self) -> list[list[int | str]]: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Search:
    def __new__(
        cls,
        metric: str | None,
        time_limit: float | None,
        threads: int | None,
        memory_limit: int | str | None,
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
def scramble(
    size: Size, count: int, seed: int | None, goal: Puzzle | None, distinct: bool
) -> list[Board]: ...
def generate(
    family: Size, par: int, count: int, seed: int | None, search: Search
) -> list[Board]: ...
