"""The wall candle that waits to be lit, and its mark in the list of levels."""

from art.palette import INK
from art.sprites.grid import grid, strip
from art.sprites.script import Clip, loop, still

_HOLDER = grid(
    """
    ......S......
    .....WxW.....
    .....Wxt.....
    .....Wxt.....
    .....xxt.....
    .....xxt.....
    ..g..xtt..c..
    ..agggaaacc..
    ....aaacc....
    .g...aac...c.
    g.g...a...c.c
    .gaa..a..ccc.
    ...aaaaacc...
    ......c......
    """,
    1,
    2,
).outlined(INK)
_FLAMES = strip(
    """
    ..e.. ...e. ..... .e...
    ..a.. ..ae. ..e.. .ea..
    .aga. .aga. .aga. .aga.
    .gWg. .gWg. agWga .gWg.
    .gWg. .gWg. .gWg. .gWg.
    ..g.. ..g.. ..g.. ..g..
    """,
    5,
    -3,
)
# A thread of smoke says that it is waiting, where still scenery would not.
_SMOKE = strip(
    """
    ..... ..... ..M.. .M...
    ..... .M... .M... .....
    ..M.. ..M.. ..... .....
    ..M.. ..... ..... ..M..
    """,
    5,
    -3,
)


def clips() -> list[Clip]:
    """Dark, alight, and a mark of five pixels."""
    return [
        loop("sconce", (_HOLDER + smoke for smoke in _SMOKE), 260),
        loop("sconce-lit", (_HOLDER + flame for flame in _FLAMES), 110),
        still("sconce-mark", grid(".e. .a. aga gWg .g.", -1, -2).outlined(INK)),
    ]
