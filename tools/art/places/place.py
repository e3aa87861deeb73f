"""A place's pictures, and how they are written as PNG files and a frame script."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light, Tint, gloom
from art.places.sheet import Clip, write_sheets
from art.places.trims import MARGIN


@dataclass
class Piece:
    """Its moving parts are drawn over it, each picture on a canvas of the same size."""

    still: Canvas
    light: Light | None = None
    moves: Sequence[Canvas] = ()
    """Always, in a loop."""
    stirs: Sequence[Canvas] = ()
    """In a loop, and seen only near a living flame."""
    wakes: Sequence[Canvas] = ()
    """The first with no living flame near, and the last with one close by."""
    millis: int = 140
    """How long each picture of a loop shows."""


@dataclass
class Pier:
    shaft: Canvas
    """A length that is repeated from ceiling to floor: 16 px high."""
    top: Canvas
    foot: Canvas


@dataclass
class Place:
    haze: Haze
    gloom: tuple[Tint, Tint]
    """The light in the middle of the screen, and in its corners."""
    far: Canvas
    wall: Canvas
    trims: dict[str, Canvas]
    view: Sequence[Piece]
    stand: Sequence[Piece]
    drape: Sequence[Piece]
    piers: Sequence[Pier]
    relief: Sequence[Piece]
    floor: Sequence[Piece]
    ceiling: Sequence[Piece]
    hung: Sequence[Piece]

    def _clips(self) -> Iterator[Clip]:
        for name, c in self.trims.items():
            yield Clip(name, [c.image()], (MARGIN, MARGIN))
        for family, pieces, down in (
            ("view", self.view, 0.5),
            ("stand", self.stand, 1),
            ("drape", self.drape, 0),
            ("relief", self.relief, 0.5),
            ("floor", self.floor, 1),
            ("ceiling", self.ceiling, 0),
            ("hung", self.hung, 0.5),
        ):
            picture = Canvas.image if family == "relief" else self.haze.prop
            for n, piece in enumerate(pieces, 1):
                yield from _clips_of(f"{family}-{n}", piece, down, picture)
        for n, pier in enumerate(self.piers, 1):
            for end, c, down in (
                ("", pier.shaft, 0),
                ("-top", pier.top, 0),
                ("-foot", pier.foot, 1),
            ):
                yield from _clips_of(f"pier-{n}{end}", Piece(c), down, self.haze.prop)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        images = {
            "far": self.haze.backdrop(self.far),
            "light": gloom(*self.gloom),
            "wall": self.wall.image(),
        }
        for name, image in images.items():
            image.save(folder / f"{name}.png", optimize=True)
        write_sheets(list(self._clips()), folder)


def _clips_of(
    name: str, piece: Piece, down: float, picture: Callable[[Canvas], Image.Image]
) -> Iterator[Clip]:
    """`down` is how far down the piece its anchor is, from 0 to 1."""
    x, y = piece.still.width // 2, int(piece.still.height * down)
    yield Clip(name, [picture(piece.still)], (x, y))
    if light := piece.light:
        yield Clip(f"{name}-light", [light.image()], (x + light.spill, y + light.spill), "lights")
    for part, frames in (("moves", piece.moves), ("stirs", piece.stirs), ("wakes", piece.wakes)):
        if frames:
            yield Clip(
                f"{name}-{part}", [picture(c) for c in frames], (x, y), "parts", piece.millis
            )
