"""The notation that the pieces are written in.

`A4:1.5` is a pitch and its length in beats; without a length, a note is as long as the one before.
`D3+F3+A3` is a chord and `r` a rest. A bar ends at `|` or at the end of a line, and must be full.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sound.instruments import Instrument

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    """A start and a length in beats, and a frequency in hertz."""

    start: float
    length: float
    frequency: float


@dataclass(frozen=True)
class Part:
    """One player. `level` is its RMS while it plays, in dB beside the other parts'."""

    instrument: Instrument
    notes: Sequence[Note]
    level: float
    pan: float = 0.0  # From -1, left, to 1, right.


@dataclass(frozen=True)
class Metre:
    """Reads notation with `beats` to a bar. Bars count from 0."""

    beats: int

    def line(self, bar: int, *sections: str, octave: int = 0) -> list[Note]:
        """The notes of `sections` in turn, starting at `bar` and moved by `octave`."""
        return [
            Note(bar * self.beats + start, length, hertz(name) * 2.0**octave)
            for start, length, names in self._events("|".join(sections))
            for name in names
        ]

    def figure(self, bar: int, pattern: str, *chords: str) -> list[Note]:
        """Breaks `chords` up by a one-bar `pattern`, in which 1 is a chord's lowest note."""
        held = self.line(bar, *chords)
        notes = []
        for first in range(bar * self.beats, round(held[-1].start + held[-1].length), self.beats):
            for offset, length, fingers in self._events(pattern):
                start = first + offset
                chord = [note for note in held if note.start <= start < note.start + note.length]
                notes += [replace(chord[int(n) - 1], start=start, length=length) for n in fingers]
        return notes

    def _events(self, text: str) -> Iterator[tuple[float, float, list[str]]]:
        start, length = 0.0, 1.0
        bars = (bar for bar in re.split(r"[|\n]", text) if bar.strip())
        for number, bar in enumerate(bars, start=1):
            for word in bar.split():
                names, _, beats = word.partition(":")
                length = float(beats) if beats else length
                if names != "r":
                    yield start, length, names.split("+")
                start += length
            if start != number * self.beats:
                raise ValueError(f"the bar '{bar.strip()}' does not have {self.beats} beats")


@dataclass(frozen=True)
class Piece:
    """A loop of `bars` bars at `tempo` beats a minute, played in a room."""

    metre: Metre
    bars: int
    tempo: float
    reverb: float  # Seconds for the room to fall by 60 dB.
    wet: float  # The room's amplitude beside the direct sound's.
    parts: Sequence[Part]


def hertz(name: str) -> float:
    """The equal-tempered frequency of a name such as `C#5` or `Bb3`."""
    semitone = SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)
