"""For the cellar, kitchen and laundry: recesses, stores, linen, carvings and small lives."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

import numpy as np

from art.places import props
from art.places.canvas import Canvas
from art.places.glazing import lattice
from art.places.light import Light, Tint
from art.places.masonry import blocks, brickwork, courses, dressed, joints, voussoirs
from art.places.place import Piece
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import Mask, Point, across, grow, rim, scatter, shift, shrink

TURN = 2 * np.pi


def reel(still: Canvas, paint: Callable[[Canvas, float], None], count: int = 8) -> list[Canvas]:
    """A moving part's pictures, each painted with how far through it is: from 0 to short of 1."""
    frames = [Canvas(still.width, still.height) for _ in range(count)]
    for n, c in enumerate(frames):
        paint(c, n / count)
    return frames


def pool(c: Canvas, x: float, y: float, reach: int, tint: Tint, strength: float = 0.7) -> Light:
    light = Light(c, max(int(reach - min(x, y, c.width - x, c.height - y)), 0) + 2)
    light.glow(x, y, reach, tint, strength)
    return light


def moonlit(c: Canvas, panes: Mask, length: int, rays: int) -> Light:
    x, y, wide = c.x[panes].mean(), c.y[panes].mean(), float(np.ptp(c.x[panes]))
    light = Light(c, min(length, 190))
    light.glow(x, y, length * 0.55, (185, 215, 255), 0.65)
    light.beam((x, y), wide, -0.45, length, (225, 245, 255), rays)
    light.shine(panes, (245, 250, 255))
    return light


def archway(c: Canvas, thick: int, ramp: Ramp = STONE, top: int = 0, foot: int = 999) -> Mask:
    """A keyed arch as wide as the canvas. Gives its opening."""
    x, half = c.width / 2, c.width / 2 - 2
    spring = top + half + 3
    ring = c.arch(x, spring, half, foot)
    c.paint(grow(ring), STONE, 1)
    blocks(c, ring, voussoirs(c, x, spring, int(half / 5) * 2 + 6, 13), ramp, 3, c.width)
    opening = c.arch(x, spring, half - thick, foot)
    c.paint(opening, STONE, 1)
    key = c.lathe(x, [(top, thick * 0.6), (top + thick + 4, thick * 0.4)])
    c.block(key, ramp, 3, shadow=1)
    return opening & ~key


def alcove(c: Canvas, opening: Mask, ramp: Ramp, tone: float = 2) -> None:
    brickwork(c, opening, courses(c, 10, 5), ramp, tone + c.y * 0, c.height)
    c.paint(opening & ~(shift(opening, 6, 8) & shift(opening, -2, 2)), ramp, 1)


def paving(c: Canvas, mask: Mask, eye: Point, ramp: Ramp, tone: float) -> None:
    """Flags that run towards `eye`, and shine below it."""
    fall, deep = np.maximum(c.y - eye[1], 1), c.height - eye[1]
    aside = np.minimum(np.abs(c.x - eye[0]) / fall, 1.3)
    c.paint(mask, ramp, tone - aside * 0.9 - fall / deep * 0.9, 0.25)
    rank = np.floor(deep * 5 / fall)
    c.darken(mask & joints(rank * 100 + np.floor((c.x - eye[0]) / fall * 2.4 + rank / 2)))


