"""What stands round a board: backgrounds, cards, text, buttons, and things a little like boards."""

from random import choice, randint, uniform

import skia

import paint
from chance import BLACK, Colour, any_colour, calm, chance, ink_on, log_uniform, shade
from layouts import KLOTSKI
from paint import fill, stroke
from pieces import Body


def draw_background(canvas: skia.Canvas, board: skia.Rect) -> Colour:
    """Draws the page and the cards that the board lies on, and gives the uppermost colour."""
    colour, side = calm(), max(board.width(), board.height())
    page = board.makeOutset(side * log_uniform(0.5, 4), side * log_uniform(0.5, 4))
    canvas.drawPaint(fill(colour))
    paint.surface(canvas, page, 0, colour, 0.4)
    if chance(0.08):
        paint.overlay(canvas, page, 0, choice(paint.pictures()), page, uniform(0.5, 1))
    for reach in sorted(
        (log_uniform(0.05, 1) * side for _ in range(choice([0, 0, 1, 1, 2]))), reverse=True
    ):
        colour = calm() if chance(0.5) else shade(colour, uniform(-0.2, 0.3))
        card = board.makeOutset(reach / 2, reach / 2)
        card.fTop -= uniform(0, 0.5) * side
        card.fBottom += uniform(0, 0.5) * side
        card.fRight += choice([0, 0, uniform(0, side)])
        radius = choice([0, uniform(5, 40)])
        canvas.drawRoundRect(card, radius, radius, fill(colour))
        if chance(0.3):
            canvas.drawRoundRect(card, radius, radius, stroke(any_colour(), log_uniform(1, 8)))
    return colour


def draw_widgets(canvas: skia.Canvas, frame: skia.Rect, ground: Colour) -> None:
    """Stacks rows of widgets above and below the frame, and in columns beside it."""
    unit = max(frame.width(), frame.height()) * log_uniform(0.05, 0.17)
    han = chance(0.25)
    widgets = Widgets(canvas, unit, ground, han)
    for way, edge in ((-1, frame.top()), (1, frame.bottom())):
        widgets.stack(
            frame.left(),
            frame.width(),
            edge + way * log_uniform(0.03, 1.5) * unit,
            way,
            choice([0, 1, 2, 3, 5]),
        )
    for way in (-1, 1):
        if chance(0.3):
            width, gap = frame.width() * uniform(0.3, 1.2), log_uniform(0.2, 4) * unit
            left = frame.right() + gap if way > 0 else frame.left() - gap - width
            widgets.stack(left, width, frame.top() + uniform(-3, 3) * unit, 1, randint(2, 8))


