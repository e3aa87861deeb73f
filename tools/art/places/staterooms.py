"""What the library, gallery and ballroom share: portraits, vistas, carvings and small lives."""

from collections.abc import Callable

import numpy as np

from art.places.canvas import COLOURS, Canvas
from art.places.glazing import cloud, firs, full_moon, lattice, sky
from art.places.light import Light, Tint
from art.places.place import Piece, Pier
from art.places.ramps import BLUE, RED, SAND, SEA, STONE, WOOD, Ramp
from art.places.shapes import Field, Grid, Mask, Point, across, grow, rim, scatter, shift, shrink

WARM: Tint = (255, 225, 180)
COLD: Tint = (205, 235, 255)

# Outlines as x, y pairs from the middle of the head. Everyone is in profile, with the lids
# lowered, since an open eye is a mechanism.
FACE = "-7,-9 2,-12 7,-9 9,-4 9,-2 13,4 10,5 10,7 9,8 10,9 9,13 6,14 3,13 3,21 -6,21 -5,9 -9,2"
BUST = "-6,18 3,18 8,24 15,31 19,42 22,70 -26,70 -23,36 -18,26"
SITTERS = {
    "lady": (
        "7,-9 1,-6 -2,1 -6,8 -11,6 -14,-2 -19,-6 -19,-14 -13,-18 -8,-15 -1,-16 6,-14",
        "-20,28 -8,33 4,35 14,30 17,36 6,42 -10,40 -23,35",
    ),
    "judge": (
        "8,-9 2,-7 0,2 1,12 0,28 -7,32 -15,28 -17,12 -15,-6 -9,-15 3,-16",
        "2,16 7,17 13,28 14,38 8,37 4,26",
    ),
    "admiral": (
        "-25,0 -15,-10 -8,-22 0,-25 8,-21 14,-10 24,-3 8,-6 -1,-5 -2,7 -9,8 -11,-3",
        "-8,13 5,17 7,22 18,46 14,52 2,25 -9,20",
    ),
    "queen": (
        "7,-9 1,-6 -3,3 -9,8 -14,0 -13,-11 -14,-24 -8,-18 -4,-26 0,-18 7,-24",
        "-20,6 -8,12 4,15 16,15 15,22 2,25 -12,21 -21,13",
    ),
}


def outline(c: Grid, points: str, x: float, y: float, size: float) -> Mask:
    pairs = (point.split(",") for point in points.split())
    return c.poly(*((x + int(dx) * size, y + int(dy) * size) for dx, dy in pairs))


def model(c: Canvas, mask: Mask, ramp: Ramp, tone: float, folds: float = 0) -> None:
    """A rounded form with a dark edge, lit from the side that the sitter faces."""
    c.darken(grow(mask))
    side = across(mask)
    c.paint(mask, ramp, tone - 0.9 + side * 1.5 + np.sin(side * 22 + c.y / 9) * folds, 0.15)


def sitter(c: Canvas, who: str, x: float, y: float, size: float, cloth: Ramp) -> None:
    hair, lace = (outline(c, points, x, y, size) for points in SITTERS[who])
    model(c, outline(c, BUST, x, y, size), cloth, 3.2, 0.35)
    if who == "lady":
        model(c, outline(c, "-6,18 3,18 14,30 4,36 -20,29 -16,25", x, y, size), SAND, 5)
    face = outline(c, FACE, x, y, size)
    model(c, face, SAND, 5.2)
    c.darken(face & c.line((x - 2 * size, y + 9 * size), (x + 3 * size, y + 14 * size), thick=2))
    for mark in ("4,-1 5,0 7,0 5,0", "4,-4 7,-4", "7,8 9,8"):
        c.paint(outline(c, mark, x, y, size), SAND, 2)
    model(c, lace, STONE, 5.6, 0.7)
    ramp, tone = {"judge": (STONE, 5), "admiral": (STONE, 1.4)}.get(who, (WOOD, 3))
    model(c, hair, ramp, tone)
    if who == "admiral":
        c.paint(rim(hair, 0, -2) & (c.y < y), WOOD, 5)
    else:
        c.darken(shrink(hair) & (c.radius(x + 6 * size, y - 14 * size) % 4 < 1))
    if who == "queen":
        c.block(hair & (c.y < y - 12 * size), WOOD, 5)


