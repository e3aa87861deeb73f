"""Oscillators, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
TOP = 11_000.0  # No partial is made above this: nothing aliases, and nothing is shrill.

Signal = NDArray[np.float64]
Mode = tuple[float, float, float]  # Frequency ratio, amplitude, and time to decay to 1/e.


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def gain(level: float) -> float:
    """Decibels as a factor."""
    return float(10 ** (level / 20))


def decibels(factor: float) -> float:
    """A factor as decibels."""
    return float(20 * np.log10(max(factor, 1e-10)))


def rms(signal: Signal) -> float:
    """The root mean square."""
    return float(np.sqrt(np.mean(signal**2)))


def peak(signal: Signal) -> float:
    """The largest magnitude."""
    return float(np.max(np.abs(signal)))


def seam(loop: Signal) -> tuple[float, float]:
    """The step from a stereo loop's end to its start, and the largest other step within 5 ms."""
    near = RATE // 200
    nearby = max(peak(np.diff(loop[:, :near])), peak(np.diff(loop[:, -near:])))
    return peak(loop[:, 0] - loop[:, -1]), nearby


def curve(seconds: float, points: Sequence[float]) -> Signal:
    """Straight lines through evenly spaced points."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(points)), points)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Eases in from silence and out to silence."""
    faded = signal.copy()
    for end, seconds in ((faded, attack), (faded[::-1], release)):
        count = min(round(seconds * RATE), len(signal))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return faded


def decay(signal: Signal, seconds: float, attack: float = 0.002) -> Signal:
    """Shapes a steady sound as if struck, falling to 1/e in `seconds`."""
    length = len(signal) / RATE
    return fade(signal * np.exp(-clock(length) / seconds), attack, length / 4)


def tone(frequency: Signal, harmonics: Sequence[float] = (1.0,)) -> Signal:
    """A wave with the given harmonic amplitudes that follows a frequency curve."""
    cycle = np.linspace(0, 1, 4097)
    table = np.zeros_like(cycle)
    for number, amplitude in enumerate(harmonics[: int(TOP / peak(frequency))], start=1):
        table += amplitude * np.sin(2 * np.pi * number * cycle)
    return np.interp(np.cumsum(frequency) / RATE % 1, cycle, table)


def ring(frequency: float, modes: Iterable[Mode], seconds: float, attack: float = 0.002) -> Signal:
    """A struck or plucked object, as a sum of decaying sines."""
    time = clock(seconds)
    total = np.zeros_like(time)
    for ratio, amplitude, life in modes:
        if frequency * ratio < TOP:
            heard = time[: round(10 * life * RATE)]
            wave = np.sin(2 * np.pi * frequency * ratio * heard)
            total[: len(heard)] += amplitude * wave * np.exp(-heard / life)
    return fade(total, attack, seconds / 4)


def band(signal: Signal, low: float, high: float) -> Signal:
    """A band-pass of 24 dB an octave. It is circular, so a loop stays a loop."""
    count = signal.shape[-1]
    bins = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / bins) ** 8) * (1 + (bins / high) ** 8))
    return np.fft.irfft(np.fft.rfft(signal) * response, count)


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """A band of noise, about as strong as a sine of amplitude 0.5."""
    random = np.random.default_rng([seed, round(low), round(high)])
    filtered = band(random.standard_normal(round(seconds * RATE)), low, high)
    return filtered * (0.35 / rms(filtered))


def wind(seconds: float, centres: Sequence[float], width: float = 0.5) -> Signal:
    """Noise whose centre frequency glides through `centres`; `width` is in octaves."""
    path = curve(seconds, [float(np.log2(centre)) for centre in centres])
    total = np.zeros_like(path)
    for octave in np.arange(7, 13, 0.25):
        weight = np.exp(-(((path - octave) / width) ** 2))
        total += weight * noise(seconds, 2 ** (octave - 0.125), 2 ** (octave + 0.125))
    return total * (0.35 / rms(total))


def layer(*sounds: tuple[float, float, Signal]) -> Signal:
    """Sums sounds, each given as its start time, its amplitude and its samples."""
    total = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in sounds))
    for start, amplitude, sound in sounds:
        first = round(start * RATE)
        total[first : first + len(sound)] += amplitude * sound
    return total