class Widgets:
    def __init__(self, canvas: skia.Canvas, unit: float, ground: Colour, han: bool) -> None:
        self.canvas, self.unit, self.ground, self.han = canvas, unit, ground, han
        self.height = unit * uniform(0.2, 0.4)
        self.font = paint.any_font(self.height, han)
        self.body = Body(KLOTSKI)
        self.body.inset, self.body.panel = unit * uniform(0.02, 0.2), None

    def stack(self, left: float, width: float, y: float, way: int, count: int) -> None:
        for _ in range(count):
            draw, rows = choice(
                [
                    (self.title, 1.3),
                    (self.text, 0.7),
                    (self.text, 2.5),
                    (self.buttons, 1),
                    (self.buttons, 1),
                    (self.buttons, 1.6),
                    (self.bar, 1),
                ]
                + [
                    choice(
                        [
                            (self.buttons, 3),
                            (self.buttons, 4),
                            (self.picture, 4),
                            (self.chequers, 5),
                            (self.chart, 5),
                        ]
                    )
                ]
                + [(self.panels, uniform(1, 2.5))] * 2
            )
            height = rows * self.unit
            draw(skia.Rect.MakeXYWH(left, y - height * (way < 0), width, height))
            y += way * (height + uniform(0, 0.6) * self.unit)

    def title(self, box: skia.Rect) -> None:
        height = box.height() * uniform(0.35, 0.8)
        text = paint.words(int(box.width() / height * uniform(0.3, 0.8)), self.han)
        paint.write(
            self.canvas,
            text,
            box.centerX(),
            box.centerY(),
            paint.any_font(height, self.han),
            height,
            fill(ink_on(self.ground)),
        )

    def text(self, box: skia.Rect) -> None:
        ink = fill(ink_on(self.ground))
        for line in range(max(1, int(box.height() / self.height / 2))):
            text = paint.words(int(box.width() / self.height * uniform(0.3, 1)), self.han)
            self.canvas.drawString(
                text, box.left(), box.top() + (2 * line + 1.4) * self.height, self.font, ink
            )

    def buttons(self, box: skia.Rect) -> None:
        rows, columns = int(box.height() / self.unit + 0.1), randint(1, 6)
        colour, is_varied, has_numbers = any_colour(), chance(0.3), chance(0.3)
        width = min(
            box.width() / columns, box.width() if chance(0.6) else self.unit * uniform(1, 3)
        )
        left, height = box.centerX() - width * columns / 2, box.height() / rows
        for index in range(rows * columns):
            button = skia.Rect.MakeXYWH(
                left + index % columns * width, box.top() + index // columns * height, width, height
            )
            colour = any_colour() if is_varied else colour
            self.body.draw(self.canvas, button, colour)
            text = (
                str(index + 1)
                if has_numbers
                else paint.words(9, self.han)[
                    : int(width / self.height / (2.2 if self.han else 1.4))
                ]
            )
            paint.write(
                self.canvas,
                text,
                button.centerX(),
                button.centerY(),
                self.font,
                self.height,
                fill(ink_on(colour)),
            )

    def bar(self, box: skia.Rect) -> None:
        self.canvas.drawRect(box.makeOutset(choice([0, 3000]), 0), fill(calm()))
        choice([self.text, self.buttons])(box)

    def panels(self, box: skia.Rect) -> None:
        """Scores on plates that are as wide as the board, and of its stuff."""
        count, colour = randint(1, 3), any_colour()
        for index in range(count):
            plate = skia.Rect.MakeXYWH(
                box.left() + index * box.width() / count,
                box.top(),
                box.width() / count,
                box.height(),
            )
            self.body.draw(self.canvas, plate, colour)
            for line, text in ((0.3, paint.words(6, self.han)[:7]), (0.68, str(randint(0, 700)))):
                paint.write(
                    self.canvas,
                    text,
                    plate.centerX(),
                    plate.top() + line * plate.height(),
                    self.font,
                    self.height,
                    fill(ink_on(colour)),
                )

    def chart(self, box: skia.Rect) -> None:
        count, colours, lies = (
            randint(4, 12),
            [any_colour() for _ in range(randint(1, 3))],
            chance(0.4),
        )
        for index in range(count):
            start, thickness, length = index / count, 0.75 / count, uniform(0.1, 1)
            left, top, width, height = (
                (0, start, length, thickness) if lies else (start, 1 - length, thickness, length)
            )
            bar = skia.Rect.MakeXYWH(
                box.left() + left * box.width(),
                box.top() + top * box.height(),
                width * box.width(),
                height * box.height(),
            )
            self.canvas.drawRect(bar, fill(colours[index % len(colours)]))

    def picture(self, box: skia.Rect) -> None:
        paint.overlay(self.canvas, box, 0, choice(paint.pictures()), box)

    def chequers(self, box: skia.Rect) -> None:
        count, squares, men = randint(7, 10), [any_colour(), any_colour()], [BLACK, any_colour()]
        side = min(box.width(), box.height()) / count
        for index in range(count * count):
            column, row = index % count, index // count
            square = skia.Rect.MakeXYWH(
                box.left() + column * side, box.top() + row * side, side, side
            )
            self.canvas.drawRect(square, fill(squares[(column + row) % 2]))
            if chance(0.3):
                self.canvas.drawOval(square.makeInset(side / 5, side / 7), fill(choice(men)))
