"""Veils and wards. Each wears the colours and the figure of whoever passes it.

To the player a veil is a wall, so it is dense and hard-edged; a ward is air, so it is thin and open.
"""

from art.palette import AMBER, COBALT, GOLD, ICE, TEAL, WHITE, Colour
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, fill, paint
from art.sprites.script import Clip, loop, still

_CELL = (0, 0, 16, 16)

_SPOOKS = strip(
    """
    ..WWWW.. ..WWWW..
    .WWWWWW. .WWWWWW.
    WWWWWWWI WWWWWWWI
    WWnWWnWI WWnWWnWI
    WWnWWnWI WWnWWnWI
    WWWWWWWI WWWWWWWI
    WWWnnWWI WWWnnWWI
    WWWWWWII WWWWWWII
    WIWWIWII WWIWWIWI
    W.WI.WI. .W.WI.WI
    """,
    4,
    3,
)
_CANDLES = strip(
    """
    ....e... ...e....
    ...eae.. ..eae...
    ..egWe.. ..eWge..
    ...gW... ...Wg...
    WWWggWWW WWWggWWW
    WWgWggWW WWgWggWW
    Wggggggg Wggggggg
    gguggugg gguggugg
    gguggugg gguggugg
    gggggggg gggggggg
    aggccgga aggccgga
    aaaaaaaa aaaaaaaa
    """,
    4,
    2,
)


def clips() -> list[Clip]:
    """For each: a cell with and without its figure, its top edge, and what lies over a body in it."""
    frost = paint(_CELL, _frost)
    spooks = [frost + spook.outlined(COBALT) for spook in _SPOOKS]
    glow = paint(_CELL, lambda _x, _y: AMBER).faded(60)
    candles = [glow + candle.faded(140) for candle in _CANDLES]
    gauze = paint(_CELL, lambda x, y: ICE if (x + y) % 2 else None).faded(36)
    hem = grid("W" * 16 + " " + "I" * 16).recoloured(swap("W", "V")) + grid("K" * 16, 0, -1)
    return [
        loop("veil-sign", spooks, 420, "Frost that only the dead drift through.", _CELL),
        still("veil-back", frost),
        still("veil-edge", hem),
        still("veil", gauze, box=_CELL),
        loop("ward-sign", candles, 240, "Candlelight that only the living walk through.", _CELL),
        still("ward-back", glow),
        loop("ward-edge", [_dashes(step) for step in range(4)], 160),
        loop("ward", [_motes(step) for step in range(8)], 130, box=_CELL),
    ]


def _frost(x: int, y: int) -> Colour:
    sheen = (x + y) % 16
    return (*ICE[:3], 170) if sheen in (0, 1, 4) else (*TEAL[:3], 215)


def _dashes(step: int) -> Picture:
    dashes = [(x, 0) for x in range(16) if (x - step) % 4 < 2]
    return fill(((x, 0) for x in range(16)), AMBER).faded(110) + fill(dashes, GOLD)


def _motes(step: int) -> Picture:
    motes = ((2, 3, GOLD), (13, 11, WHITE), (7, 7, GOLD))
    return Picture({(x, (y - 2 * step) % 16): colour for x, y, colour in motes}).faded(200)
