"""Storm, sea, rock and the keeper's boat."""

import math
from collections.abc import Sequence

from art.palette import INK
from art.sprites.grid import grid
from art.sprites.picture import Picture, Point
from art.sprites.shapes import line
from art.story.canvas import Canvas, Ink, courses, noise, ramp

SMALL_BOAT = grid(
    """
    ..........u...........
    .........Vu...........
    ........VVuV..........
    .......VVMuVV.........
    ......VVVMuVV.........
    .....VVVMMuVMV........
    ....VVVVMMuVMV........
    ...VVVMMMMuMMMV.......
    ..g.......u.........cc
    .gag......u......ccccu
    cccccccccccccccccCCCu.
    uCCCCCCCCCCCCCCCCCuu..
    .uuuuuuuuuuuuuuuuuu...
    """,
    -11,
    -12,
)


def boat(tilt: float) -> Picture:
    """Bound to the right, with the keeper in her oilskin. The anchor is on the waterline."""
    c = Canvas(48, 44)
    c.poly([(24, 3), (24, 28), (14, 27), (17, 15)], ramp("MVW", lambda x, y: (30 - x - y / 4) / 7))
    c.poly([(26, 6), (43, 28), (28, 27), (30, 17)], ramp("MV", lambda x, _: (x - 29) / 4))
    c.columns(24, 1, 33, "cu")
    c.stamp("eee.. .eeee ee...", 19, 4)
    c.line([(14, 28), (24, 28)], "c")
    keeper = """
        ...ggg.... ..gxgga... .ggggggaa. aacccccc.. .VVxxKx... .V.xrxx... ..CCCC...x
        .agggggggx .aggga.... aaggga....
    """
    hull = [(1, 33), (30, 33), (46, 29), (39, 40), (5, 40)]
    c.poly(hull, lambda x, y: "xcCCwCCwwwww"[min(11, max(0, y - 33 + max(0, x - 28) // 4))])
    tipped = c.picture().warped(lambda x, y: (x - 24 - round((38 - y) * tilt), y - 38))
    tipped = tipped.warped(lambda x, y: (x, y - round(x * tilt)))
    # She is moved whole, since a shear would break up her face.
    seated = grid(keeper, -21 - round(5 * tilt), -15 + round(17 * tilt))
    return (seated + tipped).outlined(INK)


def clouds(c: Canvas, base: int, size: int, letters: str, seed: int, slope: float = 0) -> None:
    """A bank that hangs from the top to about row `base`. The letters are its rim and its body."""
    edge = [-99.0] * c.width
    cx = -size
    while cx < c.width + size:
        radius = size * (0.6 + noise(cx, seed))
        cy = base + cx * slope + size * (0.5 * math.sin(cx / size / 3 + seed) - 0.4)
        for x in range(max(0, int(cx - radius) + 1), min(c.width, int(cx + radius))):
            edge[x] = max(edge[x], cy + 0.55 * math.sqrt(max(0, radius**2 - (x - cx) ** 2)))
        cx += int(radius * 1.1)
    ink = ramp(letters, lambda x, y: (edge[x] - y) / (size * 0.32), 0.4)
    for x, bottom in enumerate(edge):
        c.rect(x, 0, 1, int(bottom), ink)


def rain(c: Canvas, count: int, length: int = 6) -> None:
    """Each streak lightens what is behind it, so that it shows on any ground."""
    for drop in range(count):
        x, y = int(noise(drop, 1) * c.width), int(noise(drop, 2) * c.height)
        for i in range(length):
            c.light(lambda _x, _y: 1, (x - i // 2, y + i, 1, 1))


def lightning(c: Canvas, *forks: Sequence[Point]) -> None:
    """The first fork is the thick one."""
    c.line(forks[0], "A", 3)
    for fork in forks[1:]:
        c.line(fork, "I")
    c.line(forks[0], "W")


def waves(c: Canvas, level: int, height: int, length: int, shift: int, letters: str) -> None:
    """One rank of peaked waves. The letters run from the foam down to the deep."""

    def top(x: int) -> float:
        along = (x + shift + length * 0.16 * math.sin((x + shift) / length * 2.3)) / length
        return level - height * math.pow(1 - abs(math.sin(math.pi * (along % 1) ** 1.35)), 1.25)

    def depth(x: int, y: int) -> float:
        down = y - top(x)
        foam = (level - top(x)) / height * (1 + height / 7) * (0.6 + noise(x // 2, level))
        if down < foam:
            return 0
        streak = math.sin(down * 1.2 + math.sin(x / 9 + level) * 2) > 0.9
        return 1 + down / (2 + height * 0.45) - streak * 0.8 * (down < height + 4)

    for x in range(c.width):
        c.rect(x, round(top(x)), 1, c.height, ramp(letters, depth))
        if level - top(x) > height * 0.6 > 3 and noise(x, level) > 0.5:
            c.dot(x - 2, round(top(x) - 1 - noise(x, 7) * height / 3), letters[0])


def rock(letters: str, size: int = 14) -> Ink:
    """Broken faces: the letters are the crack, the shade, the face and the lit edge."""
    blocks = courses(letters[0] + letters[2] + letters[1] + letters[3], size * 2, size)
    return lambda x, y: blocks(
        x + int(size * 0.4 * noise(y // 4, x // 23)) + y // 3,
        y + int(abs((x + y // 9 * 5) % 34 - 17) * 0.3) + x // 7,
    )


def along(path: Sequence[Point], step: int) -> list[Point]:
    """Points about `step` apart on a path."""
    return sorted(line(path, INK).pixels)[::step]
