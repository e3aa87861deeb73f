"""Plays a piece into a stereo loop. Every step is circular, so the loop has no seam."""

from functools import cache

import numpy as np

from sound.dsp import RATE, Signal, band, clock, fade, gain, rms
from sound.score import Part, Piece

LEVEL = -23.0  # RMS, in dBFS.
CEILING = -10.0  # Leaves a decibel for the Vorbis encoder's overshoot.
BLOCK = 256  # The limiter's step, in samples.
LEAD_IN = 0.04  # The file starts this long before the first beat, clear of its attack.


def render(piece: Piece) -> Signal:
    """The finished loop, as two rows of samples."""
    beats = piece.bars * piece.metre.beats
    count = round(beats * 60 / piece.tempo * RATE / BLOCK) * BLOCK
    dry = np.zeros((2, count))
    for seed, part in enumerate(piece.parts):
        angle = (part.pan + 1) * np.pi / 4
        dry += np.outer([np.cos(angle), np.sin(angle)], _play(part, piece, count, seed))
    room = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(_room(piece.reverb), count), count)
    mix = band(dry + piece.wet * room, 35, 9000)
    return _limit(mix * (gain(LEVEL) / rms(mix)))


def _play(part: Part, piece: Piece, count: int, seed: int) -> Signal:
    """One part, with a lean on each downbeat and a little unevenness of touch and time."""
    random = np.random.default_rng(seed)
    instrument = cache(part.instrument)
    beat = count / RATE / (piece.bars * piece.metre.beats)
    track = np.zeros(count)
    for note in part.notes:
        stress = 1.0 if note.start % piece.metre.beats == 0 else 0.82 if note.start % 1 else 0.9
        sound = instrument(note.frequency, note.length * beat) * stress * random.uniform(0.9, 1)
        first = round((LEAD_IN + note.start * beat + random.uniform(0, 0.012)) * RATE)
        track[(first + np.arange(len(sound))) % count] += sound
    power = np.mean(track.reshape(-1, BLOCK) ** 2, axis=1)
    playing = float(np.sqrt(np.mean(power[power > power.max() / 1000])))
    return track * (gain(part.level) / playing)


def _room(seconds: float) -> Signal:
    """An impulse response of unit energy for each ear, in which the treble dies first."""
    random = np.random.default_rng(0)
    time = clock(seconds * 1.2)
    response = np.zeros((2, len(time)))
    for low, high, share in ((180, 900, 1.0), (900, 2800, 0.75), (2800, 6000, 0.4)):
        hiss = band(random.standard_normal(response.shape), low, high)
        response += hiss * 1000 ** (-time / (seconds * share))
    ears = [fade(ear, 0.04, 0.1) for ear in response]
    # Unit energy would be spread over the whole spectrum; the music lies under 2 kHz.
    return np.array([ear / np.linalg.norm(ear) * np.sqrt(2000 / (RATE / 2)) for ear in ears])


def _limit(mix: Signal) -> Signal:
    """Dips the gain smoothly round each peak that would pass the ceiling."""
    peaks = np.abs(mix).reshape(2, -1, BLOCK).max(axis=(0, 2))
    wanted = gain(CEILING) / np.maximum(peaks, gain(CEILING))
    held = np.min([np.roll(wanted, shift) for shift in range(-5, 6)], axis=0)
    smooth = np.mean([np.roll(held, shift) for shift in range(-4, 5)], axis=0)
    place = np.arange(mix.shape[1]) / BLOCK
    dips: Signal = np.interp(place, np.arange(len(smooth)), smooth, period=len(smooth))
    return mix * dips
