"""Doors are solid leaves and gates are bars. Both part in the middle and leave their jambs."""

from art.palette import INK
from art.sprites.grid import strip
from art.sprites.letters import LETTERS, Letter
from art.sprites.picture import Picture, paint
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
_DOOR_JAMB, _GATE_JAMB = strip(
    """
    KVMK.... KrreK...
    KrK..... KrKK....
    KrK..... KrK.....
    KrK..... .K......
    KrK..... ........
    KrK..... .K......
    KrK..... KVK.....
    KrK..... KVK.....
    KrK..... KVK.....
    KrK..... KMK.....
    KrK..... .K......
    KrK..... ........
    KrK..... .K......
    KrK..... KrK.....
    KrK..... KrKK....
    KeeK.... KrreK...
    """
)
_GAPS = (0, 2, 4, 6)


def clips() -> list[Clip]:
    """Each letter's door and gate, opening and shutting."""
    result = []
    for letter in LETTERS:
        for kind, leaf, jamb in (("door", _DOOR, _DOOR_JAMB), ("gate", _GATE, _GATE_JAMB)):
            frames = _opening(letter, leaf, jamb)
            note = f"The {kind} of letter {letter.name}."
            result += [
                once(f"{kind}-{letter.name}-shuts", frames[-2::-1], 25, note),
                once(f"{kind}-{letter.name}-opens", frames[1:], 25),
            ]
    return result


def _opening(letter: Letter, leaf: Picture, jamb: Picture) -> list[Picture]:
    """From shut to open."""
    leaf = letter.dye(leaf) + letter.mark(4, 5)
    gloom = paint((1, 0, 14, 16), lambda _x, _y: INK).faded(90)
    frame = gloom + letter.dye(jamb + jamb.mirrored(16)) + letter.mark(4, 5, "r").faded(170)
    left, right = leaf.cropped((0, 0, 8, 16)), leaf.cropped((8, 0, 8, 16))
    parted = [(left.moved(-gap, 0) + right.moved(gap, 0)).cropped((0, 0, 16, 16)) for gap in _GAPS]
    return [leaf, *(frame + halves for halves in parted[1:]), frame]
