"""The ballroom: a coffered vault that runs back, between draped windows, to one great window."""

import numpy as np

from art.palette import AMBER, COPPER, DUSK, GOLD, INK, MIST, PEWTER, SILVER, WAX, WHITE
from art.places.canvas import Canvas
from art.places.glazing import cloud, firs, full_moon, sky
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import joints
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, STONE, WOOD, Ramp
from art.places.shapes import Field, Grid, Mask, grow, rim, shift, shrink
from art.places.trims import coping, trims

HAZE = Haze((53, 43, 68))
WALL: Ramp = (INK, DUSK, COPPER, AMBER, AMBER, GOLD, WAX, WHITE)
MARBLE: Ramp = (INK, DUSK, PEWTER, MIST, SILVER, WHITE)
MOON = (320, 128)
# The vanishing point, and the room's section where it meets the picture's sides.
EYE_X, EYE_Y = 320, 222
HALF, SPRING, RISE, FLOOR = 320, 190, 210, 105
# The end wall's scale, and how much larger each bay is than the one beyond it.
END, STEP = 0.36, 1.42
BAY = 84


def _scale(grid: Grid) -> Field:
    """The scale of the section of wall or vault that each pixel shows."""
    side, up = np.abs(grid.x + 0.5 - EYE_X) / HALF, EYE_Y - grid.y
    # Solves side² + ((up - SPRING s) / RISE)² = s² for s.
    a, b, k = 1 - (SPRING / RISE) ** 2, up * SPRING / RISE**2, side**2 + (up / RISE) ** 2
    return np.asarray(np.where(up > side * SPRING, (np.sqrt(b * b + a * k) - b) / a, side))


def _bays(grid: Grid) -> Field:
    """The depth in bays from the end wall."""
    return np.asarray(np.log(np.maximum(_scale(grid), 0.01) / END) / np.log(STEP))


def _unrolled() -> Canvas:
    """A canvas whose coordinates are those of one bay seen square on, so shapes recede."""
    c = Canvas()
    c.x, c.y = _bays(c) % 1 * BAY, (c.y - EYE_Y) / np.maximum(_scale(c), 0.01) + SPRING
    return c


def _floor(grid: Grid) -> Mask:
    return np.asarray((grid.y - EYE_Y) / FLOOR > np.maximum(_scale(grid), END))


def _side_glass() -> Mask:
    return _unrolled().arch(BAY / 2, 62, 24, 280, 24) & (_bays(Canvas()) > 0)


def _end_glass(grid: Grid) -> Mask:
    return grid.arch(EYE_X, 150, 58, 264)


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


def _far() -> Canvas:
    c, bay = Canvas(), _unrolled()
    depth = _bays(c)
    c.paint(c.all, PURPLE, 2)
    # The vault: gilt lozenges, each sunk round a boss.
    vault = (depth > 0) & (bay.y < 0)
    turn = np.arctan2((c.x + 0.5 - EYE_X) / HALF, -bay.y * _scale(c) / RISE) * 6.5
    u, v = turn + depth * 2, turn - depth * 2
    sunk = np.maximum(np.abs(u % 1 - 0.5), np.abs(v % 1 - 0.5))
    c.paint(vault, PURPLE, 2.0 + (sunk > 0.3))
    c.paint(vault & (sunk < 0.12), WOOD, 6)
    c.paint(vault & joints(np.floor(u) * 99 + np.floor(v)), WOOD, 5)
    # The end wall: a sunburst round the great window.
    ray = c.angle(EYE_X, 150) * 44 % 1
    c.paint(depth < 0, PURPLE, 2.0 + (ray < 0.5))
    c.paint((depth < 0) & (c.y > 150), PURPLE, 2.0 + (np.abs(c.x - 319.5) % 12 < 6))
    end, sides = _end_glass(c), _side_glass()
    c.block(grow(end, 6), STONE, 4)
    c.paint(grow(end | sides, 2), WOOD, 4)
    sky(c, end, MOON, 150, 700)
    c.paint(sides, BLUE, 3.0 + bay.y / 260, 0.12)
    full_moon(c, end, MOON, 15)
    cloud(c, end, (300, 172), 80, 3)
    c.paint(end & firs(c, 0, 640, 232), BLUE, 2)
    leads = joints(np.floor((c.x - 308) / 24)) & (c.y > 150) | c.ring(EYE_X, 150, 44, 1) & (
        c.y < 150
    )
    for x in range(272, 370, 24):
        leads |= c.ring(x, 160, 12.5, 1) & (c.y < 160)
    c.paint(end & leads, STONE, 2)
    panes = (bay.x + bay.y / 2.5) // 14 * 99 + (bay.x - bay.y / 2.5) // 14
    c.darken(sides & joints(panes))
    _curtains(c, c.arch(EYE_X, 150, 84, 264), np.abs(c.x - 319.5) / 84, (c.y - 54) / 210, 0.36)
    hung = bay.arch(BAY / 2, 50, 33, 296, 10) & (depth > 0)
    _curtains(c, hung, np.abs(bay.x - BAY / 2) / 33, (bay.y - 6) / 290, 0.55)
    # A polished floor, which mirrors the room so that no level line parts them.
    floor = _floor(c)
    edge = EYE_Y + FLOOR * np.maximum(np.abs(c.x + 0.5 - EYE_X) / HALF, END)
    rows = np.clip(2 * edge - c.y - 1, 0, c.height - 1).astype(int)
    c.pixels[floor] = c.pixels[rows, c.x.astype(int)][floor]
    below = np.maximum(c.y - EYE_Y, 1)
    across, back = (c.x - EYE_X) / below * 1.6, 260 / below
    c.darken(
        floor & (c.y > edge + 4) & ((np.floor(across + back) + np.floor(across - back)) % 2 == 0)
    )
    return c


