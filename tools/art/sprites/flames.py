"""Flames, anchored at the foot of the wick."""

import math

from art.palette import AMBER, EMBER, GOLD, WHITE, Colour
from art.sprites.grid import strip
from art.sprites.picture import Picture, paint

UPRIGHT = strip(
    """
    ........ ....e... ........ ........ ...e.... ........
    ....e... ....e... .....e.. ...e.... ...e.... ........
    ...ee... ...ea... ........ ...ee... ...ae... ...e....
    ...aae.. ...aae.. ...ee... ..eaa... ..eaa... ...ae...
    ..eagae. ..eaga.. ..eaae.. .eagae.. ..agae.. ..eaae..
    .eaggae. ..aggae. .eaggae. .eaggae. .eagga.. .eaggae.
    .agWWga. .egWWga. .agWWga. .agWWga. .agWWge. .agWWga.
    .agWWga. .agWWga. .agWWga. .agWWga. .agWWga. .agWWga.
    ..aWWa.. ..aWWa.. .eaWWae. ..aWWa.. ..aWWa.. .eaWWae.
    ...bb... ...bb... ...bb... ...bb... ...bb... ...bb...
    """,
    -4,
    -10,
)
TRAILING = strip(
    """
    ............ .e.......... ............
    ..ee........ ............ e..e........
    ...eaae..... ...eeee..... ...eeae.....
    ....aggae... ..eaaggae... ....eagaae..
    ....eggWga.. ....agWWga.. ...eaggWga..
    .....agWWga. ....egWWWga. ....eagWWga.
    ......agWWa. ......agWWa. ......agWWa.
    ........bb.. ........bb.. ........bb..
    """,
    -9,
    -8,
)
PRESSED = strip(
    """
    ...ee... ........
    ..eaae.. ..eeae..
    .eaggae. .eaggae.
    eagWWgae eagWWgae
    eagWWgae .agWWga.
    .e.bb.e. e..bb..e
    """,
    -4,
    -6,
)
STREAMING = strip(
    """
    ...e.... ....e...
    ........ ....e...
    ....e... ...ee...
    ...ee... ...ae...
    ...aa... ...aa...
    ...gae.. ..eag...
    ..agga.. ..agga..
    ..agga.. ..agga..
    ..gWWg.. ..gWWg..
    ..gWWg.. ..gWWg..
    ..aWWa.. ..aWWa..
    ...bb... ...bb...
    """,
    -4,
    -12,
)
# Under a load the flame ducks out behind, where it can still be seen.
DUCKING = strip(
    """
    .e............ .............. e.............
    .ee........... ..e........... ..e...........
    .eae.......... .eae.......... .ee...........
    eagae......... .agae......... eaaae.........
    aggga......... egggae........ egggae........
    agWWgaae...... agWWgaae...... agWWggae......
    eaWWWWggaa.... eaWWWWggaa.... .aWWWWggaa....
    .eaggggWWWga.. .eaggggWWWga.. .eaggggWWWga..
    ...eeaaagWWWa. ...eeaaagWWWa. ....eaaagWWWa.
    .........agWg. .........agWg. .........agWg.
    ...........bb. ...........bb. ...........bb.
    """,
    -12,
    -11,
)
DYING = strip(
    """
    ...e.... ........
    ..eae... ........
    ..agae.. ...e....
    ..eaae.. ...ae...
    ...bb... ...bb...
    """,
    -4,
    -5,
)


def large(radius: float, height: int, phase: float) -> Picture:
    """A teardrop of any size. Its tip sways once as `phase` goes from 0 to 1."""
    layers = ((WHITE, 0.45), (GOLD, 0.68), (AMBER, 0.86), (EMBER, 1.0))
    tall = height * (1 + 0.06 * math.sin(phase * 2 * math.tau))

    def colour_at(x: int, y: int) -> Colour | None:
        up = -y - 0.5
        sway = radius * 0.45 * (up / tall) ** 2 * math.sin(phase * math.tau - 4 * up / tall)
        for colour, size in layers:
            along = (up - (1 - size) * 2) / (tall * size)
            if 0 < along < 1:
                half = radius * size * 1.95 * along**0.55 * (1 - along**1.3) ** 1.05
                if abs(x + 0.5 - sway) < half:
                    return colour
        return None

    return paint((-height, -2 * height, 2 * height, 2 * height), colour_at)
