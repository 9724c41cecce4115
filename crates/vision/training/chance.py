"""Random numbers and colours."""

import colorsys
import math
from random import choice, random, uniform

Colour = tuple[float, float, float]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


def chance(probability: float) -> bool:
    return random() < probability


def log_uniform(low: float, high: float) -> float:
    return math.exp(uniform(math.log(low), math.log(high)))


def hsv(hue: float, saturation: float, value: float) -> Colour:
    return colorsys.hsv_to_rgb(hue % 1, saturation, value)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return red, green, blue


def shade(colour: Colour, amount: float) -> Colour:
    """Lighter for an amount above 0, and darker below."""
    return mix(colour, WHITE if amount > 0 else BLACK, abs(amount))


def lightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def distance(first: Colour, second: Colour) -> float:
    return math.dist(first, second) / math.sqrt(3)


def vivid() -> Colour:
    return hsv(random(), uniform(0.45, 1), uniform(0.5, 1))


def pastel() -> Colour:
    return hsv(random(), uniform(0.1, 0.45), uniform(0.7, 1))


def pure() -> Colour:
    """One of the colours that a programmer knows by name."""
    return choice([0, 0.5, 1]), choice([0, 0.5, 1]), choice([0, 0.5, 1])


def wooden() -> Colour:
    return hsv(uniform(0.05, 0.13), uniform(0.2, 0.9), uniform(0.3, 1))


def pale() -> Colour:
    return WHITE if chance(0.3) else hsv(random(), uniform(0, 0.15), uniform(0.8, 1))


def dark() -> Colour:
    return BLACK if chance(0.15) else hsv(random(), uniform(0, 0.7), uniform(0.05, 0.35))


def grey() -> Colour:
    return hsv(random(), uniform(0, 0.12), uniform(0.25, 0.9))


class Theme:
    """Many games draw nearly everything in shades of one colour, such as that of wood."""

    hue: float | None = None
    saturation = 0.0

    @classmethod
    def choose(cls) -> None:
        cls.hue = choice([uniform(0.05, 0.12), random()]) if chance(0.3) else None
        cls.saturation = uniform(0.1, 0.85)

    @classmethod
    def tint(cls, colour: Colour) -> Colour:
        if cls.hue is None or chance(0.1):
            return colour
        saturation = min(1, cls.saturation * uniform(0.6, 1.3))
        return hsv(cls.hue + uniform(-0.02, 0.02), saturation, max(colour) * uniform(0.8, 1))


def any_colour() -> Colour:
    return Theme.tint(choice([vivid, vivid, pastel, wooden, pale, dark, grey])())


def calm() -> Colour:
    """A colour for what lies behind."""
    return Theme.tint(
        choice([pale, pale, pale, dark, dark, dark, grey, grey, wooden, pastel, vivid])()
    )


def ink_on(ground: Colour) -> Colour:
    """A colour that can be read on this one."""
    while True:
        ink = choice([pale, pale, dark, dark, any_colour])()
        if abs(lightness(ink) - lightness(ground)) > 0.25 or distance(ink, ground) > 0.45:
            return ink
