"""A lullaby on tiptoe in D minor, 4/4, for music box and plucked bass: A, B, A, coda."""

from sound.instruments import harp, music_box, plucked_bass, strings
from sound.score import Metre, Part, Piece

METRE = Metre(4)

TUNE_A = """
A4:1 D5 F5:1.5 E5:.5 | Bb5:2 A5 | G5:1 Bb5:.5 A5 G5:1 E5 | F5:1.5 G5:.5 E5:2
A4:1 D5 F5:1.5 E5:.5 | Bb5:2 A5:1 D6
"""
TUNE_OPEN = "F5:1.5 D5:.5 G#5:1 D5 | E5:3 r:1"
TUNE_B = """
D6:1.5 C6:.5 Bb5:1 F5 | G5:3 E5:.5 G5 | C6:1.5 B5:.5 A5:1 E5 | F5:3 D5:.5 F5
Bb5:1.5 A5:.5 G5:1 D5 | Eb5:1 G5 Bb5:1.5 A5:.5 | G5:1 E5 D5 Bb4 | C#5:2 E5:1 r
"""
TUNE_CLOSE = "F5:1.5 D5:.5 E5:1 C#5 | D5:3 r:1"
TUNE_CODA = "r:4 | r:1 D6:.5 G5 r:1 F5 | r:2 F5:.5 D5 Bb4:1 | r:1 E5 C#5 r"

CHORDS_A = """
A3+D4+F4:4 | Bb3+D4+G4:2 A3+D4+F4 | Bb3+D4+G4 G3+C4+E4 | A3+C4+F4 A3+C#4+E4
A3+D4+F4:4 | Bb3+D4+G4:2 A3+D4+F4
"""
CHORDS_OPEN = "Bb3+D4+F4:2 G#3+D4+E4 | A3+C#4+E4:4"
CHORDS_B = """
Bb3+D4+F4:4 | G3+C4+E4 | A3+C4+E4 | A3+D4+F4
Bb3+D4+G4 | Bb3+Eb4+G4 | Bb3+D4+G4 | A3+C#4+G4
"""
CHORDS_CLOSE = "Bb3+D4+F4:2 G3+C#4+E4 | A3+D4+F4:4"
CHORDS_CODA = "A3+D4+F4:4 | G3+D4+G4:2 A3+D4+F4 | Bb3+D4+F4:4 | A3+C#4+E4"

BASS_A = """
D2:1.5 r:.5 A2:1 D3 | G2:1.5 r:.5 F2:1 D2 | G2:2 C3:1 C2 | F2:2 A2:1 C#3
D3:1.5 r:.5 A2:1 F2 | G2:1.5 r:.5 F2:1 A2
"""
BASS_OPEN = "Bb2:2 E2 | A2:1 E2 G2 A2"
BASS_B = """
Bb2:3 F2:1 | C3:2 G2:1 C3 | A2:3 E2:1 | D2:2 F2:1 A2
G2:3 D2:1 | Eb2:3 G2:1 | E2:2 G2 | A2:1 G2 F2 E2
"""
BASS_CLOSE = "Bb2:2 A2 | D3:1 A2 D2:2"
BASS_CODA = "A2:1 D3 F3:1.5 E3:.5 | Bb3:2 A3 | Bb2:3 F2:1 | A2:2 E2:1 A2"

TUNE = METRE.line(0, TUNE_A, TUNE_OPEN, TUNE_B, TUNE_A, TUNE_CLOSE, TUNE_CODA)
BASS = METRE.line(0, BASS_A, BASS_OPEN, BASS_B, BASS_A, BASS_CLOSE, BASS_CODA)
RIPPLE = (
    METRE.figure(0, "r:1 1:.5 3 r:1 2", CHORDS_A, CHORDS_OPEN)
    + METRE.figure(8, "r:.5 1 2 3 2:1 1", CHORDS_B)
    + METRE.figure(16, "r:.5 1 2 3 r 1 3 2", CHORDS_A, CHORDS_CLOSE)
)
HAZE = METRE.line(8, CHORDS_B, CHORDS_A, CHORDS_CLOSE, CHORDS_CODA)

PIECE = Piece(
    METRE,
    bars=28,
    tempo=80,
    reverb=2.6,
    wet=0.5,
    parts=[
        Part(music_box, TUNE, 0, 0.05),
        Part(harp, RIPPLE, -7, -0.4),
        Part(strings, HAZE, -12, 0.3),
        Part(plucked_bass, BASS, -2),
    ],
)
