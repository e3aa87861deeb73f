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
    codes = sorted(glyphs)
    rows = -(-len(codes) // COLUMNS)
    image = Image.new("1", (COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT))
    for index, code in enumerate(codes):
        row, column = divmod(index, COLUMNS)
        for x, y in _shortened(glyphs[code].ink):
            down = ASCENT - 1 - y
            if not (0 <= x < CELL_WIDTH and 0 <= down < CELL_HEIGHT):
                raise ValueError(f"U+{code:04X} does not fit its cell")
            image.putpixel((column * CELL_WIDTH + x, row * CELL_HEIGHT + down), 1)
    image.save(folder / "glyphs.png", optimize=True)
    latin_rows = -(-sum(code <= LAST_LATIN for code in codes) // COLUMNS)
    latin = image.crop((0, 0, image.width, latin_rows * CELL_HEIGHT))
    latin.save(folder / "latin.png", optimize=True)
    lines = (f"{code:04X} {glyphs[code].advance}\n" for code in codes)
    (folder / "glyphs.txt").write_bytes("".join(lines).encode())


def _shortened(ink: frozenset[Point]) -> frozenset[Point]:
    """Å is one row too tall for the cell, so its legs lose a row and its ring stays whole."""
    if all(y < ASCENT for _, y in ink):
        return ink
    return frozenset((x, y - 1 if y > 0 else y) for x, y in ink)
