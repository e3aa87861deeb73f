"""For the chapel and its belfry: Gothic stonework, statues, stained glass, and what lives there."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from art.places import props
from art.places.canvas import Canvas
from art.places.masonry import joints
from art.places.place import Piece
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Field, Grid, Mask, across, grow, rim, scatter, shift, shrink


def union(masks: Iterable[Mask]) -> Mask:
    return np.asarray(np.any(list(masks), axis=0))


def blanks(still: Canvas, count: int) -> list[Canvas]:
    return [Canvas(still.width, still.height) for _ in range(count)]


def phases(frames: list[Canvas]) -> Iterator[tuple[Canvas, float]]:
    """Each picture of a loop, and how far round the loop it is, from 0 to 1."""
    return ((c, n / len(frames)) for n, c in enumerate(frames))


def foil(grid: Grid, x: float, y: float, radius: float, lobes: int = 4) -> Mask:
    """A trefoil, a quatrefoil or more."""
    lobe = radius * (0.52 if lobes < 5 else 0.36)
    turns, out = np.arange(lobes) * math.tau / lobes, radius - lobe
    rim_of = (grid.disc(x + np.sin(t) * out, y - np.cos(t) * out, lobe) for t in turns)
    return union(rim_of) | grid.disc(x, y, out)


def moulding(c: Canvas, opening: Mask, tones: tuple[int, ...], ramp: Ramp = STONE) -> None:
    """Bands round an opening, from the inside out, each a pixel wide."""
    for tone in tones:
        wider = grow(opening)
        c.paint(wider & ~opening, ramp, tone)
        opening = wider


def pinnacle(c: Canvas, x: float, tip: int, half: int, foot: int, tone: int = 3) -> None:
    """A crocketed spirelet on a panelled shaft."""
    eaves = tip + half * 6
    for y in range(tip + 7, eaves - 2, 6):
        out = (y - tip) / 6 + 1
        c.block(c.disc(x - out, y, 1.7) | c.disc(x + out, y, 1.7), STONE, tone)
    c.turned(c.lathe(x, [(tip, 0.6), (eaves, half), (foot, half)]), STONE, tone)
    c.ball(x, tip + 2, 2.2, STONE, tone + 1)
    gable = c.line((x - half - 1, eaves + half), (x - 0.5, eaves - 2), (x + half, eaves + half))
    c.darken(shift(gable, 0, 1))
    c.paint(gable, STONE, tone + 1)
    c.darken(c.arch(x, eaves + half * 2, half * 0.45, foot - 4, 3))


def figure(c: Canvas, x: int, top: int, tall: int) -> None:
    """A hooded statue, at prayer."""
    gown = c.lathe(
        x, [(top + 10, 4), (top + 14, 8), (top + 24, 9), (top + 28, 6), (top + tall, 10)]
    )
    c.paint(grow(gown), STONE, 1)
    c.turned(gown, STONE, 4)
    c.darken(gown & (across(gown) * 3.6 % 1 < 0.2) & (c.y > top + 26))
    hood = """....5544.... ...554444... ..55211244.. .5526666243. .5266666623. .5233663323.
        .5266666523. .5426555233. .5442552333. 554442233333 .5444443333."""
    c.stencil(x - 6, top, STONE, hood)
    arms = """......66...... .2...2662...2. .2...2652...2. .2..526523..2. .2.55422433.2.
        .255442.23332. ..5442...232.. ..542.....22.. ..22"""
    c.stencil(x - 7, top + 14, STONE, arms)


def wings(c: Canvas, x: int, y: int, size: int, spread: float, ramp: Ramp, tone: int) -> None:
    """A feathered pair, from shoulders at `y`."""
    for side in (-1, 1):
        wrist = (x - 0.5 + side * size * (0.36 + spread * 0.14), y - size * (0.3 + spread * 0.1))
        for length in (1, 0.55):
            for n in range(5, -1, -1):
                turn = n * (0.07 + spread * 0.26) - 0.12
                reach = size * length * (1.05 - spread * (0.3 - n * 0.02))
                tip = (wrist[0] + side * math.sin(turn) * reach, wrist[1] + math.cos(turn) * reach)
                feather = c.line(wrist, tip, thick=3)
                c.paint(grow(feather), ramp, tone - 2)
                c.paint(feather, ramp, tone - (length == 1 and n % 2))
        c.block(c.curve((x, y + 4), (wrist[0] - side * 4, wrist[1]), wrist, 4), ramp, tone)


def carving(c: Canvas, ground: Mask, raised: Mask, ramp: Ramp) -> Piece:
    """A shallow panel in a wall. `ramp` is its shadow, its shade and the wall's own colour."""
    c.paint(grow(ground, 2), ramp, 2)
    c.paint(rim(grow(ground, 3), 1, 1) | ground & (grow(raised) | ~shrink(ground)), ramp, 1)
    c.paint(ground & (rim(ground, -1, -1) | shift(raised, 1, 1)), ramp, 0)
    c.paint(raised & ground, ramp, 2)
    return Piece(c)


