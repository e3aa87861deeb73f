"""Writes resources/sounds/ and resources/music/, and prints what it measures in each file.

Run as `cd tools && python -m sound`; needs numpy and soundfile.
"""

from pathlib import Path

from sound import files, measure, mixer
from sound.effects import EFFECTS, finish
from sound.pieces import PIECES

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def main() -> None:
    """Renders, writes and checks every effect and every piece."""
    for name, (recipe, loudness) in EFFECTS.items():
        path = RESOURCES / "sounds" / f"{name}.wav"
        files.write_wav(path, finish(recipe(), loudness))
        print(measure.check_effect(path))
    for name, piece in PIECES.items():
        path = RESOURCES / "music" / f"{name}.ogg"
        loop = mixer.render(piece)
        files.write_ogg(path, loop)
        print(measure.check_loop(path, loop.shape[1]))


if __name__ == "__main__":
    main()
