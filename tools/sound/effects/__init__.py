"""Every effect's recipe and loudness. What happens most often is softest."""

from collections.abc import Callable

import numpy as np

from sound.dsp import Signal, fade, gain, peak
from sound.effects import candle, house, interface, wonders
from sound.measure import loudness

CEILING = -6.2

# The loudness is in dBFS, as `measure.loudness` gives it. The music is at -23.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "step": (candle.step, -35),
    "jump": (candle.jump, -28),
    "land": (candle.land, -29),
    "snuff": (candle.snuff, -20),
    "grab": (candle.grab, -24),
    "whiff": (candle.whiff, -30),
    "throw": (candle.throw, -22),
    "drop": (candle.drop, -26),
    "thud": (candle.thud, -23),
    "stick": (candle.stick, -22),
    "melt": (candle.melt, -22),
    "crush": (candle.crush, -19),
    "turn": (candle.turn, -26),
    "plate-down": (house.plate_down, -24),
    "plate-up": (house.plate_up, -27),
    "door-open": (house.door_open, -24),
    "door-shut": (house.door_shut, -22),
    "lamp-fall": (house.lamp_fall, -23),
    "lamp-land": (house.lamp_land, -18),
    "crack": (house.crack, -19),
    "bell": (house.bell, -18),
    "bell-end": (house.bell_end, -22),
    "spring": (house.spring, -22),
    "splash": (house.splash, -22),
    "gust": (house.gust, -21),
    "lift-start": (house.lift_start, -25),
    "lift-stop": (house.lift_stop, -25),
    "veil": (house.veil, -27),
    "ward": (house.ward, -24),
    "eye-wake": (wonders.eye_wake, -26),
    "eye-doze": (wonders.eye_doze, -29),
    "ice-crack": (wonders.ice_crack, -29),
    "ice-melt": (wonders.ice_melt, -26),
    "cord-light": (wonders.cord_light, -24),
    "cord-end": (wonders.cord_end, -21),
    "mirror": (wonders.mirror, -25),
    "hatch": (wonders.hatch, -27),
    "rewind": (interface.rewind, -29),
    "undo": (interface.undo, -25),
    "clear": (interface.clear, -17),
    "medal": (interface.medal, -18),
    "menu-move": (interface.menu_move, -32),
    "menu-ok": (interface.menu_ok, -25),
    "menu-back": (interface.menu_back, -26),
    "error": (interface.error, -24),
    "save": (interface.save, -24),
}


def finish(sound: Signal, level: float) -> Signal:
    """Silences both ends, takes out DC, and sets the loudness as far as the ceiling allows."""
    sound = fade(sound, 0.001, 0.008)
    arch = np.hanning(len(sound))
    sound -= arch * (sound.sum() / arch.sum())
    return sound * min(gain(level - loudness(sound)), gain(CEILING) / peak(sound))
