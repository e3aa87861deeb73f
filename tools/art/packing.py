"""Fits pictures on to one sheet."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

# A sheet as wide as the game's atlas wastes none of it.
WIDTH = 1024


def pack(
    images: Sequence[Image.Image], width: int = WIDTH
) -> tuple[Image.Image, list[tuple[int, int]]]:
    """Gives the sheet and each image's corner. The tallest go first, each as high as it can."""
    corners = [(0, 0)] * len(images)
    # How far down each column is taken, with a pixel to spare beside and under every image.
    taken = np.zeros(width + 1, dtype=int)
    for index, image in sorted(enumerate(images), key=lambda each: -each[1].height):
        tops = np.lib.stride_tricks.sliding_window_view(taken, image.width + 1).max(axis=1)
        x = int(tops.argmin())
        corners[index] = (x, int(tops[x]))
        taken[x : x + image.width + 1] = tops[x] + image.height + 1
    sheet = Image.new("RGBA", (width, int(taken.max()) - 1))
    for image, corner in zip(images, corners, strict=True):
        sheet.paste(image, corner)
    return sheet, corners
