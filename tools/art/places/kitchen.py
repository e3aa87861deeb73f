"""The kitchen: a great hearth with its embers banked, blue tiles, stores and copper pans."""

import numpy as np

from art.palette import AMBER, BROWN, COPPER, INK, SOOT, TALLOW, UMBER, WAX, WHITE
from art.places import downstairs as down
from art.places import props
from art.places.canvas import Canvas
from art.places.downstairs import ham, herbs, onions, sausages
from art.places.glazing import firs, lattice, sky
from art.places.haze import Haze
from art.places.masonry import (
    blocks,
    brickwork,
    courses,
    dressed,
    joints,
    piecewise,
    timber,
    voussoirs,
)
from art.places.place import Piece, Pier, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import across, grow, rim, scatter, shrink
from art.places.trims import coping, trims

HAZE = Haze((44, 40, 54))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, AMBER, TALLOW, WAX, WHITE)
FIRE, SHEEN = (255, 200, 150), (215, 185, 175)


def _pan(radius: int, drop: int) -> Canvas:
    c = Canvas(radius * 2 + 3, drop + radius * 3 + 10)
    x, y = c.width / 2, c.height - radius - 1.5
    c.paint(c.rect(x - 1, 0, 1, drop) | c.ring(x, drop + 2, 2.6, 1.2), STONE, 3)
    c.block(c.rect(x - 2, drop + 4, 3, radius + 6), STONE, 3)
    c.paint(c.disc(x, y, radius), WOOD, 3.7 - (c.x - x + c.y - y) / radius * 0.6)
    base = c.disc(x, y, radius - 2)
    c.paint(base, WOOD, 3.1 + np.cos(c.angle(x, y) * 4 * np.pi + 1.5) * 0.7)
    c.paint(rim(base, -1, -1), WOOD, 2)
    return c.outlined()


def _cauldron(radius: int) -> Canvas:
    c = Canvas(radius * 2 + 4, int(radius * 1.7) + 3)
    x, y = c.width / 2, radius * 0.7
    for side in (-1, 1):
        c.paint(
            c.line((x + side * radius * 0.5, y), (x + side * radius * 0.7, c.height), thick=3),
            STONE,
            2,
        )
    belly = c.disc(x, y, radius, radius * 0.85) & (c.y > 3)
    c.paint(belly, STONE, 3.7 - c.radius(x - radius * 0.4, y - 2) / radius * 1.9, 0.2)
    c.darken(c.rect(0, 5, c.width, 2))
    c.turned(c.lathe(x, [(1, radius * 0.8), (2, radius * 0.88), (4, radius * 0.84)]), STONE, 3)
    if radius > 20:
        c.paint(rim(belly, 0, 4) & (c.y > y + 6), RED, 2)
        c.paint(rim(belly, 0, 2) & (c.y > y + 12), RED, 3)
    return c.outlined()


def _broom() -> Canvas:
    c = Canvas(18, 46)
    c.block(c.line((13, 1), (8, 32), thick=2), WOOD, 3)
    head = c.poly((7, 29), (10, 30), (14, 45), (1, 45))
    c.paint(head, SAND, 3 + np.floor(across(head) * 7) % 2)
    c.paint(head & c.rect(0, 33, 18, 2), RED, 3)
    return c.outlined()


def _spoons() -> Canvas:
    c = Canvas(26, 32)
    for x, length, ramp in ((5, 22, WOOD), (13, 26, STONE), (21, 18, WOOD)):
        c.block(c.rect(x - 1, 3, 2, length - 3), ramp, 3)
        c.ball(x, length, 3.6, ramp, 4)
        c.ball(x, 3, 2, STONE, 3)
    return c.outlined()


