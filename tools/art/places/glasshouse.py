"""For the two glazed places: metalwork, small things that move, foliage, lenses and the views outside."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image

from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light, Tint
from art.places.place import Piece
from art.places.ramps import BLUE, GREEN, PURPLE, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Field, Grid, Mask, Point, grow, rim, scatter, shift


@dataclass(frozen=True)
class Glazed(Haze):
    """Things in the room have their own air, or they would be lost against the view."""

    indoors: Tint

    def prop(self, c: Canvas) -> Image.Image:
        return Haze(self.indoors).prop(c)


def blanks(like: Grid, count: int) -> list[Canvas]:
    return [Canvas(like.width, like.height) for _ in range(count)]


def halo(c: Canvas, y: float, reach: int, tint: Tint, strength: float = 0.9) -> Light:
    """A pool of light about the piece's middle, `y` down it."""
    light = Light(c, reach)
    light.glow(c.width / 2, y, reach, tint, strength)
    return light


def petal(c: Grid, root: Point, turn: float, length: float, half: float) -> Mask:
    """A pointed oval that sets out `turn` radians from upright."""
    dx, dy, x, y = math.sin(turn), -math.cos(turn), c.x + 0.5 - root[0], c.y + 0.5 - root[1]
    t = np.clip((x * dx + y * dy) / length, 0, 1)
    return np.asarray(np.abs(x * dy - y * dx) < np.sin(t * np.pi) ** 0.8 * half - 0.01)


def embossed(c: Canvas, plate: Mask, layers: Sequence[Mask], ramp: Ramp) -> Piece:
    """Figures raised one over another, on a plate that hides the wall's own pattern."""
    c.paint(plate, ramp, 3.5 + c.checker * 0.2 - 0.1)
    for layer in (plate & grow(~plate, 2), *(layer & plate for layer in layers)):
        c.paint(grow(layer) | shift(layer, 1, 2) & plate, ramp, 3)
        c.paint(layer, ramp, 4)
        c.paint(rim(layer, -1, -1), ramp, 5)
    return Piece(c)


def glints(c: Canvas, spots: Sequence[tuple[int, int]], ramp: Ramp) -> list[Canvas]:
    """Stars that swell and fade in turn."""
    frames = blanks(c, 8)
    for n, f in enumerate(frames):
        for k, (x, y) in enumerate(spots):
            if arm := (1, 2, 4, 2, 1, 0, 0, 0)[(n + k * 3) % 8]:
                star = (np.abs(f.x - x) + np.abs(f.y - y) < arm) & ((f.x == x) | (f.y == y))
                f.paint(star, ramp, 7 - f.radius(x + 0.5, y + 0.5) * 0.6)
    return frames


def moths(c: Canvas, x: int, y: int, reach: int) -> list[Canvas]:
    frames = blanks(c, 8)
    for n, f in enumerate(frames):
        for k in range(3):
            turn = n * math.tau / 8 * (-1) ** k + k * 2.1
            left = x - 2 + round(math.cos(turn) * reach * (1 - k / 4))
            top = y + round(math.sin(turn) * 3) + k * 4 - 4
            f.stencil(left, top, SAND, "66.66 .656." if (n + k) % 2 else "..5.. .666.")
    return frames


def falling(c: Canvas, count: int, step: Point, long: float) -> list[Canvas]:
    """Snow, or with `long` marks rain. Each fleck fades in and out, so the loop has no join."""
    frames, dice, (dx, dy) = blanks(c, 8), Random(c.width), step
    for k in range(count):
        x, y = dice.uniform(-dx * 8, c.width), dice.uniform(0, c.height - dy * 8)
        for age, tone in enumerate((4, 5, 6, 7, 7, 6, 5, 4)):
            f, start = frames[(k + age) % 8], (x + dx * age, y + dy * age)
            mark = f.line(start, (start[0] + dx * long, start[1] + dy * long))
            f.paint(mark, STONE, tone if long < 1 else min(tone, 5))
    return frames


