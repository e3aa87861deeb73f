"""The laundry: coppers on the boil, steam, and great sheets hung from a tiled vault."""

from random import Random

import numpy as np

from art.palette import AZURE, COBALT, INK, MIST, NAVY, SILVER, WHITE
from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import blocks, brickwork, courses, joints, voussoirs
from art.places.place import Place
from art.places.ramps import BLUE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Point, across, grow, rim, scatter, shift
from art.places.trims import coping, trims

# Middle, the height of the brim, and radius.
COPPERS = ((320, 192, 70), (84, 218, 46), (560, 212, 48))
HAZE = Haze((50, 41, 42))
WALL: Ramp = (INK, NAVY, NAVY, COBALT, COBALT, SILVER, WHITE, WHITE)
GLAZE: Ramp = (INK, NAVY, COBALT, AZURE, MIST, SILVER, WHITE)
# Bubbles have no dark side, or they would be pebbles.
FOAM: Ramp = (MIST, MIST, MIST, MIST, MIST, SILVER, WHITE)


def _steam(c: Canvas, start: Point, rise: float, size: float) -> None:
    """Billows that swell as they wind upward, and wisps above them."""
    dice = Random(int(start[0]))
    for n in reversed(range(46)):
        t = n / 45
        radius = size * (0.3 + np.sin(t * 2.6) * 0.5) * dice.uniform(0.5, 1)
        x = start[0] + np.sin(t * 6) * size * 0.6 + dice.uniform(-1, 1) * size * (1 - t * 0.6)
        y = start[1] - rise * t
        lit = ~c.disc(x + radius * 0.15, y + radius * 0.25, radius)
        c.paint(c.disc(x, y, radius + 2) & c.checker, STONE, 4 - t)
        c.paint(c.disc(x, y, radius), STONE, 4.2 - t * 1.1 + lit * 0.7, 0.45)


def _copper(c: Canvas, x: int, y: int, r: int) -> None:
    """A hammered vat on a brick furnace, boiling over, with the dolly left in it."""
    u, v = (c.x - x) / r, (c.y - y) / r - 0.25
    bow = np.sqrt(np.clip(1 - u * u, 0, 1)) * r * 0.16
    hob = c.lathe(x, [(y + r * 0.5, r * 0.8), (y + r, r), (320, r + 10)])
    c.darken(grow(hob, 3))
    brickwork(c, hob, courses(c, 10, 5), RED, 3 - across(hob) * 1.2, x)
    fire = c.arch(x, y + r * 1.15, r * 0.5, 320)
    c.paint(grow(fire, 2), RED, 1)
    # Embers only: flames would be taken for a brazier's.
    brickwork(c, fire, courses(c, 6, 4), RED, 4.4 - c.radius(x, y + r * 1.35) / r * 4, x)
    _steam(c, (x, y - 8), r * 2.1, r * 0.44)
    depth = np.sqrt(np.clip(1 - u * u - (v / 0.68) ** 2, 0, 1))
    body = (depth > 0) & (c.y > y)
    dents = (scatter(courses(c, 4, 3), 1) - 0.5) * 0.4
    shine = np.maximum(1 - np.hypot(u + 0.5, v * 0.5) * 4.5, 0) * 2.2
    c.paint(grow(body, 2), WOOD, 0)
    c.paint(body, WOOD, 2.6 + depth * 1.5 - u * 0.7 + shine + dents)
    gore = np.floor(np.arctan2(u, depth + 0.01) * 1.9 + 0.5)
    seam = body & (gore != np.roll(gore, 1, 1)) & (depth > 0.2)
    c.darken(seam)
    c.lighten(shift(seam, 2, 0) & body & (c.y % 4 == 0))
    c.darken(body & (c.y < y + bow + 7))
    c.turned(c.disc(x, y, r + 3, r * 0.16 + 4), WOOD, 5)
    c.paint(c.disc(x, y - 1, r - 3, r * 0.16 - 1), WOOD, 1)
    c.paint(c.disc(x, y, r - 7, r * 0.16 - 2), FOAM, 4)
    dolly = c.line((x + r * 0.3, y), (x + r * 0.8, y - r * 0.9), thick=4)
    c.block(dolly | c.line((x + r * 0.3, y), (x + r * 0.5, y - r * 0.36), thick=10), WOOD, 3, 1)
    dice = Random(x)
    for _ in range(r * 2):
        along = dice.uniform(-1, 1)
        heap = dice.uniform(-0.14, 0.24) * r * (1 - along**2)
        c.ball(x + along * r * 0.86, y - heap, dice.uniform(2, 6), FOAM, 5)
    for along, length in ((-0.2, 0.3), (0.42, 0.46)):
        for n in range(14):
            left = x + along * r + dice.uniform(-1, 1) * (8 - n / 2)
            c.ball(left, y + 7 + n / 14 * length * r, 4.5 - n / 6, FOAM, 5)


