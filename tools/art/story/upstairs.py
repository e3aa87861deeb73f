"""From the glasshouse to the ballroom."""

import math

from art.sprites import body, flames
from art.sprites.body import Pose
from art.story import company, props, weather
from art.story.canvas import Canvas, courses, moonlit, noise, pool, ramp
from art.story.portraits import portrait


def thaw() -> Canvas:
    c = Canvas(ground="N")
    for x in range(0, 260, 40):
        c.arch(x, 5, 20, 90, "P")
        c.arch(x, 7, 18, 88, ramp("nnB", lambda x, y: y / 50 + ((x + y) % 40 < 5) * 0.7))
        c.columns(x, 7, 81, "S")
    for y in (28, 58):
        c.rows(0, y, 240, "PN")
    for x, y in ((166, 86), (184, 56), (206, 86), (236, 58), (216, 56), (172, 28), (232, 28)):
        _frost(c, x, y, 20)
    c.rect(0, 90, 240, 12, courses("NDDS", 10, 4))
    c.warm(pool(131, 63, 10, 3.5, 1), "UUbcagx")
    garden = Canvas()
    for x, tall in ((10, 44), (46, 30), (190, 34), (226, 48)):
        _fern(garden, x, 90, tall)
    garden.rect(0, 102, 240, 18, courses("ubbc", 16, 6))
    garden.rows(0, 102, 240, "ac")
    for x in (10, 46, 88, 190, 226):
        garden.poly([(x - 9, 91), (x + 9, 91), (x + 6, 102), (x - 6, 102)], "c")
        garden.rows(x - 10, 88, 20, "aacu")
    # The thaw is the candle's trail: it has come from the left.
    warm = garden.picture()
    c.put(moonlit(warm, "nBBAAIWW"))
    c.put(warm.where(lambda x, y: x + 8 * math.sin(y / 5) + noise(x, y) * 5 < 168))
    for x in range(150, 240, 5):
        for top in (3, 30, 104):
            if top < 100 or x > 172:
                tall = 3 + round(noise(x, top) * (x - 140) / 7)
                c.poly([(x, top), (x + 4, top), (x + 2, top + tall)], lambda a, _: "WIIAI"[a % 5])
    for x, y in ((138, 36), (146, 46), (128, 12), (153, 40)):
        c.stamp(".I. .I. IWI AIA", x, y)
    c.line([(88, 88), (85, 74), (87, 60), (92, 50)], "f", 2)
    for x, y in ((78, 74), (94, 70)):
        c.oval(x, y, 7, 3, ramp("lf", lambda _, down: down % 4 / 3))
    _flower(c, 92, 45, 16, "Cer")
    for x, y, letters in ((22, 66, "Uvo"), (56, 72, "cag"), (36, 78, "MVW")):
        c.line([(x, y), (10 if x < 30 else 46, 87)], "f")
        _flower(c, x, y, 6, letters)
    c.put(company.close(26, company.GLAD, (4, -8)).mirrored(), 132, 102)
    props.sparkle(c, (70, 31), (114, 27), (112, 62), (66, 53))
    props.sparkle(c, (178, 51), (214, 21), (196, 46), (168, 77), letter="I")
    return c


def _frost(c: Canvas, x: int, y: int, tall: int) -> None:
    """A feather of ice on a pane."""
    for up in range(0, tall, 3):
        at, wide = x - up * up // 50, (tall - up) // 3
        c.line([(at - wide, y - up - wide), (at, y - up), (at + wide, y - up - wide)], "B")
        c.columns(at, y - up - 2, 3, "A")