def carvings(ramp: Ramp) -> list[Piece]:
    """A lily, a vine, a cherub and a cross."""
    a, b, c, d = Canvas(36, 46), Canvas(96, 32), Canvas(66, 34), Canvas(34, 58)
    side = np.abs(a.x - 17.5)
    curl = (np.abs(np.hypot(side - 6.5, a.y - 24) - 4) < 1.4) & ((a.y < 26) | (side < 4))
    lily = a.lathe(18, [(8, 0.6), (15, 3.5), (26, 1), (32, 2), (37, 0.6)]) | curl
    leaves = union(foil(b, 8 + n * 16, 12 + n % 2 * 8, 4.5, 3) for n in range(6))
    vine = (np.abs(b.y - 15.5 - np.sin(b.x * np.pi / 16) * 6) < 1.4) | leaves
    cross = d.rect(15, 12, 4, 40) | d.rect(8, 22, 18, 4) | d.ring(17, 24, 7.5, 2)
    wings(c, 33, 15, 23, 0.85, STONE, 4)
    cherub = carving(
        Canvas(66, 34), grow(c.drawn | c.disc(33, 13, 8)), c.pixels == c.pixels[9, 26], ramp
    )
    face = cherub.still
    face.paint(face.disc(33, 13, 7), ramp, 2 - 2.0 * face.ring(33, 13, 7, 1))
    face.stencil(29, 12, ramp, "00....00 . ...11 . ..1001")
    return [
        carving(
            a,
            a.lathe(18, [(3, 14), (26, 14), (35, 9), (42, 1)]),
            lily | a.rect(13, 28, 10, 2),
            ramp,
        ),
        carving(b, b.rect(3, 4, 90, 24), vine, ramp),
        cherub,
        carving(d, grow(cross, 2), cross, ramp),
    ]


