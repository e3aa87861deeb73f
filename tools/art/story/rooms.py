"""The ten rooms, lit. Rows 4 to 27 are left plain for the game's windows and medals."""

from collections.abc import Callable

from art.sprites.picture import Picture
from art.story import furniture as f
from art.story.canvas import Canvas, Ink, courses, noise, pool, ramp

WIDTH, HEIGHT = 168, 44
_FLOOR = 41


def _shell(wall: str, dado: Ink, floor: Ink, post: str) -> Canvas:
    """The wall is darkest behind the medals, so that copper reads in every room."""
    lamp = pool(84, 8, 52, 2.4, 3.2)
    c = Canvas(WIDTH, HEIGHT, ramp(wall, lambda x, y: min(lamp(x, y), (27 - y) / 4), 0.6))
    c.rect(0, 29, WIDTH, 12, dado)
    c.rect(0, _FLOOR, WIDTH, 3, floor)
    c.rows(0, 0, WIDTH, post[1] + post[2])
    c.columns(0, 0, _FLOOR, post)
    c.columns(WIDTH - len(post), 0, _FLOOR, post[::-1])
    return c


def _stand(c: Canvas, text: str, *lefts: int) -> None:
    for left in lefts:
        c.stamp(text, left, _FLOOR)


def _cellar() -> Canvas:
    c = _shell("ubc", courses("suub", 8, 4), courses("sbuc", 9, 3), "ubs")
    _stand(c, f.CASK, 6, 19, 32, 136, 149)
    for left in (54, 118):
        c.frame(left, 30, 12, 11, "sac")
        c.line([(left + 2, 38), (left + 9, 32)], "u")
    _stand(c, f.BOTTLE, 69, 73, 104, 109, 113)
    c.glow(88, 35, 11)
    _stand(c, f.STUB, 85)
    return c


