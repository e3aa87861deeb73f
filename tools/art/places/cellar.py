"""The cellar: brick vaults, great casks, and the moon through a grate."""

import numpy as np

from art.palette import DUSK, INK, MIST, PEWTER, SILVER, SLATE, WHITE
from art.places import downstairs as down
from art.places import props
from art.places.canvas import Canvas
from art.places.downstairs import cask
from art.places.haze import Haze
from art.places.masonry import (
    ashlar,
    blocks,
    brickwork,
    courses,
    dressed,
    joints,
    piecewise,
    voussoirs,
)
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, GREEN, RED, SEA, STONE, WOOD, Ramp
from art.places.shapes import grow, rim, scatter, shift, shrink
from art.places.trims import coping, trims

HAZE = Haze((34, 41, 61))
WALL: Ramp = (INK, DUSK, SLATE, PEWTER, MIST, SILVER, SILVER, WHITE)
COLD, WARM = (150, 205, 240), (250, 200, 160)


def _tun() -> Piece:
    c = Canvas(128, 134)
    c.block(c.lathe(64, [(100, 44), (134, 56)]) & ~c.arch(64, 156, 40, 134), WOOD, 2)
    c.hang(cask(62), 64, 0, shadow=2)
    return Piece(c, down.pool(c, 70, 50, 104, WARM, 0.8), down.drip(c, 63, 110, 134, RED))


