"""The ballroom: coffered vaults, draped windows, and a band's instruments that nobody plays."""

import numpy as np

from art.palette import AMBER, COPPER, DUSK, GOLD, INK, MIST, PEWTER, SILVER, WAX, WHITE
from art.places import staterooms as rooms
from art.places.canvas import Canvas
from art.places.glazing import lattice
from art.places.haze import Haze
from art.places.masonry import joints
from art.places.place import Piece, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, STONE, WOOD, Ramp
from art.places.shapes import Field, Mask, across, grow, rim, shift, shrink
from art.places.staterooms import COLD, WARM, loop, model, pool, wave
from art.places.trims import coping, trims

HAZE = Haze((53, 43, 68))
WALL: Ramp = (INK, DUSK, COPPER, AMBER, AMBER, GOLD, WAX, WHITE)
MARBLE: Ramp = (INK, DUSK, PEWTER, MIST, SILVER, WHITE)


def _curtains(c: Canvas, mask: Mask, side: Field, drop: Field, reach: float) -> None:
    """A pair tied back under a swag. `side` is 0 in the middle, and both run to 1."""
    above = 0.22 + reach * np.sqrt(np.clip(1 - (drop / 0.62) ** 2, 0, 1))
    along = (1 - side) / np.where(drop < 0.62, above, 0.22 + np.abs(drop - 0.62) ** 0.5 * 0.3)
    cloth = mask & (along < 1)
    c.darken(grow(cloth, 2) & mask)
    c.paint(cloth, PURPLE, 3.2 + np.sin(along * 17) * 0.95, 0.15)
    c.paint(cloth & ((along > 0.92) | (np.abs(drop - 0.6 - along * 0.03) < 0.012)), WOOD, 5)
    hem = drop - 0.12 - np.abs(np.cos(side * np.pi)) * 0.06 - side * 0.04
    c.paint(mask & (hem < 0), PURPLE, 3.6 + np.sin(hem * 150) * 0.9)
    c.paint(mask & (np.abs(hem) < 0.007), WOOD, 5)


def _coffers(c: Canvas, mask: Mask, u: Field, v: Field) -> None:
    """Gilt lozenges, each sunk round a boss."""
    sunk = np.maximum(np.abs(u % 1 - 0.5), np.abs(v % 1 - 0.5))
    c.paint(mask, PURPLE, 2.0 + (sunk > 0.3))
    c.paint(mask & (sunk < 0.12), WOOD, 6)
    c.paint(mask & joints(np.floor(u) * 99 + np.floor(v)), WOOD, 5)


