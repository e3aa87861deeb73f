"""The great lens, at any size."""

import math

from art.story.canvas import Canvas


def lens(c: Canvas, cx: int, cy: int, rx: int, ry: int, glass: str, brass: str) -> None:
    """A beehive of prisms round a bull's eye. Five letters of glass and three of brass."""
    pitch = 3 if rx < 24 else 5

    def ink(x: int, y: int) -> str:
        dx, dy = x + 0.5 - cx, y + 0.5 - cy
        out, eye = math.hypot(dx, dy), rx * 0.68
        if out < eye - 1:
            return glass[min(4, (out % pitch > 1) * 2 + (dx + dy < 0) + (out < pitch * 1.4))]
        if out < eye + 0.6:
            return brass[1 + (dx + dy < 0)]
        round_ = dx / rx / math.sqrt(max(0.05, 1 - (dy / ry) ** 2))
        if abs(abs(round_) - 0.55) < 0.7 / rx:
            return brass[1]
        rib = (dy * (1 + 0.16 * round_**2)) % pitch
        return glass[(rib > 1) + (rib > pitch - 1.5) + (-0.9 < round_ < -0.2)]

    c.oval(cx, cy, rx + 1, ry + 1, brass[0])
    c.oval(cx, cy, rx, ry, ink)
    for top in (cy - ry - 1, cy + ry - 2):
        c.rows(cx - rx // 2 - 1, top, rx // 2 * 2 + 2, brass[::-1])
