"""The laundry: coppers on the boil, steam, and great sheets hung from a tiled vault."""

from random import Random

import numpy as np

from art.palette import AZURE, COBALT, INK, MIST, NAVY, PEWTER, SILVER, WHITE
from art.places import downstairs as down
from art.places import props
from art.places.canvas import Canvas
from art.places.downstairs import billows, sheet
from art.places.glazing import sky
from art.places.haze import Haze
from art.places.masonry import brickwork, courses, joints, piecewise
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, GREEN, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import across, grow, rim, scatter, shift, shrink
from art.places.trims import coping, trims

HAZE = Haze((50, 41, 42))
WALL: Ramp = (INK, NAVY, NAVY, COBALT, COBALT, SILVER, WHITE, WHITE)
GLAZE: Ramp = (INK, NAVY, COBALT, AZURE, MIST, SILVER, WHITE)
MOULDED: Ramp = (INK, COBALT, PEWTER, MIST, SILVER, WHITE)
# Bubbles have no dark side, or they would be pebbles.
FOAM: Ramp = (MIST, MIST, MIST, MIST, MIST, SILVER, WHITE)
FIRE, PALE = (255, 205, 160), (225, 230, 245)


def _froth(c: Canvas, x: float, y: float, r: int) -> None:
    dice, size = Random(r), 2 + r / 16
    for _ in range(r * 2):
        along = dice.uniform(-1, 1)
        heap = dice.uniform(-0.14, 0.24) * r * (1 - along**2)
        c.ball(x + along * r * 0.86, y - heap, dice.uniform(2, size), FOAM, 5)
    for along, length in ((-0.2, 0.3), (0.42, 0.46)):
        for n in range(14):
            left = x + along * r + dice.uniform(-1, 1) * (8 - n / 2) * r / 60
            c.ball(left, y + r / 8 + n / 14 * length * r, size * (0.9 - n / 36), FOAM, 5)


