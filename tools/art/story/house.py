"""The keeper's house in cutaway, with every room dark."""

from art.sprites.picture import Picture
from art.sprites.script import Clip, still
from art.story import weather, windows
from art.story.canvas import Canvas, courses, moonlit, noise, pool, ramp
from art.story.lens import lens
from art.story.rooms import rooms

_STONE = courses("DSSP", 10, 5)
_SLATES = courses("NnnB", 6, 4)
_GROUND = 262


def clips() -> list[Clip]:
    """The house, then what the game lays over it."""
    lit = rooms()
    return [
        still(
            "house", _house(lit), "The house and its rooms are anchored at the screen's top left."
        ),
        *(still(f"room-{name}", room) for name, room in lit.items()),
        *windows.clips(),
    ]


def _house(lit: dict[str, Picture]) -> Picture:
    c = Canvas(640, 320, ramp("nDUS", lambda _, y: y / 110))
    weather.clouds(c, 150, 22, "SDn", 5)
    weather.clouds(c, 84, 24, "PSDn", 2)
    weather.clouds(c, 46, 20, "SDDN", 3)
    weather.clouds(c, 14, 18, "DNNK", 4)
    weather.lightning(
        c,
        [(632, 52), (622, 88), (630, 96), (618, 136), (625, 142), (617, 186)],
        [(630, 96), (638, 122)],
    )
    weather.rain(c, 900, 7)
    _shore(c)
    _hall(c)
    for left in (32, 402):
        _tower(c, left)
    _belfry_roof(c)
    _lantern(c)
    _stairs(c, 212, 312, (62, 112, 162, 212, 268))
    _stairs(c, 408, 256, (62, 112, 162, 212))
    for room in lit.values():
        left, top, width, height = room.bounds()
        c.frame(left - 1, top - 1, width + 2, height + 2, "K")
        c.put(moonlit(room, "KNNDDSSS"))
    _garden(c)
    return c.picture()


