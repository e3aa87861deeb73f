"""Things that are found in more than one place."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import Mask, across, grow, rim, shift, shrink


def barrel(width: int, height: int) -> Canvas:
    c = Canvas(width + 2, height + 1)
    belly = [(y, width / 2 * (1 - 0.22 * (2 * y / height - 1) ** 2)) for y in range(1, height + 1)]
    body = c.lathe(c.width / 2, belly)
    c.turned(body, WOOD, 3)
    stave = np.floor(across(body) * (width // 4))
    c.darken(body & (stave != np.roll(stave, 1, 1)) & (stave > 0))
    sag = c.y - (np.abs(across(body) - 0.5) < 0.3)
    for share in (0.14, 0.34, 0.68, 0.88)[:: 1 if height > 26 else 3]:
        hoop = body & (sag >= int(height * share)) & (sag < int(height * share) + 2)
        c.darken(shift(hoop, 0, 1))
        c.turned(hoop, STONE, 3)
    return c.outlined()


def crate(size: int) -> Canvas:
    c = Canvas(size + 2, size + 1)
    inside = c.rect(4, 4, size - 6, size - 6)
    c.block(c.rect(1, 1, size, size), WOOD, 3)
    c.paint(inside, WOOD, 2 - 1.0 * (c.x % 4 == 0))
    c.paint(rim(inside, -1, -1), WOOD, 1)
    c.block(c.line((3, size - 2), (size - 2, 3), thick=3) & inside, WOOD, 3)
    for x in (2, size - 1):
        for y in (2, size - 1):
            c.stencil(x, y, STONE, "1")
    return c.outlined()


def sack(width: int, height: int) -> Canvas:
    c = Canvas(width + 2, height + 1)
    x, half = c.width / 2, width / 2
    shape = [(1, 4), (4, 2), (7, half * 0.6), (height * 0.55, half * 0.92), (height - 3, half)]
    body = c.lathe(x, [*shape, (height, half - 2)])
    c.paint(body, SAND, 4.1 - c.radius(x - half * 0.4, height * 0.45, 0.8) / half * 1.5, 0.2)
    c.darken(c.line((x, 6), (x + 2, 11)) | c.line((x - 2, 6), (x - 4, 9)))
    c.darken(c.curve((3, height - 4), (x, height), (width - 2, height - 5)))
    c.paint(c.rect(x - 3, 4, 6, 1) | c.line((x + 3, 4), (x + 5, 7)), RED, 3)
    return c.outlined()


def bottle(ramp: Ramp, height: int, half: float = 2.5) -> Canvas:
    c = Canvas(int(half * 2) + 2, height + 1)
    neck = 0.5 + half // 3 + (c.width % 2 == 0) * 0.5
    shape = [(1, neck), (height * 0.3, neck), (height * 0.5, half), (height - 2, half)]
    body = c.lathe(c.width / 2, [*shape, (height, half - half // 4)])
    c.turned(body, ramp, 3)
    c.paint(body & (c.y < 3), WOOD, 3)
    return c.outlined()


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


def group(width: int, *things: tuple[Canvas, int, int]) -> Canvas:
    """Things standing together, back to front, each with its middle and its lift off the floor."""
    c = Canvas(width, max(thing.height + lift for thing, _, lift in things))
    for thing, x, lift in things:
        c.stand(thing, x, c.height - lift, shadow=1)
    return c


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


def spider(drop: int) -> Canvas:
    c = Canvas(11, drop + 8)
    c.paint(c.rect(5, 0, 1, drop), STONE, 4)
    c.stencil(
        0,
        drop,
        STONE,
        """
        ..3.343.3..
        .3.34432.3.
        .3.33322.3.
        ..3333223..
        .3.36263.3.
        3..3.2.3..3
        ...3...3...
        """,
    )
    return c


def bat() -> Canvas:
    c = Canvas(11, 16)
    c.stencil(
        1,
        0,
        PURPLE,
        """
        ...3.3...
        ...3.3...
        ..43332..
        .4433322.
        .4333232.
        443323322
        433323332
        433233232
        .4323322.
        .4.3332..
        ..43333..
        ..36363..
        ..33333..
        ..3...3..
        """,
    )
    return c.outlined()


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
    x, y, radius = c.width / 2, height * 0.42, width * 0.24
    c.paint(c.disc(x, y, radius) & ~c.disc(x + radius * 0.5, y - 1, radius * 0.8), WOOD, 4)
    c.block(c.rect(1, 0, width + 4, 2), WOOD, 3)
    return c.outlined()


def ladder(height: int, lean: float) -> Canvas:
    c = Canvas(int(height * lean) + 22, height)
    along = c.x - np.floor((height - c.y) * lean) - 1
    c.paint((along > 0) & (along < 18) & (c.y % 13 >= 6) & (c.y % 13 < 8), WOOD, 3)
    c.block(((along >= 0) & (along < 3)) | ((along >= 16) & (along < 19)), WOOD, 3)
    return c.outlined()


def rope(c: Canvas, mask: Mask, tone: int = 3) -> None:
    c.paint(mask, SAND, tone + 1.0 * ((c.x + c.y) % 4 == 0) - 1.0 * ((c.x + c.y) % 4 == 2))


def swag(width: int, drop: int) -> Canvas:
    """A slack rope with one loose end."""
    c = Canvas(width, drop + 10)
    rope(c, c.curve((2, 0), (width / 2, drop * 2), (width - 3, 0), 2))
    rope(
        c, c.curve((8, 0), (width / 2, drop), (width - 3, 0), 2) | c.rect(width - 4, 0, 2, drop + 8)
    )
    return c.outlined()


def wheel(radius: int, spokes: int, ramp: Ramp, tone: int, teeth: int = 0) -> Canvas:
    """A cart wheel or, with teeth, a gear."""
    c = Canvas(radius * 2 + 2, radius * 2 + 2)
    middle = radius + 1
    distance, turn = c.radius(middle, middle), c.angle(middle, middle)
    outer = radius - (2 + radius // 14 if teeth else 0)
    inner = outer - 2 - radius // 8
    off = np.abs(np.sin(((turn * spokes + 0.2) % 1 - 0.5) * 2 * np.pi / spokes)) * distance
    body = (distance <= outer) & ((distance > inner) | (off < 0.7 + radius / 18))
    body |= (distance <= radius) & (distance > outer) & (turn * teeth % 1 > 0.5)
    c.paint(body, ramp, tone)
    c.paint(rim(body, -1, -1) & (c.x + c.y < middle * 2.3), ramp, tone + 1)
    c.paint(rim(body, 1, 1), ramp, tone - 1)
    if radius > 22:
        c.paint(c.ring(middle, middle, (inner + outer) / 2 + 0.5, 1), ramp, tone - 1)
    c.darken(c.disc(middle + 1, middle + 1, radius / 5 + 2))
    c.ball(middle, middle, radius / 5 + 1, ramp, tone)
    c.paint(c.disc(middle, middle, radius / 14 + 0.5), STONE, 1)
    return c.outlined()
