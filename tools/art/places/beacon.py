"""The beacon: huge unlit lenses under a copper dome, with the storm and the sea all round."""

import math
from random import Random

import numpy as np

from art.palette import BROWN, COPPER, INK, MOSS, PINE, ROSE, SILVER, TEAL, UMBER, WAX, WHITE
from art.places.canvas import HEIGHT, Canvas
from art.places.glasshouse import (
    Glazed,
    blanks,
    bolt,
    embossed,
    falling,
    glints,
    halo,
    maiden,
    petal,
    prisms,
    ship,
    star_of,
    storm,
)
from art.places.masonry import courses, joints
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Mask, grow, rim, scatter, shrink
from art.places.trims import coping, trims

HAZE = Glazed((29, 42, 52), (37, 47, 55))
WALL: Ramp = (INK, UMBER, UMBER, BROWN, COPPER, ROSE, WAX, WHITE)
VERDIGRIS: Ramp = (INK, PINE, MOSS, TEAL, SILVER, WHITE)
BRASSY, FLASH = (255, 244, 216), (236, 240, 255)


def _far() -> Canvas:
    """The lantern's diamond glazing, between swags of copper, with the storm beyond."""
    c = Canvas(1280, HEIGHT)
    storm(c)
    bars = ~c.all
    for lean in (-1, 1):
        bars |= np.abs((c.x + lean * (c.y - 20) * 0.42) % 128 - 64) < 1.8
    c.paint(bars, WOOD, 1)
    c.paint(rim(bars, 1, 0), WOOD, 3)
    bow = np.abs(np.sin((c.x + 0.5 - 64) * np.pi / 128))
    eaves, sill = 52 - bow * 24 - c.y, c.y - 284 - bow * 10
    c.paint((eaves > 0) | (sill > 0), WOOD, 2.2 + c.noise(8, 30, 1) * 0.7)
    for edge in (eaves, sill):
        c.block((edge > 0) & (edge < 7), WOOD, 3, shadow=1)
        c.paint((np.abs(edge - 3.5) < 1) & (c.x % 8 < 2), WOOD, 5)
    return c


def _glassy(c: Canvas, reach: int, pitch: int) -> Piece:
    """Even unlit, a lens gathers the storm's light and throws it out in spokes."""
    x, y = c.width // 2, c.height // 2
    light = halo(c, y, reach, BRASSY, 0.5)
    spokes = (light.angle(x, y) * 12 + 0.2) % 1 < 0.4
    light.mix(np.clip(1.5 - 1.5 * light.radius(x, y) / reach, 0, 1) * spokes, BRASSY, 1, 3)
    light.shine(c.drawn, (225, 255, 255))
    # Ring after ring turns to gold as a flame comes near: a promise of the great light.
    frames, out = blanks(c, 6), c.radius(x, y)
    rings = shrink(c.drawn, 3) & (out % pitch < 2)
    for n, f in enumerate(frames):
        heat = n / 5 - out / min(x * 1.1, 44) + np.cos((c.angle(x, y) + 0.13) * 4 * np.pi) * 0.15
        f.paint(rings & (heat > 0.15), WOOD, np.minimum(4.8 + heat * 2.5, 6))
    return Piece(c, light, wakes=frames)


def _lens(scale: float, ramp: Ramp) -> Piece:
    c = Canvas(int(172 * scale) + 4, int(266 * scale))
    x, y = c.width / 2, 132 * scale
    shape = [(78, 56), (98, 48), (108, 24), (118, 22), (134, 50)]
    foot = c.lathe(x, [(y + down * scale, half * scale) for down, half in shape])
    c.turned(foot, WOOD, 4, 0.2)
    c.darken(foot & ((c.x - x) / (np.abs(c.y - y - 114 * scale) * 0.2 + 3) % 1 < 0.4))
    prisms(c, y, scale, ramp)
    return _glassy(c, int(50 + scale * 130), 4 + round(scale * 3))


