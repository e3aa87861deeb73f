"""The light that a room is multiplied by: gloom, glows and beams, all in visible bands."""

import numpy as np
from PIL import Image

from art.places.canvas import HEIGHT, WIDTH
from art.places.shapes import Field, Grid, Mask, Point, scatter

Tint = tuple[int, int, int]

# The share of the dark that is kept: a wall far from any flame must still be plain to see.
_GLOOM = 0.66


class Light(Grid):
    def __init__(self, middle: Tint, corners: Tint) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.colour = np.zeros((HEIGHT, WIDTH, 3)) + middle
        self._mix((self.radius(WIDTH / 2, HEIGHT / 2, 1.7) - 190) / 230, corners, 1, 5)

    def _mix(self, amount: Field, tint: Tint, strength: float, bands: int) -> None:
        fringe = ((self.x + self.y) % 2 - 0.5) * 0.22
        share = np.clip(np.floor(amount * bands + 0.5 + fringe), 0, bands) / bands * strength
        self.colour += (np.array(tint) - self.colour) * share[..., None]

    def glow(
        self, x: float, y: float, reach: float, tint: Tint, strength: float, squash: float = 1
    ) -> None:
        self._mix(np.maximum(1 - self.radius(x, y, squash) / reach, 0) * 1.15, tint, strength, 6)

    def shine(self, mask: Mask, tint: Tint, strength: float = 1) -> None:
        self._mix(mask * 1.0, tint, strength, 1)

    def beam(
        self, source: Point, wide: float, slant: float, length: float, tint: Tint, rays: int
    ) -> None:
        """A shaft that falls from `source`, moving `slant` across for each pixel down."""
        fall = (self.y - source[1]) / length
        side = (self.x - source[0] - (self.y - source[1]) * slant) / (
            wide * (1 + fall.clip(0) * 0.8)
        )
        fade = np.clip(1.1 - fall, 0, 1) * np.clip(fall * 14, 0, 1)
        self._mix(fade * (np.abs(side) < 0.62), tint, 0.3, 3)
        ray = (side + 0.5) * rays
        lit = (np.abs(side) < 0.5) & (np.abs(ray % 1 - 0.5) < 0.39)
        self._mix(fade * lit * (0.8 + 0.3 * scatter(ray, rays)), tint, 0.75, 5)

    def image(self) -> Image.Image:
        lifted = 255 - (255 - self.colour) * _GLOOM
        pixels = np.minimum(np.round(lifted / 3) * 3, 255).astype(np.int64)
        keys, index = np.unique(pixels @ (65536, 256, 1), return_inverse=True)
        if len(keys) > 256:
            return Image.fromarray(pixels.astype(np.uint8))
        image = Image.fromarray(index.reshape(HEIGHT, WIDTH).astype(np.uint8))
        image.putpalette([int(key) >> bits & 255 for key in keys for bits in (16, 8, 0)])
        return image
