"""The cellar: brick vaults, great casks, and the moon through a grate."""

import numpy as np

from art.palette import DUSK, INK, MIST, PEWTER, SILVER, SLATE, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import (
    ashlar,
    blocks,
    brickwork,
    courses,
    dressed,
    joints,
    piecewise,
    voussoirs,
)
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, RED, SEA, STONE, WOOD, Ramp
from art.places.shapes import Grid, Mask, grow, scatter
from art.places.trims import coping, trims

BAYS = (107, 320, 533)
SPRING, SPAN = 130, 90
GRATE = (536, 88)
HAZE = Haze((34, 41, 61))
WALL: Ramp = (INK, DUSK, SLATE, PEWTER, MIST, SILVER, SILVER, WHITE)


def _cask(radius: int) -> Canvas:
    """A cask on its side, seen from the end."""
    c = Canvas(radius * 2 + 2, radius * 2 + 2)
    m = radius + 1
    hoop, chime = 2 + radius // 22, 3 + radius // 12
    inner = radius - hoop - chime
    facing = np.cos((c.angle(m, m) - 0.12) * 2 * np.pi)
    c.paint(c.disc(m, m, radius), STONE, 2.9 + facing * 0.9, 0.15)
    staves = c.disc(m, m, radius - hoop)
    c.paint(staves, WOOD, 3.15 + facing * 0.8)
    c.darken(staves & joints(np.floor(c.angle(m, m) * (10 + radius // 3))))
    c.paint(c.ring(m, m, radius - hoop + 0.5, 1), WOOD, 1)
    head = c.disc(m, m, inner)
    plank = (c.x - m) // (6 + radius // 8)
    grain = c.noise(2, 22, radius)
    c.paint(
        head,
        WOOD,
        3.35 - c.radius(m + inner * 0.2, m - inner * 0.3) / inner * 0.8 + (grain - 0.5) * 0.8,
    )
    c.darken(head & joints(plank))
    c.darken(head & ~c.disc(m - chime * 0.6, m + chime * 0.7, inner))
    c.paint(c.ring(m, m, inner + 0.5, 1), WOOD, 1)
    if radius < 40:
        c.ball(m, m + inner * 0.45, 2.5, WOOD, 4)
        return c.outlined()
    for turn in np.arange(24) * np.pi / 12:
        c.ball(m + np.sin(turn) * (radius - 2.5), m + np.cos(turn) * (radius - 2.5), 1.5, STONE, 4)
    # A bunch of grapes carved in a roundel, above the tap.
    c.paint(c.disc(m, m - 10, 27), WOOD, 2)
    c.block(c.ring(m, m - 10, 28, 3), WOOD, 3, shadow=1)
    for side in (-1, 1):
        c.block(
            c.poly(
                (m, m - 24), (m + side * 7, m - 30), (m + side * 16, m - 24), (m + side * 9, m - 19)
            ),
            GREEN,
            3,
        )
    for row, count in enumerate((3, 4, 3, 2, 1)):
        for grape in range(count):
            c.ball(m + (grape - (count - 1) / 2) * 7, m - 18 + row * 6, 3.7, RED, 3)
    c.darken(c.disc(m - 2, m + 37, 8))
    c.ball(m, m + 34, 6, WOOD, 4)
    c.turned(
        c.rect(m - 3, m + 35, 6, 12) | c.rect(m - 1, m + 24, 2, 6) | c.rect(m - 5, m + 23, 10, 3),
        WOOD,
        4,
    )
    return c.outlined()


def _grate(grid: Grid) -> Mask:
    x, y = GRATE
    bars = ((grid.x - x + 1) % 11 <= 2) | (np.abs(grid.y - y + 1.5) <= 1)
    return np.asarray(grid.arch(x, y, 27, y + 20) & ~bars)


def _passage(c: Canvas) -> None:
    """Arch behind arch, paling towards the night."""
    for depth, (half, spring, foot) in enumerate(
        ((72, 146, 290), (53, 160, 262), (38, 171, 243), (26, 180, 230))
    ):
        x = 320 + depth * 4
        ring = c.arch(x, spring, half + 11 - depth * 2, 320)
        ramp = (STONE, STONE, BLUE, BLUE)[depth]
        c.darken(grow(ring))
        c.paint(ring & (c.y < foot), ramp, (3, 2, 2, 2)[depth])
        c.darken(
            ring & (c.y < foot) & joints(voussoirs(c, x, spring, 30 - depth * 2, 13 - depth * 2))
        )
        opening = c.arch(x, spring, half, foot)
        c.paint(opening, BLUE, (1, 2, 2, 3)[depth])
        c.paint(opening & ~c.arch(x + 3, spring + 1, half - 1, 320), BLUE, 2 + min(depth, 1))
    end = c.arch(332, 180, 26, 230)
    c.paint(end, BLUE, 4.1 - c.radius(356, 166) / 42, 0.1)
    floor = c.poly((306, 230), (358, 230), (402, 300), (402, 320), (238, 320), (238, 300))
    c.paint(floor, BLUE, 3.1 - c.radius(334, 226, 0.8) / 42, 0.2)
    flags = np.floor(900 / np.maximum(c.y - 190, 1) / 1.6)
    c.darken(
        floor
        & joints(flags * 100 + np.floor((c.x - 334) / np.maximum(c.y - 190, 1) * 2.4 + flags / 2))
    )


def _far() -> Canvas:
    c = Canvas()
    glow = (
        1.9
        + np.maximum(1 - c.radius(515, 125) / 135, 0) * 1.7
        + np.maximum(1 - c.radius(110, 130) / 120, 0)
    )
    bond = courses(c, 16, 7)
    brickwork(c, c.all, bond, STONE, np.minimum(glow, 3.1), 1)
    brickwork(
        c,
        piecewise(bond, c.noise(40, 26, 4)) + scatter(bond) * 0.25 > 0.8,
        bond,
        RED,
        glow * 0 + 2,
        2,
    )
    fall = c.y - GRATE[1]
    shaft = (fall > 0) & (np.abs(c.x - GRATE[0] + fall / 2) < 27 + fall * 0.095)
    c.lighten(shaft & ~c.over(fall + c.noise(5, 60, 3) * 50, 150, 14))
    _passage(c)
    x, y = GRATE
    c.darken(c.arch(x - 2, y + 2, 39, y + 31))
    blocks(c, c.arch(x, y, 37, y + 27), voussoirs(c, x, y, 18, 10), STONE, 3, 3)
    c.paint(c.arch(x, y, 28, y + 21), STONE, 1)
    panes = _grate(c)
    c.paint(panes, BLUE, 5.3 - c.radius(x + 7, y - 11) / 22, 0.12)
    c.paint(panes & c.disc(x + 7, y - 11, 9), STONE, 7)
    c.paint(panes & (c.y > y + 19 - scatter(c.x, 5) ** 2 * 12), BLUE, 2)
    c.hang(props.ivy(26, 52, 2), x + 22, y + 18, shadow=-2)
    c.hang(props.ivy(14, 26, 3), x - 20, y + 20, shadow=-2)
    for x in BAYS:
        c.darken(c.arch(x, SPRING, SPAN + 18, 320) & ~c.arch(x, SPRING + 12, SPAN - 5, 320))
    return c


def _near() -> Canvas:
    c = Canvas()
    for x, y in ((452, 262), (506, 262), (560, 262), (479, 216), (533, 216), (506, 170)):
        c.paste(_cask(27), x - 26, y, shadow=-3)
    c.paste(_cask(78), 28, 150, shadow=3)

    vault = ~np.any([c.arch(x, SPRING, SPAN, 320) for x in BAYS], axis=0)
    bond = courses(c, 16, 7)
    brickwork(
        c,
        vault,
        bond,
        RED,
        1.3 + c.y / 90 + c.noise(50, 30, 7) * 0.3 - np.maximum(c.y - 60, 0) / 90,
        6,
    )
    for x in BAYS:
        ring = c.arch(x, SPRING, SPAN + 16, SPRING) & vault
        c.darken(grow(ring, 2))
        blocks(c, ring, voussoirs(c, x, SPRING, 40, 14), STONE, 3, x)
        c.darken(ring & c.arch(x, SPRING, SPAN + 3, SPRING))
        c.block(c.lathe(x, [(19, 9), (43, 6)]), STONE, 3, shadow=2)
    for x in (0, 213, 427, 640):
        pier = c.lathe(x, [(SPRING, 17), (320, 17)])
        blocks(c, pier, courses(c, 32, 16), STONE, 3, 8)
        c.darken(pier & c.over(c.x - x, 8, 2))
        damp = pier & (c.noise(6, 18, 9) + (c.y - 250) / 130 > 0.62)
        c.paint(damp, GREEN, 3 - 1.0 * (c.x - x > 6) - joints(courses(c, 32, 16)))
    c.hang(props.ivy(44, 96, 4), 424, 30, shadow=2)
    c.hang(props.ivy(30, 60, 5), 205, 8, shadow=2)
    c.hang(props.cobweb(30), 72, 50)
    return c


def _light() -> Light:
    light = Light((112, 110, 134), (84, 84, 106))
    light.glow(112, 180, 135, (190, 165, 160), 0.6)
    light.glow(336, 195, 105, (150, 200, 235), 0.7)
    light.glow(*GRATE, 125, (185, 215, 255), 0.65)
    light.beam(GRATE, 56, -0.5, 235, (225, 245, 255), 5)
    light.shine(_grate(light), (245, 250, 255))
    return light


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = ashlar(c, (16, 8, 8, 16, 16, 8, 8, 16, 16, 8, 8), 16, 3)
    wavy = np.take_along_axis(bond, ((c.y + (c.noise(9, 8, 1) > 0.7)) % 128).astype(int), 0)
    dressed(c, c.all, wavy, (INK, DUSK, SLATE, MIST, SILVER, WHITE), 4, 11)
    dressed(c, scatter(wavy, 4) < 0.22, wavy, WALL, 4, 11)
    c.paint(
        (c.noise(20, 16, 12) > 0.68) & grow(joints(wavy)) & (c.noise(3, 3, 2) > 0.4),
        GREEN,
        4 - 1.0 * joints(wavy),
    )
    return c


def _copings() -> list[Canvas]:
    slabs = (
        """
        7777777777777777
        6666666666666665
        6666666666666665
        5665556666555654
        5555555555555553
        2222222222222222
        """,
        """
        7777777777777777
        6666665666666665
        6666665666666665
        6655554566555554
        5555553555555553
        2222222222222222
        """,
    )
    edges = [coping(STONE, slabs[n % 2]) for n in range(4)]
    edges[2].stencil(
        2, 1, GREEN, ".555555.55. 45554554544 .444443443. .343.43.3.. ..3..4..... .....3....."
    )
    edges[3].stencil(9, 2, GREEN, ".5554. 454443 .43.3. .3....")
    return edges


def _toadstools() -> Canvas:
    c = Canvas(22, 14)
    for x, y, radius in ((8, 6, 5.5), (16, 10, 4), (3, 11, 2.5)):
        c.turned(c.rect(x - 1, y, 2, 14), STONE, 4)
        c.turned(c.disc(x, y, radius, radius * 0.8) & (c.y <= y), SEA, 4 if radius < 5 else 3)
    c.stencil(5, 3, SEA, "..4.. 4...4")
    return c.outlined()


def draw() -> Place:
    floor = [
        _toadstools(),
        props.weeds(22, 1),
        _toadstools().mirrored(),
        props.weeds(30, 2),
    ]
    ceiling = [
        props.cobweb(20),
        props.ivy(18, 34, 1),
        props.ivy(30, 20, 6),
    ]
    hung = [props.ivy(14, 24, 8)]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, hung
    )
