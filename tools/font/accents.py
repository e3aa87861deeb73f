"""Builds the letters of Latin Extended-A that the font lacks, from the letters that it has."""

import unicodedata

from font.raster import Glyph, Point

CAPITAL_HEIGHT = 9
# Each mark as rows from the top, by its combining character.
ABOVE = {
    "\u0301": ("..#", ".#."),
    "\u0302": (".#.", "#.#"),
    "\u0307": (".#.",),
    "\u030a": (".#.", "#.#", ".#."),
    "\u030b": ("..#.#", ".#.#."),
    "\u030c": ("#.#", ".#."),
}
CEDILLA, OGONEK, CARON = "\u0327", "\u0328", "\u030c"


def complete(glyphs: dict[int, Glyph]) -> dict[int, Glyph]:
    """A glyph for each letter of the block that is not among `glyphs`."""
    letters = {chr(code): glyph for code, glyph in glyphs.items()}
    irregular = _irregular(letters)
    missing = (chr(code) for code in range(0x100, 0x180) if code not in glyphs)
    return {ord(letter): irregular.get(letter) or _marked(letters, letter) for letter in missing}


def _ink(rows: tuple[str, ...], left: int, bottom: int) -> frozenset[Point]:
    return frozenset(
        (left + x, bottom + y)
        for y, row in enumerate(reversed(rows))
        for x, pixel in enumerate(row)
        if pixel == "#"
    )


def _over(base: Glyph, rows: tuple[str, ...], left: int, bottom: int) -> Glyph:
    """`base` with `rows` drawn on it, moved and widened to hold them."""
    ink = base.ink | _ink(rows, left, bottom)
    shift = -min(0, left)
    advance = max(base.advance, max(x for x, _ in ink) + 2) + shift
    return Glyph(frozenset((x + shift, y) for x, y in ink), advance)


def _joined(first: Glyph, second: Glyph) -> Glyph:
    offset = first.advance
    return Glyph(first.ink | {(x + offset, y) for x, y in second.ink}, offset + second.advance)


def _dotless(glyph: Glyph) -> Glyph:
    return Glyph(frozenset((x, y) for x, y in glyph.ink if y < 6), glyph.advance)


def _marked(letters: dict[str, Glyph], letter: str) -> Glyph:
    plain, mark = list(unicodedata.normalize("NFD", letter))
    base = _dotless(letters[plain]) if plain == "j" else letters[plain]
    right, top = max(x for x, _ in base.ink), max(y for _, y in base.ink)
    if mark == OGONEK:
        return _over(base, ("#.", "##"), right - 1, -2)
    if mark == CEDILLA:
        return _over(base, (".#", "#."), (right - 1) // 2, -2)
    if mark == CARON and plain in "dlLt":
        # Beside a tall stem the caron is written as an apostrophe.
        stem = max(x for x, y in base.ink if y == top)
        return _over(base, ("#", "#"), stem + 2, top - 1)
    rows = ABOVE[mark]
    bottom = min(top + 2, CAPITAL_HEIGHT + 3 - len(rows))
    return _over(base, rows, max(0, (right + 2 - len(rows[0])) // 2), bottom)


def _irregular(letters: dict[str, Glyph]) -> dict[str, Glyph]:
    """The letters that are not another letter with a mark over or under it."""
    blank = Glyph(frozenset(), 0)
    ligature = (".########", "#...#....", "#...#....", "#...#....", "#...####.")
    drawn = {
        "Œ": (*ligature, "#...#....", "#...#....", "#...#....", ".########"),
        "œ": (".###.###.", "#...#...#", "#...#####", "#...#....", "#...#...#", ".###.###."),
        "ĸ": ("#...#", "#.##.", "##...", "#.#..", "#..#.", "#...#"),
        "ſ": (".##", *["#.."] * 8),
    }
    added = {
        "Ħ": ("H", ("########",), -1, 7),
        "ħ": ("h", ("####",), -1, 7),
        "Ŀ": ("L", ("#",), 3, 4),
        "ŀ": ("l", ("#",), 3, 4),
        "Ł": ("L", ("...#", "..#.", "##.."), -1, 3),
        "ł": ("l", ("..#", ".#.", "#.."), 0, 3),
        "ŉ": ("n", ("#", "#"), -2, 7),
        "Ŋ": ("N", ("..#", "##."), 3, -2),
        "ŋ": ("n", ("..#", "##."), 2, -2),
        "Ŧ": ("T", ("#####",), 1, 4),
        "ŧ": ("t", ("####",), 0, 3),
        "ģ": ("g", (".#", "#."), 2, 7),
    }
    return (
        {letter: _over(blank, rows, 0, 0) for letter, rows in drawn.items()}
        | {
            letter: _over(letters[plain], rows, left, bottom)
            for letter, (plain, rows, left, bottom) in added.items()
        }
        | {
            "\N{LATIN SMALL LETTER DOTLESS I}": _dotless(letters["i"]),
            "Ĳ": _joined(letters["I"], letters["J"]),
            "ĳ": _joined(letters["i"], letters["j"]),
        }
    )
