"""The kitchen: a great hearth with its embers banked, blue tiles, plates and copper pans."""

from itertools import pairwise
from random import Random

import numpy as np

from art.palette import AMBER, BROWN, COPPER, INK, SOOT, TALLOW, UMBER, WAX, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import firs, full_moon, lattice, sky
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import (
    blocks,
    brickwork,
    courses,
    dressed,
    joints,
    piecewise,
    timber,
    voussoirs,
)
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import Grid, Mask, across, grow, rim, scatter, shift
from art.places.trims import coping, trims

HEARTH, WINDOW, LARDER = 322, 108, 540
HAZE = Haze((44, 40, 54))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, AMBER, TALLOW, WAX, WHITE)


def _panes(grid: Grid) -> Mask:
    bars = (np.abs(grid.x + 0.5 - WINDOW) < 2) | (np.abs(grid.y - 96) < 2)
    return grid.arch(WINDOW, 92, 34, 150) & ~bars


def _pan(radius: int, drop: int) -> Canvas:
    c = Canvas(radius * 2 + 3, drop + radius * 3 + 10)
    x, y = c.width / 2, c.height - radius - 1.5
    c.paint(c.rect(x - 1, 0, 1, drop) | c.ring(x, drop + 2, 2.6, 1.2), STONE, 3)
    c.block(c.rect(x - 2, drop + 4, 3, radius + 6), STONE, 3)
    c.paint(c.disc(x, y, radius), WOOD, 3.7 - (c.x - x + c.y - y) / radius * 0.6)
    base = c.disc(x, y, radius - 2)
    c.paint(base, WOOD, 3.1 + np.cos(c.angle(x, y) * 4 * np.pi + 1.5) * 0.7)
    c.paint(rim(base, -1, -1), WOOD, 2)
    return c.outlined()


