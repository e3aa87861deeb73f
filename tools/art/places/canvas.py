"""A picture that can hold only palette colours, painted by mask, ramp and tone."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art.palette import CLEAR
from art.places.ramps import ALL, STONE, Ramp
from art.places.shapes import Field, Grid, Mask, across, grow, rim, shift

WIDTH, HEIGHT = 640, 320

COLOURS = [CLEAR, *dict.fromkeys(colour for ramp in ALL for colour in ramp)]
_INDEX = {colour: index for index, colour in enumerate(COLOURS)}


def _neighbours(step: int) -> NDArray[np.uint8]:
    """For each colour, the next along the first ramp that holds it."""
    table = np.zeros(len(COLOURS), dtype=np.uint8)
    for ramp in reversed(ALL):
        for tone, colour in enumerate(ramp):
            table[_INDEX[colour]] = _INDEX[ramp[min(max(tone + step, 0), len(ramp) - 1)]]
    return table


_DARKER, _LIGHTER = _neighbours(-1), _neighbours(1)


class Canvas(Grid):
    def __init__(self, width: int = WIDTH, height: int = HEIGHT) -> None:
        super().__init__(width, height)
        self.pixels = np.zeros((height, width), dtype=np.uint8)
        self.checker: Mask = (self.x + self.y) % 2 == 0

    @property
    def drawn(self) -> Mask:
        return self.pixels > 0

    def paint(self, mask: Mask, ramp: Ramp, tone: Field | float, dither: float = 0) -> None:
        """Fill with the nearest tone; `dither` is the share of a tone that a checker blends."""
        tones = (tone + np.where(self.checker, dither, -dither) / 2)[mask]
        table = np.array([_INDEX[colour] for colour in ramp], dtype=np.uint8)
        self.pixels[mask] = table[np.clip(np.floor(tones + 0.5), 0, len(ramp) - 1).astype(int)]

    def erase(self, mask: Mask) -> None:
        self.pixels[mask] = 0

    def darken(self, mask: Mask, steps: int = 1) -> None:
        for _ in range(steps):
            self.pixels[mask] = _DARKER[self.pixels[mask]]

    def lighten(self, mask: Mask) -> None:
        self.pixels[mask] = _LIGHTER[self.pixels[mask]]

    def over(self, field: Field, level: float, soft: float) -> Mask:
        """Where a field passes a level, with a checkered fringe `soft` wide."""
        return np.asarray(field + self.checker * soft > level)

    def block(self, mask: Mask, ramp: Ramp, tone: int, shadow: int = 0) -> None:
        """A flat thing, lit on its left and shaded right and below, that may cast a shadow."""
        if shadow:
            self.darken(shift(mask, shadow, shadow) | grow(mask))
        self.paint(mask, ramp, tone)
        self.paint(rim(mask, -1, 0), ramp, tone + 1)
        self.paint(rim(mask, 1, 0) | rim(mask, 0, 1), ramp, tone - 1)

    def turned(self, mask: Mask, ramp: Ramp, tone: int, dither: float = 0) -> None:
        """A round thing, lit from the left."""
        curve = np.interp(
            across(mask), (0, 0.14, 0.24, 0.4, 0.62, 1), (-0.4, 0.4, 0.8, 0.3, -0.4, -1.45)
        )
        self.paint(mask, ramp, tone + curve, dither)

    def ball(self, x: float, y: float, radius: float, ramp: Ramp, tone: int) -> None:
        glint = self.radius(x - radius * 0.35, y - radius * 0.4) / radius
        self.paint(self.disc(x, y, radius), ramp, tone + 1 - glint * 1.55)

    def stencil(self, x: int, y: int, ramp: Ramp, rows: str) -> None:
        """Set pixels one by one: each word is a row, each digit a tone, and a dot is skipped."""
        for down, row in enumerate(rows.split()):
            for along, mark in enumerate(row):
                if mark != ".":
                    self.pixels[y + down, x + along] = _INDEX[ramp[int(mark)]]

    def paste(self, other: "Canvas", x: int, y: int, shadow: int = 0) -> None:
        """Lay another picture on this one by its top left corner, cutting off what overhangs."""
        rows, columns = np.nonzero(other.pixels)
        keep = (
            (rows >= -y) & (rows < self.height - y) & (columns >= -x) & (columns < self.width - x)
        )
        rows, columns = rows[keep], columns[keep]
        if shadow:
            covered = ~self.all
            covered[rows + y, columns + x] = True
            self.darken(shift(covered, shadow, abs(shadow)))
        self.pixels[rows + y, columns + x] = other.pixels[rows, columns]

    def stand(self, other: "Canvas", x: int, y: int, shadow: int = 0) -> None:
        """Paste by the middle of the base."""
        self.paste(other, x - other.width // 2, y - other.height, shadow)

    def hang(self, other: "Canvas", x: int, y: int, shadow: int = 0) -> None:
        """Paste by the middle of the top."""
        self.paste(other, x - other.width // 2, y, shadow)

    def outlined(self) -> "Canvas":
        self.paint(grow(self.drawn) & ~self.drawn, STONE, 0)
        return self

    def mirrored(self) -> "Canvas":
        self.pixels = self.pixels[:, ::-1].copy()
        return self

    def image(self) -> Image.Image:
        image = Image.fromarray(self.pixels)
        image.putpalette([part for colour in COLOURS for part in colour[:3]])
        if not self.drawn.all():
            image.info["transparency"] = 0
        return image
