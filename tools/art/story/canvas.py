"""A surface to paint on in place, since stacking whole pictures is too slow at this size."""

import math
from collections.abc import Callable, Iterator, Sequence

from art.palette import Colour
from art.sprites import shapes
from art.sprites.grid import KEY, grid, swap
from art.sprites.picture import Box, Picture, Point

Ink = str | Callable[[int, int], str]
"""A letter of `KEY`, or one for each pixel. A dot leaves the pixel alone."""
Field = Callable[[int, int], float]

_ALL = "KNDSPMVWsubcagtxwCerpmflnBAITUvo"
_DARKER = swap(_ALL, "KKNDSPMxNsubcactNwCeNpmfNnBAmDUv")
_LIGHTER = swap(_ALL, "NDSPMVWWubcagxxWCerxmflxBAIWIvor")


def noise(x: int, y: int = 0) -> float:
    """From 0 to 1, and the same on every run."""
    mixed = (x * 374761393 + y * 668265263 + 1013904223) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 16) & 0xFFFF) / 0x10000


def ramp(letters: str, level: Field, blend: float = 0.3) -> Callable[[int, int], str]:
    """Ink that is dithered along `letters`."""
    last = len(letters) - 1
    return lambda x, y: letters[max(0, min(last, shapes.band(level(x, y), x, y, blend)))]


def pool(cx: float, cy: float, reach: float, peak: float, squash: float = 1.2) -> Field:
    """`peak` at the centre, and one less with every `reach` pixels."""
    return lambda x, y: peak - math.hypot(x - cx, (y - cy) * squash) / reach


def courses(letters: str, width: int, height: int) -> Callable[[int, int], str]:
    """Bricks, slates or boards. The letters are the joint, the face, an odd face and the lip."""

    def ink(x: int, y: int) -> str:
        row, down = divmod(y, height)
        column, across = divmod(x + row * (width // 2), width)
        if down == height - 1 or across == 0:
            return letters[0]
        luck = noise(column, row)
        if down == 0 and luck > 0.45 and across < width - 2:
            return letters[3]
        return letters[2 if luck < 0.25 else 1]

    return ink


class Canvas:
    """Whatever falls outside it is lost."""

    def __init__(self, width: int = 240, height: int = 120, ground: Ink = ".") -> None:
        self.width, self.height = width, height
        self.pixels: dict[Point, Colour] = {}
        self.rect(0, 0, width, height, ground)

    def picture(self) -> Picture:
        return Picture(self.pixels)

    def dot(self, x: int, y: int, ink: Ink) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            letter = ink if isinstance(ink, str) else ink(x, y)
            if letter != ".":
                self.pixels[x, y] = KEY[letter]

    def rect(self, left: int, top: int, width: int, height: int, ink: Ink) -> None:
        for x, y in self._inside((left, top, width, height)):
            self.dot(x, y, ink)

    def rows(self, left: int, top: int, width: int, letters: str) -> None:
        """A beam or moulding: one letter for each row."""
        for down, letter in enumerate(letters):
            self.rect(left, top + down, width, 1, letter)

    def columns(self, left: int, top: int, height: int, letters: str) -> None:
        """A post or pillar: one letter for each column."""
        for across, letter in enumerate(letters):
            self.rect(left + across, top, 1, height, letter)

    def frame(self, left: int, top: int, width: int, height: int, letters: str) -> None:
        """Rectangles, each a pixel inside the last."""
        for i, letter in enumerate(letters):
            self.rect(left + i, top + i, width - 2 * i, height - 2 * i, letter)

    def oval(self, cx: float, cy: float, rx: float, ry: float, ink: Ink) -> None:
        box = (int(cx - rx) - 1, int(cy - ry) - 1, int(2 * rx) + 3, int(2 * ry) + 3)
        for x, y in self._inside(box):
            if math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) <= 1:
                self.dot(x, y, ink)

    def arch(self, cx: int, top: int, half: int, bottom: int, ink: Ink, point: float = 0) -> None:
        """Round-headed, or more of a lancet as `point` grows."""
        radius = half * (1 + point)
        spring = top + math.sqrt(radius**2 - (half * point) ** 2)
        for x, y in self._inside((cx - half, top, 2 * half, bottom - top)):
            if math.hypot(abs(x + 0.5 - cx) + half * point, min(0, y + 0.5 - spring)) <= radius:
                self.dot(x, y, ink)

    def poly(self, corners: Sequence[tuple[float, float]], ink: Ink) -> None:
        edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
        for y in range(self.height):
            cuts = sorted(
                x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in edges
                if (y0 <= y + 0.5) != (y1 <= y + 0.5)
            )
            for start, end in zip(cuts[::2], cuts[1::2], strict=True):
                for x in range(math.floor(start + 0.5), math.floor(end + 0.5)):
                    self.dot(x, y, ink)

    def line(self, points: Sequence[Point], ink: Ink, thick: int = 1) -> None:
        for x, y in shapes.line(points, KEY["K"]).pixels:
            self.rect(x - thick // 2, y - thick // 2, thick, thick, ink)

    def put(self, picture: Picture, left: int = 0, top: int = 0) -> None:
        self.pixels |= picture.moved(left, top).cropped((0, 0, self.width, self.height)).pixels

    def stamp(self, text: str, left: int, bottom: int) -> None:
        """A grid, standing on row `bottom`."""
        self.put(grid(text), left, bottom - len(text.split()))

    def light(self, steps: Field, box: Box | None = None, blend: float = 0.3) -> None:
        """Moves each pixel up or down its own ramp, so that light never leaves the palette."""
        for at in self._inside(box or (0, 0, self.width, self.height)):
            if at in self.pixels:
                count = shapes.band(steps(*at), *at, blend)
                table = _LIGHTER if count > 0 else _DARKER
                for _ in range(abs(count)):
                    self.pixels[at] = table.get(self.pixels[at], self.pixels[at])

    def glow(self, cx: int, cy: int, radius: int, peak: float = 1.6) -> None:
        """Brightens a round patch."""
        near = pool(cx, cy, radius / peak, peak, 1)
        box = (cx - radius, cy - radius, 2 * radius, 2 * radius)
        self.light(lambda x, y: max(0, near(x, y)), box)

    def warm(self, heat: Field, letters: str = "subcagx") -> None:
        """Flame light on cold colours: where `heat` is above 0 they keep only their brightness."""
        for (x, y), (r, g, b, _) in self.pixels.items():
            here = heat(x, y)
            if shapes.band(here * 2, x, y, 1) > 0:
                step = (3 * r + 6 * g + b) // 420 + shapes.band(here, x, y, 0.3)
                self.pixels[x, y] = KEY[letters[min(len(letters) - 1, step)]]

    def _inside(self, box: Box) -> Iterator[Point]:
        left, top, width, height = box
        for y in range(max(0, top), min(self.height, top + height)):
            for x in range(max(0, left), min(self.width, left + width)):
                yield x, y


def moonlit(picture: Picture, letters: str = "KNNDDSSP") -> Picture:
    """The same shapes with no lamp: only their brightness is left."""
    return picture.recoloured(
        {
            (r, g, b, a): KEY[letters[(3 * r + 6 * g + b) * len(letters) // 2560]]
            for r, g, b, a in KEY.values()
        }
    )