def _casks(radius: int, *rows: int) -> Piece:
    step, rise = radius * 2, int(radius * 1.73)
    width = rows[0] * step + 2
    casks = [
        (cask(radius), width // 2 + n * step - (count - 1) * radius, row * rise - 1)
        for row, count in enumerate(rows)
        for n in range(count)
    ]
    c = down.heap(width, step + 1 + rise * (len(rows) - 1), *casks)
    return Piece(c, down.pool(c, width / 2, c.height / 2, radius * 4, WARM, 0.55))


def _passage(width: int, height: int) -> Piece:
    """Arch behind arch, paling towards the night."""
    c = Canvas(width, height)
    mouth = inside = down.archway(c, 6 + width // 28)
    eye = (width * 0.56, height * 0.64)
    down.paving(c, mouth & (c.y > eye[1]), eye, BLUE, 3.9)
    for depth, scale in enumerate((0.84, 0.62, 0.45, 0.32)):
        x, spring = (e + (p - e) * scale for e, p in zip(eye, (width / 2, width / 2), strict=True))
        half, foot = width * 0.4 * scale, eye[1] + (height - eye[1]) * scale
        opening = c.arch(x, spring, half, foot)
        face = inside & (c.y < foot) & ~opening
        c.paint(face, BLUE, (1, 2, 2, 3)[depth])
        ring = face & c.arch(x, spring, half + 9 * scale, foot)
        c.paint(ring, BLUE, (2, 2, 3, 3)[depth])
        c.darken(ring & joints(voussoirs(c, x, spring, 22, 11 - depth * 2)))
        c.paint(face & shift(opening, -2, -1), BLUE, 3 + depth // 2)
        inside = opening
    c.paint(inside, BLUE, 4.9 - c.radius(eye[0] + 6, eye[1] - height * 0.14) / width * 5, 0.15)
    c.hang(props.ivy(width // 6, height // 3, 4), width // 5, width // 8, shadow=2)
    return Piece(
        c, down.pool(c, *eye, int(height * 0.62), COLD, 1), down.rain(c, inside), millis=90
    )


def _stair() -> Piece:
    """It bends up out of sight, towards a lamp in the house."""
    c = Canvas(88, 136)
    opening = down.archway(c, 10)
    brickwork(c, opening, courses(c, 10, 6), WOOD, 3.9 - c.radius(54, 58, 0.7) / 15, 3)
    c.paint(c.arch(54, 46, 17, 78), WOOD, 2)
    c.paint(c.arch(54, 46, 14, 78), WOOD, 6.2 - c.radius(68, 52, 0.6) / 9, 0.3)
    for n in range(10):
        # Worn hollow, so that none is level.
        x, half, y = 54 - np.sin(n / 4) * 11, 14 + n * 2.2, 74 + n * 3.6 + n * n * 0.26
        side = (c.x - x) / half
        step = opening & (np.abs(side) < 1) & (c.y > y + (1 - side**2) * (1 + n * 0.4) + side * 2)
        c.paint(step, WOOD, 2.7 - n * 0.15)
        c.paint(rim(step, 0, -2 - n // 5), WOOD, 5.3 - n * 0.2 - np.abs(side) * 1.6, 0.3)
    light = down.pool(c, 52, 66, 100, WARM, 1)
    return Piece(c, light, down.motes(c, 50, 80, 24, 16, WOOD), millis=240)


def _niche() -> Piece:
    """The best bottles, in a niche of their own."""
    c = Canvas(84, 96)
    opening = down.archway(c, 8)
    brickwork(c, opening, courses(c, 10, 5), WOOD, 3.2 - c.radius(46, 56) / 24, 2)
    c.darken(opening & ~shift(opening, 4, 6))
    c.stand(cask(15), 28, 97, shadow=2)
    c.hang(props.cobweb(18), 40, 16)
    spots = []
    for x, tall, ramp in ((52, 40, GREEN), (64, 33, RED), (44, 25, SEA), (57, 21, GREEN)):
        shape = ((0, 1.5), (0.3, 1.5), (0.45, 4.6), (1, 4.6))
        bottle = c.lathe(x, [(96 - tall * (1 - y), half) for y, half in shape])
        c.paint(grow(bottle), STONE, 0)
        c.turned(bottle, ramp, 3)
        c.paint(bottle & (c.y < 99 - tall), RED, 4)
        c.paint(shrink(bottle) & c.rect(0, 96 - tall * 0.4, 84, 6), WOOD, 5)
        spots.append((x - 3, 96 - tall // 2))
    return Piece(c, down.pool(c, 46, 62, 70, WARM, 0.8), stirs=down.glints(c, spots))


def _grotto() -> Piece:
    """Where the wall has fallen, toadstools have grown huge."""
    c = Canvas(92, 76)
    bond = courses(c, 12, 6)
    gap = piecewise(bond, c.radius(46, 66, 0.66)) + scatter(bond, 2) * 5 < 38
    rubble = piecewise(bond, c.radius(46, 66, 0.66)) < 43
    brickwork(c, rubble, bond, STONE, c.y * 0 + 3, 2)
    c.paint(gap, SEA, 3.4 - c.radius(46, 58) / 22, 0.3)
    c.paint(gap & ~shift(gap, 2, 3), STONE, 0)
    for x, y, radius in ((40, 40, 16), (62, 54, 11), (24, 60, 9), (51, 67, 6), (73, 69, 4)):
        c.turned(c.curve((x, y), (x + 3, y + 14), (x - 1, 78), 1 + radius // 3), STONE, 4)
        c.paint(c.disc(x, y, radius - 1, radius * 0.25), SEA, 5 - c.x % 2)
        cap = c.disc(x, y, radius, radius * 0.75) & (c.y < y)
        c.paint(cap, SEA, 4.4 - (c.x - x + c.y - y + radius * 0.5) / radius, 0.3)
        c.paint(shrink(cap) & (c.noise(3, 2, x) > 0.76), SEA, 5)
    light = down.pool(c, 46, 50, 84, (150, 245, 220), 0.8)
    return Piece(c, light, down.motes(c, 46, 50, 44, 24, SEA), millis=220)


def _demijohns() -> Piece:
    c = Canvas(62, 42)
    spots = ((22, 27, 14), (44, 32, 10), (8, 36, 6))
    for x, y, r in spots:
        c.darken(c.disc(x, y, r + 2))
        c.turned(c.rect(x - 2, y - r * 1.7, 5, r), GREEN, 3)
        c.paint(c.rect(x - 1, y - r * 1.7 - 2, 3, 3), WOOD, 4)
        c.ball(x, y, r, GREEN, 4)
        wicker = c.disc(x, y + 1, r + 1) & (c.y > y + 3 - (c.x - x) ** 2 / r / 4)
        c.turned(wicker, WOOD, 3)
        c.darken(wicker & ((c.x // 2 + c.y) % 3 == 0))
    return Piece(
        c.outlined(), stirs=down.glints(c, [(x - r // 2, y - r // 2) for x, y, r in spots])
    )


def _grate(half: int, room: int) -> Piece:
    """With `room` below it for the shaft to fall across the bricks."""
    grate, foot = Canvas(half * 2, half * 3 + 12), int(half * 1.75)
    opening = down.archway(grate, 4 + half // 7, foot=foot) & (grate.y < foot - 5)
    grate.block(grate.rect(2, foot - 5, grate.width - 4, 5), STONE, 2)
    c = Canvas(grate.width + room // 2, grate.height + room // 2)
    x, bond = c.width - half, courses(c, 16, 7)
    shaft = (c.y > half) & (np.abs(c.x - x + (c.y - half) * 0.45) < half * 0.7 + c.y * 0.03)
    shaft &= ~c.over(c.y + c.noise(5, 60, 3) * 50, c.height + 16, 20) & (room > 0)
    brickwork(c, shaft, bond, STONE, 4.2 - c.y / 110, 1)
    c.paste(grate, x - half, 0)
    panes = np.pad(shrink(opening), ((0, room // 2), (room // 2, 0)))
    panes &= ((c.x - x + 5) % 9 > 1) & (np.abs(c.y - half - 2.5) > 1)
    c.paint(panes, BLUE, 5.2 - c.radius(x + half * 0.4, half * 0.5) / half * 1.6, 0.12)
    c.paint(panes & (c.y > foot - 7 - scatter(c.x, 5) ** 2 * 10), BLUE, 2)
    c.hang(props.ivy(half * 2 // 3, half + 12, 2), x + half // 2, foot - 7)
    c.hang(props.ivy(half // 2, half * 2 // 3, 3), x - half // 2, foot - 6)
    light = down.moonlit(c, panes, 120 + room * 2 // 3, half // 8)
    return Piece(c, light, down.rain(c, panes), millis=90)


def _crypt(width: int, height: int) -> Piece:
    """A look into the vaults beyond, over a broken wall."""
    c = Canvas(width, height)
    opening = down.archway(c, 11)
    down.hall(c, opening, (width * 0.5, height * 0.56), BLUE, int(width * 0.46))
    bond = courses(c, 16, 7)
    rise = piecewise(bond, height - c.y - (c.x / width * 2 - 1) ** 2 * 22) + scatter(bond, 3) * 9
    c.darken(grow(rise < 23) & opening)
    brickwork(c, c.drawn & (rise < 23), bond, STONE, 1.9 + rise / 18, 4)
    c.erase(piecewise(bond, height - c.y) < scatter(bond, 5) * 16)
    c.hang(props.ivy(26, 54, 5), width * 3 // 4, width // 12, shadow=2)
    return Piece(c, down.pool(c, width / 2, height * 0.55, int(width * 0.7), COLD, 0.9))


def _roots(width: int, length: int) -> Piece:
    c = Canvas(width, length + 24)
    for n, share in enumerate((0.5, 0.7, 0.45, 0.8, 1)):
        x, reach = width * (0.2, 0.66, 0.8, 0.34, 0.5)[n], length * share
        side = c.x - x - np.sin(c.y / 7 + n * 2) * 2.5 * np.sin(c.y / reach * np.pi)
        c.turned(np.abs(side) < (1 - c.y / reach) * 3.4 * share + 0.5 * (c.y < reach), WOOD, 3)
        way, y = n % 2 * 2 - 1, reach * 0.3
        c.paint(c.curve((x, y), (x + way * 9, y + 3), (x + way * 8, y * 2.4)), WOOD, 3)
    c.hang(props.ivy(width - 12, length // 2, width), width // 2, 0)
    return Piece(c, moves=down.drip(c, width // 2, length, c.height))


def _far() -> Canvas:
    """Brick, under the ribs of an older vault."""
    c = Canvas()
    bond = courses(c, 16, 7)
    glow = 1.85 + c.noise(110, 90, 3) * 1.05
    brickwork(c, c.all, bond, STONE, glow, 1)
    vault = ~np.any([c.arch(x, 136, 96, 320) for x in (107, 320, 533)], axis=0)
    red = piecewise(bond, c.noise(40, 26, 4) + vault * 0.5 * (c.y < 110)) + scatter(bond) * 0.25
    brickwork(c, red > 0.86, bond, RED, glow * 0 + 1.8, 2)
    c.darken(shift(vault, 0, 12) & ~vault | shift(vault, 5, 0) & ~vault)
    for x in (107, 320, 533):
        ring = c.arch(x, 136, 107.5, 320) & vault
        blocks(c, ring, voussoirs(c, x, 136, 44, 14), STONE, 2, x)
    damp = piecewise(bond, c.noise(14, 60, 9) + (c.y - 250) / 150) > 0.62
    brickwork(c, damp & ~vault, bond, GREEN, glow * 0 + 2, 5)
    return c


def _pier() -> Pier:
    shaft, top, foot = Canvas(18, 16), Canvas(64, 46), Canvas(28, 22)
    shaft.turned(shaft.all, STONE, 3, 0.15)
    shaft.darken((shaft.y == 15) | (shaft.noise(4, 3, 2) > 0.85))
    spring = (top.y < 36) & ~top.disc(-12, 38, 35, 40) & ~top.disc(76, 38, 35, 40)
    blocks(top, spring, courses(top, 16, 7), STONE, 2, 2)
    ribs = spring & (top.disc(-12, 38, 42, 47) | top.disc(76, 38, 42, 47))
    blocks(top, ribs, top.y // 8 * 2 + top.x // 32, STONE, 3, 3)
    top.turned(top.lathe(32, [(33, 11), (36, 14), (39, 13), (43, 9), (45, 10)]), STONE, 3)
    top.darken((top.y == 38) | (top.y == 43))
    foot.turned(foot.lathe(14, [(0, 9), (8, 9), (11, 12), (14, 11), (22, 14)]), STONE, 3)
    foot.paint(foot.drawn & (foot.noise(3, 9, 2) + foot.y / 30 > 0.95), GREEN, 3)
    return Pier(shaft, top, foot)


def _bin_number() -> Piece:
    """XIX, which reads the same when mirrored."""
    c = down.plaque(48, WALL)
    side, rise = np.abs(c.x - 23.5), np.abs(c.y - 15.5)
    cut = (rise < 7) & ((side < 1) | (np.abs(np.abs(side - 11) - rise * 0.7) < 1.1))
    c.paint(shift(cut, 1, 1), WALL, 5)
    c.paint(cut, WALL, 3)
    return Piece(c)


def _ammonite() -> Piece:
    c = Canvas(30, 28)
    whorl = np.sqrt(c.radius(14, 14)) * 0.9 - c.angle(14, 14)
    shell = whorl < 2.4
    down.emboss(c, shell, WALL)
    c.paint(shell & (c.angle(14, 14) * 18 % 1 < 0.3), WALL, 3)
    c.paint(shell & ((whorl - 2.4) % 1 < 0.2), WALL, 2)
    return Piece(c)


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = ashlar(c, (16, 8, 8, 16, 16, 8, 8, 16, 16, 8, 8), 16, 3)
    wavy = np.take_along_axis(bond, ((c.y + (c.noise(9, 8, 1) > 0.7)) % 128).astype(int), 0)
    dressed(c, c.all, wavy, (INK, DUSK, SLATE, MIST, SILVER, WHITE), 4, 11)
    dressed(c, scatter(wavy, 4) < 0.22, wavy, WALL, 4, 11)
    c.paint(
        (c.noise(20, 16, 12) > 0.68) & grow(joints(wavy)) & (c.noise(3, 3, 2) > 0.4),
        GREEN,
        4 - 1.0 * joints(wavy),
    )
    return c


def _copings() -> list[Canvas]:
    slabs = (
        """
        7777777777777777
        6666666666666665
        6666666666666665
        5665556666555654
        5555555555555553
        2222222222222222
        """,
        """
        7777777777777777
        6666665666666665
        6666665666666665
        6655554566555554
        5555553555555553
        2222222222222222
        """,
    )
    edges = [coping(STONE, slabs[n % 2]) for n in range(4)]
    edges[2].stencil(
        2, 1, GREEN, ".555555.55. 45554554544 .444443443. .343.43.3.. ..3..4..... .....3....."
    )
    edges[3].stencil(9, 2, GREEN, ".5554. 454443 .43.3. .3....")
    return edges


def _toadstools() -> Canvas:
    c = Canvas(22, 14)
    for x, y, radius in ((8, 6, 5.5), (16, 10, 4), (3, 11, 2.5)):
        c.turned(c.rect(x - 1, y, 2, 14), STONE, 4)
        c.turned(c.disc(x, y, radius, radius * 0.8) & (c.y <= y), SEA, 4 if radius < 5 else 3)
    c.stencil(5, 3, SEA, "..4.. 4...4")
    return c.outlined()


def draw() -> Place:
    caps, tuft = _toadstools(), down.heap(30, 28, (props.weeds(22, 3), 15, 0))
    glowing = down.heap(26, 28, (caps, 13, 0))
    sacks = down.heap(66, 48, (down.sack(24, 38, -3), 16, 0), (down.sack(34, 22, 9), 44, -1))
    return Place(
        HAZE,
        ((112, 110, 134), (84, 84, 106)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[_crypt(164, 140), _grate(40, 90)],
        # The order decides each room, and this one suits the title and the first level.
        stand=[
            *(_demijohns(), _passage(76, 100), _tun(), _casks(18, 3, 2, 1), _casks(14, 2, 1)),
            *(_passage(140, 190), Piece(sacks, wakes=down.toad(sacks, 42, 33))),
            *(_grotto(), _stair(), _niche()),
        ],
        drape=[_roots(60, 64), _grate(27, 0)],
        piers=[_pier()],
        relief=[down.frieze(WALL, 4), _ammonite(), down.relieving_arch(88, WALL), _bin_number()],
        floor=[
            *map(Piece, (caps, props.weeds(22, 1), _toadstools().mirrored(), props.weeds(30, 2))),
            down.mouse(),
            Piece(tuft, stirs=down.moths(tuft, 13, 5)),
            Piece(glowing, stirs=down.motes(glowing, 13, 16, 18, 15, SEA)),
            down.mouse(),
        ],
        ceiling=[
            *map(Piece, (props.cobweb(20), props.ivy(18, 34, 1), props.ivy(30, 20, 6))),
            *(down.bat(), down.spider()),
        ],
        hung=[Piece(props.ivy(14, 24, 8))],
    )
