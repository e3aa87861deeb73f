"""The two ends of a level: the start and the exit."""

from art.palette import INK, WHITE
from art.sprites.grid import grid
from art.sprites.picture import Picture, fill
from art.sprites.script import Clip, loop, still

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


def clips() -> list[Clip]:
    """The start and the exit."""
    return [
        still("start", _STAIN.faded(140), "A stain of old wax."),
        loop("exit", [_exit(step) for step in range(8)], 130, "Steps up into the light."),
    ]


def _exit(step: int) -> Picture:
    motes = [(3, 0), (12, 5), (5, 11), (10, 9)]
    drift = fill(((x, 8 - (start + 2 * step) % 16) for x, start in motes), WHITE)
    return _EXIT.outlined(INK).where(lambda _, y: y < 16) + drift.where(lambda _, y: y > -6)
