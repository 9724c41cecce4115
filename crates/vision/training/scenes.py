"""A whole made-up screenshot, recorded so that it can be drawn at any scale."""

from dataclasses import dataclass
from random import choice, choices, randint, random, uniform

import skia

import interface
import paint
from chance import Colour, Theme, any_colour, calm, chance, distance, ink_on, log_uniform, shade
from faces import Faces, Numbers
from layouts import KLOTSKI, RUSH_HOUR, TILES, Layout, Piece
from paint import fill, stroke
from pieces import Body, box_of, colours

# What the reader sees beyond the edges of an image.
BEYOND = 0xFF808080


@dataclass
class Scene:
    picture: skia.Picture
    layout: Layout | None
    numbers: Numbers | None


def draw_scene(layout: Layout, has_board: bool = True, has_widgets: bool = True) -> Scene:
    Theme.choose()
    recorder = skia.PictureRecorder()
    canvas = recorder.beginRecording(skia.Rect(-9000, -9000, 9000, 9000))
    board = box_of(Piece(0, 0, layout.columns, layout.rows))
    padding = choice([0, 0, uniform(0, 6), uniform(2, 22)])
    thickness = choice([0, log_uniform(1, 8), log_uniform(3, 25), log_uniform(10, 70)])
    is_walled = layout.genre != TILES and chance(0.08)
    inner = board.makeOutset(padding, padding)
    outer = board.makeOutset(100, 100) if is_walled else inner.makeOutset(thickness, thickness)
    canvas.drawColor(BEYOND)
    if chance(0.35):
        canvas.clipRect(screen_round(board if chance(0.15) else outer))
    ground = interface.draw_background(canvas, outer)
    if has_widgets:
        interface.draw_widgets(canvas, outer, ground)
    if not has_board:
        interface.Widgets(canvas, log_uniform(30, 110), ground, chance(0.2)).stack(
            0, board.width(), 0, 1, randint(1, 5)
        )
        return Scene(recorder.finishRecordingAsPicture(), None, None)
    floor = ground if chance(0.5 if is_walled else 0.2) else calm()
    body = Body(layout.genre)
    if floor != ground or chance(0.6):
        draw_frame(canvas, board if is_walled else outer, inner, floor, layout)
    floor = draw_floor(canvas, layout, floor, body)
    if layout.genre == TILES:
        numbers = draw_tiles(canvas, layout, floor, body)
    else:
        numbers = None
        draw_blocks(canvas, layout, floor, body, is_walled)
    return Scene(recorder.finishRecordingAsPicture(), layout, numbers)


def screen_round(box: skia.Rect) -> skia.Rect:
    reach = choice([0, 0.02, 0.1, 0.3, 1]) * box.width()
    sides = [reach * random(), reach * random() * choice([1, 5])]
    sides += [side if chance(0.6) else reach * uniform(0, 3) for side in sides]
    return skia.Rect(
        box.left() - sides[0], box.top() - sides[1], box.right() + sides[2], box.bottom() + sides[3]
    )


def draw_frame(
    canvas: skia.Canvas, outer: skia.Rect, inner: skia.Rect, floor: Colour, layout: Layout
) -> None:
    radius, colour = choice([0, uniform(2, 25)]), any_colour()
    if chance(0.25):
        canvas.drawRoundRect(outer.makeOffset(0, 8), radius, radius, fill((0, 0, 0), 0.4, 12))
    paint.surface(canvas, outer, radius, colour, 0.35)
    if chance(0.25):
        canvas.drawRoundRect(outer, radius, radius, stroke(any_colour(), log_uniform(1, 8)))
    paint.surface(canvas, inner, radius / 2, floor, 0.25)
    if layout.genre != TILES and chance(0.7):
        depth = choice([outer.bottom() - inner.bottom() + 1, uniform(5, 50)])
        start = choice([0, 0, -uniform(0, 20)])
        way_out = skia.Rect.MakeXYWH(layout.columns * 50 - 100, inner.bottom() + start, 200, depth)
        if layout.genre == RUSH_HOUR:
            way_out = skia.Rect.MakeXYWH(
                inner.right() + start, layout.pieces[0].row * 100, depth, 100
            )
        colour = choice([floor, any_colour()])
        canvas.drawRect(way_out, fill(colour))
        if chance(0.4):
            paint.write(
                canvas,
                choice(["EXIT", ">", "v"]),
                way_out.centerX(),
                way_out.centerY(),
                paint.any_font(16),
                16,
                fill(ink_on(colour)),
            )