def _fern(c: Canvas, x: int, y: int, tall: int) -> None:
    for lean in (-1.0, 1.0, -0.55, 0.55, -0.15, 0.2):
        for step in range(0, tall, 2):
            out = step / tall
            px = round(x + lean * tall * 0.7 * out**1.4)
            py = round(y - step * (1.2 - abs(lean) * out * 0.85))
            wide = round(4 * math.sin(math.pi * (0.1 + out * 0.85)))
            c.line([(px - wide, py + 1), (px, py), (px + wide, py + 1)], "mf"[step // 2 % 2])
            c.rect(px, py - 1, 1, 2, "l")


def _flower(c: Canvas, x: int, y: int, radius: int, letters: str) -> None:
    for reach, turn in ((0.62, 0.0), (0.36, 0.5)):
        for petal in range(6):
            angle = (petal + turn) * math.tau / 6
            px, py = x + math.cos(angle) * radius * reach, y + math.sin(angle) * radius * reach
            size = radius * (0.2 + reach * 0.3)
            c.oval(px, py, size + 0.8, size + 0.8, letters[0])
            c.oval(
                px, py, size, size, ramp(letters[::-1], pool(x, y, radius / (2.4 + turn * 3), 2, 1))
            )
    c.oval(x, y, radius * 0.24, radius * 0.24, lambda a, b: "gga"[(a + 2 * b) % 3])


def keepers() -> Canvas:
    c = Canvas(ground=lambda x, y: "C" if abs(x % 12 - 6) + abs(y % 16 - 8) in (3, 4) else "w")
    c.rect(0, 72, 240, 30, "b")
    for x in range(4, 240, 26):
        c.frame(x, 78, 22, 19, "ucb")
    c.rows(0, 70, 240, "acbs")
    props.boards(c, 102)
    c.rows(0, 105, 240, "aCCCCCCCCCa")
    props.gloom(c, 130, 70, 76, 0.5, -1.4)
    c.rows(0, 8, 240, "cs")
    for number in range(7):
        x, y = 10 + number * 32, 16 + abs(number - 3) * 2
        c.line([(x + 6, y), (x + 14, 9), (x + 21, y)], "b")
        c.rect(x + 2, y + 2, 28, 42, "K")
        c.put(portrait(number), x, y)
    c.glow(126, 88, 13, 0.9)
    walk = ((-5, -2), (3, -3))
    c.put(company.hero(Pose(body.UPWARD, feet=walk, gaze=1)), 126, 110)
    for i, x in enumerate((100, 80, 60, 38)):
        face = (body.UPWARD, body.OPEN, body.WIDE, body.UPWARD)[i]
        c.put(company.ghost(i, Pose(face, feet=walk, gaze=1)), x, 110)
    return c


def lookout() -> Canvas:
    c = Canvas(ground=courses("NDDS", 10, 10))
    view = Canvas(ground=ramp("nBPM", pool(140, 52, 34, 3.2), 0.6))
    weather.clouds(view, 18, 10, "PSDN", 3)
    weather.waves(view, 60, 5, 23, 0, "MBnnN")
    view.put(weather.boat(-0.14), 126, 66)
    for x, top in ((170, 36), (155, 50), (183, 48)):
        peak = [(x - 12, 78), (x - 6, top + 14), (x - 3, top + 11), (x, top), (x + 5, top + 8)]
        view.poly([*peak, (x + 13, 78)], ramp("KND", lambda a, y: noise(a // 3, y // 7) * 1.4))
        view.line(peak[:4], "M")
    weather.waves(view, 74, 9, 37, 6, "WABnN")
    weather.waves(view, 88, 9, 47, 30, "VBnnN")
    weather.rain(view, 140)
    for half, letter in ((76, "K"), (75, "b"), (74, "c"), (72, "u"), (70, "K")):
        c.arch(124, 67 - half, half, 98, letter)
    props.through(c, view, 124, -2, 69, 96)
    c.rows(40, 96, 168, "acccbbusK")
    c.line([(0, 12), (26, 16), (50, 15), (71, 11)], "t")
    c.poly(
        [(8, 14), (36, 16), (39, 66), (22, 63), (6, 67)],
        lambda x, y: "B" if y in (56, 58) else "MVVVMP"[x % 6],
    )
    c.columns(218, 0, 92, "ubcacb")
    for y in (22, 60):
        c.rows(216, y, 10, "acu")
    c.oval(224, 110, 26, 22, ramp("ubca", pool(212, 98, 9, 3.3)))
    c.rows(198, 89, 42, "gacu")
    _steam(c)
    c.put(company.close(24, company.BACK, (3, -7)), 80, 98)
    return c


def _steam(c: Canvas) -> None:
    """Billows from the copper: thin at their edges, and curling where they are thick."""
    puffs = [(172, 6, 8), (187, 12, 11), (206, 12, 12), (228, 22, 14), (208, 32, 11)]
    puffs += [(230, 48, 12), (213, 55, 10), (228, 68, 9), (216, 74, 7), (224, 83, 6)]
    puffs += [(4, 88, 12), (20, 98, 12), (4, 108, 13), (40, 110, 12), (22, 118, 12)]
    puffs += [(60, 118, 10), (77, 122, 8), (160, 122, 8), (177, 118, 10)]
    for x, y, radius in puffs:
        c.oval(x, y, radius * 1.2 + 2, radius + 2, lambda a, b: "P."[(a + b) % 2])
    for x, y, radius in puffs:
        top = pool(x - 2, y - radius * 0.45, radius * 0.95, 1.85)
        c.oval(x, y, radius * 1.2, radius, ramp("PMV", top, 0.4))
        if radius > 10:
            c.stamp("..PPPP.. .P....P. P..PP..P P.P....P P..PPPP. .P......", x - 3, y + 4)
    for x, y in ((34, 84), (52, 98), (192, 104), (197, 74)):
        company.smoke(c, x, y, 16)


def mirror() -> Canvas:
    c = Canvas(ground=lambda x, _: "UUUUUUUUDvD"[x % 11])
    c.rect(
        0, 100, 240, 20, lambda x, y: "MD"[((x - 120) * 40 // (y - 60) // 16 + (y - 100) // 6) % 2]
    )
    c.rows(0, 96, 240, "acbs")
    for left in (0, 214):
        c.poly(
            [(left, 0), (left + 26, 0), (left + 26, 102), (left, 102)], lambda x, _: "wCCeCw"[x % 6]
        )
        c.rows(left, 62, 26, "gac")
    props.gloom(c, 110, 76, 70, 1.1, -1.3)
    for inset, letter in enumerate("sgxacagcs"):
        c.arch(132, 2 + inset - 14, 74 - inset, 104 - inset, letter)
    for step in range(25):
        angle = math.pi * step / 24
        c.stamp(".g. gWa .c.", 131 + round(70 * math.cos(angle)), 64 - round(70 * math.sin(angle)))
    glass = Canvas(ground=ramp("NnB", pool(132, 60, 40, 2.3)))
    glass.light(lambda x, y: (x + y) % 90 in (*range(40, 47), 50, 51))
    # They leave a gap, so that the stub and its flame stand clear.
    for rank, y in enumerate((33, 48, 64, 79, 94)):
        for i, x in enumerate(range(68 + rank % 2 * 9, 204, 18)):
            if abs(x - 132) < 30 + rank * 14 and (rank < 2 or abs(x - 131) > 12 + rank * 3):
                face = (body.GLAD, body.OPEN, body.GLAD, body.UPWARD)[int(noise(x, y) * 4)]
                pose = Pose(face, flames.UPRIGHT[0], company.CHEER) if i % 3 == 0 else Pose(face)
                glass.put(company.ghost(i + rank * 2 + rank // 2, pose), x, y + i % 2)
    glass.put(company.close(17, company.BRAVE, (2, 2)), 131, 95)
    props.through(c, glass, 132, -3, 65, 95)
    props.sparkle(c, (84, 22), (186, 40), letter="I")
    c.warm(pool(46, 80, 10, 2.3, 1))
    c.oval(46, 114, 19, 3, "t")
    c.oval(44, 113, 16, 2, "W")
    c.put(company.close(17, company.BACK, (3, -2)), 46, 114)
    return c
