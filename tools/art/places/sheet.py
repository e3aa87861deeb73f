"""Packs a place's clips on to sheets, and writes for each the frame script that cuts them out."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from art.packing import pack

Box = tuple[int, int, int, int]


@dataclass
class Clip:
    name: str
    pictures: list[Image.Image]
    anchor: tuple[int, int]
    sheet: str = "pieces"
    millis: int = 0
    """With any, it loops."""


def write_sheets(clips: list[Clip], folder: Path) -> None:
    for name in dict.fromkeys(clip.sheet for clip in clips):
        own = [clip for clip in clips if clip.sheet == name]
        # All of a clip's pictures share one box, so that even an empty one has a place.
        boxes = [_box(clip) for clip in own]
        pictures = [
            picture.convert("RGBA").crop(box)
            for clip, box in zip(own, boxes, strict=True)
            for picture in clip.pictures
        ]
        sheet, corners = pack(pictures)
        _indexed(sheet).save(folder / f"{name}.png", optimize=True)
        frames = []
        for clip, (left, top, right, bottom) in zip(own, boxes, strict=True):
            rest = (
                f"{right - left}, {bottom - top}, {left - clip.anchor[0]}, {top - clip.anchor[1]}"
            )
            wait = f" wait({clip.millis});" if clip.millis else ""
            places = [corners.pop(0) for _ in clip.pictures]
            cuts = " | ".join(f'cut("{name}", {x}, {y}, {rest});{wait}' for x, y in places)
            end = f'goto("{clip.name}")' if clip.millis else "stop"
            frames.append(f'call("{clip.name}"); {cuts} {end};\n')
        script = f'loadbmp("{name}.png", "{name}");\n' + "|\n".join(frames)
        (folder / f"{name}.fra").write_text(script, encoding="utf-8", newline="\n")


def _box(clip: Clip) -> Box:
    alphas = [np.array(picture.convert("RGBA").getchannel("A")) for picture in clip.pictures]
    rows, columns = np.nonzero(np.any(alphas, axis=0))
    return int(columns.min()), int(rows.min()), int(columns.max()) + 1, int(rows.max()) + 1


def _indexed(sheet: Image.Image) -> Image.Image:
    """With a palette, which halves the file, unless that would lose a colour."""
    colours, index = np.unique(np.array(sheet).view(np.uint32), return_inverse=True)
    if len(colours) > 256:
        return sheet
    image = Image.fromarray(index.reshape(sheet.height, sheet.width).astype(np.uint8))
    image.putpalette(colours.tobytes(), "RGBA")
    return image
