"""The eye, ice, the cord, the mirror and the hatch."""

from sound.dsp import Signal, decay, fade, layer, noise
from sound.effects.materials import blip, clank, knock, scatter, thump, whoosh


def eye_wake() -> Signal:
    """A lid flicks up, and two notes rise."""
    return layer(
        (0, 0.4, knock(880, 0.008)),
        (0.01, 0.8, blip(0.07, (587, 620))),
        (0.07, 1, blip(0.13, (880, 890))),
    )


def eye_doze() -> Signal:
    """One note that droops."""
    return layer((0, 1, blip(0.17, (587, 440, 392))), (0.12, 0.3, knock(330, 0.012)))


def ice_crack() -> Signal:
    """A few thin ticks."""
    return scatter(0.16, [clank(pitch, 0.012) for pitch in (2100, 2640, 3150)], 4)


def ice_melt() -> Signal:
    """Slush, and its drips."""
    drips = [blip(0.04, (pitch, pitch * 1.5)) for pitch in (880, 1100, 1400)]
    return layer(
        (0, 0.8, decay(noise(0.2, 1200, 4200), 0.06, 0.01)), (0.04, 0.6, scatter(0.25, drips, 4))
    )


def cord_light() -> Signal:
    """A flare that settles to a fizz."""
    return layer(
        (0, 1, whoosh(0.18, (700, 2200))), (0.08, 0.45, fade(noise(0.6, 2500, 5200), 0.03, 0.45))
    )


def cord_end() -> Signal:
    """A beacon catches."""
    return layer(
        (0, 0.8, thump(0.2, 150)),
        (0, 1, whoosh(0.45, (300, 900, 500))),
        (0.05, 0.4, clank(1175, 0.12)),
    )


def mirror() -> Signal:
    """A glassy note, played backward and then forward."""
    note = clank(1760, 0.06)
    return layer((0, 0.7, note[::-1][-4000:]), (0.09, 1, note), (0.09, 0.4, clank(2349, 0.09)))


def hatch() -> Signal:
    """A gulp."""
    return layer((0, 1, blip(0.16, (420, 180, 520))), (0, 0.5, whoosh(0.2, (900, 300, 1100))))
