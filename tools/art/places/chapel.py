"""The chapel: clustered columns, stained glass, and a rose window over the apse."""

from collections.abc import Callable

import numpy as np

from art.palette import DUSK, INK, MIST, PEWTER, SLATE, TALLOW, WAX, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import blocks, brickwork, courses, dressed, joints, voussoirs
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Field, Mask, across, grow, rim, scatter, shift, shrink
from art.places.trims import coping, trims

ROSE_WINDOW = (320, 98)
LANCETS = (53, 160, 480, 587)
COLUMNS = (0, 107, 213, 427, 533, 640)
HAZE = Haze((47, 41, 62))
WALL: Ramp = (INK, DUSK, SLATE, PEWTER, TALLOW, WAX, WAX, WHITE)


def _rose() -> Canvas:
    """The glass alone: twelve petals round a sun, in a ring of roundels."""
    c = Canvas(124, 124)
    distance, turn = c.radius(62, 62), c.angle(62, 62) * 12
    off = np.abs(turn % 1 - 0.5) * np.pi / 6 * distance
    between = np.abs((turn + 0.5) % 1 - 0.5) * np.pi / 6 * distance
    petal = (distance > 17) & (off < distance * 0.26 - 1.7) & (distance + off**2 / 7 < 48)
    c.paint(petal, BLUE, 4.6 - distance / 42)
    even = turn % 2 < 1
    heart = petal & (off * 1.5 + np.abs(distance - 35) < 9)
    c.paint(grow(heart) & petal, BLUE, 2)
    c.paint(heart & even, RED, 3.9 - off / 4)
    c.paint(heart & ~even, PURPLE, 4.9 - off / 4)
    roundel = np.hypot(between, distance - 52.5)
    c.paint(roundel < 7, PURPLE, 4)
    c.paint(roundel < 3.8, STONE, 1)
    c.paint(roundel < 2.8, WOOD, 5)
    c.paint(np.hypot(off, distance - 56) < 3.2, SEA, 4)
    c.paint(distance < 14, RED, 3)
    c.paint(distance < 13 - np.abs(turn % 1 - 0.5) * 9, WOOD, 5)
    c.paint(distance < 6, WOOD, 6)
    return c


def _lead(c: Canvas, piece: Mask, ramp: Ramp, tone: Field | float) -> None:
    c.paint(grow(piece), STONE, 2)
    c.paint(piece, ramp, tone)


def _saint(c: Canvas, robe: Ramp) -> None:
    side = np.abs(c.x + 0.5 - 21)
    wings = np.hypot((side - 10) / 6, (c.y - 76) / 25) < 1
    _lead(c, wings, STONE, 5 - 1.0 * ((c.y - side * 1.5) % 6 < 2))
    _lead(c, c.disc(21, 52, 9), WOOD, 4)
    gown = c.lathe(21, [(59, 3), (63, 7), (82, 8), (88, 6), (118, 11)])
    _lead(c, gown, robe, 4 - np.floor(across(gown) * 5 + c.y / 30) % 2)
    _lead(c, c.disc(21, 54, 4, 5), SAND, 5)
    c.stencil(17, 49, SAND, "..3333.. .333333. 333..333 33....33 ........ .22..22.")
    _lead(c, c.lathe(21, [(69, 1), (75, 2)]), SAND, 5)
    c.paint(c.line((14, 80), (20, 76)) | c.line((27, 80), (21, 76)), STONE, 1)
    _lead(c, np.sqrt(side) + np.sqrt(np.abs(c.y + 0.5 - 27)) < 3.4, STONE, 5)
    _lead(c, c.disc(21, 129, 5), SEA, 4)


