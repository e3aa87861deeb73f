"""The lamp is lit, and the morning after."""

import math

from art.palette import SOOT
from art.sprites import body, flames
from art.sprites.body import Pose
from art.sprites.picture import Picture
from art.story import company, props, weather
from art.story.canvas import Canvas, courses, pool, ramp
from art.story.lens import lens


def lifting() -> Canvas:
    c = Canvas(ground=ramp("NnB", lambda _, y: y / 60))
    weather.clouds(c, 24, 12, "SDN", 3)
    weather.waves(c, 88, 5, 27, 0, "PnnN")
    weather.rain(c, 130)
    for x in (18, 62, 175, 219):
        c.columns(x, 0, 100, "KSD")
    c.rows(0, 46, 240, "SK")
    c.rect(0, 96, 240, 18, courses("suub", 20, 18))
    c.rows(0, 95, 240, "cb")
    c.rows(0, 113, 240, "acbuuss")

    def rays(x: int, y: int) -> float:
        spoke = math.sin(math.atan2(y - 32, x - 134) * 11) > 0.35
        return (5.4 if spoke else 3.0) - math.hypot(x - 134, y - 32) / 24

    c.warm(rays, "subcagx")
    c.columns(130, 64, 49, "subcagacbs")
    c.rows(120, 107, 30, "gacbus")
    lens(c, 134, 35, 34, 40, "AIIWW", "ucg")
    # Its door stands open on the burner.
    c.arch(134, 7, 24, 56, "s")
    c.arch(134, 9, 22, 54, "c")
    c.arch(134, 11, 20, 52, ramp("Ksubc", pool(136, 25, 6, 4.0), 0.5))
    c.columns(134, 40, 12, "cagac")
    c.rows(130, 38, 13, "gac")
    c.columns(135, 31, 7, "KsK")
    c.put(flames.large(6, 19, 0.6), 137, 32)
    ranks = ((113, (70, 86, 102, 118)), (97, (86, 102, 118)), (81, (102, 118)), (65, (119,)))
    number = 0
    for y, xs in ranks:
        for x in xs:
            face = (body.SQUEEZED, body.STRAINING, body.UPWARD)[number % 3]
            ghost = company.ghost(number, Pose(face, hands=company.LIFTING, gaze=1))
            c.put(ghost.where(lambda _, up: up > -19) if x > xs[0] or y == 65 else ghost, x, y)
            number += 1
        number += 1
    for i, x in enumerate((28, 48, 162, 183, 205)):
        ghost = company.ghost(
            i + 1, Pose(body.GLAD if i % 2 else body.UPWARD, hands=company.CHEER, gaze=1)
        )
        c.put(ghost if x < 120 else ghost.mirrored(), x, 113)
    reach = Pose(
        body.KEEN, flames.TRAILING[0].mirrored(), ((-8, -9), (9, -12)), stretch=-1, lean=2, gaze=1
    )
    c.put(company.hero(reach), 122, 48)
    props.sparkle(c, (146, 21), (126, 17), (148, 33))
    return c


def morning() -> Canvas:
    c = Canvas(ground=courses("ubbc", 22, 11))
    c.light(lambda x, y: max(0, pool(106, 60, 60, 2.2)(x, y)))
    view = Canvas(ground=ramp("AIIxW", lambda x, y: y / 30 + max(0, pool(62, 46, 20, 2.6)(x, y))))
    view.oval(62, 46, 12, 12, "g")
    view.oval(62, 46, 10, 10, "W")
    for x, y in ((140, 30), (150, 26), (161, 31), (88, 20), (96, 22)):
        view.oval(x, y, 9, 4, "W")
    view.rect(0, 68, 240, 40, ramp("IAB", lambda _, y: 0.5 + (y - 68) / 22))
    for i, y in enumerate(range(69, 96, 3)):
        view.rows(54 - i + i % 2 * 5, y, 12 + i, "W")
    view.put(weather.SMALL_BOAT, 84, 80)
    for x, y in ((80, 36), (92, 43)):
        view.stamp("BB.BB ..B..", x, y)
    for half, letter in ((76, "b"), (75, "c"), (74, "a"), (71, "b")):
        c.arch(106, 66 - half, half, 100, letter)
    props.through(c, view, 106, -4, 70, 98)
    c.rect(0, 108, 240, 12, ramp("bc", lambda _, y: (y - 109) / 6))
    c.rows(0, 97, 240, "xgggggaacbu")
    c.poly([(14, 88), (32, 88), (29, 101), (17, 101)], ramp("reC", lambda x, _: (x - 14) / 12))
    for x, y in ((15, 76), (23, 68), (30, 77)):
        c.line([(23, 87), (x, y)], "f")
        c.stamp(".rrr. rrWrr rWgWr rrWre .ree.", x - 2, y + 2)
    c.stamp("ll...ll .lf.fl. ..fff..", 20, 88)
    c.poly([(96, 97), (140, 97), (133, 103), (103, 103)], ramp("WAB", lambda _, y: (y - 97) / 2))
    c.oval(118, 20, 13, 14, ramp(".xW", pool(118, 20, 6, 2.4, 1), 0.8))
    c.put(_marbled(company.close(60, company.GLAD, (-9, -9))), 118, 97)
    c.put(_keeper())
    props.sparkle(c, (96, 31), (141, 42), (92, 64))
    return c