def _lens_end(width: int, height: int, hangs: bool) -> Piece:
    """The top or bottom of a lens that is taller than the room."""
    c, scale = Canvas(width, height), width / 160
    y = height - 122 * scale if hangs else 132 * scale
    if hangs:
        shape = [(80, 44), (100, 22), (106, 5), (112, 8), (122, 0)]
        c.turned(c.lathe(width / 2, [(y + d * scale, w * scale) for d, w in shape]), WOOD, 5)
    prisms(c, y, scale, SEA)
    spots = [(width // 2 + dx, height // 2 + dy) for dx, dy in ((-14, -4), (11, 6), (-5, 12))]
    return Piece(c, halo(c, height / 2, 80, BRASSY), stirs=glints(c, spots, WOOD))


def _angel() -> Piece:
    """A figurehead in green bronze, who points the way home."""
    c = Canvas(72, 90)
    for n in range(8):
        c.block(petal(c, (35 - n, 38 - n * 1.6), -2.5 + n * 0.3, 24 + n * 0.6, 4), SEA, 4, 1)
    c.ball(40, 88, 16, WOOD, 4)
    maiden(c, 40, 18, SEA, 4)
    c.block(c.line((42, 35), (52, 32), (61, 23), thick=3), SEA, 4, shadow=1)
    c.paint(star_of(c, 63, 16, 8, 4), WOOD, 6)
    return Piece(c.outlined(), halo(c, 36, 80, BRASSY, 1), glints(c, [(63, 16)], WOOD), millis=200)


def _telescope() -> Piece:
    c = Canvas(68, 66)
    for x in (18, 36, 50):
        c.block(c.line((33, 30), (x, 66), thick=3), WOOD, 3)
    c.ball(33, 30, 5, WOOD, 5)
    along, side = (c.x - 33) * 0.87 - (c.y - 23) * 0.5, (c.x - 33) * 0.5 + (c.y - 23) * 0.87
    for start, end, half, tone in (
        (-32, -18, 2, 5),
        (-20, 0, 3.5, 5),
        (-6, 28, 5, 3),
        (26, 33, 6, 5),
        (-7, -4, 6, 5),
    ):
        tube = (along > start) & (along < end) & (np.abs(side) < half)
        c.paint(tube, WOOD, tone + 1 - np.abs(side / half + 0.4) * 1.7)
    return Piece(c.outlined(), stirs=glints(c, [(56, 7), (19, 29), (32, 28)], WOOD))


def _anchor(c: Canvas, x: int, top: int, size: int) -> Mask:
    reach, low = size * 0.4, top + size * 0.6
    shape = c.ring(x, low, reach, size / 12) & (c.y > low + 2) | c.ring(x, top + 4, 4.5, 2)
    shape |= c.rect(x - 2, top + 8, 4, size - 9) | c.line(
        (x - reach / 2, top + 14), (x + reach / 2, top + 10), thick=3
    )
    for way in (-1, 1):
        shape |= petal(c, (x + way * (reach - 4), low + 9), way * 0.4, size * 0.32, size / 13)
    return shape


def _salvage() -> Piece:
    c = Canvas(60, 52)
    c.block(_anchor(c, 30, 1, 50), STONE, 4)
    c.paint(c.drawn & (c.noise(5, 7, 2) > 0.68), WOOD, 4)
    c.stand(_wrack(20), 24, 54)
    return Piece(c.outlined())


def _oil(sizes: tuple[tuple[int, int, int], ...]) -> Piece:
    """Copper flasks, stoppered, that wait for a wick."""
    c = Canvas(sizes[-1][0] + 14, sizes[0][2] + 2)
    shape = ((0, 0.05), (0.08, 0.3), (0.16, 0.2), (0.3, 0.25), (0.5, 0.9), (0.7, 1), (1, 0.7))
    for x, half, tall in sizes:
        body = c.lathe(x, [(c.height - tall * (1 - y), w * half) for y, w in shape])
        c.paint(grow(body), STONE, 0)
        c.turned(body, WOOD, 4, 0.2)
        c.paint(body & (np.abs(c.radius(x, c.height - tall * 1.5) - tall * 1.1) < 1), SEA, 4)
    spots = [(x - half // 2, c.height - tall // 3) for x, half, tall in sizes]
    return Piece(c, stirs=glints(c, spots, WOOD))


def _curtain() -> Piece:
    """Linen that shades the lenses by day, torn by the gale."""
    c = Canvas(60, 62)
    for x in (15, 43):
        swag = c.radius(x, -4, 1.1)
        c.paint(swag < 16, STONE, 4.2 + np.sin(swag * 1.4) * 0.8)
    frames = blanks(c, 6)
    for n, f in enumerate(frames):
        t = f.y / 60
        side = f.x - 22 - t * t * 20 - np.sin(t * 7 - n * math.tau / 6) * 2.5 * t
        cloth = (np.abs(side) < 12 + t * 2) & (f.y < 44 + scatter(side / 3, 2) * 17) & ~c.drawn
        f.paint(cloth, STONE, 4.4 + np.sin(side * 0.7 + t * 3) * 0.7)
    # The still needs the cloth's length, to be hung only where it fits.
    c.paint(c.rect(40, 56, 1, 1), STONE, 3)
    return Piece(c, moves=frames)


def _net() -> Piece:
    c = Canvas(62, 40)
    bag = c.disc(22, 0, 21, 36) | c.disc(43, 0, 18, 25)
    sag = c.y + (c.x - 28) ** 2 / 90
    c.paint(bag & (((c.x + sag) % 7 < 1) | ((c.x - sag) % 7 < 1) | grow(~bag)), SAND, 4)
    floats = ((13, 26, SEA), (26, 33, BLUE), (46, 22, SEA))
    for x, y, ramp in floats:
        c.ball(x, y, 4.5, ramp, 4)
    return Piece(c, stirs=glints(c, [(x - 2, y - 2) for x, y, _ in floats], SEA))


def _lightning(length: int, seed: int) -> Piece:
    """It comes from behind a ceiling, so it needs no cloud. Between strokes there is rain."""
    c = Canvas(48, length)
    c = falling(c, 16, (-1, 2), 3)[0]
    strokes = blanks(c, 8)
    bolt(strokes[0], (24, 0), length // 9, 0, 2, Random(seed))
    strokes[1].paint(strokes[0].drawn & ~strokes[0].checker, STONE, 5)
    return Piece(c, halo(c, length / 2, 100, FLASH), strokes, millis=380 + seed * 20)


def _squall() -> Piece:
    """Rain on the glass, and gulls that hang on the wind beyond it."""
    c = falling(Canvas(72, 48), 10, (-1, 2), 1)[0]
    frames = blanks(c, 8)
    for n, f in enumerate(frames):
        for x, top, span in ((22, 28, 12), (52, 14, 8)):
            beat = math.sin(n * math.tau / 8 + x)
            y = top + round(beat)
            for way in (-1, 1):
                wrist, tip = (x + way * span * 0.45, y - 3 - beat), (x + way * span, y - beat * 4)
                f.paint(
                    f.poly((x, y - 1), wrist, tip, (wrist[0], wrist[1] + 1), (x, y + 1)), STONE, 6
                )
            f.paint(f.disc(x + 0.5, y + 1, 1.6), STONE, 7)
    return Piece(c, halo(c, 24, 90, FLASH, 0.8), frames, millis=110)


def _pier() -> Pier:
    """A copper stanchion, with pierced knees under the roof."""
    shaft, top, foot = Canvas(10, 16), Canvas(52, 28), Canvas(22, 18)
    shaft.turned(shaft.all, WOOD, 3)
    shaft.stencil(4, 7, WOOD, "5. .1")
    side = np.abs(top.x + 0.5 - 26)
    knee = (np.hypot(side - 27, top.y - 25) > 22) & (np.hypot(side - 10, top.y - 5) > 2.6)
    top.block(knee & (top.y < 25), WOOD, 3)
    top.turned(top.lathe(26, [(0, 5), (20, 5), (23, 8), (27, 5)]), WOOD, 4)
    foot.turned(foot.lathe(11, [(0, 5), (2, 7), (5, 5), (12, 7), (18, 11)]), WOOD, 4)
    return Pier(shaft, top, foot)


def _reliefs() -> list[Piece]:
    rose, brig, whale, badge, surf = (
        Canvas(*size) for size in ((64, 64), (76, 68), (92, 48), (38, 44), (104, 26))
    )
    star = star_of(rose, 32, 32, 32, 4)
    facets = star & (rose.angle(32, 32) * 4 % 1 < 0.5)
    hull = Canvas(76, 68)
    hull.paste(ship(), 10, 6)
    swell = brig.y > 54 + np.sin(brig.x / 2.5) * 1.5
    back = whale.disc(32, 27, 22, 10) | whale.curve((40, 30), (68, 36), (72, 20), 6)
    flukes = petal(whale, (72, 22), -0.7, 14, 3) | petal(whale, (72, 22), 1, 13, 3)
    beast = (back | flukes) & ~whale.line((10, 30), (26, 31)) & ~whale.rect(26, 26, 2, 2)
    curl = np.hypot((surf.x - 4) % 16 - 8, surf.y - 12)
    crests = (np.abs(curl - 5) < 1.3) & ~(((surf.x - 4) % 16 > 8) & (surf.y > 11)) | (
        np.abs(surf.y - 18) < 1
    )
    return [
        embossed(
            rose,
            rose.disc(32, 32, 31),
            [rose.ring(32, 32, 21, 2), star_of(rose, 32, 32, 20, 8), star, facets],
            WALL,
        ),
        embossed(brig, brig.disc(38, 34, 37, 33), [hull.drawn, swell], WALL),
        embossed(
            whale, whale.disc(46, 24, 45, 23), [beast, petal(whale, (33, 31), 2.3, 13, 3)], WALL
        ),
        embossed(badge, badge.disc(19, 22, 18, 21), [_anchor(badge, 19, 6, 31)], WALL),
        embossed(surf, surf.disc(52, 13, 70, 12) & surf.disc(52, 13, 51, 30), [crests], WALL),
    ]


def _wall() -> Canvas:
    """Lapped copper plates, riveted, and green where the rain has run."""
    c = Canvas(128, 128)
    bond = courses(c, 32, 32)
    u, v = (c.x + c.y // 32 % 2 * 16) % 32, c.y % 32
    c.paint(c.all, WALL, 4)
    sheen = np.abs(u + v * 0.6 - 14 - scatter(bond, 1) * 14)
    c.paint(((sheen < 0.6) | (sheen < 2.6) & c.checker) & (scatter(bond, 4) > 0.25), WALL, 5)
    c.paint(c.over(u + v, 52, 4), WALL, 3)
    stain = c.noise(2, 40, 2) * 0.4 + c.noise(20, 26, 5) - v / 60
    c.paint(c.over(stain, 0.6, 0.08), VERDIGRIS, 3)
    c.paint((u == 0) | (v == 0), WALL, 5)
    c.paint((u == 30) | (v == 30), WALL, 3)
    c.paint(joints(bond), WALL, 2)
    for y, x in np.argwhere((v % 24 == 2) & (u % 8 == 2) | (u == 2) & (v % 8 == 2)):
        c.stencil(x, y, WALL, "65. 542 .22")
    return c


def _copings() -> list[Canvas]:
    """A rolled edge, gone green."""
    rows = " ".join(tone * 16 for tone in "554321")
    edges = [coping(VERDIGRIS, rows) for _ in range(3)]
    for edge, drip in zip(edges, ("3", "333 232 .3. .2.", "33 32 3. 3. 2."), strict=True):
        edge.stencil(7, 4, VERDIGRIS, drip)
    return edges


def _rag(width: int, length: int, ramp: Ramp) -> Piece:
    """A signal pennant, streaming in the wind. Only its hem keeps still."""
    frames = blanks(Canvas(width + 16, length + 2), 6)
    for n, c in enumerate(frames):
        t = c.y / length
        side = c.x - 1 - width / 2 - t * t * 12 - np.sin(t * 8 - n * math.tau / 6) * 2.2 * t
        cloth = np.abs(side) < width / 2 * (1 - t)
        c.turned(cloth, STONE, 5)
        c.turned(cloth & ((c.y + side) % 12 < 6), ramp, 3)
        c.outlined()
    hem = Canvas(c.width, c.height)
    # The still needs the cloth's length, to be hung only where it fits.
    hem.paint(frames[0].drawn & (hem.y < 2) | hem.rect(width // 2 + 10, length - 3, 1, 1), ramp, 2)
    return Piece(hem, moves=frames, millis=120)


def _wrack(width: int) -> Canvas:
    """Seaweed that the storm has flung in."""
    c = Canvas(width + 10, 16)
    for x in range(5, width + 5, 3):
        top = 2 + abs(x - c.width / 2) * 0.7 + scatter(x, width) * 4
        sway = np.sin(c.y / 2.2 + x) * 1.3 + (16 - c.y) * 0.2
        c.block((np.abs(c.x - x - sway) < 1.3) & (c.y > top), SEA, 3)
    return c.outlined()


def _crab() -> Piece:
    """A hermit, who backs into his whelk."""
    c = Canvas(28, 14)
    for x, y, size in ((3, 4, 2), (6, 6, 3.6), (11, 8, 5.6)):
        c.ball(x, y, size, SAND, 4)
    frames = blanks(c, 5)
    for n, f in enumerate(frames):
        f.stencil(
            15 - n * 2,
            5,
            RED,
            "..6.6.... ..4.4..55 .4444.545 444444544 4444444.. 34443.55. 4.4.4444. 4.4..4... 3..3.3...",
        )
        f.erase((f.x < 15) | c.drawn)
    return Piece(c.outlined(), wakes=frames)


def _gull() -> Piece:
    """Sheltering in the wrack, it lifts its head and then its wings."""
    c = Canvas(30, 26)
    c.stand(_wrack(16), 14, 33)
    frames = blanks(c, 6)
    for n, f in enumerate(frames):
        head = 16 - min(n, 3) * 2
        f.block(petal(f, (22, 19), -1.5, 19, 4) | f.line((18, 18), (19, head), thick=4), STONE, 6)
        f.paint(f.disc(19.5, head, 2.8), STONE, 7)
        f.block(petal(f, (16, 18), -1.5 + max(n - 2, 0) * 0.35, 15, 3), STONE, 4)
        if n:
            f.stencil(20, head - 1, WOOD, "0.... ..666")
    return Piece(c, wakes=frames)


def draw() -> Place:
    return Place(
        HAZE,
        ((184, 188, 204), (100, 108, 132)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[_squall()],
        stand=[
            _lens(0.72, SEA),
            _lens(0.5, SEA),
            _lens(0.34, BLUE),
            _lens_end(128, 74, hangs=False),
            _angel(),
            _telescope(),
            _salvage(),
            _oil(((28, 13, 42), (11, 9, 28), (46, 10, 31))),
        ],
        drape=[_lens_end(96, 58, hangs=True), _curtain(), _net(), _lightning(84, 5)],
        piers=[_pier()],
        relief=_reliefs(),
        floor=[Piece(_wrack(18)), Piece(_wrack(11)), _crab(), _gull()],
        ceiling=[_rag(14, 32, WOOD), _rag(12, 24, BLUE)],
        hung=[],
    )
