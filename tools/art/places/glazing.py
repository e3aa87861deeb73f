"""Windows and the night beyond them."""

from random import Random

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import BLUE, STONE
from art.places.shapes import Grid, Mask, Point, grow, rim, scatter


def sky(c: Canvas, mask: Mask, moon: Point, reach: float, stars: int) -> None:
    """Night that pales towards the moon."""
    distance = c.radius(*moon) / reach
    c.paint(mask, BLUE, np.interp(distance, (0, 0.3, 1, 2), (4.3, 3.5, 2.5, 2)), 0.16)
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
    """A heap of billows, lit from the upper right."""
    x, y = centre
    dice = Random(int(x + y))
    body = c.disc(x, y, width * 0.62, 3)
    for step in range(-5, 6):
        size = (1.15 - abs(step) / 5.5) * width * dice.uniform(0.09, 0.15) + 2
        body |= c.disc(x + step * width / 11, y - size * 0.25, size * 1.25, size * 0.9) & (
            c.y < y + 2
        )
    c.paint(mask & body, BLUE, tone)
    lit = rim(body, 1, -2) | rim(body, 2, -4) & c.checker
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
