"""The candle and its ghosts: at the game's size, and drawn again for close-ups."""

import math
from dataclasses import replace

from art.palette import SOOT
from art.sprites import body, flames
from art.sprites.body import Pose
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture
from art.story.canvas import Canvas, noise

_WARM = "WxtcagresubC"
TINTS = [
    swap(_WARM, letters)
    for letters in ("WIABAIABnnBB", "xlfmflffppmm", "xreCerCCwwCw", "VovUvovvNNUU")
]
CHEER = ((-10, -12), (8, -12))
LIFTING = ((-7, -18), (5, -18))

GLAD, WONDER, BRAVE = strip(
    """
    ............... ..KKK.....KKK.. ...............
    ............... .KWWKK...KWWKK. ..KKK.....KKK..
    ..KKK.....KKK.. .KWWKK...KWWKK. .KWWKK...KWWKK.
    .KKKKK...KKKKK. .KKKKK...KKKKK. .KWWKK...KWWKK.
    KK...KK.KK...KK .KKKKK...KKKKK. .KKKKK...KKKKK.
    K.....K.K.....K .KKKbK...KKKbK. .KKKbK...KKKbK.
    ............... ..KKK.....KKK.. ..KKK.....KKK..
    rrr.uuuuuuu.rrr rr...........rr rr...........rr
    rrr.uCCCCCu.rrr rrr....uu...rrr rrr..u...u..rrr
    .....uCeeu..... ......uCCu..... ......uuu......
    ......uuu...... .......uu...... ...............
    """,
    -7,
)
BACK = Picture()


def hero(pose: Pose) -> Picture:
    return body.draw(pose)


def ghost(number: int, pose: Pose) -> Picture:
    """Its number picks its colour and its flame."""
    lit = replace(pose, flame=flames.UPRIGHT[number % 6])
    return body.draw(lit).recoloured(TINTS[number % 4])


def close(tall: int, face: Picture, arms: tuple[int, int] = (4, 4), half: int = 12) -> Picture:
    """Twice the size, with `tall` rows of wax. Each hand is so many rows below its shoulder."""
    c = Canvas(60, tall + 6)
    foot = tall + 2
    shoulder = min(foot - 8, 22)
    for side, drop in zip((-1, 1), arms, strict=True):
        hand = (30 + side * (half + 4 + (drop < 0) * 2), shoulder + drop)
        c.line([(30 + side * (half - 1), shoulder + 1), (hand[0], hand[1] + 1)], "t", 3)
        c.line([(30 + side * (half - 1), shoulder), hand], "x", 2)
        c.oval(*hand, 2.6, 2.6, "x")
        c.oval(30 + side * 6, foot + 2, 4, 3, lambda _, y: "a" if y > foot else "c")
    for i in range(2 * half):
        x, edge = 30 - half + i, min(i, 2 * half - 1 - i)
        top, bottom = 2 + (edge == 0), foot - max(0, 2 - edge)
        c.rect(x, top, 1, bottom - top, "t" if i < 3 or edge == 0 else "x")
        c.rect(x, bottom - 2, 1, 2, "c" if i < 3 else "t")
        drip = (9, 12, 12, 9, 3, 2, 3, 4, 4, 3, 2, 2)[edge] if edge < 12 else 2
        drip = drip * 2 // 3 + 1 if i > half else drip + 1
        c.rect(x, top, 1, drip + 1, "t")
        c.rect(x, top, 1, drip, "W")
    c.oval(30, 2.5, half - 3, 2, lambda x, _: "a" if abs(x - 29.5) < 3 else "g")
    c.put(face, 31, min(11, tall - 10))
    wax = c.picture().moved(-30, -foot - 4).outlined(SOOT).where(lambda _, y: y < 0)
    fire = flames.large(6, 21, 0.15).moved(0, -tall - 6)
    return wax + fire + grid(".b ub uu uu", -1, -tall - 8)


def smoke(c: Canvas, x: int, y: int, tall: int) -> None:
    """A thread from a dead wick."""
    for up in range(tall):
        if up < tall * 0.7 or up % 2:
            sway = math.sin(up / 3 + noise(x) * 6) * min(2.5, up / 4)
            c.dot(x + round(sway), y - up, "M" if up < tall / 2 else "P")