def _near() -> Canvas:
    """Marble columns, each pair carrying a rib across the vault."""
    c, bay = Canvas(), _unrolled()
    along = (_bays(c) + 0.5) % 1 - 0.5
    room = (_bays(c) > -0.2) & ~_floor(c)
    swell = np.interp(bay.y, (-6, 0, 26, 28, 270, 274, 296), (9, 17, 9, 8, 10, 13, 15)) / 100
    pier = room & (np.abs(along) < swell)
    round_ = np.cos((along / swell + 0.35) * 1.5)
    c.paint(pier, STONE, 3.0 + round_ * 2.6, 0.15)
    c.darken(pier & (bay.y > 28) & joints(np.floor(along / swell * 2)))
    leaf = np.abs(np.sin(along / swell * 4.7)) * 5
    capital = pier & (bay.y > -6) & (bay.y < 24 + leaf)
    c.paint(capital, WOOD, 5 + round_ - (bay.y + leaf) % 11 / 5)
    rib = pier & (bay.y <= -6)
    c.paint(rib, STONE, 3 + round_ * 1.5)
    c.paint(rib & (np.abs(along) < 0.028), WOOD, 5.0 + (c.angle(EYE_X, EYE_Y) * 150 % 1 < 0.5))
    return c.outlined()


def _light() -> Light:
    light = Light((156, 142, 164), (116, 104, 138))
    light.glow(EYE_X, 150, 220, (240, 222, 235), 0.7)
    for x, slant in ((70, 0.6), (160, 0.5), (480, -0.5), (570, -0.6)):
        light.beam((x, 130), 36, slant, 190, (235, 230, 255), 2)
    light.glow(*MOON, 60, (230, 245, 255), 0.9)
    return light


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


def _lilies(ramp: Ramp) -> Canvas:
    """A spray of lilies in a gilt urn."""
    c = Canvas(36, 46)
    blooms = ((4, 20), (31, 19), (8, 10), (27, 9), (17, 4), (13, 17), (22, 16))
    for x, y in blooms:
        c.paint(c.curve((18, 30), (18, y + 2), (x, y)), GREEN, 4)
    for x, y in blooms:
        c.stencil(x - 3, y - 3, ramp, "...5... 55.5.55 .55655. ..565.. .54.45. .4...4.")
    c.paint(c.ring(11, 33, 4, 1.3) | c.ring(25, 33, 4, 1.3), WOOD, 4)
    c.turned(c.lathe(18, [(27, 6), (30, 3), (34, 7), (38, 5), (42, 1), (45, 5)]), WOOD, 5)
    return c.outlined()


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
    floor = [_lilies(STONE), _lilies(RED).mirrored()]
    ceiling = [_swag(44), _swag(30)]
    hung = [_plumes()]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, hung
    )
