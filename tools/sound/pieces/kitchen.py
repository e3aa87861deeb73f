"""A sly waltz in G major, 3/4, for clarinet and pizzicato: A, B, A on the crockery, coda."""

from sound.instruments import clarinet, pizzicato, plucked_bass, strings, teacup
from sound.score import Metre, Part, Piece

METRE = Metre(3)

TUNE_A = """
D4:1 G4 B4 | A4:2.5 r:.5 | E5:3 | D5:2 r:1
C5:.5 r B4 C5 E5 r | A4 r G#4 A4 C5 r | B4 r A#4 B4 G4 r | A4:2 r:1
D4:1 G4 B4 | A4:2.5 r:.5 | Eb5:3 | D5:2 B4:1
C5:.5 r E4 r A4 r | F#4:1.5 G4:.5 A4:1 | G4:2 r:1 | r:3
"""
TUNE_B = """
G5:2 E5:1 | F#5:1.5 D#5:.5 B4:1 | A4 B4 F#5 | E5:2 r:1
D5:2 B4:1 | C5:1.5 B4:.5 A4:1 | A#4 C#5 E5 | D#5:2 r:1
E5:2 G5:1 | Eb5:2 C5:1 | D5:1.5 B4:.5 G4:1 | G#4 B4 D5
C#5:2 E5:1 | A4 B4 C#5 | D5:.5 r:1.5 C5:1 | A4:.5 r F#4 r:1.5
"""
COUNTER_A = """
B3:3 | C4:2 D4:1 | E4:2 G4:1 | G4:1 D4 r | E4:3 | F#4 | G4:2 D4:1 | F#4:1 D4 r
B3:3 | C4:2 D4:1 | G4:2 Eb4:1 | B3:2 r:1 | A3:2 C4:1 | D4:2 C4:1 | B3:2 r:1 | r:3
"""
CODA_CALL = "D3:1 G3 B3 | A3:2 r:1 | r:3 | r | D3:1 G3 B3 | A3:2 r:1 | r:3 | r"
CODA_ANSWER = "r:3 | r | E5 | D5 | r | r | Eb5 | D5"

CHORDS_A = """
G3+B3+D4:3 | F#3+C4+D4 | G3+C4+E4 | G3+B3+D4 | A3+C4+E4 | F#3+C4+D4 | G3+B3+D4 | F#3+C4+D4
G3+B3+D4 | F#3+C4+D4 | G3+C4+Eb4 | G3+B3+D4 | A3+C4+E4 | F#3+C4+D4 | G3+B3+D4 | G3+B3+D4
"""
CHORDS_B = """
G3+B3+E4:3 | A3+B3+D#4 | A3+B3+D#4 | G3+B3+E4 | G#3+B3+E4 | A3+C4+E4 | A#3+C#4+E4 | A3+B3+D#4
G3+C4+E4 | G3+C4+Eb4 | G3+B3+D4 | G#3+D4+E4 | G3+C#4+E4 | G3+C#4+E4 | F#3+A3+D4 | F#3+C4+D4
"""
CHORDS_CODA = """
B3+D4+G4:3 | C4+D4+F#4 | C4+E4+G4 | B3+D4+G4 | B3+D4+G4 | C4+D4+F#4 | C4+Eb4+G4 | C4+D4+F#4
"""

BASS_A = """
G2:2 r:1 | D2:2 r:1 | C3:2 r:1 | B2:2 G2:1 | A2:2 r:1 | D2:2 r:1 | G2:2 r:1 | D2 E2 F#2
G2:2 r:1 | D2:2 r:1 | C3:2 r:1 | B2:2 G2:1 | A2:2 r:1 | D2:2 r:1 | G2:2 D2:1 | G2 A2 B2
"""
BASS_B = """
E2:2 r:1 | F#2:2 r:1 | B2:2 r:1 | E2:2 r:1 | G#2:2 r:1 | A2:2 r:1 | F#2:2 r:1 | B2 A2 B2
C3:2 r:1 | C2:2 r:1 | D2:2 r:1 | E2:2 r:1 | A2:2 r:1 | E2:2 r:1 | D2:2 r:1 | D2 E2 F#2
"""
BASS_CODA = "G2:3 | D2 | C2 | G2 | G2 | D2 | C2 | D2:1 E2 F#2"

CLARINET = METRE.line(0, TUNE_A, TUNE_B)
LOW_CLARINET = METRE.line(32, COUNTER_A, CODA_CALL)
CROCKERY = METRE.line(32, TUNE_A, octave=1) + METRE.line(48, CODA_ANSWER)
OFFBEATS = METRE.figure(0, "r:1 1+2+3 2+3", CHORDS_A, CHORDS_B, CHORDS_A, CHORDS_CODA)

PIECE = Piece(
    METRE,
    bars=56,
    tempo=126,
    reverb=1.4,
    wet=0.35,
    parts=[
        Part(clarinet, CLARINET, 0, 0.15),
        Part(clarinet, LOW_CLARINET, -4, 0.15),
        Part(teacup, CROCKERY, -3, -0.2),
        Part(pizzicato, OFFBEATS, -6.5, -0.35),
        Part(strings, METRE.line(16, CHORDS_B), -13, 0.4),
        Part(plucked_bass, METRE.line(0, BASS_A, BASS_B, BASS_A, BASS_CODA), -2.5),
    ],
)
