"""The house from outside: in the storm, at dusk, and lit."""

import math

from art.sprites import body
from art.sprites.body import Pose
from art.sprites.grid import swap
from art.story import company, ending, props, weather
from art.story.canvas import Canvas, courses, pool, ramp
from art.story.lens import lens

_LAMP = (210, 19)


def _headland(c: Canvas, lit: bool) -> None:
    cliff = [
        (240, 66),
        (160, 66),
        (146, 69),
        (151, 76),
        (156, 79),
        (153, 88),
        (160, 95),
        (149, 120),
    ]
    c.poly([*cliff, (240, 120)], weather.rock("KNND" if lit else "KKND", 7))
    c.line(cliff[1:], "S")
    c.rows(152, 66, 88, "mp" if lit else "pK")
    house = Canvas()
    wall, roof = (courses("NDDS", 6, 3), "n") if lit else ("K", "K")
    for box in ((160, 38, 17, 28), (177, 49, 24, 17), (201, 27, 19, 39), (220, 54, 12, 12)):
        house.rect(*box, wall)
    house.poly([(157, 39), (164, 33), (168.5, 22), (173, 33), (180, 39)], roof)
    house.poly([(177, 50), (179, 42), (201, 42), (201, 50)], roof)
    house.poly([(220, 48), (234, 55), (220, 55)], roof)
    for x in (183, 194):
        house.rect(x, 37, 3, 6, "N" if lit else "K")
    house.rect(168, 18, 1, 5, "K")
    house.oval(210.5, 14, 8.5, 5, "C" if lit else "K")
    house.rect(210, 6, 1, 4, "K")
    house.rect(203, 14, 15, 11, "K")
    house.rows(198, 25, 25, "KK")
    house.rect(198, 22, 25, 3, lambda x, y: "K" if y == 22 or x % 2 == 0 else ".")
    shape = house.picture()
    c.put(shape.recoloured(swap("KNDSnC", "SSSSSS" if lit else "MMMMMM")), -1, 0)
    c.put(shape)
    c.rect(204, 15, 13, 7, ramp("agW", pool(*_LAMP, 4, 2.8)) if lit else "D")
    for x in (206, 214):
        c.columns(x, 15, 7, "a" if lit else "K")
    panes = [(x, y) for x in (162, 167, 172) for y in (42, 50, 58)]
    panes += [(x, y) for x in (204, 209, 214) for y in (31, 40, 49, 58)]
    for x, y in [*panes, (179, 54), (183, 54), (193, 54), (197, 54), (223, 58), (227, 58)]:
        c.rows(x, y, 2, "xgga" if lit else "DNNN")
    c.arch(189, 58, 2, 66, "a" if lit else "N")


def storm() -> Canvas:
    c = Canvas(ground=ramp("NnBPM", pool(150, 42, 36, 3.9), 0.6))
    weather.clouds(c, 26, 12, "PSDN", 3, -0.07)
    weather.clouds(c, 12, 10, "SNNK", 8, -0.04)
    bolt = [(134, 8), (125, 27), (132, 31), (120, 53), (126, 56), (117, 80)]
    weather.lightning(c, bolt, [(125, 27), (112, 35), (108, 47)], [(132, 31), (142, 44)])
    weather.waves(c, 82, 8, 31, 0, "MBnnN")
    _headland(c, lit=False)
    _breaker(c)
    c.put(weather.boat(-0.22), 82, 93)
    weather.waves(c, 99, 7, 43, 12, "IABnN")
    weather.waves(c, 109, 19, 74, 26, "WABnN")
    weather.waves(c, 123, 17, 88, 64, "VBnNK")
    weather.rain(c, 190, 7)
    return c


def _breaker(c: Canvas) -> None:
    """It curls over the boat's stern."""
    outline = [(0, 64), (10, 47), (22, 36), (36, 31), (49, 33), (58, 41), (60, 49), (52, 45)]
    outline += [(44, 47), (39, 56), (40, 70), (49, 83), (66, 92), (110, 98), (110, 120), (0, 120)]

    def level(x: int, y: int) -> float:
        out = math.hypot(x - 62, (y - 62) * 0.85)
        return 3.5 - out / 22 + 0.55 * math.sin(out * 0.9)

    c.poly(outline, ramp("NnBA", level))
    for letter, drop in (("I", 2), ("W", 0)):
        for i, (x, y) in enumerate(weather.along(outline[:7], 3)):
            size = 1.2 + x / 26 + i % 3 * 0.6
            c.oval(x, y + drop, size, size, letter)
    for x, y in ((63, 54), (66, 47), (57, 56), (62, 36), (68, 57), (54, 28), (61, 61), (42, 25)):
        c.stamp("WI I.", x, y)


