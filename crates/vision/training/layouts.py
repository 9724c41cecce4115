"""Random positions of the three kinds of puzzle."""

from dataclasses import dataclass
from random import choice, choices, randint, randrange, shuffle

from chance import chance

TILES, KLOTSKI, RUSH_HOUR = range(3)


@dataclass
class Piece:
    column: int
    row: int
    width: int = 1
    height: int = 1
    is_target: bool = False
    is_wall: bool = False
    number: int = 0

    def cells(self) -> set[tuple[int, int]]:
        return {
            (self.column + x, self.row + y) for x in range(self.width) for y in range(self.height)
        }


@dataclass
class Layout:
    genre: int
    columns: int
    rows: int
    pieces: list[Piece]

    def free(self) -> set[tuple[int, int]]:
        return (
            Piece(0, 0, self.columns, self.rows)
            .cells()
            .difference(*(piece.cells() for piece in self.pieces))
        )

    def scatter(self, shapes: list[tuple[int, int]], is_wall: bool = False) -> None:
        """Puts a piece of each shape somewhere, if it finds room."""
        free = self.free()
        for width, height in shapes:
            for _ in range(12):
                piece = Piece(
                    randrange(self.columns), randrange(self.rows), width, height, is_wall=is_wall
                )
                if piece.cells() <= free:
                    self.pieces.append(piece)
                    free -= piece.cells()
                    break


def tiles() -> Layout:
    columns = rows = choices([3, 4, 5, 6, 7, 8, 9, 10], [28, 38, 18, 7, 3, 3, 1, 1])[0]
    if chance(0.12):
        columns, rows = randint(2, 7), randint(3, 6)
    numbers = list(range(columns * rows))
    shuffle(numbers)
    pieces = [
        Piece(i % columns, i // columns, number=number)
        for i, number in enumerate(numbers)
        if number
    ]
    return Layout(TILES, columns, rows, pieces)


def klotski() -> Layout:
    columns, rows = (
        (4, 5)
        if chance(0.85)
        else choice([(5, 4), (5, 4), (4, 4), (5, 5), (4, 6), (5, 6), (6, 6), (6, 5)])
    )
    column, row = (1, 0) if chance(0.4) else (randrange(columns - 1), randrange(rows - 1))
    layout = Layout(KLOTSKI, columns, rows, [Piece(column, row, 2, 2, is_target=True)])
    shapes = choices([(1, 2), (2, 1)], [3, 2], k=columns * rows // 4 + randint(-2, 2))
    layout.scatter(choices([(1, 3), (3, 1), (2, 2)], k=int(columns * rows != 20)) + shapes)
    free = sorted(layout.free())
    shuffle(free)
    if chance(0.3):
        free.sort(key=lambda cell: -cell[1])
    layout.pieces += [Piece(*cell) for cell in free[choice([2] * 8 + [3, 4]) :]]
    return layout


def rush_hour() -> Layout:
    side = choices([6, 5, 7, 8], [90, 3, 4, 3])[0]
    row = (side - 1) // 2 if chance(0.9) else randrange(side)
    layout = Layout(RUSH_HOUR, side, side, [Piece(randrange(side - 2), row, 2, 1, is_target=True)])
    if chance(0.3):
        layout.scatter([(1, 1)] * randint(1, 2), is_wall=True)
    layout.scatter(
        choices([(2, 1), (1, 2), (3, 1), (1, 3)], [5, 5, 2, 3], k=randint(4, side * side // 2 + 2))
    )
    layout.pieces = [
        p for p in layout.pieces if p.is_target or p.row != row or p.width == 1 or chance(0.1)
    ]
    return layout
