"""Shapes as boolean masks over a pixel grid, and the fields that shade them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
Point = tuple[float, float]


def scatter(keys: Field | float, seed: int = 0) -> Field:
    """A fixed value in [0, 1) for each whole key, the same on every machine."""
    value = (np.floor(keys).astype(np.int64) * 374761 + seed * 668265263 + 1013) & 0x7FFFFFFF
    for factor in (1274126177, 1103515245):
        value = ((value ^ (value >> 13)) * factor) & 0x7FFFFFFF
    return np.asarray(((value ^ (value >> 16)) & 0xFFFF) / 65536)


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask moved right and down; what leaves the grid is lost."""
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grow(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        mask = (
            mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)
        )
    return mask


def shrink(mask: Mask, steps: int = 1) -> Mask:
    return ~grow(~mask, steps)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask's edge on the side that (dx, dy) points to."""
    return mask & ~shift(mask, -dx, -dy)


def across(mask: Mask) -> Field:
    """How far each pixel lies along its horizontal run of the mask, from 0 to 1."""

    def run(rows: Mask) -> Field:
        count = np.cumsum(rows, axis=1, dtype=np.float64)
        return np.asarray(count - np.maximum.accumulate(np.where(rows, 0, count), axis=1))

    left, right = run(mask), run(mask[:, ::-1])[:, ::-1]
    return np.asarray((left - 0.5) / np.maximum(left + right - 1, 1))


class Grid:
    """A picture's size and pixel coordinates, from which masks are cut."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.x: Field = np.tile(np.arange(width, dtype=np.float64), (height, 1))
        self.y: Field = np.tile(np.arange(height, dtype=np.float64)[:, None], (1, width))
        self.all: Mask = np.ones((height, width), dtype=np.bool_)

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def radius(self, x: float, y: float, squash: float = 1) -> Field:
        return np.asarray(np.sqrt((self.x + 0.5 - x) ** 2 + ((self.y + 0.5 - y) * squash) ** 2))

    def angle(self, x: float, y: float) -> Field:
        """The bearing from a point, in turns clockwise from straight up."""
        return np.asarray(np.arctan2(self.x + 0.5 - x, y - self.y - 0.5) / (2 * np.pi) % 1)

    def disc(self, x: float, y: float, radius: float, tall: float | None = None) -> Mask:
        return self.radius(x, y, radius / (tall or radius)) <= radius

    def ring(self, x: float, y: float, radius: float, thick: float) -> Mask:
        distance = self.radius(x, y)
        return (distance <= radius) & (distance > radius - thick)

    def arch(self, x: float, spring: float, half: float, foot: float, point: float = 0) -> Mask:
        """An opening whose curve starts at `spring`: round, or Gothic as `point` grows."""
        side = np.abs(self.x + 0.5 - x) + point
        rise = np.maximum(spring - self.y - 0.5, 0)
        return np.asarray((side**2 + rise**2 <= (half + point) ** 2) & (self.y < foot))

    def lathe(self, x: float, profile: Sequence[Point]) -> Mask:
        """A turned outline through (y, half width) pairs."""
        rows, halves = zip(*profile, strict=True)
        inside = np.abs(self.x + 0.5 - x) <= np.interp(self.y, rows, halves)
        return np.asarray(inside & (self.y >= rows[0]) & (self.y <= rows[-1]))

    def poly(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(points, fill=1)
        return np.array(image, dtype=np.uint8) > 0

    def line(self, *points: Point, thick: int = 1) -> Mask:
        image = Image.new("1", (self.width, self.height))
        whole = [(round(x), round(y)) for x, y in points]
        ImageDraw.Draw(image).line(whole, fill=1, width=thick, joint="curve")
        return np.array(image, dtype=np.uint8) > 0

    def curve(self, start: Point, pull: Point, end: Point, thick: int = 1) -> Mask:
        """A line from `start` to `end` that bends towards `pull`."""
        t = np.linspace(0, 1, 13)[:, None]
        points = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t**2 * end
        return self.line(*((x, y) for x, y in points), thick=thick)

    def noise(self, wide: float, tall: float, seed: int) -> Field:
        """Smooth patches of about that size, from 0 to 1, that repeat with the picture."""
        columns, rows = max(round(self.width / wide), 1), max(round(self.height / tall), 1)
        u, v = self.x * columns / self.width, self.y * rows / self.height
        total = np.zeros_like(u)
        for du in (0, 1):
            for dv in (0, 1):
                key = np.floor(u + du) % columns + np.floor(v + dv) % rows * 997
                total += scatter(key, seed) * np.abs(1 - du - u % 1) * np.abs(1 - dv - v % 1)
        return total