def gilded(c: Canvas, outer: Mask, thick: int) -> Canvas:
    """Cuts the painting to shape and gilds it, with a shell on top and leaves at the sides."""
    c.erase(~outer)
    x, y = c.width / 2, c.height / 2
    c.darken(rim(shrink(outer, thick), -2, -3))
    moulding = outer & ~shrink(outer, thick)
    c.block(moulding, WOOD, 4)
    beads = np.sin(c.angle(x, y) * (c.width + c.height) * 1.9) > 0
    c.paint(shrink(moulding, 2), WOOD, 2.0 + 4 * beads)
    for top, reach in ((thick + 5, thick + 4), (c.height - 9, thick + 2)):
        flute = np.abs(np.sin(c.angle(x, top + 3) * np.pi * 12))
        shell = c.radius(x, top, 1.15) < reach - 2 + flute * 2
        c.paint(grow(shell), WOOD, 1)
        c.paint(shell, WOOD, 3 + flute * 2.4)
    return c.outlined()


def loop(like: Grid, paint: Callable[[Canvas, float], object], count: int = 8) -> list[Canvas]:
    """Pictures painted at times from 0 to just short of 1."""
    pictures = [Canvas(like.width, like.height) for _ in range(count)]
    for n, c in enumerate(pictures):
        paint(c, n / count)
    return pictures


def scrub(like: Grid, paint: Callable[[Canvas, float], object]) -> list[Canvas]:
    """Pictures painted at times from 0 to 1."""
    return loop(like, lambda c, t: paint(c, t * 6 / 5), 6)


def wave(t: float) -> float:
    return float(np.sin(t * 2 * np.pi))


def pool(c: Grid, x: float, y: float, reach: int, tint: Tint, strength: float = 0.7) -> Light:
    light = Light(c, int(max(reach - min(x, y, c.width - x, c.height - y), 0)) + 1)
    light.glow(x, y, reach, tint, strength)
    return light


