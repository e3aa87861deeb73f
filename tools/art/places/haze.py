"""The air between the play and all that is behind it, which leaves scenery dim and of one hue."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.places.canvas import COLOURS, Canvas
from art.places.light import Tint
from art.places.shapes import Field

_LUMA = np.array((0.3, 0.59, 0.11))
# From a colour's brightness to the air's. The darks keep their steps and the lights are crushed, so
# that even the moon is darker than a wall.
_BRIGHTNESS = ((10, 26, 42, 70, 115, 255), (0.52, 0.76, 1, 1.3, 1.68, 2.6))
# The share of its own hue that a colour keeps.
_HUE = 0.27
# A backdrop fades to plain air over this many rows, so that one can stand on another with no join.
_FADE, _BANDS = 44, 5


@dataclass(frozen=True)
class Haze:
    air: Tint
    """Dark, and of another hue than the walls."""

    def _colours(self) -> Field:
        colours = np.array(COLOURS, dtype=np.float64)[:, :3]
        luma = (colours @ _LUMA)[:, None]
        return np.asarray(np.interp(luma, *_BRIGHTNESS) * self.air + (colours - luma) * _HUE)

    def prop(self, c: Canvas) -> Image.Image:
        return _indexed(c, c.pixels * 1.0, self._colours())

    def backdrop(self, c: Canvas) -> Image.Image:
        inward = np.minimum(c.y, c.height - 1 - c.y) / _FADE * _BANDS
        band = np.clip(np.floor(inward + c.checker * 0.3), 0, _BANDS)
        plain = np.array(self.air) * 0.8
        bands = [plain + (self._colours() - plain) * n / _BANDS for n in range(_BANDS + 1)]
        return _indexed(c, (band * len(COLOURS) + c.pixels) * c.drawn, np.concatenate(bands))


def _indexed(c: Canvas, indices: Field, colours: Field) -> Image.Image:
    image = Image.fromarray(indices.astype(np.uint8))
    image.putpalette(np.clip(np.round(colours), 0, 255).astype(np.uint8).tobytes())
    if not c.drawn.all():
        image.info["transparency"] = 0
    return image
