"""A swinging 5/4 (3 + 2) in B minor, for bells and strings: A, B in the major, A, the hour."""

from sound.instruments import bell, harp, pizzicato, strings, tower_bell
from sound.score import Metre, Part, Piece

METRE = Metre(5)

TUNE_A = """
F#4:1 B4 D5 C#5:2 | G5:3 F#5:2 | E5:1 F#5 G5 E5 C#5 | D5:3 C#5:2
F#4:1 B4 D5 C#5:2 | G5:2 B5:1 A5:2
"""
TUNE_OPEN = "G5:1 F#5 E5 G5 E5 | F#5:5"
TUNE_CLOSE = "G5:1 F#5 E5 D5 C#5 | B4:5"
TUNE_B = """
A4:1 D5 F#5 E5:2 | B5:3 A5:2 | G5:2 F#5:1 E5 A5 | F#5:3 D5:1.5 r:.5
B4:1 D5 G5 F#5:2 | E5:2 G5:1 C#5:2 | D5:1 C#5 B4 D5:2 | C#5:3 A#4:1.5 r:.5
"""
PEAL_B = """
r:5 | r:1 D6 B5 F#5 D5 | r:5 | r:1 A5 D6 B5 F#5
r:5 | r:1 B5 G5 A5 E5 | r:5 | r:1 C#6 A#5 F#5 C#5
"""
TUNE_CODA = "r:3 F#5:2 | r:3 D5:2 | G5:3 E5:2 | F#5:5"
TOLLS = "B3:5 | r | B3 | r"

CHORDS_A = """
B3+D4+F#4:5 | B3+E4+G4:3 B3+D4+F#4:2 | B3+E4+G4:3 A3+C#4+E4:2 | A3+D4+F#4:3 A#3+C#4+F#4:2
B3+D4+F#4:5 | B3+D4+G4:3 A3+D4+F#4:2
"""
CHORDS_OPEN = "B3+E4+G4:3 C4+E4+G4:2 | A#3+C#4+F#4:5"
CHORDS_CLOSE = "B3+E4+G4:3 A#3+E4+F#4:2 | B3+D4+F#4:5"
CHORDS_B = """
A3+D4+F#4:5 | B3+D4+G4:3 A3+D4+F#4:2 | B3+E4+G4:3 A3+C#4+E4:2 | A3+D4+F#4:3 B3+D4+F#4:2
G3+B3+D4:5 | G3+B3+E4:3 A3+C#4+E4:2 | B3+D4+F#4:3 B3+D4+G4:2 | A#3+C#4+F#4:5
"""
CHORDS_CODA = "B3+D4+F#4:5 | B3+D4+G4 | B3+E4+G4 | A#3+C#4+F#4"

BASS_A = "B2:5 | E2:3 B2:2 | E2:3 A2:2 | D3:3 F#2:2 | B2:5 | G2:3 D3:2"
BASS_OPEN = "E3:3 C3:2 | F#2:5"
BASS_CLOSE = "E2:3 F#2:2 | B2:5"
BASS_B = "D3:5 | G2:3 F#2:2 | E2:3 A2:2 | D3:3 B2:2 | G2:5 | E2:3 A2:2 | B2:3 G2:2 | F#2:5"
BASS_CODA = "B2:5 | G2 | E2 | F#2"

BELLS = METRE.line(0, TUNE_A, TUNE_OPEN)
BELLS += METRE.line(16, TUNE_A, TUNE_CLOSE, TUNE_CODA)
CHORDS = (CHORDS_A, CHORDS_OPEN, CHORDS_B, CHORDS_A, CHORDS_CLOSE, CHORDS_CODA)
BASS = (BASS_A, BASS_OPEN, BASS_B, BASS_A, BASS_CLOSE, BASS_CODA)
CLOCKWORK = METRE.figure(0, "1:1 3 2 1 3", CHORDS_A, CHORDS_OPEN)
CLOCKWORK += METRE.figure(24, "1:1 3 2 1 3", CHORDS_CODA)
RIPPLE = METRE.figure(8, "1:.5 2 3 2 3:1 1:.5 2 3:1", CHORDS_B, CHORDS_A, CHORDS_CLOSE)

PIECE = Piece(
    METRE,
    bars=28,
    tempo=104,
    reverb=3.0,
    wet=0.5,
    parts=[
        Part(bell, BELLS, 0, 0.2),
        Part(strings, METRE.line(8, TUNE_B), 0, -0.2),
        Part(bell, METRE.line(8, PEAL_B), -9, 0.45),
        Part(tower_bell, METRE.line(0, "B3:5") + METRE.line(24, TOLLS), -7, -0.15),
        Part(pizzicato, CLOCKWORK, -9, -0.45),
        Part(harp, RIPPLE, -8, -0.4),
        Part(strings, METRE.line(0, *CHORDS), -8, 0.3),
        Part(strings, METRE.line(0, *BASS), -4),
    ],
)