def hall(c: Canvas, opening: Mask, eye: Point, ramp: Ramp, bay: int) -> None:
    """Arcade behind arcade, the nearer the darker."""
    x, y = eye
    c.paint(opening, ramp, 4.4 - c.radius(x, y - 6) / bay * 1.3, 0.2)
    paving(c, opening & (c.y > y + bay * 0.12), eye, ramp, 4.4)
    for scale, tone, aside in ((0.3, 3, 0.1), (0.56, 2.4, 0.22), (1, 1.4, -0.08)):
        span = bay * scale
        gaps = [
            c.arch(x + (n + aside) * span, y - span * 0.2, span * 0.42, 999) for n in range(-5, 6)
        ]
        piers = ~np.any(gaps, axis=0) & (c.y < y + span * 0.55)
        piers |= grow(piers, round(scale * 2)) & (np.abs(c.y - y + span * 0.18) < scale * 2.5)
        c.paint(opening & piers, ramp, max(tone, 2))
        if scale == 1:
            c.darken(opening & piers & joints(courses(c, 10, 6)))
            c.darken(opening & rim(piers, 3, 0))
        c.paint(opening & (rim(piers, -1, 0) | rim(piers, 0, 1)), ramp, 3 + (scale < 0.4))
        if scale == 0.56:
            c.paint(opening & piers & shift(~piers, 3, 0), ramp, 3)
    c.paint(opening & ~shift(opening, 3, 3), STONE, 1)


def heap(width: int, height: int, *things: tuple[Canvas, int, int]) -> Canvas:
    """Each thing has the middle of its base so far along, and so far up."""
    c = Canvas(width, height)
    for thing, x, up in things:
        c.stand(thing, x, height - up, shadow=2)
    return c


