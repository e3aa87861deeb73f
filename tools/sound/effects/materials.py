"""The small sounds that effects are put together from."""

from collections.abc import Sequence

import numpy as np

from sound.dsp import RATE, Signal, curve, decay, fade, layer, noise, ring, tone, wind
from sound.score import hertz


def blip(seconds: float, pitches: Sequence[float]) -> Signal:
    """A round, rubbery note that bends through `pitches`."""
    return decay(tone(curve(seconds, pitches), (1.0, 0.25, 0.07)), seconds / 2.5, 0.005)


def thump(seconds: float, pitch: float) -> Signal:
    """Something soft and heavy."""
    body = tone(curve(seconds, (pitch * 1.7, pitch, pitch * 0.85, pitch * 0.8)), (1.0, 0.45, 0.2))
    return decay(body + 0.7 * noise(seconds, 150, pitch * 7), seconds / 4.5, 0.003)


def knock(pitch: float, life: float = 0.025) -> Signal:
    """Wood."""
    modes = [(1.0, 1.0, life), (2.31, 0.5, life * 0.6), (3.87, 0.25, life * 0.35)]
    tap = decay(noise(0.025, pitch, min(pitch * 6, 5000)), 0.005, 0.001)
    return layer((0, 1, ring(pitch, modes, life * 6, 0.001)), (0, 0.5, tap))


def clank(pitch: float, life: float) -> Signal:
    """Iron."""
    ratios = (1.0, 1.47, 2.09, 2.76, 3.91, 5.4)
    return ring(pitch, [(ratio, 1 / ratio, life / ratio**0.6) for ratio in ratios], life * 5)


def chime(note: str, life: float) -> Signal:
    """A tine of the music box."""
    modes = [(1.0, 1.0, life), (2.0, 0.2, life / 2), (3.0, 0.07, life / 3), (6.27, 0.05, 0.02)]
    return ring(hertz(note), modes, life * 5, 0.003)


def whoosh(seconds: float, centres: Sequence[float], rise: float = 0.35) -> Signal:
    """Air that swells for the share `rise` of its length, and then dies away."""
    return fade(wind(seconds, centres), seconds * rise, seconds * (1 - rise))


def creak(seconds: float, rates: Sequence[float], pitch: float) -> Signal:
    """Wood that sticks and slips `rates` times a second."""
    slips = np.diff(np.floor(np.cumsum(curve(seconds, rates)) / RATE))
    return fade(np.convolve(slips, knock(pitch, 0.006)), seconds / 4, seconds / 3)


def scatter(seconds: float, grains: Sequence[Signal], count: int) -> Signal:
    """`count` grains at uneven times, growing fewer and fainter."""
    random = np.random.default_rng(count)
    places = ((index + random.random()) / count for index in range(count))
    return layer(
        *(
            (seconds * place**1.5, 1 - 0.85 * place, grains[int(random.integers(len(grains)))])
            for place in places
        )
    )


def crackle(seconds: float, count: int) -> Signal:
    """Sparks, or spitting wax."""
    sparks = [decay(noise(0.012, 1500, 5000, seed), 0.003, 0.001) for seed in range(4)]
    return scatter(seconds, sparks, count)
