"""The gallery: ancestors in gilt frames and statues in niches, on damask under a glass dome."""

import numpy as np

from art.palette import AMBER, COPPER, GOLD, INK, PINE, UMBER, WAX
from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import cloud, full_moon, sky
from art.places.haze import Haze
from art.places.light import Light
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Grid, Mask, across, grow, rim, shift, shrink
from art.places.trims import coping, trims

HAZE = Haze((49, 31, 34))
WALL: Ramp = (INK, PINE, UMBER, COPPER, COPPER, AMBER, GOLD, WAX)
NICHES = (206, 434)
# The right half of the wallpaper's flower.
POMEGRANATE = """
    3 3 33 3..3 ..33 33 3333 33333 333333 333333 333333 33333 3333...33 33....3..3 .....33..3
    3...33..3 3..33 3.33.333 333.33333 33.....33 3 3.33 33.33 3...3 3 33 3
"""

# Outlines as x, y pairs from the middle of the head. Everyone is in profile, with the lids
# lowered, since an open eye is a mechanism.
FACE = "-7,-9 2,-12 7,-9 9,-4 9,-2 13,4 10,5 10,7 9,8 10,9 9,13 6,14 3,13 3,21 -6,21 -5,9 -9,2"
BUST = "-6,18 3,18 8,24 15,31 19,42 22,70 -26,70 -23,36 -18,26"
SITTERS = {
    "lady": (
        "7,-9 1,-6 -2,1 -6,8 -11,6 -14,-2 -19,-6 -19,-14 -13,-18 -8,-15 -1,-16 6,-14",
        "-20,28 -8,33 4,35 14,30 17,36 6,42 -10,40 -23,35",
    ),
    "judge": (
        "8,-9 2,-7 0,2 1,12 0,28 -7,32 -15,28 -17,12 -15,-6 -9,-15 3,-16",
        "2,16 7,17 13,28 14,38 8,37 4,26",
    ),
    "admiral": (
        "-25,0 -15,-10 -8,-22 0,-25 8,-21 14,-10 24,-3 8,-6 -1,-5 -2,7 -9,8 -11,-3",
        "-8,13 5,17 7,22 18,46 14,52 2,25 -9,20",
    ),
    "queen": (
        "7,-9 1,-6 -3,3 -9,8 -14,0 -13,-11 -14,-24 -8,-18 -4,-26 0,-18 7,-24",
        "-20,6 -8,12 4,15 16,15 15,22 2,25 -12,21 -21,13",
    ),
}


def _outline(c: Grid, points: str, x: float, y: float, size: float) -> Mask:
    pairs = (point.split(",") for point in points.split())
    return c.poly(*((x + int(dx) * size, y + int(dy) * size) for dx, dy in pairs))


def _model(c: Canvas, mask: Mask, ramp: Ramp, tone: float, folds: float = 0) -> None:
    """A rounded form with a dark edge, lit from the side that the sitter faces."""
    c.darken(grow(mask))
    side = across(mask)
    c.paint(mask, ramp, tone - 0.9 + side * 1.5 + np.sin(side * 22 + c.y / 9) * folds, 0.15)


def _sitter(c: Canvas, who: str, x: float, y: float, size: float, cloth: Ramp) -> None:
    hair, lace = (_outline(c, points, x, y, size) for points in SITTERS[who])
    _model(c, _outline(c, BUST, x, y, size), cloth, 3.2, 0.35)
    if who == "lady":
        _model(c, _outline(c, "-6,18 3,18 14,30 4,36 -20,29 -16,25", x, y, size), SAND, 5)
    face = _outline(c, FACE, x, y, size)
    _model(c, face, SAND, 5.2)
    c.darken(face & c.line((x - 2 * size, y + 9 * size), (x + 3 * size, y + 14 * size), thick=2))
    for mark in ("4,-1 5,0 7,0 5,0", "4,-4 7,-4", "7,8 9,8"):
        c.paint(_outline(c, mark, x, y, size), SAND, 2)
    _model(c, lace, STONE, 5.6, 0.7)
    ramp, tone = {"judge": (STONE, 5), "admiral": (STONE, 1.4)}.get(who, (WOOD, 3))
    _model(c, hair, ramp, tone)
    if who == "admiral":
        c.paint(rim(hair, 0, -2) & (c.y < y), WOOD, 5)
    else:
        c.darken(shrink(hair) & (c.radius(x + 6 * size, y - 14 * size) % 4 < 1))
    if who == "queen":
        c.block(hair & (c.y < y - 12 * size), WOOD, 5)


