"""Fills, textures and text, on a Skia canvas."""

import functools
import os
from pathlib import Path
from random import choice, choices, randint, random, uniform

import cv2
import numpy as np
import skia

from chance import Colour, any_colour, chance, dark, hsv, log_uniform, pale, shade

HAN = "曹操關羽关张飛飞赵雲云马超黄忠卒兵将士出口华容道步数第重新开始横刀立车王光"
LETTERS = "eeettaaooiinnsshrrdlcumwfgypbvk"


def argb(colour: Colour, alpha: float = 1) -> int:
    red, green, blue = (int(channel * 255) for channel in colour)
    return int(alpha * 255) << 24 | red << 16 | green << 8 | blue


def fill(colour: Colour, alpha: float = 1, blur: float = 0) -> skia.Paint:
    paint = skia.Paint(skia.Color4f(*colour, alpha))
    paint.setAntiAlias(True)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


def stroke(colour: Colour, width: float, alpha: float = 1, blur: float = 0) -> skia.Paint:
    paint = fill(colour, alpha, blur)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    return paint


def gradient(box: skia.Rect, colours: list[Colour], way: int) -> skia.Paint:
    """Downwards, across, aslant or outwards, for ways 0 to 3."""
    stops, paint = [argb(colour) for colour in colours], fill(colours[0])
    if way == 3:
        centre = (box.centerX(), box.centerY())
        paint.setShader(
            skia.GradientShader.MakeRadial(centre, 0.7 * max(box.width(), box.height()), stops)
        )
    else:
        end = [(box.left(), box.bottom()), (box.right(), box.top()), (box.right(), box.bottom())][
            way
        ]
        paint.setShader(skia.GradientShader.MakeLinear([(box.left(), box.top()), end], stops))
    return paint


def noise(width: int, height: int, channels: int) -> np.ndarray:
    rough = np.random.standard_normal((height, width, channels)).astype(np.float32)
    return cv2.resize(rough, (128, 128), interpolation=cv2.INTER_CUBIC).reshape(128, 128, channels)


def as_image(rgba: np.ndarray) -> skia.Image:
    pixels = np.ascontiguousarray(rgba.clip(0, 255).astype(np.uint8))
    return skia.Image.fromarray(pixels, skia.kRGBA_8888_ColorType).withDefaultMipmaps()


@functools.cache
def grains() -> list[skia.Image]:
    """Light and dark streaks and specks to lay over a colour: wood, stone and cloth."""
    made = []
    for _ in range(60):
        across, along = randint(8, 100), choice([2, 3, 5, 8, 30, 90])
        values = noise(across, along, 1) if chance(0.5) else noise(along, across, 1)
        values = (
            np.sin(3 * noise(4, 6, 1) + 9 * noise(3, 2, 1)) + values / 2 if chance(0.25) else values
        )
        made.append(as_image(np.dstack([(values > 0) * 255] * 3 + [np.abs(values) * 110])))
    return made


def draw_bust(pixels: np.ndarray) -> None:
    """Shoulders, hair and a face, now and then on a plain ground."""
    if chance(0.4):
        pixels[:] = np.array(choice([any_colour, pale])()) * 255
    x, y, size = randint(50, 78), randint(35, 70), randint(14, 38)
    skin = hsv(uniform(0.03, 0.1), uniform(0.2, 0.6), uniform(0.6, 1))
    parts = [
        (any_colour(), 2.0, 1.7, 1.3),
        (dark(), -0.2, 1.1, 1.2),
        (skin, 0.1, 0.8, 0.9),
        (dark(), 0.9, 0.4, random() / 2),
    ]
    for colour, drop, width, height in parts:
        cv2.ellipse(
            pixels,
            (x, int(y + drop * size)),
            (int(width * size), int(height * size)),
            0,
            0,
            360,
            [c * 255 for c in colour],
            -1,
        )


