"""A siciliana in A minor, 6/8 counted in quavers, for harpsichord and recorder: A, A, B, A."""

from sound.instruments import harpsichord, plucked_bass, recorder
from sound.score import Metre, Part, Piece

METRE = Metre(6)

TUNE_A = """
E4:2 A4:1 C5:2 B4:1 | F5:3 E5 | D5:1.5 E5:.5 F5:1 B4:2 D5:1 | C5:1.5 D5:.5 E5:1 A4:2 C5:1
B4:1.5 C5:.5 D5:1 G#4:2 B4:1 | C5 B4 A4 E5:2 A4:1
"""
TUNE_OPEN = "F5:1 E5 D5 D#5:2 B4:1 | E5:5 r:1"
TUNE_CLOSE = "F5:1 D5 B4 A4:2 G#4:1 | A4:5 r:1"
TUNE_B = """
G4:2 C5:1 E5:2 D5:1 | A5:3 G5 | F5:1.5 E5:.5 D5:1 G5:2 F5:1 | E5:1.5 D5:.5 C5:1 G4:2.5 r:.5
A4:2 C#5:1 G5:2 E5:1 | F5:1.5 E5:.5 D5:1 A5:2.5 r:.5 | Bb4:1 D5 F5 Bb5:2 A5:1 | G#5:2 E5:1 D5 B4 G#4
"""
DESCANT = """
r:3 E5 | A5:2 B5:1 C6:2.5 r:.5 | A5:3 G5 | G5 F5:2.5 r:.5
F5:3 E5 | E5:2 A5:1 C6:2.5 r:.5 | A5:2 F5:1 E5:2 D5:1 | C5:5 r:1
"""

CHORDS_A = """
A3+C4+E4:6 | A3+D4+F4:3 A3+C4+E4 | A3+D4+F4 G3+B3+D4 | G3+C4+E4 A3+C4+F4
B3+D4+F4 G#3+B3+E4 | A3+C4+E4:6
"""
CHORDS_OPEN = "A3+D4+F4:3 A3+B3+F#4 | G#3+B3+E4:6"
CHORDS_CLOSE = "B3+D4+F4:3 B3+D4+E4 | A3+C4+E4:6"
CHORDS_B = """
G3+C4+E4:6 | A3+C4+F4:3 G3+C4+E4 | A3+D4+F4 G3+B3+D4 | G3+C4+E4:6
A3+C#4+E4 | A3+D4+F4 | Bb3+D4+F4 | G#3+B3+E4
"""

BASS_A = "A2:5 E3:1 | D3:3 A2 | D3 G2 | C3 F2 | D3 E3 | A2 C3"
BASS_OPEN = "D3:3 B2 | E3:2 D3:1 C3:2 B2:1"
BASS_CLOSE = "D3:3 E3 | A2:2 E2:1 A2:2 B2:1"
BASS_B = "C3:5 E3:1 | F3:3 C3 | D3 B2 | C3 E3:2 D3:1 | C#3:3 A2 | D3 F2 | D3 F2 | E2 E3:2 G#2:1"

KEYS = METRE.line(0, TUNE_A, TUNE_OPEN) + METRE.line(24, TUNE_A, TUNE_CLOSE)
PIPE = METRE.line(8, TUNE_A, TUNE_CLOSE, TUNE_B)
CONTINUO = (
    METRE.figure(0, "r:1 1 2 r 1 2", CHORDS_A, CHORDS_OPEN)
    + METRE.figure(8, "1:1 2 3 1 3 2", CHORDS_A, CHORDS_CLOSE)
    + METRE.figure(16, "1:1 2:.5 3 2:1 1 2 3", CHORDS_B)
    + METRE.figure(24, "r:1 1+2:2 r:1 1+2:2", CHORDS_A, CHORDS_CLOSE)
)
BASS = METRE.line(0, BASS_A, BASS_OPEN, BASS_A, BASS_CLOSE, BASS_B, BASS_A, BASS_CLOSE)

PIECE = Piece(
    METRE,
    bars=32,
    tempo=144,
    reverb=1.8,
    wet=0.42,
    parts=[
        Part(harpsichord, KEYS, 0, -0.1),
        Part(recorder, PIPE, 0, 0.25),
        Part(recorder, METRE.line(24, DESCANT), -6, 0.35),
        Part(harpsichord, CONTINUO, -6.5, -0.35),
        Part(harpsichord, BASS, -8, -0.2),
        Part(plucked_bass, BASS, -4, 0.1),
    ],
)
