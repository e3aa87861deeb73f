"""The band. Each instrument makes one note from a frequency and a length in seconds."""

from collections.abc import Callable, Sequence

import numpy as np

from sound.dsp import Mode, Signal, clock, decay, fade, layer, noise, ring, tone

Instrument = Callable[[float, float], Signal]

AH = ((650, 130, 1.0), (1050, 150, 0.45), (2700, 250, 0.12))  # Formant centre, width, height.


def music_box(frequency: float, _seconds: float) -> Signal:
    """A steel tine: nearly pure, with the brief high modes of a bar clamped at one end."""
    life = 0.85 * (600 / frequency) ** 0.5
    modes = [
        (1.0, 1.0, life),
        (1.002, 0.2, life * 1.2),
        (2.0, 0.2, life / 2),
        (3.0, 0.06, life / 4),
        (6.27, 0.1, 0.06),
    ]
    return ring(frequency, modes, 5 * life, 0.003)


def teacup(frequency: float, _seconds: float) -> Signal:
    """China tapped with a spoon: short, so that quick semitones stay clear."""
    modes = [(1.0, 1.0, 0.28), (1.004, 0.2, 0.32), (2.0, 0.1, 0.14), (2.83, 0.12, 0.06)]
    return ring(frequency, modes, 1.6, 0.003)


def bell(frequency: float, _seconds: float) -> Signal:
    """A small bell, with a faint minor third so that it can play in major chords too."""
    modes = [
        (0.5, 0.14, 1.1),
        (1.0, 1.0, 0.9),
        (1.003, 0.25, 1.0),
        (1.19, 0.05, 0.25),
        (2.0, 0.42, 0.6),
        (3.0, 0.2, 0.35),
        (4.16, 0.1, 0.16),
        (5.43, 0.05, 0.08),
    ]
    return ring(frequency, modes, 4.5, 0.003)


def tower_bell(frequency: float, _seconds: float) -> Signal:
    """A great bell: hum, prime, tierce, quint, nominal and above."""
    modes = [
        (0.5, 0.5, 2.4),
        (1.0, 0.8, 1.8),
        (1.005, 0.3, 1.8),
        (1.19, 0.45, 1.0),
        (1.5, 0.18, 0.9),
        (2.0, 0.9, 1.2),
        (3.0, 0.4, 0.6),
        (4.15, 0.2, 0.35),
        (5.43, 0.1, 0.2),
    ]
    return ring(frequency, modes, 8.0, 0.004)


def plucked_bass(frequency: float, seconds: float) -> Signal:
    """A double bass, with enough upper harmonics to be heard on a laptop."""
    return _damped(frequency, _string(12, 0.22, 1.25, 0.9, 0.7), seconds, 0.008)


def pizzicato(frequency: float, _seconds: float) -> Signal:
    """A gut string, plucked with the flesh of the finger."""
    return ring(frequency, _string(10, 0.28, 1.3, 0.22, 0.7), 1.1, 0.005)


def harp(frequency: float, _seconds: float) -> Signal:
    """A soft string that is left to ring."""
    return ring(frequency, _string(8, 0.36, 1.6, 0.6, 0.8), 2.6, 0.005)


def harpsichord(frequency: float, seconds: float) -> Signal:
    """Two strings quilled near the bridge, heard with the lid down."""
    modes = [
        (ratio * detune, share * amplitude / (1 + (ratio * frequency / 3200) ** 2), life)
        for detune, share in ((1.0, 1.0), (1.0015, 0.35))
        for ratio, amplitude, life in _string(24, 0.13, 0.95, 1.3, 0.55)
    ]
    return _damped(frequency, modes, seconds, 0.003)


def clarinet(frequency: float, seconds: float) -> Signal:
    """A reed on a closed pipe, whose odd harmonics open up as the note swells."""
    pitch = _vibrato(frequency, seconds + 0.06, 0.002, 4.8)
    core = fade(tone(pitch, (1.0, 0.04, 0.2)), 0.035, 0.12)
    edge = fade(tone(pitch, (0, 0, 0.25, 0.06, 0.2, 0.04, 0.07, 0.015, 0.02)), 0.09, 0.18)
    return (core + edge) * np.exp(-clock(seconds + 0.06) / 3)


def recorder(frequency: float, seconds: float) -> Signal:
    """A wooden flute, with a little breath at the start of each note."""
    pipe = tone(_vibrato(frequency, seconds + 0.05, 0.003, 5.0), (1.0, 0.16, 0.14, 0.03, 0.02))
    breath = decay(noise(0.15, frequency * 1.5, frequency * 4), 0.04, 0.015)
    return layer((0, 1, fade(pipe, 0.045, 0.12)), (0, 0.08, breath))


def organ(frequency: float, seconds: float) -> Signal:
    """Flute stops at 8, 4 and 2 feet, with a slightly sharp second rank."""
    flat = np.full_like(clock(seconds + 0.1), frequency)
    ranks = tone(flat, (1.0, 0.45, 0.16, 0.14, 0.02, 0.04, 0, 0.025))
    return fade(ranks + 0.18 * tone(flat * 1.0025, (1.0, 0.3)), 0.08, 0.2)


def choir(frequency: float, seconds: float) -> Signal:
    """A few voices on a covered "ah"."""
    harmonics = []
    for number in range(1, 17):
        partial = number * frequency
        vowel = sum(height / (1 + ((partial - at) / width) ** 2) for at, width, height in AH)
        harmonics.append(vowel / number**0.6 + 0.7 / number**3)
    return fade(_section(frequency, seconds + 0.25, harmonics), 0.25, 0.45)


def strings(frequency: float, seconds: float) -> Signal:
    """A muted section, bowed."""
    harmonics = [1 / n**1.1 / (1 + (n * frequency / 2000) ** 3) for n in range(1, 25)]
    return fade(_section(frequency, seconds + 0.22, harmonics), 0.2, 0.4)


def _string(count: int, point: float, slope: float, life: float, damping: float) -> list[Mode]:
    """The harmonics of a string plucked at `point` along its length; high ones die first."""
    return [
        (n, float(np.sin(np.pi * n * point)) / n**slope, life / n**damping)
        for n in range(1, count + 1)
    ]


def _damped(frequency: float, modes: Sequence[Mode], seconds: float, attack: float) -> Signal:
    return fade(ring(frequency, modes, seconds + 0.2, attack), 0, 0.2)


def _vibrato(frequency: float, seconds: float, depth: float, rate: float) -> Signal:
    time = clock(seconds)
    return frequency * (1 + depth * np.minimum(time / 0.5, 1) * np.sin(2 * np.pi * rate * time))


def _section(frequency: float, seconds: float, harmonics: Sequence[float]) -> Signal:
    """A leader and four quieter players, so that their beating never cancels the note."""
    random = np.random.default_rng(round(frequency))
    total = tone(_vibrato(frequency, seconds, 0.003, 5.1), harmonics)
    for detune in (-0.004, -0.0017, 0.0021, 0.0043):
        pitch = _vibrato(frequency * (1 + detune), seconds, 0.004, random.uniform(4.3, 5.9))
        late = random.uniform(0, 0.02)
        total += layer((late, 0.3, fade(tone(pitch, harmonics), 0.02, 0)))[: len(total)]
    return total
