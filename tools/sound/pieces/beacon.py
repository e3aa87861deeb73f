"""A 12/8 in quavers for horn, drums and strings: a storm in C minor, a lull, and C major."""

import numpy as np

from sound.dsp import Signal, clock, decay, fade, layer, noise, ring, tone, wind
from sound.instruments import bell, choir, harp, recorder, strings
from sound.score import Metre, Part, Piece

METRE = Metre(12)


def horn(frequency: float, seconds: float) -> Signal:
    """Brass, whose upper harmonics come in after the note has spoken."""
    time = clock(seconds + 0.1)
    pitch = frequency * (1 - 0.012 * np.exp(-time / 0.03))
    core = fade(tone(pitch, (1.0, 0.5, 0.2)), 0.04, 0.16)
    blare = fade(tone(pitch, (0, 0.25, 0.3, 0.24, 0.14, 0.08, 0.04, 0.02)), 0.14, 0.3)
    return (core + blare) * np.exp(-time / 5)


def spiccato(frequency: float, _seconds: float) -> Signal:
    """Short strokes of the bow, for figures that the full section would blur."""
    flat = np.full_like(clock(0.4), frequency)
    harmonics = [1 / n / (1 + (n * frequency / 2200) ** 3) for n in range(1, 21)]
    return decay(tone(flat, harmonics) + 0.5 * tone(flat * 1.005, harmonics), 0.13, 0.015)


def timpani(frequency: float, _seconds: float) -> Signal:
    """A kettledrum, whose modes are nearly the harmonics of the octave below."""
    modes = [(1.0, 1.0, 0.5), (1.5, 0.55, 0.4), (1.98, 0.35, 0.3), (2.44, 0.18, 0.2)]
    thud = decay(noise(0.2, 80, 700), 0.04)
    return layer((0, 1, ring(frequency, modes, 2.2, 0.004)), (0, 0.7, thud))


def gale(frequency: float, seconds: float) -> Signal:
    """A gust that rises an octave and falls back."""
    gust = wind(seconds, (frequency, frequency * 2, frequency * 1.4, frequency * 0.8))
    return fade(gust, seconds * 0.4, seconds * 0.55)


TUNE_STORM = """
G3:3 C4 Eb4:5 D4:1 | Ab4:6 G4 | F4:2 G4:1 Ab4:3 C5 Bb4:2 Ab4:1 | G4:6 D4:5 r:1
G3:3 C4 Eb4:5 G4:1 | Db5:6 C5 | C5:2 Bb4:1 Ab4:3 F#4 C5 | B4:9 r:3
"""
TUNE_LULL = """
Eb5:3 Ab5 G5:2 F5:1 Eb5:3 | G5:6 Bb4:5 r:1 | C5:3 F5 Ab5:2 G5:1 F5:3
Eb5:6 G5:5 r:1 | C5:3 Eb5 Ab5:6 | D5:3 F5 Bb5:5 r:1
"""
TUNE_HOPE = """
G4:3 C5 E5:5 D5:1 | A5:6 G5 | F5:2 G5:1 A5:3 G5 E5:2 C5:1 | D5:9 r:3
G4:3 C5 E5:5 G5:1 | A5:6 C6:3 A5 | G5:3 E5:2 C5:1 D5:5 C5:1 | C5:11 r:1
"""
TUNE_CODA = "G4:3 C5 E5:5 D5:1 | Ab5:6 G5"

CHORDS_STORM = """
G3+C4+Eb4:12 | Ab3+C4+F4:6 G3+C4+Eb4 | Ab3+C4+F4:12 | G3+B3+D4
G3+C4+Eb4 | Ab3+Db4+F4:6 Ab3+C4+Eb4 | Ab3+C4+F4 A3+C4+F#4 | G3+B3+D4:12
"""
CHORDS_LULL = "Ab3+C4+Eb4:12 | G3+Bb3+Eb4 | Ab3+C4+F4 | G3+C4+Eb4 | C4+Eb4+Ab4 | D4+F4+Bb4"
CHORDS_HOPE = """
C4+E4+G4:12 | C4+F4+A4:6 C4+E4+G4 | D4+F4+A4 C4+E4+G4 | C4+D4+G4 B3+D4+G4
C4+E4+G4:12 | C4+F4+A4:6 C4+F#4+A4 | C4+E4+G4 B3+F4+G4 | C4+E4+G4:12
"""
CHORDS_CODA = "G3+C4+E4:12 | Ab3+C4+F4:6 G3+B3+D4"

BASS_STORM = "C2:12 | F2:6 C3 | F2:12 | G2 | C3:6 Bb2 | Db3 Ab2 | F2 D2 | G2:12"
BASS_LULL = "Ab2:12 | Eb2 | F2 | C3 | Ab2 | Bb2"
BASS_HOPE = "C3:12 | F2:6 E2 | D2 E2 | G2:12 | C3:6 E2 | F2 F#2 | G2:12 | C3"
BASS_CODA = "C3:12 | F2:6 G2"

ROLL = "G2:.5" + " G2" * 5
DRUMS_STORM = f"""
C3:5 G2:1 C3:6 | F2:5 G2:1 C3:6 | F2:5 F2:1 F2:6 | G2:6 G2:3 {ROLL}
C3:5 G2:1 C3:6 | r:6 C3 | F2:5 F2:1 D3:6 | G2:3 {ROLL} G2:6
"""
DRUMS_HOPE = f"C3:12 | r | r | r:9 {ROLL} | C3:12 | r | G2:6 G2:5 G2:1 | C3:12"

RAIN = METRE.figure(0, "3:1 2 1 3 2 1 3 2 1 3 1 2", CHORDS_STORM)
RAIN += METRE.figure(23, "3:1 2 1 3 2 1 3 2 1 3 1 2", "Ab3+C4+F4:6 G3+B3+D4")
# The rain's falling figure, turned to rise.
RAYS = METRE.figure(8, "1:1 2 3:4 1:1 2 3:4", CHORDS_LULL)
RAYS += METRE.figure(14, "1:1 2 3 1 2 3 1 2 3 1 3 2", CHORDS_HOPE)
GUSTS = METRE.line(0, "A4:12 | r | F4 | C5 | r | A4 | D5 | B4 | E4") + METRE.line(23, "F4:12")
DRUMS = METRE.line(0, DRUMS_STORM) + METRE.line(14, DRUMS_HOPE)

PIECE = Piece(
    METRE,
    bars=24,
    tempo=212,
    reverb=3.0,
    wet=0.48,
    parts=[
        Part(horn, METRE.line(0, TUNE_STORM), 0, -0.15),
        Part(recorder, METRE.line(8, TUNE_LULL), -2.5, 0.2),
        Part(strings, METRE.line(14, TUNE_HOPE), -0.5, 0.2),
        Part(horn, METRE.line(14, TUNE_HOPE, octave=-1), -3, -0.15),
        Part(bell, METRE.line(14, TUNE_HOPE), -9, 0.4),
        Part(bell, METRE.line(22, TUNE_CODA), -3, 0.4),
        Part(spiccato, RAIN, -5, 0.4),
        Part(harp, RAYS, -7, -0.45),
        Part(strings, METRE.line(0, CHORDS_STORM, CHORDS_LULL) + METRE.line(22, CHORDS_CODA), -10),
        Part(choir, METRE.line(14, CHORDS_HOPE), -7, -0.3),
        Part(strings, METRE.line(0, BASS_STORM, BASS_LULL, BASS_HOPE, BASS_CODA), -4.5),
        Part(timpani, DRUMS, -6, 0.1),
        Part(gale, GUSTS, -14, -0.4),
    ],
)
