"""The chapel: clustered columns, stained glass, an organ, and statues that are not quite stone."""

import numpy as np

from art.palette import DUSK, INK, MIST, PEWTER, SLATE, TALLOW, WAX, WHITE
from art.places import gothic, props
from art.places.canvas import Canvas
from art.places.gothic import blanks, foil, moulding, phases, pinnacle, union
from art.places.haze import Haze
from art.places.light import Light, Tint
from art.places.masonry import blocks, brickwork, courses, dressed, piecewise, voussoirs
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Mask, grow, rim, scatter, shift, shrink
from art.places.trims import coping, trims

HAZE = Haze((47, 41, 62))
WALL: Ramp = (INK, DUSK, SLATE, PEWTER, TALLOW, WAX, WAX, WHITE)
LIMESTONE: Ramp = (INK, DUSK, SLATE, MIST, TALLOW, WAX)
LILAC, BLUSH, FROST, GILT = (235, 205, 255), (255, 185, 200), (175, 215, 250), (250, 205, 160)


def _far() -> Canvas:
    """Tall blind bays over a low arcade, with what is left of their painted stars."""
    c = Canvas()
    brickwork(c, c.all, courses(c, 20, 8), PURPLE, 1.15 + c.noise(110, 90, 4) * 1.25, 2)
    for x in range(64, 640, 128):
        bay = c.arch(x, 112, 54, 320, 34)
        plaster = bay & (c.noise(44, 34, 7) + c.noise(7, 5, 1) * 0.2 > 0.66) & (c.y < 215)
        c.paint(plaster, PURPLE, 2 - 1.0 * rim(plaster, 0, 1))
        star = np.abs((c.x + c.y // 16 % 2 * 8) % 16 - 8) + np.abs(c.y % 16 - 8) < 2
        c.paint(shrink(plaster, 2) & star, PURPLE, 3)
        moulding(c, bay, (1, 1, 2, 2, 2, 1, 2, 2, 1))
        for dx in (-36, -12, 12, 36):
            niche = c.arch(x + dx, 244, 8, 320, 8)
            c.paint(niche, PURPLE, 2 - 1.0 * rim(niche, -3, -4))
            moulding(c, niche, (2, 3, 2, 1))
        c.paint(foil(c, x + 64, 44, 9) | foil(c, x - 64, 44, 9), PURPLE, 1)
    return c


def _glazed(c: Canvas, frame: Mask, glass: Canvas, tint: Tint, slant: float, rays: int) -> Piece:
    """Sets glass in a frame, among bricks that its light falls on."""
    x, y, bond = c.width / 2, c.height / 2, courses(c, 16, 8)
    near = piecewise(bond, grow(frame, 5) * 1.0) > 0.2 + scatter(bond, 1) * 0.7
    brickwork(c, near & ~c.drawn, bond, PURPLE, c.x * 0 + 2.7, 3)
    c.paint(grow(frame) & ~frame, STONE, 1)
    c.paint(grow(glass.drawn), STONE, 1)
    c.paste(glass, 0, 0)
    light, wide = Light(c, 130), float(glass.drawn.any(axis=0).sum())
    light.glow(x, y, c.width * 0.5 + 70, tint, 0.5)
    light.beam((x, y), wide * 0.85, slant, y + 105, tint, rays)
    light.shine(glass.drawn, (235, 230, 250), 0.6)
    rain = blanks(c, 6)
    for drops, phase in phases(rain):
        run = (c.y / 36 - phase + scatter(c.x, 5)) % 1
        wet = shrink(glass.drawn, 3) & (scatter(c.x, 2) < 0.11) & (np.abs(c.y - y) < 42)
        drops.paint(wet & (run < 0.11), BLUE, 4 + run * 9)
    return Piece(c, light, moves=rain, millis=170)


def _rose_window() -> Piece:
    c, glass = Canvas(156, 144), Canvas(156, 144)
    blocks(c, c.disc(78, 72, 71), np.floor(c.angle(78, 72) * 24), STONE, 3, 1)
    c.paint(c.disc(78, 72, 64), STONE, 2)
    glass.hang(gothic.rose(), 78, 10)
    return _glazed(c, c.drawn, glass, LILAC, 0, 5)


def _lancets(tint: Tint, *panes: Canvas) -> Piece:
    """One light, or two under a quatrefoil."""
    head, half = 30 * (len(panes) - 1), 23 * len(panes) + 5
    c, glass = (Canvas(half * 2 + 16, panes[0].height + head + 18) for _ in range(2))
    x, spring = c.width // 2, 45 + head * 0.9
    frame = c.arch(x, spring, half, c.height - 1, 22)
    blocks(c, frame, voussoirs(c, x, spring, 16, 12), STONE, 3, half)
    c.paint(shrink(frame, 5), STONE, 2)
    for n, pane in enumerate(panes):
        glass.hang(pane, x + n * 46 - 23 * (len(panes) - 1), head + 10)
    if head:
        glass.paint(foil(c, x, 29, 14), RED, 4.6 - c.radius(x, 29) / 9)
        glass.paint(foil(c, x, 29, 7, 5), WOOD, 5)
        moulding(c, glass.drawn, (1, 3, 3))
    return _glazed(c, frame, glass, tint, 0.36, len(panes) + 1)


def _oculus() -> Piece:
    c, glass = Canvas(60, 48), Canvas(60, 48)
    lobes, distance = foil(c, 30, 24, 19, 6), c.radius(30, 24)
    blocks(c, grow(lobes, 4), np.floor(c.angle(30, 24) * 12), STONE, 3, 2)
    off = np.abs((c.angle(30, 24) * 6 + 0.5) % 1 - 0.5) * distance
    glass.paint(lobes & (off < distance / 2 - 1) & (distance > 6), BLUE, 3)
    glass.paint(off * 1.6 + np.abs(distance - 12) < 4.6, PURPLE, 4)
    glass.paint(distance < 4, RED, 3)
    return _glazed(c, c.drawn, glass, FROST, 0.4, 2)


def _shrine() -> Piece:
    c = Canvas(56, 104)
    c.turned(c.lathe(28, [(88, 22), (92, 20), (97, 8), (103, 1)]), STONE, 3)
    c.block(c.lathe(28, [(2, 0.6), (14, 3), (38, 19), (88, 19)]), STONE, 3)
    c.paint(foil(c, 28, 21, 4, 3), STONE, 1)
    niche = c.arch(28, 47, 14, 88, 8)
    c.paint(niche, BLUE, 3 - 1.0 * rim(niche, -4, -5) - (c.y > 68), 0.2)
    c.paint(c.disc(28, 45, 8), WOOD, 4 + 1.0 * c.ring(28, 45, 8, 1))
    gothic.figure(c, 28, 40, 48)
    for x in (7, 49):
        pinnacle(c, x, 16, 3, 88)
    light = Light(c, 50)
    light.glow(28, 56, 72, GILT, 0.6)
    return Piece(c.outlined(), light, stirs=gothic.glints(c, WOOD, (22, 40), (34, 42), (28, 37)))


def _aisle() -> Piece:
    """Bay after bay, to a window far off."""
    c = Canvas(116, 150)
    outer = c.arch(58, 74, 56, 150, 18)
    blocks(c, outer, voussoirs(c, 58, 74, 26, 13), STONE, 3, 4)
    for n, scale in enumerate((1, 0.76, 0.57, 0.42, 0.3)):
        bay = c.arch(58, 104 - 30 * scale, 46 * scale, 104 + 46 * scale, 18 * scale)
        if n:
            moulding(c, bay, (3 + n // 3,) * (2 if n > 2 else 3) + (2, 1), PURPLE)
        c.paint(bay, PURPLE, 1 + n * 0.45)
    side, deep = np.abs(c.x - 57.5), np.maximum(c.y - 104, 1)
    floor = (c.y > 117) & (side < deep)
    tile = (np.floor((c.x - 58) / deep * 3.5) + np.floor(210 / deep)) % 2
    c.paint(floor, PURPLE, 2.9 - deep / 34 + tile)
    glass = union(c.arch(58 + dx, 92 + abs(dx) * 0.7, 3, 111, 4) for dx in (-7, 0, 7))
    c.paint(glass, BLUE, 4.4 - (c.y % 5 == 0))
    c.paint(glass & (scatter(c.x // 2 + c.y // 3 * 40, 2) < 0.3), RED, 4)
    light = Light(c, 40)
    light.glow(58, 106, 90, LILAC, 0.8)
    return Piece(c.outlined(), light, moves=gothic.motes(c, 34, 66, 46, 56, PURPLE), millis=260)


def _organ() -> Piece:
    c = Canvas(104, 128)
    towers = ((32, 52, 11, 4), (72, 52, 11, 4), (52, 2, 11, 3), (12, 28, 9, 3), (92, 28, 9, 3))
    for x, tip, half, count in towers:
        case = c.lathe(x, [(tip, 0.6), (tip + 9, 3), (tip + 20, half + 1), (100, half + 1)])
        c.block(case, WOOD, 3)
        inside = c.arch(x, tip + 29, half - 1, 100, 5)
        c.paint(inside, WOOD, 1)
        for n in range(count):
            wide = (half - 1) * 2 // count
            left, mouth = x - wide * count / 2 + n * wide, 88 - abs(n - count // 2) * 3
            bore = wide / 2 - 0.6
            pipe = c.lathe(left + wide / 2, [(0, bore), (mouth, bore), (100, 1)])
            c.turned(pipe & inside, STONE, 4)
            c.stencil(int(left) + wide // 2 - 1, mouth - 4, STONE, "55 11 11")
        c.paint(foil(c, x, tip + 13, 3, 3), WOOD, 5)
    c.block(c.lathe(52, [(101, 50), (104, 50), (112, 42), (128, 42)]), WOOD, 2)
    for x in (12, 52, 92):
        c.turned(c.lathe(x, [(98, 11), (102, 11), (107, 4), (112, 1)]), WOOD, 3)
    for x in range(22, 90, 12):
        moulding(c, c.arch(x, 119, 3, 128, 3), (1, 3), WOOD)
    light = Light(c, 40)
    light.glow(52, 66, 88, GILT, 0.45)
    shine = gothic.glints(c, STONE, (10, 76), (51, 62), (74, 84), (91, 70), (29, 86))
    return Piece(c.outlined(), light, stirs=shine)


def _tomb() -> Piece:
    """Two mourners, under a gable."""
    c = Canvas(84, 78)
    c.block(c.lathe(42, [(1, 0.6), (10, 3), (42, 33), (78, 33)]), STONE, 3)
    recess = c.arch(42, 54, 27, 78, 5)
    c.paint(recess, PURPLE, 3.4 - c.radius(42, 62) / 20, 0.2)
    moulding(c, recess, (1, 4, 3, 2))
    c.paint(foil(c, 42, 16, 4, 3), STONE, 1)
    gothic.figure(c, 30, 44, 34)
    gothic.figure(c, 54, 48, 30)
    for x in (6, 78):
        pinnacle(c, x, 12, 4, 78)
    c.hang(props.ivy(12, 34, 3), 66, 32)
    return Piece(c.outlined(), stirs=gothic.moths(c, 42, 44, 12))


def _angel() -> Piece:
    c = Canvas(64, 46)
    c.paint(c.ring(32, 12, 8, 1.5), WOOD, 4)
    gothic.figure(c, 32, 8, 38)
    frames = blanks(c.outlined(), 7)
    for n, frame in enumerate(frames):
        gothic.wings(frame, 32, 22, 24, n / 6, STONE, 4)
        frame.erase(c.drawn)
    return Piece(c, wakes=frames)


def _stalls() -> Piece:
    """A choir's, and a mouse that does not wait to be seen."""
    c = Canvas(92, 42)
    c.block(
        c.rect(4, 0, 84, 42) & (c.y > 18 - np.abs(np.sin((c.x - 3.5) * np.pi / 28)) * 13), WOOD, 3
    )
    for x in (18, 46, 74):
        c.paint(c.arch(x, 24, 9, 33, 3), RED, 2.4 + np.sin(c.x * 1.3) * 0.5)
        c.paint(foil(c, x, 10, 2.8), WOOD, 1)
    for x in (4, 32, 60, 88):
        c.turned(
            c.lathe(x, [(14, 1), (26, 1.5), (30, 3), (42, 3)]) | foil(c, x, 12, 3.4, 3), WOOD, 3
        )
    c.paint(c.arch(41, 38, 4, 42), WOOD, 0)
    frames = blanks(c.outlined(), 6)
    for n, frame in enumerate(frames):
        mouse = "..........55 ..........565 ......55555606 5....5555555556 .5..55555554 ..55444444 ......6..6"
        frame.stencil(42 - n * 3, 35, STONE, mouse)
        frame.erase(frame.x < 38)
    return Piece(c, wakes=frames)


def _triforium() -> Piece:
    c = Canvas(112, 44)
    for x in range(17, 100, 26):
        opening = c.arch(x, 21, 9, 42, 8)
        moulding(c, opening, (2, 4, 3, 3, 1))
        c.paint(opening, PURPLE, 1 + 1.0 * c.arch(x + 2, 24, 7, 42, 6))
        pane = c.arch(x + 2, 25, 4, 39, 5) & ((c.y + np.abs(c.x - x - 1.5)) % 4 > 1)
        c.paint(pane, BLUE if x % 4 == 1 else PURPLE, 3.2 + scatter(c.y // 4 + x) * 0.6)
    light = Light(c, 40)
    light.glow(56, 28, 90, FROST, 0.4, 1.7)
    return Piece(c, light)


def _vault(width: int, height: int) -> Canvas:
    """A fan of ribs, which gathers to a pier."""
    c = Canvas(width, height)
    flare = 8 + (width / 2 - 9) * (1 - np.sqrt(1 - (1 - c.y / height) ** 2))
    out = (c.x + 0.5 - width / 2) / flare
    c.paint(np.abs(out) < 1, PURPLE, 2 - out * 0.6)
    for rib in (-1, -0.55, 0.55, 1, 0):
        c.block(np.abs(out - rib * 0.93) * flare < 1.7 + (flare - 8) * abs(rib) * 0.07, STONE, 3)
    return c


def _pier() -> Pier:
    shaft, top, foot = Canvas(22, 16), _vault(84, 52), Canvas(30, 18)
    for dx, half, tone in ((-7, 4, 3), (7, 4, 2), (0, 5, 3)):
        shaft.turned(shaft.rect(11 + dx - half, 0, half * 2, 16), STONE, tone)
        base = [(y, half + out) for y, out in ((0, 0), (3, 2), (5, 0), (9, 3), (18, 3))]
        foot.turned(foot.lathe(15 + dx, base), STONE, tone)
    for dx in (-9, 9, -4, 4, 0):
        top.ball(42 + dx, 47 - abs(dx) / 3, 4, STONE, 3)
    return Pier(shaft, top, foot)


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = courses(c, 32, 16)
    dressed(c, c.all, bond, LIMESTONE, 4, 5)
    for x, y in ((16, 8), (96, 24), (48, 72), (112, 104), (32, 120), (80, 40)):
        lobes = ((3, 0), (-3, 0), (0, 3), (0, -3), (0, 0))
        carving = union(c.disc(x + dx - 0.5, y + dy - 0.5, 2.3) for dx, dy in lobes)
        c.paint(shift(carving, 1, 1), LIMESTONE, 5)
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


def _lilies() -> Piece:
    """They open to a flame."""
    c, heads = Canvas(30, 32), ((6, 9), (13, 4), (22, 7), (17, 12))
    for x, y in heads:
        c.paint(c.curve((15, 24), (15, y + 6), (x, y + 2)), GREEN, 4)
        c.paint(c.curve((15, 22), (x, y + 2), (x * 1.3 - 4, y + 11), 2), GREEN, 3)
    c.turned(c.lathe(15, [(20, 4), (22, 2), (27, 5), (31, 3)]), SEA, 3)
    frames = blanks(c.outlined(), 4)
    blooms = (
        ". . ..455 ..4554 ...44",
        ". ..5.5 ..565 ..555 ...4",
        ". .6.6.6 .56665 ..555 ...4",
        "...6 66.6.66 .66366 6.565.6 ...4",
    )
    for frame, bloom in zip(frames, blooms, strict=True):
        for x, y in heads:
            frame.stencil(x - 3, y - 3, STONE[:3] + SAND[4:], bloom)
    return Piece(c, wakes=frames)


def draw() -> Place:
    pane, red, web = gothic.lancet, _flowers(RED), props.cobweb(18)
    pair = pane(gothic.saint, SEA, PURPLE, 124), pane(gothic.vine, RED, BLUE, 124)
    return Place(
        HAZE,
        ((108, 100, 142), (82, 78, 116)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[
            _rose_window(),
            _lancets(BLUSH, pane(gothic.saint, RED, BLUE)),
            _lancets(FROST, *pair),
            _lancets(FROST, pane(gothic.ship, RED, BLUE, 78)),
            _lancets(LILAC, pane(gothic.vine, PURPLE, BLUE, 94)),
            _shrine(),
            _oculus(),
            _triforium(),
        ],
        stand=[_aisle(), _organ(), _tomb(), _angel(), _stalls()],
        # Too wide to hang from a stub of wall, under which it would pass for a door.
        drape=[gothic.hanging(RED, 36, 76)],
        piers=[_pier()],
        relief=gothic.carvings((PEWTER, MIST, TALLOW)),
        floor=[Piece(red, stirs=gothic.moths(red, 14, 5, 9)), Piece(_flowers(PURPLE)), _lilies()],
        ceiling=[
            gothic.hanging(RED, 18, 40),
            Piece(web),
            gothic.hanging(BLUE, 16, 28),
            Piece(props.ivy(16, 28, 7)),
            gothic.roost(STONE),
        ],
        hung=[Piece(_wreath())],
    )