def maiden(c: Canvas, x: int, top: int, ramp: Ramp, tone: int) -> None:
    """A robed statue, 58 px high, that faces right and has no arms yet."""
    shape = [(10, 2), (13, 2), (15, 6), (20, 5.5), (26, 4), (33, 7), (46, 7), (58, 10)]
    robe = c.lathe(x, [(top + y, half) for y, half in shape])
    head = c.disc(x + 1, top + 6, 4, 5)
    hair = c.disc(x - 1, top + 4, 4) | c.disc(x - 5, top + 6, 2.5)
    c.paint(grow(robe | head | hair), STONE, 1)
    c.turned(robe, ramp, tone)
    fold = (c.x - x + np.sin((c.y - top) / 9) * 3) % 4 < 1
    c.darken(robe & (fold & (c.y > top + 27) | (c.y - top - (c.x - x) // 3 == 25)))
    c.paint(head, ramp, tone + 1)
    c.block(hair & ~c.disc(x + 3, top + 7, 3.5), ramp, tone - 1)


def frond(c: Canvas, root: Point, turn: float, length: float, leaf: float, droop: float) -> Mask:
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


def banana(c: Canvas, root: Point, tip: Point) -> None:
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
    c.paint(
        leaf,
        GREEN,
        2.6
        + (t > 0.55) * 0.4
        - (side < 0) * (vein % 4 < 1)
        + 1.0 * ((side > 0) & (vein % 4 > 1) | (np.abs(side) < 0.6)),
    )


def crown(size: int, count: int, spread: float) -> Canvas:
    """Fronds from the picture's centre, every other one catching the light from the snow."""
    c = Canvas(size * 2 + 8, size * 2 + 8)
    dice = Random(size + count)
    for n in sorted(range(count), key=lambda n: n % 2):
        turn = (n / (count - 1) * 2 - 1) * spread + dice.uniform(-0.1, 0.1)
        length = size * dice.uniform(0.85, 1)
        leaf = frond(c, (size + 4, size + 4), turn, length, 2 + size / 11, 1.7)
        c.paint(shift(leaf, 0, 1), GREEN, 1)
        c.paint(leaf, GREEN, 2 + n % 2)
        c.paint(leaf & shift(leaf, 1, 1) & shift(leaf, -1, -1), GREEN, 3 + n % 2)
    return c


def palm(c: Canvas, foot: int, top: Point, size: int) -> None:
    """It grows from the picture's bottom."""
    x, y = top
    fall = np.clip((c.y - y) / (c.height - y), 0, 1)
    side = c.x - foot - (x - foot) * (1 - fall) ** 2
    scale = (c.y + np.abs(side)) % 6
    trunk = (np.abs(side) < 3.2 + size / 70 + fall * 2.2 - scale / 4) & (c.y >= y)
    c.paint(trunk, GREEN, 1)
    c.paint(trunk & (scale < 3) & (side < 2), WOOD, 3 + 1.0 * ((side < -1) & (scale < 1.5)))
    c.paste(crown(size, 8, 1.85), int(x) - size - 4, int(y) - size - 4)


def bush(c: Canvas, centre: Point, wide: float, tall: float, bloom: Ramp | None = None) -> None:
    """A mound of small leaves, lit from the upper left."""
    x, y = centre
    dice = Random(int(x * 7 + y))
    c.paint(c.disc(x, y, wide - 1, tall - 1), GREEN, 1)
    for _ in range(int(wide * tall / 2.2)):
        turn, out = dice.uniform(0, math.tau), dice.random() ** 0.5
        dx, dy = math.sin(turn) * out, -math.cos(turn) * out
        leaf = petal(c, (x + dx * (wide - 4), y + dy * (tall - 3)), turn, 5.5, 1.6)
        c.paint(shift(leaf, 1, 1), GREEN, 1)
        c.paint(leaf, GREEN, 3 - dx * 0.4 - dy * 0.7 + dice.uniform(-0.3, 0.4))
    for n in range(int(wide / 2.5) if bloom else 0):
        out = ((n + 0.5) / wide) ** 0.5 * 1.3
        c.ball(
            x + math.cos(n * 2.4 + x) * out * wide,
            y + math.sin(n * 2.4 + x) * out * tall,
            2.2,
            bloom or GREEN,
            4,
        )


def urn(c: Canvas, half: float, tall: int, ramp: Ramp) -> None:
    """Gadrooned, with moss over the rim so that its top is not level."""
    x, top = c.width // 2, c.height - tall
    shape = ((0, 1), (0.12, 0.8), (0.4, 0.9), (0.62, 0.7), (0.78, 0.25), (0.9, 0.4), (1, 0.65))
    body = c.lathe(x, [(top + y * tall, w * half) for y, w in shape])
    c.paint(grow(body), STONE, 0)
    c.turned(body, ramp, 4)
    c.darken(body & (np.abs(c.y - top - tall * 0.5) < tall * 0.17) & (c.x % 4 == 0))
    bush(c, (x, top - 1), half + 1, 4)


def snowscape(c: Canvas) -> None:
    c.paint(c.all, BLUE, 2.5 + np.minimum(c.y / 150, 0.9), 0.1)
    for base, lean, ramp in ((104, 0.4, PURPLE), (134, 2.2, SEA)):
        # The aurora: rays that rise from a winding hem.
        rise = base + np.sin(c.x * np.pi / 128 + lean) * 22 + np.sin(c.x * np.pi / 40) * 5 - c.y
        ray = rise / (24 + c.noise(4, 400, base) * 34)
        c.paint((rise > 0) & ~c.over(ray, 1, 0.35), ramp, 4.0 - ray, 0.3)
    for line, tone, step in ((190, 4, 23), (236, 5, 97)):
        hill = line + np.sin(c.x * np.pi / 160 + line) * 13 + np.sin(c.x * np.pi / 64) * 4
        c.paint(c.y > hill, STONE, np.maximum(tone - (c.y - hill) / 7, 3.8), 0.15)
        for x in range(16, c.width - 8, step):
            fall = c.y - hill[0, x] + min(step, 60) * (0.6 + scatter(x, line) * 0.6)
            side = np.abs(c.x - x)
            fir = (side < fall * 0.22 + fall % 7 * 0.4 - 0.5) & (c.y < hill + 4) & (fall > 0)
            c.paint(fir, STONE, 3)
            c.paint(fir & ((fall - side * 0.5) % 7 < 2.5), STONE, tone)
    dice = Random(4)
    for n in range(420):
        x, y = dice.randrange(c.width - 3), dice.randrange(317)
        c.stencil(x, y, STONE, "6" if n % 5 else ".5. 575 .5.")


def bolt(c: Canvas, start: Point, steps: int, lean: float, thick: int, dice: Random) -> None:
    points = [start]
    for n in range(steps):
        x, y = points[-1]
        points.append((x + lean + dice.uniform(1, 8) * (-1) ** n, y + dice.uniform(5, 12)))
        if thick > 1 and n % 4 == 1:
            bolt(c, points[-1], 5, 6 if n % 8 == 1 else -7, 1, dice)
    stroke = c.line(*points, thick=thick)
    c.paint(grow(stroke, thick) & c.checker, STONE, 5)
    c.paint(stroke, STONE, 7)


def _clouds(c: Canvas, line: int, size: int, tone: float, flash: Field) -> None:
    """A bank that hangs from above, lit underneath by the lightning."""
    dice = Random(line)
    for x in sorted(range(0, c.width, size), key=lambda _: dice.random()):
        y, r = line + np.sin(x * np.pi / 160 + line) * 13, size * dice.uniform(0.8, 1.4)
        # Measured the short way round, so that the bank joins up.
        dx, dy = (c.x - x + c.width / 2) % c.width - c.width / 2, c.y - y
        puff = (np.hypot(dx / 1.3, dy / 0.75) < r) | (np.abs(dx) < size) & (dy < -r * 0.3)
        edge = (np.hypot((dx + 2) / 1.35, (dy + r * 0.3) / 0.8) > r) & (dy > 0)
        c.paint(puff, STONE, tone + flash * 0.9 + edge * (0.7 + flash * 0.8), 0.15)


def ship() -> Canvas:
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


def storm(c: Canvas) -> None:
    """Fills a picture 1280 wide, which every length of wave divides."""
    flash = sum((np.maximum(1 - c.radius(x, 140) / 170, 0) for x in (190, 560, 860, 1100)), c.x * 0)
    c.paint(c.all, STONE, 3.0 + flash * 1.4 + c.noise(70, 7, 1) * 0.5, 0.15)
    _clouds(c, 100, 16, 2.2, flash)
    for x, seed in ((186, 5), (856, 8)):
        bolt(c, (x, 76), 13, 0.6, 2, Random(seed))
    _clouds(c, 68, 20, 1.7, flash)
    _waves(c, 180, 32, 6, 2.6)
    c.stand(ship(), 572, 191)
    # The reef that the light is for.
    for x, tall in ((1076, 22), (1102, 54), (1126, 34)):
        crag = c.y - 190 + tall - np.abs(c.x - x) ** 1.5 * 0.7 + c.noise(5, 6, x) * 9
        c.paint((crag > 4) & (c.y < 196), STONE, 1 + 1.0 * (c.x + c.noise(4, 9, 1) * 8 < x + 2))
    for rank in ((196, 40, 12, 2.6), (222, 64, 21, 2.7), (258, 128, 32, 2.6), (300, 160, 38, 2.4)):
        _waves(c, *rank)
    slant = (c.x + c.y // 2) % c.width
    c.lighten((scatter(slant * 57 + (c.y + scatter(slant) * 40) // 11, 2) > 0.98) & (c.y > 60))


def star_of(c: Canvas, x: float, y: float, reach: float, points: int) -> Mask:
    turn = np.abs((c.angle(x, y) * points + 0.5) % 1 - 0.5)
    return np.asarray(c.radius(x, y) * (1 + turn * 4) < reach)


def prisms(c: Canvas, y: float, scale: float, ramp: Ramp) -> None:
    """A beehive of prisms round a bull's-eye, in a brass frame, `y` down the picture."""
    x, pitch = c.width / 2, 4 + round(scale * 3)
    half = 84 * scale * np.clip(1 - (np.abs((c.y - y) / scale - 6) / 112) ** 2.5, 0.001, 1) ** 0.62
    u = (c.x + 0.5 - x) / half
    depth = np.sqrt(np.clip(1 - u * u, 0, 1))
    # Tiers bow away from the middle, so that none is level.
    tier = (c.y - y) / (1 + depth * 0.2)
    glass = (np.abs(u) < 1 - tier % pitch / 200) & (tier > -94 * scale) & (tier < 80 * scale)
    gleam = np.maximum(1 - np.abs(u + 0.55) * 4, 0) + np.maximum(1 - np.abs(u - 0.8) * 7, 0)
    c.paint(grow(glass, 2), STONE, 0)
    c.paint(glass, ramp, 3.9 + depth * 0.6 + gleam * 0.8 - tier % pitch / pitch * 2.2)
    belt = glass & (np.abs(tier) < 42 * scale)
    round_ = (np.abs(np.arcsin(np.clip(u, -1, 1))) + 0.62) % 1.24 * 76 - 47
    step = np.hypot(round_ * scale, tier * 0.9) % pitch / pitch
    facing = np.cos((c.angle(x, y) + 0.13) * 4 * np.pi)
    c.paint(belt, ramp, 4.3 + facing * 0.7 + gleam * 0.5 - step * 2.1)
    c.paint(belt & (step < 0.25) & (facing > 0.6) & (np.abs(u) < 0.58), WOOD, 6)
    # Streaks of reflected storm, and no pupil: it must read as glass and not as an eye.
    slant = (c.x - x + (c.y - y) * 0.6) / scale + depth * 20
    c.lighten(glass & ((np.abs(slant + 22) < 7) | (np.abs(slant + 7) < 2)))
    thick = 2 + round(scale * 2)
    bars = glass & (np.abs(np.abs(u) - 0.58) * half < thick / 2) | rim(glass, 0, 4) & (
        tier > 70 * scale
    )
    bars |= rim(belt, 0, thick) | rim(belt, 0, -thick) | glass & ~belt & (np.abs(c.x + 0.5 - x) < 1)
    c.block(bars, WOOD, 5, shadow=1)
    cap = [(-132, 1), (-122, 4), (-116, 3), (-108, 14), (-98, 32)]
    c.turned(c.lathe(x, [(y + down * scale, w * scale + 0.5) for down, w in cap]) & ~glass, WOOD, 5)