def cameo(who: str, width: int, cloth: Ramp, ground: Ramp, arched: bool = False) -> Piece:
    """A portrait whose sitter turns round when a flame comes."""
    c = Canvas(width + 4, width * 5 // 4 + 14)
    x, y, size = c.width / 2, c.height / 2, width / 78
    thick = 6 if width > 60 else 4
    halo = 3.4 - c.radius(x + 4, y - 8) / width * 2.8
    c.paint(c.all, ground, halo, 0.25)
    sitter(c, who, x + 1, y - 9 * size, size, cloth)
    whole, head = c.pixels.copy(), Canvas(c.width, c.height)
    sitter(head, who, x + 1, y - 9 * size, size, cloth)
    # A part misses the pool of light that its piece stands in.
    head.lighten(head.drawn)
    head.erase(c.y > y + (22 if who == "judge" else 8) * size)
    c.paint(grow(head.drawn), ground, halo, 0.25)
    below = c.y > y + 7 * size
    c.pixels[below] = whole[below]
    shape = c.disc(x, y + 1, width / 2, y - 7)
    if arched:
        shape |= c.arch(x, x + 8, width / 2, c.height) & c.disc(x, 0, c.height - 5)
    gilded(c, shape, thick)

    def turn(part: Canvas, t: float) -> None:
        # Like a cut-out on a stick, as a painted head would.
        squeeze = (1, 0.85, 0.6, -0.6, -0.85, -1)[round(t * 5)]
        columns = np.clip(x + (c.x[0] + 0.5 - x) / squeeze, 0, c.width - 1).astype(int)
        part.pixels = head.pixels[:, columns]
        part.erase(~shrink(shape, thick) | below)

    return Piece(c, pool(c, x, y - 6, width + 16, WARM, 0.6), wakes=scrub(c, turn))


def bust(c: Canvas, who: str, x: float, y: float, size: float) -> None:
    """In marble, on a column that goes down to the canvas's bottom."""
    neck, foot = y + 40 * size, c.height
    stem = [(neck, 3), (neck + 4, 4), (neck + 7, 10), (neck + 11, 7), (foot - 6, 8), (foot, 12)]
    column = c.lathe(x - 1, stem)
    c.turned(column, STONE, 4)
    c.darken(column & (c.y > neck + 11) & (c.y < foot - 6) & (c.x % 3 == 0))
    model(c, outline(c, BUST, x, y, size) & c.disc(x - 1, y, 43 * size), STONE, 5, 0.6)
    model(c, outline(c, FACE, x, y, size), STONE, 5.8)
    model(c, outline(c, SITTERS[who][0], x, y, size), STONE, 4.6, 0.5)
    c.paint(outline(c, "4,-1 7,0", x, y, size), STONE, 3)


class Vista:
    """A vaulted passage that runs back from an arch as large as the canvas, less `margin`."""

    def __init__(self, c: Grid, margin: int, eye: int, end: float, bays: int) -> None:
        self.middle, self.half = c.width / 2, c.width / 2 - margin
        self.horizon = c.height - eye
        self.mouth = c.arch(self.middle, self.middle, self.half, c.height)
        spring, up = self.horizon - self.middle, self.horizon - c.y
        self.side: Field = np.abs(c.x + 0.5 - self.middle) / self.half
        # Solves side² + ((up - spring s) / half)² = s² for s.
        a, b = 1 - (spring / self.half) ** 2, up * spring / self.half**2
        k = self.side**2 + (up / self.half) ** 2
        vault = k / np.maximum(b + np.sqrt(np.abs(b * b + a * k)), 1e-6)
        scale = np.maximum(np.where(up > self.side * spring, vault, self.side), end * 0.99)
        self.floor: Mask = -up / eye > scale
        self.scale: Field = np.maximum(scale, -up / eye)
        self.depth: Field = np.log(self.scale) / np.log(end) * bays
        """In bays from the mouth."""
        self.drop: Field = (spring - up / self.scale) / (spring + eye)
        """From 0 where the vault springs to 1 at the floor."""
        self.end: Mask = (self.depth > bays) & ~self.floor
        self.turn: Field = np.arctan2(c.x + 0.5 - self.middle, up - spring * self.scale)
        u, v = (c.x - self.middle) / self.half / self.scale * 2, self.depth * 1.2
        self.tiles: Mask = self.floor & ((np.floor(u + v) + np.floor(u - v)) % 2 == 0)


def night(c: Canvas, panes: Mask, moon: Point, radius: int, trees: int) -> None:
    """With no `radius`, the moon is out of sight."""
    sky(c, panes, moon, c.height * 0.7, c.width * c.height // 300)
    if radius:
        full_moon(c, panes, moon, radius)
    cloud(c, panes, (c.width * 0.4, (moon[1] + trees) / 2), min(c.width, 80), 3)
    c.paint(panes & c.over(c.y + c.noise(20, 4, 1) * 14, trees - 12, 4), BLUE, 3)
    c.paint(panes & firs(c, 0, c.width, trees), BLUE, 1)


def window(c: Canvas, panes: Mask, wet: Mask, slant: float, rays: int) -> Piece:
    """Rain runs down the `wet` panes, and a shaft of moonlight falls from them all."""
    x, y, wide = float(c.x[panes].mean()), float(c.y[panes].mean()), float(np.ptp(c.x[panes]))
    length = min(c.height * 0.6 + 70, 180)
    light = Light(c, 130)
    light.glow(x, y, min(c.height * 0.55 + 45, 150), COLD, 0.55)
    light.beam((x, y - 8), min(wide, 110), slant, length, COLD, rays)
    light.shine(panes, COLD, 0.7)

    def rain(part: Canvas, t: float) -> None:
        lane = c.x + c.y // 5
        fall = (c.y - t * 40 + scatter(lane, 2) * 40) % 40
        part.paint(wet & (scatter(lane, 1) < 0.2) & (fall < 5), BLUE, 4 + fall / 4)

    return Piece(c, light, moves=loop(c, rain), millis=90)


def motes(like: Grid, x: float, y: float, reach: float, ramp: Ramp = SAND) -> list[Canvas]:
    """Dust that rises, each speck fading in and out."""

    def paint(c: Canvas, t: float) -> None:
        for n in range(12):
            age = (t + n * 0.37) % 1
            dx, dy = (float(scatter(n, seed)) * 2 * reach - reach for seed in (3, 4))
            speck = c.rect(x + dx + wave(age / 2) * 2, y + dy - age * 7, 1, 1)
            c.paint(speck, ramp, 3 + wave(age / 2) * 3)

    return loop(like, paint)


def moths(like: Grid, x: float, y: float, reach: float) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n, way in enumerate((1, -1, 1)):
            at = t * way + n * 0.31
            left, top = x - 2 + wave(at) * (reach - n * 2), y + wave(at + 0.25) * 3 + n * 4 - 6
            wings = ("66.66 .646. ..4..", "..... .646. 65.56")[(round(t * 8) + n) % 2]
            c.stencil(int(left), int(top), SAND, wings)

    return loop(like, paint)


def glints(like: Grid, *points: Point) -> list[Canvas]:
    def paint(c: Canvas, t: float) -> None:
        for n, (x, y) in enumerate(points):
            arm = round(wave(t + n * 0.38) * 2.4)
            star = c.rect(x - arm, y, arm * 2 + 1, 1) | c.rect(x, y - arm, 1, arm * 2 + 1)
            c.paint(star, WOOD, 7.4 - c.radius(x + 0.5, y + 0.5) * 0.7)

    return loop(like, paint)


def spider(web: Canvas) -> Piece:
    """It climbs its thread, away from the heat."""
    c = Canvas(web.width, web.height + 20)
    c.paste(web, 0, 0)

    def climb(part: Canvas, t: float) -> None:
        x, y = c.width // 2, int((c.height - 8) * (1 - t * 0.88))
        part.paint(part.rect(x, 0, 1, y), STONE, 4)
        legs = "5..555..5 .5.565.5. ..55555.. 55.555.55 ..5.5.5.. .5.....5."
        part.stencil(x - 4, y, STONE, legs)

    return Piece(c, wakes=scrub(c, climb))


def mouse(like: Grid, x: int) -> list[Canvas]:
    """It sits out on the floor to the right of `x`, and backs in behind what is there."""

    def hide(c: Canvas, t: float) -> None:
        fur = ".........77 .....666677 4...66666606 4..66666666667 .44555555555 ....7...7"
        c.stencil(x + 1 - round(t * 11), c.height - 6, STONE, fur)
        c.erase(c.x < x)

    return scrub(like, hide)


def column(ramp: Ramp, tone: int, half: int, gilt: int) -> Pier:
    """Fluted, with leaves and scrolls that spread under the ceiling."""
    shaft, top, foot = Canvas(half * 2, 16), Canvas(half * 2 + 22, 26), Canvas(half * 2 + 10, 14)
    shaft.turned(shaft.all, ramp, tone, 0.2)
    shaft.darken(shaft.x % 4 == 3)
    x = top.width / 2
    basket = top.lathe(
        x, [(0, half + 10), (5, half + 5), (14, half + 2), (22, half), (25, half + 1)]
    )
    top.turned(basket, WOOD, gilt)
    top.darken(basket & ((top.y + np.abs(np.sin((top.x - x) * 0.6)) * 4) % 8 < 2))
    for side in (-1, 1):
        centre = (x + side * (half + 5), 6)
        coil = (top.radius(*centre) + top.angle(*centre) * side * 3) % 3 < 1.1
        top.paint(top.disc(*centre, 5.5), WOOD, gilt + 0.6 - coil * 2.0)
    swell = [(0, half), (2, half + 2), (5, half + 1), (9, half + 4), (13, half + 4)]
    foot.turned(foot.lathe(foot.width / 2, swell), ramp, tone)
    foot.turned(foot.drawn & (foot.y < 4), WOOD, gilt)
    return Pier(shaft, top, foot)


def carving(picture: Canvas, ramp: Ramp, tone: int, oval: bool = False) -> Piece:
    """Any picture as a low relief, on a smooth ground that follows its outline or is `oval`."""
    c = Canvas(picture.width + 16, picture.height + 16)
    c.paste(picture, 8, 8)
    luma = (np.array(COLOURS)[:, :3] @ (0.3, 0.59, 0.11))[c.pixels]
    figure = luma > 16
    x, y = c.width / 2, c.height / 2
    ground = c.disc(x, y, x - 1, y - 1) if oval else shrink(grow(figure, 7), 3)
    c.erase(c.all)
    c.paint(ground, ramp, tone)
    if oval:
        c.paint(rim(ground, 1, 1) | rim(shrink(ground, 3), -1, -1), ramp, tone - 1)
        c.paint(rim(ground, -1, -1), ramp, tone + 1)
    c.paint(shift(figure, 1, 1) | shift(figure, 0, 1), ramp, tone - 1)
    c.paint(figure, ramp, tone + 1.0 * (luma >= np.median(luma[figure])))
    return Piece(c)


def scrollwork(half: int) -> Canvas:
    """Leafy spirals that dwindle each way from a shell."""
    c = Canvas(half * 2, 26)
    for n, x in enumerate(range(half + 18, half * 2 - 5, 14)):
        radius, way = 9 - n * 1.6, 1 - n % 2 * 2
        coil = (c.radius(x, 14) + c.angle(x, 14) * way * 4) % 4 < 2
        c.paint(c.disc(x, 14, radius) & coil, WOOD, 5)
        c.paint(c.curve((x - 12, 14), (x - 4, 14 + way * 14), (x + 9, 14 + way * 9), 2), WOOD, 5)
    c.pixels = np.maximum(c.pixels, c.pixels[:, ::-1])
    flute = np.abs(np.sin(c.angle(half, 22) * np.pi * 16))
    c.paint(c.disc(half, 12, 10, 12) & (flute > 0.45), WOOD, 5)
    return c


def sofa() -> Piece:
    c = Canvas(92, 42)
    side = np.abs(c.x + 0.5 - 46)
    back = (side < 37) & (c.y > 10 - np.cos(side / 9.5) * 4 + side * 0.12 - 4) & (c.y < 32)
    c.block(grow(back, 2), WOOD, 5)
    c.paint(back, RED, 3.6 - side / 40, 0.2)
    c.darken(shrink(back, 2) & lattice(c, 8))
    for x in (12, 46, 80):
        c.block(c.curve((x, 32), (x + (x - 46) / 8, 36), (x, 41), 3), WOOD, 5)
    for x in (24, 46, 68):
        model(c, c.disc(x, 30, 13, 5), RED, 3.4)
    for x in (8, 84):
        model(c, c.disc(x, 21, 6) | c.disc(x + (46 - x) / 19, 28, 4, 7), RED, 3.3)
        c.paint(c.ring(x, 21, 3.5, 1.2), WOOD, 5)
    return Piece(c.outlined(), stirs=glints(c, (46, 3), (8, 19), (76, 10)))


def masks() -> Canvas:
    """Comedy and tragedy, on ribbons."""
    c = Canvas(64, 42)
    for way, ramp in ((1, STONE), (-1, SAND)):
        x, y = 32 + way * 10, 19 + way * 3
        c.paint(c.curve((x, y - 8), (x + way * 26, y - 14), (x + way * 14, y + 6), 2), RED, 4)
        c.paint(
            c.curve((x + way * 14, y + 6), (x + way * 10, y + 14), (x + way * 19, y + 16), 2),
            RED,
            4,
        )
        face = outline(c, "-9,-11 0,-13 9,-11 11,-2 7,9 0,14 -7,9 -11,-2", x, y, 1)
        c.block(face, ramp, 6, shadow=1)
        bend = c.y - y - way * (c.x - x) ** 2 / 9
        c.paint((np.abs(bend - 6 + way) < 1.4) & (np.abs(c.x - x) < 6), STONE, 0)
        for dx in (-5, 5):
            c.paint(
                c.line(
                    (x + dx - 2, y - 3 + dx * way / -5), (x + dx + 2, y - 3 + dx * way / 5), thick=2
                ),
                STONE,
                0,
            )
    return c.outlined()


def peacock() -> Piece:
    """It spreads its tail for a flame."""
    c = Canvas(48, 34)
    c.paint(c.line((22, 28), (22, 33), (20, 33)) | c.line((26, 28), (26, 33), (28, 33)), WOOD, 5)

    def display(part: Canvas, t: float) -> None:
        turn, reach = (c.angle(24, 27) + 0.5) % 1 - 0.5, c.radius(24, 27)
        along = (0.28 - turn) / (0.07 + t * 0.49)
        quill = np.abs(along * (2 + round(t * 7)) % 1 - 0.5)
        tail = (along > 0) & (along < 1) & (reach < 24 - quill * 4)
        part.paint(tail, SEA, 4.3 - quill * 2.6)
        part.paint(tail & (quill < 0.22) & (np.abs(reach % 7 - 5.5) < 1) & (reach > 10), WOOD, 6)
        part.turned(c.disc(24, 25, 5) | c.curve((22, 24), (20, 18), (22, 13), 3), BLUE, 4)
        part.stencil(17, 8, BLUE, "....5.5 .....4. ...444. .664044 ...444.")

    return Piece(c, wakes=scrub(c, display))


def waltz(c: Canvas, x: float, foot: float, size: float, t: float) -> None:
    """A couple who go once round each other."""
    t += 1 / 16
    turn, nearer = wave(t) * 7, wave(t + 0.25) > 0
    lady: list[Point] = [(-33, 1), (-31, 3), (-24, 2), (-17, 7), (-3, 11), (0, 9)]
    partner: list[Point] = [(-36, 1), (-34, 4.5), (-24, 3), (-15, 4.5), (-14, 2.5), (0, 2)]
    figures = [(lady, turn, 7), (partner, -turn, 6)]
    for shape, aside, tone in figures[:: -1 if nearer else 1]:
        at = x + aside * size
        body = c.lathe(at, [(foot + y * size, half * size) for y, half in shape])
        head = c.disc(at, foot + (shape[0][0] - 2.5) * size, 2.7 * size)
        hands = (x + wave(t + 0.25) * 13 * size, foot - 34 * size)
        arm = c.curve((at, foot - 31 * size), ((at + hands[0]) / 2, foot - 26 * size), hands)
        c.turned(body | head | arm, STONE, tone)


def owl(c: Canvas, x: int, y: int, spread: float) -> None:
    for way in (-1, 1):
        tip = (x + way * (6 + spread * 11), y + 15 - spread * 17)
        wing = c.poly(
            (x + way * 3, y + 5), tip, (tip[0] - way * 2, tip[1] + 3 + spread * 7), (x, y + 15)
        )
        c.paint(wing, SAND, 4.0 + (c.angle(x, y + 8) * 26 % 1 < 0.5))
    c.paint(c.disc(x + 0.5, y + 11, 5, 7), SAND, 6.0 - ((c.x + c.y * 2) % 4 == 0))
    eyes = "577757775 570757075" if spread > 0.3 else "566656665 522252225"
    c.stencil(x - 4, y, SAND, f"5.......5 555555555 {eyes} 566636665 .5553555.")


def open_book(c: Canvas, x: int, y: int, half: int) -> None:
    side = np.abs(c.x + 0.5 - x)
    down = c.y - y + np.sin(side / half * 2.4) * 3
    leaves = (side < half) & (down > 0) & (down < half)
    c.paint(shift(grow(leaves), 0, 1), RED, 3)
    c.paint(leaves, SAND, 5.0 - (side < 1))
    c.darken(shrink(leaves, 2) & (down % 3 < 1) & (side > 2) & (c.noise(2, 1, 1) > 0.25))
