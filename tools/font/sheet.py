"""Lays glyphs out as glyphs.png and its index, glyphs.txt. latin.png is the sheet's first rows."""

from pathlib import Path

from PIL import Image

from font.raster import Glyph, Point

CELL_WIDTH = 12
CELL_HEIGHT = 14
COLUMNS = 85
LAST_LATIN = 0x21FF
ASCENT = 12  # Rows above the baseline. Accented capitals use all 12; descenders, the other 2.


def write(glyphs: dict[int, Glyph], folder: Path) -> None:
    """Writes the sheet and the index, both in order of code point."""
    codes, image = sorted(glyphs), _laid_out(glyphs)
    image.save(folder / "glyphs.png", optimize=True)
    latin_rows = -(-sum(code <= LAST_LATIN for code in codes) // COLUMNS)
    latin = image.crop((0, 0, image.width, latin_rows * CELL_HEIGHT))
    latin.save(folder / "latin.png", optimize=True)
    lines = (f"{code:04X} {glyphs[code].advance}\n" for code in codes)
    (folder / "glyphs.txt").write_bytes("".join(lines).encode())


def write_own(glyphs: dict[int, Glyph], folder: Path) -> None:
    """Writes one language's sheet, and its letters with a line for each row."""
    _laid_out(glyphs).save(folder / "letters.png", optimize=True)
    letters = "".join(map(chr, sorted(glyphs)))
    rows = (letters[start : start + COLUMNS] + "\n" for start in range(0, len(letters), COLUMNS))
    (folder / "letters.txt").write_bytes("".join(rows).encode())


def _laid_out(glyphs: dict[int, Glyph]) -> Image.Image:
    rows = -(-len(glyphs) // COLUMNS)
    image = Image.new("1", (COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT))
    for index, code in enumerate(sorted(glyphs)):
        row, column = divmod(index, COLUMNS)
        for x, y in _shortened(glyphs[code].ink):
            down = ASCENT - 1 - y
            if not (0 <= x < CELL_WIDTH and 0 <= down < CELL_HEIGHT):
                raise ValueError(f"U+{code:04X} does not fit its cell")
            image.putpixel((column * CELL_WIDTH + x, row * CELL_HEIGHT + down), 1)
    return image


def _shortened(ink: frozenset[Point]) -> frozenset[Point]:
    """Å is one row too tall for the cell, so its legs lose a row and its ring stays whole."""
    if all(y < ASCENT for _, y in ink):
        return ink
    return frozenset((x, y - 1 if y > 0 else y) for x, y in ink)
