"""Things that are found in more than one place. None has a flat top, a rung or a moving part."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import GREEN, SAND, STONE, WOOD, Ramp
from art.places.shapes import Mask, grow, shrink


def jar(ramp: Ramp, width: int, height: int, handle: bool = False) -> Canvas:
    c = Canvas(width + 8, height + 1)
    x, half = c.width / 2, width / 2
    if handle:
        c.paint(c.ring(x + half - 1, height * 0.42, 4, 1.5), ramp, 3)
    shape = [(0, 0.65), (0.14, 0.5), (0.3, 0.85), (0.45, 1), (0.65, 0.97), (0.85, 0.8), (1, 0.6)]
    body = c.lathe(x, [(1 + y * (height - 1), half * w) for y, w in shape])
    c.turned(body, ramp, 3)
    c.darken(body & (c.y == 3))
    c.darken(body & (c.y == height // 2 + (c.x // 2) % 2))
    return c.outlined()


def cobweb(size: int) -> Canvas:
    """A web slung under the top edge, fanning out from its middle."""
    c = Canvas(size * 2 + 1, size + 1)
    spokes = [(math.cos(turn), math.sin(turn)) for turn in (0, 0.6, 1.25, 1.85, 2.5, math.pi)]
    for reach in range(7, size, 5):
        for (ax, ay), (bx, by) in pairwise(spokes):
            pull = (size + (ax + bx) * reach * 0.4, (ay + by) * reach * 0.4)
            c.paint(
                c.curve((size + ax * reach, ay * reach), pull, (size + bx * reach, by * reach)),
                STONE,
                3,
            )
    for dx, dy in spokes[1:-1]:
        c.paint(c.line((size, 0), (size + dx * size, dy * size)), STONE, 4)
    return c


def ivy(width: int, length: int, seed: int, tone: int = 3) -> Canvas:
    """Strands of leaves, longest in the middle."""
    c = Canvas(width + 8, length + 5)
    dice = Random(seed)
    for x in range(3, width + 2, 4):
        reach = int(length * (1 - abs(x - 2 - width / 2) / width * 1.5) * dice.uniform(0.45, 1))
        c.paint(c.rect(x + 1, 0, 1, reach), GREEN, tone - 1)
        for y in range(0, reach, 3):
            leaf = dice.choice(("ba. aac .c.", ".aa aac cc.", "aa. acc .c.", "bba aac .c."))
            tones = str.maketrans("abc", f"{tone}{tone + 1}{tone - 1}")
            c.stencil(x + dice.randint(-2, 1), y, GREEN, leaf.translate(tones))
    return c


def weeds(width: int, seed: int) -> Canvas:
    """A tuft, tallest in the middle."""
    c = Canvas(width + 8, 15)
    dice = Random(seed)
    for x in range(4, width + 4, 2):
        out = (x - c.width / 2) / width
        tip = (x + out * 8 + dice.randint(-2, 2), abs(out) * 16 + dice.randint(0, 5))
        c.paint(c.curve((x, 15), (x, tip[1] + 2), tip), GREEN, dice.choice((3, 3, 4)))
    return c


def drape(width: int, height: int, ramp: Ramp) -> Canvas:
    """A curtain, gathered to the left two thirds of the way down."""
    c = Canvas(width + 2, height)
    tie = int(height * 0.64)
    above = 0.3 + 0.7 * np.sqrt(np.clip(1 - (c.y / tie) ** 2.2, 0, 1))
    below = 0.3 + 0.25 * np.sqrt(np.clip((c.y - tie) / (height - tie), 0, 1))
    along = (c.x - 1) / (np.where(c.y < tie, above, below) * width)
    fold = np.sin(along * width * 0.5 + np.sin(along * 7))
    cloth = (along >= 0) & (along < 1) & (c.y < height - 3 + fold * 2)
    c.paint(cloth, ramp, 2.0 + fold * 0.85, 0.1)
    c.block(grow(cloth) & (np.abs(c.y - tie - c.x * 0.25 + 2) < 2), WOOD, 4)
    return c.outlined()


def banner(ramp: Ramp, width: int, height: int) -> Canvas:
    c = Canvas(width + 6, height + 2)
    side = np.abs(c.x + 0.5 - c.width / 2)
    cloth = c.rect(3, 0, width, height) & (c.y < height - width * 0.4 + side * 0.8)
    c.paint(cloth, ramp, 2.75 + np.sin(c.x * 0.55 + c.y * 0.03) * 0.45 - (c.y < 4), 0.15)
    c.paint(shrink(cloth, 2) & ~shrink(cloth, 3), WOOD, 4)
    # Chevrons, since an emblem would be taken for a mechanism's symbol.
    c.paint(shrink(cloth, 3) & ((c.y - side * 0.8) % 9 < 1.5), WOOD, 4)
    return c.outlined()


def rope(c: Canvas, mask: Mask, tone: int = 3) -> None:
    c.paint(mask, SAND, tone + 1.0 * ((c.x + c.y) % 4 == 0) - 1.0 * ((c.x + c.y) % 4 == 2))
