"""How pieces look. A cell is 100 units wide and high."""

import string
from random import choice, choices, randint, random, sample, uniform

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


class Numbers:
    """How a game writes the numbers on its tiles."""

    def __init__(self, ground: Colour) -> None:
        self.height = uniform(18, 52) if chance(0.75) else uniform(9, 66)
        self.offset = (uniform(-2, 2), uniform(-6, 6))
        if chance(0.07):
            self.height = uniform(9, 22)
            self.offset = (
                choice([-1, -1, 1]) * uniform(18, 34),
                choice([-1, -1, 1]) * uniform(22, 36),
            )
        self.font = paint.any_font(self.height)
        self.font.setScaleX(self.font.getScaleX() * min(1, 88 / self.font.measureText("20")))
        self.ink = ink_on(ground)
        self.effect = choices(["", "shadow", "outline", "glow", "disc"], [30, 6, 2, 1, 2])[0]
        self.second = ink_on(self.ink)
        self.shift = uniform(0.02, 0.08) * self.height
        self.digits = 2 if chance(0.03) else 1
        self.lean = choice([-0.5, 0.5]) if chance(0.06) else 0

    def draw(self, canvas: skia.Canvas, piece: Piece, ground: Colour) -> None:
        box, text = box_of(piece), f"{piece.number:0{self.digits}}"
        x, y = box.centerX() + self.offset[0], box.centerY() + self.offset[1]
        if self.effect == "disc":
            canvas.drawCircle(x, y, min(44, self.height * 1.1), fill(self.second))
        x += self.lean * (self.font.measureText("00") - self.font.measureText(text))
        ink = (
            self.ink
            if self.effect == "disc" or distance(self.ink, ground) > 0.22
            else ink_on(ground)
        )
        under = {
            "shadow": (self.shift, fill(self.second, 0.6, self.shift / 2)),
            "outline": (0, stroke(self.second, 3 * self.shift)),
            "glow": (0, fill(ink, 1, 3 * self.shift)),
        }.get(self.effect)
        if under:
            paint.write(canvas, text, x + under[0], y + under[0], self.font, self.height, under[1])
        paint.write(canvas, text, x, y, self.font, self.height, fill(ink))


