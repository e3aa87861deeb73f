"""Panels, buttons, the HUD's strip and the turn digits."""

from art.palette import INK, NIGHT
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, paint
from art.sprites.script import Clip, still

# Top left corners. The last row and column run on along the edges.
_PANEL, _BUTTON, _FOCUS = strip(
    """
    .KKKKKKK ..KKKKKK ..KKKKKK
    KggaKaac .Kcccccc .KgWgggg
    KgKaaKKK KcbSSSSS Kgaccccc
    KaaKNNNN KcSDDDDD Kgcuuuuu
    KKaNbNNN KcDDDDDD Kgbuuuuu
    KaKNNNNN KcDDDDDD Kgbuuuuu
    KaKNNNNN KcDDDDDD Kgbuuuuu
    KcKNNNNN KcDDDDDD Kgbuuuuu
    """
)
_KEYCAP = grid(
    """
    .KKKKKKKKKK.
    KVWWWWWWWWVK
    KWVVVVVVVVVK
    KWVVVVVVVVMK
    KWVVVVVVVVMK
    KWVVVVVVVVMK
    KWVVVVVVVVMK
    KWVVVVVVVVMK
    KWVVVVVVVVMK
    KVVVVVVVVVMK
    KPMMMMMMMMPK
    .KKKKKKKKKK.
    """
)
_MOULDING = grid(
    """
    KKKKKKKKKKKKKKKK
    bbbbbbbccbbbbbbb
    ssssssbacbssssss
    KKKKKKKbbKKKKKKK
    """
)
_DIGITS = strip(
    """
    WWW .W. WWW WWW W.W WWW WWW WWW WWW WWW
    W.W WW. ..W ..W W.W W.. W.. ..W W.W W.W
    W.W .W. WWW .WW WWW WWW WWW ..W WWW WWW
    W.W .W. W.. ..W ..W ..W W.W .W. W.W ..W
    WWW WWW WWW WWW ..W WWW WWW .W. WWW WWW
    """,
    1,
    1,
)


def clips() -> list[Clip]:
    """Everything in `ui.fra` that is anchored at its top left."""
    hud = paint((0, 0, 32, 40), lambda _, y: INK if y > 38 else NIGHT)
    return [
        still("panel", _box(_PANEL, "gac", "acb"), "Cut in nine, and stretched between corners."),
        still("button", _box(_BUTTON, "cSb", "bNu")),
        still("button-focus", _box(_FOCUS, "Wgca", "gasc")),
        still("keycap", _KEYCAP),
        still("hud", hud + _MOULDING + _MOULDING.moved(16, 0)),
        *(
            still(f"digit-{value}", digit.outlined(INK, corners=True), box=(0, 0, 5, 7))
            for value, digit in enumerate(_DIGITS)
        ),
    ]


def _box(corner: Picture, lit: str, shaded: str) -> Picture:
    """Builds 24 x 24 px from one corner, with the bottom edge in shade."""
    box = paint(
        (0, 0, 24, 24), lambda x, y: corner.pixels.get((min(x, 23 - x, 7), min(y, 23 - y, 7)))
    )
    return box + box.cropped((0, 20, 24, 4)).recoloured(swap(lit, shaded))
