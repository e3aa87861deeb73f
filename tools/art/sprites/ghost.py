"""Ghosts are drawn in greys, for the game to multiply by each one's own colour."""

from collections.abc import Mapping

from art.palette import Colour
from art.sprites.grid import KEY
from art.sprites.picture import Picture


def _greys(levels: Mapping[str, int]) -> dict[Colour, Colour]:
    return {KEY[name]: (level, level, level, 255) for name, level in levels.items()}


# The candle's warm colours are its life, and its cold ones its corpse.
_LIVING = _greys(
    {"W": 255, "x": 232, "g": 222, "t": 180, "r": 200, "a": 186, "e": 150, "c": 140}
    | {"C": 90, "b": 80, "u": 44, "s": 22}
)
_DEAD = _greys({"V": 184, "M": 136, "P": 102, "S": 72, "D": 50, "N": 22})
# Melting wax is warm, but must not look alive.
_MOLTEN = _greys({"x": 190, "t": 156, "a": 146, "c": 112, "u": 40})


def living(candle: Picture) -> Picture:
    return candle.recoloured(_LIVING)


def dead(corpse: Picture) -> Picture:
    return corpse.recoloured(_DEAD | _MOLTEN)
