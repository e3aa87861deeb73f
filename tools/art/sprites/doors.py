"""Doors are painted planks and gates are steel bars. Both part in the middle."""

from art.palette import INK
from art.sprites.grid import grid, swap
from art.sprites.letters import LETTERS, Letter
from art.sprites.picture import Picture
from art.sprites.script import Clip, once

_DOOR = grid(
    """
    KVMreeCreeCreMPK
    KVMreeCreeCreMPK
    KVWVVMMreeCreMPK
    KVMPPSSreeCreMPK
    KVMreCCCCCCreMPK
    KVMrCCCCCCCCeMPK
    KVMCCCCCCCCCeMPK
    KVMCCCCCCCCCeMPK
    KVMCCCCCCCCCeMPK
    KVMCCCCCCCCCeMPK
    KVMCCCCCCCCCeMPK
    KVMrCCCCCCCreMPK
    KVMreCCCCCCreMPK
    KVWVVMMreeCreMPK
    KVMPPSSreeCreMPK
    KVMreeCreeCreMPK
    """
)
_JAMB = grid("KVeK KVeK KWVK " + "KVeK " * 10 + "KWVK KVeK KVeK")
_BARS = grid(".VP..VP..VP..VP. " * 16)
_RAILS = grid("r" * 16 + " " + "C" * 16) + grid("e" * 16, 0, 15)
_GAPS = (0, 2, 4, 6)


def clips() -> list[Clip]:
    """Each letter's door and gate, opening and shutting."""
    result = []
    for letter in LETTERS:
        mark, trace = letter.mark(4, 5), letter.mark(4, 5, "r").faded(150)
        door = letter.dye(_DOOR) + mark, letter.dye(_JAMB + _JAMB.mirrored(16)) + trace
        boss = letter.mark(4, 5, "r").outlined(INK)
        gate = _BARS + letter.dye(_RAILS) + boss, _gateway(letter) + trace
        for kind, (leaf, frame) in (("door", door), ("gate", gate)):
            frames = _opening(leaf, frame)
            note = f"The {kind} of letter {letter.name}."
            result += [
                once(f"{kind}-{letter.name}-shuts", frames[-2::-1], 25, note),
                once(f"{kind}-{letter.name}-opens", frames[1:], 25),
            ]
    return result


def _gateway(letter: Letter) -> Picture:
    """An open gate leaves its sockets and a shadow of its bars, to say what is to come."""
    bars = letter.dye(_BARS.recoloured(swap("VP", "re")))
    return bars.faded(48) + bars.where(lambda _, y: y in (0, 15))


def _opening(leaf: Picture, frame: Picture) -> list[Picture]:
    """From shut to open."""
    left, right = leaf.cropped((0, 0, 8, 16)), leaf.cropped((8, 0, 8, 16))
    parted = [(left.moved(-gap, 0) + right.moved(gap, 0)).cropped((0, 0, 16, 16)) for gap in _GAPS]
    return [leaf, *(frame + halves for halves in parted[1:]), frame]
