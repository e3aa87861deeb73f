"""Menus, rewards and the handling of time."""

from sound.dsp import Signal, curve, fade, layer, tone, wind
from sound.effects.materials import blip, chime, knock, whoosh


def rewind() -> Signal:
    """Exactly 0.25 s of tape running backwards: two swells, so that repeats keep an even pulse."""
    swells = [
        tone(curve(0.125, (pitch, pitch * 1.35)), (1.0, 0.3, 0.1)) + wind(0.125, (700, 1600))
        for pitch in (392, 330)
    ]
    return layer(*((0.125 * at, 1, fade(swell, 0.095, 0.03)) for at, swell in enumerate(swells)))


def undo() -> Signal:
    """A chime played backwards, and caught."""
    return layer((0, 0.8, chime("A4", 0.035)[::-1]), (0.16, 0.7, chime("D5", 0.05)))


def clear() -> Signal:
    """The candle's motif, in the major at last."""
    tune = (("A4", 0.0), ("D5", 0.1), ("F#5", 0.2), ("E5", 0.34), ("B5", 0.46))
    chord = (("D4", 0.5), ("A4", 0.35), ("F#5", 0.35), ("A5", 1.0))
    return layer(
        *((start, 0.9, chime(note, 0.16)) for note, start in tune),
        *((0.7, amplitude, chime(note, 0.36)) for note, amplitude in chord),
    )


def medal() -> Signal:
    """A glittering run up to a held octave."""
    run = ("D5", "F#5", "A5", "D6", "F#6")
    return layer(
        *((0.06 * index, 0.7, chime(note, 0.12)) for index, note in enumerate(run)),
        (0.33, 0.8, chime("A5", 0.28)),
        (0.33, 0.5, chime("A6", 0.24)),
    )


def menu_move() -> Signal:
    """A soft wooden tick."""
    return fade(knock(587, 0.012), 0.003, 0)


def menu_ok() -> Signal:
    """Two notes, up."""
    return layer((0, 0.7, chime("D5", 0.04)), (0.06, 1, chime("A5", 0.06)))


def menu_back() -> Signal:
    """Two notes, down."""
    return layer((0, 0.8, chime("D5", 0.035)), (0.06, 1, chime("A4", 0.05)))


def error() -> Signal:
    """A low shake of the head."""
    return layer(
        (0, 1, blip(0.11, (311, 300))), (0, 0.3, knock(311)), (0.12, 1, blip(0.17, (220, 208)))
    )


def save() -> Signal:
    """Paper, a wax seal pressed on it, and a chime."""
    return layer(
        (0, 0.45, whoosh(0.09, (1800, 2800))),
        (0.07, 0.8, knock(260)),
        (0.13, 0.6, chime("A5", 0.06)),
        (0.2, 0.7, chime("D6", 0.1)),
    )
