"""A hymn in F major, 3/2 counted in minims: A for organ, B for choir, A for both."""

from sound.instruments import choir, harp, organ
from sound.score import Metre, Part, Piece

METRE = Metre(3)

TUNE_A = """
C4:1 F4 A4 | G4 D5:2 | C5 A4:1 | Bb4 A4 G4:.75 r:.25 | F4:1 A4 D5 | C5:2 F4:1
"""
TUNE_OPEN = "Bb4:1.5 A4:.5 F4:1 | G4:2.5 r:.5"
TUNE_CLOSE = "Bb4:1 F4 G4 | F4:2.5 r:.5"
TUNE_B = """
A4:1 D5 F5 | E5:2 C5:1 | D5:1.5 C5:.5 Bb4:1 | A4:2.5 r:.5
Ab4:1 Db5 F5 | Eb5:2 C5:1 | Db5:1.5 C5:.5 Bb4:1 | G4:2.5 r:.5
"""

CHORDS_A = """
F3+A3+C4:3 | G3+C4+E4:1 Bb3+D4+F4:2 | A3+C4+F4:3 | G3+Bb3+D4:1 A3+D4+F4 G3+C4+E4
F3+A3+D4:3 | A3+C4+E4:2 F3+Bb3+D4:1
"""
CHORDS_OPEN = "G3+Bb3+D4:2 G3+B3+D4:1 | G3+C4+F4 G3+C4+E4:2"
CHORDS_CLOSE = "F3+Bb3+Db4:2 G3+Bb3+E4:1 | F3+A3+C4:3"
CHORDS_B = """
A3+D4+F4:3 | A3+C4+E4 | Bb3+D4+F4 | A3+C4+F4
Ab3+Db4+F4 | Ab3+C4+Eb4 | Bb3+Db4+F4 | G3+C4+F4:1 G3+C4+E4:2
"""

PEDAL_A = "F2:3 | C3:1 Bb2:2 | A2 F2:1 | G2 D3 C3 | D3:3 | A2:2 Bb2:1"
PEDAL_OPEN = "G2:3 | C3"
PEDAL_CLOSE = "Bb2:2 C3:1 | F2:3"
PEDAL_B = "D3:3 | A2 | Bb2 | F2 | Db3 | Ab2 | Bb2 | C3:2 E2:1"

CHORDS = (CHORDS_A, CHORDS_OPEN, CHORDS_B, CHORDS_A, CHORDS_CLOSE)
PEDAL = (PEDAL_A, PEDAL_OPEN, PEDAL_B, PEDAL_A, PEDAL_CLOSE)
RIPPLE = METRE.figure(8, "1:.5 2 3 2 3 2", CHORDS_B, CHORDS_A, CHORDS_CLOSE)

PIECE = Piece(
    METRE,
    bars=24,
    tempo=56,
    reverb=3.8,
    wet=0.55,
    parts=[
        Part(organ, METRE.line(0, TUNE_A, TUNE_OPEN), 0, -0.1),
        Part(choir, METRE.line(8, TUNE_B, TUNE_A, TUNE_CLOSE), -0.5, 0.15),
        Part(organ, METRE.line(16, TUNE_A, TUNE_CLOSE, octave=1), -8, -0.3),
        Part(organ, METRE.line(0, *CHORDS), -6, -0.25),
        Part(choir, METRE.line(16, CHORDS_A, CHORDS_CLOSE), -10, 0.45),
        Part(harp, RIPPLE, -10, 0.35),
        Part(organ, METRE.line(0, *PEDAL), -5),
    ],
)
