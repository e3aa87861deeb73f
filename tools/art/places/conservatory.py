"""The conservatory: palms and ferns against frosted glass, under iron ribs, with snow outside."""

import math

import numpy as np

from art.palette import FERN, INK, LIME, MOSS, PINE, SILVER, WHITE
from art.places import props
from art.places.canvas import HEIGHT, Canvas
from art.places.glasshouse import (
    banana,
    blanks,
    bush,
    crown,
    embossed,
    falling,
    frond,
    glints,
    halo,
    maiden,
    moths,
    palm,
    petal,
    snowscape,
    urn,
)
from art.places.haze import Haze
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SEA, STONE, WOOD, Ramp
from art.places.shapes import grow, rim, scatter, shift
from art.places.trims import coping, trims

# Middle, springing line and half width.
BAYS = (
    (144, 160, 136),
    (384, 124, 88),
    (600, 144, 112),
    (800, 120, 72),
    (984, 136, 96),
    (1184, 124, 88),
)
HAZE = Haze((34, 44, 56))
WALL: Ramp = (INK, PINE, PINE, MOSS, FERN, LIME, SILVER, WHITE)
MOONLIGHT, AURORA = (232, 246, 255), (190, 255, 226)


def _far() -> Canvas:
    """Each bay is a glazed apse, so that its bars curve and none is level."""
    c = Canvas(1280, HEIGHT)
    snowscape(c)
    for x, spring, half in BAYS:
        bay = c.arch(x, spring, half, 320)
        girth = np.sqrt(np.maximum(half**2 - np.maximum(spring - c.y, 0) ** 2, 1))
        u = np.arcsin(np.clip((c.x + 0.5 - x) / girth, -1, 1)) * half / 28 + 0.5
        v = (c.y + np.sqrt(np.maximum(half**2 - (c.x - x) ** 2, 0)) * 0.3) / 42
        # Frost creeps up from each pane's lower corners.
        frost = (v % 1) ** 3 + (u % 1 * 2 - 1) ** 2 * 0.45
        c.paint(bay & c.over(frost + c.noise(40, 40, 2) * 0.4, 1.35, 0.25), STONE, 4)
        for field, thick in ((v, 0), (u, 1)):
            pane = np.floor(field)
            bar = (pane != np.roll(pane, 1, 0)) | (pane != np.roll(pane, 1, 1))
            c.paint(bay & (bar | shift(bar, thick, 0)), BLUE, 2)
    _ironwork(c)
    # The further palms are mere shadows, so that those in the room stand out.
    shadows = Canvas(c.width, c.height)
    for foot, x, y, size in ((70, 108, 128, 72), (670, 632, 150, 60), (1020, 990, 116, 62)):
        palm(shadows, foot, (x, y), size)
    for x in range(56, 1240, 96):
        size = 40 + x * 7 % 17
        shadows.paste(crown(size, 7, 1.2), x - size, 300 - size)
    c.paint(shadows.drawn, BLUE, 2)
    return c


