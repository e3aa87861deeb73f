"""From the cellar to the foot of the belfry."""

import math

from art.sprites import body, flames
from art.sprites.body import Pose
from art.story import company, props
from art.story.canvas import Canvas, courses, noise, pool, ramp

_MOUSE = """
    ..MM.MM...... .MrrMrrM..... .MrMMMrM..... ..MMMMMPP.... .MKMMMMPPP... rMMMMMPPPPS..
    ..VVMPPPPPS.r ...VMPPPPPS.r ..rVVPPPPSSr. ...rr.rrS....
"""


def stub() -> Canvas:
    c = Canvas(ground=courses("ubbc", 14, 7))
    c.arch(120, 4, 66, 104, "u")
    for i in range(15):
        a, b = math.pi * (i + 0.05) / 15, math.pi * (i + 0.95) / 15
        corners = [(a, 65), (b, 65), (b, 54), (a, 54)]
        c.poly([(120 + r * math.cos(t), 70 - r * math.sin(t)) for t, r in corners], "c")
    c.arch(120, 17, 53, 104, courses("suub", 10, 5))
    c.rect(0, 104, 240, 16, courses("ubbc", 26, 6))
    for x, y in ((14, 89), (50, 89), (32, 58), (226, 89), (190, 89), (208, 58)):
        props.cask(c, x, y, 17)
    c.frame(94, 90, 52, 24, "scbbu")
    c.rect(99, 95, 42, 14, lambda x, _: "ubbbbbb"[x % 7])
    c.line([(100, 107), (139, 96)], "c", 3)
    for x, top in ((76, 82), (85, 88)):
        c.columns(x, top + 8, 100 - top, "pmmffmp")
        c.columns(x + 2, top, 9, "mfp")
        c.rows(x + 2, top - 2, 3, "tc")
        c.rows(x + 1, top + 13, 5, "tttt")
    props.gloom(c, 120, 60, 33, 1.35, -2.4)
    c.glow(120, 48, 24, 1.7)
    props.cobweb(c, 2, 1, 36)
    props.cobweb(c, 237, -1, 28)
    c.oval(142, 83, 5, 5, lambda x, y: "a" if math.hypot(x - 141.5, y - 82.5) > 3 else ".")
    c.poly([(99, 85), (141, 85), (134, 90), (106, 90)], ramp("gac", lambda _, y: (y - 85) / 2))
    c.put(company.close(22, company.WONDER), 120, 85)
    c.stamp(_MOUSE, 152, 112)
    return c


def stair() -> Canvas:
    c = Canvas(ground=courses("NDDS", 16, 8))
    c.arch(208, 7, 22, 56, "M")
    c.arch(208, 10, 19, 56, "K")
    c.arch(208, 11, 18, 56, ramp("NnBA", lambda _, y: (y - 4) / 20))
    c.poly([(215, 14), (226, 22), (226, 56), (215, 53)], lambda x, _: "ubbb"[x % 4])
    c.stamp("gg ga", 217, 38)
    for x, size in ((199, 4), (208, 3)):
        c.columns(x, 13, 10, "s")
        c.oval(x + 0.5, 25, size, size, "c")
    steps = [(i * 24 - 6, 112 - i * 8) for i in range(8)]
    for x, y in steps:
        c.rect(x, y, 240, 120, courses("DPSP", 24, 8))
    c.arch(196, 78, 26, 120, "P")
    c.arch(196, 81, 23, 120, "K")
    props.cask(c, 196, 108, 14)
    for x, y in steps:
        c.rows(x - 1, y, 26 if y > 56 else 90, "VMPN")
    for x, y in steps[:7]:
        c.columns(x + 22, y - 37, 30, "bu")
    c.line([(0, 80), (162, 26)], "b", 3)
    c.line([(0, 79), (162, 25)], "a")
    c.oval(161, 24, 3, 3, "c")
    props.gloom(c, 172, 40, 58, 1.2)
    for x, y in steps[1:6]:
        c.glow(x + 11, y - 16, 19, 1.3)
    c.warm(pool(176, 37, 10, 2.5, 1))
    poses = [
        Pose(body.OPEN, gaze=1),
        Pose(body.GLAD, hands=company.CHEER),
        Pose(body.UPWARD, gaze=1, feet=((-5, -2), (3, -4))),
        Pose(body.UPWARD, gaze=1),
        Pose(body.GLAD, hands=((-8, -6), (8, -14)), gaze=1),
    ]
    for i, (pose, (x, y)) in enumerate(zip(poses, steps[1:6], strict=True)):
        c.put(company.ghost(4 - i, pose), x + 11, y)
    startled = Pose(body.WIDE, flames.STREAMING[0], company.CHEER, gaze=1)
    c.put(company.hero(startled).mirrored(), 176, 56)
    props.cobweb(c, 2, 1, 40)
    return c


