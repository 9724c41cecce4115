"""What the functions give back. A new field needs a default, so that stored pickles still open."""

from dataclasses import dataclass, field
from typing import Literal

from ._native import Board


@dataclass(frozen=True)
class Stage:
    """The tiles that one stage of the human method finishes, and its steps."""

    tiles: list[int]
    steps: int


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What `solve` found. With no solution, `length` and `moves` are None."""

    board: Board = field(repr=False)
    """The puzzle as it was read."""
    status: Literal["solved", "unsolvable", "stopped"]
    length: int | None = None
    metric: str
    optimal: bool
    """True only when it is proved that no solution is shorter."""
    moves: str | None = None
    """Such as "DRUL2" or "J:L F:D". With the status "stopped", any best so far."""
    lower_bound: int = field(repr=False)
    all_moves: dict[str, int | None] | None = field(default=None, repr=False)
    """If asked for: the distance after each legal move, or None where none is proved."""
    stages: list[Stage] = field(default_factory=list, repr=False)
    reason: str | None = field(default=None, repr=False)
    """The limit that stopped the search."""
    possible_goals: list[str] = field(default_factory=list, repr=False)
    """The named goals that an unsolvable tile board could reach."""
    nodes: int = field(repr=False, compare=False)
    seconds: float = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """What `verify` found: the length in each metric, or an error. It is true if it is solved."""

    solved: bool
    step: int | None = None
    slide: int | None = None
    move: int | None = None
    error: str | None = None

    def __bool__(self) -> bool:
        return self.solved


@dataclass(frozen=True)
class Analysis:
    """What `analyze` found. With no solution, `par` and `farthest` are None and `depths` empty."""

    metric: str
    positions: int
    par: dict[str, int] | None
    """The length of the shortest solution in each metric."""
    farthest: Board | None
    depths: list[int] = field(repr=False)
    """How many positions lie at each distance from the goal, from 0."""
