"""A place's pictures, and how they are written as PNG files and a frame script."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.places.canvas import Canvas
from art.places.haze import Haze
from art.places.light import Light
from art.places.trims import MARGIN

SHEET_WIDTH = 256


@dataclass
class Place:
    haze: Haze
    far: Canvas
    near: Canvas
    light: Light
    wall: Canvas
    trims: dict[str, Canvas]
    floor: list[Canvas]
    ceiling: list[Canvas]
    hung: list[Canvas]

    def _clips(self) -> Iterator[tuple[str, Image.Image, int, int]]:
        """Each clip's name and picture, and its anchor within that picture."""
        for name, c in self.trims.items():
            yield name, c.image(), MARGIN, MARGIN
        for n, c in enumerate(self.floor, 1):
            yield f"floor-{n}", self.haze.prop(c), c.width // 2, c.height
        for n, c in enumerate(self.ceiling, 1):
            yield f"ceiling-{n}", self.haze.prop(c), c.width // 2, 0
        for n, c in enumerate(self.hung, 1):
            yield f"hung-{n}", self.haze.prop(c), c.width // 2, c.height // 2

    def save(self, folder: Path) -> None:
        sheet = Image.new("RGBA", (SHEET_WIDTH, 512))
        frames = []
        x = y = bottom = 0
        for name, image, anchor_x, anchor_y in self._clips():
            piece = image.convert("RGBA")
            rows, columns = np.nonzero(np.array(piece.getchannel("A")))
            left, top = int(columns.min()), int(rows.min())
            width, height = int(columns.max()) + 1 - left, int(rows.max()) + 1 - top
            if x + width > SHEET_WIDTH:
                x, y = 0, bottom + 1
            sheet.paste(piece, (x - left, y - top), piece)
            cut = f"{x}, {y}, {width}, {height}, {left - anchor_x}, {top - anchor_y}"
            frames.append(f'call("{name}"); cut("pieces", {cut}); stop;\n')
            x, bottom = x + width + 1, max(bottom, y + height)

        folder.mkdir(parents=True, exist_ok=True)
        images = {
            "far": self.haze.backdrop(self.far),
            "near": self.haze.backdrop(self.near),
            "light": self.light.image(),
            "wall": self.wall.image(),
            "pieces": sheet.crop((0, 0, SHEET_WIDTH, bottom)),
        }
        for name, image in images.items():
            image.save(folder / f"{name}.png", optimize=True)
        script = 'loadbmp("pieces.png", "pieces");\n' + "|\n".join(frames)
        (folder / "place.fra").write_text(script, encoding="utf-8", newline="\n")
