"""The belfry: a great bell and the clock's gears, in arches open to the moon."""

import numpy as np

from art.palette import BROWN, COPPER, INK, SILVER, TALLOW, UMBER, WAX, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import cloud, firs, full_moon, sky
from art.places.light import Light
from art.places.masonry import ashlar, blocks, brickwork, courses, joints, timber, voussoirs
from art.places.place import Place
from art.places.ramps import BLUE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import across, grow, rim, scatter, shift
from art.places.trims import coping, trims

ARCHES = (107, 320, 533)
MOON = (512, 106)
# Middle, width and tone.
CLOUDS = (
    (570, 140, 110, 3),
    (456, 170, 90, 3),
    (80, 100, 120, 2),
    (240, 150, 100, 2),
    (330, 216, 130, 2),
    (560, 208, 140, 3),
)
WALL: Ramp = (INK, UMBER, BROWN, COPPER, TALLOW, WAX, SILVER, WHITE)


def _great_bell(half: int, height: int) -> Canvas:
    c = Canvas(half * 2 + 2, height + half // 3)
    x = c.width / 2
    outline = (
        (0, 0.15),
        (0.025, 0.34),
        (0.07, 0.45),
        (0.15, 0.52),
        (0.45, 0.58),
        (0.65, 0.66),
        (0.8, 0.78),
        (0.92, 0.95),
        (0.96, 1),
        (1, 1),
    )
    lip = height - half // 7
    body = c.lathe(x, [(1 + y * lip, w * half) for y, w in outline])
    c.paint(c.disc(x, lip + 1, half, half / 7), WOOD, 3)
    u = across(body)
    sheen = np.interp(
        u, (0, 0.08, 0.3, 0.55, 0.7, 0.78, 0.88, 1), (3, 1.8, 2.4, 3.3, 4, 4.8, 3.6, 2.6)
    )
    c.paint(body, WOOD, sheen, 0.13)
    level = (c.y + np.sqrt(np.clip(u * (1 - u), 0, 1)) * c.y / lip * half / 3.5) / lip
    patina = c.noise(4, 26, half) + np.abs(level - 0.25) * -0.9 > 0.52
    c.paint(body & patina, SEA, np.minimum(sheen, 3.9))
    for share in (0.17, 0.3, 0.82, 0.87):
        row = (level - share) * lip
        c.darken(body & (row >= 0) & (row < 2))
        c.lighten(body & (row >= -1) & (row < 0) & (sheen < 3.4))
    frieze = np.abs(np.arcsin(np.clip(u * 2 - 1, -1, 1)) * 4 % 1 - 0.5) + np.abs(level - 0.24) * 11
    c.darken(body & (np.abs(frieze - 0.36) < 0.12))
    c.paint(rim(body, 1, -1), BLUE, 4)
    c.paint(c.disc(x, lip + 1, half - 3, half / 7 - 2), WOOD, 1)
    c.turned(c.rect(x - 3, lip - half // 7 + 4, 6, half // 4), STONE, 2)
    c.ball(x, height + 2, half / 7, STONE, 2)
    return c.outlined()


def _far() -> Canvas:
    c = Canvas()
    sky(c, c.all, MOON, 200, 330)
    full_moon(c, c.all, MOON, 33)
    haze = (c.y - 150) / 60 + np.sin(c.x * np.pi / 80) * 0.1 + c.noise(50, 5, 2) * 0.5 - 0.3
    c.paint(c.over(haze, 0.55, 0.04) & (c.radius(*MOON) > 150), BLUE, 3)
    for x, y, width, tone in CLOUDS:
        cloud(c, c.all, (x, y), width, tone)
    c.paint(c.y > 218 + np.sin(c.x * np.pi / 160) * 6 + c.noise(40, 400, 1) * 14, BLUE, 2)
    town = firs(c, 0, 640, 256)
    windows = ~c.all
    for n, x in enumerate(range(18, 630, 37)):
        eaves = 232 + int(scatter(n, 4) * 20)
        half = 8 + n % 3 * 3
        town |= c.lathe(
            x,
            [
                (eaves - (30 if n % 6 == 0 else half), 0),
                (eaves, half + 2),
                (eaves + 1, half),
                (320, half),
            ],
        )
        town |= c.rect(x + 4, eaves - half, 3, half)
        windows |= c.rect(x - 3 + n % 2 * 4, eaves + 4, 2, 3)
    c.paint(town, BLUE, 1)
    c.paint(windows, WOOD, 4)
    for x, y in ((484, 84), (552, 72), (566, 90)):
        c.stencil(x, y, BLUE, ".22.....22. 2222.2.2222 2.2222222.2 ....222....")
    return c


def _near() -> Canvas:
    c = Canvas()
    openings = np.asarray(np.any([c.arch(x, 124, 86, 286, 10) for x in ARCHES], axis=0))
    brickwork(c, ~openings, courses(c, 20, 10), STONE, 1.6 + np.minimum(c.y, 90) / 130, 3)
    for x in ARCHES:
        ring = c.arch(x, 124, 98, 286, 10) & ~openings
        c.darken(grow(ring) & ~openings)
        blocks(c, ring, voussoirs(c, x, 124, 40, 15), STONE, 3, x)
    c.paint(grow(openings, 3) & ~openings, STONE, 1)
    moonward = np.where(c.x < MOON[0], shift(openings, -2, 0), shift(openings, 2, 0))
    c.paint(moonward & ~openings, BLUE, 3)

    timber(c, (105, 202), (105, 320), 12, 2)
    timber(c, (105, 0), (105, 56), 12, 2)
    c.hang(_great_bell(36, 66), 105, 50)
    timber(c, (0, 77), (105, 202), 8, 2)
    timber(c, (213, 83), (105, 202), 8, 2)
    timber(c, (213, 264), (105, 202), 8, 2)
    for x, y, radius, spokes, ramp, tone in (
        (46, 132, 33, 5, STONE, 3),
        (183, 247, 33, 5, STONE, 3),
        (104, 202, 62, 6, WOOD, 3),
        (163, 138, 27, 4, SEA, 3),
    ):
        c.paste(
            props.wheel(radius, spokes, ramp, tone, radius // 2), x - radius, y - radius, shadow=2
        )
    props.rope(c, c.rect(386, 70, 2, 190), 2)
    c.turned(c.lathe(387, [(206, 1), (210, 3), (232, 3), (236, 1)]), RED, 3)
    c.paste(props.wheel(48, 8, WOOD, 2), 291, 24)
    for x, lean in ((213, 1), (427, -1)):
        timber(c, (x, 118), (x + lean * 68, 44), 10, 2)
        timber(c, (x, 200), (x + lean * 74, 320), 10, 2)
    c.hang(_great_bell(64, 122), 320, 72, shadow=2)
    timber(c, (206, 44), (434, 44), 16, 2)
    c.block(c.lathe(320, [(50, 22), (60, 36), (72, 36)]), WOOD, 2, shadow=1)
    for x in (298, 317, 336):
        c.block(c.rect(x, 36, 6, 40), STONE, 2, shadow=1)
        for y in (42, 64):
            c.ball(x + 3, y, 2, STONE, 4)
    for x in (0, 213, 427, 640):
        for lean in (-1, 1):
            timber(c, (x, 66), (x + lean * 62, 0), 9, 2)
        timber(c, (x, 0), (x, 320), 16, 2)
        for y in (60, 116, 200):
            c.block(c.rect(x - 9, y, 18, 6), STONE, 2)
    return c


def _light(near: Canvas) -> Light:
    light = Light((108, 108, 146), (82, 84, 120))
    light.glow(*MOON, 230, (190, 205, 245), 0.65)
    light.glow(320, 140, 110, (215, 200, 205), 0.5)
    light.glow(110, 185, 110, (175, 165, 180), 0.5)
    light.beam((MOON[0], MOON[1] + 10), 80, -0.75, 215, (215, 230, 255), 3)
    light.shine(light.disc(*MOON, 35) & ~near.drawn, (250, 250, 255))
    return light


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


def _crow() -> Canvas:
    c = Canvas(18, 14)
    c.stencil(
        1,
        1,
        STONE,
        """
        .........443....
        ........43363...
        ........3333344.
        .......43332....
        .....4433332....
        ...443323332....
        ..4333233322....
        .4332222322.....
        332..22222......
        2.....4.4.......
        ......4.4.......
        ......4.4.......
        ......4444......
        """,
    )
    return c.outlined()


def _coil() -> Canvas:
    c = Canvas(28, 14)
    for y, half in ((11, 12), (8, 11), (5, 9)):
        loop = c.disc(13, y, half, 3.4)
        c.darken(shift(loop, 0, 1), 2)
        props.rope(c, loop)
    c.paint(c.disc(13, 4, 5, 1.3), SAND, 1)
    return c.outlined()


def _gargoyle() -> Canvas:
    c = Canvas(34, 32)
    wing = c.poly((16, 16), (12, 2), (5, 6), (1, 20), (6, 16), (8, 22), (11, 18))
    c.block(wing, STONE, 3)
    c.darken(c.line((12, 3), (6, 16)) | c.line((12, 3), (11, 18)))
    c.ball(16, 20, 7.5, STONE, 4)
    c.block(
        c.line((21, 17), (24, 27), thick=3) | c.rect(23, 26, 5, 2) | c.rect(12, 26, 8, 2), STONE, 4
    )
    c.stencil(
        19,
        5,
        STONE,
        """
        4...4......
        44.44......
        .45544.....
        4544443....
        4441044443.
        3444444443.
        3344111....
        .3334443...
        ..333......
        """,
    )
    c.block(c.rect(7, 28, 23, 4), STONE, 3)
    return c.outlined()


def _pulley(drop: int) -> Canvas:
    c = Canvas(18, drop + 12)
    c.paint(c.rect(3, 0, 1, drop) | c.rect(14, 0, 1, drop), SAND, 3)
    c.hang(props.wheel(7, 4, WOOD, 3), 9, drop - 7)
    return c


def _dial() -> Canvas:
    c = Canvas(34, 34)
    c.ball(17, 17, 16, WOOD, 3)
    c.paint(c.disc(17, 17, 13), BLUE, 2)
    c.paint(
        c.ring(17, 17, 12, 2.4) & (np.abs((c.angle(17, 17) * 12 + 0.5) % 1 - 0.5) < 0.16), WOOD, 4
    )
    c.paint(c.line((11, 11), (17, 17), (20, 8)) | c.disc(17, 17, 2), STONE, 4)
    return c.outlined()


def draw() -> Place:
    near = _near()
    floor = [
        _gargoyle(),
        props.group(
            44, (props.wheel(14, 5, WOOD, 3, 10), 16, -3), (props.wheel(9, 4, STONE, 3, 8), 33, -2)
        ),
        _coil(),
        props.group(26, (props.crate(18), 13, 0), (_crow(), 13, 18)),
        props.group(44, (props.barrel(20, 26), 12, 0), (_coil(), 30, 0)),
        _crow().mirrored(),
        props.group(36, (props.sack(20, 22), 12, 0), (props.sack(15, 15), 26, 0)),
    ]
    ceiling = [props.swag(44, 16), props.bat(), _pulley(22), props.cobweb(16), props.swag(28, 22)]
    hung = [props.wheel(13, 5, WOOD, 3, 10), _dial(), props.wheel(9, 4, SEA, 3, 8)]
    return Place(_far(), near, _light(near), _wall(), trims(WALL, _copings()), floor, ceiling, hung)
