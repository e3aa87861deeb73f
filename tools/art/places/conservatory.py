"""The conservatory: palms and ferns against frosted glass, under iron ribs, with snow outside."""

import math
from random import Random

import numpy as np

from art.palette import FERN, INK, LIME, MOSS, PINE, SILVER, WHITE
from art.places import props
from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.place import Place
from art.places.ramps import BLUE, GREEN, PURPLE, SEA, STONE, Ramp
from art.places.shapes import Mask, Point, grow, rim, scatter, shift
from art.places.trims import coping, trims

# Middle, springing line and half width.
BAYS = ((92, 150, 88), (320, 150, 128), (548, 150, 88))
HAZE = Haze((34, 44, 56))
WALL: Ramp = (INK, PINE, PINE, MOSS, FERN, LIME, SILVER, WHITE)


def _frond(c: Canvas, root: Point, turn: float, length: float, leaf: float, droop: float) -> Mask:
    """A feathered leaf that sets out `turn` radians from upright and bows under its weight."""
    (x, y), dx, dy = root, math.sin(turn), -math.cos(turn)
    mask, steps = ~c.all, max(int(length / 3.4), 4)
    for n in range(steps):
        t = n / steps
        mask |= c.line((x, y), (x + dx * 3.4, y + dy * 3.4))
        x, y = x + dx * 3.4, y + dy * 3.4
        reach = leaf * math.sin(0.35 + t * 2.6)
        for side in (-1, 1) if t > 0.1 else ():
            tip = (x + (dx * 0.6 - dy * side) * reach, y + (dy * 0.6 + dx * side + 0.55) * reach)
            mask |= c.poly((x, y), tip, (x - dx * leaf / 4, y - dy * leaf / 4))
        dy += droop * (0.4 + t * 1.4) / steps
        dx, dy = dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)
    return mask


def _crown(size: int, count: int, spread: float, tone: int) -> Canvas:
    """Fronds from the picture's centre, every other one catching the light from the snow."""
    c = Canvas(size * 2 + 8, size * 2 + 8)
    dice = Random(size + count)
    for n in sorted(range(count), key=lambda n: n % 2):
        turn = (n / (count - 1) * 2 - 1) * spread + dice.uniform(-0.1, 0.1)
        leaf = _frond(
            c, (size + 4, size + 4), turn, size * dice.uniform(0.85, 1), 2 + size / 11, 1.7
        )
        c.paint(leaf, GREEN, tone)
        c.paint(leaf & shift(leaf, 1, 1) & shift(leaf, -1, -1), GREEN, tone + n % 2)
    return c


def _palm(c: Canvas, foot: int, top: Point, size: int) -> None:
    x, y = top
    fall = np.clip((c.y - y) / (320 - y), 0, 1)
    side = c.x - foot - (x - foot) * (1 - fall) ** 2
    scale = (c.y + np.abs(side)) % 6
    trunk = (np.abs(side) < 4.2 + fall * 2.5 - scale / 4) & (c.y >= y)
    c.paint(trunk, GREEN, 1 + 2.0 * ((scale < 2) & (side < 0)))
    c.paste(_crown(size, 8, 1.85, 1), int(x) - size - 4, int(y) - size - 4)


def _banana(c: Canvas, root: Point, tip: Point) -> None:
    """A broad leaf, torn along its veins."""
    dx, dy = tip[0] - root[0], tip[1] - root[1]
    length = math.hypot(dx, dy)
    t = ((c.x - root[0]) * dx + (c.y - root[1]) * dy) / length**2
    side = ((c.x - root[0]) * dy - (c.y - root[1]) * dx) / length - t * (1 - t) * dx * 0.6
    vein = t * length - np.abs(side) * 0.7
    half = np.sin(np.clip((t - 0.3) / 0.7, 0, 1) * np.pi) ** 0.6 * length / 8 + 1
    torn = ((vein + (side > 0) * 6) % 13 < np.abs(side) / 5) & (np.abs(side) > 3)
    leaf = (t > 0) & (t < 1) & (np.abs(side) < half) & ~torn
    c.paint(grow(leaf), GREEN, 0)
    c.paint(leaf, GREEN, 2 + 1.0 * ((side > 0) & (vein % 4 > 1) | (np.abs(side) < 0.6)))