def _hearth(width: int, height: int) -> Piece:
    c, x, high = Canvas(width, height), width // 2, int(width * 0.86)
    top, bond = height - high, courses(c, 12, 6)
    breast = c.lathe(x, [(0, x * 0.5), (top * 0.3, x * 0.55), (top + x * 0.4, x), (height, x)])
    # Plaster still covers the top of the chimney.
    breast &= piecewise(bond, c.y) > scatter(bond, 2) * 22
    brickwork(c, breast, bond, RED, 2.6 - across(breast) * 0.7 - np.maximum(50 - c.y, 0) / 70, 3)
    mouth = down.archway(c, width // 9, top=top)
    heat = 4.9 - c.radius(x, height - 10, 0.8) / width * 6.5
    brickwork(c, mouth & shrink(mouth, 5), courses(c, 10, 5), RED, np.clip(heat, 1, 4.1), 5)
    r, y = width // 6, height - width // 2
    c.paint(
        mouth & (c.ring(x, y + 2, r * 0.8, 2) & (c.y < y + 2) | c.rect(x - 1, 0, 2, y - r * 0.7)),
        STONE,
        1,
    )
    c.hang(_cauldron(r), x, y)
    down.embers(c, c.disc(x, height, x * 0.66, width / 8), x, height - 6, x * 0.5)
    for side in (-1, 1):
        timber(c, (x + side * x * 0.5, height - 3), (x - side * 5, height - r * 0.7), r // 4 + 1, 1)
    for dx, dy, size in ((0, 60, 12), (-30, 40, 8), (30, 40, 8)) if top > 60 else ():
        c.hang(_pan(size, 3), x + dx, top - dy, shadow=2)
    moves = down.steam(c, x, y, r * 1.4, r * 0.36)
    for frame, sparks in zip(moves, down.motes(c, x, height - 10, x, 18, WOOD), strict=True):
        frame.paste(sparks, 0, 0)
    return Piece(c, down.pool(c, x, height - x * 0.6, width, FIRE, 1), moves)


def _oven() -> Piece:
    """A brick beehive, with loaves in its mouth and logs below."""
    c = Canvas(88, 92)
    dome = c.arch(44, 52, 43, 92, 8)
    c.paint(grow(dome), STONE, 1)
    brickwork(c, dome, courses(c, 8, 5), RED, 3.3 - c.radius(30, 34) / 48, 2)
    blocks(c, c.arch(44, 48, 28, 60), voussoirs(c, 44, 48, 18, 7), SAND, 3, 2)
    mouth = c.arch(44, 48, 21, 58)
    c.paint(mouth, RED, 4.9 - c.radius(44, 54) / 8, 0.4)
    for x in (34, 53):
        loaf = c.disc(x, 57, 9, 7) & mouth
        c.paint(grow(loaf), WOOD, 2)
        c.paint(loaf, WOOD, 5 - ((c.x + c.y) % 5 == 0) - (c.y > 55) * 1.0)
    c.paint(c.arch(44, 96, 28, 92), STONE, 0)
    for x, y in ((27, 88), (38, 88), (49, 88), (60, 88), (33, 79), (44, 78), (55, 79)):
        c.paint(c.disc(x, y, 5), WOOD, 3.6 - np.floor(c.radius(x, y)) % 2 - c.ring(x, y, 5, 1))
    return Piece(c, down.pool(c, 44, 50, 90, FIRE, 0.9), down.steam(c, 44, 46, 34, 5), millis=190)


def _larder() -> Piece:
    """An alcove whose stores hang, since a shelf would be taken for a real one."""
    c = Canvas(100, 132)
    down.alcove(c, down.archway(c, 9), WOOD)
    for x, y, thing in (
        (24, 26, onions(9)),
        (42, 14, ham(20)),
        (60, 14, herbs(GREEN, 26, 28)),
        (77, 26, onions(8)),
    ):
        c.hang(thing, x, y, shadow=2)
    for x, thing in (
        (32, down.sack(28, 40, 3)),
        (72, props.jar(BLUE, 22, 30)),
        (52, down.sack(24, 26, -4, tone=4)),
    ):
        c.stand(thing, x, 132, shadow=2)
    return Piece(c, down.pool(c, 50, 76, 88, SHEEN, 0.85), stirs=down.moths(c, 52, 92))


def _window(half: int, height: int, curtain: int) -> Piece:
    c = Canvas(half * 2 + 12 + curtain, height + 8)
    x, spring = c.width // 2, half + 8
    c.block(c.arch(x, spring, half + 6, height), WOOD, 3)
    c.paint(c.arch(x, spring, half + 2, height - 4), WOOD, 1)
    bars = (np.abs(c.x + 0.5 - x) < 2) | (np.abs(c.y - spring - 4) < 2)
    panes = c.arch(x, spring, half, height - 6) & ~bars
    sky(c, panes, (x - 14, spring - 12), height, 0)
    c.paint(panes & firs(c, 0, c.width, height - 22), BLUE, 2)
    c.darken(panes & lattice(c, 10))
    if curtain:
        c.paste(props.drape(curtain, height + 6, RED), 0, 2)
        c.paste(props.drape(curtain, height + 6, RED).mirrored(), c.width - curtain - 2, 2)
    panes &= np.abs(c.x - x) < half - curtain * 0.5
    return Piece(c, down.moonlit(c, panes, height + 70, 2), down.rain(c, panes), millis=90)


def _pans() -> Piece:
    c = Canvas(92, 72)
    spots = []
    for x, radius, drop in ((10, 7, 14), (30, 11, 24), (57, 14, 12), (81, 8, 28)):
        pan = _pan(radius, drop)
        c.hang(pan, x, 0)
        spots.append((x - radius // 2, pan.height - radius * 3 // 2 - 2))
    return Piece(c, down.pool(c, 46, 46, 60, SHEEN), stirs=down.glints(c, spots))


def _scullery() -> Piece:
    c = Canvas(112, 104)
    down.hall(c, down.archway(c, 9), (58, 62), WOOD, 62)
    c.hang(onions(5), 24, 26)
    c.stand(down.sack(20, 26, 3, tone=2), 88, 104)
    return Piece(c, down.pool(c, 56, 62, 92, FIRE, 0.9))


def _stores(*things: Canvas) -> Piece:
    """The last stirs in the draught."""
    c = Canvas(len(things) * 17 + 10, max(thing.height for thing in things))
    for n, thing in enumerate(things[:-1]):
        c.hang(thing, 12 + n * 17, 0, shadow=2)
    return Piece(c, moves=down.sway(c, things[-1], c.width - 14, 2), millis=220)


def _gourds() -> Piece:
    c = Canvas(74, 36)
    for x, r, ramp in ((26, 20, WOOD), (54, 14, GREEN), (41, 9, WOOD), (9, 8, RED)):
        y = 36 - r * 0.75
        c.paint(c.curve((x, y), (x - 1, y - r), (x + 3, y - r), 2), GREEN, 3)
        for lobe in (-0.55, 0.55, -0.22, 0.22):
            rib = c.disc(x + lobe * r, y, r * 0.45, r * (0.8 - abs(lobe) * 0.2))
            c.turned(rib, ramp, 3 + (ramp is WOOD))
    return Piece(c.outlined())


def _far() -> Canvas:
    c = Canvas()
    plaster = 2 + np.minimum(c.y, 80) / 80 + (c.noise(20, 60, 1) - 0.5) * 0.3
    c.paint(c.all, STONE, plaster, 0.08)
    c.darken(c.noise(5, 2, 6) > 0.91)
    bond = courses(c, 16, 7)
    bare = piecewise(bond, c.noise(44, 26, 2)) > 0.74
    c.paint(bare, RED, 2 - 1.0 * (joints(bond) | rim(bare, -1, -1)))
    u, v = np.abs(c.x % 16 - 7), np.abs(c.y % 16 - 7)
    # Tiles have fallen from the top, which would otherwise be a line to stand on.
    tiled = c.y // 16 >= 11 + scatter(c.x // 16, 3) * 3
    c.paint(tiled, BLUE, 2)
    flower = (u + v == 5) | (u + v < 2) | (u + v > 11)
    plain = (c.x // 16 + c.y // 16) % 2 == 0
    c.paint(tiled & (plain | flower), STONE, 3)
    c.paint(tiled & plain & ((u == v) & (u < 3) & (u > 0)), BLUE, 2)
    c.paint(tiled & ((u == 8) | (v == 8)), STONE, 2)
    c.darken(tiled & c.over(c.y + c.noise(30, 30, 2) * 30, 290, 6))
    return c


def _post() -> Pier:
    shaft, top, foot = Canvas(14, 16), Canvas(60, 36), Canvas(20, 14)
    shaft.paint(
        shaft.all, WOOD, np.array((3, 3, 2, 2, 3, 2, 2, 2, 1, 2, 2, 2, 1, 1))[shaft.x.astype(int)]
    )
    for side in (-1, 1):
        top.block(top.curve((30, 36), (30 + side * 6, 10), (30 + side * 26, -2), 7), WOOD, 2)
    for y in (0, 16, 32):
        top.paste(shaft, 23, y)
    top.ball(30, 26, 2, STONE, 4)
    foot.block(foot.lathe(10, [(0, 7), (5, 9), (14, 10)]), STONE, 3)
    return Pier(shaft, top, foot)


def _wheat() -> Piece:
    c = down.plaque(64, WALL, 3)
    for way in (-1, 1):
        down.emboss(c, c.line((32 - way * 6, 26), (32 + way * 10, 18), thick=2), WALL, 3)
        for n in reversed(range(4)):
            for side in (-2, 2):
                ear = c.disc(32 + way * (11 + n * 4 + side / 2), 17 - n * 2 + side, 2.6, 2)
                down.emboss(c, ear, WALL, 3)
    return Piece(c)


def _wall() -> Canvas:
    c = Canvas(128, 128)
    bond = courses(c, 16, 8)
    dressed(c, c.all, bond, (INK, SOOT, BROWN, COPPER, AMBER, TALLOW), 4, 3)
    dressed(c, scatter(bond, 2) < 0.3, bond, SAND, 5, 3)
    dressed(c, scatter(bond, 2) > 0.82, bond, WOOD, 4, 3)
    c.paint(joints(bond), SAND, 3)
    return c


def _copings() -> list[Canvas]:
    tiles = """
        7777777777777777
        6666666666666666
        6666666566666665
        6666666566666665
        5555555455555554
        2222222222222222
        """
    edges = [coping(SAND, tiles) for _ in range(4)]
    for edge, columns in zip(edges, ((), (2,), (10,), (2, 10)), strict=True):
        for x in columns:
            edge.stencil(x, 2, BLUE, "4.4 .4.")
    return edges


def draw() -> Place:
    sacks = down.heap(72, 50, (down.sack(26, 40, -3), 17, 0), (down.sack(38, 24, 9), 46, -1))
    crocks = down.heap(
        60,
        42,
        (props.jar(BLUE, 26, 40, True), 20, 0),
        (props.jar(WOOD, 22, 26), 42, 0),
        (props.jar(STONE, 14, 16), 29, 0),
    )
    thyme = down.heap(26, 42, (herbs(GREEN, 2, 18), 13, 16))
    return Place(
        HAZE,
        ((112, 102, 134), (86, 78, 110)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[_window(36, 112, 24), _window(20, 76, 0)],
        stand=[
            *(_hearth(140, 196), _hearth(100, 112), _larder(), _oven(), _scullery(), _gourds()),
            Piece(sacks, wakes=down.hen(sacks, 44, 34)),
            Piece(crocks, stirs=down.glints(crocks, ((14, 18), (37, 25)))),
        ],
        drape=[
            _pans(),
            _stores(onions(9), ham(44), herbs(PURPLE, 14, 28), onions(12), herbs(GREEN, 20, 30)),
            _stores(herbs(WOOD, 6, 22), onions(6), herbs(GREEN, 8, 24)),
        ],
        piers=[_post()],
        relief=[
            _wheat(),
            down.fish(WALL, 3),
            down.relieving_arch(76, WALL, 3),
            down.frieze(WALL, 3),
        ],
        floor=[Piece(_broom()), Piece(props.weeds(18, 5)), down.mouse()],
        ceiling=[
            *map(Piece, (herbs(GREEN, 5, 20), sausages(), onions(5), ham(4))),
            *(Piece(herbs(PURPLE, 9, 18)), down.spider()),
            Piece(thyme, stirs=down.moths(thyme, 11, 28)),
        ],
        hung=[Piece(_spoons())],
    )
