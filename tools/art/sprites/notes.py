"""What a level's author puts in it for the player to read or look at."""

from art.palette import INK
from art.sprites.grid import strip
from art.sprites.script import Clip, still

_SIGN, _SCENERY = strip(
    """
    .txxxxxxxxxxt. ......l.......
    txtttttttttttc ..l..lfl..l...
    ttbbbtbbtbbttc .lfl.lfm.lf...
    tttttttttttttc ..ffl.f.lfm.l.
    ttbbtbbbbtbttc l..mflfffm.lf.
    tttttttttttttc fl..mfffm.lfm.
    ttbbbbtbbttttc .ffl.mfm.ffm..
    .cccccccccccc. ..mmffffmm....
    ......ub...... ...aaaaaac....
    ......cb...... ...accccbb....
    ......cb...... ....ccccb.....
    ......cb...... ....accbb.....
    ......cb...... ....ccbbb.....
    .....ccbb..... ....cbbbu.....
    """,
    1,
    2,
)


def clips() -> list[Clip]:
    """The sign, and the palette's picture for scenery."""
    return [
        still("sign", _SIGN.outlined(INK).cropped((0, 0, 16, 16))),
        still("scenery", _SCENERY.outlined(INK).cropped((0, 0, 16, 16))),
    ]
