"""What sends a body another way: the mirror, the belt and hatches."""

import math

from art.palette import INK, Colour
from art.sprites.grid import KEY, grid, strip
from art.sprites.picture import Picture, paint
from art.sprites.script import Clip, Frame, loop, still

_MIRROR = grid(
    """
    ...ggga...
    .ggaccaac.
    gaVVVVVVcb
    gVVVVVVVMb
    gVVVVVVVMb
    gVVVVVVMMb
    gVVVVVVMMb
    gVVVVVMMMb
    aVVVVVMMMb
    aVVVVMMMMb
    aVVVMMMMMb
    aVVMMMMMMb
    aVMMMMMMPb
    acMMMMMPcb
    .ccaccccb.
    ..cbbbbb..
    """,
    3,
)
_SWAP = grid("....U. UUUUUU ....U. ...... .U.... UUUUUU .U....", 5, 4)
_SWAPPED = grid(".W.....W. WWWWWWWWW .W.....W.", -4)
_TREAD = grid("WWVVWWVVWWVVWWVV SPPSSPPSSPPSSPPS")
_CHEVRONS = grid(
    "gg......gg...... .gg......gg..... ..gg......gg.... .aa......aa..... aa......aa......"
)
_HOUSING = grid("KKKKKKKKKKKKKKKK " + "NNNNNNNNNNNNNNNN " * 6 + "PSPPPSPPPSPPPSPP KKKKKKKKKKKKKKKK")
_RIM = grid(
    """
    .....WWWWWW.....
    ...WWrrrrrree...
    ..Wrr......ree..
    .Wr..........eC.
    .Wr..........eC.
    Wr............eC
    Wr............eC
    Wr............eC
    rr............eC
    re............eC
    re............CC
    .re..........Cw.
    .re..........Cw.
    ..eeC......CCw..
    ...eeCCCCCCww...
    .....CCwwww.....
    """
)
_DIGITS = strip(
    """
    .W. WW. WW.
    WW. ..W ..W
    .W. .W. .W.
    .W. W.. ..W
    WWW WWW WW.
    """,
    7,
    5,
)
# Metals, since every bright colour means a letter.
_METALS = ("bcagx", "SPMVW", "pmTIW")


def clips() -> list[Clip]:
    """The mirror and its mark, both belts, and the three hatches."""
    right = [_belt(moved) for moved in range(8)]
    return [
        Clip("mirror", [Frame(_mirror(row), 70 if row else 1500) for row in range(0, 20, 4)]),
        still("swapped", _SWAPPED.outlined(INK)),
        loop("belt-right", right, 17),
        loop("belt-left", [frame.mirrored(16) for frame in right], 17),
        *(loop(f"hatch-{n + 1}", [_hatch(n, turn) for turn in range(4)], 110) for n in range(3)),
    ]


def _mirror(row: int) -> Picture:
    """A glint slides down the glass, unless `row` is 0."""
    glass = _MIRROR.where(lambda x, y: 3 < x < 12 and 2 < y < 13 and 0 <= y + x - 8 - row < 2)
    glint = glass.silhouette(KEY["W"]) if row else Picture({})
    return (_MIRROR + glint + _SWAP).outlined(INK).cropped((0, 0, 16, 16))


def _belt(moved: int) -> Picture:
    """Its tread lies on the cell's bottom, and its works are sunk in the floor below."""
    running = (_TREAD.moved(0, 15) + _CHEVRONS.moved(0, 18)).warped(
        lambda x, y: ((x + moved) % 16, y)
    )
    return _HOUSING.moved(0, 16) + running


def _hatch(index: int, turn: int) -> Picture:
    dark, shade, middle, light, shine = (KEY[character] for character in _METALS[index])

    def whirl(x: int, y: int) -> Colour | None:
        across, down = x - 7.5, y - 7.5
        reach = math.hypot(across, down)
        arm = (math.atan2(down, across) / math.pi + reach / 5 + turn / 4) % 1 < 0.4
        return None if reach > 7 else dark if arm and reach > 3 else INK

    rim = _RIM.recoloured(
        dict(zip((KEY[c] for c in "wCerW"), (dark, shade, middle, light, shine), strict=True))
    )
    return (paint((0, 0, 16, 16), whirl) + rim).outlined(INK) + _DIGITS[index]
