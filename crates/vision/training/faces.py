"""What is drawn on pieces: numbers, names, portraits and the parts of cars."""

import string
from random import choice, choices, randint, random, sample, uniform

import skia

import paint
from chance import (
    BLACK,
    WHITE,
    Colour,
    any_colour,
    chance,
    dark,
    distance,
    hsv,
    ink_on,
    mix,
    pale,
    shade,
)
from layouts import KLOTSKI, Piece
from paint import fill, stroke
from pieces import box_of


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
