"""Pictures written as text, one character a pixel."""

from collections.abc import Iterable

from art import palette as p
from art.sprites.picture import Picture

KEY = {
    character: colour
    for characters, ramp in (
        ("KNDSPMVW", (p.INK, p.NIGHT, p.DUSK, p.SLATE, p.PEWTER, p.MIST, p.SILVER, p.WHITE)),
        ("subcagtx", (p.SOOT, p.UMBER, p.BROWN, p.COPPER, p.AMBER, p.GOLD, p.TALLOW, p.WAX)),
        ("wCer", (p.WINE, p.CRIMSON, p.EMBER, p.ROSE)),
        ("pmfl", (p.PINE, p.MOSS, p.FERN, p.LIME)),
        ("nBAIT", (p.NAVY, p.COBALT, p.AZURE, p.ICE, p.TEAL)),
        ("Uvo", (p.PLUM, p.VIOLET, p.ORCHID)),
    )
    for character, colour in zip(characters, ramp, strict=True)
}


def grid(text: str, left: int = 0, top: int = 0) -> Picture:
    """One picture, its rows parted by any white space. A dot is empty."""
    return _from_rows(text.split()).moved(left, top)


def strip(text: str, left: int = 0, top: int = 0) -> list[Picture]:
    """Several pictures written side by side, with spaces between them."""
    lines = [line.split() for line in text.strip().splitlines()]
    return [_from_rows(rows).moved(left, top) for rows in zip(*lines, strict=True)]


def swap(before: str, after: str) -> dict[p.Colour, p.Colour]:
    """A recolouring: each character of `before` becomes the one in its place in `after`."""
    return {KEY[old]: KEY[new] for old, new in zip(before, after, strict=True)}


def _from_rows(rows: Iterable[str]) -> Picture:
    return Picture(
        {
            (x, y): KEY[character]
            for y, row in enumerate(rows)
            for x, character in enumerate(row)
            if character != "."
        }
    )
