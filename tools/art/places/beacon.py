"""The beacon: a huge unlit lens under a copper dome, with the storm and the sea all round."""

from random import Random

import numpy as np

from art.palette import BROWN, COPPER, INK, MOSS, PINE, ROSE, SILVER, TEAL, UMBER, WAX, WHITE
from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.masonry import courses, joints
from art.places.place import Place
from art.places.ramps import BLUE, SEA, STONE, WOOD, Ramp
from art.places.shapes import Point, grow, rim, scatter, shift
from art.places.trims import coping, trims

LENS = (320, 146)
STRIKE = (520, 84)
HAZE = Haze((29, 42, 52))
WALL: Ramp = (INK, UMBER, UMBER, BROWN, COPPER, ROSE, WAX, WHITE)
VERDIGRIS: Ramp = (INK, PINE, MOSS, TEAL, SILVER, WHITE)


def _bolt(c: Canvas, start: Point, steps: int, lean: float, thick: int, dice: Random) -> None:
    points = [start]
    for n in range(steps):
        x, y = points[-1]
        points.append((x + lean + dice.uniform(1, 8) * (-1) ** n, y + dice.uniform(5, 12)))
        if thick > 1 and n % 4 == 1:
            _bolt(c, points[-1], 5, 6 if n % 8 == 1 else -7, 1, dice)
    bolt = c.line(*points, thick=thick)
    c.paint(grow(bolt, thick) & c.checker, STONE, 5)
    c.paint(bolt, STONE, 7)


def _clouds(c: Canvas, line: int, size: int, tone: float) -> None:
    """A bank that hangs from above, lit underneath by the lightning."""
    dice = Random(line)
    flash = np.maximum(1 - c.radius(*STRIKE) / 210, 0) + np.maximum(1 - c.radius(96, 120) / 150, 0)
    for x in sorted(range(0, 660, size), key=lambda _: dice.random()):
        y, r = line + np.sin(x / 51 + line) * 13, size * dice.uniform(0.8, 1.4)
        puff = c.disc(x, y, r * 1.3, r * 0.75) | (np.abs(c.x - x) < size) & (c.y < y - r * 0.3)
        edge = puff & ~c.disc(x - 2, y - r * 0.3, r * 1.35, r * 0.8) & (c.y > y)
        c.paint(puff, STONE, tone + flash * 0.9 + edge * (0.7 + flash * 0.8), 0.15)


def _ship() -> Canvas:
    """A brig, heeled over."""
    c = Canvas(56, 52)
    c.paint(c.poly((4, 42), (44, 34), (54, 28), (42, 44), (9, 51)), STONE, 1)
    for x, y in ((19, 40), (34, 37)):
        c.paint(c.line((x, y), (x - 8, y - 36)), STONE, 1)
        for dx, dy, half in ((-2, -5, 7), (-5, -19, 5)):
            a, b = x + dx, y + dy
            sail = ((a - half, b), (a + half + 1, b - 3), (a + half, b - 9), (a + half - 4, b - 13))
            c.paint(c.poly(*sail, (a - half - 2, b - 10), (a - half + 1, b - 5)), STONE, 1)
    c.stencil(8, 44, WOOD, "6..6")
    return c


def _waves(c: Canvas, line: int, length: int, height: int, tone: float) -> None:
    """One rank of leaning crests, with foam streaming down their backs."""
    phase = (c.x + (c.y - line) * 0.8) / length + line * 0.37 + c.noise(90, 400, line) * 0.7
    peak = (1 - np.abs(np.sin(phase * np.pi))) ** 1.2
    depth = c.y - line + peak * height * (0.6 + c.noise(70, 400, line + 1) * 0.7)
    c.paint(depth > 0, SEA, tone + np.maximum(0.9 - depth / height * 1.3, -0.9), 0.2)
    streak = (depth + c.noise(9, 9, line) * 5) % 7 < 1.2
    c.lighten((depth > 0) & (depth < height) & streak & (c.noise(12, 6, 3) > 0.6))
    foam = 0.8 + peak * height * 0.55 * c.noise(3, 3, line)
    c.paint((depth > 0) & (depth < foam), STONE, 3.9 + peak * 1.3)
    spray = scatter(c.x * 331 + c.y, line) < peak**2 * 0.3 + depth / 40
    c.paint((depth < 0) & spray, STONE, 5)


