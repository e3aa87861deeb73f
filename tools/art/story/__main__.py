"""Writes the house's and the story's sheets. Run as `tools/python -m art.story [house] [story]`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from art.sprites.script import Clip, write
from art.story import house, pictures

_OUT = Path(__file__).resolve().parents[3] / "resources" / "sprites"


def _write(name: str, heading: str, clips: Sequence[Clip], width: int) -> None:
    write(_OUT, name, heading, clips, width)
    script = _OUT / f"{name}.fra"
    script.write_bytes(script.read_bytes().replace(b"art/sprites/", b"art/story/"))
    _index(_OUT / f"{name}.png")


def _index(path: Path) -> None:
    """Saves a sheet again with a palette, losing nothing: the browser loads it before play."""
    with Image.open(path) as sheet:
        size, pixels = sheet.size, np.frombuffer(sheet.tobytes(), "<u4")
    colours, indices = np.unique(pixels, return_inverse=True)
    assert len(colours) <= 256, f"{path} has too many colours for a palette"
    indexed = Image.frombytes("P", size, indices.astype(np.uint8).tobytes())
    indexed.putpalette(colours.tobytes(), "RGBA")
    indexed.save(path, optimize=True)


def main() -> None:
    """Draws the sheets named, or both."""
    names = sys.argv[1:] or ["house", "story"]
    if "house" in names:
        _write("house", "The level list: a house, its rooms and their windows.", house.clips(), 676)
    if "story" in names:
        _write("story", "The story, in pictures anchored at their centre.", pictures.clips(), 240)


if __name__ == "__main__":
    main()