def _marbled(candle: Picture) -> Picture:
    """A twist of each ghost's colour runs through the new wax."""
    for i, tint in enumerate(company.TINTS):
        stripe = {
            (x, y): colour
            for (x, y), colour in candle.pixels.items()
            if -12 <= x < 12 and 0 <= y + 36 - i * 7 + 3 * math.sin(x / 8) < 4
        }
        candle += Picture(stripe).recoloured(tint)
    return candle


def _keeper() -> Picture:
    """In profile and still in her oilskin, with a hand at the candle's dish."""
    c = Canvas()
    oilskin = ramp("gac", lambda x, y: (x - 196) / 22 + (y - 80) / 60, 0.15)
    c.poly([(190, 66), (214, 60), (230, 72), (240, 96), (240, 120), (184, 120), (182, 84)], oilskin)
    c.oval(220, 27, 9, 9, lambda x, y: "VVM"[(x + y) // 2 % 3])
    c.rect(193, 54, 15, 12, "c")
    face = [(184, 26), (180, 34), (180, 40), (175, 47), (176, 49), (180, 50), (180, 56), (182, 61)]
    c.poly(
        [*face, (188, 63), (200, 59), (208, 46), (204, 24)],
        ramp("xtc", lambda x, y: (x - 188) / 15 + (y - 45) / 50, 0),
    )
    hair = [(181, 29), (186, 21), (198, 17), (210, 21), (216, 32), (215, 46), (208, 55), (203, 44)]
    c.poly(
        [*hair, (196, 39), (191, 29)],
        ramp("WVM", lambda x, y: (x - 182) / 22 + (int(math.hypot(x - 222, y - 14)) % 5 == 0)),
    )
    c.oval(202, 45, 3, 4, "c")
    c.oval(201.5, 45, 2, 3, "x")
    c.stamp("g g", 202, 51)
    c.stamp(".MMMM. M....M", 182, 37)
    c.stamp(".uuuu..c uu..uuc. u....u.c", 183, 42)
    c.oval(190, 47.5, 4, 3, "r")
    c.stamp(".......u u.....u. .uuuuu..", 180, 56)
    c.poly([(188, 65), (210, 56), (216, 63), (196, 74), (187, 72)], lambda x, y: "CeC"[(x + y) % 3])
    arm = [(203, 76), (218, 80), (208, 101), (196, 105), (163, 103), (163, 90), (190, 89)]
    c.poly(arm, ramp("ga", lambda x, y: (y - 88) / 14 + (x - 170) / 90))
    c.line([(218, 80), (208, 101), (196, 105), (163, 103)], "c")
    c.line([(203, 76), (190, 89), (196, 93)], "c")
    c.columns(162, 89, 15, "xgac")
    hand = [(162, 92), (154, 90), (149, 84), (146, 85), (149, 92), (139, 91), (138, 96), (146, 101)]
    c.poly([*hand, (162, 101)], ramp("xt", lambda _, y: (y - 92) / 9, 0))
    c.line([(140, 94), (147, 95)], "c")
    c.line([(142, 97), (148, 98)], "c")
    return c.picture().outlined(SOOT)
