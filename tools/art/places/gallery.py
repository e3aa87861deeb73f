"""The gallery: ancestors in gilt frames and statues in niches, on damask under glass domes."""

import numpy as np

from art.palette import AMBER, COPPER, GOLD, INK, NIGHT, UMBER, WAX
from art.places import props
from art.places import staterooms as rooms
from art.places.canvas import Canvas
from art.places.glazing import full_moon, sky
from art.places.haze import Haze
from art.places.place import Piece, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Grid, Mask, across, grow, rim, shift, shrink
from art.places.staterooms import COLD, WARM, cameo, gilded, loop, model, outline, pool, wave
from art.places.trims import coping, trims

HAZE = Haze((49, 31, 34))
WALL: Ramp = (INK, NIGHT, UMBER, COPPER, COPPER, AMBER, GOLD, WAX)
# The right half of the wallpaper's flower.
POMEGRANATE = """
    3 3 33 3..3 ..33 33 3333 33333 333333 333333 333333 33333 3333...33 33....3..3 .....33..3
    3...33..3 3..33 3.33.333 333.33333 33.....33 3 3.33 33.33 3...3 3 33 3
"""


def _founder() -> Canvas:
    """The lady of the house at full length, in a park by night."""
    c = Canvas(124, 196)
    c.paint(c.all, SEA, 4.2 - c.radius(78, 62) / 42, 0.25)
    leaves = c.noise(5, 4, 2) * 14 + c.noise(16, 14, 3) * 22
    c.paint(c.x + leaves + c.y * 0.2 < 58, GREEN, 1.2 + leaves / 22)
    c.paint(c.y + leaves > 140, GREEN, 1 + leaves / 26)
    gown = "-7,38 8,38 20,52 31,80 38,125 10,131 -20,131 -46,124 -36,84 -24,52"
    model(c, outline(c, gown, 64, 52, 1), BLUE, 3.7, 0.7)
    petticoat = outline(c, "4,42 16,70 27,127 -4,131 -1,80", 64, 52, 1)
    model(c, petticoat, STONE, 5.5)
    c.darken(petticoat & ((c.y + np.abs(c.x % 8 - 4)) % 11 < 2))
    bust = Canvas(124, 196)
    rooms.sitter(bust, "lady", 64, 48, 0.72, BLUE)
    bust.erase((c.y > 74) & (np.abs(c.x - 64) > 14 - (c.y - 76) * 0.45) | (c.y > 96))
    c.paste(bust, 0, 0)
    model(c, c.curve((54, 80), (50, 102), (76, 94), 4), SAND, 5)
    model(c, c.disc(53, 78, 6, 9), BLUE, 4)
    turn = c.angle(76, 95)
    c.paint(c.disc(76, 95, 17) & (turn < 0.3), RED, 4 + np.floor(turn * 30) % 2)
    return gilded(c, c.arch(62, 68, 60, 196) & c.disc(62, 0, 190), 8)


def _statue() -> Canvas:
    """A winged mourner in marble, on a fluted column."""
    c = Canvas(70, 148)
    wing = outline(c, "-5,18 -9,2 -17,-12 -25,-14 -31,0 -32,30 -26,72 -15,50 -6,36", 40, 22, 1)
    model(c, wing, STONE, 4.6)
    c.darken(wing & ((c.angle(26, -6) * 90) % 2 < 0.6) & (c.y > 22))
    c.darken(wing & ((c.y + np.abs(c.x % 6 - 3)) % 13 < 1))
    c.turned(c.lathe(39, [(120, 14), (126, 21), (131, 20), (137, 13), (199, 15)]), STONE, 4)
    c.darken(c.drawn & (c.y > 139) & (c.x % 5 == 1))
    robe = "-4,11 4,11 10,22 7,36 11,52 14,70 10,86 16,102 0,105 -16,102 -11,70 -11,48 -7,35 -11,18"
    model(c, outline(c, robe, 40, 22, 1), STONE, 5.2, 0.7)
    model(c, c.curve((32, 62), (34, 76), (52, 72), 4), STONE, 5.4)
    model(c, outline(c, rooms.FACE, 42, 23, 0.55), STONE, 6)
    model(c, outline(c, rooms.SITTERS["lady"][0], 42, 23, 0.55), STONE, 4.6)
    model(c, c.line((37, 41), (45, 54), (55, 41), thick=4) | c.disc(56, 38, 2, 4), STONE, 6)
    return c.outlined()


def _damask(grid: Grid) -> Mask:
    """A pomegranate on scrolled stems, in each opening of an ogee net."""
    half = Canvas(10, 27)
    half.stencil(0, 0, RED, POMEGRANATE)
    motif = np.pad(half.drawn, ((10, 11), (0, 6)))
    u, v = np.abs((grid.x + 0.5) % 32 - 16).astype(int), (grid.y % 48).astype(int)
    net = np.abs(u - 7.5 + np.cos(v * np.pi / 24) * 8) < 0.7
    return np.asarray(net | motif[v, u] | motif[(v + 24) % 48, 15 - u])


