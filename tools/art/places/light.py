"""The light that a room is multiplied by: its gloom, and the glows and beams of its pieces."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from art.places.canvas import HEIGHT, WIDTH
from art.places.shapes import Field, Grid, Mask, Point, scatter

Tint = tuple[int, int, int]

# The share of the dark that is kept: a wall far from any flame must still be plain to see.
_GLOOM = 0.66
# About what a room has where no piece lights it.
_DIM = (112, 110, 134)


class Light(Grid):
    """What one piece adds to a room's light. It has that piece's coordinates, and `spill` pixels
    more on every side."""

    def __init__(self, piece: Grid, spill: int) -> None:
        super().__init__(piece.width + 2 * spill, piece.height + 2 * spill)
        self.x, self.y, self.spill = self.x - spill, self.y - spill, spill
        self.colour = np.zeros((self.height, self.width, 3)) + _DIM

    def mix(self, amount: Field, tint: Tint, strength: float, bands: int) -> None:
        fringe = ((self.x + self.y) % 2 - 0.5) * 0.22
        share = np.clip(np.floor(amount * bands + 0.5 + fringe), 0, bands) / bands * strength
        self.colour += (np.array(tint) - self.colour) * share[..., None]

    def glow(
        self, x: float, y: float, reach: float, tint: Tint, strength: float, squash: float = 1
    ) -> None:
        self.mix(np.maximum(1 - self.radius(x, y, squash) / reach, 0) * 1.15, tint, strength, 6)

    def shine(self, mask: Mask, tint: Tint, strength: float = 1) -> None:
        """`mask` is one of the piece's."""
        self.mix(np.pad(mask, self.spill) * 1.0, tint, strength, 1)

    def beam(
        self, source: Point, wide: float, slant: float, length: float, tint: Tint, rays: int
    ) -> None:
        """A shaft that falls from `source`, moving `slant` across for each pixel down."""
        fall = (self.y - source[1]) / length
        side = (self.x - source[0] - (self.y - source[1]) * slant) / (
            wide * (1 + fall.clip(0) * 0.8)
        )
        fade = np.clip(1.1 - fall, 0, 1) * np.clip(fall * 14, 0, 1)
        self.mix(fade * (np.abs(side) < 0.62), tint, 0.3, 3)
        ray = (side + 0.5) * rays
        lit = (np.abs(side) < 0.5) & (np.abs(ray % 1 - 0.5) < 0.39)
        self.mix(fade * lit * (0.8 + 0.3 * scatter(ray, rays)), tint, 0.75, 5)

    def image(self) -> Image.Image:
        added = _stepped(np.maximum(self.colour - _DIM, 0) * _GLOOM)
        return Image.fromarray(np.dstack((added, added.any(axis=2) * np.uint8(255))))


def gloom(middle: Tint, corners: Tint) -> Image.Image:
    """A room's light with no flame or piece near."""
    light = Light(Grid(WIDTH, HEIGHT), 0)
    light.colour[:] = middle
    light.mix((light.radius(WIDTH / 2, HEIGHT / 2, 1.7) - 190) / 230, corners, 1, 5)
    return Image.fromarray(_stepped(255 - (255 - light.colour) * _GLOOM)).quantize(8)


def _stepped(colour: Field) -> NDArray[np.uint8]:
    """Fewer colours make a smaller file."""
    return np.minimum(np.round(colour / 3) * 3, 255).astype(np.uint8)
