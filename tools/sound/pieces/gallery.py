"""A pavane in G minor, 2/2 counted in minims, for viols, lute and tabor: A, B on tiptoe, A, coda."""

import numpy as np

from sound.dsp import Signal, clock, decay, fade, layer, noise, ring, tone
from sound.instruments import pizzicato, recorder, strings
from sound.score import Metre, Part, Piece

METRE = Metre(2)


def viol(frequency: float, seconds: float) -> Signal:
    """One bowed gut string: nasal, nearly without vibrato, and swelling in mid-stroke."""
    time = clock(seconds + 0.08)
    harmonics = [
        (1 + 0.9 * np.exp(-(((n * frequency - 1300) / 450) ** 2)))
        / (n**1.2 * (1 + (n * frequency / 2600) ** 3))
        for n in range(1, 25)
    ]
    bowed = tone(frequency * (1 + 0.0015 * np.sin(2 * np.pi * 5 * time)), harmonics)
    return fade(bowed * (0.7 + 0.3 * np.sin(np.pi * time / time[-1])), 0.06, 0.14)


def lute(frequency: float, _seconds: float) -> Signal:
    """A course of two strings, not quite in tune."""
    modes = [
        (n * detune, share * float(np.sin(0.6 * n)) / n**1.2, 0.55 / n**0.6)
        for detune, share in ((1.0, 1.0), (1.002, 0.5))
        for n in range(1, 13)
    ]
    return ring(frequency, modes, 2.2, 0.003)


def tabor(frequency: float, _seconds: float) -> Signal:
    """A long drum, with its snare slack."""
    skin = ring(frequency, [(1.0, 1.0, 0.12), (1.59, 0.6, 0.08), (2.3, 0.35, 0.05)], 0.6)
    return layer((0, 1, skin), (0, 0.3, decay(noise(0.25, 300, 2200), 0.05)))


TUNE_A = """
D4:1 G4:.5 Bb4 | A4:1 Eb5 | D5:1 C5:.5 Bb4 | A4:1.5 r:.5
Bb4:1 C5:.5 D5 | F5:.75 Eb5:.25 D5:.5 C5
"""
TUNE_OPEN = "Bb4:.5 A4:.25 G4 C5:.5 Bb4 | A4:1.5 r:.5"
TUNE_CLOSE = "Bb4:.5 A4:.25 G4 G4:.5 F#4 | G4:1.5 r:.5"
# Each phrase stops short, as if to look behind it, and GLANCES answers from the other side.
TUNE_B = """
G5:.25 r Eb5 r Bb4:.5 r | Ab5:.25 G5 F5 Eb5 D5:.5 r | F5:.25 r D5 r B4:.5 r
G5:.25 F5 Eb5 D5 C5:.5 r | Eb5:1 Ab5:.5 G5 | F#5:1 D5:.5 F#5 | G5:.75 F5:.25 Eb5:.5 C#5 | D5:1.5 r:.5
"""
GLANCES = "r:1.5 A4:.25 Bb4 | r:1.5 E4:.25 F4 | r:1.5 F#4:.25 G4 | r:1.5 D4:.25 Eb4"
DESCANT = """
r:1 D5:.5 G5 | F#5:1 G5 | F5:1 A5:.5 G5 | F#5:.5 E5:.25 F#5 D5:.5 r
G5:1 A5:.5 Bb5 | Bb5:1 A5 | G5:.5 Eb5 D5:1 | B4:1.5 r:.5
"""
TUNE_CODA = "D3:1 G3:.5 Bb3 | A3:1 Eb4 | D4:1 C4:.5 Bb3 | A3:1.5 r:.5"

CHORDS_OPENING = "G3+Bb3+D4:2 | F#3+A3+D4:1 G3+C4+Eb4 | F3+Bb3+D4 G3+Bb3+D4 | F#3+A3+D4:2"
CHORDS_A = CHORDS_OPENING + "| G3+Bb3+D4:2 | Bb3+D4+F4:1 A3+C4+F4"
CHORDS_OPEN = "G3+Bb3+D4:1 G3+C4+Eb4 | F#3+A3+D4:2"
CHORDS_CLOSE = "G3+Bb3+Eb4:1 G3+A3+D4:.5 F#3+A3+D4 | G3+B3+D4:2"
CHORDS_B = """
G3+Bb3+Eb4:2 | Ab3+C4+F4:1 Bb3+D4+F4 | B3+D4+F4:2 | G3+C4+Eb4
Ab3+C4+Eb4 | F#3+A3+D4 | G3+Bb3+Eb4:1 G3+Bb3+C#4 | F#3+A3+D4:2
"""

BASS_OPENING = "G2:2 | D3:1 C3 | Bb2 G2 | D3:1 D2:.5 F#2"
BASS_A = BASS_OPENING + "| G2:2 | Bb2:1 F2"
BASS_OPEN = "G2:1 Eb2 | D2:2"
BASS_CLOSE = "Eb2:1 D2 | G2:2"
BASS_B = "Eb3:1 r | F2 Bb2 | G2 r | C3 r | C3:2 | D3 | Eb3 | D3:1 D2"

# The pavane's step: one long and two short.
STEP = "G2:1 G2:.5 G2"

VIOL = METRE.line(0, TUNE_A, TUNE_OPEN) + METRE.line(16, TUNE_A, TUNE_CLOSE, TUNE_CODA)
LUTE = (
    METRE.figure(0, "1+2+3:1 2+3:.5 1+3", CHORDS_A, CHORDS_OPEN)
    + METRE.figure(8, "1:.5 3 2 r", CHORDS_B)
    + METRE.figure(16, "1:.25 2 3 2 1+3:.5 2+3", CHORDS_A, CHORDS_CLOSE)
    + METRE.figure(24, "r:1 2+3:.5 3", CHORDS_OPENING)
)
BASS = METRE.line(0, BASS_A, BASS_OPEN, BASS_B, BASS_A, BASS_CLOSE, BASS_OPENING)

PIECE = Piece(
    METRE,
    bars=28,
    tempo=42,
    reverb=2.4,
    wet=0.45,
    parts=[
        Part(viol, VIOL, 0, 0.15),
        Part(recorder, METRE.line(8, TUNE_B), -1, -0.25),
        Part(pizzicato, METRE.line(8, GLANCES), -5, 0.6),
        Part(recorder, METRE.line(16, DESCANT), -7, -0.3),
        Part(lute, LUTE, -5, -0.35),
        Part(strings, METRE.line(16, CHORDS_A, CHORDS_CLOSE), -12, 0.4),
        Part(viol, BASS, -5),
        Part(tabor, METRE.line(0, *[STEP] * 8) + METRE.line(16, *[STEP] * 12), -10, 0.3),
    ],
)
