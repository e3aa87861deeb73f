"""Brick, stone and plank. A bond numbers every pixel by the piece it belongs to."""

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import STONE, WOOD, Ramp
from art.places.shapes import Field, Grid, Mask, Point, rim, scatter


def courses(grid: Grid, wide: int, tall: int) -> Field:
    """Even rows, each half a piece along from the last."""
    row = grid.y // tall
    return row * 1000 + (grid.x + row % 2 * (wide // 2)) % grid.width // wide


def ashlar(grid: Grid, heights: tuple[int, ...], wide: int, seed: int) -> Field:
    """Rows of the given heights, cut into pieces of uneven length."""
    row = np.searchsorted(np.cumsum(heights), grid.y % sum(heights), side="right").astype(float)
    along = (grid.x + np.floor(scatter(row, seed) * 6) + row * wide * 0.5) % grid.width
    piece = along // wide
    early = along % wide < scatter(row * 100 + piece, seed + 1) * wide * 0.45
    return np.asarray(row * 1000 + (piece - early) % (grid.width // wide))


def voussoirs(grid: Grid, x: float, spring: float, count: int, tall: int) -> Field:
    """Wedges round an arch, `count` to the full circle, and level courses below it."""
    wedge = np.floor(grid.angle(x, spring) * count + 0.5) % count
    return np.asarray(np.where(grid.y < spring, wedge, 500 + (grid.y - spring) // tall))


def joints(bond: Field) -> Mask:
    return np.asarray((bond != np.roll(bond, -1, 0)) | (bond != np.roll(bond, -1, 1)))


def _beside(mask: Mask, dx: int, dy: int) -> Mask:
    return np.roll(mask, (dy, dx), (0, 1))


def piecewise(bond: Field, field: Field) -> Field:
    """A field's mean over each piece, so that shading changes at joints and not across them."""
    _, piece = np.unique(bond.ravel(), return_inverse=True)
    mean = np.bincount(piece, field.ravel()) / np.bincount(piece)
    return np.asarray(mean[piece].reshape(bond.shape))


def brickwork(c: Canvas, mask: Mask, bond: Field, ramp: Ramp, glow: Field, seed: int) -> None:
    """A quiet back wall: whole pieces take the tone of `glow`, and joints fade in patches."""
    tone = np.floor(piecewise(bond, glow) + (scatter(bond, seed) - 0.5) * 0.7 + 0.5)
    c.paint(mask, ramp, tone)
    shown = joints(bond) & (c.noise(26, 14, seed) > 0.36)
    c.paint(mask & shown, ramp, np.maximum(np.minimum(tone, np.floor(glow + 0.5)) - 1, 1))


def dressed(c: Canvas, mask: Mask, bond: Field, ramp: Ramp, tone: int, seed: int) -> None:
    """Stones with worn corners, a lit upper edge and a shaded lower one."""
    joint = joints(bond)
    above, below = _beside(joint, 0, 1), _beside(joint, 0, -1)
    left, right = _beside(joint, 1, 0), _beside(joint, -1, 0)
    wear = c.noise(7, 5, seed)
    c.paint(mask, ramp, tone)
    c.paint(mask & (c.noise(4, 2.5, seed + 1) > 0.88), ramp, tone - 1)
    c.paint(mask & (below | right | _beside(below, 0, -1) & (wear < 0.4)), ramp, tone - 1)
    lit = (above | left & (wear > 0.55) | _beside(above, 0, 1) & (wear > 0.68)) & (wear > 0.3)
    c.paint(mask & lit & ~right & ~below, ramp, tone + 1)
    c.paint(mask & (joint | (above | below) & (left | right)), ramp, tone - 2)


def blocks(c: Canvas, mask: Mask, bond: Field, ramp: Ramp, tone: int, seed: int) -> None:
    """Large background stones: like `dressed`, without the bright edges of a ledge."""
    joint = joints(bond)
    wear = c.noise(8, 6, seed)
    c.paint(mask, ramp, tone)
    chips = (c.noise(5, 3, seed + 1) > 0.83) | _beside(joint, 0, -1) & (wear < 0.42)
    c.paint(mask & (joint | chips | rim(mask, 1, 1)), ramp, tone - 1)
    c.paint(mask & joint & (wear < 0.45), ramp, tone - 2)
    c.paint(
        mask & (rim(mask, -1, 0) | _beside(joint, 1, 0)) & ~joint & (wear > 0.55), ramp, tone + 1
    )


def timber(c: Canvas, start: Point, end: Point, thick: int, tone: int) -> None:
    """A grained beam, pegged at both ends, that shadows what is behind it."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = (dx * dx + dy * dy) ** 0.5
    along = ((c.x - start[0]) * dx + (c.y - start[1]) * dy) / length
    side = ((c.x - start[0]) * dy - (c.y - start[1]) * dx) / length + thick / 2
    mask = (along >= 0) & (along < length) & (side >= 0) & (side < thick)
    c.block(mask, WOOD, tone, shadow=2)
    fibre = np.floor(side + np.sin(along / 23 + start[0]) * 0.8)
    streak = scatter(fibre * 131 + (along + scatter(fibre) * 90) // 22, int(start[0] + end[1]))
    c.paint(mask & (streak > 0.66) & (fibre % 3 == 0), WOOD, tone - 1)
    for reach in (7 / length, 1 - 7 / length):
        c.ball(start[0] + dx * reach, start[1] + dy * reach, 2, STONE, tone + 1)
