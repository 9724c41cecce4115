"""The shapes and colours of pieces. A cell is 100 units wide and high."""

from random import choice, choices, randint, uniform

import skia

import paint
from chance import (
    BLACK,
    WHITE,
    Colour,
    Theme,
    any_colour,
    chance,
    dark,
    distance,
    grey,
    hsv,
    ink_on,
    log_uniform,
    mix,
    pale,
    pastel,
    pure,
    shade,
    vivid,
    wooden,
)
from layouts import KLOTSKI, RUSH_HOUR, TILES, Layout, Piece
from paint import fill, stroke


def box_of(piece: Piece) -> skia.Rect:
    return skia.Rect.MakeXYWH(
        100 * piece.column, 100 * piece.row, 100 * piece.width, 100 * piece.height
    )


class Body:
    """The shape, edge and shading that all pieces of a game share."""

    def __init__(self, genre: int) -> None:
        self.inset = choice(
            [0, uniform(0.5, 3), uniform(1, 6), uniform(2, 15 if genre == RUSH_HOUR else 10)]
        )
        self.radius = choice(
            [0, 0, uniform(2, 10), uniform(5, 22), uniform(5, 45 if chance(0.4) else 15)]
        )
        self.edge = log_uniform(1, 7) if chance(0.5) else 0
        self.edge_colour = choice([None, None, dark(), pale(), any_colour()])
        self.edge_shade = choice([-1, -1, 1]) * uniform(0.18, 0.7)
        self.bevel = log_uniform(2, 15) if chance(0.25) else 0
        self.relief = uniform(0.25, 0.8)
        self.shadow = (
            (uniform(0, 5), uniform(0, 8), choice([0, uniform(1, 7)]), uniform(0.15, 0.8))
            if chance(0.4)
            else None
        )
        self.glows = chance(0.08)
        self.halves = uniform(-0.3, 0.3) if chance(0.06) else 0
        self.shading = (uniform(0, 0.5), -uniform(0, 0.35), randint(0, 3)) if chance(0.4) else None
        self.grain = uniform(0.1, 0.6) if chance(0.12 if Theme.hue is None else 0.5) else 0
        self.gloss = (
            (uniform(3, 14), uniform(0.15, 0.5), uniform(0.1, 0.45)) if chance(0.13) else None
        )
        self.panel = (uniform(6, 22), uniform(-0.4, 0.4), chance(0.6)) if chance(0.17) else None
        if self.inset < 1 and not self.bevel:
            self.edge = self.edge or log_uniform(1, 5)

    def draw_shadow(self, canvas: skia.Canvas, box: skia.Rect, colour: Colour) -> None:
        if self.shadow:
            right, down, blur, alpha = self.shadow
            box = box.makeInset(self.inset, self.inset).makeOffset(right, down)
            canvas.drawRoundRect(
                box, self.radius, self.radius, fill(colour if self.glows else BLACK, alpha, blur)
            )

    def draw(
        self,
        canvas: skia.Canvas,
        box: skia.Rect,
        colour: Colour,
        picture: tuple[skia.Image, skia.Rect] | None = None,
    ) -> None:
        box, radius = box.makeInset(self.inset, self.inset), self.radius
        base = fill(colour)
        if self.shading:
            base = paint.gradient(
                box,
                [shade(colour, self.shading[0]), colour, shade(colour, self.shading[1])],
                self.shading[2],
            )
        canvas.drawRoundRect(box, radius, radius, base)
        if self.halves:
            half = skia.Rect(box.left(), box.centerY(), box.right(), box.bottom())
            canvas.drawRoundRect(half, radius, radius, fill(shade(colour, self.halves)))
        if self.grain:
            paint.overlay(
                canvas, box, radius, choice(paint.grains()), box.makeOutset(60, 60), self.grain
            )
        if picture:
            paint.overlay(canvas, box, radius, *picture)
        if self.bevel:
            self.draw_bevel(canvas, box)
        if self.panel:
            inset, amount, is_line = self.panel
            inner = stroke(shade(colour, amount), 3) if is_line else fill(shade(colour, amount / 2))
            canvas.drawRoundRect(box.makeInset(inset, inset), radius / 2, radius / 2, inner)
        if self.gloss:
            inset, share, alpha = self.gloss
            gloss = box.makeInset(inset, inset)
            gloss.fBottom = gloss.top() + gloss.height() * share
            canvas.drawRoundRect(gloss, radius, radius, fill(WHITE, alpha))
        if self.edge:
            edge = self.edge_colour or shade(colour, self.edge_shade)
            edge = edge if distance(edge, colour) > 0.1 else ink_on(colour)
            canvas.drawRoundRect(
                box.makeInset(self.edge / 2, self.edge / 2), radius, radius, stroke(edge, self.edge)
            )

    def draw_bevel(self, canvas: skia.Canvas, box: skia.Rect) -> None:
        outer, inner = box.toQuad(), box.makeInset(self.bevel, self.bevel).toQuad()
        canvas.save()
        canvas.clipRRect(skia.RRect.MakeRectXY(box, self.radius, self.radius), True)
        for corners, colour in (((3, 0, 1), WHITE), ((1, 2, 3), BLACK)):
            points = [outer[i] for i in corners] + [inner[i] for i in reversed(corners)]
            canvas.drawPath(skia.Path.Polygon(points, True), fill(colour, self.relief))
        canvas.restore()


def colours(layout: Layout, floor: Colour, each_its_own: bool) -> list[Colour]:
    """One colour for all pieces, one for each shape, or one for each piece."""
    family = choice([vivid, vivid, vivid, pastel, wooden, any_colour, any_colour, any_colour, pure])
    family = any_colour if Theme.hue is not None and chance(0.7) else family
    least = choice([0.05, 0.15, 0.2, 0.25])
    if chance(0.1):
        family, least = lambda: mix(floor, any_colour(), uniform(0.1, 0.4)), 0.03

    def pick() -> Colour:
        tries = (family() if attempt < 20 else any_colour() for attempt in range(999))
        return next(colour for colour in tries if distance(colour, floor) > least)

    weights = {TILES: [12, 0, 1, 4], KLOTSKI: [3, 8, 3, 0], RUSH_HOUR: [4, 3, 7, 1]}[layout.genre]
    scheme = "piece" if each_its_own else choices(["one", "shape", "piece", "few"], weights)[0]
    palette = [pick() for _ in range(16)]
    red = hsv(uniform(-0.04, 0.04), uniform(0.55, 1), uniform(0.6, 1))
    target = (
        red
        if chance(0.65) and distance(red, floor) > least
        else choice([pick, pick, vivid, pale])()
    )
    target = target if distance(target, floor) > least else pick()
    by_area, few, wall = chance(0.4), randint(2, 5), choice([dark, dark, dark, grey, pick])()

    def colour(index: int, piece: Piece) -> Colour:
        if piece.is_wall:
            return wall if distance(wall, floor) > 0.12 else ink_on(floor)
        if piece.is_target and (layout.genre == RUSH_HOUR or chance(0.8)):
            return target
        shape = piece.width * piece.height if by_area else piece.width + 3 * piece.height
        return palette[
            {"one": 0, "shape": shape, "piece": index % 16, "few": max(0, randint(-1, few - 1))}[
                scheme
            ]
        ]

    return [colour(index, piece) for index, piece in enumerate(layout.pieces)]
