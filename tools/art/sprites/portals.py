"""Ways in, out and through: the start, the exit, veils and wards."""

import math

from art.palette import AMBER, AZURE, GOLD, ICE, INK, WHITE, Colour
from art.sprites.grid import grid, strip
from art.sprites.picture import Picture, fill, paint
from art.sprites.script import Clip, loop, still

_CELL = (0, 0, 16, 16)

_DISH = grid(
    """
    .ac.................
    a..c................
    c.gaa............gac
    .cbcagggaaaaaaaacb..
    ....bbcccccccbbb....
    """,
    -3,
    11,
)
_EXIT = grid(
    """
    .........xxxt.........
    ......VVKxgatKVM......
    ....VVMMKtacbKMMMP....
    ...VKMPPSKcbKSPPKMP...
    ..VMMKSuubbbbuuSKMPP..
    ..VMPSubccaaccbuSPPS..
    .VKKSubcaaaaaacbuSKKP.
    .VMMPbcaaggggaacbMMPS.
    .MMPtbcagggggggcbtMPS.
    .MPPtcaggggggggactPPS.
    .KKKcbaggxxxxggabcKKK.
    .VVMtcaggxxxxggactVMP.
    .MMPtcagxxWWxxgactMPS.
    .MPPtcagxWWWWxgactPPS.
    .PPStcagxWWWWxgactPSS.
    .KKKcbagxWWWWxgabcKKK.
    .VVMtcagxWWWWxgactVMP.
    .MMPtcagxWWWWxgactMPS.
    .MPPtcagxWWWWWWWgtPPS.
    .PPStcagxWWWxggggtPSS.
    .KKKcbagxWWWxaaaacKKK.
    .VVMtcagWWWWWWWWgtVMP.
    .MMPtcagxggggggggtMPS.
    .MPPtcaggaaaaaaaatPPS.
    .KKKcgWWWWWWWWWWgcKKK.
    VVMMtggggggggggggtVMMP
    MMPPtaaaaaaaaaaaatMPPS
    PPStxxWWWWWWWWWWxxtPSS
    """,
    -3,
    -12,
)
_RUNES = strip(
    """
    g.g.g .ggg. g...g ..g..
    .ggg. .g..g gg.gg .g.g.
    ..g.. .ggg. g.g.g ..g..
    ..g.. .g.g. g...g .g.g.
    ..g.. .g..g g...g g...g
    """
)


def clips() -> list[Clip]:
    """The two ends of a level, and the two curtains."""
    dish = _DISH.outlined(INK).where(lambda _, y: y < 16)
    return [
        still("start", dish, "An empty candle dish."),
        loop("exit", [_exit(step) for step in range(8)], 130, "Steps up into the light."),
        loop("veil", [_veil(step) for step in range(8)], 120, "Gauze for the dead.", _CELL),
        loop("ward", [_ward(step) for step in range(8)], 120, "Runes for the living.", _CELL),
    ]


def _exit(step: int) -> Picture:
    motes = [(3, 0), (12, 5), (5, 11), (10, 9)]
    drift = fill(((x, 8 - (start + 2 * step) % 16) for x, start in motes), WHITE)
    return _EXIT.outlined(INK).where(lambda _, y: y < 16) + drift.where(lambda _, y: y > -6)


def _veil(step: int) -> Picture:
    def colour_at(x: int, y: int) -> Colour:
        sway = round(1.2 * math.sin((y / 16 - step / 8) * math.tau))
        fold = (x + sway) % 5
        if x in (0, 15):
            return (*ICE[:3], 150 if (y - step) % 4 else 60)
        if fold == 0:
            return (*ICE[:3], 165)
        if fold == 1:
            return (*AZURE[:3], 150)
        return (*AZURE[:3], 105 if (x + y) % 2 and fold == 2 else 60)

    return paint(_CELL, colour_at)


def _ward(step: int) -> Picture:
    def colour_at(x: int, y: int) -> Colour:
        if x in (0, 15):
            return (*GOLD[:3], 230 if (y + 2 * step) % 8 < 5 else 110)
        return (*AMBER[:3], 90 if x in (1, 14) else 45)

    picture = paint(_CELL, colour_at)
    for i, (rune, at) in enumerate(zip(_RUNES, ((2, 0), (9, 3), (9, 11), (2, 8)), strict=True)):
        age = (step - 2 * i) % 8
        lit = rune.silhouette(WHITE) if age == 0 else rune.faded(255 - 16 * age)
        picture += lit.moved(*at)
    return picture
