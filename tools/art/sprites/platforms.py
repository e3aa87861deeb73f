"""What can be stood on. Each has a pale top row, so that it reads in greyscale."""

from art.palette import INK
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture
from art.sprites.script import Clip, Frame, still

_CELL = (0, 0, 16, 16)

_SHELF, _SHELF_END = strip(
    """
    xxxxxtxxxxxxxxtx xxxxxxxx
    acaaacccaaaaccca taaccaaa
    cccbbccccccbcccc cccccbbc
    bbbbbbubbbbbbbbb Kbbbbbbb
    KKKKKKKKKKKKKKKK .KKMPPPK
    ................ ..KMKPK.
    ................ ..KMPK..
    ................ ..KPK...
    ................ ...K....
    """
)
_TRAY, _TRAY_END = strip(
    """
    WWVVWWWWWWVVWWWW gWWgWW
    MMMMMMMMMMMMMMMM aggaMM
    PSVSPPPPPSVSPPPP caacPP
    KKSSSKKKKKSSSKKK KccbKK
    ..KKK.....KKK... .KKK..
    """
)
_LIFT, _LIFT_END = strip(
    """
    WWVVWWWWWWVVWWWW gWWg
    MMMMMMMMMMMMMMMM agga
    PPVPPPPPPPPPPVPP aWac
    SSDSSSSSSSSSSDSS aabc
    MPKKKKKKKKKKKKMP aacK
    PMPNNNNacNNNNMPS acbK
    KSMPNacgaccNMPSK acbK
    NKSMPcgaaacMPSKN acbK
    NNKSagaKKacbSKNN acbK
    NNMPccaKKcbbMPNN acbK
    NMPSKcaccbbKSMPN acbK
    MPSKNbcbbbuNKSMP aacK
    MMMMMMMbuMMMMMMM agac
    PPVPPPPPPPPPPVPP aWac
    SSDSSSSSSSSSSDSS ccbb
    KKKKKKKKKKKKKKKK KKKK
    """
)
_CRACKED = grid(
    """
    xxxxxxxxxxKxxxxt
    xttttttttcKxtttc
    xttctttccKxttctc
    xtttttcKKxtttttc
    xtttttKKbxtttttc
    cccttcKxKcttcttc
    KKKccKKxtKKctttc
    xxxKKKsKxtxKcttc
    xttxxbKKbxttKbtc
    xtttttxKKctttttc
    xtcttttcKKcttccb
    xtttttcKxxKccKKK
    xttttcKxttxKKxxt
    tttcKKxtctttxtcb
    cbbbKcccccbbbbbu
    KKKKKKKKKKKKKKKK
    """
)
_SPRING_TOP = grid(".gWWggggggggga. .aaaaaaaaaaacc.")
_SPRING_BASE = grid("SPMMMMMMMMMMMPS", 0, 15)
_COIL = grid("MVVWVVM.. .SSPPMVM. ..MVVVMP. PMVPSS...")


def clips() -> list[Clip]:
    """Shelves, trays, lifts, the cracked wall and the spring."""
    bounce = [(9, 40), (12, 60), (6, 50), (2, 50), (4, 50), (1, 0)]
    return [
        *_run("shelf", _SHELF, _SHELF_END),
        *_run("tray", _TRAY, _TRAY_END),
        *_run("lift", _LIFT, _LIFT_END),
        still("track", grid("MP PS").outlined(INK).centred()),
        still("cracked", _CRACKED, box=_CELL),
        still("spring", _spring(1)),
        Clip("spring-fires", [Frame(_spring(height), wait) for height, wait in bounce]),
    ]


def _run(name: str, middle: Picture, end: Picture) -> list[Clip]:
    """The four pieces from which a platform of any length is laid."""
    right = end.mirrored(16).recoloured(swap("W", "g") if name == "lift" else {})
    return [
        still(name, middle, f"A {name}: its middle, its ends, and one cell alone."),
        still(f"{name}-left", middle + end),
        still(f"{name}-right", middle + right),
        still(f"{name}-single", middle + end + right),
    ]


def _spring(height: int) -> Picture:
    top = 15 - height
    coil = Picture()
    for y in range(top, 15, 4):
        coil += _COIL.moved(3, y).where(lambda _, row: row < 15)
    whole = coil + _SPRING_BASE + _SPRING_TOP.moved(0, top - 2)
    return whole.outlined(INK).cropped((0, -8, 16, 24))