def _outside(c: Canvas) -> None:
    c.paint(c.all, BLUE, 2.5 + np.minimum(c.y / 150, 0.9), 0.1)
    for base, lean, ramp in ((84, 0.4, PURPLE), (112, 2.2, SEA)):
        # The aurora: rays that rise from a winding hem.
        rise = base + np.sin(c.x * np.pi / 160 + lean) * 22 + np.sin(c.x * np.pi / 40) * 5 - c.y
        ray = rise / (24 + c.noise(4, 400, base) * 34)
        c.paint((rise > 0) & ~c.over(ray, 1, 0.35), ramp, 4.0 - ray, 0.3)
    for line, tone, step in ((176, 4, 23), (214, 5, 71)):
        hill = line + np.sin(c.x * np.pi / 160 + line) * 13 + np.sin(c.x * np.pi / 64) * 4
        c.paint(c.y > hill, STONE, np.maximum(tone - (c.y - hill) / 7, 3.8), 0.15)
        for x in range(8, 640, step):
            fall = c.y - hill[0, x] + step * (0.6 + scatter(x, line) * 0.6)
            side = np.abs(c.x - x)
            fir = (side < fall * 0.22 + fall % 7 * 0.4 - 0.5) & (c.y < hill + 4) & (fall > 0)
            c.paint(fir, BLUE, 2)
            c.paint(fir & ((fall - side * 0.5) % 7 < 2.5), STONE, 5)
    dice = Random(4)
    for n in range(620):
        x, y = dice.randrange(637), dice.randrange(317)
        c.stencil(x, y, STONE, "6" if n % 5 else ".5. 575 .5.")


def _far() -> Canvas:
    """Each bay is a glazed apse, so that its bars curve and none is level."""
    c = Canvas()
    _outside(c)
    for x, spring, half in BAYS:
        bay = c.arch(x, spring, half, 320)
        girth = np.sqrt(np.maximum(half**2 - np.maximum(spring - c.y, 0) ** 2, 1))
        bearing = np.arcsin(np.clip((c.x + 0.5 - x) / girth, -1, 1))
        u = bearing * half / 28 + 0.5
        v = (c.y + np.sqrt(np.maximum(half**2 - (c.x - x) ** 2, 0)) * 0.3) / 42
        # Frost creeps up from each pane's lower corners.
        frost = (v % 1) ** 3 + (u % 1 * 2 - 1) ** 2 * 0.45 + c.noise(2, 3, 1) * 0.35
        frost += c.noise(40, 40, 2) * 0.4
        c.paint(bay & c.over(frost, 1.3, 0.25), STONE, 4)
        c.paint(bay & (frost > 1.5), STONE, 5)
        for field, thick in ((v, 0), (u, 1)):
            pane = np.floor(field)
            bar = (pane != np.roll(pane, 1, 0)) | (pane != np.roll(pane, 1, 1))
            c.paint(bay & (bar | shift(bar, thick, 0)), BLUE, 2)
    return c