def _kitchen() -> Canvas:
    c = _shell("bca", courses("txxx", 4, 4), lambda x, _: "Cw"[x // 4 % 2], "ubs")
    _stand(c, f.RANGE, 8)
    c.columns(3, 0, 41, "SD")
    c.rows(58, 35, 52, "cu")
    for x in (61, 105):
        c.columns(x, 37, 4, "bu")
    for x in (49, 114):
        _stand(c, "u.... u.... u.... u.... u.... bbbbb u...u u...u u...u", x)
    c.stamp(".ccc... cacacc. bbbbbbb", 64, 35)
    c.stamp("BAAAAAB .BAAAB. ..BBB..", 80, 35)
    c.stamp("..C... C.eeC. .eeeCC .eCCC.", 96, 35)
    c.frame(130, 32, 32, 9, "ub")
    for x in range(132, 160, 7):
        c.stamp(".BB. BWWB BWWB .BB.", x, 32)
        c.stamp("uuuuu ucacu ucccu uuuuu", x, 39)
    return c


def _library() -> Canvas:
    c = _shell("pmf", "p", courses("ubbc", 14, 3), "ucs")
    for left in (3, 109):
        c.frame(left, 28, 56, 13, "cs")
        for x in range(left + 1, left + 55, 2):
            for base in (34, 40):
                tall = 3 + int(noise(x, base) * 3)
                c.rect(x, base - tall, 2, tall, "CeBaTtvC"[int(noise(base, x) * 8)])
        c.rows(left, 34, 56, "c")
    c.glow(84, 33, 14)
    _stand(c, f.ARMCHAIR, 63)
    _stand(c, f.DESK, 82)
    return c


def _chapel() -> Canvas:
    c = _shell("DUv", courses("DUUU", 10, 4), lambda x, _: "C" if 56 < x < 112 else "P", "PMS")
    for x in (8, 22, 36, 120, 134, 148):
        _stand(c, f.PEW, x)
    for x in (56, 112):
        c.arch(x, 28, 4, 41, "K", 0.6)
        c.arch(x, 29, 3, 40, lambda x, y: "AegTIo"[int(noise(x // 2, y // 2) * 6)], 0.6)
    c.rect(70, 35, 28, 6, "V")
    c.rows(68, 34, 32, "WW")
    c.columns(80, 34, 7, "gCCeeCCg")
    for x in (71, 76, 83, 90, 95):
        c.stamp("e. g. x. xt xt aa", x, 34)
    return c


def _belfry() -> Canvas:
    c = _shell("DSP", "D", courses("ubbc", 14, 3), "bcu")
    for x in range(3, 160, 27):
        c.line([(x, 40), (x, 30), (x + 26, 40)], "u", 2)
    c.rows(0, 28, WIDTH, "cb")
    for x in (22, 50, 78, 106, 134):
        c.stamp(f.BELL, x, 41)
    for x in (4, 163):
        c.columns(x, 2, 34, "t")
        c.rect(x, 28, 2, 7, lambda _, y: "eW"[y // 2 % 2])
    return c


def _conservatory() -> Canvas:
    c = _shell("pmT", lambda x, _: "m" if x % 12 else "T", courses("bccc", 6, 3), "VWM")
    for x in range(8, 160, 19):
        _stand(c, f.FERN if x % 2 else f.ROSES.replace("r", "rgoW"[x // 38 % 4]), x)
    for y in range(2, 38, 4):
        for x in (0, 163):
            c.stamp(".lf. lffm .fm.", x + y // 4 % 2, y + 3)
    for x in range(4, 164, 5):
        c.stamp("flf .f.", x, 2 + x % 2)
    return c


def _gallery() -> Canvas:
    c = _shell("wCC", "w", courses("bcca", 6, 3), "cab")
    for i, x in enumerate(range(21, 140, 19)):
        c.frame(x, 28, 12, 12, "ga" + "npDn"[i % 4])
        hair, coat = "VbsaVuc"[i], "ATvefBg"[i]
        c.stamp(
            ".HHHH. .HxxH. ..xr.. ..rr.. .OOOO. OOWWOO".replace("H", hair).replace("O", coat),
            x + 3,
            38,
        )
    _stand(c, ".WV.. WWVM. .WVM. ..V.. WWVVM .PPS. .MPS. .MPS. .MPS. .MPS. MMPPS", 8, 155)
    return c


def _laundry() -> Canvas:
    c = _shell("nBA", courses("nBBB", 5, 4), lambda x, _: "MP"[x // 5 % 2], "cab")
    c.rows(34, 29, 100, "t")
    for i, x in enumerate(range(38, 130, 16)):
        if i % 3 == 1:
            c.stamp(f.SHIRT.replace("r", "rg"[i // 3]), x, 38)
        else:
            c.rect(x, 29, 12, 10 - i % 2 * 2, lambda x, y: "A" if y == 35 else "WWWV"[x % 4])
    _stand(c, f.TUB, 8, 141)
    return c


def _ballroom() -> Canvas:
    c = _shell(
        "Uvo", lambda x, _: "r" if x % 14 else "a", lambda x, y: "WD"[(x // 4 + y // 2) % 2], "agc"
    )
    c.rows(3, 29, 162, "g")
    _stand(c, f.PIANO, 14)
    _stand(c, f.HARP, 142)
    for x in (58, 78, 98, 118):
        c.arch(x, 30, 5, 41, "b")
        c.arch(x, 31, 4, 40, lambda x, y: "W" if (x + y) % 9 < 2 else "I")
    for x in range(6, 168, 12):
        c.oval(x, 0, 7, 4, ramp("eC", lambda _, y: y / 2))
    for x in (0, 163):
        c.columns(x, 0, 41, "CeCeC")
        c.rows(x, 26, 5, "ga")
    return c


def _beacon() -> Canvas:
    c = _shell("bag", courses("ubbb", 14, 12), lambda x, _: "SP"[x % 2], "agc")
    c.rect(3, 22, 162, 7, ramp("cbu", lambda _, y: (y - 21) / 1.5))
    for x, radius in ((60, 5), (69, 4), (99, 4), (108, 5)):
        c.oval(x, 35, radius + 1, radius + 1, lambda x, y: "g" if (x + y) % 3 else "s")
        c.oval(x, 35, radius - 1, radius - 1, "a")
        c.oval(x, 35, 1, 1, "s")
    c.columns(77, 29, 12, "scagWggaaaccbs")
    c.rows(74, 29, 20, "gc")
    c.rows(74, 39, 20, "gc")
    _stand(c, f.OIL, 8, 19, 30)
    _stand(c, f.TELESCOPE, 134)
    return c


_PLAN: dict[str, tuple[Callable[[], Canvas], int, int]] = {
    "cellar": (_cellar, 40, 268),
    "kitchen": (_kitchen, 40, 212),
    "library": (_library, 40, 162),
    "chapel": (_chapel, 40, 112),
    "belfry": (_belfry, 40, 62),
    "conservatory": (_conservatory, 432, 212),
    "gallery": (_gallery, 236, 162),
    "laundry": (_laundry, 432, 162),
    "ballroom": (_ballroom, 432, 112),
    "beacon": (_beacon, 432, 62),
}


def rooms() -> dict[str, Picture]:
    """Each room at its place in the house."""
    return {name: draw().picture().moved(x, y) for name, (draw, x, y) in _PLAN.items()}