def _niche(figure: Canvas, width: int, height: int) -> Piece:
    c, x = Canvas(width, height), width / 2
    niche = c.arch(x, x, x - 6, height)
    c.block(grow(niche, 5), STONE, 3)
    c.paint(niche, RED, 0.7 + across(niche) * 1.3, 0.25)
    c.lighten(niche & (c.y < x) & (c.angle(x, x + 4) * 26 % 1 < 0.4))
    c.stand(figure, width // 2, height, shadow=3)
    dust = rooms.motes(c, x, height * 0.4, 20, STONE)
    return Piece(c.outlined(), pool(c, x, height * 0.4, height * 2 // 3, COLD), dust, millis=260)


def _bust(who: str) -> Canvas:
    c = Canvas(40, 70)
    rooms.bust(c, who, 21, 16, 0.58)
    return c.outlined()


def _enfilade(width: int, height: int) -> Piece:
    """Room after room of pictures, with a statue in the last."""
    c = Canvas(width, height)
    v = rooms.Vista(c, 7, height // 3, 0.3, 3)
    bay = v.depth % 1
    c.paint(c.all, RED, 2.2 + v.depth / 3, 0.15)
    oval = np.hypot((bay - 0.4) / 0.27, (v.drop - 0.35) / 0.27)
    c.paint(oval < 1, WOOD, 5)
    c.paint(oval < 0.76, BLUE, 2.0 + (oval < 0.4))
    c.paint(v.drop < 0, RED, 1.5 + v.depth / 3)
    c.paint(
        (np.abs(v.turn) < 0.55) & (np.abs(bay - 0.4) < 0.24),
        BLUE,
        4 - (v.turn * 4 % 1 < 0.25) * 2.0,
    )
    c.paint(bay > 0.8, STONE, 3.0 + v.depth / 3 + (bay > 0.93))
    c.paint(v.floor, STONE, 2.2 + v.depth / 2 - v.tiles)
    c.paint(v.floor & (v.side < v.scale * 0.3), RED, 2.4 + v.depth / 2, 0.2)
    c.paint(v.end, BLUE, 4.8 - c.radius(v.middle, v.horizon - 12) / 18, 0.3)
    y = v.horizon + height // 10
    statue = ((24, 1), (21, 2), (19, 1), (17, 3), (12, 2), (6, 4), (5, 2), (0, 3))
    c.paint(c.lathe(v.middle, [(y - up, half) for up, half in statue]), STONE, 2)
    c.darken(rim(v.mouth, -3, -5))
    c.erase(~v.mouth)
    surround = c.arch(v.middle, v.middle, v.half + 6, height) & ~v.mouth
    c.block(surround, STONE, 3)
    c.paint(shrink(surround, 2), WOOD, 4)
    return Piece(c.outlined(), pool(c, v.middle, v.horizon - 8, height * 3 // 4, COLD, 0.8))


def _seascape() -> Piece:
    """The painted ship rides the painted sea."""
    c = Canvas(120, 88)
    c.paint(c.all, BLUE, 4.4 - c.radius(76, 34) / 26 + c.noise(18, 4, 2) * 0.8, 0.2)
    for n in range(4):
        swell = c.y - 56 - n * 6 - np.abs(np.sin(c.x / 7 + n * 2)) * 4
        c.paint(swell > 0, BLUE, 3.0 - n // 2 + (swell < 1.5) * 1.4)

    def sail(part: Canvas, t: float) -> None:
        part.x, part.y = c.x + (c.y - 58) * wave(t) * 0.1, c.y - (c.x - 56) * wave(t) * 0.1
        part.paint(part.rect(55, 24, 1, 30), WOOD, 2)
        for x, top in ((45, 34), (56, 27), (67, 33)):
            for y in range(top, 46, 9):
                part.block(part.disc(x + 1, y + 4, 5, 5) & ~part.disc(x - 5, y + 4, 3, 5), SAND, 6)
        part.block(part.disc(56, 50, 20, 11) & ~part.disc(56, 42, 26, 11), WOOD, 4)

    gilded(c, c.disc(60, 45, 58, 37), 6)
    return Piece(c, pool(c, 60, 44, 90, WARM), loop(c, sail), millis=240)


def _landscape() -> Piece:
    c = Canvas(92, 56)
    c.paint(c.all, RED, 5.2 - c.radius(56, 32, 1.8) / 20, 0.25)
    for n, ramp in enumerate((PURPLE, SEA, GREEN)):
        c.paint(c.y > 29 + n * 5 + np.sin(c.x / (7 + n * 3) + n * 2) * 3, ramp, 3.4 - n * 0.6)
    for x, tall in ((20, 11), (27, 14), (72, 9)):
        c.paint(c.disc(x, 30, 3, tall), GREEN, 2)
    gilded(c, c.disc(46, 29, 44, 22), 4)
    return Piece(c, pool(c, 46, 28, 66, WARM), stirs=rooms.glints(c, (8, 20), (78, 44), (66, 10)))


def _dome(width: int, height: int, moon: int) -> Piece:
    c, x = Canvas(width, height), width / 2
    glass = c.disc(x, 0, x - 9, height - 9)
    c.block(grow(glass, 8), WOOD, 3)
    c.paint(grow(glass, 5) & ~grow(glass, 3) & (c.x % 5 < 3), WOOD, 5)
    sky(c, glass, (x + 20, height * 0.4), x, 60)
    if moon:
        full_moon(c, glass, (x + 20, height * 0.4), moon)
    spoke = np.abs(c.angle(x, -20) * 22 % 1 - 0.5) * c.radius(x, -20) * np.pi / 11
    bars = (spoke < 0.8) | (c.radius(x, 0, x / height) % 38 < 2.4)
    c.paint(glass & bars, WOOD, 2)
    return rooms.window(c.outlined(), glass, glass & ~bars & (np.abs(c.x - x) < 44), 0, 4)


def _shrouded() -> Piece:
    """Someone under a dust sheet, whose hem a draught lifts."""
    c = Canvas(52, 76)
    c.turned(c.lathe(26, [(50, 10), (70, 10), (75, 15)]), STONE, 3)
    form = "-4,2 2,1 6,5 6,13 11,17 18,12 21,15 17,32 16,54 -16,54 -14,30 -12,19 -6,14 -7,6"
    fold = np.sin(c.angle(25, -6) * 130)
    sheet = outline(c, form, 26, 0, 1)
    c.paint(sheet, STONE, 4.4 + across(sheet) + fold * 0.6 * (c.y > 14), 0.15)

    def sway(part: Canvas, t: float) -> None:
        x = c.x - wave(t) * (c.y - 54) / 5
        hem = (c.y > 54) & (np.abs(x - 26) < 16.5) & (c.y < 64 + np.sin(x / 3 + t * 2 * np.pi) * 2)
        part.paint(hem, STONE, 4.3 + across(hem) + fold * 0.6, 0.15)

    return Piece(c.outlined(), moves=loop(c, sway), millis=220)


def _lion() -> Piece:
    """Marble, and asleep until a flame comes."""
    c = Canvas(84, 44)
    model(c, c.curve((12, 38), (0, 40), (4, 26), 2) | c.disc(5, 24, 2, 4), STONE, 4.4)
    model(c, c.disc(36, 36, 26, 12), STONE, 4.6)
    model(c, c.disc(21, 35, 11, 11) | c.disc(30, 42, 12, 3), STONE, 5)
    model(c, c.disc(66, 41, 15, 3.5), STONE, 5)
    mane = c.radius(56, 24) < 15 + np.sin(c.angle(56, 24) * 75) * 1.5
    model(c, mane, STONE, 4.2)
    c.darken(mane & (c.angle(59, 25) * 18 % 1 < 0.3))

    def rouse(part: Canvas, t: float) -> None:
        y = round(22 - t * 6)
        face = (
            c.disc(59, y + 5, 8, 7)
            | c.disc(59, y + 10, 5, 5)
            | c.disc(52, y - 1, 2.5)
            | c.disc(66, y - 1, 2.5)
        )
        model(part, face, STONE, 5.8)
        eyes = "222....222 .70....07." if t > 0.5 else ". 222....222"
        part.stencil(54, y + 2, STONE, f"{eyes} . . ...2222... ....22.... ....22.... ..22..22..")

    return Piece(c.outlined(), pool(c, 50, 26, 56, COLD, 0.5), wakes=rooms.scrub(c, rouse))


def _far() -> Canvas:
    """Damask, worn in patches, under a cove."""
    c = Canvas()
    c.paint(c.all, RED, 2)
    c.paint(_damask(c) & c.over(c.noise(70, 110, 4) + c.noise(9, 14, 2) * 0.2, 0.36, 0.14), RED, 3)
    # The cove is scalloped, so that its cornice is nowhere level.
    cove = c.y - 52 + np.abs(np.sin(c.x * np.pi / 160)) * 24
    c.darken(c.over(-cove, -14, 5))
    c.paint(cove < 7, WOOD, 2.0 + (cove % 5 > 3))
    c.paint(cove < 0, RED, 1)
    return c


def _wall() -> Canvas:
    """Grey jasper with a Greek key. A blue-green wall would be taken for the veil."""
    c = Canvas(128, 128)
    key = Canvas(16, 16)
    key.paint(key.line((0, 13), (2, 13), (2, 2), (13, 2), (13, 9), (8, 9), (8, 7)), STONE, 4)
    key.paint(key.line((8, 13), (15, 13)), STONE, 4)
    inlay = np.tile(key.drawn, (8, 8))
    c.paint(c.all, STONE, 5)
    grain = (c.noise(20, 14, 5) + c.noise(8, 8, 6) * 0.3) * 5 % 1
    c.paint((grain < 0.14) & c.checker, STONE, 4)
    c.paint(np.roll(inlay, (1, 1), (0, 1)), STONE, 4)
    c.paint(inlay, SAND, 6)
    return c


def _copings() -> list[Canvas]:
    """A plain gilt moulding: beads would be taken for a belt's rollers."""
    rows = " ".join(tone * 16 for tone in "7764531")
    edges = [coping(WOOD, rows) for _ in range(3)]
    edges[1].stencil(4, 2, WOOD, "777.7")
    edges[2].stencil(10, 2, WOOD, "55.5")
    return edges


def _palm() -> Canvas:
    c = Canvas(40, 44)
    for dx, y in ((-17, 20), (17, 19), (-13, 8), (13, 7), (0, 2)):
        frond = c.curve((20, 30), (20 + dx * 0.3, max(y - 8, 3)), (20 + dx, y))
        c.paint((shift(frond, 0, 2) | shift(frond, 0, 3) | grow(frond)) & (c.x % 3 > 0), GREEN, 4)
        c.paint(frond, GREEN, 5)
    c.turned(c.lathe(20, [(28, 5), (32, 8), (37, 6), (40, 2), (43, 6)]), WOOD, 4)
    return c.outlined()


def _laurel() -> Canvas:
    """Two gilt sprays, crossed at the stem."""
    c = Canvas(34, 26)
    for x, y in ((12, 19), (7, 16), (4, 11), (3, 6), (4, 1)):
        c.stencil(x - 2, y, WOOD, "5...5. 45.54. .4443. ..33..")
    c.paint(c.line((20, 24), (12, 21)), WOOD, 4)
    c.pixels = np.maximum(c.pixels, c.pixels[:, ::-1])
    return c.outlined()


def _fallen_sheet() -> Piece:
    c = Canvas(42, 13)
    model(c, outline(c, "1,12 6,8 11,2 16,1 20,6 25,5 29,12", 0, 0, 1), STONE, 4.4, 0.8)
    return Piece(c.outlined(), wakes=rooms.mouse(c, 26))


def _profile(who: str, size: float) -> Canvas:
    c = Canvas(int(52 * size), int(58 * size))
    c.paint(outline(c, rooms.FACE, c.width / 2, 28 * size, size), STONE, 6)
    hair = outline(c, rooms.SITTERS[who][0], c.width / 2, 28 * size, size)
    c.paint(hair, STONE, 6)
    c.paint(
        rim(hair, 1, 1) | shrink(hair, 2) & (c.radius(c.width / 2, 24 * size) % 4 < 1), STONE, 4
    )
    return c


def draw() -> Place:
    founder, palm, laurel = _founder(), _palm(), _laurel()
    reliefs = (_profile("lady", 0.8), _profile("admiral", 0.8), laurel, rooms.scrollwork(46))
    return Place(
        HAZE,
        ((158, 144, 150), (116, 104, 120)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[
            Piece(founder, pool(founder, 62, 84, 140, WARM)),
            cameo("admiral", 80, BLUE, SEA),
            cameo("queen", 64, PURPLE, BLUE),
            cameo("lady", 54, SEA, BLUE, arched=True),
            cameo("judge", 38, RED, GREEN, arched=True),
            *(_seascape(), _landscape()),
        ],
        stand=[
            *(_niche(_statue(), 82, 164), _enfilade(124, 140), _enfilade(80, 92)),
            *(_niche(_bust("lady"), 52, 88), _shrouded(), _lion(), rooms.sofa()),
        ],
        drape=[_dome(176, 52, 10), _dome(92, 32, 0)],
        piers=[rooms.column(STONE, 4, 7, 4)],
        relief=[rooms.carving(c, STONE, 5, n < 3) for n, c in enumerate(reliefs)],
        floor=[
            Piece(palm),
            Piece(_palm().mirrored(), stirs=rooms.moths(palm, 20, 10, 13)),
            _fallen_sheet(),
        ],
        ceiling=[Piece(props.cobweb(18)), Piece(props.cobweb(13)), rooms.spider(props.cobweb(13))],
        hung=[Piece(laurel, stirs=rooms.glints(laurel, (4, 8), (27, 16)))],
    )