def _hall(width: int, height: int, bays: int) -> Piece:
    """A vault that runs back between windows, to where two ghosts still dance."""
    c = Canvas(width, height)
    v = rooms.Vista(c, 8, height // 4, 0.4, bays)
    bay = v.depth % 1
    c.paint(c.all, PURPLE, 2)
    turn = v.turn * width / 55
    _coffers(c, v.drop < 0, turn + v.depth * 1.5, turn - v.depth * 1.5)
    side = np.abs(bay - 0.4) / 0.36
    hung = (side < 1) & (v.drop > 0.04) & (v.drop < 0.92)
    c.paint(hung, BLUE, 3.2 + v.drop)
    _curtains(c, hung, side, v.drop, 0.5)
    c.paint(bay > 0.8, STONE, 3.4 + np.sin((bay - 0.8) * 14) * 1.6)
    c.paint((bay > 0.77) & (np.abs(v.drop - 0.04) < 0.06), WOOD, 5)
    glass = shrink(v.end, 3)
    c.paint(v.end, WOOD, 4)
    c.paint(glass, BLUE, 4.3 - c.radius(v.middle, v.horizon - height * 0.3) / height * 4, 0.15)
    c.darken(glass & ((c.x - v.middle + 6) % 12 == 0))
    top = c.y[v.end].min()
    _curtains(c, v.end, v.side / 0.4, (c.y - top) / np.ptp(c.y[v.end]), 0.25)
    # A polished floor, which mirrors the room so that no level line parts them.
    edge = v.horizon + height // 4 * np.maximum(v.side, 0.4)
    rows = np.clip(2 * edge - c.y - 1, 0, height - 1).astype(int)
    c.pixels[v.floor] = c.pixels[rows, c.x.astype(int)][v.floor]
    c.darken(v.tiles)
    c.erase(~v.mouth)
    rib = c.arch(v.middle, v.middle, v.half + 7, height) & ~v.mouth
    c.block(rib, STONE, 4)
    c.paint(shrink(rib, 2) & (c.y < v.middle), WOOD, 5.0 + (v.turn * 16 % 1 < 0.5))
    c.block(grow(rib) & (np.abs(c.y - v.middle - 4) < 5), WOOD, 5)
    dance = loop(c, lambda part, t: rooms.waltz(part, v.middle, height * 0.9, height / 160, t))
    light = pool(c, v.middle, height * 0.6, height * 3 // 4, (240, 228, 250), 0.8)
    return Piece(c.outlined(), light, dance, millis=240)


def _window(width: int, height: int, moon: int) -> Piece:
    c, x = Canvas(width + 2, height), width / 2 + 1
    panes = c.arch(x, x + 8, width * 0.37, height) & c.disc(x, 0, height - 8)
    c.block(grow(panes, 4), WOOD, 4)
    rooms.night(c, panes, (x, height * 0.33), moon, height - 26)
    if moon:
        leads = ((c.x - x + 12) % 24 == 0) & (c.y > 98)
        for dx in (-48, -24, 0, 24, 48):
            leads |= c.ring(x + dx, 98, 12.5, 1) & (c.y < 98)
        c.paint(panes & leads, STONE, 2)
    else:
        c.darken(panes & lattice(c, 12))
    bare = c.pixels.copy()
    hem = height - 4 + np.sin(c.x * 0.9) * 1.5 - np.minimum(c.x, c.width - c.x) * 0.4
    hung = c.disc(x, x * 0.5 + 1, x - 1, x * 0.5) | c.rect(1, x * 0.5, width, height) & (c.y < hem)
    _curtains(c, hung, np.abs(c.x + 0.5 - x) / (x - 1), c.y / height, 0.42)
    panes &= c.pixels == bare
    return rooms.window(c.outlined(), panes, panes & (c.y > height - 96), 0.45, 2 + (moon > 0))


def _fanlight() -> Piece:
    c = Canvas(84, 48)
    panes = c.disc(42, 38, 36, 32) & c.disc(42, -80, 122)
    c.block(grow(panes, 5), STONE, 4)
    c.paint(grow(panes, 2), WOOD, 5)
    c.paint(panes, BLUE, 4.2 - c.radius(50, 12) / 30, 0.15)
    bars = (c.angle(42, 42) * 16 % 1 < 1.4 / c.radius(42, 42) * 2.5) | c.ring(42, 42, 25, 1)
    c.paint(panes & (bars | c.disc(42, 42, 9)), WOOD, 4)
    return rooms.window(c.outlined(), panes, panes & ~bars, -0.4, 3)


def _fountain() -> Piece:
    c = Canvas(60, 92)
    niche = c.arch(30, 30, 23, 92)
    c.block(grow(niche, 6), STONE, 4)
    c.paint(grow(niche, 2), WOOD, 5)
    c.paint(niche, PURPLE, 1.4 + across(niche) * 1.6, 0.2)
    c.lighten(niche & (c.y < 30) & (c.angle(30, 33) * 24 % 1 < 0.45))
    stem = c.lathe(30, [(30, 1), (35, 4), (40, 2), (58, 3), (80, 4), (86, 3), (91, 12)])
    c.turned(stem, STONE, 5)
    for y, half in ((46, 11), (68, 19)):
        hollow = c.disc(30, y - half * 0.5, half * 1.1, half * 0.65)
        bowl = c.disc(30, y, half, half * 0.55) & ~hollow
        c.turned(bowl, STONE, 5)
        c.darken(bowl & (c.angle(30, y + half) * 30 % 1 < 0.3))

    def spill(part: Canvas, t: float) -> None:
        for way in (-1, 1):
            jets = c.curve((30, 30), (30 + way * 8, 18), (30 + way * 8, 45))
            jets |= c.curve((30 + way * 11, 46), (30 + way * 15, 48), (30 + way * 14, 68))
            part.paint(jets & ((c.y - t * 8) % 8 < 4), BLUE, 5)

    return Piece(c.outlined(), pool(c, 30, 50, 72, COLD), loop(c, spill, 4), millis=110)


def _harp() -> Piece:
    """Its strings shiver when a flame passes."""
    c = Canvas(52, 82)
    strings = c.poly((8, 10), (20, 10), (32, 23), (44, 22), (16, 74), (8, 74)) & (c.x % 3 == 0)
    c.paint(strings, STONE, 4)
    model(c, c.poly((44, 20), (49, 23), (22, 78), (12, 76)), WOOD, 4)
    neck = c.curve((7, 9), (20, 2), (27, 16), 4) | c.curve((27, 16), (35, 27), (47, 18), 4)
    model(c, neck, WOOD, 5)
    pillar = c.lathe(7, [(1, 2), (4, 5), (12, 3), (16, 2), (70, 2), (76, 4)])
    c.turned(pillar | c.disc(14, 81, 12, 6), WOOD, 5)

    def shiver(part: Canvas, t: float) -> None:
        part.paint(strings & (np.abs(c.x - 9 - t * 32) < 4), WOOD, 7)

    return Piece(c.outlined(), pool(c, 24, 40, 62, WARM, 0.6), stirs=loop(c, shiver))


def _cello() -> Canvas:
    c = Canvas(26, 60)
    waist = [
        (22, 3),
        (25, 8),
        (31, 9),
        (35, 6),
        (39, 6),
        (42, 10),
        (50, 11),
        (55, 7),
        (57, 1),
        (59, 1),
    ]
    c.turned(c.lathe(13, waist), WOOD, 4, 0.2)
    c.block(c.rect(12, 4, 3, 18) | c.disc(13.5, 4, 3) | c.rect(10, 8, 7, 1), WOOD, 4)
    c.paint(c.rect(12, 12, 2, 26) | c.lathe(13, [(45, 2), (54, 1)]), WOOD, 1)
    c.paint(c.line((9, 37), (8, 45)) | c.line((16, 37), (17, 45)), WOOD, 1)
    return c.outlined()


def _notes(c: Canvas, x: int, y: int) -> list[Canvas]:
    def rise(part: Canvas, t: float) -> None:
        for n in range(2):
            age = (t + n / 2) % 1
            note = "..66 ..6.6 ..6 666 666".replace("6", "7" if age < 0.7 else "5")
            part.stencil(int(x + n * 10 + wave(age) * 2), int(y - age * 14), WOOD, note)

    return loop(c, rise)


def _band() -> Piece:
    """A cello and a music stand, which play for a flame."""
    c = Canvas(62, 60)
    c.paste(_cello(), 0, 0)
    c.paint(c.line((44, 34), (44, 52), (36, 59), (44, 52), (52, 59), thick=2), WOOD, 4)
    score = c.poly((33, 22), (44, 21), (54, 17), (57, 32), (46, 36), (35, 37))
    c.block(score, STONE, 5)
    c.darken(shrink(score, 2) & ((c.y + c.x // 4) % 3 == 0) | c.line((44, 21), (46, 36)))
    return Piece(c.outlined(), pool(c, 28, 34, 54, WARM, 0.5), stirs=_notes(c, 30, 14))


def _cartouche() -> Piece:
    c = Canvas(84, 76)
    c.paint(c.all, PURPLE, 3.0 - (c.angle(42, 40) * 20 % 1 < 0.5))
    c.stand(rooms.masks(), 42, 60)
    c.darken(c.all)
    rooms.gilded(c, c.disc(42, 39, 40, 31), 5)
    return Piece(
        c, pool(c, 42, 38, 60, WARM, 0.5), stirs=rooms.glints(c, (8, 26), (70, 58), (60, 13))
    )


def _piano() -> Piece:
    """Seen from the side, with its lid raised."""
    c = Canvas(100, 76)
    lid = c.poly((24, 42), (28, 3), (48, 4), (62, 18), (82, 24), (96, 42))
    c.block(grow(lid, 2), WOOD, 5)
    c.paint(lid, BLUE, 4 - c.radius(44, 14) / 24, 0.2)
    c.paint(lid & (c.y > 32 + np.sin(c.x / 7) * 3), GREEN, 3)
    c.paint(c.line((58, 42), (50, 8)), WOOD, 5)
    for x in (18, 50, 86):
        c.turned(c.lathe(x, [(54, 4), (58, 2), (61, 4), (72, 1), (75, 2)]), WOOD, 5)
    case = c.poly((4, 48), (16, 47), (22, 39), (60, 43), (97, 40), (95, 53), (60, 57), (6, 55))
    c.block(case, STONE, 4, shadow=1)
    c.paint(shrink(case, 2) & (np.abs(c.y - 48 - np.abs(np.sin(c.x / 5)) * 4) < 1), WOOD, 5)
    c.paint(c.rect(4, 46, 12, 2), STONE, 7 - (c.x % 3 == 0) * 6.0)
    return Piece(c.outlined(), pool(c, 50, 36, 76, WARM, 0.6), stirs=_notes(c, 4, 40))


def _vault() -> Piece:
    """A coffered pendant."""
    c = Canvas(132, 50)
    side = np.abs(c.x + 0.5 - 66)
    drop = 46 - np.sqrt(np.clip(1 - ((65 - side) / 64) ** 2, 0, 1)) * 42
    fan = (c.y < drop) & (side < 65)
    u, v = (c.x - 66) / (58 - c.y) * 2.2, c.y / 14
    _coffers(c, fan, u + v, u - v)
    c.block(grow(fan, 3) & ~fan, STONE, 4)
    c.ball(66, 45, 4, WOOD, 5)
    return Piece(c.outlined())


def _far() -> Canvas:
    """Striped silk in tall panels, under a dim lattice of coffers."""
    c = Canvas()
    x = np.abs(c.x % 80 - 39.5)
    depth = 32 - np.hypot(x, np.maximum(104 - c.y, 0))
    c.paint(c.all, PURPLE, 2)
    c.paint((depth > 5) & (x % 8 < 3) & c.over(c.noise(60, 80, 3), 0.35, 0.3), PURPLE, 3)
    c.paint((depth > 5) & (c.y < 104), PURPLE, 2.0 + (np.arctan2(x, 106 - c.y) * 3.5 % 1 < 0.4))
    c.paint((depth > 0) & (depth < 2), STONE, 3)
    c.paint((depth > 2) & (depth < 4), STONE, 1)
    vault = (depth < -5) & (c.y < 104)
    c.paint(vault & lattice(c, 16), PURPLE, 3)
    return c


def _wall() -> Canvas:
    """White and dove marble in lozenges, set in gold. The veins are soft, unlike a cracked cell's."""
    c = Canvas(128, 128)
    u, v = (c.x + c.y) % 32, (c.x - c.y) % 32
    dove = ((c.x + c.y) // 32 + (c.x - c.y) // 32) % 2 == 0
    flow = (c.x + c.y * 2) / 32 + c.noise(22, 18, 3) * 1.7 + c.noise(6, 6, 4) * 0.3
    vein = c.over(-np.abs(flow % 1 - 0.5), -0.06, 0.07)
    c.paint(c.all, MARBLE, 5.0 - (dove ^ vein))
    c.paint((u == 1) | (v == 31), MARBLE, 4)
    c.paint((u == 0) | (v == 0), WOOD, 5)
    c.paint(((u + 2) % 32 < 5) & ((v + 2) % 32 < 5), WOOD, 6)
    return c


def _copings() -> list[Canvas]:
    """A white slab over a gilt festoon."""
    edges = [coping(STONE, f"{'7' * 16} {'7' * 16} {'6' * 16} {'4' * 16}") for _ in range(3)]
    for edge in edges:
        edge.stencil(
            0, 4, WOOD, f"{'65333356' * 2} {'46533564' * 2} {'.466664.' * 2} {'..4444..' * 2}"
        )
    edges[1].stencil(5, 1, STONE, "66. .55")
    edges[2].stencil(11, 1, STONE, ".6 5.")
    return edges


def _lilies(ramp: Ramp) -> Piece:
    """A spray of lilies in a gilt urn, which open to a flame."""
    c = Canvas(36, 46)
    blooms = ((4, 20), (31, 19), (8, 10), (27, 9), (17, 4), (13, 17), (22, 16))
    for x, y in blooms:
        c.paint(c.curve((18, 30), (18, y + 2), (x, y)), GREEN, 4)
    c.paint(c.ring(11, 33, 4, 1.3) | c.ring(25, 33, 4, 1.3), WOOD, 4)
    c.turned(c.lathe(18, [(27, 6), (30, 3), (34, 7), (38, 5), (42, 1), (45, 5)]), WOOD, 5)
    stages = (
        ". ...5... ..455.. ..454.. ...4...",
        "...5... ..555.. .55655. ..565.. ..4.4..",
        "...5... 55.5.55 .55655. ..565.. .54.45. .4...4.",
    )

    def bloom(part: Canvas, t: float) -> None:
        for n, (x, y) in enumerate(blooms):
            part.stencil(x - 3, y - 3, ramp, stages[int(t * 2 + n % 3 * 0.3)])

    return Piece(c.outlined(), wakes=rooms.scrub(c, bloom))


def _swag(width: int) -> Canvas:
    """Silk looped under a ceiling, with a tail at each end."""
    c = Canvas(width + 2, 24)
    side = np.abs(c.x + 0.5 - c.width / 2) / (width / 2)
    sag = c.radius(c.width / 2, 0, width / 30) / (width / 2)
    c.paint(sag < 1, PURPLE, 3.5 + np.sin(sag * 19) * 0.9)
    c.paint(rim(sag < 1, 0, 1), WOOD, 5)
    tail = (side > 0.72) & (side < 1) & (c.y < side * 40 - 18)
    c.darken(shift(grow(tail), 0, 1))
    c.paint(tail, PURPLE, 3.0 + (c.x % 3 > 0))
    c.paint(rim(tail, 0, 1) & ~shrink(tail), WOOD, 5)
    return c.outlined()


def _plumes() -> Canvas:
    """Three ostrich feathers in a gilt clasp."""
    c = Canvas(36, 34)
    for pull, tip in (((12, 4), (4, 16)), ((24, 4), (31, 16)), ((16, 0), (21, 4))):
        quill = c.curve((18, 30), pull, tip)
        vane = grow(quill, 3) & (c.y < 25)
        c.darken(grow(vane))
        c.paint(vane, STONE, 4.0 + ((c.y + np.abs(c.x - 18)) % 3 > 0))
        c.paint(quill, STONE, 6)
    c.turned(c.lathe(18, [(24, 4), (27, 3), (32, 1)]), WOOD, 5)
    return c.outlined()


def draw() -> Place:
    masks, plumes = rooms.masks(), _plumes()
    reliefs = (masks, plumes, _harp().still, rooms.scrollwork(46), rooms.scrollwork(28))
    return Place(
        HAZE,
        ((150, 138, 162), (112, 102, 136)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[
            *(_window(136, 180, 14), _window(64, 132, 0), _window(56, 88, 0), _fanlight()),
            _cartouche(),
        ],
        stand=[
            _hall(196, 168, 3),
            _hall(116, 104, 2),
            _fountain(),
            _harp(),
            _piano(),
            _band(),
            rooms.sofa(),
        ],
        drape=[_vault(), Piece(_swag(84))],
        piers=[rooms.column(STONE, 4, 7, 5)],
        relief=[rooms.carving(c, MARBLE, 4, n < 2) for n, c in enumerate(reliefs)],
        floor=[_lilies(STONE), _lilies(RED), rooms.peacock()],
        ceiling=[Piece(_swag(44)), Piece(_swag(30))],
        hung=[Piece(plumes, stirs=rooms.moths(plumes, 18, 12, 12))],
    )
