"""Ways in, out and through: the start, the exit, veils and wards."""

from art.palette import AMBER, BROWN, GOLD, INK, ORCHID, PLUM, SILVER, WAX, WHITE, Colour
from art.sprites.grid import grid, strip
from art.sprites.picture import Picture, fill, paint
from art.sprites.script import Clip, loop, still

_CELL = (0, 0, 16, 16)

_STAIN = grid(
    """
    ....tttttt...t..
    ..tttttttttt....
    ...tt.ttt.t.....
    ...t...t........
    .......t........
    """,
    1,
    15,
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
_SHADE = grid(
    """
    ...II...
    ..IIII..
    .IIIIII.
    .InIInI.
    .InIInI.
    IIIIIIII
    .IIIII..
    ..IIIIII
    """,
    4,
    3,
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
    return [
        still("start", _STAIN.faded(140), "A stain of old wax."),
        loop("exit", [_exit(step) for step in range(8)], 130, "Steps up into the light."),
        loop("veil", [_veil(step) for step in range(6)], 320, "Gauze for the dead.", _CELL),
        loop("ward", [_ward(step) for step in range(8)], 120, "Runes for the living.", _CELL),
    ]


def _exit(step: int) -> Picture:
    motes = [(3, 0), (12, 5), (5, 11), (10, 9)]
    drift = fill(((x, 8 - (start + 2 * step) % 16) for x, start in motes), WHITE)
    return _EXIT.outlined(INK).where(lambda _, y: y < 16) + drift.where(lambda _, y: y > -6)


def _veil(step: int) -> Picture:
    """Pale net hung in swags. Nothing moves: a ghost woven into it only comes and goes."""

    def colour_at(x: int, y: int) -> Colour:
        sag = round(5 * (1 - ((x - 7.5) / 7.5) ** 2))
        fold = (y - sag - 9) % 16
        thread = (x + y) % 2 == 0
        if fold == 0:
            return (*WHITE[:3], 200)
        if fold == 1:
            return (*WHITE[:3], 150) if x % 2 else (*PLUM[:3], 130)
        if x in (0, 15):
            return (*SILVER[:3], 170 if thread else 110)
        if thread:
            return (*SILVER[:3], 60 + 7 * fold)
        return (*ORCHID[:3], 30 + 4 * fold)

    return paint(_CELL, colour_at) + _SHADE.faded((120, 140, 165, 190, 165, 140)[step])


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
