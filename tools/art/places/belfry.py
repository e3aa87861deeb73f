"""The belfry: arches open to the moon, high over a town, and the beasts on its roofs."""

import math
from itertools import pairwise

import numpy as np

from art.palette import BROWN, COPPER, INK, SILVER, TALLOW, UMBER, WAX, WHITE
from art.places import gothic, props
from art.places.canvas import Canvas
from art.places.glazing import cloud, firs, full_moon, sky
from art.places.gothic import blanks, foil, moulding, phases, pinnacle, union
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import ashlar, blocks, brickwork, courses, joints, timber, voussoirs
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Mask, Point, across, grow, rim, scatter, shift
from art.places.trims import coping, trims

# Middle and half width. The far wall is joined at a pier, so the sky need not go round.
ARCHES = ((126, 106), (380, 112), (620, 92), (866, 118), (1140, 118))
MOON = (392, 104)
# Middle and width.
CLOUDS = ((440, 138, 110), (310, 168, 90), (110, 100, 130), (610, 120, 120), (1120, 104, 140))
SPIRES = (
    (84, 96, 13),
    (140, 150, 8),
    (452, 160, 8),
    (590, 88, 15),
    (650, 134, 10),
    (1180, 110, 13),
)
HAZE = Haze((33, 42, 62))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, TALLOW, WAX, SILVER, WHITE)
MOONLIGHT, LAMPLIGHT = (200, 220, 255), (250, 200, 160)


def _spire(c: Canvas, x: int, tip: int, half: int) -> Mask:
    """A steeple between two pinnacles."""
    eaves = tip + half * 7
    spire = c.lathe(x, [(tip - 8, 0.5), (tip, 0.6), (eaves, half), (320, half)])
    for side in (-half, half):
        spire |= c.lathe(x + side, [(eaves - half * 2, 0.5), (eaves, half / 3), (320, half / 3)])
    return spire & ~c.arch(x, eaves + half, half / 3, eaves + half * 2.4, 3)


def _night() -> Canvas:
    """The town under the moon, and beyond it the bay under a squall."""
    c = Canvas(1280)
    sky(c, c.all, MOON, 125, 600)
    full_moon(c, c.all, MOON, 33)
    haze = (c.y - 140) / 60 + c.noise(70, 5, 2) * 0.6 - 0.3
    c.paint(c.over(haze, 0.5, 0.04) & (c.radius(*MOON) > 90), BLUE, 3)
    squall = c.x + c.y * 0.4
    c.paint((np.abs(squall - 930) < 75) & (c.y > 128) & (scatter(squall) < 0.3), BLUE, 2.5, 1)
    for x, y, width in (*CLOUDS, (900, 104, 170), (850, 130, 150)):
        cloud(c, c.all, (x, y), width, 3 if y > 110 else 2)
    shore = np.maximum(150 - np.abs(c.x - 866), 0)
    c.paint(
        (c.y > 214) & (shore > 0),
        BLUE,
        2 + 1.0 * (c.noise(12, 1, 3) > 0.6) + (c.noise(9, 1, 3) > 0.9),
    )
    c.paint(c.y > 208 + np.sin(c.x / 50) * 6 + c.noise(40, 400, 1) * 12 + shore, BLUE, 2)
    for x, tip, half in SPIRES:
        spire = _spire(c, x, tip, half)
        c.paint(spire, BLUE, 1 + 2.0 * rim(spire, 1 if x < MOON[0] else -1, 0))
    c.paint(firs(c, 0, 700, 256) & (shore < 30) | (c.y > 250 + shore * 0.2), BLUE, 1)
    for n, x in enumerate(range(18, 1270, 29)):
        eaves, half = 228 + scatter(n, 4) * 20 + shore[0, x] * 0.25, 8 + n % 3 * 3
        ridge = eaves - (30 if n % 6 == 0 else half)
        house = c.lathe(x, [(ridge, 0), (eaves, half + 2), (eaves + 1, half), (320, half)])
        c.paint(house | c.rect(x + 4, eaves - half, 3, half), BLUE, 1)
        c.paint(c.rect(x - 3 + n % 2 * 4, eaves + 4, 2, 3), WOOD, 4 + n % 2)
    for x, y in ((364, 82), (432, 70), (446, 88)):
        c.stencil(x, y, BLUE, ".22.....22. 2222.2.2222 2.2222222.2 ....222....")
    return c