def _vine(c: Canvas, bloom: Ramp) -> None:
    _lead(
        c, (np.abs(c.x - 20.5 - np.sin((c.y - 54) * np.pi / 22) * 4) < 1.3) & (c.y > 40), GREEN, 4
    )
    for n, y in enumerate(range(54, 130, 22)):
        side = 1 if n % 2 else -1
        _lead(
            c,
            c.poly(
                (21, y + 8),
                (21 - side * 4, y - 1),
                (21 - side * 14, y - 4),
                (21 - side * 11, y + 6),
            ),
            SEA,
            4,
        )
        x = 21 + side * 7
        flower = c.radius(x, y) < 5.5 + np.abs(np.sin(c.angle(x, y) * 5 * np.pi)) * 2
        _lead(c, flower, bloom, 3 + 1.0 * (c.radius(x, y) < 5))
        _lead(c, c.disc(x, y, 1.7), WOOD, 5)
    _lead(c, c.disc(21, 29, 9) & ~c.disc(25, 26, 8), STONE, 5)


def _lancet(figure: Callable[[Canvas, Ramp], None], colour: Ramp, ground: Ramp) -> Canvas:
    """The glass alone: a figure on a ground of diamond panes."""
    c = Canvas(42, 142)
    glass = c.arch(21, 36, 20, 141, 22)
    rise = c.y * 2 // 3
    quarry = (c.x + rise) // 8 * 50 + (c.x - rise) // 8
    c.paint(glass, ground, 3 + 1.0 * (scatter(quarry, 3) < 0.25))
    c.paint(glass & joints(quarry), ground, 2)
    figure(c, colour)
    border = glass & ~shrink(glass, 3)
    _lead(c, border, colour, 3)
    c.paint(border & (c.y % 12 < 4) & (c.y < 136), WOOD, 4)
    c.erase(~glass)
    return c


def _glass() -> Canvas:
    c = Canvas()
    c.hang(_rose(), ROSE_WINDOW[0], ROSE_WINDOW[1] - 62)
    designs = (
        (_vine, PURPLE, BLUE),
        (_saint, RED, BLUE),
        (_saint, SEA, PURPLE),
        (_vine, RED, BLUE),
    )
    for x, design in zip(LANCETS, designs, strict=True):
        c.hang(_lancet(*design), x, 62)
    return c


def _far(glass: Canvas) -> Canvas:
    c = Canvas()
    glow = 1.6 + np.maximum(1 - c.radius(*ROSE_WINDOW) / 150, 0) * 2
    for x in LANCETS:
        glow += np.maximum(1 - c.radius(x, 140, 0.45) / 62, 0) * 1.5
    brickwork(c, c.all, courses(c, 20, 10), PURPLE, np.minimum(glow, 3), 2)
    x, y = ROSE_WINDOW
    c.darken(c.disc(x, y + 3, 74))
    blocks(c, c.disc(x, y, 71), np.floor(c.angle(x, y) * 24), STONE, 3, 1)
    c.paint(c.disc(x, y, 64), STONE, 2)
    for x in LANCETS:
        frame = c.arch(x, 98, 28, 211, 22)
        c.darken(shift(grow(frame), 1, 2))
        blocks(c, frame, voussoirs(c, x, 98, 16, 12), STONE, 3, x)
        c.paint(shrink(frame, 5), STONE, 2)
        for dx in (-26, 0, 26):
            niche = c.arch(x + dx, 242, 9, 320, 8)
            c.block(grow(niche, 3), STONE, 3)
            c.paint(niche, PURPLE, 2 - 1.0 * rim(niche, -3, -4))
    for dx, spring in ((-56, 236), (56, 236), (0, 222)):
        apse = c.arch(ROSE_WINDOW[0] + dx, spring, 22, 320, 16)
        c.block(grow(apse, 4), STONE, 3)
        c.paint(apse, PURPLE, 2 - 1.0 * rim(apse, -4, -6))
    c.paint(grow(glass.drawn), STONE, 2)
    c.paste(glass, 0, 0)
    # Night glass: draughts and veils must show against it.
    c.darken(glass.drawn)
    return c