def sack(width: int, height: int, lean: float, ramp: Ramp = SAND, tone: int = 3) -> Canvas:
    c = Canvas(width + 8, height + 1)
    x, down = c.width / 2, c.y / height
    c.x = c.x - lean * (1 - down) ** 2
    shape = ((0.03, 0.4), (0.18, 0.16), (0.3, 0.6), (0.5, 0.9), (0.85, 1), (1, 0.85))
    body = c.lathe(x, [(y * height, w * width / 2) for y, w in shape]) & (c.y > c.x // 2 % 2)
    c.turned(body, ramp, tone, 0.3)
    c.darken(body & (np.floor(across(body) * 9) % 3 == 2) & (down < c.noise(3, 99, width) * 0.7))
    c.paint(body & (np.abs(down - 0.18) * height < 1), RED, 3)
    return c.outlined()


def cask(radius: int) -> Canvas:
    """A cask on its side, seen from the end."""
    c = Canvas(radius * 2 + 2, radius * 2 + 2)
    m = radius + 1
    hoop, chime = 2 + radius // 22, 3 + radius // 12
    inner = radius - hoop - chime
    facing = np.cos((c.angle(m, m) - 0.12) * 2 * np.pi)
    c.paint(c.disc(m, m, radius), STONE, 2.9 + facing * 0.9, 0.15)
    staves = c.disc(m, m, radius - hoop)
    c.paint(staves, WOOD, 3.15 + facing * 0.8)
    c.darken(staves & joints(np.floor(c.angle(m, m) * (10 + radius // 3))))
    c.paint(c.ring(m, m, radius - hoop + 0.5, 1), WOOD, 1)
    head = c.disc(m, m, inner)
    plank = (c.x - m) // (6 + radius // 8)
    grain = c.noise(2, 22, radius)
    c.paint(
        head,
        WOOD,
        3.35 - c.radius(m + inner * 0.2, m - inner * 0.3) / inner * 0.8 + (grain - 0.5) * 0.8,
    )
    c.darken(head & joints(plank))
    c.darken(head & ~c.disc(m - chime * 0.6, m + chime * 0.7, inner))
    c.paint(c.ring(m, m, inner + 0.5, 1), WOOD, 1)
    if radius < 40:
        c.ball(m, m + inner * 0.45, 2.5, WOOD, 4)
        return c.outlined()
    for turn in np.arange(24) * np.pi / 12:
        c.ball(m + np.sin(turn) * (radius - 2.5), m + np.cos(turn) * (radius - 2.5), 1.5, STONE, 4)
    # A bunch of grapes carved in a roundel, above the tap.
    c.paint(c.disc(m, m - 10, 27), WOOD, 2)
    c.block(c.ring(m, m - 10, 28, 3), WOOD, 3, shadow=1)
    for side in (-1, 1):
        c.block(
            c.poly(
                (m, m - 24), (m + side * 7, m - 30), (m + side * 16, m - 24), (m + side * 9, m - 19)
            ),
            GREEN,
            3,
        )
    for row, count in enumerate((3, 4, 3, 2, 1)):
        for grape in range(count):
            c.ball(m + (grape - (count - 1) / 2) * 7, m - 18 + row * 6, 3.7, RED, 3)
    c.darken(c.disc(m - 2, m + 37, 8))
    c.ball(m, m + 34, 6, WOOD, 4)
    c.turned(
        c.rect(m - 3, m + 35, 6, 12) | c.rect(m - 1, m + 24, 2, 6) | c.rect(m - 5, m + 23, 10, 3),
        WOOD,
        4,
    )
    return c.outlined()


def herbs(ramp: Ramp, drop: int, length: int) -> Canvas:
    c = Canvas(21, drop + length + 6)
    dice = Random(drop + length)
    c.paint(c.rect(10, 0, 1, drop + 3), SAND, 3)
    for spread in (-7, 7, -4, 4, -1, 2):
        reach = length - abs(spread)
        c.paint(c.line((10 - spread // 4, drop - 2), (10 + spread, drop + reach)), GREEN, 3)
        for y in range(6, reach + 1, 2):
            leaf = "43 32" if dice.random() < 0.45 else "33 22"
            c.stencil(9 + spread * y // reach + dice.randint(0, 1), drop + y, ramp, leaf)
    c.paint(c.rect(9, drop + 2, 3, 2), SAND, 4)
    return c.outlined()


def onions(count: int) -> Canvas:
    c = Canvas(17, count * 4 + 16)
    props.rope(c, c.rect(8, 0, 2, c.height - 1))
    for n in reversed(range(count)):
        x, y = 5.5 + n % 2 * 6, 11 + n * 4
        c.darken(c.disc(x, y + 1, 4.6))
        c.ball(x, y, 3.9, SAND if count % 2 else RED, 4 if count % 2 else 3)
    return c.outlined()


def ham(drop: int) -> Canvas:
    c = Canvas(20, drop + 30)
    c.paint(c.rect(9, 0, 1, drop), SAND, 3)
    c.turned(c.lathe(10, [(drop, 3), (drop + 2, 1), (drop + 7, 1)]), SAND, 4)
    meat = c.lathe(10, [(drop + y, w) for y, w in ((6, 2), (15, 7), (21, 9), (25, 8), (28, 4))])
    c.turned(meat, RED, 3)
    c.darken(meat & lattice(c, 6))
    return c.outlined()


def sausages() -> Canvas:
    c = Canvas(42, 26)
    links = ((3, 0), (5, 10), (11, 19), (21, 22), (31, 19), (37, 10), (39, 0))
    for start, end in pairwise(links):
        link = c.line(start, end, thick=4)
        c.paint(link, RED, 3)
        c.paint(rim(link, 1, 1), RED, 2)
    for x, y in links[1:-1]:
        c.erase(c.disc(x + 0.5, y + 0.5, 1.6))
        c.paint(c.rect(x, y, 1, 1), SAND, 4)
    return c.outlined()


def billows(c: Canvas, start: Point, rise: float, size: float) -> None:
    """Billows that swell as they wind upward, and wisps above them."""
    dice = Random(int(start[0]))
    for n in reversed(range(46)):
        t = n / 45
        radius = size * (0.3 + np.sin(t * 2.6) * 0.5) * dice.uniform(0.5, 1)
        x = start[0] + np.sin(t * 6) * size * 0.6 + dice.uniform(-1, 1) * size * (1 - t * 0.6)
        y = start[1] - rise * t
        lit = ~c.disc(x + radius * 0.15, y + radius * 0.25, radius)
        c.paint(c.disc(x, y, radius + 2) & c.checker, STONE, 4 - t)
        c.paint(c.disc(x, y, radius), STONE, 4.2 - t * 1.1 + lit * 0.7, 0.45)


def sheet(width: int, height: int, ramp: Ramp, tone: float, stripe: Ramp) -> Canvas:
    """Linen hung by two corners: it sags between them, and bellies in the hot air."""
    c = Canvas(width + 40, height + 10)
    t = c.y / height
    u = (c.x - 20 - np.sin(t * 4 + width) * width * 0.14 * t) / width
    u = 0.5 + (u - 0.5) * (1 + np.sin(t * 4) * 0.1)
    sag = 4 * u * (1 - u)
    swag = (c.y - sag * (width * 0.3 + c.y * 0.3)) / (2 + width / 30)
    pleat = np.sin(u * width / 4.5 + np.sin(u * 9 + height) + t * 1.5)
    share = np.clip(t * 2.6 - 1.1 + (1 - sag) * 1.1, 0, 1)
    hem = height * (0.86 + 0.1 * np.sin(u * 3 + height)) + np.roll(pleat, 2, 1) * 3 - c.y
    cloth = (u >= 0) & (u < 1) & (c.y >= sag * width * 0.36) & (hem > 0)
    shade = tone + (np.sin(swag) * (1 - share) + pleat * share) * 0.85 - u * 0.6
    c.paint(cloth, ramp, shade, 0.15)
    band = (np.abs(hem - 13) < 2.2) | (np.abs(np.abs(hem - 13) - 5) < 0.6)
    c.paint(cloth & band & (hem < height * 0.4), stripe, shade - 1.2)
    return c.outlined()


def steam(still: Canvas, x: float, y: float, rise: float, size: float) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n in range(4):
            age = (n + t) / 4
            radius = size * (0.3 + np.sin(age * 2.9) * 0.7)
            at = (x + np.sin(age * 6) * size * 0.6, y - rise * age)
            thin = c.checker if age < 0.7 else c.checker & (c.y % 2 == 0)
            c.paint(c.disc(*at, radius) & thin, STONE, 5)
            c.paint(c.disc(*at, radius * max(0.9 - age * 1.4, 0.01)), STONE, 5)

    return reel(still, paint)


def drip(still: Canvas, x: int, top: int, bottom: int, ramp: Ramp = BLUE) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        fall = max(t - 0.375, 0) * 2
        c.paint(c.rect(x, top + fall**2 * (bottom - top - 3), 1 + (t > 0.2), 2 + t * 2), ramp, 5)

    return reel(still, paint)


def rain(still: Canvas, panes: Mask) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        lane = c.x + c.y // 4
        streak = (c.y - t * 36 + scatter(lane, 2) * 36) % 36 < 5
        c.paint(panes & streak & (lane % 3 == 0), BLUE, 5)

    return reel(still, paint, 6)


def motes(still: Canvas, x: float, y: float, wide: int, rise: int, ramp: Ramp) -> list[Canvas]:
    """Embers, spores or dust, on their way up."""

    def paint(c: Canvas, t: float) -> None:
        dice = Random(wide)
        for n in range(wide // 4):
            age, along = (t + dice.random()) % 1, dice.uniform(-0.5, 0.5) * wide
            speck = c.rect(x + along + np.sin(age * 5 + n) * 2, y - age * rise, 1, 1 + (age < 0.4))
            c.paint(speck, ramp, 5 + (age < 0.4) - (age > 0.75))

    return reel(still, paint)


def glints(still: Canvas, spots: Sequence[Point]) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n, (x, y) in enumerate(spots):
            size = (0, 1, 2, 1, 0, 0, 0, 0)[int(t * 8 + n * 3) % 8]
            c.paint(c.rect(x - size, y, size * 2 + 1, 1), WOOD, 6)
            c.paint(c.rect(x, y - size, 1, size * 2 + 1), WOOD, 7)

    return reel(still, paint)


def moths(still: Canvas, x: int, y: int) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n, way in enumerate((1, -1)):
            turn = t * TURN * way + n * 2
            wings = ("76.67 .656. ..5..", "..5.. 67576 6...6")[int(t * 8 + n) % 2]
            c.stencil(int(x + np.cos(turn) * 7), int(y + np.sin(turn) * 3 + n * 5), SAND, wings)

    return reel(still, paint)


def mouse() -> Piece:
    """It backs into its hole."""
    still = Canvas(30, 14)
    still.block(still.arch(8, 8, 7.5, 14), STONE, 3)
    still.paint(still.arch(8, 9, 5, 14), STONE, 0)

    def paint(c: Canvas, t: float) -> None:
        if t > 0.8:
            c.stencil(6, 9, WOOD, "7..7")
            return
        body = Canvas(20, 8)
        body.paint(body.curve((0, 2), (0, 8), (6, 6)), RED, 5)
        fur = "........77.... ...6666.757... ..67777666666. .6666666660666 .566666666666."
        body.stencil(5, 1, STONE, fur + " ..55555555.... ..66....66....")
        body.stencil(19, 4, RED, "5")
        c.paste(body, 9 - int(t * 26), 6)
        c.erase(c.x < 4)

    return Piece(still, wakes=reel(still, paint, 6))


def bat() -> Piece:
    """It unfolds."""
    still = Canvas(32, 22)
    still.turned(still.lathe(16, [(0, 6), (3, 1)]), STONE, 3)

    def paint(c: Canvas, t: float) -> None:
        c.x = np.abs(c.x - 15.5) + 15.5
        span = 5.5 + t * 11
        out = (c.x - 15.5) / span
        scallop = np.abs(np.sin(out * 7)) * t * 3
        wing = (out < 1) & (c.y > 4 + scallop + out * 4) & (c.y < 14 + np.sin(out * 2.4) * t * 4)
        c.paint(wing, PURPLE, 4)
        c.paint(rim(wing, 0, 1), STONE, 5)
        c.paint(c.disc(16, 10, 2, 6), STONE, 3)
        c.paint(c.disc(16, 16, 3.2) | c.rect(18, 17, 2, 3) | c.rect(19, 20, 1, 1), STONE, 5)
        c.paint(c.rect(17, 2, 1, 4), STONE, 4)
        c.paint(c.rect(17, 16, 1, 1), WOOD, 7 if t > 0.2 else 1)
        c.outlined()

    return Piece(still, wakes=reel(still, paint, 6))


def spider() -> Piece:
    """It climbs to its web."""
    still = Canvas(33, 40)
    still.paste(props.cobweb(16), 0, 0)

    def paint(c: Canvas, t: float) -> None:
        y = int(32 - t * 30)
        c.paint(c.rect(16, 0, 1, y), STONE, 4)
        strides = (
            "6.....6 .6.7.6. ..777.. 6677766 ..676.. .6...6. .6...6.",
            ".6...6. .6.7.6. 6.777.6 .67776. ..676.. 66...66",
        )
        c.stencil(13, y, STONE, strides[int(t * 8) % 2])

    return Piece(still, wakes=reel(still, paint))


def toad(still: Canvas, x: int, y: int) -> list[Canvas]:
    """Squatting on the point `x, y`, until it sits up, stares and fills its throat."""

    def paint(c: Canvas, t: float) -> None:
        top = y - 11 - int(t * 5)
        body = (c.disc(x - 1, y - 4, 10, 6) | c.disc(x + 5, top + 5, 7, 4)) & (c.y < y)
        body |= c.poly((x - 8, y - 7), (x + 1, top + 2), (x + 9, top + 6), (x + 6, y - 2))
        c.paint(body, GREEN, 4)
        c.darken(rim(body, 0, 2))
        c.lighten(body & (c.y < y - 6) & (c.x < x + 2) & ((c.x + c.y * 3) % 7 == 0))
        throat = c.disc(x + 7 + t * 2, top + 8 + t * 2, 4 + t * 1.6, 2 + t * 3.2) & (c.y > top + 6)
        c.paint(throat, SAND, 6.2 - c.radius(x + 8, top + 8) / 4)
        c.paint(c.line((x + 2, top + 5), (x + 4, top + 6), (x + 11, top + 6)), GREEN, 1)
        c.paint(c.disc(x - 5, y - 3, 6, 5) & body, GREEN, 2)
        c.ball(x - 6, y - 3, 4, GREEN, 4)
        c.paint(c.rect(x - 8, y - 1, 8, 1) | c.rect(x + 2, y - 1, 5, 1), GREEN, 4)
        c.paint(c.line((x + 1, top + 8), (x + 2, y - 2), thick=2), GREEN, 4)
        for eye in (x + 1, x + 7):
            c.stencil(eye, top - 2, GREEN, ".555. 44444 44444 42224 .444.")
            if t > 0.3:
                c.stencil(eye + 1, top - 1, WOOD, "676 000 565")
        c.outlined()

    return reel(still, paint, 6)


def hen(still: Canvas, x: int, y: int) -> list[Canvas]:
    """Brooding on the point `x, y`, until she cranes her neck and rises off her egg."""

    def paint(c: Canvas, t: float) -> None:
        low, top = y - int(t * 8), y - 15 - int(t * 14)
        c.paint(
            c.rect(x + 1, low - 2, 1, y - low + 2) | c.rect(x + 4, low - 2, 1, y - low + 2), WOOD, 5
        )
        c.paint(c.disc(x - 5, y - 2.5, 3.6, 2.6), SAND, 6.4 - c.radius(x - 6, y - 4) / 3.5)
        for dx, dy in ((-15, 11), (-14, 15), (-10, 17)):
            c.block(c.line((x - 6, low - 7), (x + dx, low - dy), thick=4), STONE, 5)
        body = c.disc(x, low - 5, 11, 7 - t) & (c.y < low)
        body |= c.poly((x + 1, low - 9), (x + 5, top + 2), (x + 10, top + 3), (x + 10, low - 6))
        c.paint(body | c.disc(x + 8, top + 3, 3.6), STONE, 6)
        c.darken(rim(body, 0, 2) & (c.y > low - 6))
        wing = c.disc(x - 2, low - 7, 7, 4)
        c.paint(rim(wing, 0, 1) | wing & (c.x < x) & ((c.x + c.y * 2) % 5 == 0), STONE, 4)
        c.stencil(x + 5, top - 3, RED, ".4.4. 44444 .3443")
        c.stencil(x + 10, top + 5, RED, "44 43 3.")
        c.stencil(x + 11, top + 2, WOOD, "66. 555")
        c.stencil(x + 8, top + 2, STONE, "07 00" if t > 0.3 else ". 22")
        c.outlined()

    return reel(still, paint, 6)


def hedgehog(still: Canvas, x: int, y: int) -> list[Canvas]:
    """A ball of spines on the point `x, y`, until it uncurls and puts its nose in the air."""

    def paint(c: Canvas, t: float) -> None:
        nose = (x + 6 + int(t * 14), y - 3 - int(t * 7))
        face = c.poly((x + 2, y - 13), (nose[0] - 6, nose[1] - 2), nose, (x + 8, y - 2), (x, y - 1))
        c.paint(face, SAND, 5)
        c.darken(rim(face, 0, 1))
        reach, spine = c.radius(x - 1, y - 3), c.angle(x - 1, y - 3) * 22
        coat = (
            (reach < 9.5 + spine % 1 * 4)
            & (c.y < y)
            & (c.x < x + 13 - t * 9 + (y - 8 - c.y) * t * 0.5)
        )
        c.paint(coat, SAND, 2 + (spine % 1 > 0.45) * 1.0)
        c.paint(coat & (spine % 1 > 0.55) & ((reach + spine // 1 * 2) % 5 > 2.8), SAND, 5)
        c.paint(c.disc(*nose, 1.5) & ~coat, RED, 3)
        if t > 0.4:
            c.stencil(nose[0] - 9, y - 8, SAND, "70 00")
            c.stencil(x + 7, y - 2, SAND, "44. 455")
        c.outlined()

    return reel(still, paint, 6)


def emboss(c: Canvas, mask: Mask, ramp: Ramp, tone: int = 4) -> None:
    c.paint(shift(mask, 1, 1) | grow(mask), ramp, tone - 1)
    c.paint(shift(mask, 0, 1) & ~mask, ramp, tone - 2)
    c.paint(mask, ramp, tone)
    c.paint(rim(mask, -1, -1) & (c.noise(5, 5, 1) > 0.3), ramp, tone + 1)


def plaque(width: int, ramp: Ramp, tone: int = 4) -> Canvas:
    """A slab to carve on, two cells high, to course with the wall."""
    c = Canvas(width, 32)
    dressed(c, c.all, c.y // 31, ramp, tone, 7)
    c.paint((c.x == width - 1) | (c.x == 0) | (c.y == 0), ramp, tone - 1)
    return c


def relieving_arch(width: int, ramp: Ramp, tone: int = 4) -> Piece:
    """Only the ring, so that the wall goes on under it."""
    c = Canvas(width, width // 3 + 6)
    x, y, radius = width / 2, width * 0.6 + 1, width * 0.6
    ring = c.ring(x, y, radius, 12) & (np.abs((c.angle(x, y) + 0.5) % 1 - 0.5) < 0.135)
    emboss(c, ring, ramp, tone)
    c.paint(ring & joints(voussoirs(c, x, y, width // 3, 9)), ramp, tone - 2)
    emboss(c, c.lathe(x, [(1, 6), (16, 4)]), ramp, tone)
    return Piece(c)


def fish(ramp: Ramp, tone: int) -> Piece:
    c = plaque(64, ramp, tone)
    fins = c.poly((40, 16), (55, 8), (52, 16), (55, 23)) | c.poly((22, 10), (34, 5), (33, 12))
    body = c.disc(26, 16, 18, 7)
    emboss(c, fins, ramp, tone)
    emboss(c, body, ramp, tone)
    scales = ((c.x + np.abs(c.y % 4 - 2)) % 5 == 0) & (c.x > 18)
    c.paint(shrink(body) & scales | c.rect(13, 14, 2, 2), ramp, tone - 1)
    return Piece(c)


def frieze(ramp: Ramp, tone: int) -> Piece:
    """A stem that winds between bunches of fruit."""
    c = plaque(96, ramp, tone)
    wave = np.abs(c.y - 15.5 - np.cos((c.x - 15) / 22 * np.pi) * 9)
    emboss(c, (wave < 1.7) & c.rect(4, 0, 88, 32), ramp, tone)
    for n in range(4):
        x, y = 15 + n * 22, 9 + n % 2 * 6
        for dx, dy in ((-4, 0), (0, -1), (4, 0), (-2, 4), (2, 4), (0, 8)):
            emboss(c, c.disc(x + dx, y + dy, 2.1), ramp, tone)
    return Piece(c)


def embers(c: Canvas, bed: Mask, x: float, y: float, reach: float) -> None:
    """No flames, which would be taken for a brazier's."""
    coals = (c.x + c.noise(3, 3, 1) * 5) // 5 + (c.y + c.noise(4, 4, 2) * 4) // 4 * 99
    heat = 6.6 - c.radius(x, y) / reach * 2.6 + (scatter(coals, 2) - 0.5) * 2
    c.paint(bed, WOOD, heat)
    c.paint(bed & (joints(coals) | (heat < 4.5)), RED, np.minimum(heat - 1, 4))


def sway(still: Canvas, thing: Canvas, x: int, reach: float) -> list[Canvas]:
    """`thing` hangs from the top at `x`, and its end swings by `reach` each way."""

    def paint(c: Canvas, t: float) -> None:
        c.hang(thing, x, 0)
        for y in range(thing.height):
            down = y / thing.height
            c.pixels[y] = np.roll(c.pixels[y], round(np.sin(t * TURN - down * 2) * down * reach))

    return reel(still, paint)
