"""The types of arguments."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._native import Board


class Array(Protocol):
    """An array of NumPy, PyTorch or the like."""

    def tolist(self) -> Any: ...  # noqa: ANN401


Cell: TypeAlias = int | float | str | None
Puzzle: TypeAlias = (
    Board | str | bytes | PathLike[str] | Array | Sequence[Cell | Array | Sequence[Cell]]
)
Size: TypeAlias = str | SupportsIndex | Sequence[SupportsIndex]
Moves: TypeAlias = str | Iterable[str]
