"""A round in B flat, 7/8 (2 + 2 + 3), for reeds, pegs and a mangle: round, steam, round."""

from sound.dsp import Signal, decay, noise, ring
from sound.instruments import clarinet, pizzicato, plucked_bass, recorder, strings
from sound.score import Metre, Note, Part, Piece

METRE = Metre(7)


def marimba(frequency: float, _seconds: float) -> Signal:
    """A wooden bar, undercut so that its second mode is two octaves up."""
    return ring(frequency, [(1.0, 1.0, 0.22), (4.0, 0.28, 0.06), (9.2, 0.06, 0.02)], 1.1)


def ratchet(frequency: float, _seconds: float) -> Signal:
    """The mangle's pawl, dropping on a tooth."""
    return ring(frequency, [(1.0, 1.0, 0.02), (1.47, 0.6, 0.014), (2.6, 0.3, 0.008)], 0.15, 0.001)


def steam(frequency: float, seconds: float) -> Signal:
    """A puff from the copper."""
    return decay(noise(seconds + 0.1, frequency, frequency * 4), seconds / 2.5, 0.02)


# Four lines over one ground, so that any of them fits against any other.
ROUND = (
    "F4:2 Bb4 D5 C5:1 | G5:4 F5:3 | Eb5:1 D5 C5 Eb5 G5:2 Eb5:1 | C5:2 A4 F4 r:1",
    """
    D5:1 Eb5 F5 D5 Bb4:2 A4:1 | Bb4 C5 Bb4 G4 D5:2 Bb4:1
    G4:4 Eb4:2 G4:1 | A4 Bb4 C5 D5 Eb5:2 C5:1
    """,
    "Bb4:2 D4 F4:3 | Eb4:2 G4 Bb4 D4:1 | C4:2 Eb4 C5 Bb4:1 | F4:4 A4:2 r:1",
    "r:1 F5 r F5 r D5 F5 | r Eb5 r Eb5 r Bb4 D5 | r G5 r G5 r C5 Eb5 | r F5 r F5 A5 F5 Eb5",
)
TUNE_B = """
D5:4 G5:3 | Bb5:4 A5:2 G5:1 | F#5:4 D5:3 | A4:6 r:1 | C5:4 Eb5:3 | G5:4 F5:2 Eb5:1
"""
TUNE_OPEN = "D5:4 Bb4:2 G4:1 | A4:6 r:1"
TUNE_BACK = "E5:4 G5:2 Bb5:1 | A5:2 F5 Eb5:1 C5 A4"
COUNTER_B = """
r:4 Bb3:1 C4 D4 | G4:4 Eb4:3 | r:4 A3:1 D4 E4 | F#4:1 G4 F#4 E4 D4:3
r:4 G3:1 C4 D4 | Eb4:4 G4:3 | G4:2 E4 C4:3 | F4:6 r:1
"""

GROUND = "F3+Bb3+D4:7 | G3+Bb3+Eb4:4 F3+Bb3+D4:3 | G3+C4+Eb4:7 | F3+A3+C4"
CHORDS_B = "G3+Bb3+D4:7 | G3+Bb3+Eb4 | F#3+A3+D4 | F#3+C4+D4 | G3+C4+Eb4 | G3+Bb3+Eb4"
CHORDS_OPEN = "G3+Bb3+D4:7 | F#3+A3+D4"
CHORDS_BACK = "G3+Bb3+E4:7 | A3+C4+F4"

BASS = "Bb2:2 F2 Bb2 D3:1 | Eb3:2 Eb2 Bb2 D3:1 | C3:2 G2 C3 Eb2:1 | F2:2 C3 F2:1 G2 A2"
BASS_B = "G2:4 D3:3 | Eb3:4 Bb2:3 | D3:4 A2:3 | D2:4 F#2:3 | C3:4 G2:3 | Eb2:4 Bb2:3"
BASS_OPEN = "G2:4 Bb2:3 | D3:4 D2:3"
BASS_BACK = "C3:4 E2:3 | F2:2 C3 F2:1 G2 A2"

TEETH = "F5:1 C6 F5 C6 F5 C6 C6"
PUFF = "r:4 C6:3 | r:7"


def _voice(entry: int) -> list[Note]:
    """One voice, `entry` lines late. After the middle all come in at once, each on its own line."""
    turning = ROUND * 2
    first = METRE.line(4 * entry, *turning[: 6 - entry])
    return first + METRE.line(40, *turning[4 - entry : 8 - entry])


MIDDLE = (CHORDS_B, CHORDS_OPEN, CHORDS_B, CHORDS_BACK)
COGS = METRE.figure(0, "r:1 2+3 r 2+3 r 1 2+3", *[GROUND] * 6)
COGS += METRE.figure(40, "r:1 2+3 r 2+3 r 1 2+3", *[GROUND] * 4)
TREADLE = METRE.line(0, *[BASS] * 6, BASS_B, BASS_OPEN, BASS_B, BASS_BACK, *[BASS] * 4)

PIECE = Piece(
    METRE,
    bars=56,
    tempo=296,
    reverb=1.2,
    wet=0.32,
    parts=[
        Part(clarinet, _voice(0), 0, -0.1),
        Part(marimba, _voice(1), -1.5, 0.5),
        Part(recorder, _voice(2), -3, -0.55),
        Part(recorder, METRE.line(24, TUNE_B, TUNE_OPEN, TUNE_B, TUNE_BACK), 0, -0.2),
        Part(clarinet, METRE.line(32, COUNTER_B), -4, 0.2),
        Part(marimba, METRE.figure(24, "1:1 3 2 3 1 2 3", *MIDDLE), -7, 0.5),
        Part(strings, METRE.line(24, *MIDDLE), -10, 0.1),
        Part(pizzicato, COGS, -8, 0.25),
        Part(ratchet, METRE.line(0, *[TEETH] * 24) + METRE.line(40, *[TEETH] * 16), -17, -0.35),
        Part(steam, METRE.line(0, *[PUFF] * 28), -21, 0.4),
        Part(plucked_bass, TREADLE, -2),
    ],
)
