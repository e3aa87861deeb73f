"""Pools of light and halos: opaque on black, to be added."""

import math
from collections.abc import Sequence

from art.palette import Colour
from art.sprites.picture import Picture, paint
from art.sprites.script import Clip, loop, still
from art.sprites.shapes import shade

Tint = tuple[int, int, int]

_FLICKER = (1.0, 0.975, 0.99, 0.96)


def clips() -> list[Clip]:
    """Every clip of `lights.fra`."""
    return [
        _light("warm", 110, (185, 128, 40), 9, _FLICKER, "Pools on the room, and their halos."),
        _light("warm-halo", 19, (50, 28, 7), 4, (1.0, 0.9, 0.95)),
        _light("cold", 54, (14, 66, 104), 6, _FLICKER[:3]),
        _light("fire", 54, (175, 84, 10), 6, (1.0, 0.93, 0.97)),
        _light("lamp", 64, (150, 112, 36), 7, (1.0,)),
        _light("exit", 64, (150, 125, 60), 7, (1.0,)),
        _light("cold-halo", 14, (6, 22, 42), 3, (1.0, 0.88, 0.94)),
        _light("exit-halo", 24, (44, 30, 10), 4, (1.0, 0.95, 0.9, 0.95)),
    ]


def _light(
    name: str, radius: int, tint: Tint, bands: int, sizes: Sequence[float], note: str = ""
) -> Clip:
    ramp = [_dimmed(tint, step / bands) for step in range(bands + 1)]
    pools = [_pool(radius, size, ramp) for size in sizes]
    return loop(name, pools, 120, note) if len(pools) > 1 else still(name, pools[0], note)


def _dimmed(tint: Tint, level: float) -> Colour:
    """The strongest channel lasts longest, so warm light reddens towards its edge."""
    red, green, blue = (round(c * level ** (1.75 - 0.45 * c / max(tint))) for c in tint)
    return (red, green, blue, 255)


def _pool(radius: int, size: float, ramp: Sequence[Colour]) -> Picture:
    def colour_at(x: int, y: int) -> Colour:
        inward = 1 - math.hypot(x + 0.5, y + 0.5) / (radius * size)
        return shade(ramp, inward * (len(ramp) + 0.2) + 0.2, x, y, 0.5)

    return paint((-radius, -radius, 2 * radius, 2 * radius), colour_at)
