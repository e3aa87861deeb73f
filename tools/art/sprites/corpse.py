"""The snuffed candle: at rest, in the air and melting."""

from art.sprites.body import grounded
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture
from art.sprites.script import Clip, loop, once, still

_SLUMPED, _FLUNG, _FLAILING = strip(
    """
    ..VVVVVVVVVVVV.. ..VVVVVVVVVVVV.. ..VVVVVVVVVVVV..
    ..VVVVMPPMVVVV.. ..VVVVMPPMVVVV.. ..VVVVMPPMVVVV..
    ..VVVVVVVVVVVV.. ..VVVVVVVVVVVV.. ..VVVVVVVVVVVV..
    ..PVVPMMVMMMVV.. ..PVVPMMVMMMVV.. ..PVVPMMVMMMVV..
    ..PVVPMMMMMMMV.. MMPVVPMMMMMMMV.. ..PVVPMMMMMMMVMM
    ..PVMPMMMMMMMP.. PMPVMMMMMMMMMP.. ..PVMMMMMMMMMPMP
    ..PVVMMMMMMMMM.. .PPVVKMKMMKMKMMM MMPVVKMKMMKMKMP.
    ..PVVKMKMMKMKM.. ..PVVMKMMMMKMMMP PMPVVMKMMMMKMM..
    ..SPPMKMMMMKMM.. ..SPPKMKMMKMKM.. ..SPPKMKMMKMKM..
    ..PPMKMKMMKMKM.. ..PPMMMMMMMMMM.. ..PPMMMMMMMMMM..
    .MSPMMMMMMMMMMP. ..PPMMMMNNMMMM.. ..PPMMMMNNMMMM..
    .MSPMMMMNNMMMMP. ..PPMMMMNNMMMP.. ..PPMMMMNNMMMP..
    .PSPMMMMMVMMMPS. ..SPPMMMMMMMPP.. ..SPPMMMMMMMPP..
    ..SPPSSMMMMSSP.. ...SPPPPPPPPS... ...SPPPPPPPPS...
    ..SPSVMSPPSVMS.. ...PM....PM..... ....PM....PM....
    .SPPSMPSSSSMPSS. ..MM....MM...... ....MM....MM....
    """,
    -8,
    -16,
)
# A pale edge keeps the black wick visible against a dark room.
WICK = grid(".PPP. PKKKP PKPPK PKP..", -2, -4)

_MELTING = strip(
    """
    ................ ................ ................ ................
    ................ ................ ................ ................
    ...VVVVVVVV..... ................ ................ ................
    ..VVVVMMMVVVV... ................ ................ ................
    ..VVVVVVVVVVVV.. ................ ................ ................
    ..VVVPVVPPVVVV.. ....VVVVVV...... ................ ................
    ..VVPMVVPMPVVM.. ...VVVMMVVVV.... ................ ................
    ..VVPMPVMMMPVM.. ..VVVVVVVVVVV... ................ ................
    ..VVPNMNMMMMPM.. ..VVVPVVPPVVVV.. ................ ................
    ..tVPMNMMMNMNM.. ..VVPNMNMMPVVt.. .....xxxx....... ................
    ..txPNMNMMMNMt.. ..xxtMNMMMNtNt.. ...xxxttxxxx.... ................
    ..txtMMMMMNMNt.. .xxttNtNtttNtxt. ..xxxxxxxxxxx... ................
    .ttxtttMDDMtttx. .xxtttttttNtNxt. ..xxtutxxtutxx.. ................
    .xctttttDDttttx. .xcttttuuttttxt. .xxttuttttuttxx. ......xxx.......
    .xccttttttttccx. xxccttttutttccxx xxcttttuutttccxx ...xxxxtxxxx....
    xaaccccccccccaax aaaaccccccccaaaa aaaaccccccccaaaa .aaaaccccccaaaa.
    """,
    -8,
    -16,
)


def lying() -> Picture:
    """The corpse at rest."""
    return _with_wick(_SLUMPED)


def clips() -> list[Clip]:
    """The player's, from which a ghost's are dyed."""
    scorched = [
        _SLUMPED + _SLUMPED.cropped((-8, -rows, 16, rows)).recoloured(swap("SPM", "cat"))
        for rows in (2, 4)
    ]
    dregs = grid("..xxxx... aacccccaa", -4, -2)
    melting = [_with_wick(wax) for wax in (*scorched, *_MELTING)] + [grounded(dregs)]
    return [
        still("corpse", lying(), "The top stays flat and pale: it is a step."),
        loop("corpse-thrown", [_with_wick(_FLUNG), _with_wick(_FLAILING)], 110),
        once("melt", melting, 215),
    ]


def _with_wick(wax: Picture) -> Picture:
    return grounded(wax) + WICK.moved(0, wax.bounds()[1])
