"""Doors are solid leaves and gates are bars. Both part in the middle and leave a faint frame."""

from art.sprites.grid import grid, strip
from art.sprites.letters import LETTERS, Letter
from art.sprites.picture import Picture
from art.sprites.script import Clip, once

_DOOR, _GATE = strip(
    """
    KVMMMMMMMMMMMMPK .reK..KreK..KreK
    KMWPSPPPPPPSWPSK .reK..KreK..KreK
    KwwwwwwwwwwwwwwK .reK..KCwK..KreK
    KreCewwwwweCeCwK .CwK.VVVVM..KCwK
    KreCwCCCCCwCeCwK KKKKVCCCCCMKKKKK
    KrewCCCCCCCweCwK VVVVCCCCCCCMMMMP
    KrwCCCCCCCCCwCwK PPVCCCCCCCCCPPSS
    KrwCCCCCCCCCrCwK KKMCCCCCCCCCPKKK
    KrwCCCCCCCCCrCwK .CMCCCCCCCCCPCwK
    KrwCCCCCCCCCrCwK .rMCCCCCCCCCPreK
    KrwCCCCCCCCCrCwK .rMCCCCCCCCCPreK
    KrewCCCCCCCreCwK .rePCCCCCCCPKreK
    KreCwCCCCCrCeCwK .reKPCCCCCP.KreK
    KreCerrrrreCeCwK .reK.PPPPP..KreK
    KreCeeCeeCeCeCwK .reK..KCwK..KreK
    KCCwCCwCCwCwCwwK .reK..KreK..KreK
    """
)
_FRAME = grid(
    """
    rre..........err
    re............er
    e..............e
    ................
    ................
    e..............e
    e..............e
    ................
    """
)
_GAPS = (0, 2, 4, 6)


def clips() -> list[Clip]:
    """Each letter's door and gate, opening and shutting."""
    result = []
    for letter in LETTERS:
        for kind, leaf in (("door", _DOOR), ("gate", _GATE)):
            frames = _opening(letter, leaf)
            note = f"The {kind} of letter {letter.name}."
            result += [
                once(f"{kind}-{letter.name}-shuts", frames[-2::-1], 25, note),
                once(f"{kind}-{letter.name}-opens", frames[1:], 25),
            ]
    return result


def _opening(letter: Letter, leaf: Picture) -> list[Picture]:
    """From shut to open."""
    leaf = letter.dye(leaf) + letter.mark(4, 5)
    frame = letter.dye(_FRAME + _FRAME.flipped(16)).faded(150) + letter.mark(4, 5, "r").faded(90)
    left, right = leaf.cropped((0, 0, 8, 16)), leaf.cropped((8, 0, 8, 16))
    parted = [(left.moved(-gap, 0) + right.moved(gap, 0)).cropped((0, 0, 16, 16)) for gap in _GAPS]
    return [leaf, *(frame + halves for halves in parted[1:]), frame]
