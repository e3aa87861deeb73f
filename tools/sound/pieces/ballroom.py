"""A waltz in C sharp minor, 3/4, for musical saw and piano: A, B, then all of it backwards."""

from dataclasses import replace

import numpy as np

from sound.dsp import Signal, clock, fade, ring, tone
from sound.instruments import choir, music_box, plucked_bass, strings
from sound.score import Metre, Note, Part, Piece

METRE = Metre(3)
BARS = 64


def saw(frequency: float, seconds: float) -> Signal:
    """A bowed saw, which slides up to each note and then trembles."""
    time = clock(seconds + 0.14)
    tremble = 0.008 * np.minimum(time / 0.5, 1) * np.sin(2 * np.pi * 5.6 * time)
    pitch = frequency * (1 - 0.03 * np.exp(-time / 0.04) + tremble)
    return fade(tone(pitch, (1.0, 0.14, 0.05)), 0.08, 0.22)


def piano(frequency: float, seconds: float) -> Signal:
    """Stiff strings under worn felt, long untuned."""
    modes = [
        (n * detune * (1 + 0.0003 * n * n), share / n**1.5, 0.9 / n**0.7)
        for detune, share in ((0.999, 1.0), (1.003, 0.45))
        for n in range(1, 10)
    ]
    return ring(frequency, modes, seconds + 0.45, 0.004)


def _mirrored(notes: list[Note]) -> list[Note]:
    """The same notes, last first, as far after the middle as they were before it."""
    return [replace(n, start=BARS * METRE.beats - n.start - n.length) for n in notes]


def _and_back(*sections: str) -> list[str]:
    """Bars forwards and then in reverse order. Each is kept whole, so the waltz keeps its step."""
    bars = [bar for bar in "|".join(sections).replace("\n", "|").split("|") if bar.strip()]
    return bars + bars[::-1]


# One chord to a bar, and no note that needs resolving, so that both directions make sense.
TUNE_A = """
G#4:1 C#5 E5 | D#5:3 | A5 | G#5 | F#5:1 E5 D#5 | E5:2 C#5:1 | D#5 B#4 D#5 | G#4:3
G#4:1 C#5 E5 | E#5:2 G#5:1 | C#6:2 A5:1 | F#5 A5 D5 | E5:2 G#5:1 | F#5 D#5 B#4 | C#5:3 | r
"""
TUNE_B = """
E4:1 A4 C#5 | B4:3 | A4:1 F#4 D4 | E4:3 | F4:1 A4 D5 | C#5:3 | B4:1 G#4 B4 | C#5:3
C5:1 F5 A5 | G5:3 | F5:1 A5 D5 | E5:3 | F#5:1 C#5 A4 | B4 E5 G#5 | D#5 F#5 A5 | G#5:3
"""

CHORDS_A = """
G#3+C#4+E4:3 | G#3+B#3+F#4:3 | A3+C#4+F#4:3 | G#3+C#4+E4:3
A3+D#4+F#4:3 | G#3+C#4+E4:3 | G#3+B#3+F#4:3 | G#3+B#3+D#4:3
G#3+C#4+E4:3 | G#3+B3+E#4:3 | A3+C#4+F#4:3 | A3+D4+F#4:3
G#3+C#4+E4:3 | G#3+B#3+F#4:3 | G#3+C#4+E4:3 | G#3+C#4+E4:3
"""
CHORDS_B = """
A3+C#4+E4:3 | G#3+B3+E4:3 | F#3+A3+D4:3 | E3+A3+C#4:3
F3+A3+D4:3 | A3+C#4+E4:3 | G#3+D4+E4:3 | A3+C#4+E4:3
A3+C4+F4:3 | G3+C4+E4:3 | A3+D4+F4:3 | A3+C#4+E4:3
A3+C#4+F#4:3 | G#3+B3+E4:3 | A3+D#4+F#4:3 | G#3+B#3+D#4:3
"""

BASS_A = """
C#3:1 r:2 | G#2:1 r:2 | F#2:1 r:2 | C#3:1 r:2 | F#2:1 r:2 | G#2:1 r:2 | D#2:1 r:2 | G#2:1 r:2
C#3:1 r:2 | E#2:1 r:2 | F#2:1 r:2 | F#2:1 r:2 | G#2:1 r:2 | G#2:1 r:2 | C#3:1 r:2 | C#2:1 r:2
"""
BASS_B = """
A2:3 | E2:3 | D2:3 | A2:3 | D2:3 | A2:3 | E2:3 | A2:3
F2:3 | C3:3 | D3:3 | A2:3 | F#2:3 | E2:3 | F#2:3 | G#2:3
"""

A, B = METRE.line(0, TUNE_A), METRE.line(16, TUNE_B)
OFFBEATS = METRE.figure(0, "r:1 1+2+3 1+2+3", *_and_back(CHORDS_A, CHORDS_B))
GUESTS = METRE.line(16, CHORDS_B)

PIECE = Piece(
    METRE,
    bars=BARS,
    tempo=144,
    reverb=3.4,
    wet=0.55,
    parts=[
        # The reflection is on the other side of the room, too.
        Part(saw, A, 0, -0.3),
        Part(strings, B, 0, -0.3),
        Part(music_box, _mirrored(B), -1, 0.3),
        Part(strings, _mirrored(B), -7, 0.3),
        Part(saw, _mirrored(A), 0, 0.3),
        Part(music_box, _mirrored(METRE.line(0, TUNE_A, octave=1)), -11, -0.3),
        Part(choir, GUESTS + _mirrored(GUESTS + METRE.line(0, CHORDS_A)), -11),
        Part(piano, OFFBEATS, -5.5),
        Part(plucked_bass, METRE.line(0, *_and_back(BASS_A, BASS_B)), -2.5),
    ],
)
