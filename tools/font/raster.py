"""Turns the font's outlines, which follow a pixel grid, back into their exact pixels."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

PIXELS_PER_EM = 12

Point = tuple[int, int]


@dataclass(frozen=True)
class Glyph:
    """Inked pixels, with y upward and 0 just above the baseline, and the pen's advance."""

    ink: frozenset[Point]
    advance: int


def rasterise(woff: bytes, codes: set[int]) -> dict[int, Glyph]:
    """The glyph for each of `codes` that the font has."""
    font = TTFont(BytesIO(woff))
    names, outlines = font.getBestCmap(), font["glyf"]
    unit = font["head"].unitsPerEm // PIXELS_PER_EM
    glyphs: dict[int, Glyph] = {}
    for code in codes & names.keys():
        outline = outlines[names[code]]
        advance, _ = font["hmtx"][names[code]]
        points, ends, _ = outline.getCoordinates(outlines)
        if any(x % unit or y % unit for x, y in points):
            raise ValueError(f"U+{code:04X} is off the pixel grid")
        corners = [(x // unit, y // unit) for x, y in points]
        starts = [0, *(end + 1 for end in ends)]
        contours = [corners[start : end + 1] for start, end in zip(starts, ends, strict=False)]
        glyphs[code] = Glyph(_fill(contours), advance // unit)
    return glyphs


def _fill(contours: Sequence[Sequence[Point]]) -> frozenset[Point]:
    """Fills by non-zero winding: each upright edge counts for the pixels to its right."""
    right = max((x for contour in contours for x, _ in contour), default=0)
    winding: defaultdict[Point, int] = defaultdict(int)
    for contour in contours:
        for (edge, start), (_, end) in zip(contour, [*contour[1:], contour[0]], strict=True):
            for y in range(min(start, end), max(start, end)):
                for x in range(edge, right):
                    winding[x, y] += 1 if end > start else -1
    return frozenset(pixel for pixel, turns in winding.items() if turns)