@functools.cache
def pictures() -> list[skia.Image]:
    """Stand-ins for photos and portraits: clouds of colour with shapes on them."""
    made = []
    for _ in range(500):
        clouds = sum(
            noise(n, n, 3) * uniform(0, 1.2 / n) + noise(n, n, 1) * uniform(0, n**-0.5)
            for n in (3, 7, 17, 50)
        )
        base = np.array(any_colour()) * 255 + clouds * uniform(10, 90)
        pixels = np.ascontiguousarray(base.clip(0, 255).astype(np.uint8))
        for _ in range(choice([0, 4, 12, 40])):
            colour, at = [c * 255 for c in any_colour()], (randint(10, 118), randint(10, 118))
            axes = (int(log_uniform(2, 45)), int(log_uniform(2, 45)))
            cv2.ellipse(
                pixels,
                at,
                axes,
                uniform(0, 180),
                0,
                choice([360, 360, 180]),
                colour,
                choice([-1, -1, 1, 2]),
            )
        if chance(0.4):
            draw_bust(pixels)
        if chance(0.5):
            pixels = (
                pixels
                + noise(70, 70, 1) * uniform(0, 35)
                + np.sign(noise(25, 25, 1)) * uniform(0, 30)
            )
        if chance(0.4):
            pixels = pixels * 0.3 + pixels.mean(2, keepdims=True) * uniform(0.4, 0.9) * np.array(
                [1, uniform(0.8, 1), uniform(0.6, 0.9)]
            )
        made.append(as_image(np.dstack([pixels, np.full((128, 128), 255)])))
    return made


def overlay(
    canvas: skia.Canvas,
    box: skia.Rect,
    radius: float,
    image: skia.Image,
    place: skia.Rect,
    alpha: float = 1,
) -> None:
    """Shows the part of an image, stretched over `place`, that falls in a rounded box."""
    canvas.save()
    canvas.clipRRect(skia.RRect.MakeRectXY(box, radius, radius), True)
    sampling = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kNearest)
    canvas.drawImageRect(image, place, sampling, fill((0, 0, 0), alpha))
    canvas.restore()


def surface(
    canvas: skia.Canvas, box: skia.Rect, radius: float, colour: Colour, fancy: float
) -> None:
    """Fills with a colour that is, with the chance `fancy`, shaded, grained or pictured."""
    if not chance(fancy):
        canvas.drawRoundRect(box, radius, radius, fill(colour))
        return
    other = any_colour() if chance(0.25) else shade(colour, uniform(-0.35, 0.35))
    canvas.drawRoundRect(box, radius, radius, gradient(box, [colour, other], randint(0, 3)))
    if chance(0.5):
        image = choice(grains() if chance(0.7) else pictures())
        overlay(canvas, box, radius, image, box, uniform(0.08, 0.3 + fancy / 2))


@functools.cache
def typefaces(sample: str) -> list[list[skia.Typeface]]:
    """The families in the folders of $FONTS that have these characters."""
    families: dict[str, list[skia.Typeface]] = {}
    for folder in os.environ.get("FONTS", "/usr/share/fonts").split(":"):
        for path in sorted(Path(folder).rglob("*.[ot]t[fc]")):
            face = skia.Typeface.MakeFromFile(str(path))
            if face and all(face.unicharToGlyph(ord(mark)) for mark in sample):
                families.setdefault(path.stem[:4].lower(), []).append(face)
    return [faces for name, faces in families.items() if name not in ("d050", "stan")]  # Symbols.


def any_font(height: float, han: bool = False) -> skia.Font:
    """A font whose digits are this high."""
    families = typefaces("曹关" if han else "0123456789Aa")
    face = choice(choices(families, [min(len(faces), 6) + 2 for faces in families])[0])
    font = skia.Font(face, 100)
    font.setSubpixel(True)
    font.setHinting(skia.FontHinting.kNone)
    font.setLinearMetrics(True)
    font.setBaselineSnap(False)
    font.setEmbolden(chance(0.15))
    font.setSkewX(-0.2 if chance(0.04) else 0)
    font.setScaleX(uniform(0.85, 1.15))
    font.setSize(100 * height / max(font.getBounds(font.textToGlyphs("8"))[0].height() - 2, 30))
    return font


def write(
    canvas: skia.Canvas,
    text: str,
    x: float,
    y: float,
    font: skia.Font,
    height: float,
    paint: skia.Paint,
) -> None:
    """Writes text round this centre."""
    canvas.drawString(text, x - font.measureText(text) / 2, y + height / 2, font, paint)


def words(length: int, han: bool = False) -> str:
    if han:
        return "".join(choices(HAN, k=length // 2 + 1))
    text = "".join(choices(LETTERS + "     ", k=length)).capitalize()
    text = text.upper() if random() < 0.2 else text
    return text + choice(["", "", f": {randint(0, 120)}", f" {randint(0, 9)}:{randint(10, 59)}"])