def _far() -> Canvas:
    c = _night()
    openings = union(c.arch(x, 22 + half, half, 320, 10) for x, half in ARCHES)
    brickwork(c, ~openings, courses(c, 20, 10), STONE, 1.3 + np.minimum(c.y, 90) / 150, 3)
    for x, half in ARCHES:
        ring = c.arch(x, 22 + half, half + 11, 320, 10) & ~openings
        blocks(c, ring, voussoirs(c, x, 22 + half, 40, 15), STONE, 3, x)
    c.paint(grow(openings, 2) & ~openings, STONE, 1)
    moonward = np.where(c.x < MOON[0], shift(openings, -2, 0), shift(openings, 2, 0))
    c.paint(moonward & ~openings, BLUE, 3)
    for x in (250, 730, 1003):
        c.hang(props.ivy(26, 130, x), x, 0, shadow=2)
    return c


def _moonlit(c: Canvas, strength: float = 0.5) -> Light:
    """Silvers a piece's upper edges, which parts it from the sky."""
    c.lighten(rim(c.drawn, 0, -1) | rim(c.drawn, -1, 0))
    light = Light(c.outlined(), 120)
    light.glow(c.width / 2, c.height / 3, max(c.width, c.height) / 2 + 50, MOONLIGHT, strength)
    return light


def _masonry(c: Canvas, mask: Mask) -> None:
    c.turned(mask, STONE, 3)
    c.darken(mask & joints(courses(c, 12, 7)) & (c.noise(9, 7, 2) > 0.35))


def _lit(c: Canvas, light: Light, x: int, y: int, half: int) -> None:
    """A window with someone still awake behind it."""
    pane = c.arch(x, y, half, y + half * 2.5, 3)
    moulding(c, pane, (1, 4))
    c.paint(pane, RED, 4.0)
    c.paint(pane & (c.y > y - 2), WOOD, 5)
    c.paint(pane & ((c.x == x) | (c.y == y + 1)), WOOD, 1)
    light.glow(x, y + 2, 22 + half * 6, LAMPLIGHT, 0.7)


