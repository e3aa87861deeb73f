"""The keeper's cat: asleep, and sitting up for whoever finds it."""

from art.palette import INK
from art.sprites.grid import grid, strip
from art.sprites.script import Clip, loop

_ASLEEP = strip(
    """
    ................. ........aaaa.....
    .a...a..aaaa..... .a...a.agagaaa...
    .ra.ar.agagaaa... .ra.aragacacaca..
    .aagaaagacacaca.. .aagaacaacacacaa.
    agaaaacaacacacaa. agaaaacaaaaacaac.
    aKKaKKcaaaaacaac. aKKaKKcaaaaaaaac.
    axxrxxcaaaaaaacc. axxrxxcaaaaaaaccc
    .xxxxcccaaaacccac .xxxxcccaaaacccac
    ..xx.xxacacacaac. ..xx.xxacacacaac.
    """,
    0,
    7,
)
_SITTING = grid(
    """
    a.....a....
    ra...ar....
    aagagaa....
    alKalKa....
    aaaaaaa....
    axxrxxc....
    .xxxxc.....
    .axxaac....
    .axxacac...
    .axaaaacc..
    .aacacacac.
    .aacaaaacc.
    .xxcxxaccc.
    """,
    2,
    3,
)
_TAILS = strip(
    """
    ..x. ...x ..x. .x..
    ..a. ...a ..a. .a..
    ..c. ..c. ..c. ..c.
    ..a. ..a. ..a. ..a.
    ..c. ..c. ..c. ..c.
    .a.. .a.. .a.. .a..
    c... c... c... c...
    """,
    12,
    9,
)
_HEART = grid("rr.rr rrree .ree. ..e..", 3, -3)


def clips() -> list[Clip]:
    """Both stand on their cell's bottom."""
    found = (
        (_SITTING + tail + _HEART.moved(0, -(n % 2))).outlined(INK) for n, tail in enumerate(_TAILS)
    )
    return [
        loop("cat", (breath.outlined(INK) for breath in _ASLEEP), 900),
        loop("cat-found", found, 220),
    ]
