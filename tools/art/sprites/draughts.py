"""A vent and its draught, blowing right. The game slides the two long strips past each other."""

import math
from random import Random

from art.palette import AZURE, EMBER, ICE, WHITE, Colour
from art.sprites.grid import grid, strip
from art.sprites.picture import Picture, paint, stack
from art.sprites.script import Clip, loop, still

_CELL = (0, 0, 16, 16)
# Lengths with no common factor.
_JET, _EDDIES = 251, 197

_VENT = grid(
    """
    VWWVVVVVVVVMKKrr
    MPPPPPPPPPPSKree
    MVSPPPPPPPPKreeC
    MSDPPSSSSPPKeeCK
    MPPSKKKKKKSKeCKK
    MPSKKKKKKKKKeCKB
    MPSKKKKKKKKKeKBI
    MPSKKKKKKKKKeKIW
    MPSKKKKKKKKKeKIW
    MPSKKKKKKKKKeKBI
    MPSKKKKKKKKKeCKB
    MPPMKKKKKKMKeCKK
    MVSPMMMMMMPKeeCK
    MSDPPPPPPPPKCeee
    PSSSSSSSSSSDKCCe
    KKKKKKKKKKKKKKCC
    """
)
_FAN = strip(
    """
    ...VM... .....V.. .V....V.
    ...VM... ....VM.. VMM..VMM
    ...MP... VV..MP.. .PMMMMP.
    VVMgaMVV .MMga... ..Mga...
    MMPacPMM ...acMM. ...acM..
    ...VM... ..VM..PP .VMMPMM.
    ...VM... ..MP.... VMP..PMP
    ...MP... ..P..... .P....P.
    """,
    3,
    4,
)
# Upper halves. A barb is white with a red root, as a spike is.
_BARBS = strip(
    """
    CeerW....... ............ ............
    ..CerWW..... ............ ............
    ....erWW.... ..CerW...... ............
    .....erWW... ....erWW.... ...CerW.....
    ......erWW.. .....erWW... .....erW....
    ......erWWW. ......erWW.. ......erW...
    """,
    0,
    2,
)
_CURLS = strip(
    """
    ...............VVV.. .................... ..........MVV.......
    ..............M...V. .................... .........M...V......
    ...............M..V. ....PPMMMVVV........ .............V......
    PPPMMMMMVVVVVVVVVV.. .................... ..PPMMMVVVVVV.......
    """
)
_SPRAY = strip(
    """
    ...... ....e. ...r..
    ....r. ...r.. ......
    ....W. ....W. ..e.W.
    ..e.WW ....WW ....WW
    ....WW .r..WW ...rWW
    ...WWW ...WWW ....WW
    ..WWWW ...WWW ..WWWW
    .WWWWW ..WWWW .WWWWW
    """,
    -6,
)


def clips() -> list[Clip]:
    """The vent, the two strips, and the spray where a draught strikes."""
    return [
        loop("vent", [_VENT + fan for fan in _FAN], 50, "All blow to the right.", _CELL),
        loop("wind-end", [half + half.flipped(16) for half in _SPRAY], 60),
        still("wind", _jet(), box=(0, 0, _JET, 16)),
        still("wind-eddies", _eddies(), box=(0, 0, _EDDIES, 16)),
    ]


def _jet() -> Picture:
    """The band that kills, torn into streaks so as not to look solid, with barbs at uneven gaps."""

    def colour_at(x: int, y: int) -> Colour:
        streak = sum(math.sin((x / _JET * (waves + y) + y * 0.37) * math.tau) for waves in (2, 9))
        return WHITE if streak > 1 else ICE if streak > 0.2 else (*AZURE[:3], 190)

    dice, barbs, x = Random(4), [], 0
    while x < _JET - 12:
        half = dice.choice((_BARBS[0], *_BARBS))
        barbs.append((half + half.flipped(16)).moved(x, 0))
        x += dice.randint(13, 31)
    return paint((0, 6, _JET, 4), colour_at) + stack(barbs)


def _eddies() -> Picture:
    """A ragged red haze, with curls of air torn off it."""

    def haze(x: int, y: int) -> Colour | None:
        swell = sum(math.sin((x / _EDDIES * waves + (y > 7) / 3) * math.tau) for waves in (5, 13))
        density = round(6 + swell * 0.9 - abs(y - 7.5))
        return (*EMBER[:3], 34 * min(density, 4)) if density > 0 else None

    dice, x = Random(2), 0
    curls: list[Picture] = []
    while x < _EDDIES - 20:
        curl = dice.choice(_CURLS).moved(x, dice.randint(0, 1))
        curls.append(curl.flipped(16) if len(curls) % 2 else curl)
        x += dice.randint(9, 24)
    return paint((0, 0, _EDDIES, 16), haze) + stack(curls)