def _shore(c: Canvas) -> None:
    weather.waves(c, 258, 4, 23, 0, "PBnnN")
    weather.waves(c, 276, 7, 37, 9, "MBnnN")
    weather.waves(c, 294, 9, 47, 20, "VBnnN")
    cliff = [(0, 256), (20, 261), (618, 261), (612, 268), (580, 271), (548, 276), (520, 280)]
    cliff += [(508, 294), (482, 299), (470, 320), (0, 320)]
    c.poly([(x + 2, y + 1) for x, y in cliff], "K")
    c.poly(cliff, weather.rock("KNDS"))
    c.line(cliff[2:-1], "S", 2)
    c.line([(x + 1, y + 1) for x, y in cliff[2:-1]], "P")
    c.light(lambda x, y: -max(0, y - 288) / 28, (0, 288, 470, 32))
    c.put(weather.SMALL_BOAT.mirrored().warped(lambda x, y: (x, y + x // 6)), 596, 301)
    for x, top in ((520, 296), (541, 302)):
        c.poly([(x - 10, 320), (x - 3, top + 3), (x, top), (x + 11, 320)], "K")
        c.line([(x, top + 1), (x + 6, top + 13)], "S")
    sea = Canvas(210, 320)
    weather.waves(sea, 305, 7, 41, 3, "VABnn")
    weather.waves(sea, 318, 10, 53, 30, "WABnN")
    c.put(sea.picture().where(lambda x, y: x > 40 + (320 - y) * 4 or y > 322 - x / 5), 430)


def _tower(c: Canvas, left: int) -> None:
    c.rect(left - 1, 57, 208, _GROUND - 57, "K")
    c.rect(left, 57, 206, _GROUND - 57, _STONE)
    for y in range(62, _GROUND - 4, 5):
        wide = 4 + y // 5 % 2 * 2
        c.rows(left, y, wide, "MPPPD")
        c.rows(left + 206 - wide, y, wide, "MPPPD")
    for y in (107, 157, 207):
        c.rows(left - 2, y, 210, "MPSN")
    c.rows(left - 3, 257, 212, "MPSSD")
    c.rows(left - 4, 55, 214, "VMPDSN")


def _stairs(c: Canvas, left: int, bottom: int, floors: tuple[int, ...]) -> None:
    c.frame(left - 1, 61, 22, bottom - 60, "KN")
    for top in floors:
        floor = top + 44
        c.rect(left - 4, floor - 17, 28, 15, "N")
        c.arch(left + 10, top + 3, 2, top + 11, "B")
        c.rows(left, floor - 2, 20, "bu")
        for step in range(0 if top == floors[0] else 8):
            rise = 3 if top < _GROUND else 3.4
            c.rows(left + 16 - step * 2, floor - 26 - round((step + 1) * rise), 4, "busK")
            c.rows(left + step * 2, floor - 5 - step * 3, 5, "cbus")
        if top != floors[0]:
            c.line([(left, floor - 12), (left + 15, floor - 34)], "u")


def _chimney(c: Canvas, left: int, top: int, bottom: int) -> None:
    c.rect(left - 1, top + 4, 14, bottom - top - 4, "K")
    c.rect(left, top + 4, 12, bottom - top - 4, courses("suub", 4, 3))
    c.rows(left - 1, top + 4, 14, "MSK")
    for x in (left + 1, left + 7):
        c.stamp("cccb .cb. .cb. .cb.", x, top + 4)


def _roof(c: Canvas, left: int, right: int, eaves: int, ridge: int, hip: int) -> None:
    """Hipped, with a flare at the eaves."""
    knee = eaves - (eaves - ridge) // 4
    edge = [(left, eaves), (left + hip // 2, knee), (left + hip, ridge)]
    edge += [(right - hip, ridge), (right - hip // 2, knee), (right, eaves)]
    c.poly(edge, _SLATES)
    c.line([(x, y - 1) for x, y in edge], "K")
    c.line(edge, "P")
    c.line(edge[2:], "M")


def _dormer(c: Canvas, x: int, base: int) -> None:
    c.frame(x - 7, base - 13, 14, 14, "KS")
    c.poly([(x - 10, base - 11), (x, base - 21), (x + 10, base - 11)], "D")
    c.line([(x - 10, base - 12), (x - 1, base - 21), (x + 9, base - 12)], "M")
    c.arch(
        x, base - 13, 4, base - 1, lambda across, y: "P" if across == x or y == base - 7 else "K"
    )
    c.rows(x - 7, base - 1, 14, "M")


def _hall(c: Canvas) -> None:
    _roof(c, 200, 440, 156, 118, 30)
    for x in range(240, 402, 4):
        c.stamp(".P. P.P", x, 118)
    for x in (254, 374):
        _chimney(c, x, 104, 130)
    for x in (272, 368):
        _dormer(c, x, 152)
    c.rect(236, 157, 168, _GROUND - 157, _STONE)
    gable = [(286, 157), (320, 122), (354, 157)]
    c.poly(gable, _STONE)
    c.line(gable, "K", 5)
    c.line(gable, "P", 3)
    c.line([(x, y - 1) for x, y in gable], "V")
    for radius, letter in ((9, "M"), (8, "K"), (7, "n")):
        c.oval(320.5, 144.5, radius, radius, letter)
    c.stamp(
        "....V.... ....V.... ..P.V.P.. ...VVV... VVVVKVVVV ...VVV... ..P.V.P.. ....V.... ....V....",
        316,
        149,
    )
    for y in (157, 207):
        c.rows(236, y, 168, "MPSN")
    for x in (256, 282, 358, 384):
        c.arch(x, 219, 7, 247, "P")
        c.arch(x, 220, 6, 246, "K")
        c.arch(x, 221, 5, 245, lambda a, y: "D" if a % 26 == 0 or y % 8 == 5 else "N")
        c.columns(x - 1, 221, 24, "DD")
        c.rows(x - 8, 246, 16, "MN")
    c.arch(320, 224, 13, 257, "M")
    c.arch(320, 226, 11, 257, "K")
    c.arch(320, 227, 10, 257, lambda x, _: "CCCw"[x % 4])
    c.columns(319, 227, 30, "wK")
    c.stamp("a..a c..c", 318, 245)
    for x in (300, 335):
        c.columns(x, 222, 35, "NPMVS")
    c.poly([(294, 222), (320, 210), (346, 222)], "S")
    c.line([(294, 221), (319, 210), (345, 221)], "V")
    c.rows(295, 222, 50, "MN")
    c.rows(236, 257, 168, "MPSSD")
    for step in range(4):
        c.rows(300 - step * 4, 257 + step * 3, 40 + step * 8, "MSN")


def _belfry_roof(c: Canvas) -> None:
    _roof(c, 27, 242, 54, 33, 36)
    _chimney(c, 56, 20, 44)
    for x in (92, 178):
        _dormer(c, x, 54)
    c.frame(121, 28, 28, 27, "K")
    c.rect(122, 28, 26, 27, _STONE)
    c.arch(135, 32, 9, 52, "M")
    c.arch(135, 33, 8, 51, "K")
    c.stamp(
        "....uu.... ...ubcc... ..uubbca.. ..uubbca.. ..uubbca.. .uubbbcca. uubbbbccca ....bc....",
        130,
        46,
    )
    _roof(c, 117, 153, 29, 14, 18)
    c.rows(117, 29, 37, "MN")
    c.stamp("c..c..c. cccccccc c..c..c. ...c.... ...c....", 132, 14)


def _lantern(c: Canvas) -> None:
    _roof(c, 398, 612, 54, 44, 30)
    _chimney(c, 420, 30, 50)
    c.rect(474, 15, 84, 34, ramp("NnB", pool(516, 30, 30, 1.7)))
    lens(c, 516, 31, 17, 16, "nBBAM", "ubc")
    for x in (473, 490, 539, 556):
        c.columns(x, 15, 34, "KMS")
    dome = ramp("wCe", lambda x, y: 1.5 - abs(x - 528) / 38 - y / 22)
    c.oval(516, 15, 45, 12, lambda x, y: "K" if y < 14 else ".")
    c.oval(516, 15, 44, 11, lambda x, y: dome(x, y) if y < 14 else ".")
    c.stamp("..aa.. .cagc. ..cb.. .cccb.", 513, 4)
    c.rows(468, 13, 96, "MSK")
    c.rows(456, 48, 120, "VMPN")
    c.rect(464, 52, 104, 3, lambda x, _: "PSNN"[x % 4])
    for left in (456, 538):
        c.rect(left, 40, 38, 8, lambda x, y: "M" if y == 40 else "P" if x % 4 == 0 else ".")


def _garden(c: Canvas) -> None:
    for x in range(618):
        if not 286 < x < 353:
            tuft = int(noise(x, 3) * 3)
            c.rect(
                x,
                261 - tuft,
                1,
                3 + tuft + int(noise(x // 3) * 3),
                ramp("fmp", lambda _, y: (y - 258) / 3),
            )
    # Ivy ties the walls to the ground, and keeps clear of the rooms.
    for left, top, width in ((27, 150, 10), (236, 214, 11), (393, 226, 12), (602, 190, 8)):
        for y in range(top, 260):
            x = left + int(noise(y, left) * (width - 2))
            c.stamp("fm. mmp .p." if y % 3 == 0 else "mp pp", x, y + 2)
    for y in range(200, 250, 9):
        x, half = 8 + (y - 200) // 9, 6 + (y - 200) // 7
        c.poly([(x - 3, y - 6), (x + half, y + 13), (x - half - 2, y + 11)], "p")
        c.line([(x - 2, y - 4), (x + half - 1, y + 12)], "m")
    c.columns(12, 256, 5, "su")
