"""Packs clips into a sheet and writes the frame script that plays them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from art.packing import WIDTH, pack
from art.sprites.picture import Box, Picture, Point


@dataclass(frozen=True)
class Frame:
    """A picture and its time in milliseconds. It is cut to `box`, or else to its own bounds."""

    picture: Picture
    wait: int = 0
    sound: str = ""
    box: Box | None = None


@dataclass(frozen=True)
class Clip:
    """Frames that loop or play once, with a `note` to stand above them in the script."""

    name: str
    frames: Sequence[Frame]
    loops: bool = False
    note: str = ""


def still(name: str, picture: Picture, note: str = "", box: Box | None = None) -> Clip:
    """A clip of one picture."""
    return Clip(name, [Frame(picture, box=box)], note=note)


def once(
    name: str, pictures: Iterable[Picture], wait: int, note: str = "", box: Box | None = None
) -> Clip:
    """Evenly timed pictures, ending on the last."""
    return Clip(name, [Frame(picture, wait, box=box) for picture in pictures], note=note)


def loop(
    name: str, pictures: Iterable[Picture], wait: int, note: str = "", box: Box | None = None
) -> Clip:
    """Evenly timed pictures, round and round."""
    return Clip(name, once(name, pictures, wait, box=box).frames, loops=True, note=note)


def write(folder: Path, name: str, heading: str, clips: Sequence[Clip], width: int = WIDTH) -> None:
    """Writes `name`.png and `name`.fra. Frames that look the same share one cut."""
    images: list[Image.Image] = []
    cuts: list[list[tuple[int, Box]]] = []
    for clip in clips:
        cuts.append([])
        for frame in clip.frames:
            box = frame.box or frame.picture.bounds()
            image = frame.picture.image(box)
            if image not in images:
                images.append(image)
            cuts[-1].append((images.index(image), box))

    sheet, places = pack(images, width)
    sheet.save(folder / f"{name}.png", optimize=True)
    blocks = [
        _clip_text(name, clip, [(places[index], box) for index, box in clip_cuts])
        for clip, clip_cuts in zip(clips, cuts, strict=True)
    ]
    text = f"// {heading}\n// tools/make-art writes this file, from tools/art/sprites/.\n"
    text += f'loadbmp("{name}.png", "{name}");\n\n' + "\n|\n\n".join(blocks) + "\n"
    (folder / f"{name}.fra").write_bytes(text.encode())


def _clip_text(sheet: str, clip: Clip, cuts: Sequence[tuple[Point, Box]]) -> str:
    lines = []
    for frame, ((x, y), (dx, dy, width, height)) in zip(clip.frames, cuts, strict=True):
        wait = f" wait({frame.wait});" if frame.wait else ""
        sound = f' sound("{frame.sound}");' if frame.sound else ""
        lines.append(f'cut("{sheet}", {x}, {y}, {width}, {height}, {dx}, {dy});{wait}{sound}')
    note = f"// {clip.note}\n" if clip.note else ""
    end = f'goto("{clip.name}");' if clip.loops else "stop;"
    return f'{note}call("{clip.name}");\n' + " |\n".join(lines) + f" {end}"
