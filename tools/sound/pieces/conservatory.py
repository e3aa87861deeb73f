"""A still 9/8 in Lydian E, counted in quavers, for glasses and icicles: A, B a third down, A."""

import numpy as np

from sound.dsp import Signal, clock, fade, ring, tone
from sound.instruments import harp, music_box, strings
from sound.score import Metre, Part, Piece

METRE = Metre(9)


def glass(frequency: float, seconds: float) -> Signal:
    """A wet finger on a rim: slow to speak, and wavering as the finger goes round."""
    time = clock(seconds + 0.7)
    flat = np.full_like(time, frequency)
    rim = tone(flat, (1.0, 0.12, 0.05)) + 0.2 * tone(flat + 2.3)
    return fade(rim * np.exp(-time / 5), 0.14, 0.9)


def icicle(frequency: float, _seconds: float) -> Signal:
    """A rod of ice, tapped: the modes of a bar that is free at both ends."""
    return ring(frequency, [(1.0, 1.0, 0.5), (2.76, 0.22, 0.14), (5.4, 0.06, 0.05)], 2.4)


TUNE_A = "B4:3 E5 G#5 | F#5:8 r:1 | C#6:3 B5:6 | A#5:2 G#5:1 F#5:5 r:1"
TUNE_OPEN = "G#5:3 E5:2 D#5:1 C#5:3 | D#5:3 F#5 B5 | G#5:5 F#5:1 E5:3 | F#5:8 r:1"
TUNE_CLOSE = "G#5:3 E5 C5 | E5:7 r:2"
TUNE_B = """
G5:2 B5:1 E6:3 D6:2 B5:1 | A5:3 F#5:2 A5:1 D6:3 | B5:2 G5:1 E5:3 F#5:2 G5:1
F#5:6 D5:3 | E5:2 G5:1 C6:3 B5:2 A5:1 | F#5:6 D#5:3
"""
DRIPS_A = "r:9 | r:4 C#6:1 A#6 F#6:3 | r:7 G#6:2 | r:5 F#6:1 C#6 A#5:2"
DRIPS_OPEN = "r:9 | r:7 D#6:2 | r:9 | r:3 B6:1 F#6 D#6 B5:3"
DRIPS_CLOSE = "r:9 | r:2 B5:1 E6 G#6 F#6:4"

CHORDS_A = "B3+E4+G#4:9 | C#4+F#4+A#4 | B3+E4+G#4 | C#4+F#4+A#4"
CHORDS_OPEN = "C#4+E4+G#4:9 | B3+D#4+G#4 | C#4+E4+A4 | B3+E4+F#4:3 B3+D#4+F#4:6"
CHORDS_CLOSE = "C#4+E4+A4:6 C4+E4+A4:3 | B3+E4+G#4:9"
CHORDS_B = """
C4+E4+G4:9 | D4+F#4+A4 | B3+E4+G4 | B3+D4+F#4 | C4+E4+G4 | B3+E4+F#4:6 B3+D#4+F#4:3
"""

BASS_A = "E3:9 | E3 | E3 | E3"
BASS_OPEN = "C#3:9 | G#2 | A2 | B2"
BASS_CLOSE = "A2:9 | E3"
BASS_B = "C3:9 | C3 | E3 | B2 | A2 | B2"

GLASSES = METRE.line(0, TUNE_A, TUNE_OPEN) + METRE.line(14, TUNE_A, TUNE_CLOSE)
DRIPS = METRE.line(0, DRIPS_A, DRIPS_OPEN) + METRE.line(14, DRIPS_A, DRIPS_CLOSE)
FROST = METRE.line(0, CHORDS_A, CHORDS_OPEN) + METRE.line(14, CHORDS_A, CHORDS_CLOSE)
THAW = METRE.figure(8, "1:1 2 3 2 3 2 1 3 2", CHORDS_B)
THAW += METRE.figure(14, "1:1 2 3:4 2:3", CHORDS_A, CHORDS_CLOSE)
BASS = METRE.line(0, BASS_A, BASS_OPEN, BASS_B, BASS_A, BASS_CLOSE)

PIECE = Piece(
    METRE,
    bars=20,
    tempo=135,
    reverb=4.4,
    wet=0.6,
    parts=[
        Part(glass, GLASSES, 0, -0.1),
        Part(music_box, METRE.line(8, TUNE_B), -1, 0.15),
        Part(icicle, DRIPS, -12, 0.5),
        Part(glass, FROST, -7, 0.25),
        Part(strings, METRE.line(8, CHORDS_B), -10, 0.3),
        Part(harp, THAW, -7, -0.4),
        Part(glass, BASS, -6),
    ],
)
