"""The window's icon: the candle's portrait at 32 px, doubled."""

from PIL import Image

from art.palette import DUSK, INK, NIGHT, PLUM
from art.sprites import flames
from art.sprites.grid import grid
from art.sprites.shapes import disc

_PORTRAIT = grid(
    """
    ..WWWggggggggWWW..
    .WWWWWggaaggWWWWW.
    WWWWWWWWggWWWWWWWW
    WWWWWWWWWWWWWWWWWW
    WWWttWWWtttttWWWtt
    WWWtxtWtxxxxxtWtxt
    .WWtxxtxxxxxxxtxx.
    .WWtxWKKxxxxWKKxx.
    .xWtxKKKxxxxKKKxx.
    .ttxxKKKxxxxKKKxx.
    .ttxxKbKxxxxKbKxx.
    .ttrrxxxxxxxxxxrr.
    .ttxxxxxuxxuxxxxx.
    .ttxxxxxxuuxxxxxt.
    .ctttxxxxxxxxxttt.
    ..cttttttttttttc..
    """,
    7,
    15,
)


def draw() -> Image.Image:
    """64 x 64 px."""
    night = disc(16, 16, 16, NIGHT) + disc(16, 15, 14, DUSK)
    glow = disc(16, 12, 10.5, PLUM)
    flame = flames.large(4.4, 14, 0.1).moved(16, 14) + grid("bb uu", 15, 13)
    picture = night + glow + _PORTRAIT.outlined(INK) + flame
    return picture.image((0, 0, 32, 32)).resize((64, 64), Image.Resampling.NEAREST)