def _frame(c: Canvas, outer: Mask, thick: int) -> Canvas:
    """Cuts the painting to shape and gilds it, with a shell on top and leaves at the sides."""
    c.erase(~outer)
    x, y = c.width / 2, c.height / 2
    c.darken(rim(shrink(outer, thick), -2, -3))
    moulding = outer & ~shrink(outer, thick)
    c.block(moulding, WOOD, 4)
    beads = np.sin(c.angle(x, y) * (c.width + c.height) * 1.9) > 0
    c.paint(shrink(moulding, 2), WOOD, 2.0 + 4 * beads)
    for top, reach in ((12, thick + 5), (c.height - 9, thick + 2)):
        flute = np.abs(np.sin(c.angle(x, top + 3) * np.pi * 12))
        shell = c.radius(x, top, 1.15) < reach - 2 + flute * 2
        c.paint(grow(shell), WOOD, 1)
        c.paint(shell, WOOD, 3 + flute * 2.4)
    return c.outlined()


def _cameo(who: str, width: int, cloth: Ramp, ground: Ramp, arched: bool = False) -> Canvas:
    c = Canvas(width + 4, width * 5 // 4 + 14)
    x, y, size = c.width / 2, c.height / 2, width / 76
    c.paint(c.all, ground, 3.3 - c.radius(x + 8, y - 10) / width * 2.8, 0.25)
    _sitter(c, who, x + 1, y - 9 * size, size, cloth)
    shape = c.disc(x, y + 1, width / 2, y - 7)
    if arched:
        shape |= c.arch(x, x + 8, width / 2, c.height) & c.disc(x, 0, c.height - 5)
    return _frame(c, shape, 6)


def _founder() -> Canvas:
    """The lady of the house at full length, in a park by night."""
    c = Canvas(124, 196)
    c.paint(c.all, SEA, 4.2 - c.radius(78, 62) / 42, 0.25)
    leaves = c.noise(5, 4, 2) * 14 + c.noise(16, 14, 3) * 22
    c.paint(c.x + leaves + c.y * 0.2 < 58, GREEN, 1.2 + leaves / 22)
    c.paint(c.y + leaves > 140, GREEN, 1 + leaves / 26)
    gown = "-7,38 8,38 20,52 31,80 38,125 10,131 -20,131 -46,124 -36,84 -24,52"
    _model(c, _outline(c, gown, 64, 52, 1), BLUE, 3.7, 0.7)
    petticoat = _outline(c, "4,42 16,70 27,127 -4,131 -1,80", 64, 52, 1)
    _model(c, petticoat, STONE, 5.5)
    c.darken(petticoat & ((c.y + np.abs(c.x % 8 - 4)) % 11 < 2))
    bust = Canvas(124, 196)
    _sitter(bust, "lady", 64, 48, 0.72, BLUE)
    bust.erase((c.y > 74) & (np.abs(c.x - 64) > 14 - (c.y - 76) * 0.45) | (c.y > 96))
    c.paste(bust, 0, 0)
    _model(c, c.curve((54, 80), (50, 102), (76, 94), 4), SAND, 5)
    _model(c, c.disc(53, 78, 6, 9), BLUE, 4)
    turn = c.angle(76, 95)
    c.paint(c.disc(76, 95, 17) & (turn < 0.3), RED, 4 + np.floor(turn * 30) % 2)
    return _frame(c, c.arch(62, 68, 60, 196) & c.disc(62, 0, 190), 8)


def _statue() -> Canvas:
    """A winged mourner in marble, on a fluted column."""
    c = Canvas(70, 196)
    wing = _outline(c, "-5,18 -9,2 -17,-12 -25,-14 -31,0 -32,30 -26,72 -15,50 -6,36", 40, 22, 1)
    _model(c, wing, STONE, 4.6)
    c.darken(wing & ((c.angle(26, -6) * 90) % 2 < 0.6) & (c.y > 22))
    c.darken(wing & ((c.y + np.abs(c.x % 6 - 3)) % 13 < 1))
    c.turned(c.lathe(39, [(120, 14), (126, 21), (131, 20), (137, 13), (199, 15)]), STONE, 4)
    c.darken(c.drawn & (c.y > 139) & (c.x % 5 == 1))
    robe = "-4,11 4,11 10,22 7,36 11,52 14,70 10,86 16,102 0,105 -16,102 -11,70 -11,48 -7,35 -11,18"
    _model(c, _outline(c, robe, 40, 22, 1), STONE, 5.2, 0.7)
    _model(c, c.curve((32, 62), (34, 76), (52, 72), 4), STONE, 5.4)
    _model(c, _outline(c, FACE, 42, 23, 0.55), STONE, 6)
    _model(c, _outline(c, SITTERS["lady"][0], 42, 23, 0.55), STONE, 4.6)
    _model(c, c.line((37, 41), (45, 54), (55, 41), thick=4) | c.disc(56, 38, 2, 4), STONE, 6)
    return c.outlined()


def _damask(grid: Grid) -> Mask:
    """A pomegranate on scrolled stems, in each opening of an ogee net."""
    half = Canvas(10, 27)
    half.stencil(0, 0, RED, POMEGRANATE)
    motif = np.pad(half.drawn, ((10, 11), (0, 6)))
    u, v = np.abs((grid.x + 0.5) % 32 - 16).astype(int), (grid.y % 48).astype(int)
    net = np.abs(u - 7.5 + np.cos(v * np.pi / 24) * 8) < 0.7
    return np.asarray(net | motif[v, u] | motif[(v + 24) % 48, 15 - u])


def _dome(grid: Grid) -> Mask:
    return grid.disc(320, 20, 150, 62)


def _far() -> Canvas:
    c = Canvas()
    c.paint(c.all, RED, 2)
    c.paint(_damask(c), RED, 3)
    for x in NICHES:
        niche = c.arch(x, 138, 34, 320)
        c.darken(shift(grow(niche, 6), 2, 2))
        c.block(grow(niche, 5), STONE, 3)
        c.paint(niche, RED, 0.7 + across(niche) * 1.3, 0.25)
        c.lighten(niche & (c.y < 138) & (c.angle(x, 142) * 26 % 1 < 0.4))
    # The cove swings down round the dome, so that its cornice is nowhere level.
    cove = c.y - 34 - np.cos((c.x - 320) * np.pi / 320) * 16
    c.darken(c.over(-cove, -22, 5))
    c.paint(cove < 9, WOOD, 2.0 + (cove % 5 > 3))
    c.paint(cove < 0, RED, 1)
    dome = _dome(c)
    c.darken(shift(grow(dome, 8), 0, 4))
    c.block(grow(dome, 8), WOOD, 3)
    c.paint(grow(dome, 5) & ~grow(dome, 3) & (c.x % 5 < 3), WOOD, 5)
    sky(c, dome, (356, 55), 130, 500)
    full_moon(c, dome, (356, 55), 13)
    cloud(c, dome, (270, 62), 80, 3)
    spoke = np.abs(c.angle(320, -24) * 28 % 1 - 0.5) * c.radius(320, -24) * np.pi / 14
    hoop = c.radius(320, 20, 150 / 62) % 56 < 2.6
    c.paint(dome & ((spoke < 0.9) | hoop), WOOD, 2)
    return c


def _near() -> Canvas:
    c = Canvas()
    c.hang(_founder(), 320, 94)
    c.hang(_statue(), NICHES[0] - 2, 126)
    c.hang(_statue().mirrored(), NICHES[1] + 2, 126)
    c.hang(_cameo("admiral", 88, BLUE, SEA), 100, 52)
    c.hang(_cameo("queen", 88, PURPLE, BLUE).mirrored(), 540, 52)
    c.hang(_cameo("lady", 72, SEA, BLUE, arched=True), 112, 184)
    c.hang(_cameo("judge", 72, RED, GREEN, arched=True).mirrored(), 528, 184)
    c.paste(props.drape(40, 310, RED), -2, 0)
    c.paste(props.drape(40, 310, RED).mirrored(), 600, 0)
    return c


def _light() -> Light:
    light = Light((176, 160, 164), (128, 114, 128))
    for x in (104, 536):
        light.glow(x, 112, 100, (255, 235, 205), 0.7)
        light.glow(x, 232, 80, (245, 220, 195), 0.55)
    light.glow(320, 150, 170, (230, 225, 235), 0.6)
    light.beam((320, 60), 170, 0, 250, (230, 240, 255), 5)
    light.shine(_dome(light), (170, 230, 255), 0.85)
    return light


def _wall() -> Canvas:
    """Malachite, inlaid with a Greek key."""
    c = Canvas(128, 128)
    key = Canvas(16, 16)
    key.paint(key.line((0, 13), (2, 13), (2, 2), (13, 2), (13, 9), (8, 9), (8, 7)), SEA, 4)
    key.paint(key.line((8, 13), (15, 13)), SEA, 4)
    inlay = np.tile(key.drawn, (8, 8))
    c.paint(c.all, SEA, 4)
    grain = (c.noise(20, 14, 5) + c.noise(8, 8, 6) * 0.3) * 5 % 1
    c.paint((grain < 0.14) & c.checker, SEA, 3)
    c.paint(np.roll(inlay, (1, 1), (0, 1)), SEA, 3)
    c.paint(inlay, SAND, 5)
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


def draw() -> Place:
    floor = [_palm(), _palm().mirrored()]
    ceiling = [props.cobweb(18), props.cobweb(13)]
    hung = [_laurel()]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, hung
    )
