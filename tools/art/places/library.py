"""The library: alcoves and aisles of books, curtained windows and a fire that is nearly out."""

from random import Random

import numpy as np

from art.palette import AMBER, BROWN, COPPER, GOLD, INK, UMBER, WAX
from art.places import props
from art.places import staterooms as rooms
from art.places.canvas import Canvas
from art.places.glazing import lattice
from art.places.haze import Haze
from art.places.masonry import blocks, joints, voussoirs
from art.places.place import Piece, Place
from art.places.ramps import BLUE, GREEN, PURPLE, RED, SAND, STONE, WOOD, Ramp
from art.places.shapes import grow, rim, shift, shrink
from art.places.staterooms import COLD, WARM, carving, loop, model, pool, scrub, wave
from art.places.trims import coping, trims

BINDINGS = (RED, RED, GREEN, GREEN, BLUE, WOOD, WOOD, PURPLE, STONE)
HAZE = Haze((35, 51, 52))
WALL: Ramp = (INK, UMBER, BROWN, COPPER, AMBER, GOLD, WAX, WAX)


def _books(width: int, height: int, seed: int) -> Canvas:
    """A shelf's worth: sets in matching bindings, gaps, and now and then a leaning volume."""
    c = Canvas(width, height)
    dice = Random(seed)
    x = 0
    while x < width - 3:
        ramp, tone = dice.choice(BINDINGS), dice.choice((2, 3, 3))
        thick, tall = dice.randint(3, 6), height - dice.randint(1, height // 3 + 1)
        for _ in range(dice.randint(1, 4)):
            if x + thick > width:
                break
            top = height - tall + dice.choice((0, 0, 1))
            spine = c.rect(x, top, thick, height)
            c.paint(spine, ramp, tone - 1.0 * (c.x == x + thick - 1))
            bands = (c.y == top + 3) & (c.x < x + thick - 1)
            c.paint(spine & bands, WOOD, 4)
            if thick > 4:
                c.darken(c.rect(x + 1, top + 5, thick - 3, 4))
            x += thick
        if dice.random() < 0.22 and x + 12 < width:
            top = height - tall
            leaning = c.poly((x, top + 3), (x + 3, top + 1), (x + 10, height - 2), (x + 7, height))
            c.block(leaning, dice.choice(BINDINGS), 3)
            x += 13
    return c


def _fern() -> Canvas:
    c = Canvas(34, 34)
    for dx, rise in ((-15, 18), (15, 17), (-12, 8), (11, 7), (-4, 2), (5, 3)):
        frond = c.curve((17, 23), (17 + dx * 0.4, rise - 8 + (rise < 5) * 8), (17 + dx, rise))
        c.paint(grow(frond) & c.checker | shift(frond, 0, 1), GREEN, 3)
        c.paint(frond, GREEN, 4)
    c.stand(props.jar(BLUE, 14, 12), 17, 34)
    return c.outlined()


def _rows(width: int, height: int, seed: int, bay: int, pitch: int = 19) -> Canvas:
    """They sag in each bay and have no boards, so that none looks like a shelf."""
    c = Canvas(width, height)
    c.paint(c.all, WOOD, 1)
    for y in range(height - pitch, -pitch, -pitch):
        c.paste(_books(width, pitch - 1, seed * 500 + y), 0, y)
    for x in range(width):
        c.pixels[:, x] = np.roll(c.pixels[:, x], round(np.sin(x % bay * np.pi / bay) * bay / 10))
    return c


def _case(bay: int, height: int, bays: int, seed: int, hangs: bool = False) -> Piece:
    """Alcoves of books. Those that hang end in a curved apron."""
    c, half = _rows(bay * bays, height, seed, bay), bay / 2 - 6
    x = np.abs(c.x % bay + 0.5 - bay / 2)
    rise = np.maximum(half + 10 - c.y, 0) + hangs * np.maximum(c.y - height + 8 + half / 2, 0) * 2
    inside = np.hypot(x, rise) < half
    c.darken(rim(inside, -3, -6))
    case = grow(inside, 6)
    c.block(case & ~inside, WOOD, 3)
    c.paint(grow(inside, 3) & ~grow(inside, 2), WOOD, 4)
    c.erase(~case)
    crest = np.hypot(x, c.y - 8) < 7
    c.paint(crest, WOOD, 3.0 + (np.arctan2(x, 13 - c.y) * 3 % 1 < 0.5))
    light = pool(c, c.width / 2, height / 2, max(c.width, height) * 2 // 3 + 10, WARM, 0.75)
    return Piece(c.outlined(), light)


def _aisle(width: int, height: int) -> Piece:
    """Stacks that run back to a far window."""
    c = Canvas(width, height)
    v = rooms.Vista(c, 8, height // 3, 0.27, 4)
    books = _rows(200, 130, width, 1, 16).pixels
    c.pixels = books[(v.drop * 96).astype(int) % 128, (np.abs(v.depth) * 30).astype(int) % 200]
    c.paint(v.drop < 0, GREEN, 1.7 + v.depth / 4 - (v.turn * 3 % 1 < 0.2))
    c.paint(v.depth % 1 > 0.76, WOOD, 2.6 + v.depth / 5 + (v.depth % 1 > 0.92))
    c.paint(v.floor, BLUE, 1.4 + v.depth / 3 + (v.side < v.scale * 0.4) - v.tiles)
    c.paint(v.end, STONE, 3)
    glass = shrink(v.end, 4) & (v.drop < 0.75)
    c.paint(glass, BLUE, 4.6 - v.drop * 0.8, 0.3)
    c.darken(glass & lattice(c, 6))
    c.darken(rim(v.mouth, -3, -5))
    c.erase(~v.mouth)
    surround = c.arch(v.middle, v.middle, v.half + 7, height) & ~v.mouth
    blocks(c, surround, voussoirs(c, v.middle, v.middle, 26, 300), WOOD, 3, 1)
    dust = rooms.motes(c, v.middle, v.horizon - 10, 22, BLUE)
    light = pool(c, v.middle, v.horizon, height * 3 // 4, COLD, 0.85)
    return Piece(c.outlined(), light, dust, millis=260)


def _great_window() -> Piece:
    c, x = Canvas(148, 196), 74
    frame = c.arch(x, 84, 51, 300, 22) & c.disc(x, 0, 194)
    blocks(c, frame, voussoirs(c, x, 84, 22, 14), STONE, 3, 2)
    c.paint(shrink(frame, 6), STONE, 2)
    lights = np.any([c.arch(x + dx, 98, 12, 300, 8) for dx in (-28, 0, 28)], axis=0)
    panes = (lights | c.disc(x, 53, 22)) & shrink(frame, 7)
    c.paint(grow(panes, 2), STONE, 3)
    rooms.night(c, panes, (x + 3, 51), 13, 160)
    c.darken(lights & panes & lattice(c, 13))
    c.paste(props.drape(36, 186, RED), 0, 10)
    c.paste(props.drape(36, 186, RED).mirrored(), 110, 10)
    c.paste(_valance(148, 3, 14), 0, 2)
    return rooms.window(c, panes, panes & c.rect(38, 84, 72, 80), -0.38, 3)


def _valance(width: int, swags: int, deep: int) -> Canvas:
    c = Canvas(width, deep + 18)
    dip = np.abs(np.sin(c.x * np.pi * swags / width)) * deep
    cloth = (c.y < 14 + dip) & (c.y > dip * 0.4)
    c.paint(cloth, RED, 2.4 + np.sin((c.y - dip) * 0.9) * 0.8)
    c.paint(rim(cloth, 0, 2) & (c.x % 2 == 0), WOOD, 4)
    return c.outlined()


def _lancets(count: int, height: int) -> Piece:
    c = Canvas(count * 26 + 14, height)
    tops = [(20 + n * 26, 26 + abs(n * 2 + 1 - count) * 2) for n in range(count)]
    panes = np.any([c.arch(x, y, 10, height - 8, 9) for x, y in tops], axis=0)
    blocks(c, grow(panes, 7), c.y // 11, STONE, 3, count)
    c.darken(grow(panes, 2))
    rooms.night(c, panes, (c.width, 0), 0, height - 8)
    c.darken(panes & lattice(c, 9))
    return rooms.window(c.outlined(), panes, panes, 0.4, count)


def _hearth() -> Piece:
    """Its hood tapers, since a mantel would be a shelf."""
    c = Canvas(88, 110)
    hood = c.lathe(44, [(1, 2), (10, 17), (34, 24), (52, 40), (58, 42), (64, 37), (110, 39)])
    blocks(c, hood, voussoirs(c, 44, 84, 18, 9), STONE, 3, 4)
    plain = c.pixels.copy()
    c.hang(rooms.scrollwork(26), 44, 26)
    c.darken(c.pixels != plain)
    mouth = c.arch(44, 86, 26, 110, 3)
    c.block(grow(mouth, 4), STONE, 4)
    c.paint(mouth, RED, 4.9 - c.radius(44, 108) / 11, 0.3)
    c.darken(mouth & joints(c.y // 5 * 99 + (c.x + c.y // 5 * 5) // 10))
    for ends in (((26, 108), (52, 99)), ((62, 108), (38, 101))):
        model(c, c.line(*ends, thick=5), WOOD, 2)

    def smoulder(part: Canvas, t: float) -> None:
        heat = np.sin(c.noise(4, 3, 1) * 14 + t * 2 * np.pi)
        part.paint(c.disc(44, 110, 19, 7) & (heat > 0.1), RED, 4.4 + heat * 0.8)
        for n in range(5):
            age = (t + n * 0.4) % 1
            part.paint(c.rect(32 + n * 6 + wave(age) * 2, 100 - age * 24, 1, 2), RED, 6 - age * 2)

    return Piece(c.outlined(), pool(c, 44, 96, 110, (255, 190, 130), 0.95), loop(c, smoulder))


def _armchair() -> Piece:
    """A spaniel sleeps in it until a flame comes."""
    c = Canvas(54, 58)
    c.block(c.line((12, 48), (9, 57), thick=3) | c.line((41, 48), (44, 57), thick=3), WOOD, 4)
    back = c.arch(27, 19, 17, 46) | c.disc(10, 21, 5, 11) | c.disc(44, 21, 5, 11)
    c.turned(back, RED, 3, 0.2)
    c.darken(shrink(back, 4) & lattice(c, 8))
    model(c, c.disc(27, 46, 19, 6), RED, 3)
    for x in (8, 46):
        model(c, c.disc(x, 36, 6) | c.disc(x, 43, 4, 8), RED, 3.3)
    body = c.disc(24, 39, 11, 6) & (c.y < 43)
    model(c, body, STONE, 6)
    c.paint(body & (c.disc(22, 34, 5, 4) | c.disc(15, 40, 3)), WOOD, 3)
    for x in (27, 35):
        model(c, c.disc(x, 44, 2.2, 4), STONE, 6)

    def head(part: Canvas, t: float) -> None:
        y = round(35 - t * 10)
        model(part, c.disc(31, 39, 4.5, 2 + t * 8) & (c.y < 42), STONE, 5.6)
        skull = c.disc(31, y, 5.5, 5)
        part.paint(skull, WOOD, 4)
        part.paint(skull & (np.abs(c.x - 31) < 1) | c.disc(31, y + 4, 3.6, 3), STONE, 6)
        for x in (25, 37):
            model(part, c.disc(x, y + 4, 2.4, 6.5), WOOD, 2.8)
        part.stencil(28, y - 1, WOOD, "70...70 00...00" if t > 0.5 else ". 11...11")
        part.stencil(30, y + 2, STONE, "000 .0. 3.3")
        if t > 0.7:
            part.stencil(30, y + 5, RED, "555 545 .5.")
        part.outlined()

    def tail(part: Canvas, t: float) -> None:
        tip = (15 + wave(t) * 3, 27)
        part.paint(c.curve((16, 36), (13, 32), tip, 2), WOOD, 4)
        part.paint(c.disc(*tip, 1.6, 2.2), STONE, 6)
        part.outlined()

    light = pool(c, 27, 32, 56, WARM, 0.55)
    return Piece(c.outlined(), light, loop(c, tail), wakes=scrub(c, head), millis=220)


def _globe() -> Piece:
    c, chart = Canvas(52, 74), Canvas(48, 74)
    for dx in (-17, 0, 17):
        c.block(c.curve((26, 56), (26 + dx, 58), (26 + dx, 73), 3), WOOD, 3)
    c.turned(c.lathe(26, [(46, 2), (52, 5), (56, 2), (62, 4)]), WOOD, 4)
    c.block(c.ring(26, 26, 24, 3) & (c.x + (c.y - 26) * 0.4 < 28), WOOD, 5)
    ball, shade = c.disc(26, 26, 19), c.radius(19, 18) / 17
    east = np.arcsin(np.clip((c.x - 26) / np.sqrt(np.maximum(361 - (c.y - 26) ** 2, 1)), -1, 1))
    land = (chart.noise(10, 9, 3) + chart.noise(4, 4, 1) * 0.3)[
        c.y.astype(int), (east * 13).astype(int)
    ]
    c.paint(ball, BLUE, 4 - shade, 0.2)
    c.paint(ball & (land > 0.7), SAND, 5.4 - shade * 1.3)
    sparks = rooms.glints(c, (8, 12), (4, 32), (18, 46))
    return Piece(c.outlined(), pool(c, 24, 28, 56, WARM, 0.5), stirs=sparks)


def _heap(heights: tuple[int, ...], seed: int) -> Canvas:
    """Toppling piles, each with a book sliding off, so that none has a flat top."""
    c, dice = Canvas(len(heights) * 20 + 32, max(heights) * 5 + 11), Random(seed)
    for n, count in enumerate(heights):
        x, y, lean = 26 + n * 20, c.height, dice.choice((-1, 1))
        for _ in range(count):
            x, y, half = x + dice.randint(-1, 2) * lean, y - 5, dice.randint(8, 10)
            book = c.rect(x - half, y, half * 2, 5)
            c.block(book, dice.choice(BINDINGS), 3, shadow=1)
            if dice.random() < 0.5:
                c.paint(c.rect(x - half + 2, y + 1, half * 2 - 2, 2), SAND, 5)
            else:
                c.paint(shrink(book) & (np.abs(c.x - x) == half - 3), WOOD, 5)
        ends = ((x - lean * 10, y + 1), (x + lean * 7, y - 7))
        c.block(c.line(*ends, thick=6), dice.choice(BINDINGS), 3, shadow=1)
        c.paint(c.line(*ends, thick=2), SAND, 5)
    return c.outlined()


def _lectern() -> Piece:
    """Its pages turn in a flame's draught."""
    c = Canvas(32, 42)
    c.turned(c.lathe(16, [(20, 6), (25, 2), (31, 4), (36, 2), (41, 9)]), WOOD, 3)
    rooms.open_book(c, 16, 12, 12)

    def leaf(part: Canvas, t: float) -> None:
        x, y = 16 + wave(t / 2 + 0.25) * 11, 10 - wave(t / 2) * 8
        part.paint(c.poly((16, 12), (x, y), (x, y + 11), (16, 23)), SAND, 6)

    return Piece(c.outlined(), stirs=loop(c, leaf), millis=110)


def _scholar() -> Piece:
    c = Canvas(40, 88)
    rooms.bust(c, "lady", 22, 28, 0.66)
    return Piece(c.outlined(), wakes=scrub(c, lambda part, t: rooms.owl(part, 19, 2, t)))


def _far() -> Canvas:
    """Lily paper, faded in patches, in an arcade of dark oak."""
    c = Canvas()
    c.paint(c.all, GREEN, 2)
    u, v = np.abs((c.x + c.y // 20 % 2 * 10) % 20 - 10), c.y % 20
    petals = (u + np.abs(v - 7) * 0.55 < 2.2) | (np.abs(u - 3.5) + np.abs(v - 10) < 2)
    lily = petals | (u < 1) & (v > 8) & (v < 15)
    c.paint(lily & c.over(c.noise(50, 90, 2), 0.3, 0.15), GREEN, 3)
    bay = 70 - np.hypot(np.abs(c.x % 160 - 79.5), np.maximum(110 - c.y, 0))
    c.paint(bay < 0, WOOD, 2.0 - (c.noise(2, 30, 1) > 0.72) - ((bay < -4) & (bay > -6)))
    c.darken((bay > 0) & (bay < 3))
    return c


def _wall() -> Canvas:
    """Oak panelling on the cell grid, so that any outline of cells looks joined."""
    c = Canvas(128, 128)
    bond = c.y // 16 * 100 + c.x // 32 * 2
    split = (c.x // 32 + c.y // 16) % 2 == 0
    bond += split * (c.x // 16 % 2)
    frame = joints(bond) | np.roll(joints(bond), (1, 1), (0, 1))
    panel = ~grow(frame)
    c.paint(c.all, WOOD, 5)
    c.paint(joints(bond), WOOD, 4)
    c.paint(panel, WOOD, 4)
    c.paint(rim(panel, -1, 0) | rim(panel, 0, -1), WOOD, 3)
    field = shrink(panel, 3) & ~split
    c.paint(field, WOOD, 5 - 1.0 * (c.noise(8, 1, 2) > 0.68))
    c.paint(shift(field, 1, 1) & ~field, WOOD, 3)
    boss = np.abs(c.x % 16 - 7.5) + np.abs(c.y % 16 - 7.5) < 4
    c.paint(boss & split, WOOD, 5)
    c.paint(shift(boss, 0, 1) & ~boss & split, WOOD, 3)
    return c


def _copings() -> list[Canvas]:
    carvings = (
        "5535553555355535 4424442444244424",
        "5535553555355535 4424442444244424",
        "5535536666355535 4424425665244424",
        "5535553555355535 4424442444244424",
    )
    edges = [
        coping(WOOD, f"{'7' * 16} {'7' * 16} {'6' * 16} {'4' * 16} {rows} {'2' * 16}")
        for rows in carvings
    ]
    edges[1].stencil(4, 2, WOOD, "555..5")
    edges[3].stencil(9, 2, WOOD, "77.7")
    return edges


def draw() -> Place:
    heap, pile, perch, fern = _heap((2, 6, 4, 1), 1), _heap((2,), 2), Canvas(40, 34), _fern()
    perch.stand(_heap((3,), 5), 20, 34)
    perch.erase(perch.y < 19)
    book, owl = Canvas(48, 30), Canvas(40, 26)
    rooms.open_book(book, 24, 5, 21)
    rooms.owl(owl, 20, 4, 1)
    carvings = (book, owl, rooms.masks(), rooms.scrollwork(46), rooms.scrollwork(28))
    windows = [_great_window(), _lancets(2, 100), _lancets(1, 60)]
    cases = [_case(84, 176, 1, 1), _case(52, 92, 2, 2), _case(42, 46, 3, 3)]
    furniture = [_globe(), _scholar(), _armchair(), Piece(heap, wakes=rooms.mouse(heap, 96))]
    ferns = [Piece(fern), Piece(_fern().mirrored(), stirs=rooms.moths(fern, 17, 9, 11))]
    roost = Piece(perch, wakes=scrub(perch, lambda c, t: rooms.owl(c, 20, 2, t)))
    hangings = (props.cobweb(18), props.banner(GREEN, 18, 34), props.ivy(14, 26, 2))
    return Place(
        HAZE,
        ((122, 122, 146), (86, 88, 116)),
        _far(),
        _wall(),
        trims(WALL, _copings()),
        view=[*windows, _case(64, 112, 1, 4, hangs=True), rooms.cameo("judge", 58, RED, BLUE)],
        stand=[_aisle(132, 160), _aisle(84, 94), _hearth(), *cases, *furniture],
        drape=[Piece(_valance(120, 3, 13))],
        piers=[rooms.column(WOOD, 3, 6, 3)],
        relief=[carving(c, WOOD, 4) for c in carvings],
        floor=[*ferns, _lectern(), Piece(pile, wakes=rooms.mouse(pile, 36)), roost],
        ceiling=[*map(Piece, hangings), rooms.spider(props.cobweb(13))],
        hung=[rooms.cameo("lady", 34, RED, BLUE)],
    )
