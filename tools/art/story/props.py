"""Things that more than one picture needs."""

import math

from art.story import weather
from art.story.canvas import Canvas, courses, noise, pool, ramp


def gloom(c: Canvas, x: int, y: int, reach: int, peak: float = 1.4, deepest: float = -2) -> None:
    """One flame lights the whole picture."""
    near = pool(x, y, reach, peak)
    c.light(lambda x, y: max(deepest, near(x, y)), blend=0.22)


def boards(c: Canvas, top: int) -> None:
    c.rect(0, top, 240, 120 - top, courses("ubbc", 46, 5))
    c.rows(0, top, 240, "c")


def cask(c: Canvas, x: int, y: int, radius: int) -> None:
    """Seen from its head."""
    c.oval(x, y, radius + 1, radius + 1, "K")
    c.oval(x, y, radius, radius, lambda _, down: "M" if down < y - radius / 2 else "P")
    for inset, letter in ((1.5, "c"), (3.5, "s")):
        c.oval(x, y, radius - inset, radius - inset, letter)
    c.oval(x, y + 0.5, radius - 4.5, radius - 4.5, lambda across, _: "ucbbbb"[(across - x) % 6])
    c.stamp("ggg.. .a... aaaac ...cc", x - 2, y + radius // 2 + 1)


def shelves(c: Canvas, left: int, width: int, bottom: int) -> None:
    c.rect(left, 0, width, bottom, "s")
    for base in range(bottom - 3, 0, -24):
        x = left + 3
        while x < left + width - 6:
            wide, tall = 4 + int(noise(x, base) * 3), 13 + int(noise(base, x) * 7)
            lit, dim = ("Cw", "fm", "Bn", "cb", "Tm", "vU")[int(noise(x + base, 5) * 6)]
            c.columns(x, base - tall, tall, dim + lit * (wide - 2))
            for y in (base - tall + 2, base - 4):
                c.rows(x + 1, y, wide - 2, "a")
            x += wide
        c.rows(left, base, width, "cbu")
    for x in (left, left + width - 3):
        c.columns(x, 0, bottom, "cbu")


def night_window(c: Canvas, x: int, top: int, half: int, bottom: int) -> None:
    """Rain on the panes."""
    c.arch(x, top - 3, half + 3, bottom + 2, "P")
    c.arch(x, top - 1, half + 1, bottom, "K")
    view = Canvas(ground=ramp("nBA", lambda _, y: 1.3 * (y - top) / (bottom - top)))
    weather.rain(view, 260)
    view.columns(x - 1, 0, 120, "SN")
    for y in range(top + half, bottom - 4, 15):
        view.rows(0, y, 240, "SN")
    through(c, view, x, top, half, bottom)
    c.rows(x - half - 5, bottom, 2 * half + 10, "MPN")


def through(c: Canvas, view: Canvas, x: int, top: int, half: int, bottom: int) -> None:
    """Shows `view` in a round-headed opening."""
    hole = Canvas()
    hole.arch(x, top, half, bottom, "K")
    c.put(view.picture().where(lambda x, y: (x, y) in hole.pixels))


def cobweb(c: Canvas, x: int, side: int, reach: int) -> None:
    """In a top corner."""
    spokes = [(side * math.cos(a), math.sin(a)) for a in (0.05, 0.45, 0.85, 1.2, 1.55)]
    for dx, dy in spokes:
        c.line([(x, 2), (x + round(dx * reach), 2 + round(dy * reach))], "S")
    for out in range(9, reach, 8):
        c.line([(x + round(dx * out), 2 + round(dy * out)) for dx, dy in spokes], "S")


def sparkle(c: Canvas, *places: tuple[int, int], letter: str = "g") -> None:
    for x, y in places:
        star = "..L.. ..L.. LLWLL ..L.. ..L.." if (x + y) % 2 else ".L. LWL .L."
        c.stamp(star.replace("L", letter), x - 2, y + 2)
