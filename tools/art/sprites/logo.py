"""The title, poured in wax. DEAD has gone cold; the I of WEIGHT is the candle."""

import math
from collections.abc import Sequence
from itertools import pairwise

from art.palette import INK, Colour
from art.sprites import flames
from art.sprites.grid import KEY, grid, swap
from art.sprites.picture import Picture, Point, paint, stack
from art.sprites.script import Clip, loop
from art.sprites.shapes import disc

Stroke = Sequence[Point]

_HEIGHT = 44
_PEN = 4.6
_COLD = swap("Wxtcbug", "WIABnnW")

# The pen's path through each letter, and the (column, length) of each drip that hangs from it.
# A letter with no drip stands in a puddle.
_GLYPHS: dict[str, tuple[list[Stroke], list[Point]]] = {
    "D": (
        [[(5, 5), (5, 39), (14, 39), (21, 35), (25, 27), (25, 17), (21, 9), (14, 5), (5, 5)]],
        [(6, 8)],
    ),
    "E": ([[(22, 5), (5, 5), (5, 39), (22, 39)], [(5, 22), (18, 22)]], [(19, 6)]),
    "A": ([[(4, 39), (13, 5), (17, 5), (26, 39)], [(8, 29), (22, 29)]], [(27, 7)]),
    "W": ([[(4, 5), (11, 39), (21, 15), (31, 39), (38, 5)]], [(12, 9)]),
    "I": ([[(5, 5), (5, 39), (9, 39), (9, 5), (13, 5), (13, 39)]], []),
    "G": (
        [
            [(24, 9), (19, 5), (13, 5), (7, 10), (5, 17), (5, 28), (8, 36), (14, 39), (20, 39)],
            [(20, 39), (25, 35), (25, 25), (18, 25)],
        ],
        [(15, 7)],
    ),
    "H": ([[(5, 5), (5, 39)], [(24, 5), (24, 39)], [(5, 22), (24, 22)]], [(25, 9)]),
    "T": ([[(4, 5), (26, 5)], [(15, 5), (15, 39)]], [(14, 5)]),
}
_KERNING = {"W": -3, "A": -1, "I": -1, "G": -3}
_BOUNCE = (0, 1, -1, 1, 0, 1, -2, 1, 0, 1)
_FACE = grid(
    """
    .KK.....KK.
    WWKK...WWKK
    WWKK...WWKK
    KKKK...KKKK
    KKKK...KKKK
    KbbK...KbbK
    .KK.....KK.
    ...........
    rr.u...u.rr
    ....uuu....
    """,
    7,
    17,
)


def clip() -> Clip:
    """The lettering, with its flame flickering."""
    word, wick, x = Picture(), (0, 0), 0
    for i, character in enumerate("DEADWEIGHT"):
        letter = _letter(character, i)
        x += _KERNING.get(character, 0)
        if character == "I":
            letter += _FACE
            wick = (x + 12, _BOUNCE[i])
        word += (letter.recoloured(_COLD) if i < 4 else letter).moved(x, _BOUNCE[i])
        x += letter.bounds()[2] + 3
    word = word.outlined(INK, corners=True)
    word = word.moved(0, 2).silhouette(INK) + word
    stem = grid("bb ub ub uu", wick[0] - 1, wick[1] - 4)
    frames = [
        word + flames.large(7, 24, step / 6).moved(wick[0], wick[1] - 2) + stem for step in range(6)
    ]
    return loop("logo", [frame.moved(-x // 2 + 1, -14) for frame in frames], 110, "The title.")


def _letter(character: str, seed: int) -> Picture:
    strokes, drips = _GLYPHS[character]
    solid = _poured(strokes, drips)
    left, _, width, _ = solid.bounds()
    runs = {x: _run_length(x, seed) for x in range(left, left + width)}

    def inside(x: int, y: int) -> bool:
        return (x, y) in solid.pixels

    def colour_at(x: int, y: int) -> Colour | None:
        if not inside(x, y):
            return None
        molten = y < runs[x]
        if not inside(x + 1, y) or not inside(x, y + 1):
            return KEY["t" if molten else "b" if y > 26 else "c"]
        if molten:
            return KEY["x" if not inside(x + 2, y) or not inside(x, y + 2) else "W"]
        if y < runs[x] + 2 or y < runs.get(x - 1, 0):
            return KEY["t"]
        if not inside(x + 2, y) or not inside(x, y + 2):
            return KEY["c" if y > 26 else "t"]
        if not inside(x - 1, y) or not inside(x, y - 1):
            return KEY["x" if y > 30 else "W"]
        return KEY["t" if y > 35 or (y > 31 and (x + y) % 2) else "x"]

    return paint(solid.bounds(), colour_at).moved(-left, 0)


def _run_length(x: int, seed: int) -> int:
    """How far the molten cap has run down a column: round-ended tongues of mixed length."""
    tongue, across = divmod(x + seed * 3, 7)
    length = (6, 2, 8, 4, 7, 3)[(tongue + seed) % 6]
    return 5 + (length - 1, length, length, length - 1, 1, 0, 1)[across]


def _poured(strokes: Sequence[Stroke], drips: Sequence[Point]) -> Picture:
    dabs = []
    for stroke in strokes:
        for start, end in pairwise(stroke):
            steps = math.ceil(math.dist(start, end))
            for i in range(steps + 1):
                x, y = (a + (b - a) * i / steps for a, b in zip(start, end, strict=True))
                swell = max(0.0, abs(y - 22) - 12) * 0.1
                dabs.append(disc(x, y, _PEN + swell, INK))
    if not drips:
        left, _, width, _ = stack(dabs).cropped((-5, _HEIGHT - 6, 50, 1)).bounds()
        dabs += [disc(x, _HEIGHT - 2, 3, INK) for x in range(left, left + width + 1)]
    for column, length in drips:
        dabs += [disc(column + 0.5, _HEIGHT - 2 + i, 1.6, INK) for i in range(length)]
        dabs.append(disc(column + 0.5, _HEIGHT - 1.5 + length, 2.8, INK))
    return stack(dabs)