def supper() -> Canvas:
    c = Canvas(ground=lambda x, _: "DS"[x % 12 < 9])
    c.rect(0, 60, 240, 20, courses("DSSP", 8, 8))
    c.rows(0, 58, 240, "cbu")
    props.shelves(c, 196, 44, 92)
    for x in (82, 118):
        c.columns(x, 30, 62, "cbbu")
        c.oval(x + 2, 29, 3, 3, "c")
    for y in (35, 47, 59):
        c.rows(86, y, 32, "cbbbu")
    c.poly(
        [(80, 33), (101, 33), (94, 50), (84, 66), (78, 62)], lambda x, y: "CCw"[(x + y // 2) % 3]
    )
    for x, size in ((140, 7), (158, 5)):
        c.columns(x - 1, 8, 14, "cb")
        c.oval(x, 26, size, size, "c")
        c.oval(x + 0.5, 26.5, size - 2, size - 2, "b")
    c.rows(128, 7, 44, "bu")
    c.rect(0, 80, 240, 20, ramp("bc", lambda _, y: (y - 76) / 14))
    c.rows(0, 100, 240, "abbbuuK")
    c.rect(0, 107, 240, 13, "N")
    cloth = [(34, 80), (140, 80), (146, 100), (146, 113), (26, 113), (26, 100)]
    c.poly(cloth, lambda x, y: ("WIA", "VAB")[y > 100][x // 6 % 2 + y // 4 % 2])
    props.gloom(c, 180, 50, 70, 0.9, -1.2)
    props.night_window(c, 38, 12, 19, 62)
    _meal(c)
    c.light(lambda _x, _y: -1, (196, 0, 44, 80))
    c.warm(pool(196, 42, 11, 2.2, 1))
    for i, (x, letters) in enumerate(((154, "eC"), (170, "AB"), (180, "lf"), (186, "ac"))):
        y = 86 - i * 8
        c.rows(x, y, 218 - x - i % 2 * 4, letters + "xWxtt" + letters[1])
        c.columns(x, y + 1, 7, letters[1] * 3)
    stride = Pose(body.KEEN, hands=((-9, -7), (7, -14)), feet=((-5, -2), (3, -4)), gaze=1)
    c.put(company.hero(stride), 197, 62)
    c.put(company.ghost(0, Pose(body.UPWARD, gaze=1)), 162, 86)
    c.put(company.ghost(1, Pose(body.HALF, gaze=1)).mirrored(), 138, 94)
    return c


def _meal(c: Canvas) -> None:
    c.oval(94, 92, 27, 6, "D")
    c.oval(94, 90, 26, 6, "V")
    c.oval(94, 90, 20, 4, "M")
    c.oval(
        94,
        75,
        19,
        16,
        lambda x, y: "." if y < 75 else "B" if y in (82, 83) else "MVVP"[(x - 75) // 10],
    )
    c.oval(94, 75, 19, 5, "W")
    c.oval(94, 75.5, 17, 3.6, "b")
    for x, y, bit in (
        (83, 76, "ee"),
        (91, 74, "ff"),
        (96, 77, "tt"),
        (88, 78, "f"),
        (103, 76, "e"),
    ):
        c.stamp(bit, x, y)
    c.line([(101, 74), (114, 61)], "V", 2)
    c.oval(115, 60, 2.5, 2.5, "V")
    # It has stood so long that a spider has moved in.
    for end in ((112, 75), (118, 80), (124, 80)):
        c.line([(115, 62), end], "M")
    c.line([(108, 69), (114, 68), (119, 68)], "M")
    c.line([(105, 73), (117, 74), (122, 74)], "M")
    c.oval(
        48,
        88,
        16,
        11,
        lambda x, y: "." if y > 92 else "t" if (x + y) % 8 < 2 and y < 84 else "cb"[y > 87],
    )
    c.oval(60, 87, 5, 7, "b")
    c.oval(60.5, 87, 3.6, 5.6, "x")
    c.line([(48, 97), (60, 97)], "W")
    c.rows(39, 96, 9, "bu")


def log() -> Canvas:
    c = Canvas()
    props.shelves(c, 0, 122, 76)
    props.shelves(c, 119, 122, 76)
    c.rect(0, 66, 240, 54, courses("ubbb", 300, 11))
    props.gloom(c, 150, 56, 80, -0.3)
    c.warm(pool(158, 26, 13, 2.3, 1))
    for x, y, tint in ((66, 56, 0), (98, 54, 1)):
        c.put(company.close(26, company.WONDER).recoloured(company.TINTS[tint]), x, y + 3)
    c.poly([(44, 51), (196, 51), (220, 113), (20, 113)], "K")
    c.poly([(45, 49), (195, 49), (217, 111), (23, 111)], "C")
    for side in (-1, 1):
        for drop, letter in ((5, "c"), (4, "x"), (3, "t"), (2, "x"), (1, "t")):
            c.poly([(x, y + drop) for x, y in _leaf(side)], letter)
        c.poly(
            _leaf(side),
            ramp(
                "ctxW",
                lambda x, y: min(abs(x - 119.5) / 3.5, 3.1 - math.hypot(x - 160, y - 70) / 62),
            ),
        )
    for row in range(7):
        _writing(c, -1, 0.12 + row * 0.125, 0.14, 0.9 if row > 3 else 0.48)
    for row in range(3):
        _writing(c, 1, 0.62 + row * 0.125, 0.14, 0.88 - (row == 2) * 0.35)
    wreck = """
        .........b.......... ........bb.......... .......b.bb......... ......b..b.b........
        .....bbbbb..b....... ..........b......... .b........b......... .bbbbb....b.....b...
        ..bbbbbbbbbb...bbb.. ...bbbbbbbbbbb.bbbb. B..BB.bbBBbbbBBbbBBb .BB..BBB..BBB..BB..B
    """
    c.stamp(wreck, 55, 66)
    c.poly([(118, 103), (123, 103), (125, 117), (122, 114), (119, 117)], "e")
    c.poly(
        [(206, 56), (212, 30), (229, 9), (228, 28), (219, 46)], lambda x, y: "WWV"[(x + y * 2) % 3]
    )
    c.line([(205, 64), (216, 36), (228, 11)], "M")
    c.stamp(
        """
        ...aaggac... ....nBnn.... ..nnBBnnnn.. .nBABnnnnnK. .nBABnnnnnK. .nBBnnnnnnK.
        .nBBnnnnnnK. .KKKKKKKKKK.
        """,
        200,
        70,
    )
    c.oval(158, 68, 15, 3, "t")
    c.put(company.close(26, company.WONDER, (5, -3)).mirrored(), 158, 68)
    return c


def _on_page(side: int, out: float, down: float) -> tuple[int, int]:
    """`out` runs from the spine, and `down` from the head; both end at 1."""
    bulge = 7 * math.sin(math.pi * out**0.55) + out * 2
    return round(120 + side * out * (71 + down * 20)), round(49 + down * 55 - bulge)


def _leaf(side: int) -> list[tuple[int, int]]:
    head = [_on_page(side, i / 16, 0) for i in range(17)]
    return head + [_on_page(side, i / 16, 1) for i in range(16, -1, -1)]


def _writing(c: Canvas, side: int, down: float, start: float, end: float) -> None:
    """Loops that look like a hand, and spell nothing in any language."""
    for i in range(int(start * 80), int(end * 80)):
        x, y = _on_page(side, i / 80, down)
        if (i + int(down * 40)) % 13 > 1:
            tall = 1 + (i % 2) * (1 + (noise(i, y) > 0.7) * 2)
            c.rect(x, y - tall + 1 - i % 2 * (tall == 2), 1, tall, "u" if side > 0 else "c")


def vigil() -> Canvas:
    c = Canvas(ground=courses("DUUU", 14, 7))
    for x in (2, 66, 166, 230):
        c.columns(x, 0, 104, "NDSPPSDN")
        c.rows(x - 2, 40, 12, "PSN")
    c.rect(0, 104, 240, 16, courses("DSSP", 22, 6))
    c.rows(0, 104, 240, "P")
    props.gloom(c, 120, 80, 70, 1.0, -1.2)
    for x in (38, 202):
        c.arch(x, 8, 16, 66, "S", 0.7)
        c.arch(x, 11, 13, 64, _stained, 0.7)
        c.columns(x - 1, 13, 51, "KN")
    c.arch(120, -8, 46, 104, "S")
    c.arch(120, -5, 43, 104, ramp("NnN", lambda _, y: y / 44))
    _bell(c)
    for left in (6, 146):
        for tier, y in enumerate((82, 96, 110)):
            c.rows(left, y, 88, "cbu")
            for x in range(left + 3 + tier % 2 * 5, left + 82, 12):
                tall = 2 + int(noise(x, y) * 5)
                c.columns(x, y - tall, tall, "PMMVM" if x < 120 else "MVMMP")
                c.stamp("MVVVVVM P.M..M. ..M....", x - 1, y + 2)
                c.rect(x + 2, y - tall - 2, 1, 2, "K")
                if noise(y, x) > 0.5:
                    company.smoke(c, x + 2, y - tall - 3, 15)
        for x in (left + 1, left + 85):
            c.columns(x, 84, 34, "bu")
    c.warm(pool(119, 85, 9, 3.0, 1))
    c.line([(121, 50), (124, 64), (130, 76), (132, 84)], "t")
    c.rect(131, 76, 3, 11, lambda _, y: "eW"[y // 2 % 2])
    c.put(company.hero(Pose(body.UPWARD, hands=((-8, -6), (8, -14)), gaze=1)), 119, 106)
    c.put(company.ghost(0, Pose(body.UPWARD, gaze=1)), 103, 113)
    return c


def _stained(x: int, y: int) -> str:
    if (x + y) % 8 == 0 or (x - y) % 8 == 0:
        return "K"
    return "BBnTvCB"[int(noise((x + y) // 8, (x - y) // 8) * 7)]


def _bell(c: Canvas) -> None:
    c.rows(74, 3, 92, "ubbbuK")
    c.rect(114, 3, 12, 9, "S")
    for y in range(10, 45):
        down = (y - 10) / 34
        half = round(16 * min(1, (down + 0.02) * 5) ** 0.5 + 13 * down**3.2)
        dim = y in (18, 36, 38)
        metal = [2.0, 3.2, 4.6, 3.4, 2.8, 2.2, 1.4, 0.6, 1.4]
        for x in range(-half, half):
            level = metal[(x + half) * 9 // (2 * half)] - dim * 1.2 - (1 - down) * 0.8
            c.dot(120 + x, y, "ubcagx"[max(0, min(5, round(level)))])
    c.oval(120, 45, 29, 5, "g")
    c.oval(120, 45, 27, 3.8, ramp("sub", lambda _, y: (y - 42) / 3))
    c.oval(121, 48, 4, 4, ramp("cag", lambda _, y: (y - 45) / 3))
