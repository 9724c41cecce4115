"""Draws a file of training samples: `draw.py boards|digits SEED SCENES FOLDER`."""

import math
import pickle
import random
import sys
from dataclasses import dataclass
from pathlib import Path
from random import choice, choices, randint, uniform

import cv2
import numpy as np
import skia

import layouts
from chance import chance, log_uniform
from layouts import Layout, Piece
from scenes import BEYOND, Scene, draw_scene

# These agree with src/views.rs and src/numbers.rs.
SIDE, CELL = 113, 16
DIGITS_WIDTH, DIGITS_HEIGHT, DIGIT = 41, 25, 13


@dataclass
class View:
    """A scene as the board network sees it."""

    jpeg: bytes
    to_cells: np.ndarray  # From pixels to columns and rows.
    is_aligned: bool  # Whether every 16th pixel is the centre of a cell.
    layout: Layout | None
    numbers: tuple[float, float, float] | None  # Their height and offset, in cells.


def render(scene: Scene, to_pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    pixels = np.empty((height, width, 4), np.uint8)
    canvas = skia.Canvas(pixels, skia.kRGBA_8888_ColorType)
    canvas.clear(BEYOND)
    canvas.concat(skia.Matrix.MakeAll(*(to_pixels @ np.diag([0.01, 0.01, 1])).flatten()))
    canvas.drawPicture(scene.picture)
    return np.ascontiguousarray(pixels[..., :3])


def to_jpeg(pixels: np.ndarray, quality: int, full_colour: bool) -> bytes:
    sampling = (
        cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444
        if full_colour
        else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
    )
    return cv2.imencode(
        ".jpg",
        pixels,
        [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling],
    )[1].tobytes()


def from_jpeg(jpeg: bytes) -> np.ndarray:
    return np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))


def placing(
    scale: tuple[float, float], turn: float, cell: tuple[float, float], pixel: tuple[float, float]
) -> np.ndarray:
    """The map that puts this place of the board at this pixel."""
    cos, sin = math.cos(turn), math.sin(turn)
    linear = np.array([[cos, -sin], [sin, cos]]) @ np.diag(scale)
    return np.vstack([np.column_stack([linear, pixel - linear @ cell]), [0, 0, 1]])


def free_placing(layout: Layout, share: float) -> np.ndarray:
    aspect = log_uniform(0.75, 1.3) if chance(0.15) else log_uniform(0.5, 2) if chance(0.03) else 1
    scale = share * SIDE / max(layout.columns * aspect, layout.rows)
    room = max(0.1, (1 - share) / 2) * SIDE * (1.3 if chance(0.1) else 0.8)
    centre = (SIDE / 2 + uniform(-room, room), SIDE / 2 + uniform(-room, room))
    return placing(
        (scale * aspect, scale),
        uniform(-0.04, 0.04) * chance(0.1),
        (layout.columns / 2, layout.rows / 2),
        centre,
    )


def aligned_placing(layout: Layout) -> np.ndarray:
    error = choice([0.3, 0.6, 1, 1.6])

    def centre(count: int) -> float:
        first = randint(min(1, 7 - count), max(1, 7 - count))
        return (first - 0.5 + count / 2 + error * uniform(-0.07, 0.07)) * CELL + 0.5

    scale = (
        CELL * (1 + error * uniform(-0.025, 0.025)),
        CELL * (1 + error * uniform(-0.025, 0.025)),
    )
    return placing(
        scale,
        uniform(-0.025, 0.025) * chance(0.1),
        (layout.columns / 2, layout.rows / 2),
        (centre(layout.columns), centre(layout.rows)),
    )


def board_views() -> list[View]:
    layout = choices([layouts.tiles, layouts.klotski, layouts.rush_hour], [24, 38, 38])[0]()
    scene = draw_scene(layout, has_board=chance(0.9))
    numbers = None
    if scene.numbers:
        right, down = scene.numbers.offset
        numbers = (scene.numbers.height / 100, right / 100, down / 100)
    placings = [
        free_placing(layout, log_uniform(0.17, 0.6)),
        free_placing(layout, uniform(0.58, 0.98)),
        aligned_placing(layout),
    ]
    views = []
    for index, to_pixels in enumerate(placings):
        pixels = render(scene, to_pixels, SIDE, SIDE)
        if chance(0.4):
            pixels = cv2.GaussianBlur(pixels, (3, 3), uniform(0.3, 0.7))
        jpeg = to_jpeg(pixels, randint(80, 99), True)
        views.append(View(jpeg, np.linalg.inv(to_pixels), index == 2, scene.layout, numbers))
    return views


def digit_samples() -> list[tuple[np.ndarray, int]]:
    """Each cell of a small board, with its number or -1. Now and then the board has blocks."""
    numbers = [
        choice([randint(1, 9), randint(10, 25), randint(1, 15), randint(1, 99)]) for _ in range(11)
    ]
    numbers[0] *= chance(0.7)
    cells = random.sample(sorted(Piece(0, 0, 4, 3).cells()), 11)
    layout = Layout(
        layouts.TILES,
        4,
        3,
        [Piece(*cell, number=number) for cell, number in zip(cells, numbers, strict=True)],
    )
    scene = draw_scene(layouts.klotski() if chance(0.04) else layout, has_widgets=False)
    height, (right, down) = (
        (scene.numbers.height, scene.numbers.offset) if scene.numbers else (uniform(15, 50), (0, 0))
    )
    scale = min(100 * log_uniform(7, 24) / height, 110)
    pixels = render(
        scene, placing((scale, scale), 0, (-0.3, -0.3), (0, 0)), int(4.6 * scale), int(3.6 * scale)
    )
    if chance(0.5):
        pixels = from_jpeg(to_jpeg(pixels, randint(45, 95), False))
    zoom = DIGIT / (height / 100 * scale)
    if zoom < 0.9 or chance(0.2):
        pixels = cv2.GaussianBlur(pixels, (5, 5), uniform(0.3, 0.5) / min(zoom, 0.7))
    found = {(piece.column, piece.row): piece.number for piece in layout.pieces if scene.numbers}
    samples = []
    for column, row in sorted(Piece(0, 0, 4, 3).cells())[:: 1 if scene.numbers else 3]:
        centre = ((column + 0.8 + right / 100) * scale, (row + 0.8 + down / 100) * scale)
        size = zoom * log_uniform(0.72, 1.35)
        middle = (DIGITS_WIDTH / 2 + uniform(-3.5, 3.5), DIGITS_HEIGHT / 2 + uniform(-3, 3))
        warp = placing(
            (size * log_uniform(0.8, 1.2), size), uniform(-0.06, 0.06) * chance(0.3), centre, middle
        )
        crop = cv2.warpAffine(
            pixels, warp[:2], (DIGITS_WIDTH, DIGITS_HEIGHT), borderMode=cv2.BORDER_REPLICATE
        )
        samples.append((crop, found.get((column, row), -1)))
    return samples


def main(kind: str, seed: int, scenes: int, folder: Path) -> None:
    random.seed(seed)
    np.random.seed(seed)
    cv2.setNumThreads(1)
    draw = board_views if kind == "boards" else digit_samples
    samples = [sample for _ in range(scenes) for sample in draw()]
    folder.mkdir(parents=True, exist_ok=True)
    # Training may be under way, and must not see half a file.
    unfinished = folder / f"{kind}-{seed}.unfinished"
    unfinished.write_bytes(pickle.dumps(samples))
    unfinished.rename(unfinished.with_suffix(".samples"))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), Path(sys.argv[4]))