def _far() -> Canvas:
    c = Canvas()
    bond = courses(c, 16, 8)
    glow = 1.7 + np.minimum(c.y, 150) / 150 + (scatter(bond, 3) - 0.5) * 0.5
    c.paint(c.all, SEA, glow)
    glint = ((c.x + c.y // 8 % 2 * 8 - 1) % 16 < 4) & (c.y % 8 == 1)
    c.paint(glint & (scatter(bond, 4) > 0.4), SEA, glow + 0.9)
    c.paint(joints(bond), SEA, glow - 0.9)
    for x, y, r in COPPERS:
        half, spring = r + 16, y - 84
        ring = voussoirs(c, x, spring, 40, 10)
        blocks(c, c.arch(x, spring, half + 9, 320), ring, SAND, 3, x)
        niche = c.arch(x, spring, half, 320)
        brickwork(c, niche, courses(c, 10, 5), WOOD, 1.9 - 1.0 * rim(niche, -5, -7), x)
        _copper(c, x, y, r)
    return c


def _sheet(width: int, height: int, ramp: Ramp, tone: float, stripe: Ramp) -> Canvas:
    """Linen hung by two corners: it sags between them, and bellies in the hot air."""
    c = Canvas(width + 40, height + 10)
    t = c.y / height
    u = (c.x - 20 - np.sin(t * 4 + width) * width * 0.14 * t) / width
    u = 0.5 + (u - 0.5) * (1 + np.sin(t * 4) * 0.1)
    sag = 4 * u * (1 - u)
    swag = (c.y - sag * (width * 0.3 + c.y * 0.3)) / (2 + width / 30)
    pleat = np.sin(u * width / 4.5 + np.sin(u * 9 + height) + t * 1.5)
    share = np.clip(t * 2.6 - 1.1 + (1 - sag) * 1.1, 0, 1)
    hem = height * (0.86 + 0.1 * np.sin(u * 3 + height)) + np.roll(pleat, 2, 1) * 3 - c.y
    cloth = (u >= 0) & (u < 1) & (c.y >= sag * width * 0.36) & (hem > 0)
    shade = tone + (np.sin(swag) * (1 - share) + pleat * share) * 0.85 - u * 0.6
    c.paint(cloth, ramp, shade, 0.15)
    band = (np.abs(hem - 13) < 2.2) | (np.abs(np.abs(hem - 13) - 5) < 0.6)
    c.paint(cloth & band & (hem < height * 0.4), stripe, shade - 1.2)
    return c.outlined()


def _near() -> Canvas:
    c = Canvas()
    sheets = (
        (204, 66, 262, STONE, 3.3, BLUE),
        (440, 54, 250, STONE, 3.3, RED),
        (190, 104, 204, STONE, 4.8, RED),
        (456, 100, 190, STONE, 4.8, BLUE),
        (16, 62, 170, SAND, 4.2, BLUE),
        (624, 60, 160, SAND, 4.2, RED),
    )
    for x, width, height, ramp, tone, stripe in sheets:
        c.hang(_sheet(width, height, ramp, tone, stripe), x, 0, shadow=4)
    return c


def _light() -> Light:
    light = Light((130, 122, 134), (94, 88, 112))
    for x, y, r in COPPERS:
        light.glow(x, y - r * 0.8, r * 2, (220, 220, 230), 0.6)
        light.glow(x, y + r * 0.5, r * 2.6, (255, 205, 160), 0.8)
    for x in (190, 456):
        light.glow(x, 120, 90, (225, 230, 245), 0.6, 0.7)
    return light


def _wall() -> Canvas:
    """Glazed scallop tiles: mostly white, since a blue wall would hide water."""
    c = Canvas(128, 128)
    # Each row laps over the one below it.
    u, v, row = (c.x + c.y // 8 % 2 * 8) % 16 - 7.5, c.y % 8 + 0.5, c.y // 8
    under = np.hypot(u, v) > 8.2
    row = (row + under) % 16
    u, v = (c.x + row % 2 * 8) % 16 - 7.5, v - under * 8
    tile = row * 8 + (c.x + row % 2 * 8) % 128 // 16
    blue, reach = scatter(tile, 9) < 0.24, np.hypot(u, v)
    c.paint(c.all, GLAZE, np.where(blue, 3, 5))
    c.paint((reach > 5.8) & (u + v > 5), GLAZE, np.where(blue, 2, 4))
    c.paint((np.abs(reach - 4.6) < 0.8) & (u < -1) & (v > 0), GLAZE, 6 - blue * 1.0)
    c.paint((reach > 7.1) & (v > 0), GLAZE, 2 + 1.0 * (~blue & (u < 0)))
    return c


def _copings() -> list[Canvas]:
    """Bullnose tiles, with a blue line under the white."""
    rows = """
        6666666666666666
        6666666566666665
        5555555455555554
        3333333233333332
        2222222122222221
        1111111111111111
        """
    edges = [coping(GLAZE, rows) for _ in range(3)]
    edges[1].stencil(1, 2, GLAZE, "666")
    edges[2].stencil(9, 2, GLAZE, "66")
    return edges


def _towels(stripe: Ramp, length: int) -> Canvas:
    """Two, pegged by their corners."""
    c = Canvas(32, length + 3)
    for x, drop in ((2, length - 7), (14, length)):
        fold = np.sin((c.x - x) * 0.9 + c.y * 0.08)
        cloth = c.rect(x, 0, 15, drop) & (c.y > 2.5 - np.abs(c.x - x - 7) * 0.5)
        cloth &= c.y < drop - 1 + fold
        c.paint(grow(cloth), STONE, 1)
        c.paint(cloth, STONE, 5 + fold * 0.6)
        c.paint(cloth & (c.y > drop - 9) & (c.y < drop - 3) & (c.y % 3 > 0), stripe, 3)
        c.paint(c.rect(x + 1, 0, 2, 4) | c.rect(x + 12, 0, 2, 4), WOOD, 4)
    return c


def _suds(width: int) -> Canvas:
    c = Canvas(width + 12, 16)
    dice = Random(width)
    for _ in range(width):
        x = dice.uniform(-0.5, 0.5)
        y = 16 - dice.random() * (1 - abs(x) * 2) * 11
        c.ball(c.width / 2 + x * width, y, dice.uniform(1.8, 3.6), FOAM, 5)
    return c


def draw() -> Place:
    floor = [_suds(26), _suds(17)]
    ceiling = [_towels(RED, 28), _towels(BLUE, 23)]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, []
    )
