"""The library: alcoves of books, a portrait and one tall curtained window."""

from random import Random

import numpy as np

from art.palette import AMBER, BROWN, COPPER, GOLD, INK, UMBER, WAX
from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import cloud, firs, full_moon, lattice, sky
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import blocks, joints, voussoirs
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import Grid, Mask, grow, rim, shift, shrink
from art.places.trims import coping, trims

WINDOW = 320
BINDINGS = (RED, RED, GREEN, GREEN, BLUE, WOOD, WOOD, PURPLE, STONE)
HAZE = Haze((35, 51, 52))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, AMBER, GOLD, WAX, WAX)


def _panes(grid: Grid) -> Mask:
    lights = [grid.arch(WINDOW + dx, 112, 13, 320, 8) for dx in (-30, 0, 30)]
    lights += [
        grid.disc(WINDOW, 66, 23),
        grid.disc(WINDOW - 33, 85, 6),
        grid.disc(WINDOW + 33, 85, 6),
    ]
    return np.asarray(np.any(lights, axis=0))


def _books(width: int, height: int, seed: int) -> Canvas:
    """A shelf's worth: sets in matching bindings, gaps, and now and then a leaning volume."""
    c = Canvas(width, height)
    dice = Random(seed)
    x = 0
    while x < width - 3:
        ramp, tone = dice.choice(BINDINGS), dice.choice((2, 2, 3))
        thick, tall = dice.randint(3, 6), height - dice.randint(1, height // 3 + 1)
        for _ in range(dice.randint(1, 4)):
            if x + thick > width:
                break
            top = height - tall + dice.choice((0, 0, 1))
            spine = c.rect(x, top, thick, height)
            c.paint(spine, ramp, tone - 1.0 * (c.x == x + thick - 1))
            bands = (c.y == top + 3) & (c.x < x + thick - 1)
            c.paint(spine & bands, WOOD, 3)
            if thick > 4:
                c.darken(c.rect(x + 1, top + 5, thick - 3, 4))
            x += thick
        if dice.random() < 0.22 and x + 12 < width:
            c.block(
                c.poly(
                    (x, height - tall + 3),
                    (x + 3, height - tall + 1),
                    (x + 10, height - 2),
                    (x + 7, height),
                ),
                dice.choice(BINDINGS),
                3,
            )
            x += 13
    return c


def _fern() -> Canvas:
    c = Canvas(34, 34)
    for dx, rise in ((-15, 18), (15, 17), (-12, 8), (11, 7), (-4, 2), (5, 3)):
        frond = c.curve((17, 23), (17 + dx * 0.4, rise - 8 + (rise < 5) * 8), (17 + dx, rise))
        c.paint(grow(frond) & c.checker | shift(frond, 0, 1), GREEN, 3)
        c.paint(frond, GREEN, 4)
    c.stand(props.jar(BLUE, 14, 12), 17, 34)
    return c.outlined()


def _portrait(width: int, height: int) -> Canvas:
    c = Canvas(width + 2, height + 2)
    frame = c.disc(c.width / 2, c.height / 2, width / 2, height / 2)
    c.block(frame, WOOD, 3)
    c.paint(shrink(frame, 2) & ~shrink(frame, 3) & c.checker, WOOD, 4)
    c.paint(shrink(frame, 3), WOOD, 1)
    view = shrink(frame, 4)
    x, y, unit = c.width / 2, height * 0.43, width / 10
    c.paint(view, BLUE, 3.3 - c.radius(x - 3, y) / unit / 3.4, 0.2)
    c.turned(view & c.disc(x, y + unit * 6, unit * 3.6, unit * 4), RED, 3)
    c.paint(c.disc(x, y + unit * 2, unit * 1.7, unit * 0.7), STONE, 4)
    c.paint(c.disc(x + 1, y - 1, unit * 1.8) | c.disc(x + 1, y - unit * 2.2, unit), WOOD, 1)
    c.turned(c.disc(x, y + 1, unit * 1.25, unit * 1.5), SAND, 4)
    c.paint((c.y == int(y)) & (np.abs(np.abs(c.x + 0.5 - x) - unit * 0.5) < 0.6), STONE, 0)
    return c.outlined()


def _case(width: int, height: int, seed: int) -> Canvas:
    """An alcove of books. Its rows sag and have no boards, so that none looks like a shelf."""
    c = Canvas(width, height)
    half = width / 2 - 9
    inside = c.arch(width / 2, half + 14, half, height)
    c.paint(c.all, WOOD, 1)
    for y in range(seed * 7 % 22, height, 22):
        c.paste(_books(width - 18, 21, seed * 50 + y), 9, y)
    for x in range(width):
        c.pixels[:, x] = np.roll(c.pixels[:, x], round(np.sin(x * np.pi / width) * 11))
    c.darken(rim(inside, -4, -7) | c.over(c.radius(width / 2, 165, 0.8), 92, 7))
    c.paint(~inside, WOOD, 2)
    c.block(grow(inside, 4) & ~inside, WOOD, 2)
    for x in (3, width - 3):
        c.turned(c.rect(x - 3, 0, 6, height), WOOD, 2)
    return c


def _far() -> Canvas:
    c = Canvas()
    c.paint(c.all, GREEN, 2)
    u = np.abs((c.x + c.y // 20 % 2 * 10) % 20 - 10)
    v = c.y % 20
    lily = (
        (u + np.abs(v - 7) * 0.55 < 2.2)
        | (np.abs(u - 3.5) + np.abs(v - 10) < 2)
        | (u < 1) & (v > 8) & (v < 15)
    )
    c.paint(lily, GREEN, 3)
    c.darken(c.over(c.radius(WINDOW, 170, 1.1), 185, 12))
    frame = c.arch(WINDOW, 98, 53, 320, 22)
    blocks(c, frame, voussoirs(c, WINDOW, 98, 22, 14), STONE, 3, 2)
    c.paint(shrink(frame, 6), STONE, 2)
    panes = _panes(c)
    c.paint(grow(panes, 2), STONE, 3)
    moon = (WINDOW + 3, 64)
    sky(c, panes, moon, 110, 420)
    full_moon(c, panes, moon, 14)
    cloud(c, panes, (WINDOW - 24, 128), 90, 3)
    c.paint(panes & c.over(c.y + c.noise(20, 4, 1) * 16, 182, 4), BLUE, 3)
    cloud(c, panes, (WINDOW + 30, 172), 70, 2)
    c.paint(panes & firs(c, 270, 370, 226), BLUE, 1)
    c.darken(panes & (c.y > 96) & lattice(c, 13))
    c.hang(_portrait(40, 54), 430, 92, shadow=2)
    return c


def _near() -> Canvas:
    c = Canvas()
    for n, x in enumerate((0, 92, 456, 548)):
        c.paste(_case(92, 320, n + 1), x, 0)
    c.paste(props.drape(38, 290, RED), WINDOW - 82, 8)
    c.paste(props.drape(38, 290, RED).mirrored(), WINDOW + 42, 8)
    dip = np.abs(np.sin((c.x - WINDOW + 84) * np.pi / 56))
    valance = (np.abs(c.x + 0.5 - WINDOW) < 84) & (c.y < 20 + dip * 14)
    c.paint(grow(valance), RED, 0)
    c.paint(valance, RED, 2.1 + np.sin((c.y - dip * 14) * 0.9) * 0.8)
    return c


def _light() -> Light:
    light = Light((110, 110, 140), (82, 84, 112))
    light.glow(105, 160, 125, (190, 165, 145), 0.55)
    light.glow(535, 160, 125, (190, 165, 145), 0.55)
    light.glow(WINDOW, 125, 175, (180, 215, 230), 0.7)
    light.beam((WINDOW, 105), 88, -0.38, 225, (215, 245, 255), 3)
    light.shine(_panes(light) & light.disc(WINDOW, 66, 23), (230, 240, 255), 0.9)
    return light


def _wall() -> Canvas:
    """Oak panelling on the cell grid, so that any outline of cells looks joined."""
    c = Canvas(128, 128)
    bond = c.y // 16 * 100 + c.x // 32 * 2
    split = (c.x // 32 + c.y // 16) % 2 == 0
    bond += split * (c.x // 16 % 2)
    frame = joints(bond) | np.roll(joints(bond), (1, 1), (0, 1))
    panel = ~grow(frame)
    c.paint(c.all, WOOD, 5)
    c.paint(joints(bond), WOOD, 4)
    c.paint(panel, WOOD, 4)
    c.paint(rim(panel, -1, 0) | rim(panel, 0, -1), WOOD, 3)
    field = shrink(panel, 3) & ~split
    c.paint(field, WOOD, 5 - 1.0 * (c.noise(8, 1, 2) > 0.68))
    c.paint(shift(field, 1, 1) & ~field, WOOD, 3)
    boss = np.abs(c.x % 16 - 7.5) + np.abs(c.y % 16 - 7.5) < 4
    c.paint(boss & split, WOOD, 5)
    c.paint(shift(boss, 0, 1) & ~boss & split, WOOD, 3)
    return c


def _copings() -> list[Canvas]:
    carvings = (
        "5535553555355535 4424442444244424",
        "5535553555355535 4424442444244424",
        "5535536666355535 4424425665244424",
        "5535553555355535 4424442444244424",
    )
    edges = [
        coping(WOOD, f"{'7' * 16} {'7' * 16} {'6' * 16} {'4' * 16} {rows} {'2' * 16}")
        for rows in carvings
    ]
    edges[1].stencil(4, 2, WOOD, "555..5")
    edges[3].stencil(9, 2, WOOD, "77.7")
    return edges


def draw() -> Place:
    floor = [_fern(), _fern().mirrored()]
    ceiling = [
        props.cobweb(18),
        props.banner(GREEN, 18, 34),
        props.ivy(14, 26, 2),
    ]
    hung = [_portrait(26, 34)]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, hung
    )