def _herbs(ramp: Ramp, drop: int, length: int) -> Canvas:
    c = Canvas(21, drop + length + 6)
    dice = Random(drop + length)
    c.paint(c.rect(10, 0, 1, drop + 3), SAND, 3)
    for spread in (-7, 7, -4, 4, -1, 2):
        reach = length - abs(spread)
        c.paint(c.line((10 - spread // 4, drop - 2), (10 + spread, drop + reach)), GREEN, 3)
        for y in range(6, reach + 1, 2):
            leaf = "43 32" if dice.random() < 0.45 else "33 22"
            c.stencil(9 + spread * y // reach + dice.randint(0, 1), drop + y, ramp, leaf)
    c.paint(c.rect(9, drop + 2, 3, 2), SAND, 4)
    return c.outlined()


def _onions(count: int) -> Canvas:
    c = Canvas(17, count * 4 + 16)
    props.rope(c, c.rect(8, 0, 2, c.height - 1))
    for n in reversed(range(count)):
        x, y = 5.5 + n % 2 * 6, 11 + n * 4
        c.darken(c.disc(x, y + 1, 4.6))
        c.ball(x, y, 3.9, SAND if count % 2 else RED, 4 if count % 2 else 3)
    return c.outlined()


def _ham(drop: int) -> Canvas:
    c = Canvas(20, drop + 30)
    c.paint(c.rect(9, 0, 1, drop), SAND, 3)
    c.turned(c.lathe(10, [(drop, 3), (drop + 2, 1), (drop + 7, 1)]), SAND, 4)
    meat = c.lathe(10, [(drop + y, w) for y, w in ((6, 2), (15, 7), (21, 9), (25, 8), (28, 4))])
    c.turned(meat, RED, 3)
    c.darken(meat & lattice(c, 6))
    return c.outlined()


def _sausages() -> Canvas:
    c = Canvas(42, 26)
    links = ((3, 0), (5, 10), (11, 19), (21, 22), (31, 19), (37, 10), (39, 0))
    for start, end in pairwise(links):
        link = c.line(start, end, thick=4)
        c.paint(link, RED, 3)
        c.paint(rim(link, 1, 1), RED, 2)
    for x, y in links[1:-1]:
        c.erase(c.disc(x + 0.5, y + 0.5, 1.6))
        c.paint(c.rect(x, y, 1, 1), SAND, 4)
    return c.outlined()


def _cauldron(radius: int) -> Canvas:
    c = Canvas(radius * 2 + 4, int(radius * 1.7) + 3)
    x, y = c.width / 2, radius * 0.7
    for side in (-1, 1):
        c.paint(
            c.line((x + side * radius * 0.5, y), (x + side * radius * 0.7, c.height), thick=3),
            STONE,
            2,
        )
    belly = c.disc(x, y, radius, radius * 0.85) & (c.y > 3)
    c.paint(belly, STONE, 3.7 - c.radius(x - radius * 0.4, y - 2) / radius * 1.9, 0.2)
    c.darken(c.rect(0, 5, c.width, 2))
    c.turned(c.lathe(x, [(1, radius * 0.8), (2, radius * 0.88), (4, radius * 0.84)]), STONE, 3)
    if radius > 20:
        c.paint(rim(belly, 0, 4) & (c.y > y + 6), RED, 2)
        c.paint(rim(belly, 0, 2) & (c.y > y + 12), RED, 3)
    return c.outlined()


def _broom() -> Canvas:
    c = Canvas(18, 46)
    c.block(c.line((13, 1), (8, 32), thick=2), WOOD, 3)
    head = c.poly((7, 29), (10, 30), (14, 45), (1, 45))
    c.paint(head, SAND, 3 + np.floor(across(head) * 7) % 2)
    c.paint(head & c.rect(0, 33, 18, 2), RED, 3)
    return c.outlined()


def _spoons() -> Canvas:
    c = Canvas(26, 32)
    for x, length, ramp in ((5, 22, WOOD), (13, 26, STONE), (21, 18, WOOD)):
        c.block(c.rect(x - 1, 3, 2, length - 3), ramp, 3)
        c.ball(x, length, 3.6, ramp, 4)
        c.ball(x, 3, 2, STONE, 3)
    return c.outlined()


def _larder(c: Canvas) -> None:
    """An alcove whose stores hang, since a shelf would be taken for a real one."""
    alcove = c.arch(LARDER, 130, 62, 320)
    blocks(c, grow(alcove, 9), voussoirs(c, LARDER, 130, 26, 16), STONE, 2, 6)
    brickwork(c, alcove, courses(c, 16, 7), STONE, 2 - 1.0 * rim(alcove, -4, -6), 9)
    for dx, y, thing in (
        (-38, 82, _onions(10)),
        (-14, 70, _ham(34)),
        (12, 70, _herbs(GREEN, 48, 34)),
        (36, 80, _onions(14)),
    ):
        c.hang(thing, LARDER + dx, y, shadow=2)


def _hearth(c: Canvas) -> None:
    x = HEARTH
    breast = c.lathe(x, [(0, 58), (34, 58), (118, 96), (320, 96)])
    c.darken(shift(breast, 9, 0) | shift(breast, -3, 0))
    brickwork(
        c,
        breast,
        courses(c, 16, 7),
        RED,
        2.45 - across(breast) * 0.5 - np.maximum(60 - c.y, 0) / 90,
        3,
    )
    c.darken(rim(breast, 8, 0))
    surround = c.arch(x, 200, 90, 320)
    c.darken(grow(surround, 2))
    blocks(c, surround, voussoirs(c, x, 200, 28, 18), STONE, 3, 4)
    c.block(c.lathe(x, [(104, 12), (132, 8)]), STONE, 3, shadow=2)
    mouth = c.arch(x, 200, 70, 320)
    c.paint(mouth, RED, 1)
    heat = 4.5 - c.radius(x, 262, 0.9) / 31
    brickwork(c, c.arch(x, 204, 61, 320), courses(c, 10, 5), RED, np.minimum(heat, 3.05), 5)
    c.lighten(c.arch(x, 200, 72, 320) & ~mouth & (c.y > 160))
    for n in range(3):
        wisp = (
            np.abs(c.x - x - (n - 1) * 17 - np.sin(c.y / 7 + n * 2) * 4) < (c.y - 146 - n * 5) / 14
        )
        c.paint(wisp & (c.y < 196) & (c.checker | (c.y > 178)), STONE, 3)
    c.paint(
        c.ring(x, 198, 28, 2) & (c.y < 198) | c.rect(x - 1, 131, 3, 40) & (c.checker | (c.x == x)),
        STONE,
        1,
    )
    c.hang(_cauldron(33), x, 194)
    coals = c.disc(x, 290, 60, 30) & mouth
    c.paint(coals, RED, 1.2 + scatter(courses(c, 5, 4), 2) * 1.6)
    c.paint(coals & joints(courses(c, 5, 4)), RED, 4.2 - c.radius(x, 262) / 34)
    timber(c, (x - 44, 280), (x + 16, 258), 8, 1)
    timber(c, (x + 46, 280), (x - 8, 262), 8, 1)
    c.hang(_pan(16, 3), x, 24, shadow=2)
    for side in (-1, 1):
        c.hang(_pan(11, 3), x + side * 35, 52, shadow=2)
        c.hang(_pan(8, 3), x + side * 62, 84, shadow=2)


def _far() -> Canvas:
    c = Canvas()
    plaster = 2 + np.minimum(c.y, 80) / 80 + (c.noise(20, 60, 1) - 0.5) * 0.3
    c.paint(c.all, STONE, plaster, 0.08)
    c.darken(c.noise(5, 2, 6) > 0.91)
    bond = courses(c, 16, 7)
    bare = piecewise(bond, c.noise(34, 22, 2)) > 0.7
    c.paint(bare, RED, 2 - 1.0 * (joints(bond) | rim(bare, -1, -1)))
    u, v = np.abs(c.x % 16 - 7), np.abs(c.y % 16 - 7)
    # Tiles have fallen from the top, which would otherwise be a line to stand on.
    tiled = c.y // 16 >= 9 + scatter(c.x // 16, 3) * 4
    c.paint(tiled, BLUE, 2)
    flower = (u + v == 5) | (u + v < 2) | (u + v > 11)
    plain = (c.x // 16 + c.y // 16) % 2 == 0
    c.paint(tiled & plain, STONE, 3)
    c.paint(tiled & flower & ~plain, BLUE, 3)
    c.paint(tiled & plain & ((u == v) & (u < 3) & (u > 0)), BLUE, 2)
    c.paint(tiled & ((u == 8) | (v == 8)), STONE, 2)
    c.darken(tiled & c.over(c.y + c.noise(30, 30, 2) * 30, 280, 6))
    frame = c.arch(WINDOW, 92, 41, 157)
    c.block(frame, WOOD, 3, shadow=2)
    c.paint(c.arch(WINDOW, 92, 36, 152), WOOD, 1)
    panes = _panes(c)
    sky(c, panes, (WINDOW - 14, 80), 95, 160)
    full_moon(c, panes, (WINDOW - 14, 80), 10)
    c.paint(panes & firs(c, 70, 150, 134), BLUE, 2)
    c.darken(panes & lattice(c, 10))
    return c


def _near() -> Canvas:
    c = Canvas()
    for x in (8, 196, 448, 632):
        timber(c, (x, 0), (x, 320), 15, 2)
    c.paste(props.drape(24, 112, RED), WINDOW - 48, 52)
    c.paste(props.drape(24, 112, RED).mirrored(), WINDOW + 22, 52)
    _hearth(c)
    _larder(c)
    hanging = (
        (38, _onions(9)),
        (172, _herbs(GREEN, 26, 32)),
        (194, _ham(50)),
        (216, _herbs(PURPLE, 18, 28)),
        (424, _onions(12)),
        (448, _herbs(GREEN, 44, 34)),
        (474, _herbs(WOOD, 10, 26)),
        (560, _herbs(PURPLE, 8, 26)),
        (584, _herbs(GREEN, 14, 28)),
    )
    for x, thing in hanging:
        c.hang(thing, x, 10, shadow=2)
    return c


def _light() -> Light:
    light = Light((112, 102, 134), (86, 78, 110))
    light.glow(HEARTH, 222, 165, (245, 190, 150), 0.8)
    light.glow(538, 150, 110, (175, 160, 165), 0.55)
    light.glow(WINDOW, 105, 95, (175, 195, 245), 0.6)
    light.beam((WINDOW - 4, 92), 62, 0.42, 215, (205, 230, 255), 2)
    light.shine(_panes(light), (235, 240, 255), 0.9)
    return light


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = courses(c, 16, 8)
    dressed(c, c.all, bond, (INK, SOOT, BROWN, COPPER, AMBER, TALLOW), 4, 3)
    dressed(c, scatter(bond, 2) < 0.3, bond, SAND, 5, 3)
    dressed(c, scatter(bond, 2) > 0.82, bond, WOOD, 4, 3)
    c.paint(joints(bond), SAND, 3)
    return c


def _copings() -> list[Canvas]:
    tiles = """
        7777777777777777
        6666666666666666
        6666666566666665
        6666666566666665
        5555555455555554
        2222222222222222
        """
    edges = [coping(SAND, tiles) for _ in range(4)]
    for edge, columns in zip(edges, ((), (2,), (10,), (2, 10)), strict=True):
        for x in columns:
            edge.stencil(x, 2, BLUE, "4.4 .4.")
    return edges


def draw() -> Place:
    floor = [_broom(), props.weeds(18, 5)]
    ceiling = [
        _herbs(GREEN, 5, 20),
        _sausages(),
        _onions(5),
        _ham(4),
        _herbs(PURPLE, 9, 18),
    ]
    hung = [_spoons()]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, hung
    )