class Faces:
    """What a game shows on its blocks and cars."""

    KINDS = (
        "none",
        "han",
        "letter",
        "word",
        "number",
        "portrait",
        "portrait and name",
        "emblem",
        "car",
        "cells",
    )

    def __init__(self, genre: int) -> None:
        weights = (
            [22, 28, 5, 5, 4, 16, 12, 6, 0, 3]
            if genre == KLOTSKI
            else [36, 1, 12, 2, 6, 3, 0, 9, 28, 6]
        )
        self.kind = choices(self.KINDS, weights)[0]
        self.height = {"word": uniform(8, 17), "han": uniform(12, 62)}.get(
            self.kind, uniform(11, 45)
        )
        self.height = min(self.height, 26) if self.kind == "portrait and name" else self.height
        self.font = paint.any_font(self.height, han=self.kind in ("han", "portrait and name"))
        self.upright, self.only_target, self.has_letters = chance(0.6), chance(0.15), chance(0.6)
        self.emblem, self.size = randint(0, 4), uniform(6, 30)
        self.picture_inset = choice([0, 0, uniform(3, 20)])
        self.glass = choice([dark(), dark(), pale(), hsv(0.55, uniform(0.2, 0.6), uniform(0.5, 1))])
        self.windows = (uniform(0.15, 0.3), uniform(0.08, 0.22), uniform(0.5, 0.85), random())
        self.names = sample(string.ascii_uppercase * 3, 78)
        self.ink = choice([pale, dark, any_colour])()
        self.soldier = choice(paint.pictures())

    def draw(
        self, canvas: skia.Canvas, index: int, piece: Piece, colour: Colour, inset: float
    ) -> None:
        box = box_of(piece).makeInset(inset, inset)
        ink = fill(self.ink if distance(self.ink, colour) > 0.25 else ink_on(colour))
        if piece.is_wall:
            if self.upright or sum(colour) > 1:
                draw_emblem(canvas, box, choice([1, 4]), 30, fill(ink_on(colour), 0.6))
        elif self.kind == "car":
            self.draw_car(canvas, box, colour)
        elif self.kind == "emblem" or self.kind == "none" and piece.is_target and self.only_target:
            draw_emblem(canvas, box, self.emblem, self.size, fill(ink_on(colour), 0.6))
        elif self.kind.startswith("portrait"):
            inner = box.makeInset(self.picture_inset + 2, self.picture_inset + 2)
            picture = (
                self.soldier
                if piece.width == piece.height == 1 and self.has_letters
                else choice(paint.pictures())
            )
            paint.overlay(
                canvas, inner, self.size * (self.emblem == 0), picture, inner, uniform(0.8, 1)
            )
            if self.kind != "portrait":
                paint.write(
                    canvas,
                    paint.words(2, True),
                    box.centerX(),
                    box.bottom() - 22,
                    self.font,
                    self.height,
                    ink,
                )
        elif self.kind not in ("none", "cells") and (piece.is_target or not self.only_target):
            self.draw_name(canvas, index, piece, ink)

    def draw_name(self, canvas: skia.Canvas, index: int, piece: Piece, ink: skia.Paint) -> None:
        area, box = piece.width * piece.height, box_of(piece)
        names = {
            "han": paint.words(2 * (area > 1), True),
            "word": paint.words(6)[:7],
            "number": str(index + 1),
        }
        text = names.get(self.kind, self.names[index])
        lines = (
            list(text)
            if self.kind == "han" and piece.width == 1 and (self.upright or self.height > 28)
            else [text]
        )
        canvas.save()
        canvas.translate(box.centerX(), box.centerY())
        if area == 4:
            canvas.scale(*[min(1 + self.size / 50, 68 / self.height)] * 2)
        for row, line in enumerate(lines):
            paint.write(
                canvas,
                line,
                0,
                (row - (len(lines) - 1) / 2) * self.height * 1.7,
                self.font,
                self.height,
                ink,
            )
        canvas.restore()

    def draw_car(self, canvas: skia.Canvas, box: skia.Rect, colour: Colour) -> None:
        length, width = max(box.width(), box.height()), min(box.width(), box.height())
        bonnet, screen, breadth, extras = self.windows
        canvas.save()
        canvas.translate(box.centerX(), box.centerY())
        canvas.rotate(90 * (box.height() > box.width()) + choice([0, 180]))

        def part(
            start: float, share: float, across: float, look: skia.Paint, middle: float = 0
        ) -> None:
            where = skia.Rect.MakeXYWH(
                (start - 0.5) * length,
                (middle - across / 2) * width,
                share * length,
                across * width,
            )
            canvas.drawRoundRect(where, self.size / 2, self.size / 2, look)

        if length > 230 and extras < 0.7:
            part(0.06, screen / 2, breadth, fill(self.glass))
            part(
                0.28,
                0.71,
                0.95,
                fill(pale() if self.upright else shade(colour, uniform(-0.3, 0.4))),
            )
            part(0.28, 0.71, 0.95, stroke(BLACK, 2, extras))
        else:
            part(bonnet, 0.88 - bonnet, breadth, fill(self.glass, 0.5 + extras / 2))
            part(
                bonnet + screen,
                0.78 - bonnet - screen,
                breadth * (0.75 if self.upright else 1.02),
                fill(mix(colour, WHITE, extras / 4)),
            )
        for side in (-1, 1):
            if extras > 0.4:
                part(0.01, 0.05, 0.18, fill((1, 0.95, 0.6)), 0.28 * side)
            if self.has_letters:
                part(0.12, 0.15, 0.13, fill((0.1, 0.1, 0.1)), 0.48 * side)
                part(0.72, 0.15, 0.13, fill((0.1, 0.1, 0.1)), 0.48 * side)
        canvas.restore()


def draw_emblem(
    canvas: skia.Canvas, box: skia.Rect, kind: int, size: float, ink: skia.Paint
) -> None:
    """A disc, four rivets, a bar, an arrow or a cross."""
    x, y = box.centerX(), box.centerY()
    if kind == 0:
        canvas.drawCircle(x, y, size * min(box.width(), box.height()) / 90, ink)
    elif kind == 1:
        for corner in box.makeInset(8 + size / 2, 8 + size / 2).toQuad():
            canvas.drawCircle(corner, 4, ink)
    elif kind == 2:
        canvas.drawRoundRect(box.makeInset(38 - size / 4, 38 - size / 4), 8, 8, ink)
    elif kind == 3:
        canvas.drawPath(
            skia.Path.Polygon([(x - size, y - size), (x + size, y), (x - size, y + size)], True),
            ink,
        )
    else:
        ink.setStrokeWidth(6)
        canvas.drawLine(x - size, y - size, x + size, y + size, ink)
        canvas.drawLine(x - size, y + size, x + size, y - size, ink)
