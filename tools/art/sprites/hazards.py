"""What snuffs a candle: spikes, lamps, water and braziers."""

import math

from art.palette import AZURE, EMBER, ICE, INK, WHITE, Colour
from art.sprites import flames
from art.sprites.grid import grid, strip
from art.sprites.picture import Picture, paint, stack
from art.sprites.script import Clip, loop, still

_CELL = (0, 0, 16, 16)

_SPIKES = grid(
    """
    ...WM......WM...
    ...WV......WV...
    ..PWVS....PWVS..
    ..VWMP....VWMP..
    .PWWMMS..PWWMMS.
    .VWVMPP..VWVMPP.
    CrrreeCwCrrreeCw
    eeeeCCCCeeeeCCCC
    """,
    0,
    8,
)
_LAMP, _LANDED = strip(
    """
    ......KMPK...... VWWVVVVVVVVVVVVM
    ....KKVMPSKK.... MVVMMMMMPPPPPPSS
    ..KKVVMMPPSSKK.. MPPPPPPPSSSSSSSD
    .KVVMMMMPPPPSSK. KKKKKKKKKKKKKKKK
    KMPPPPPPSSSSSSDK KVMbcaaaKaacbPSK
    .KMKaaggggaaKSK. KVMcaggKgggacPSK
    .KMaggWWWWggaSK. KMPaggxuxgggaPSK
    .KMagWWWWWWgaSK. KMPagxxxuuggaPSK
    .KMagWWWWWWgaSK. KMPagxxuxxuuaPSK
    .KMaggWWWWggaSK. KMPaguugxggaKPSK
    .KMcaggxxggacSK. KMPcKaggggaacPSK
    .KMKcaaxtaacKSK. KMPbccaxtaccbPSK
    KVMMMMMMPPPPPPSK KMPKbbcxtcbbKPSK
    KPSPSSPSSSSDSDDK VVMMMMMMMPPPPPPS
    .KKKKKPPSSKKKKK. MPSPSSPSSSSDSDDD
    ......KPSK...... KKKKKKKKKKKKKKKK
    """
)
# Too thin to be taken for something to climb.
_CHAIN = grid("M. P. .P .S P. S. .P .S", 7, 0)
_BOWL = grid(
    """
    M..M..MP..P..P
    MuCMeaMPaePCuS
    VMMMMMMPPPPPPS
    .PSSSSSSSSDDD.
    .MP...PS...SD.
    """,
    1,
    11,
)


def clips() -> list[Clip]:
    """All that kills but the draught, and the lamp's chain."""
    glow = [Picture(), grid("gggg gWWg", 6, 6), Picture(), grid("g....g g....g", 5, 7)]
    streaks = [grid("V..... V....M M....M .....P", 5, -5), grid(".M...V .M...V .P...M", 4, -4)]
    return [
        still("spikes", _SPIKES, "The opaque pixels are the hit mask.", _CELL),
        loop("lamp", [_sights(n) + _LAMP + flicker for n, flicker in enumerate(glow)], 140),
        loop("lamp-falling", [_LAMP + streak.faded(150) for streak in streaks], 50),
        still("lamp-landed", _LANDED, box=_CELL),
        still("chain", _CHAIN + _CHAIN.moved(0, 8)),
        loop("water", [_water(step, surface=False) for step in range(8)], 150, box=_CELL),
        loop("water-top", [_water(step, surface=True) for step in range(8)], 150, box=_CELL),
        loop("brazier", [_brazier(step / 6) for step in range(6)], 80),
    ]


def _water(step: int, *, surface: bool) -> Picture:
    def colour_at(x: int, y: int) -> Colour | None:
        wave = math.sin((x / 16 - step / 8) * math.tau)
        depth = y - 4 - (wave < -0.5) if surface else 99
        if depth < 0:
            return None
        if depth == 0:
            return WHITE if wave > 0.9 else ICE
        if depth <= 1 + (wave > 0):
            return (*ICE[:3], 190)
        drift = round(1.4 * math.sin((step / 8 + y / 16) * math.tau))
        if (y == 10 and 2 <= x + drift < 7) or (y in (2, 14) and 10 <= x + drift < 13):
            return (*ICE[:3], 150)
        return (*AZURE[:3], 150)

    return paint(_CELL, colour_at)


def _brazier(phase: float) -> Picture:
    tongues = ((5, 3.0, 8, 0.33), (11, 3.0, 8, 0.66), (8, 4.2, 11, 0.0))
    fire = stack(flames.large(r, tall, phase + lag).moved(x, 14) for x, r, tall, lag in tongues)
    spark = grid("g", 5 + round(phase * 6) % 2, 4 - round(phase * 6))
    return _BOWL.outlined(INK).cropped(_CELL) + fire + _BOWL + spark


def _sights(step: int) -> Picture:
    """A turning ring that marks a lamp as something to throw at."""

    def colour_at(x: int, y: int) -> Colour | None:
        along = math.atan2(y - 7.5, x - 7.5) / math.tau * 6 + step / 4
        is_on_ring = abs(math.hypot(x - 7.5, y - 7.5) - 11.5) < 0.6
        return (WHITE if along % 1 < 0.5 else EMBER) if is_on_ring else None

    return paint((-5, -5, 26, 26), colour_at).faded(190)
