"""Windows and the night beyond them."""

from random import Random

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import BLUE, STONE
from art.places.shapes import Grid, Mask, Point, grow, rim, scatter


def sky(c: Canvas, mask: Mask, moon: Point, reach: float, stars: int) -> None:
    """Night that pales towards the moon."""
    distance = c.radius(*moon) / reach
    c.paint(mask, BLUE, np.interp(distance, (0, 0.3, 1, 2), (4.3, 3.5, 2.5, 2)), 0.07)
    dice = Random(stars)
    for n in range(stars):
        x, y = dice.randrange(c.width), int(dice.random() ** 1.4 * c.height * 0.7)
        if distance[y, x] > 0.45:
            star = c.rect(x, y, 1, 1)
            if n % 9 == 0:
                c.paint(mask & grow(star), BLUE, 4)
            c.paint(mask & star, BLUE, 5 if n % 3 == 0 else 4)


def full_moon(c: Canvas, mask: Mask, centre: Point, radius: float) -> None:
    x, y = centre
    face = mask & c.disc(x, y, radius)
    c.paint(mask & c.disc(x, y, radius + 1.5), BLUE, 5)
    c.paint(face, STONE, 7)
    seas = (
        (-0.35, -0.35, 0.24),
        (-0.1, -0.48, 0.17),
        (-0.5, 0.05, 0.17),
        (0.3, -0.15, 0.18),
        (0.45, 0.1, 0.12),
        (-0.15, 0.5, 0.1),
        (0.3, 0.55, 0.07),
        (0.55, -0.5, 0.06),
    )
    for dx, dy, size in seas:
        c.paint(face & c.disc(x + dx * radius, y + dy * radius, size * radius), STONE, 6)
    c.paint(face & ~c.disc(x + radius * 0.13, y - radius * 0.1, radius), STONE, 6)


def cloud(c: Canvas, mask: Mask, centre: Point, width: int, tone: int) -> None:
    """Billows in two ranks, each lit from the upper right."""
    x, y = centre
    dice = Random(int(x + y))
    c.paint(
        mask
        & (c.disc(x, y + 1, width * 0.66, 3) | c.disc(x - width * 0.2, y + 7, width * 0.35, 1.5)),
        BLUE,
        tone,
    )
    for scale, steps in ((1, (0, 1, -1, 2, -2, 3, -3, 4, -4)), (0.55, (-2.5, 1.5, -1.5, 0.5))):
        rank = ~c.all
        for step in steps:
            size = (1.2 - abs(step) / 5) * width * dice.uniform(0.085, 0.125) * scale + 1
            left, top = x + step * width / 8, y - size * dice.uniform(0.2, 0.9) * scale
            rank |= c.disc(left, top, size * 1.2, size) & (c.y < y + 2)
        lit = rim(rank, 2, -2) | rim(rank, 0, -1)
        c.paint(mask & rank, BLUE, tone)
        c.paint(mask & lit & (c.y < y - 1), BLUE, tone + 1)


def firs(grid: Grid, left: int, right: int, line: int) -> Mask:
    """A wooded skyline."""
    wood = grid.y > line + 14
    for x in range(left, right, 9):
        fall = grid.y - line + scatter(x, line) * 20
        wood |= np.abs(grid.x - x) < fall * 0.24 + fall % 5 * 0.4 - 0.8
    return wood


def lattice(grid: Grid, pitch: int) -> Mask:
    """The leads of diamond panes."""
    rise = grid.y * 2 // 3
    return np.asarray(((grid.x + rise) % pitch == 0) | ((grid.x - rise) % pitch == 0))
