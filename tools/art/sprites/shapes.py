"""Geometry for what is too large, or has too many frames, to write as a grid."""

import math
from collections.abc import Sequence
from itertools import pairwise

from art.palette import Colour
from art.sprites.picture import Picture, Point, fill, paint

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def band(level: float, x: int, y: int, blend: float = 0.4) -> int:
    """Rounds `level` to a whole band, dithering over `blend` of each band's width."""
    threshold = (_BAYER[y % 4][x % 4] + 0.5) / 16
    return math.floor(level + 0.5 + (threshold - 0.5) * blend)


def shade(ramp: Sequence[Colour], level: float, x: int, y: int, blend: float = 0.4) -> Colour:
    """The dithered colour at `level` along a ramp."""
    return ramp[max(0, min(len(ramp) - 1, band(level, x, y, blend)))]


def disc(cx: float, cy: float, radius: float, colour: Colour, hole: float = -1) -> Picture:
    """A filled circle, or a ring if it has a `hole`. Whole coordinates are pixel corners."""
    reach = math.ceil(radius) + 1
    return paint(
        (int(cx) - reach, int(cy) - reach, 2 * reach + 1, 2 * reach + 1),
        lambda x, y: colour if hole < math.hypot(x + 0.5 - cx, y + 0.5 - cy) <= radius else None,
    )


def line(points: Sequence[Point], colour: Colour) -> Picture:
    """A one-pixel line through `points`."""
    dots = list(points)
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        dots += [
            (x0 + round((x1 - x0) * i / steps), y0 + round((y1 - y0) * i / steps))
            for i in range(steps)
        ]
    return fill(dots, colour)
