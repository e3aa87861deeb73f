"""A picture is a set of coloured pixels placed relative to its anchor."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from PIL import Image

from art.palette import Colour

Point = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""


@dataclass(frozen=True)
class Picture:
    """Every method returns a new picture, and `below + above` stacks two."""

    pixels: Mapping[Point, Colour] = field(default_factory=dict)

    def __add__(self, above: Picture) -> Picture:
        return Picture({**self.pixels, **above.pixels})

    def bounds(self) -> Box:
        """The smallest box that holds every pixel."""
        xs = [x for x, _ in self.pixels] or [0]
        ys = [y for _, y in self.pixels] or [0]
        return (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def warped(self, place: Callable[[int, int], Point]) -> Picture:
        """Sends each pixel to a new place."""
        return Picture({place(x, y): colour for (x, y), colour in self.pixels.items()})

    def moved(self, dx: int, dy: int) -> Picture:
        return self.warped(lambda x, y: (x + dx, y + dy))

    def centred(self) -> Picture:
        left, top, width, height = self.bounds()
        return self.moved(-left - width // 2, -top - height // 2)

    def mirrored(self, width: int = 0) -> Picture:
        """Swaps left and right within columns 0 to `width`, or about the anchor."""
        return self.warped(lambda x, y: (width - 1 - x, y))

    def flipped(self, height: int = 0) -> Picture:
        """Swaps top and bottom within rows 0 to `height`, or about the anchor."""
        return self.warped(lambda x, y: (x, height - 1 - y))

    def turned(self) -> Picture:
        """A quarter turn clockwise about the anchor."""
        return self.warped(lambda x, y: (-1 - y, x))

    def where(self, keep: Callable[[int, int], bool]) -> Picture:
        return Picture({at: colour for at, colour in self.pixels.items() if keep(*at)})

    def cropped(self, box: Box) -> Picture:
        left, top, width, height = box
        return self.where(lambda x, y: 0 <= x - left < width and 0 <= y - top < height)

    def recoloured(self, swaps: Mapping[Colour, Colour]) -> Picture:
        return Picture({at: swaps.get(colour, colour) for at, colour in self.pixels.items()})

    def tinted(self, tint: Colour) -> Picture:
        """Multiplied, as the game does it."""
        red, green, blue, _ = tint
        return Picture(
            {
                at: (r * red // 255, g * green // 255, b * blue // 255, a)
                for at, (r, g, b, a) in self.pixels.items()
            }
        )

    def silhouette(self, colour: Colour) -> Picture:
        return fill(self.pixels, colour)

    def faded(self, alpha: int) -> Picture:
        return Picture({at: (r, g, b, alpha) for at, (r, g, b, _) in self.pixels.items()})

    def outlined(self, colour: Colour, *, corners: bool = False) -> Picture:
        """Adds a one-pixel line round the outside."""
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        if corners:
            steps += [(1, 1), (-1, 1), (1, -1), (-1, -1)]
        return fill(((x + dx, y + dy) for x, y in self.pixels for dx, dy in steps), colour) + self

    def image(self, box: Box) -> Image.Image:
        """The part of the picture inside `box`."""
        left, top, width, height = box
        image = Image.new("RGBA", (width, height))
        for (x, y), colour in self.cropped(box).pixels.items():
            image.putpixel((x - left, y - top), colour)
        return image


def fill(points: Iterable[Point], colour: Colour) -> Picture:
    """The same colour at every point."""
    return Picture(dict.fromkeys(points, colour))


def stack(pictures: Iterable[Picture]) -> Picture:
    """Each picture over the ones before it."""
    return sum(pictures, Picture())


def paint(box: Box, colour_at: Callable[[int, int], Colour | None]) -> Picture:
    """Asks for the colour of each pixel in `box`; `None` leaves it empty."""
    left, top, width, height = box
    points = ((x, y) for y in range(top, top + height) for x in range(left, left + width))
    return Picture({at: colour for at in points if (colour := colour_at(*at)) is not None})