def _ironwork(c: Canvas) -> None:
    bays = np.asarray(np.any([c.arch(x, y, half, 320) for x, y, half in BAYS], axis=0))
    scales = np.hypot((c.x + c.y // 8 % 2 * 8) % 16 - 8, c.y % 8)
    c.paint(~bays, BLUE, 2)
    c.paint(~bays & (np.abs(scales - 5.3) < 0.6), STONE, 3)
    c.paint(~bays & (np.abs(scales - 7.6) < 1.1), GREEN, 1)
    for x, y, half in BAYS:
        rib = c.arch(x, y, half + 6, 320) & ~c.arch(x, y, half - 1, 320)
        # Cusps hang from the rib like lace.
        along = (c.angle(x, y) * (half // 3) % 1 - 0.5) * 19
        lace = np.abs(np.hypot(along, c.radius(x, y) - half + 11) - 9) < 1.1
        c.paint(rib | lace & (c.radius(x, y) > half - 12) & (c.y < y), GREEN, 1)
        c.paint(rib & ~rim(rib, 2, 2) & ~rim(rib, -2, -2), GREEN, 2)


def _palms(width: int, height: int, *trees: tuple[int, int, int]) -> Piece:
    c = Canvas(width, height)
    for x, y, size in trees:
        palm(c, (width + x) // 3, (x, y), size)
    c.paste(crown(30, 7, 1.15), width // 2 - 34, height - 34)
    return Piece(c, halo(c, height * 0.4, 50 + height // 2, AURORA))


def _bananas(width: int, height: int) -> Piece:
    c = Canvas(width, height)
    for out in (-0.44, 0.44, -0.24, 0.27, 0.02):
        banana(c, (width / 2, height - 8), (width * (0.5 + out), 2 + out * out * height * 2.3))
    urn(c, 13, 20, WOOD)
    return Piece(c, halo(c, height / 2, 90, AURORA) if height > 80 else None)


def _bower() -> Piece:
    """An iron ogee, grown over with roses, round a statue whose ewer still runs."""
    c = Canvas(80, 108)
    hollow = c.arch(40, 52, 28, 108, 16)
    c.paint(hollow, GREEN, 1 + 1.0 * (((c.x + c.y) % 8 == 0) | ((c.x - c.y) % 8 == 0)))
    c.block(grow(hollow, 3) & ~hollow | c.lathe(40, [(0, 0), (5, 3), (9, 1), (14, 3)]), GREEN, 3)
    c.turned(c.lathe(36, [(90, 9), (96, 12), (99, 9), (108, 13)]), STONE, 4)
    maiden(c, 36, 33, STONE, 5)
    c.block(c.line((38, 50), (42, 59), (49, 58), thick=3), STONE, 5, shadow=1)
    c.block(petal(c, (42, 48), 2.1, 16, 4.5) | c.disc(55, 56, 2, 3), STONE, 5, shadow=1)
    for x, y, size in (
        (10, 98, 9),
        (9, 76, 7),
        (11, 54, 8),
        (17, 34, 9),
        (29, 20, 8),
        (58, 27, 8),
        (69, 48, 7),
        (70, 80, 6),
        (62, 101, 14),
    ):
        bush(c, (x, y), size, min(size, 8), RED)
    water = blanks(c, 4)
    for n, f in enumerate(water):
        f.paint(f.rect(55, 59, 2, 35) & ((f.y - n * 3 + f.x * 5) % 12 < 7), BLUE, 5)
    return Piece(c, halo(c, 54, 100, MOONLIGHT, 1), water, millis=90)


def _orange() -> Piece:
    c = Canvas(56, 76)
    c.turned(c.curve((28, 62), (23, 46), (29, 30), 4), WOOD, 3)
    for x, y, size in ((28, 15, 15), (15, 27, 13), (41, 28, 13), (28, 31, 14)):
        bush(c, (x, y), size, size - 2)
    for x, y in ((22, 11), (35, 16), (12, 26), (26, 25), (45, 29), (19, 35), (35, 36)):
        c.ball(x, y, 2.6, WOOD, 5)
    urn(c, 11, 18, STONE)
    return Piece(c, halo(c, 30, 70, (255, 232, 190)), stirs=moths(c, 28, 48, 20))


def _moonflowers(width: int, height: int, spots: tuple[tuple[int, int], ...], ramp: Ramp) -> Piece:
    """They take a flame for the sun."""
    c = Canvas(width, height)
    for x, y in spots:
        c.paint(c.curve((width / 2, height), (x, height - 4), (x, y)), GREEN, 4)
    for turn in (-1.2, 1.2, -0.7, 0.7):
        c.block(petal(c, (width / 2, height), turn, width / 2, 1.5 + width / 20), GREEN, 3, 1)
    frames = blanks(c, 6)
    for n, f in enumerate(frames):
        for x, y in spots:
            for k in (-2, 2, -1, 1, 0):
                f.paint(
                    petal(f, (x + 0.5, y + 1), k * n * 0.19, 7 + n * 0.3, 1.9),
                    ramp,
                    5 + (n > 1 and k % 2 == 0),
                )
            f.paint(f.disc(x + 0.5, y, n * 0.4 + 0.1), WOOD, 6)
    return Piece(c, wakes=frames)


def _border() -> Piece:
    c = Canvas(96, 44)
    for x, size in ((46, 42), (24, 26), (72, 26)):
        c.paste(crown(size, 7, 1.0), x - size - 4, 40 - size)
    for x, ramp in ((32, BLUE), (60, PURPLE)):
        bush(c, (x, 39), 13, 8, ramp)
    return Piece(c, stirs=moths(c, 48, 12, 22))


def _wisteria(width: int, length: int, ramp: Ramp) -> Piece:
    c = Canvas(width, length + 26)
    for x in range(6, width - 4, 7):
        reach = length * (1 - abs(x / width - 0.5)) * (0.6 + scatter(x, length) * 0.4)
        side = c.x - x - np.sin(c.y / 9 + x)
        spray = (np.abs(side) < np.minimum((reach - c.y) / 7 + 1, 3.2) - (c.y % 3 == 0)) & (
            c.y < reach
        )
        c.paint(grow(spray), ramp, 2)
        c.paint(spray, ramp, 3.3 + c.y / reach * 1.2 + c.noise(2, 2, x) - 0.5 - side / 5)
    for x in range(10, width - 6, 9):
        bush(c, (x, 2), 9, 7 + x % 5)
    petals = blanks(c, 8)
    for n, f in enumerate(petals):
        for x, k in ((width // 3, n), (width * 2 // 3, (n + 4) % 8)):
            f.stencil(
                x + round(math.sin(k) * 2),
                length - 8 + k * 4,
                ramp,
                ("55", "5. .4", "4")[k % 2 if k < 6 else 2],
            )
    return Piece(c, halo(c, length / 2, 30 + length, (236, 214, 255)), petals, millis=220)


def _flurry() -> Piece:
    """Rime on the glass, where the moon comes through and snow sifts in."""
    c = Canvas(64, 60)
    c.paint(scatter(c.x * 97 + c.y, 3) < 0.08 - c.radius(32, 30) / 420, STONE, 5)
    light = halo(c, 30, 120, MOONLIGHT, 0.5)
    light.beam((40, -30), 56, -0.4, 180, MOONLIGHT, 3)
    sparks = glints(c, [(20, 22), (44, 32), (26, 46)], BLUE)
    return Piece(c, light, falling(c, 16, (-1, 2), 0), sparks, millis=170)


def _peacock() -> Piece:
    """Clipped from box, with flowers for the eyes of its tail."""
    c = Canvas(84, 80)
    for n in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        x, y = 42 + math.sin(n * 0.4) * 32, 46 - math.cos(n * 0.4) * 34
        c.block(petal(c, (42, 52), n * 0.37, 42, 6), GREEN, 2, 1)
        bush(c, (x, y), 8, 8)
        c.ball(x, y, 3, BLUE, 4)
    bird = c.disc(42, 50, 8, 10) | c.curve((43, 46), (37, 34), (43, 27), 5) | c.disc(44, 27, 4, 3)
    c.paint(grow(bird), GREEN, 0)
    c.turned(bird | c.line((46, 27), (51, 29)) | c.line((43, 24), (41, 20), (39, 21)), SEA, 4)
    urn(c, 12, 18, STONE)
    return Piece(c, halo(c, 36, 80, MOONLIGHT))


def _pier() -> Pier:
    """A slender iron column that opens like a palm."""
    shaft, top, foot = Canvas(8, 16), Canvas(56, 32), Canvas(26, 22)
    shaft.turned(shaft.all, GREEN, 2)
    shaft.paint(shaft.x == 2, GREEN, 3)
    for way in (-1, 1):
        scroll = top.ring(28 + way * 10, 7, 6, 1.4) | top.disc(28 + way * 9, 7, 2)
        top.block(scroll | top.curve((28, 30), (28 + way * 6, 8), (28 + way * 27, 0), 2), GREEN, 3)
    top.turned(top.lathe(28, [(0, 4), (18, 4), (20, 8), (27, 4), (29, 6), (32, 4)]), GREEN, 3)
    foot.turned(foot.lathe(13, [(0, 4), (2, 6), (5, 4), (13, 7), (22, 8)]), GREEN, 3)
    bush(foot, (11, 19), 10, 5, RED)
    return Pier(shaft, top, foot)


def _reliefs() -> list[Piece]:
    sun, fly, vine, lily = Canvas(60, 60), Canvas(76, 52), Canvas(104, 30), Canvas(30, 44)
    rays = [petal(sun, (30, 30), n * math.tau / 14, 25, 4) for n in range(14)]
    seeds = sun.disc(30, 30, 8) & (sun.x % 3 > 0) & (sun.y % 3 > 0)
    wings = [
        petal(fly, (38, 22), way * turn, length, half)
        for turn, length, half in ((2.1, 28, 7), (1.25, 33, 8))
        for way in (-1, 1)
    ]
    stem = np.abs(vine.y - 15 - np.sin((vine.x - 4) * np.pi / 16) * 3) < 1.2
    leaves = [petal(vine, (12 + n * 8, 15), 0.8 + n % 2 * 1.5, 14, 3) for n in range(9)]
    bloom = [petal(lily, (15, 24), turn, 19 - abs(turn) * 7, 3.5) for turn in (-0.8, 0.8, 0)]
    return [
        embossed(
            sun, sun.disc(30, 30, 29), [*rays[::2], *rays[1::2], sun.disc(30, 30, 10), seeds], WALL
        ),
        embossed(
            fly, fly.disc(38, 26, 37, 25), [*wings, petal(fly, (38, 10), math.pi, 32, 3)], WALL
        ),
        embossed(vine, grow(vine.rect(14, 14, 76, 2), 13), [*leaves, stem], WALL),
        embossed(lily, lily.disc(15, 22, 14, 21), [lily.rect(14, 22, 2, 17), *bloom], WALL),
    ]


def _wall() -> Canvas:
    """Cast-iron panels in green paint, each with a fern in relief."""
    c = Canvas(128, 128)
    u, v = c.x % 32, (c.y + c.x // 32 % 2 * 16) % 32
    # The frond arches over from one lower corner, and neighbours face each other.
    inward = np.where(c.x // 32 % 2 == 0, u, 31 - u)
    side = np.hypot(inward - 33, v - 32) - 28
    along = np.arctan2(32 - v, 33 - inward) * 28 - 4
    half = np.sin(np.clip(along / 33, 0, 1) ** 0.7 * np.pi) * 6.5
    side += 4.5 * np.clip(along / 12, 0, 1)
    leaflets = (np.abs(side) < half) & ((along - np.abs(side) * 0.7) % 5 < 2.7)
    relief = leaflets | (np.abs(side) < 0.7) & (along < 33)
    panel = (u > 1) & (u < 29) & (v > 1) & (v < 29)
    c.paint(c.all, WALL, 4)
    c.paint(np.roll(relief, (1, 1), (0, 1)) & panel, WALL, 3)
    c.paint(relief & panel, WALL, 4 + 1.0 * (c.noise(12, 12, 3) + c.checker * 0.1 > 0.3))
    c.paint(panel & ((u == 2) | (v == 2)) | (u == 30) | (v == 30), WALL, 3)
    c.paint(((u == 0) | (v == 0)) & (c.noise(9, 9, 5) > 0.35), WALL, 5)
    c.paint((u == 31) | (v == 31), WALL, 2)
    return c


def _copings() -> list[Canvas]:
    """Snow that has blown in, lying on an iron rail."""
    edges = []
    for swell in (0, 1.6, 2.4, 1):
        c = coping(WALL, " ".join(tone * 16 for tone in "444442"))
        depth = 3.4 + np.sin(c.x / 16 * np.pi * (2 if swell == 1 else 1)) ** 2 * swell - c.y
        c.paint(depth > -1, WALL, 2)
        c.paint(depth > 0, STONE, np.minimum(5 + depth * 0.8, 7))
        edges.append(c)
    return edges


def _fern(size: int) -> Piece:
    """Three fronds only: more would be a blur at this size."""
    c = Canvas(size * 2 + 8, size + 4)
    for turn, share, tone in ((-0.55, 0.9, 3), (0.6, 0.85, 3), (0.04, 1, 4)):
        c.paint(frond(c, (size + 4, size + 4), turn, size * share, 4, 1.1), GREEN, tone)
    return Piece(c)


def _wren() -> Piece:
    """Asleep in the ivy, until a flame makes it look up and stretch."""
    c = Canvas(26, 24)
    bush(c, (13, 21), 11, 6)
    frames = blanks(c, 5)
    for n, f in enumerate(frames):
        f.block(petal(f, (10, 13), -1.5 + n * 0.25, 8, 1.6) | f.disc(12, 13, 4.5, 3.5), WOOD, 5)
        f.paint(f.disc(14 + n * 0.5, 12 - n, 2.8) | f.disc(14.5, 13, 2.2), RED, 5)
        if n > 1:
            f.stencil(16, 11 - n, WOOD, "0... ..66")
    return Piece(c, wakes=frames)


def draw() -> Place:
    ivy = props.ivy(18, 24, 5)
    return Place(
        HAZE,
        ((190, 198, 208), (100, 110, 136)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[_flurry()],
        stand=[
            _palms(156, 184, (78, 68, 74)),
            _palms(128, 136, (52, 48, 50), (90, 82, 36)),
            _peacock(),
            _bananas(104, 100),
            _bananas(62, 60),
            _bower(),
            _orange(),
            _palms(78, 82, (39, 37, 38)),
            _border(),
            _moonflowers(52, 44, ((10, 22), (21, 10), (33, 16), (42, 25)), STONE),
        ],
        drape=[_wisteria(76, 70, PURPLE), _wisteria(46, 44, PURPLE), _wisteria(44, 34, RED)],
        piers=[_pier()],
        relief=_reliefs(),
        floor=[
            _fern(28),
            _fern(22),
            Piece(props.weeds(18, 2)),
            _moonflowers(20, 26, ((10, 10),), STONE),
            _moonflowers(28, 26, ((8, 14), (19, 9)), PURPLE),
            _wren(),
        ],
        ceiling=[
            Piece(props.ivy(20, 30, 9)),
            Piece(props.ivy(14, 20, 3)),
            Piece(ivy, stirs=moths(ivy, 13, 18, 9)),
        ],
        hung=[],
    )