def _copper(r: int, height: int) -> Piece:
    """A hammered vat on a brick furnace, boiling over. A tall one has a niche, full of steam."""
    c = Canvas(r * 2 + 36 if height > r * 3 else r * 2 + 12, height)
    x, y = c.width // 2, int(height - r * 1.5)
    u, v = (c.x - x) / r, (c.y - y) / r - 0.25
    if height > r * 3:
        down.alcove(c, down.archway(c, 8, SAND), WOOD)
        billows(c, (x, y - 8), y - 34, r * 0.44)
    hob = c.lathe(x, [(y + r * 0.5, r * 0.8), (y + r, r), (height, r + 4)])
    c.darken(grow(hob, 3))
    brickwork(c, hob, courses(c, 10, 5), RED, 3 - across(hob) * 1.2, x)
    fire = c.arch(x, height - 2, r * 0.45, height)
    c.paint(grow(fire, 2), RED, 1)
    down.embers(c, fire, x, height, r * 0.5)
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
    c.darken(body & c.disc(x, y + 3, r + 3, r * 0.16 + 4))
    c.turned(c.disc(x, y, r + 3, r * 0.16 + 3), WOOD, 5)
    c.paint(c.disc(x, y - 1, r - 3, r * 0.16 - 1), WOOD, 1)
    c.block(c.line((x + r * 0.3, y), (x + r * 0.8, y - r * 0.9), thick=3), WOOD, 4, 1)
    _froth(c, x, y, r)
    light = down.pool(c, x, y + r * 0.4, int(r * 2.8), FIRE, 0.85)
    light.glow(x, y - r * 0.8, r * 1.6, PALE, 0.5)
    moves = down.steam(c, x - r * 0.3, y - r * 0.2, min(y - r * 0.2 - 4, 50), r * 0.22)
    return Piece(c, light, moves, down.glints(c, [(x - r // 2, y + r * 4 // 10)]), millis=170)


def _sheets(width: int, height: int, ramp: Ramp, stripe: Ramp) -> Piece:
    """One behind another, and still dripping."""
    c = Canvas(int(width * 1.36) + 4, height + 14)
    x = c.width // 2
    c.hang(sheet(width * 2 // 3, height, STONE, 3.3, BLUE), x + 4, 0)
    c.hang(sheet(width, height * 4 // 5, ramp, 4.8, stripe), x, 0, shadow=3)
    hem = int(c.y[c.drawn & (c.x == x)].max())
    light = down.pool(c, x, height * 0.45, int(height * 0.6), PALE, 0.6)
    return Piece(c, light, down.drip(c, x, hem, c.height))


def _gown(length: int, ramp: Ramp, tone: float) -> Canvas:
    """A shirt or a nightgown, pegged by its shoulders."""
    c = Canvas(40, length + 3)
    side, fold = np.abs(c.x - 19.5), np.sin(c.x * 0.9 + c.y * 0.05)
    arms = c.line((11, 4), (5, 14), (5, 26), thick=6) | c.line((28, 4), (34, 14), (34, 26), thick=6)
    c.turned(arms, ramp, int(tone))
    body = (
        (side < 9 + np.maximum(c.y - 18, 0) * 0.12) & (c.y < length + fold) & (c.y > 5 - side * 0.5)
    )
    c.darken(grow(body))
    c.paint(body, ramp, tone + fold * np.minimum(c.y / 36, 0.7))
    c.darken(
        body & ((c.x == 19) & (c.y % 3 == 0) & (c.y < 20) | (np.abs(c.y - length + 4 - fold) < 0.6))
    )
    c.paint((np.abs(side - 8) < 1) & (c.y < 5), WOOD, 4)
    return c.outlined()


def _washing(*things: Canvas) -> Piece:
    """The last sways in the hot air."""
    c = Canvas(sum(thing.width - 3 for thing in things) + 8, max(thing.height for thing in things))
    x = 0
    for thing in things[:-1]:
        c.paste(thing, x, 0)
        x += thing.width - 3
    light = down.pool(c, c.width / 2, c.height / 2, c.width * 2 // 3, PALE, 0.5)
    return Piece(c, light, down.sway(c, things[-1], x + things[-1].width // 2, 2.4), millis=200)


def _drying_room() -> Piece:
    """Sheet behind sheet, down a passage to a window."""
    c, beyond = Canvas(104, 124), Canvas(104, 124)
    opening = down.archway(c, 9, SAND)
    beyond.paint(c.all, BLUE, 4.3 - c.radius(54, 70) / 19, 0.2)
    down.paving(beyond, c.y > 88, (54, 72), BLUE, 4)
    beyond.paint(c.arch(54, 62, 9, 82) & (c.x != 54) & (c.y != 66), BLUE, 5)
    for x, y, width, height, tone in (
        (36, 30, 18, 58, 5),
        (73, 26, 20, 64, 5),
        (20, 8, 28, 96, 3.8),
        (88, 4, 30, 92, 3.6),
        (54, 0, 52, 44, 3.2),
    ):
        beyond.hang(sheet(width, height, STONE, tone, BLUE), x, y)
    beyond.erase(~opening)
    c.paste(beyond, 0, 0)
    c.darken(opening & ~shift(opening, 3, 4), 2)
    return Piece(
        c,
        down.pool(c, 54, 74, 90, (185, 215, 255), 0.85),
        down.motes(c, 54, 96, 24, 14, STONE),
        millis=240,
    )


def _window(half: int, height: int) -> Piece:
    """A fanlight, misted over at the bottom."""
    c = Canvas(half * 2, height)
    opening = down.archway(c, 7, SAND) & (c.y < height - 5)
    c.block(c.rect(2, height - 5, c.width - 4, 5), SAND, 2)
    spring = half + 3
    spokes = joints(np.floor(c.angle(half, spring) * 12)) | c.ring(half, spring, half * 0.3, 1.2)
    bars = np.where(c.y < spring, spokes, ((c.x - half) % 13 == 0) | ((c.y - spring) % 17 == 0))
    panes = shrink(opening, 2) & ~bars
    sky(c, panes, (half * 0.7, half * 0.6), height * 1.1, 0)
    c.paint(panes & c.over(c.y + c.noise(3, 40, 2) * 18, height - 4, 8), STONE, 4)
    return Piece(c, down.moonlit(c, panes, height + 70, 3), down.rain(c, panes), millis=90)


def _bubbles(still: Canvas, x: int, y: int) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n in range(3):
            age = (t + n / 3) % 1
            left, top = x + (n - 1) * 7 + round(np.sin(age * 5 + n) * 2), int(y - age * 16)
            shape = ".6. 6.5 .5." if age < 0.3 else ".666. 67..5 6...5 6...5 .555."
            c.stencil(left, top, STONE, "6...6 . . . 6...6" if age > 0.86 else shape)

    return down.reel(still, paint)


def _tub() -> Piece:
    c = Canvas(64, 52)
    c.block(c.line((40, 30), (54, 4), thick=3) | c.line((40, 30), (46, 18), thick=8), WOOD, 4)
    body = c.lathe(30, [(28, 27), (52, 22)])
    c.turned(body, WOOD, 3)
    c.darken(body & joints(np.floor(np.arcsin(np.clip(across(body) * 2 - 1, -1, 1)) * 4)))
    c.turned(body & ((c.y + (c.x - 30) ** 2 / 170 - 38) % 10 < 2), STONE, 4)
    _froth(c, 30, 28, 27)
    return Piece(c, moves=_bubbles(c, 26, 18), millis=200)


def _basket() -> Piece:
    """A hedgehog has found the warm linen."""
    c = Canvas(64, 52)
    for x, y, r, ramp in ((19, 32, 12, SAND), (45, 32, 12, BLUE), (32, 32, 15, STONE)):
        c.paint(c.disc(x, y, r, 8), ramp, 4.2 + np.sin(c.x * 0.5 + c.y * 0.9) * 0.7)
    body = c.lathe(32, [(30, 27), (46, 24), (52, 20)]) & ~c.disc(32, 28, 28, 7)
    c.turned(body, SAND, 4)
    c.darken(body & ((c.x // 4 + c.y // 2) % 2 == 0))
    c.turned(rim(body, 0, -2), SAND, 5)
    c.paint(c.poly((12, 31), (25, 34), (22, 48), (16, 43)), STONE, 5 - (c.x % 4 == 0) * 1.0)
    return Piece(c.outlined(), wakes=down.hedgehog(c, 31, 28))


def _far() -> Canvas:
    """Green tiles, which the damp is taking off the brick."""
    c = Canvas()
    bond = courses(c, 16, 8)
    glow = 1.8 + np.minimum(c.y, 150) / 170 + (scatter(bond, 3) - 0.5) * 0.4
    glow += piecewise(bond, c.noise(70, 90, 2) - 0.5) * 0.7
    c.paint(c.all, SEA, glow)
    glint = ((c.x + c.y // 8 % 2 * 8 - 1) % 16 < 4) & (c.y % 8 == 1)
    c.paint(glint & (scatter(bond, 4) > 0.4), SEA, np.minimum(glow + 0.9, 3))
    c.paint(joints(bond), SEA, glow - 0.9)
    bare = piecewise(bond, c.noise(64, 50, 5) + (130 - c.y) / 420) + scatter(bond) * 0.1 > 0.66
    brickwork(c, bare, courses(c, 10, 5), WOOD, 2.2 - 0.8 * rim(bare, -2, -2), 4)
    return c


def _column() -> Pier:
    """Cast iron, with pierced brackets."""
    shaft, top, foot = Canvas(12, 16), Canvas(56, 38), Canvas(22, 24)
    shaft.turned(shaft.all, STONE, 3)
    for x, side in ((0, -1), (56, 1)):
        top.block(
            (top.ring(x, 28, 27, 3) & (top.y < 28)) | top.ring(28 + side * 10, 6, 5.5, 2), STONE, 3
        )
    top.turned(top.lathe(28, [(0, 4), (25, 4), (26, 11), (31, 8), (35, 6), (37, 8)]), STONE, 3)
    foot.turned(foot.lathe(11, [(0, 6), (2, 9), (5, 7), (16, 8), (24, 11)]), STONE, 3)
    return Pier(shaft, top, foot)


def _shell() -> Piece:
    c = Canvas(38, 32)
    rib = (c.angle(18, 28) + 0.5) % 1 * 22
    fan = (c.radius(18, 28, 0.8) < 18 + np.sin(rib % 1 * np.pi) * 2) & (np.abs(rib - 11) < 4)
    down.emboss(c, fan | c.rect(12, 25, 12, 4), MOULDED)
    c.paint(fan & (rib % 1 < 0.3), MOULDED, 3)
    return Piece(c)


def _waves() -> Piece:
    c = down.plaque(96, MOULDED)
    for y in (9, 16, 23):
        crest = np.abs(np.sin((c.x + y * 8 / 7) * np.pi / 16)) * 5
        c.paint((np.abs(c.y - y + 3 - crest) < 1.3) & c.rect(5, 0, 86, 32), GLAZE, 3)
    return Piece(c)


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


def _frog() -> Piece:
    """It ducks into the suds."""
    still = down.heap(32, 26, (_suds(20), 16, 0))

    def paint(c: Canvas, t: float) -> None:
        face = ".55...55. 5605.5065 455555554 444444444 422222224 .4555554. .4555554. 44.555.44"
        c.stencil(11, 8 + int(t * 9), GREEN, face)
        c.erase(still.drawn)

    return Piece(still, wakes=down.reel(still, paint, 6))


def draw() -> Place:
    suds = down.heap(34, 34, (_suds(22), 17, 0))
    jugs = down.heap(
        50, 40, (props.jar(WOOD, 22, 38, True), 16, 0), (props.jar(STONE, 18, 24, True), 36, 0)
    )
    towels = down.heap(32, 40, (_towels(RED, 21), 16, 16))
    return Place(
        HAZE,
        ((130, 122, 134), (94, 88, 112)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[_window(36, 116), _window(44, 58)],
        stand=[
            *(_copper(46, 180), _copper(30, 112), _copper(28, 72), _drying_room()),
            *(_tub(), _basket(), Piece(jugs, stirs=down.glints(jugs, ((11, 17), (32, 26))))),
        ],
        drape=[
            *(
                _sheets(84, 156, STONE, RED),
                _sheets(56, 100, SAND, BLUE),
                _sheets(64, 62, STONE, BLUE),
            ),
            _washing(_gown(68, STONE, 4.8), _gown(52, SAND, 4.5)),
            _washing(_towels(BLUE, 32), _gown(34, STONE, 5)),
        ],
        piers=[_column()],
        relief=[_shell(), _waves(), down.fish(MOULDED, 4), down.relieving_arch(80, MOULDED)],
        floor=[
            *(Piece(_suds(26)), Piece(_suds(17)), _frog(), down.mouse()),
            Piece(suds, stirs=_bubbles(suds, 15, 18), millis=180),
        ],
        ceiling=[
            *(Piece(_towels(RED, 28)), Piece(_towels(BLUE, 23)), down.spider()),
            Piece(towels, stirs=down.moths(towels, 14, 27)),
        ],
        hung=[],
    )