def _far() -> Canvas:
    c = Canvas()
    flash = np.maximum(1 - c.radius(530, 150) / 170, 0) + np.maximum(1 - c.radius(96, 170) / 150, 0)
    c.paint(c.all, STONE, 2.8 + flash * 1.5 + c.noise(70, 7, 1) * 0.5, 0.15)
    _clouds(c, 104, 15, 2.2)
    _bolt(c, STRIKE, 13, 0.6, 2, Random(5))
    _clouds(c, 76, 21, 1.7)
    _waves(c, 192, 26, 6, 2.6)
    c.stand(_ship(), 92, 203)
    for rank in ((206, 44, 12, 2.6), (230, 70, 21, 2.7), (264, 106, 32, 2.6), (304, 150, 38, 2.4)):
        _waves(c, *rank)
    slant = c.x + c.y // 2
    c.lighten((scatter(slant * 57 + (c.y + scatter(slant) * 40) // 11, 2) > 0.975) & (c.y > 60))
    return c


def _lens(c: Canvas) -> None:
    """A beehive of prisms round a bull's-eye, in a brass frame."""
    x, y = LENS
    foot = c.lathe(x, [(226, 58), (246, 50), (258, 26), (280, 20), (320, 48)])
    c.turned(foot, WOOD, 4, 0.2)
    half = 84 * np.clip(1 - (np.abs(c.y - y - 6) / 112) ** 2.5, 0.001, 1) ** 0.62
    u = (c.x + 0.5 - x) / half
    depth = np.sqrt(np.clip(1 - u * u, 0, 1))
    c.darken(foot & (np.floor((c.x - x) / np.maximum(np.abs(c.y - 274) * 0.2 + 5, 1) * 2) % 2 == 0))
    # Tiers bow away from the middle, so that none is level.
    tier = (c.y - y) / (1 + depth * 0.2)
    glass = (np.abs(u) < 1 - tier % 7 / 200) & (tier > -94) & (tier < 80)
    gleam = np.maximum(1 - np.abs(u + 0.55) * 4, 0) + np.maximum(1 - np.abs(u - 0.8) * 7, 0)
    c.paint(grow(glass, 2), STONE, 0)
    c.paint(glass, SEA, 3.5 + depth * 0.5 + gleam * 0.8 - tier % 7 * 0.33, 0.2)
    belt = glass & (np.abs(tier) < 42)
    distance = np.hypot((np.abs(np.arcsin(np.clip(u, -1, 1))) + 0.62) % 1.24 * 76 - 47, tier * 0.9)
    facing = np.cos((c.angle(x, y) + 0.13) * 4 * np.pi)
    c.paint(belt, SEA, 3.7 + facing * 0.7 + gleam * 0.5 - distance % 7 * 0.3, 0.2)
    c.paint(belt & (distance % 7 < 1) & (facing > 0.75) & (np.abs(u) < 0.58), SEA, 5)
    # Streaks of reflected storm, and no pupil: it must read as glass and not as an eye.
    slant = c.x - x + (c.y - y) * 0.6 + depth * 20
    c.lighten(glass & ((np.abs(slant + 22) < 7) | (np.abs(slant + 7) < 2)))
    bars = glass & (np.abs(np.abs(u) - 0.58) * half < 2) | rim(belt, 0, 4) | rim(belt, 0, -4)
    bars |= glass & ~belt & (np.abs(c.x + 0.5 - x) < 1.5) | rim(glass, 0, 5) & (tier > 70)
    c.block(bars, WOOD, 4, shadow=1)
    c.paint(rim(bars, 0, -1), WOOD, 5)
    c.turned(c.lathe(x, [(14, 1), (24, 4), (30, 3), (38, 14), (48, 32)]) & ~glass, WOOD, 4)


def _near() -> Canvas:
    c = Canvas()
    # The room is a drum: its bars crowd together towards the sides.
    bearing = np.arcsin((c.x + 0.5 - 320) / 372) * 304
    for lean in (-1, 1):
        gap = np.abs((bearing + lean * (c.y - 40) * 0.42 + 52.5) % 105 - 52.5)
        c.paint(gap < 2.3, WOOD, 1)
    c.paint(rim(c.drawn, 1, 0), WOOD, 4)
    bow = ((c.x - 320) / 320) ** 2
    eaves, sill = 62 - bow * 34 - c.y, c.y - 268 - bow * 30
    gore = np.floor((c.x - 320) / (c.y + 90) * 3.4)
    seam = gore != np.roll(gore, 1, 1)
    c.paint((eaves > 0) | (sill > 0), WOOD, 2.5 + c.noise(8, 30, 1) * 0.7, 0.2)
    c.paint((eaves > 0) & seam, WOOD, 1)
    c.paint((eaves > 0) & shift(seam, 3, 0) & (c.y % 4 == 0), WOOD, 4)
    for edge in (eaves, sill):
        c.block((edge > 0) & (edge < 9), WOOD, 4, shadow=1)
        c.paint((np.abs(edge - 4.5) < 1) & (c.x % 8 < 2), WOOD, 6)
    _lens(c)
    return c


def _light() -> Light:
    light = Light((122, 126, 146), (88, 96, 120))
    light.glow(*LENS, 170, (250, 240, 220), 0.9)
    light.glow(526, 140, 160, (240, 240, 255), 0.95)
    light.glow(100, 180, 130, (205, 220, 235), 0.75)
    return light


def _wall() -> Canvas:
    """Lapped copper plates, riveted, and green where the rain has run."""
    c = Canvas(128, 128)
    bond = courses(c, 32, 32)
    u, v = (c.x + c.y // 32 % 2 * 16) % 32, c.y % 32
    c.paint(c.all, WALL, 4)
    sheen = np.abs(u + v * 0.6 - 14 - scatter(bond, 1) * 14)
    c.paint(((sheen < 0.6) | (sheen < 2.6) & c.checker) & (scatter(bond, 4) > 0.25), WALL, 5)
    c.paint(c.over(u + v, 52, 4), WALL, 3)
    stain = c.noise(2, 40, 2) * 0.4 + c.noise(20, 26, 5) - v / 60
    c.paint(c.over(stain, 0.6, 0.08), VERDIGRIS, 3)
    c.paint((u == 0) | (v == 0), WALL, 5)
    c.paint((u == 30) | (v == 30), WALL, 3)
    c.paint(joints(bond), WALL, 2)
    for y, x in np.argwhere((v % 24 == 2) & (u % 8 == 2) | (u == 2) & (v % 8 == 2)):
        c.stencil(x, y, WALL, "65. 542 .22")
    return c


def _copings() -> list[Canvas]:
    """A rolled edge, gone green."""
    rows = " ".join(tone * 16 for tone in "554321")
    edges = [coping(VERDIGRIS, rows) for _ in range(3)]
    for edge, drip in zip(edges, ("3", "333 232 .3. .2.", "33 32 3. 3. 2."), strict=True):
        edge.stencil(7, 4, VERDIGRIS, drip)
    return edges


def _rag(width: int, length: int, ramp: Ramp) -> Canvas:
    """A signal pennant, streaming in the wind."""
    c = Canvas(width + 14, length + 2)
    t = c.y / length
    side = c.x - 1 - width / 2 - t * t * 12 - np.sin(t * 8) * 1.5
    cloth = np.abs(side) < width / 2 * (1 - t)
    c.turned(cloth, STONE, 5)
    c.turned(cloth & ((c.y + side) % 12 < 6), ramp, 3)
    return c.outlined()


def _wrack(width: int) -> Canvas:
    """Seaweed that the storm has flung in."""
    c = Canvas(width + 10, 16)
    for x in range(5, width + 5, 3):
        top = 2 + abs(x - c.width / 2) * 0.7 + scatter(x, width) * 4
        sway = np.sin(c.y / 2.2 + x) * 1.3 + (16 - c.y) * 0.2
        c.block((np.abs(c.x - x - sway) < 1.3) & (c.y > top), SEA, 3)
    return c.outlined()


def draw() -> Place:
    floor = [_wrack(18), _wrack(11)]
    ceiling = [_rag(14, 32, WOOD), _rag(12, 24, BLUE)]
    return Place(
        HAZE, _far(), _near(), _light(), _wall(), trims(WALL, _copings()), floor, ceiling, []
    )