def homecoming() -> Canvas:
    c = Canvas(ground=ramp("NnBP", pool(200, 50, 70, 2.7), 0.6))
    props.sparkle(c, (96, 14), (140, 10), (60, 30), (182, 9), (232, 36), letter="M")
    weather.clouds(c, 20, 11, "PSDN", 3, -0.2)

    def beam(x: int, y: int) -> float:
        far = _LAMP[0] - x
        return 1 - abs(y - _LAMP[1] - far * 0.25) / (3.5 + far * 0.155) if far > 0 else -1

    weather.waves(c, 82, 4, 31, 0, "ABnnN")
    c.warm(pool(*_LAMP, 6.5, 4.2, 1), "UUbcagx")
    ray = ramp(".cagxW", lambda x, y: min(beam(x, y) * 7, 1.3 + beam(x, y) * 1.3 + x / 85), 0.8)
    c.rect(0, 0, 210, 79, ray)
    weather.waves(c, 84, 5, 37, 11, "gBnnN")
    _headland(c, lit=True)
    weather.waves(c, 93, 5, 41, 5, "gBBnN")
    c.put(weather.boat(0.07), 72, 96)
    weather.waves(c, 102, 7, 57, 22, "xABnN")
    weather.waves(c, 117, 9, 72, 64, "IBnNK")
    for x, y in (
        (20, 88),
        (38, 87),
        (104, 88),
        (120, 86),
        (30, 97),
        (112, 98),
        (50, 106),
        (88, 107),
    ):
        c.stamp("ggggg... ..aaaaaa", x, y)
    c.rows(196, 18, 29, "W")
    return c


def dusk() -> Canvas:
    c = Canvas(ground=ramp("NUwCea", lambda x, y: 0.9 + y / 36 + pool(180, 88, 90, 1.7)(x, y)))
    c.oval(170, 88, 13, 13, ramp("xg", lambda _, y: (y - 78) / 8))
    # The storm comes from behind them, and leaves the tower against clear sky.
    weather.clouds(c, 46, 12, "eCwD", 6, -0.2)
    weather.lightning(c, [(80, 8), (72, 28), (78, 31), (68, 52)], [(78, 31), (87, 42)])
    weather.clouds(c, 28, 11, "PSDN", 2, -0.17)
    c.rect(0, 88, 240, 32, ramp("wUnN", lambda _, y: (y - 88) / 8))
    for i, y in enumerate(range(89, 112, 2)):
        c.rows(160 + i % 3 * 3, y, 15 - i, "aeeC"[i // 3])
    c.poly([(196, 46), (222, 46), (227, 120), (191, 120)], courses("KNND", 8, 5))
    c.line([(196, 46), (191, 120)], "e")
    c.rect(197, 24, 24, 19, "K")
    lens(c, 209, 33, 8, 8, "NnBBP", "Kub")
    for x in (196, 220):
        c.columns(x, 24, 19, "CK")
    c.arch(209, 14, 15, 24, "e")
    c.arch(210, 14, 15, 24, "K")
    c.rows(192, 23, 35, "KK")
    c.columns(208, 10, 6, "CK")
    c.rows(190, 43, 38, "CKKK")
    c.rect(190, 38, 38, 5, lambda x, y: "K" if y == 38 or x % 3 == 1 else ".")
    for y in (56, 78, 100):
        c.arch(209, y, 3, y + 10, "K")
    # The very roof of the picture before, with the gold gone from its edges.
    c.put((ending._roof() + ending._tower()).recoloured(swap("grPMSDa", "eCSSDNc")))
    for i, x in enumerate((64, 83, 102, 121)):
        face = body.WIDE if i == 2 else body.UPWARD if i % 2 else body.OPEN
        c.put(company.ghost((0, 1, 2, 4)[i], Pose(face, gaze=1)), x, 88)
    c.put(company.hero(Pose(body.UPWARD, hands=((-8, -6), (9, -13)), gaze=1)), 140, 88)
    return c