def motes(still: Canvas, x: int, y: int, wide: int, tall: int, ramp: Ramp) -> list[Canvas]:
    """Specks that sink a little, brighten and go out."""
    frames = blanks(still, 8)
    for c, phase in phases(frames):
        for n in range(wide * tall // 190 + 3):
            age = (phase + scatter(n, 1)) % 1
            at = (x + scatter(n, 2) * wide + age * 3, y + scatter(n, 3) * tall + age * 6)
            c.paint(c.rect(int(at[0]), int(at[1]), 1, 1), ramp, 3 + math.sin(age * math.pi) * 3)
    return frames


def glints(still: Canvas, ramp: Ramp, *points: tuple[int, int]) -> list[Canvas]:
    frames = blanks(still, 8)
    stars = (". . ..5", ". ..5 .565 ..5", "..4 ..6 46664 ..6 ..4", ". ..4 .464 ..4")
    for n, c in enumerate(frames):
        for k, (x, y) in enumerate(points):
            if (age := (n + k * 3) % 8) < len(stars):
                c.stencil(x - 2, y - 2, ramp, stars[age])
    return frames


def moths(still: Canvas, x: int, y: int, reach: int) -> list[Canvas]:
    frames = blanks(still, 8)
    for n, c in enumerate(frames):
        for k, way in enumerate((1, -1)):
            turn = (n * way / 8 + k * 0.4) * math.tau
            at = (x - 2 + round(math.cos(turn) * reach), y + round(math.sin(turn + k) * 4))
            c.stencil(*at, SAND, "65.56 .646." if (n + k) % 2 else ". .545. 65.56")
    return frames


def bats(still: Canvas, *perches: tuple[int, int]) -> list[Canvas]:
    """They unfold and open their eyes. Even asleep they show wings, or they would be lamps."""
    frames = blanks(still, 6)
    for n, c in enumerate(frames):
        for x, y in perches:
            for side in (-1, 1):
                wrist, tip = (
                    (x + side * (5 + n * 0.6), y + 14),
                    (x + side * (7 + n * 1.4), y + 2 + n),
                )
                notch = (x + side * (4 + n), y + 7 + n * 0.4)
                c.paint(c.poly((x, y + 3), (x, y + 10), wrist, tip, notch), PURPLE, 3)
                c.paint(c.line((x, y + 9), wrist, tip) | c.line(wrist, notch), PURPLE, 4)
            eyes = "47474" if n > 1 else "42424"
            c.stencil(
                x - 2, y, STONE, f"{'.4.4. ' * 3}{'.544. ' * 7}45544 {eyes} 44444 44.44 4...4"
            )
    return [c.outlined() for c in frames]


def roost(ramp: Ramp) -> Piece:
    c = Canvas(32, 22)
    c.turned(c.lathe(16, [(0, 6), (2, 2)]), ramp, 3)
    return Piece(c, wakes=bats(c, (16, 2)))


def bird(still: Canvas, x: int, foot: int) -> list[Canvas]:
    """Asleep with its head sunk, it looks up and then lifts its wings."""
    frames = blanks(still, 6)
    for n, c in enumerate(frames):
        y, rise, lift = foot - 5, min(n, 3), max(n - 2, 0)
        head = (x + 2 + min(n, 2), y - 2 - rise * 1.4)
        body = c.disc(x, y, 5.5, 3.8) | c.poly((x - 3, y - 2), (x - 11, y + 1), (x - 2, y + 2))
        c.block(body | c.line((x + 2, y), head, thick=4) | c.disc(*head, 2.7), STONE, 5)
        tip = (x - 8 + lift, y + 1 - lift * 4.5)
        wing = c.poly((x + 1, y - 2), (x + 1 - lift, y - 2 - lift * 2.5), tip, (x - 2, y + 1))
        c.block(wing, STONE, 5 - (lift == 0))
        c.paint(c.rect(head[0] + 2, head[1], 2, 1) | c.rect(x, foot - 2, 1, 2), SAND, 5)
        c.paint(c.rect(head[0], head[1] - 1, 1, 1), STONE, 0 if n else 5)
        c.outlined()
    return frames


def hanging(ramp: Ramp, width: int, height: int) -> Piece:
    """A banner whose hem stirs."""
    cloth, c = props.banner(ramp, width, height), Canvas(width + 12, height + 2)
    frames = blanks(c, 8)
    for frame, phase in phases(frames):
        frame.hang(cloth, c.width // 2, 0)
        for y in range(height):
            sway = np.sin(phase * 2 * np.pi - y / 16) * y / height * 2.4
            frame.pixels[y] = np.roll(frame.pixels[y], round(sway))
    # What is always covered keeps its room for it.
    c.paint(~union(~frame.drawn for frame in frames), ramp, 2)
    return Piece(c, moves=frames, millis=220)


def rose() -> Canvas:
    """The glass alone: twelve petals round a sun, in a ring of roundels."""
    c = Canvas(124, 124)
    distance, turn = c.radius(62, 62), c.angle(62, 62) * 12
    off = np.abs(turn % 1 - 0.5) * np.pi / 6 * distance
    between = np.abs((turn + 0.5) % 1 - 0.5) * np.pi / 6 * distance
    petal = (distance > 17) & (off < distance * 0.26 - 1.7) & (distance + off**2 / 7 < 48)
    c.paint(petal, BLUE, 4.6 - distance / 42)
    even = turn % 2 < 1
    heart = petal & (off * 1.5 + np.abs(distance - 35) < 9)
    c.paint(grow(heart) & petal, BLUE, 2)
    c.paint(heart & even, RED, 3.9 - off / 4)
    c.paint(heart & ~even, PURPLE, 4.9 - off / 4)
    roundel = np.hypot(between, distance - 52.5)
    c.paint(roundel < 7, PURPLE, 4)
    c.paint(roundel < 3.8, STONE, 1)
    c.paint(roundel < 2.8, WOOD, 5)
    c.paint(np.hypot(off, distance - 56) < 3.2, SEA, 4)
    c.paint(distance < 14, RED, 3)
    c.paint(distance < 13 - np.abs(turn % 1 - 0.5) * 9, WOOD, 5)
    c.paint(distance < 6, WOOD, 6)
    return c


def _lead(c: Canvas, piece: Mask, ramp: Ramp, tone: Field | float) -> None:
    c.paint(grow(piece), STONE, 2)
    c.paint(piece, ramp, tone)


def saint(c: Canvas, robe: Ramp) -> None:
    side = np.abs(c.x + 0.5 - 21)
    wings = np.hypot((side - 10) / 6, (c.y - 76) / 25) < 1
    _lead(c, wings, STONE, 5 - 1.0 * ((c.y - side * 1.5) % 6 < 2))
    _lead(c, c.disc(21, 52, 9), WOOD, 4)
    gown = c.lathe(21, [(59, 3), (63, 7), (82, 8), (88, 6), (118, 11)])
    _lead(c, gown, robe, 4 - np.floor(across(gown) * 5 + c.y / 30) % 2)
    _lead(c, c.disc(21, 54, 4, 5), SAND, 5)
    c.stencil(17, 49, SAND, "..3333.. .333333. 333..333 33....33 ........ .22..22.")
    _lead(c, c.lathe(21, [(69, 1), (75, 2)]), SAND, 5)
    c.paint(c.line((14, 80), (20, 76)) | c.line((27, 80), (21, 76)), STONE, 1)
    _lead(c, np.sqrt(side) + np.sqrt(np.abs(c.y + 0.5 - 27)) < 3.4, STONE, 5)
    _lead(c, c.disc(21, 129, 5), SEA, 4)


def vine(c: Canvas, bloom: Ramp) -> None:
    _lead(
        c, (np.abs(c.x - 20.5 - np.sin((c.y - 54) * np.pi / 22) * 4) < 1.3) & (c.y > 40), GREEN, 4
    )
    for n, y in enumerate(range(54, 130, 22)):
        side = 1 if n % 2 else -1
        _lead(
            c,
            c.poly(
                (21, y + 8),
                (21 - side * 4, y - 1),
                (21 - side * 14, y - 4),
                (21 - side * 11, y + 6),
            ),
            SEA,
            4,
        )
        x = 21 + side * 7
        flower = c.radius(x, y) < 5.5 + np.abs(np.sin(c.angle(x, y) * 5 * np.pi)) * 2
        _lead(c, flower, bloom, 3 + 1.0 * (c.radius(x, y) < 5))
        _lead(c, c.disc(x, y, 1.7), WOOD, 5)
    _lead(c, c.disc(21, 29, 9) & ~c.disc(25, 26, 8), STONE, 5)


def lancet(
    figure: Callable[[Canvas, Ramp], None], colour: Ramp, ground: Ramp, tall: int = 142
) -> Canvas:
    """The glass alone: a figure on a ground of diamond panes."""
    c = Canvas(42, tall)
    glass = c.arch(21, 36, 20, tall - 1, 22)
    rise = c.y * 2 // 3
    quarry = (c.x + rise) // 8 * 50 + (c.x - rise) // 8
    c.paint(glass, ground, 3 + 1.0 * (scatter(quarry, 3) < 0.25))
    c.paint(glass & joints(quarry), ground, 2)
    figure(c, colour)
    border = glass & ~shrink(glass, 3)
    _lead(c, border, colour, 3)
    c.paint(border & (c.y % 12 < 4) & (c.y < tall - 6), WOOD, 4)
    c.erase(~glass)
    return c


def ship(c: Canvas, sail: Ramp) -> None:
    """For those at sea: a boat under a star."""
    _lead(c, np.sqrt(np.abs(c.x - 20.5)) + np.sqrt(np.abs(c.y - 19.5)) < 3.1, WOOD, 6)
    _lead(c, c.poly((22, 28), (32, 42), (33, 52), (22, 51)), STONE, 6)
    _lead(c, c.poly((19, 33), (19, 51), (8, 52)), sail, 4)
    _lead(c, c.disc(21, 52, 15, 11) & (c.y > 54), WOOD, 4)
    for n, y in enumerate((62, 68, 74)):
        _lead(c, c.y > y + np.abs(np.sin(c.x * 0.3 + n * 2)) * 3 - 2, (SEA, BLUE)[n % 2], 4)
