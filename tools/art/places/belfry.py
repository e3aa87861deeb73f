"""The belfry: arches open to the moon, high over the spires of a town."""

import numpy as np

from art.palette import BROWN, COPPER, INK, SILVER, TALLOW, UMBER, WAX, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import cloud, firs, full_moon, sky
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import ashlar, blocks, brickwork, courses, joints, voussoirs
from art.places.place import Place
from art.places.ramps import BLUE, SAND, STONE, WOOD, Ramp
from art.places.shapes import Mask, grow, rim, scatter, shift
from art.places.trims import coping, trims

ARCHES = (107, 320, 533)
MOON = (512, 106)
# Middle, width and tone.
CLOUDS = (
    (570, 140, 110, 3),
    (456, 170, 90, 3),
    (80, 100, 120, 2),
    (240, 150, 100, 2),
    (330, 216, 130, 2),
    (560, 208, 140, 3),
)
HAZE = Haze((33, 42, 62))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, TALLOW, WAX, SILVER, WHITE)


def _spire(c: Canvas, x: int, tip: int, half: int) -> Mask:
    """A steeple between two pinnacles."""
    eaves = tip + half * 7
    spire = c.lathe(x, [(tip - 8, 0.5), (tip, 0.6), (eaves, half), (320, half)])
    for side in (-half, half):
        spire |= c.lathe(x + side, [(eaves - half * 2, 0.5), (eaves, half / 3), (320, half / 3)])
    return spire & ~c.arch(x, eaves + half, half / 3, eaves + half * 2.4, 3)


def _far() -> Canvas:
    c = Canvas()
    sky(c, c.all, MOON, 200, 330)
    full_moon(c, c.all, MOON, 33)
    haze = (c.y - 150) / 60 + np.sin(c.x * np.pi / 80) * 0.1 + c.noise(50, 5, 2) * 0.5 - 0.3
    c.paint(c.over(haze, 0.55, 0.04) & (c.radius(*MOON) > 150), BLUE, 3)
    for x, y, width, tone in CLOUDS:
        cloud(c, c.all, (x, y), width, tone)
    c.paint(c.y > 218 + np.sin(c.x * np.pi / 160) * 6 + c.noise(40, 400, 1) * 14, BLUE, 2)
    for x, tip, half in ((84, 96, 13), (136, 150, 8), (300, 78, 15), (352, 124, 11), (584, 160, 8)):
        spire = _spire(c, x, tip, half)
        c.paint(spire, BLUE, 1 + 2.0 * rim(spire, 1 if x < MOON[0] else -1, 0))
    town = firs(c, 0, 640, 256)
    windows = ~c.all
    for n, x in enumerate(range(18, 630, 37)):
        eaves = 232 + int(scatter(n, 4) * 20)
        half = 8 + n % 3 * 3
        town |= c.lathe(
            x,
            [
                (eaves - (30 if n % 6 == 0 else half), 0),
                (eaves, half + 2),
                (eaves + 1, half),
                (320, half),
            ],
        )
        town |= c.rect(x + 4, eaves - half, 3, half)
        windows |= c.rect(x - 3 + n % 2 * 4, eaves + 4, 2, 3)
    c.paint(town, BLUE, 1)
    c.paint(windows, WOOD, 3)
    for x, y in ((484, 84), (552, 72), (566, 90)):
        c.stencil(x, y, BLUE, ".22.....22. 2222.2.2222 2.2222222.2 ....222....")
    return c


def _near() -> Canvas:
    c = Canvas()
    openings = np.asarray(np.any([c.arch(x, 124, 86, 320, 10) for x in ARCHES], axis=0))
    brickwork(c, ~openings, courses(c, 20, 10), STONE, 1.6 + np.minimum(c.y, 90) / 130, 3)
    for x in ARCHES:
        ring = c.arch(x, 124, 98, 320, 10) & ~openings
        c.darken(grow(ring) & ~openings)
        blocks(c, ring, voussoirs(c, x, 124, 40, 15), STONE, 3, x)
    c.paint(grow(openings, 3) & ~openings, STONE, 1)
    moonward = np.where(c.x < MOON[0], shift(openings, -2, 0), shift(openings, 2, 0))
    c.paint(moonward & ~openings, BLUE, 3)
    for x in (213, 427):
        c.hang(props.ivy(26, 120, x), x, 0, shadow=2)
    return c


def _light(near: Canvas) -> Light:
    light = Light((108, 108, 146), (82, 84, 120))
    light.glow(*MOON, 230, (190, 205, 245), 0.65)
    light.glow(320, 140, 110, (215, 200, 205), 0.5)
    light.glow(110, 185, 110, (175, 165, 180), 0.5)
    light.beam((MOON[0], MOON[1] + 10), 80, -0.75, 215, (215, 230, 255), 3)
    light.shine(light.disc(*MOON, 35) & ~near.drawn, (250, 250, 255))
    return light


def _wall() -> Canvas:
    """Weathered baulks, bolted at the ends."""
    c = Canvas(128, 128)
    bond = ashlar(c, (8,) * 16, 64, 6)
    joint = joints(bond)
    tone = 5 - 1.0 * (scatter(bond, 8) < 0.18)
    c.paint(c.all, SAND, tone)
    c.paint((c.noise(14, 1, 3) > 0.8) | np.roll(joint, -1, 0), SAND, tone - 1)
    c.paint(np.roll(joint, 1, 0) & (c.noise(12, 4, 4) > 0.45), SAND, tone + 1)
    c.paint(joint, SAND, 2)
    ends = (bond != np.roll(bond, -1, 1)) & (c.y % 8 == 3)
    for dx in (-4, 3):
        bolt = np.roll(ends, dx, 1)
        c.paint(
            bolt | np.roll(bolt, 1, 1) | np.roll(bolt, 1, 0) | np.roll(bolt, (1, 1), (0, 1)),
            STONE,
            2,
        )
        c.paint(bolt, STONE, 5)
    return c


def _copings() -> list[Canvas]:
    """Lead flashing, white with frost."""
    frost = (
        "7777777777777777 6666666666666666 5555555555555555",
        "7777776677777777 6667665566666666 5566655555556555",
        "7667777777777777 6556666677766666 5555555666665555",
        "7777777777766777 6677766666655666 5666665555555555",
    )
    return [coping(STONE, f"{'7' * 16} {rows} 4443444444434444 2222222222222222") for rows in frost]


def draw() -> Place:
    near = _near()
    floor = [props.weeds(24, 3), props.weeds(16, 6)]
    ceiling = [props.cobweb(16), props.ivy(18, 26, 4)]
    return Place(
        HAZE, _far(), near, _light(near), _wall(), trims(WALL, _copings()), floor, ceiling, []
    )
