"""What can be stood on. Each has a pale top row, so that it reads in greyscale."""

from collections.abc import Sequence

from art.palette import BROWN, INK, MIST, PEWTER, SOOT, WAX, WHITE
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, Point, stack
from art.sprites.script import Clip, Frame, still
from art.sprites.shapes import line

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
_BLOCK = grid("xxxxxxxxxxxxxxtu " + "xtttttttttttttcu " * 13 + "tcccccccccccccbu " + "u" * 16)
# Three ways to break, so that a wall of them is not taken for a pattern.
_CRACKS = {
    "cracked": (
        ((9, 0), (7, 3), (9, 6), (6, 9), (8, 12), (7, 14)),
        ((9, 6), (12, 7), (14, 10)),
        ((6, 9), (3, 8)),
    ),
    "cracked-2": (
        ((0, 5), (4, 6), (6, 9), (10, 8), (14, 12)),
        ((10, 8), (10, 5), (12, 2)),
        ((6, 9), (4, 13)),
    ),
    "cracked-3": (
        ((3, 0), (5, 4), (8, 6), (8, 10), (11, 14)),
        ((8, 6), (12, 4), (14, 4)),
        ((8, 10), (3, 11)),
    ),
}
_SPRING_CAP = grid("gWWgggggggggac .caaaaaaaaacb.", 1)
_UPWARD = grid("...gg... ..gWWg.. .gg..gg. gg....gg", 4, 4).faded(200)
# The coil stands in a well in the floor, so that enough of it shows.
_SPRING_WELL = grid("MKKKKKKKKKKKKP " * 8 + "MMPPPPPPPPPPPS", 1, 16)


def clips() -> list[Clip]:
    """Shelves, trays, lifts, the cracked wall and the spring."""
    bounce = [(13, 40), (19, 60), (13, 50), (4, 50), (10, 50)]
    rest = _spring(7) + _UPWARD
    return [
        *_run("shelf", _SHELF, _SHELF_END),
        *_run("tray", _TRAY, _TRAY_END),
        *_run("lift", _LIFT, _LIFT_END),
        still("track", grid("VM MP").outlined(INK).centred()),
        *(still(name, _cracked(*cracks)) for name, cracks in _CRACKS.items()),
        still("spring", rest),
        Clip(
            "spring-fires",
            [*(Frame(_spring(height), wait) for height, wait in bounce), Frame(rest)],
        ),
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


def _cracked(split: Sequence[Point], *branches: Sequence[Point]) -> Picture:
    """A block with one wide split, whose lower lip catches the light."""
    gap = line(split, SOOT) + line(split, SOOT).moved(1, 0)
    hairs = stack(line(branch, BROWN) for branch in branches)
    return _BLOCK + ((gap + hairs).moved(0, 1).silhouette(WAX) + hairs + gap).cropped(
        (0, 0, 15, 15)
    )


def _spring(height: int) -> Picture:
    """A coil under a brass cap, which stands `height` px above the floor, outline and all."""
    top, foot = 17 - height, 23
    bends = [(4 + 7 * (i % 2), top + 1 + round((foot - top - 1) * i / 6)) for i in range(7)]
    behind = stack(line(bends[i : i + 2], MIST) for i in (0, 2, 4))
    front = stack(line(bends[i : i + 2], WHITE) for i in (1, 3, 5))
    coil = behind + front.moved(0, 1).silhouette(PEWTER) + front
    whole = coil.where(lambda _, y: y <= foot) + _SPRING_CAP.moved(0, top)
    return (_SPRING_WELL + whole).outlined(INK)