def _near() -> Canvas:
    c = Canvas()
    bays = [c.arch(x, 92, 44, 320, 26) for x in LANCETS] + [c.arch(320, 104, 97, 320, 8)]
    openings = np.asarray(np.any(bays, axis=0))
    brickwork(c, ~openings & (c.y < 104), courses(c, 20, 10), PURPLE, 1.3 + c.y / 60, 5)
    for depth, tone in ((11, 1), (10, 3), (7, 2), (6, 1), (5, 3), (2, 2)):
        c.paint(grow(openings, depth) & ~openings & (c.y < 104), STONE, tone)
    for x in COLUMNS:
        for dx, half, tone in ((-8, 4, 3), (8, 4, 2), (0, 5, 3)):
            c.turned(c.arch(x + dx, 96 + abs(dx), half, 320, 6), STONE, tone)
        hole = np.any(
            [c.disc(x + dx, 22 + dy, 4) for dx, dy in ((4, 0), (-4, 0), (0, 4), (0, -4))], axis=0
        )
        c.block(c.disc(x, 22, 12), STONE, 3)
        c.paint(np.asarray(hole), PURPLE, 1)
    return c


def _light(glass: Canvas) -> Light:
    light = Light((108, 100, 142), (82, 78, 116))
    light.glow(*ROSE_WINDOW, 165, (200, 180, 235), 0.6)
    for x, tint in zip(
        LANCETS, ((170, 225, 235), (255, 185, 200), (180, 200, 255), (245, 180, 225)), strict=True
    ):
        light.beam((x, 130), 40, (320 - x) / 560, 175, tint, 2)
    light.beam(ROSE_WINDOW, 104, 0, 230, (250, 225, 255), 5)
    light.shine(glass.drawn, (235, 230, 250), 0.7)
    return light


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = courses(c, 32, 16)
    limestone = (INK, DUSK, SLATE, MIST, TALLOW, WAX)
    dressed(c, c.all, bond, limestone, 4, 5)
    for x, y in ((16, 8), (96, 24), (48, 72), (112, 104), (32, 120), (80, 40)):
        lobes = [
            c.disc(x + dx - 0.5, y + dy - 0.5, 2.3)
            for dx, dy in ((3, 0), (-3, 0), (0, 3), (0, -3), (0, 0))
        ]
        carving = np.asarray(np.any(lobes, axis=0))
        c.paint(shift(carving, 1, 1), limestone, 5)
        c.paint(carving, STONE, 5 - 1.0 * rim(carving, -1, -1))
    return c


def _copings() -> list[Canvas]:
    slab = """
        7777777777777777
        7777777777777777
        6666666666666665
        5555555555555554
        5335533553355335
        3..33..33..33..3
        """
    edges = [coping(STONE, slab) for _ in range(4)]
    edges[1].stencil(5, 1, STONE, "6. .5")
    edges[2].stencil(6, 2, WOOD, "6666 5665 .55.")
    edges[3].stencil(10, 1, STONE, "..6 55.")
    return edges


def _flowers(ramp: Ramp) -> Canvas:
    c = Canvas(28, 34)
    blooms = ((4, 12), (9, 5), (15, 3), (21, 7), (24, 14), (13, 11), (18, 13))
    for x, y in blooms:
        c.paint(c.curve((14, 22), (14, y + 3), (x, y)), GREEN, 3)
        c.stencil((x + 14) // 2 - 1, y + 5, GREEN, "43. .33")
    for x, y in blooms:
        c.stencil(x - 2, y - 2, ramp, ".43. 4323 3332 .22.")
    c.turned(c.lathe(14, [(20, 7), (22, 5), (26, 6), (30, 1), (33, 5)]), STONE, 4)
    return c.outlined()


def _wreath() -> Canvas:
    c = Canvas(26, 30)
    for turn in np.arange(14) * np.pi / 7:
        c.ball(13 + np.sin(turn) * 8, 13 + np.cos(turn) * 8, 3.2, GREEN, 3)
    c.stencil(9, 19, RED, "33....33 3233332 33.22.33 ..3..3.. .33..33. .3....3. .3....2.")
    return c.outlined()


def draw() -> Place:
    glass = _glass()
    floor = [_flowers(RED), _flowers(PURPLE)]
    ceiling = [
        props.banner(RED, 18, 40),
        props.cobweb(18),
        props.banner(BLUE, 16, 28),
        props.ivy(16, 28, 7),
    ]
    hung = [_wreath()]
    return Place(
        HAZE,
        _far(glass),
        _near(),
        _light(glass),
        _wall(),
        trims(WALL, _copings()),
        floor,
        ceiling,
        hung,
    )