def _ironwork(c: Canvas) -> None:
    bays = np.asarray(np.any([c.arch(x, y, half, 320) for x, y, half in BAYS], axis=0))
    side = np.abs(c.x + 0.5 - 320)
    scales = np.hypot((side + c.y // 9 % 2 * 9) % 18 - 9, c.y % 9)
    c.paint(~bays, BLUE, 2)
    c.paint(~bays & (np.abs(scales - 6) < 0.6), STONE, 3)
    c.paint(~bays & (np.abs(scales - 8.5) < 1.2), GREEN, 1)
    for x, y, half in BAYS:
        rib = c.arch(x, y, half + 6, 320) & ~c.arch(x, y, half - 1, 320)
        # Cusps hang from the rib like lace.
        along = (c.angle(x, y) * (half // 3) % 1 - 0.5) * 19
        lace = np.abs(np.hypot(along, c.radius(x, y) - half + 11) - 9) < 1.1
        c.paint(lace & (c.radius(x, y) > half - 12) & (c.y < y), GREEN, 1)
        c.paint(rib, GREEN, 1)
        c.paint(rib & ~rim(rib, 2, 2) & ~rim(rib, -2, -2), GREEN, 3)
    for x in (0, 186, 454, 640):
        shape = [(128, 1), (140, 9), (146, 10), (160, 4), (166, 7), (170, 5), (320, 6)]
        c.turned(c.lathe(x, shape), GREEN, 2)


def _near() -> Canvas:
    c = Canvas()
    _ironwork(c)
    for foot, x, y, size in ((262, 296, 116, 88), (420, 392, 186, 56), (36, 74, 150, 66)):
        _palm(c, foot, (x, y), size)
    _palm(c, 612, (572, 136), 70)
    for x, leaves in ((172, (-62, 54, -26, 18)), (492, (58, -56, 24, -16))):
        for dx in leaves:
            _banana(c, (x, 300), (x + dx, 168 + abs(dx) * 0.8))
    for x in range(50, 640, 90):
        size = 44 + x * 7 % 16
        c.paste(_crown(size, 9, 1.2, 1), x - size, 290 - size)
    for x in (186, 454):
        c.hang(props.ivy(30, 120, x), x, 0)
    return c


def _light() -> Light:
    light = Light((140, 146, 160), (88, 98, 124))
    light.glow(320, 130, 230, (230, 250, 250), 0.85, 1.3)
    for x in (92, 548):
        light.glow(x, 170, 120, (210, 225, 250), 0.75)
    light.beam((380, 40), 110, -0.45, 270, (225, 245, 250), 4)
    return light


def _wall() -> Canvas:
    """Cast-iron panels in green paint, each with a fern in relief."""
    c = Canvas(128, 128)
    u, v = c.x % 32, (c.y + c.x // 32 % 2 * 16) % 32
    # The frond arches over from one lower corner, and neighbours face each other.
    inward = np.where(c.x // 32 % 2 == 0, u, 31 - u)
    side = np.hypot(inward - 33, v - 32) - 28
    along = np.arctan2(32 - v, 33 - inward) * 28 - 4
    half = np.sin(np.clip(along / 33, 0, 1) ** 0.7 * np.pi) * 6.5
    side += 4.5 * np.clip(along / 12, 0, 1)
    leaflets = (np.abs(side) < half) & ((along - np.abs(side) * 0.7) % 5 < 2.7)
    relief = leaflets | (np.abs(side) < 0.7) & (along < 33)
    panel = (u > 1) & (u < 29) & (v > 1) & (v < 29)
    c.paint(c.all, WALL, 4)
    c.paint(np.roll(relief, (1, 1), (0, 1)) & panel, WALL, 3)
    c.paint(relief & panel, WALL, 4 + 1.0 * (c.noise(12, 12, 3) + c.checker * 0.1 > 0.3))
    c.paint(panel & ((u == 2) | (v == 2)) | (u == 30) | (v == 30), WALL, 3)
    c.paint(((u == 0) | (v == 0)) & (c.noise(9, 9, 5) > 0.35), WALL, 5)
    c.paint((u == 31) | (v == 31), WALL, 2)
    return c


def _copings() -> list[Canvas]:
    """Snow that has blown in, lying on an iron rail."""
    edges = []
    for swell in (0, 1.6, 2.4, 1):
        c = coping(WALL, " ".join(tone * 16 for tone in "444442"))
        depth = 3.4 + np.sin(c.x / 16 * np.pi * (2 if swell == 1 else 1)) ** 2 * swell - c.y
        c.paint(depth > -1, WALL, 2)
        c.paint(depth > 0, STONE, np.minimum(5 + depth * 0.8, 7))
        edges.append(c)
    return edges


def _fern(size: int) -> Canvas:
    """Three fronds only: more would be a blur at this size."""
    c = Canvas(size * 2 + 8, size + 4)
    for turn, share, tone in ((-0.55, 0.9, 3), (0.6, 0.85, 3), (0.04, 1, 4)):
        c.paint(_frond(c, (size + 4, size + 4), turn, size * share, 4, 1.1), GREEN, tone)
    return c


def draw() -> Place:
    floor = [_fern(28), _fern(22), props.weeds(18, 2)]
    ceiling = [props.ivy(20, 30, 9), props.ivy(14, 20, 3)]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, []
    )
