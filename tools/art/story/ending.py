"""The story's turn: the candle and its ghosts on the belfry roof, under a low sun."""

import math

from art.palette import INK, Colour
from art.sprites import body, corpse, flames, ghost
from art.sprites.body import Pose
from art.sprites.grid import KEY, grid, swap
from art.sprites.picture import Picture, fill, paint, stack
from art.sprites.script import Clip, Frame
from art.sprites.shapes import disc, line, shade

_SIZE = (0, 0, 240, 120)
_SUN = (188, 80)
_RIDGE = 88
_RIDGE_END = 150

_HOUSES = grid(
    """
    ..................D...................
    ..................D...................
    .................DDD..................
    .................DDD..................
    ....D..D........DDDDD.................
    ...DDD.D.........DgD..........D.......
    ..DDDDDD...D.....DDD..DDDDD..DDD.D....
    .DDDDDDD..DDD....DDD.DDDDDDDDDDDDD....
    DDDDDDDDDDDDDD..DDDDDDDDDDDDDDDDDDD...
    .DDgDDDDDDDDDDDDDDDDDDDaDDDDDDgDDDDD..
    .DDaDDDDDDDgDDDDDDDDDDDDDDDDDDDDDDDDD.
    DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD
    """
)
_BELL = grid(
    """
    .....cc.....
    ....bcag....
    ...bccaag...
    ..ubccaagg..
    ..ubccaagg..
    ..ubccaagg..
    ..ubccaagg..
    .uubccaaagg.
    .ubbccaaagg.
    ubbcccaaaggx
    .uuuubbbbcc.
    .....ca.....
    """
)


def clip() -> Clip:
    """One picture, in a brass edge."""
    scene = _sky() + _clouds() + _land() + _roof() + _tower() + _company() + _edge()
    return Clip("ending", [Frame(scene.cropped(_SIZE).moved(-120, -60))])


def _sky() -> Picture:
    ramp = [KEY[c] for c in "NnUvorgx"]

    def colour_at(x: int, y: int) -> Colour:
        glow = max(0.0, 1 - math.hypot((x - _SUN[0]) * 0.5, y - _SUN[1]) / 70)
        return shade(ramp, 0.2 + y / 22 + glow * 3.0, x, y, 0.35)

    stars = [(62, 8), (81, 19), (97, 6), (118, 13), (9, 12), (14, 31), (143, 6), (70, 30), (226, 7)]
    birds = [(164, 42), (175, 36), (207, 47)]
    return (
        paint(_SIZE, colour_at)
        + fill(stars, KEY["V"])
        + grid(".M. MWM .M.", 104, 20)
        + disc(*_SUN, 17, KEY["x"])
        + disc(*_SUN, 14, KEY["W"])
        + stack(grid("UU.UU ..U..", *at) for at in birds)
    )


def _clouds() -> Picture:
    def cloud(left: int, base: int, humps: list[int], colours: str) -> Picture:
        x, mass = left, Picture()
        for radius in humps:
            x += radius
            mass += disc(x, base + radius * 0.35, radius, KEY[colours[0]])
            x += radius // 3
        mass = mass.where(lambda _, y: y < base)
        belly = line([(left - 5, base), (x + 12, base)], KEY[colours[1]])
        wisp = line([(left + 9, base + 2), (x - 4, base + 2)], KEY[colours[1]])
        return mass.moved(1, 0).silhouette(KEY[colours[1]]) + mass + belly + wisp

    return (
        cloud(186, 28, [4, 7, 10, 6, 4], "or")
        + cloud(112, 44, [3, 6, 8, 5], "or")
        + cloud(206, 64, [3, 5, 7, 5], "xW")
        + cloud(58, 50, [4, 6, 4], "vo")
    )


