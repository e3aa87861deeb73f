"""Ways in, out and through: the start, the exit, veils and wards."""

import math

from art.palette import AMBER, AZURE, BROWN, COBALT, GOLD, ICE, INK, WAX, WHITE, Colour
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
    ..........xt..........
    .........xgat.........
    ......VVKxWgtKVM......
    ....VVMMKtgacKMMMP....
    ...VKMPPSKtcKSPPKMP...
    ..VMMKSuubbbbuuSKMPP..
    ..VMPSubccaaccbuSPPS..
    .VKKSubcaaggaacbuSKKP.
    .VMMPbcaggggggacbMMPS.
    .MMPtbaggxxxxggabtMPS.
    .MPPtcagxxWWxxgactPPS.
    .KKKcbggxWWWWxggbcKKK.
    .VVMtcgxWWWWWWxgctVMP.
    .MMPtcgxWWWWWWxgctMPS.
    .MPPtcgxWWWWWWxgctPPS.
    .PPStcgxWWWWWWxgctPSS.
    .KKKcbgxWWWWWWxgbcKKK.
    .VVMtcgxWWWWWWxgctVMP.
    .MMPtcgxWWWWWWxgctMPS.
    .MPPtcgxggggggxgctPPS.
    .PPStcgWWWWWWWWgctPSS.
    .KKKcbgaggggggagbcKKK.
    .VVMtcxWWWWWWWWxctVMP.
    .MMPtcaaaggggaaactMPS.
    .MPPtccaaaaaaaacctPPS.
    .PPStgxxWWWWWWxxgtPSS.
    .KKKcccaaaggaaaccbKKK.
    VVMMtbcccaaaacccbtVMMP
    MMPgggxxxWWWWxxxgggPPS
    PPSbcccaaaaaaaacccbPSS
    """,
    -3,
    -14,
)
_RUNES = strip(
    """
    ...gg... .gggggg.
    ..g..g.. .g....g.
    .g.gg.g. ..g..g..
    .g.gg.g. ...gg...
    ..g..g.. ..g..g..
    ...gg... .g.gg.g.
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
    """A lace mesh hanging in soft folds, with a sheen that drifts across it."""

    def colour_at(x: int, y: int) -> Colour:
        sway = 0.9 * math.sin((y / 16 + step / 8) * math.tau)
        fold = 0.5 + 0.5 * math.cos((x + 0.5 + sway) / 8 * math.tau)
        if x in (0, 15):
            return (*ICE[:3], 190 if y % 4 else 50)
        if (x + y) % 4 == 0 or (x - y) % 4 == 0:
            return (*ICE[:3], 70 + 40 * round(fold * 3))
        return (*COBALT[:3], 130) if fold < 0.5 else (*AZURE[:3], 110)

    glint = grid("W", *((4, 4), (10, 10), (12, 4), (6, 14))[step // 2])
    return paint(_CELL, colour_at) + glint


def _ward(step: int) -> Picture:
    """Sigils that kindle in turn, between two rails of rising light."""

    def colour_at(x: int, y: int) -> Colour:
        edge = min(x, 15 - x)
        if edge == 0:
            return WHITE if (y + 2 * step) % 16 < 2 else (*GOLD[:3], 220)
        if edge == 2 and (y + step) % 4 == 0:
            return (*GOLD[:3], 200)
        return (*AMBER[:3], 120) if edge == 1 else (*BROWN[:3], 130)

    picture = paint(_CELL, colour_at)
    for i, rune in enumerate(_RUNES):
        colour = (WHITE, WAX, GOLD, GOLD, GOLD, AMBER, AMBER, GOLD)[(step + 4 * i) % 8]
        picture += rune.silhouette(colour).moved(4, 1 + 8 * i)
    return picture
