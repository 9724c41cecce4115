"""Shortest solutions to sliding puzzles: Klotski, the fifteen puzzle and their kin.

>>> import wiggleroom
>>> answer = wiggleroom.solve([[1, 2, 3], [5, 7, 6], [4, 0, 8]])
>>> answer.length, answer.moves, answer.optimal
(5, 'DRUL2', True)

A puzzle is a text in any form that we read, a level's id, a path, a list of rows, an array or a
`Board`. Bad input raises `ValueError`. These keywords mean the same wherever they are taken:

goal          "standard", "gap-first", "spiral", "snake", or a position in any of a puzzle's shapes
format        the name of a text's form, where that cannot be told
size          "4x3" or (4, 3), the width first, for a list without rows
direction     "tile" or "gap": whose way the letters of tile moves give
metric        "step", "slide" or "move"; by default steps for tiles and moves for blocks
time_limit    seconds, for each puzzle
threads       by default one for each core
memory_limit  bytes, or a size such as "500M"; by default half of the machine's
"""

from ._making import generate, levels, scramble
from ._native import VERSION as __version__
from ._native import Board, LimitError
from ._results import Analysis, Answer, Stage, Verdict
from ._solving import analyze, best_moves, distances, solve, verify
from ._types import Puzzle

__all__ = [
    "Analysis",
    "Answer",
    "Board",
    "LimitError",
    "Puzzle",
    "Stage",
    "Verdict",
    "__version__",
    "analyze",
    "best_moves",
    "distances",
    "generate",
    "levels",
    "scramble",
    "solve",
    "verify",
]