def _land() -> Picture:
    def hills(level: int, swell: float, phase: float, colours: str) -> Picture:
        def colour_at(x: int, y: int) -> Colour | None:
            top = level + swell * math.sin(x / 23 + phase) + 1.3 * math.sin(x / 8 + phase * 3)
            ramp = [KEY[c] for c in colours]
            return shade(ramp, (y - top) / 12, x, y, 0.25) if y > top else None

        return paint((0, 70, 240, 50), colour_at)

    return (
        hills(83, 3, 0.0, "or")
        + hills(92, 3, 2.0, "vo")
        + hills(101, 2.5, 4.4, "Uv")
        + (_HOUSES.moved(166, 102) + _HOUSES.mirrored().moved(241, 102)).recoloured(swap("D", "N"))
        + paint((0, 113, 240, 7), lambda _x, _y: KEY["N"])
    )


def _roof() -> Picture:
    def colour_at(x: int, y: int) -> Colour | None:
        down = y - _RIDGE
        inward = _RIDGE_END + down * 0.8 - x
        if inward < 0:
            return None
        if down < 3:
            return KEY["grc"[down] if x % 10 else "cbu"[down]]
        if inward < 3:
            return KEY["grc"[int(inward)]]
        course, row = divmod(down - 3, 5)
        tile, across = divmod(x + course * 4, 8)
        light = 2.3 - course * 0.3 - inward / 130 + ((tile * 7 + course * 3) % 5 == 0) * 0.6
        if row == 4 or across == 0 or (row == 3 and across in (1, 7)):
            return KEY["N" if light > 1.2 else "K"]
        return KEY["NDSPMM"[max(0, round(light) + (row == 3 or across == 7))]]

    return paint((0, _RIDGE, 240, 120 - _RIDGE), colour_at)


def _tower() -> Picture:
    def colour_at(x: int, y: int) -> Colour | None:
        across = x - 33.5
        if y < 46:
            half = 0.6 + 21 * (max(0, y - 12) / 33) ** 1.7
            if abs(across) > half:
                return None
            if across > max(0, half - 1.5):
                return KEY["r"]
            return KEY[("NDS" if y % 4 else "KND")[(across > -half / 3) + (across > half / 2)]]
        if y < 49:
            return (
                KEY["PSK"[y - 46] if across < 17 else "grN"[y - 46]] if abs(across) < 22 else None
            )
        arch = math.hypot(across, min(0, y - 62))
        if abs(across) > 17 or (arch < 10 and y < 78):
            return None
        if across > 16 or (arch < 11 and y < 79 and across < 0) or (y == 78 and arch < 11):
            return KEY["r"]
        joint = y % 5 == 0 or (x + y // 5 * 4) % 9 == 0
        return KEY[("ND" if joint else "DS")[across > 6]]

    vane = grid("g....g.. gggaaagg g....g..", 30, 7)
    yoke = line([(34, 52), (34, 58)], INK)
    return paint((0, 4, 70, _RIDGE - 4), colour_at) + vane + yoke + _BELL.moved(28, 58)


def _company() -> Picture:
    cheer = ((-10, -12), (8, -12))
    ghosts = [
        (Pose(body.GLAD, flames.UPRIGHT[3]), 64, 0, "I"),
        (Pose(body.UPWARD, flames.UPRIGHT[1], gaze=1), 84, 0, "l"),
        (Pose(body.GLAD, flames.UPRIGHT[4], cheer), 103, 16, "r"),
        (Pose(flame=flames.UPRIGHT[2], hands=((-8, -6), (8, -7)), gaze=1), 121, 0, "I"),
    ]
    hero = body.draw(Pose(body.GLAD, flames.UPRIGHT[0], ((-10, -7), (8, -12)), gaze=1))
    return (
        corpse.lying().moved(103, _RIDGE)
        + stack(
            ghost.living(body.draw(pose)).tinted(KEY[tint]).moved(x, _RIDGE - up)
            for pose, x, up, tint in ghosts
        )
        + hero.moved(140, _RIDGE)
    )


def _edge() -> Picture:
    def colour_at(x: int, y: int) -> Colour | None:
        depth = min(x, y, 239 - x, 119 - y)
        return KEY["KcK"[depth]] if depth < 3 else None

    return paint(_SIZE, colour_at)