def draw_floor(canvas: skia.Canvas, layout: Layout, floor: Colour, body: Body) -> Colour:
    """Marks the cells in some way, and gives the colour of an empty one."""
    weights: dict[int, list[float]] = {
        TILES: [10, 1, 4, 0, 0],
        KLOTSKI: [10, 3, 3, 0.5, 0.5],
        RUSH_HOUR: [5, 6, 6, 1.5, 1],
    }
    kind = choices(["bare", "lines", "pads", "chequers", "dots"], weights[layout.genre])[0]
    near = shade(floor, choice([-1, 1]) * log_uniform(0.04, 0.4))
    colour = near if chance(0.6) else calm()
    inset, radius = choice([body.inset, log_uniform(1, 12)]), choice([0, body.radius])
    line = stroke(near if chance(0.6) else ink_on(floor), log_uniform(0.7, 7))
    is_outlined = chance(0.2)
    for column, row in sorted(Piece(0, 0, layout.columns, layout.rows).cells()):
        box = box_of(Piece(column, row))
        if kind == "pads":
            canvas.drawRoundRect(box.makeInset(inset, inset), radius, radius, fill(colour))
            if is_outlined:
                canvas.drawRoundRect(box.makeInset(inset, inset), radius, radius, line)
        elif kind == "lines":
            canvas.drawRect(box, line)
        elif kind == "chequers" and (column + row) % 2:
            canvas.drawRect(box, fill(near))
        elif kind == "dots":
            canvas.drawCircle(box.centerX(), box.centerY(), 3 + inset / 2, fill(colour))
    if kind == "bare" and layout.genre != TILES and chance(0.15):
        goal = (
            Piece(layout.columns // 2 - 1, layout.rows - 2, 2, 2)
            if layout.genre == KLOTSKI
            else Piece(0, layout.pieces[0].row, layout.columns)
        )
        canvas.drawRect(box_of(goal), fill(any_colour(), uniform(0.1, 0.25)))
    return colour if kind == "pads" else floor


def draw_tiles(canvas: skia.Canvas, layout: Layout, floor: Colour, body: Body) -> Numbers | None:
    is_bare, has_picture = chance(0.08), chance(0.17)
    is_plain = is_bare or chance(0.1)
    tints = [floor] * len(layout.pieces) if is_plain else colours(layout, floor, False)
    body.edge = body.edge or 2 * is_plain
    numbers = Numbers(tints[0]) if not has_picture or chance(0.4) else None
    image, whole = choice(paint.pictures()), box_of(Piece(0, 0, layout.columns, layout.rows))
    if has_picture and chance(0.4):
        body.edge = body.bevel = 0
    if numbers and has_picture:
        numbers.effect = choice(["outline", "disc", "shadow"])
    for piece, tint in zip(layout.pieces, tints, strict=True):
        if not is_bare:
            body.draw_shadow(canvas, box_of(piece), tint)
    for piece, tint in zip(layout.pieces, tints, strict=True):
        home = (piece.number - 1) % (layout.columns * layout.rows)
        shift = (
            100 * (piece.column - home % layout.columns),
            100 * (piece.row - home // layout.columns),
        )
        if has_picture or not is_bare:
            body.draw(
                canvas,
                box_of(piece),
                tint,
                (image, whole.makeOffset(*shift)) if has_picture else None,
            )
        if numbers:
            numbers.draw(canvas, piece, tint)
    if not is_bare and chance(0.15):
        for cell in layout.free():
            body.draw(
                canvas, box_of(Piece(*cell)), choice([tints[0], calm()]) if numbers else calm()
            )
    return numbers


def draw_blocks(
    canvas: skia.Canvas, layout: Layout, floor: Colour, body: Body, is_walled: bool
) -> None:
    faces = Faces(layout.genre)
    by_cells = faces.kind == "cells"
    tints = colours(layout, floor, by_cells)
    if faces.kind == "car":
        body.radius, body.inset = uniform(8, 35), uniform(3, 15)
    if min(distance(tint, floor) for tint in tints) < 0.1:
        body.edge = body.edge or 2
    if is_walled:
        draw_walls(canvas, layout, body, tints[-1] if chance(0.6) else any_colour())
    for piece, tint in zip(layout.pieces, tints, strict=True):
        body.draw_shadow(canvas, box_of(piece), tint)
    is_text = by_cells and faces.has_letters and chance(0.4)
    for index, (piece, tint) in enumerate(zip(layout.pieces, tints, strict=True)):
        for part in [Piece(*cell) for cell in piece.cells()] if by_cells else [piece]:
            box = box_of(part)
            if not is_text:
                body.draw(canvas, box, tint)
            if by_cells and faces.has_letters:
                paint.write(
                    canvas,
                    faces.names[index],
                    box.centerX(),
                    box.centerY(),
                    faces.font,
                    faces.height,
                    fill(tint if is_text else faces.ink),
                )
        faces.draw(canvas, index, piece, tint, body.inset)


def draw_walls(canvas: skia.Canvas, layout: Layout, body: Body, colour: Colour) -> None:
    """A frame made of the same stuff as the blocks, a cell thick, with a gate of another colour."""
    columns, rows = layout.columns, layout.rows
    walls = [
        Piece(-1, -1, columns + 2),
        Piece(-1, -1, 1, rows + 2),
        Piece(columns, -1, 1, rows + 2),
        Piece(-1, rows, 2),
        Piece(columns - 1, rows, 2),
    ]
    if chance(0.5):
        walls = [Piece(*cell) for wall in walls for cell in sorted(wall.cells())]
    for wall in walls:
        body.draw(canvas, box_of(wall), colour)
    gate = any_colour()
    for column in range(1, columns - 1 if chance(0.7) else 0):
        body.draw(canvas, box_of(Piece(column, rows)), gate)
