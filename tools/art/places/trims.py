"""The edges of solid cells: sides, corners and slopes built to suit a place's coping."""

import numpy as np

from art.places.canvas import Canvas
from art.places.ramps import Ramp

CELL = 16
# Every trim's canvas has this margin round its cell, for overhangs.
MARGIN = 3


def _blank() -> Canvas:
    return Canvas(CELL + 2 * MARGIN, CELL + 2 * MARGIN)


def _trim(x: int, y: int, ramp: Ramp, rows: str) -> Canvas:
    c = _blank()
    c.stencil(MARGIN + x, MARGIN + y, ramp, rows)
    return c


def _upright(columns: str) -> str:
    return " ".join("".join(row) for row in zip(*columns.split(), strict=True))


def _slope(coping: Canvas) -> Canvas:
    """The coping sheared along a rising diagonal, its bright row doubled to keep its weight."""
    c = _blank()
    for x in range(CELL):
        column = np.concatenate((coping.pixels[:1, x], coping.pixels[:, x]))
        top = MARGIN + CELL - 1 - x
        c.pixels[top : top + len(column), MARGIN + x] = column[: c.height - top]
    return c


def coping(ramp: Ramp, rows: str) -> Canvas:
    """A standing edge, one cell wide."""
    c = Canvas(CELL, 12)
    c.stencil(0, 0, ramp, rows)
    return c


def trims(ramp: Ramp, copings: list[Canvas]) -> dict[str, Canvas]:
    """Every trim clip. The first coping is also the slopes', so it should be the plainest."""
    clips = {}
    lefts = (
        "0000000000000000 5555555355555553 4544.45.4454.44.",
        "0000000000000000 5553555555545553 44..44544...454.",
        "0000000000000000 5555545555355553 .454..444..4454.",
    )
    rights = (
        "4.44..444.4444.. 5555555355555553 0000000000000000",
        ".44.4444...44.4. 5553555555545553 0000000000000000",
        "44...444.4..444. 5555545555355553 0000000000000000",
    )
    bottoms = (
        "3333333333333333 4444444344444443 5554555355545553 0000000000000000",
        "3333333333333333 4443444444444443 5553555545555543 0000000000000000",
        "3333333333333333 4444444444344443 4555554555355553 0000000000000000",
    )
    for n, (left, right, bottom) in enumerate(zip(lefts, rights, bottoms, strict=True), 1):
        clips[f"left-{n}"] = _trim(-1, 0, ramp, _upright(left))
        clips[f"right-{n}"] = _trim(CELL - 2, 0, ramp, _upright(right))
        clips[f"bottom-{n}"] = _trim(0, CELL - 3, ramp, bottom)
    for n, edge in enumerate(copings, 1):
        clips[f"top-{n}"] = _trim(0, -1, ramp, "0" * CELL)
        clips[f"top-{n}"].paste(edge, MARGIN, MARGIN)
    clips["outer-nw"] = _trim(-2, 0, ramp, ".077 0776 066. 065. 0544 .022")
    clips["outer-ne"] = _trim(CELL - 2, 0, ramp, "770. 6660 .550 .540 4430 220.")
    clips["outer-sw"] = _trim(0, CELL - 3, ramp, "543 544 055")
    clips["outer-se"] = _trim(CELL - 3, CELL - 3, ramp, "345 445 550")
    clips["inner-nw"] = _trim(0, 0, ramp, "65 54 53 42 2.")
    clips["inner-ne"] = _trim(CELL - 2, 0, ramp, "56 45 35 24 .2")
    clips["inner-sw"] = _trim(0, CELL - 2, ramp, "44 55")
    clips["inner-se"] = _trim(CELL - 2, CELL - 2, ramp, "44 55")
    clips["slope-up"] = _slope(copings[0])
    clips["slope-down"] = _slope(copings[0]).mirrored()
    return clips