def _turret() -> Piece:
    c = Canvas(60, 164)
    _masonry(c, c.lathe(30, [(70, 23), (84, 23), (92, 18), (140, 18), (164, 23)]))
    for x in range(13, 52, 7):
        c.darken(c.arch(x, 79, 2, 85), 2)
    roof = c.lathe(30, [(10, 1), (24, 2), (52, 14), (66, 23), (72, 28)])
    c.turned(roof, BLUE, 3)
    c.darken(roof & ((c.y + np.abs((c.x + c.y // 5 * 3) % 6 - 3) // 2) % 5 == 0))
    c.hang(props.ivy(14, 56, 2), 18, 92)
    light, vane = _moonlit(c), blanks(c, 8)
    _lit(c, light, 35, 104, 4)
    _lit(c, light, 27, 136, 4)
    c.paint(c.rect(29, 0, 1, 14), STONE, 4)
    for flag, phase in phases(vane):
        wave = np.sin(c.x / 3.5 - phase * math.tau) * (c.x - 30) / 11
        flag.paint((c.x > 29) & (np.abs(c.y - 4 - wave) < (55 - c.x) / 7), RED, 3.6 + wave * 0.4)
    return Piece(c, light, moves=vane)


def _louvres(width: int, height: int) -> Piece:
    """A gable whose slats slope, so that they are not taken for rungs."""
    c, x = Canvas(width, height), width // 2
    gable = c.lathe(x, [(1, 0.6), (10, 3), (width * 0.8, x - 8), (height, x - 8)])
    _masonry(c, gable)
    c.paint(gable & ~shift(gable, 0, 6), STONE, 4)
    opening = c.arch(x, width * 0.9, x - 17, height - 8, 16)
    moulding(c, opening, (1, 4, 3, 2))
    slat = (c.y - np.abs(c.x + 0.5 - x) * 0.6) % 9
    c.paint(opening, WOOD, 3.9 - slat * 0.45)
    c.paint(opening & (slat > 6.5), BLUE, 4)
    c.block(opening & (np.abs(c.x + 0.5 - x) < 2), STONE, 3)
    c.paint(foil(c, x, width * 0.3, width / 18, 3), STONE, 1)
    for side in (6, width - 6):
        pinnacle(c, side, width // 3, 4, height)
    light = _moonlit(c)
    light.beam((x, height * 0.55), width * 0.5, -0.6, 130, MOONLIGHT, 4)
    return Piece(c, light, moves=gothic.motes(c, 12, height - 60, width - 30, 50, BLUE), millis=240)


def _frame() -> Piece:
    """The crucks of a bell that is gone, and the owl that has them now."""
    c = Canvas(88, 100)
    for x in (9, 79):
        timber(c, (x, 94), (44 + (44 - x) * 0.75, 42), 6, 3)
    c.block(c.arch(44, 96, 42, 100, 70) & ~c.arch(44, 96, 33, 100, 70), WOOD, 3, shadow=1)
    c.hang(props.ivy(12, 40, 5), 24, 34)
    light, frames = _moonlit(c), blanks(c, 4)
    eyes = (
        "555555555 522535225",
        "522555225 570535075",
        "577555775 570535075",
        "777555777 707535707",
    )
    for owl, look in zip(frames, eyes, strict=True):
        owl.turned(owl.disc(44, 54, 6, 7) | owl.disc(44, 46, 5.5, 4.5), SAND, 4)
        owl.stencil(
            40, 40, SAND, f"4.......4 44.....44 455545554 {look} 455525554 . ..5.5.5 . ...5.5"
        )
    return Piece(c, light, wakes=[owl.outlined() for owl in frames])


def _beast(c: Canvas, x: int, foot: int, scale: float) -> None:
    """A crouching beast that faces right, without its wing."""

    def part(*points: Point) -> Mask:
        return c.poly(*((x + dx * scale, foot - up * scale) for dx, up in points))

    def lump(dx: float, up: float, radius: float) -> Mask:
        return c.disc(x + dx * scale, foot - up * scale, radius * scale)

    tail = lump(-20, 9, 7) & ~lump(-21, 11, 5.5) | part((-29, 11), (-25, 18), (-23, 11))
    trunk = part((-15, 6), (-12, 19), (-3, 28), (8, 33), (17, 35), (17, 26), (11, 17), (-2, 7))
    horns = part((14, 37), (9, 42), (9, 48), (13, 43), (19, 39)) | part((13, 35), (6, 37), (12, 31))
    brow = part((13, 38), (21, 40), (24, 36), (30, 36), (32, 33), (30, 30), (21, 31), (13, 28))
    jaw = part((14, 30), (20, 29), (28, 25), (27, 23), (17, 24))
    haunch = lump(-7, 10, 8.5) | part((-9, 4), (2, 4), (5, 0), (-12, 0))
    arm = part((2, 21), (4, 12), (9, 4), (8, 0), (17, 0), (13, 5), (9, 13), (10, 22))
    for n, mask in enumerate((tail, trunk, jaw, horns, brow, haunch, arm | lump(6, 23, 5))):
        tone = 3 if n < 3 else 4
        c.paint(grow(mask), STONE, 1)
        c.paint(mask, STONE, tone - 1.0 * (rim(mask, 2, 2) | rim(mask, 0, 1)))
        c.paint(rim(mask, 0, -1), STONE, tone + 1)
    c.paint(part((18, 36), (22, 34), (19, 34)), STONE, 0)
    c.paint(part((27, 30), (28, 27), (29, 30)) | part((23, 30), (24, 28), (24, 30)), STONE, 5)


def _wing(c: Canvas, root: Point, size: float, spread: float) -> None:
    """A gargoyle's, which trails to the left."""
    wrist = (root[0] - size * 0.18, root[1] - size * (0.5 + spread * 0.3))
    turns, bone = [0.25 + n * (0.17 + spread * 0.32) for n in range(4)], size * 0.75
    tips = [(wrist[0] - math.sin(t) * bone, wrist[1] + math.cos(t) * bone) for t in turns]
    skin = c.poly(root, *tips, wrist)
    for (ax, ay), (bx, by) in pairwise(tips):
        skin &= ~c.disc((ax + bx) / 2 - 1, (ay + by) / 2 + 1, math.dist((ax, ay), (bx, by)) * 0.42)
    bones = union(c.line(wrist, tip) for tip in tips) | c.line(root, wrist, thick=2)
    bones |= c.line(wrist, (wrist[0] + 3, wrist[1] - 3))
    c.paint(grow(skin | bones), STONE, 1)
    c.paint(skin, STONE, 2 + 1.0 * ~shift(bones, 0, 2))
    c.paint(bones, STONE, 4 + 1.0 * rim(skin | bones, 0, -1))


def _gargoyle(scale: float, plinth: int) -> Piece:
    """It lifts its wing to a flame. On a tall plinth it spouts the rain too."""
    c = Canvas(int(72 * scale), int(60 * scale) + plinth)
    x, foot = c.width // 2 - 1, c.height - plinth
    profile = ((-3, 8), (3, 18), (12, 12), (60, 16))
    _masonry(c, c.lathe(x, [(foot + y, half * scale) for y, half in profile]))
    c.darken(c.arch(x, foot + 24, 5, c.height - 4, 5))
    _beast(c, x, foot, scale)
    light, wing, spout = _moonlit(c, 0.65), blanks(c, 6), blanks(c, 6 if plinth > 20 else 0)
    for n, frame in enumerate(wing):
        _wing(frame, (x + scale, foot - 26 * scale), 34 * scale, n / 5)
    for frame, phase in phases(spout):
        stream = c.curve((x + 26, foot - 27), (x + 34, foot - 24), (x + 34, c.height))
        frame.paint(stream & ((c.y / 15 - phase) % 1 < 0.55), BLUE, 4.6)
    return Piece(c, light, moves=spout, wakes=wing, millis=90)


def _buttress() -> Piece:
    c = Canvas(104, 116)
    flyer = c.poly((14, 44), (92, 88), (92, 116), (14, 116)) & ~c.disc(28, 120, 58, 56)
    blocks(c, flyer, voussoirs(c, 28, 120, 30, 9), STONE, 3, 5)
    for x in range(28, 84, 9):
        c.ball(x, 34 + x * 0.565, 2.4, STONE, 4)
    pinnacle(c, 14, 1, 8, 116)
    pinnacle(c, 92, 46, 6, 116)
    c.hang(props.ivy(16, 34, 8), 46, 64)
    return Piece(c, _moonlit(c))


def _chimneys() -> Piece:
    c = Canvas(56, 96)
    for x, top in ((13, 44), (28, 34)):
        stack = c.lathe(x, [(top, 4), (top + 3, 7), (top + 8, 4.5), (80, 4.5)])
        c.turned(stack, RED, 3)
        c.darken(stack & ((c.y + c.x) % 7 < 2) & (c.y > top + 8))
    _masonry(c, c.lathe(21, [(68, 11), (78, 18), (96, 18)]))
    light, smoke = _moonlit(c), blanks(c, 8)
    for frame, phase in phases(smoke):
        for age in (np.arange(5)[::-1] + phase) / 5:
            size = 1.5 + math.sin(age**1.4 * math.pi) * 4
            frame.ball(28 + age**2 * 22, 32 - age * 28, size, STONE, 4)
        frame.erase(c.drawn | c.checker & (c.y < 16))
    return Piece(c, light, moves=smoke, millis=200)


def _cupola() -> Piece:
    c = Canvas(48, 60)
    _masonry(c, c.rect(7, 34, 34, 26))
    dome = c.lathe(24, [(1, 0.6), (10, 1), (16, 5), (22, 15), (28, 19), (34, 18), (37, 22)])
    c.turned(dome, SEA, 3)
    c.darken(dome & (across(dome) * 5 % 1 < 0.16) & (c.y > 17))
    light = _moonlit(c, 0.3)
    for x in (17, 31):
        _lit(c, light, x, 47, 3)
    return Piece(c, light, stirs=gothic.moths(c, 24, 44, 16))


def _parapet() -> Piece:
    """Pierced gablets, the last of them fallen."""
    c = Canvas(100, 44)
    for x in (17, 47, 77):
        gablet = c.lathe(x, [(12, 0.6), (28, 15), (44, 15)])
        c.block(gablet & (c.y > (c.x - 62) * 0.7 + 8 + c.noise(4, 50, 1) * 8), STONE, 3)
        c.erase(foil(c, x, 31, 7))
    for x in (32, 62):
        pinnacle(c, x, 4, 3, 44)
    c.stand(props.weeds(14, 2), 88, 44)
    return Piece(c, _moonlit(c, 0.35), wakes=gothic.bird(c, 17, 17))


def _truss() -> Piece:
    """Braces that meet at a pendant, where bats roost."""
    c = Canvas(108, 64)
    for x in (4, 104):
        timber(c, (x, -4), (54, 40), 7, 3)
    timber(c, (54, -9), (54, 46), 8, 3)
    c.turned(c.lathe(54, [(44, 6), (48, 2), (53, 4), (60, 0.6)]), WOOD, 3)
    light = _moonlit(c, 0.3)
    light.beam((54, 4), 60, -0.55, 160, MOONLIGHT, 3)
    return Piece(c, light, wakes=gothic.bats(c, (26, 21), (78, 23)))


def _creeper(width: int, length: int) -> Piece:
    """Ivy that the rain drips from."""
    c = Canvas(width + 8, length + 24)
    c.paste(props.ivy(width, length, 4, 4), 0, 0)
    drips, x = blanks(c, 8), c.width // 2
    for frame, phase in phases(drips):
        tip = int(c.y[:, x][c.drawn[:, x]].max())
        frame.paint(c.rect(x, tip + phase**3 * 32, 1, 1 + phase * 3), BLUE, 5)
    return Piece(c, moves=drips)


def _post() -> Pier:
    """Slim and dark, so that it hides little of the sky."""
    shaft, top, foot = Canvas(7, 16), Canvas(52, 32), Canvas(16, 14)
    shaft.turned(shaft.all, WOOD, 2)
    for x in (2, 50):
        top.block(top.curve((x, -1), (26, 6), (26, 32), 4) & (np.abs(top.x - 26) > 3), WOOD, 2)
    _masonry(foot, foot.lathe(8, [(0, 4), (6, 7), (14, 8)]))
    return Pier(shaft, top, foot)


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
    nest = Canvas(30, 24)
    nest.paint(nest.disc(15, 21, 10, 4), SAND, 3 + nest.noise(4, 1, 1) * 1.6)
    tall = [_turret(), _louvres(84, 136), _buttress(), _frame(), _gargoyle(1, 44), _chimneys()]
    weeds = [Piece(props.weeds(24, 3)), Piece(props.weeds(16, 6))]
    return Place(
        HAZE,
        ((140, 150, 182), (84, 88, 124)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        # Whatever was fixed to this back wall would hang in the sky.
        view=[],
        stand=[*tall, _louvres(64, 92), _gargoyle(0.7, 6), _cupola(), _parapet()],
        drape=[_truss(), _creeper(36, 84), gothic.hanging(BLUE, 36, 58)],
        piers=[_post()],
        relief=gothic.carvings((BROWN, COPPER, TALLOW)),
        floor=[*weeds, Piece(nest, wakes=gothic.bird(nest, 15, 21))],
        ceiling=[Piece(props.cobweb(16)), _creeper(18, 26), gothic.roost(WOOD)],
        hung=[],
    )
