"""Dust, smoke, sparks and splashes."""

import math
from random import Random

from art.palette import GOLD, MIST, PEWTER, SILVER, WHITE, Colour
from art.sprites import flames
from art.sprites.grid import KEY, grid, strip, swap
from art.sprites.picture import Picture, fill, paint, stack
from art.sprites.script import Clip, once
from art.sprites.shapes import disc, line

_GRAVITY = 0.45

_JUMP = strip(
    """
    .......... .......... .......... .....M.... ....P.....
    .......... .......... ....VV.... ....MVM... ......P...
    .......... ...VV..... ...VVVM... .....M.M.. ..........
    ..W....... ..VWVV.... ....MM.M.. .......... ........P.
    .WWV...... .VVVVM.V.. ..M....... ........M. ..........
    VVVMV..... ..MMM.VM.. ......MM.. .......... ..........
    """,
    1,
    -6,
)
_LAND = strip(
    """
    ............ ............ ............ .........M.. ..........P.
    ............ ............ .......VV... ........MVM. .........P.P
    ............ ....VWV..... ......VVVM.. .........MM. ............
    .WWV........ ...VWVVV.... ...V..MVMM.. .....M...... ......P.....
    VWVVMV...... VM.MVVMM.... ..MM...MM... ............ ............
    """,
    4,
    -5,
)
_DRIP = strip(
    """
    ...W... ....... ....... ....... ....... .......
    ...x... ....... ....... ....... ....... .......
    ....... ...W... ....... ....... ....... .......
    ....... ...x... x.....x ....... ....... .......
    ....... ...x... ..xWx.. ...W... ....... .......
    ....... ....... .txxxt. .txxxt. .txxxt. ..ttt..
    """,
    -3,
    -6,
)
_TWINKLE = strip(
    """
    ...g... ....... ....... .......
    ...W... ...g... ....... .......
    ..gWg.. ...W... ...g... .......
    gWWWWWg .gWWWg. ..gWg.. ...a...
    ..gWg.. ...W... ...g... .......
    ...W... ...g... ....... .......
    ...g... ....... ....... .......
    """,
    -3,
    -3,
)
_CHIPS = strip(
    """
    xxt .x. xt. .t.
    tcc xtc tc. tc.
    .b. .cb ... ...
    """,
    -1,
    -1,
)


def clips() -> list[Clip]:
    """Every clip of `effects.fra`."""
    drip = [*_DRIP[:4], _DRIP[4], _DRIP[4], _DRIP[4].faded(170), _DRIP[5].faded(110)]
    return [
        once("jump-dust", [_both_ways(half).faded(210) for half in _JUMP], 55, "At the feet."),
        once("land-dust", [_both_ways(half).faded(210) for half in _LAND], 55),
        once("wax-drip", drip, 90),
        once("thud", [_thud(age) for age in range(5)], 60),
        once("splash", [_splash(age) for age in range(10)], 45),
        once("melt-steam", [_steam(age) for age in range(14)], 90),
        once("smoke", [_smoke(age) for age in range(15)], 85, "At the wick."),
        once("last-gasp", [_last_gasp(age) for age in range(10)], 42),
        once("grab", [_grab(age) for age in range(4)], 45, "At the centre of a body or cell."),
        once("whiff", [_whiff(age) for age in range(4)], 50),
        once("splinters", [_splinters(age) for age in range(11)], 45),
        once("sparks", [_sparks(age) for age in range(8)], 40),
        once("ring", [_ring(age) for age in range(8)], 55),
        once("glory", [_glory(age) for age in range(14)], 65),
        once("triumph", [_triumph(age) for age in range(16)], 80),
    ]


def _both_ways(half: Picture) -> Picture:
    return half + half.mirrored()


def _flight(speed: tuple[float, float], age: float) -> tuple[int, int]:
    return round(speed[0] * age), round(speed[1] * age + _GRAVITY * age * age)


def _polar(turns: float, reach: float) -> tuple[int, int]:
    return round(reach * math.cos(turns * math.tau)), round(reach * math.sin(turns * math.tau))


def _cooling(ramp: str, age: int, life: int) -> Colour:
    return KEY[ramp[min(len(ramp) - 1, age * len(ramp) // life)]]


def _puff(x: float, y: float, radius: float) -> Picture:
    return disc(x, y, radius, MIST) + disc(x - 0.5, y - 0.7, radius - 0.7, SILVER)


def _thud(age: int) -> Picture:
    grit = fill((_flight(speed, age + 2) for speed in ((2.2, -3.4), (3.0, -2.6))), MIST)
    cloud = _puff(7 + age * 1.6, -2 - age * 0.6, (2.4, 3.2, 2.8, 2.0, 1.2)[age])
    half = cloud + _LAND[age].moved(3, 0).recoloured(swap("WV", "VM")) + grit
    return _both_ways(half.where(lambda _, y: y < 0)).faded(230 - 25 * age)


def _splash(age: int) -> Picture:
    speeds = ((0.3, -5.0), (0.9, -4.2), (1.5, -3.4), (2.0, -2.4))
    drops = stack(grid("W I").moved(*_flight(speed, age + 1)).moved(2, -1) for speed in speeds)
    height = (4, 8, 9, 6, 3, 1, 0, 0, 0, 0)[age]
    crown = stack(
        line([(3 + i, -1), (4 + i + age, -1 - height * (3 - i) // 3)], KEY[colour])
        for i, colour in enumerate("WIA")
    )
    ripple = grid("AIWI", 5 + age, -1).faded(255 - 20 * age)
    return _both_ways(((crown if height else Picture()) + ripple + drops).where(lambda _, y: y < 0))


def _steam(age: int) -> Picture:
    puffs = []
    for x, born in ((-3, 0), (4, 2), (0, 4), (-4, 6)):
        life = age - born
        if 0 <= life < 8:
            radius = (1.5, 2.3, 3.0, 3.4, 3.4, 3.0, 2.2, 1.4)[life]
            puff = _puff(x + math.sin(life * 0.8 + born) * 1.5, -8 - life * 2.6, radius)
            puffs.append(puff.faded(200 - 18 * life))
    return stack(puffs)


def _smoke(age: int) -> Picture:
    """A ribbon that climbs from the wick, widens into curls and lets go."""
    head, tail = min(30, 4 + age * 3), max(0, (age - 5) * 3)
    ribbon = []
    for up in range(tail, head):
        x = round(math.sin(up * 0.36 - age * 0.5) * min(3.5, up * 0.2))
        colour = SILVER if up < 12 else MIST if up < 24 else PEWTER
        ribbon.append(fill([(x, -1 - up), (x - (5 < up < head - 2), -1 - up)], colour))
    burst = _puff(0, -3 - age * 2, (2.5, 3.6, 3.0, 2.0)[age]) if age < 4 else Picture()
    return (stack(ribbon) + burst).faded(min(230, 300 - 15 * age))


def _grab(age: int) -> Picture:
    near, far = ((7, 10), (9, 14), (12, 15), (15, 16))[age]
    colour = _cooling("WWga", age, 4)
    turns = [(i + 0.5) / 6 + 0.25 for i in range(6)]
    return stack(line([_polar(turn, near), _polar(turn, far)], colour) for turn in turns)


def _whiff(age: int) -> Picture:
    swipe = disc(0, 0, 12, SILVER).where(lambda x, y: math.hypot(x + 2.5, y + 0.5) > 12)
    top, height = ((-11, 8), (-10, 16), (-2, 12), (6, 5))[age]
    return _both_ways(swipe.cropped((3, top, 12, height))).faded(200 - 35 * age)


def _splinters(age: int) -> Picture:
    speeds = ((-2.6, -3), (-1.5, -4.4), (-0.5, -2.4), (0.7, -4), (1.8, -3.2), (2.8, -2), (-2, -1))
    chips = stack(
        _CHIPS[(i + age // 2) % 4].moved(*_flight(speed, age + 1)).moved(round(speed[0] * 2), i - 2)
        for i, speed in enumerate(speeds)
    )
    dust = stack(
        _puff(*_polar(i / 5 + 0.1, 4 + age * 1.3), 4.2 - age * 0.6) for i in range(5) if age < 6
    )
    return dust.faded(190 - 20 * min(age, 6)) + chips.faded(min(255, 700 - 60 * age))


def _sparks(age: int) -> Picture:
    speeds = ((-3.4, -2), (-2.2, -3.8), (-0.8, -4.6), (1, -3.6), (2.4, -4), (3.6, -1.8), (2.6, 0))
    colour = _cooling("WggaaeeC", age, 8)
    trails = stack(line([_flight(s, age + 0.8), _flight(s, age + 1.5)], colour) for s in speeds)
    return trails + (_TWINKLE[age] if age < 3 else Picture())


def _ring(age: int) -> Picture:
    def wave(radius: float, colour: Colour) -> Picture:
        return disc(0, 0, radius, colour, radius - 1).where(
            lambda x, y: abs(x + 0.5) > abs(y) * 0.9
        )

    return (wave(10 + age * 2.4, WHITE) + wave(7 + age * 1.8, GOLD)).faded(255 - 28 * age)


def _glory(age: int) -> Picture:
    reach = 34 * (1 - 0.78 ** (age + 1))
    colour = _cooling("WWgga", age, 6)
    wave = disc(0, 0, reach, colour, reach - max(1, 3 - age)) if age < 6 else Picture()
    stars = [
        _TWINKLE[min(3, (age + i % 3 * 2) // 4 + (age + i) % 2)].moved(
            *_polar(i / 12 + age * 0.004, reach * (1.0 if i % 2 else 0.62))
        )
        for i in range(12)
    ]
    return wave.faded(max(0, 255 - 36 * age)) + stack(stars).moved(0, -(age * age) // 24)


def _last_gasp(age: int) -> Picture:
    """The flame flares, tears loose and climbs, thinning to a spark."""
    radius = (5, 6, 5, 4.4, 3.8, 3.2, 2.8, 2.3, 1.8, 1.4)[age]
    height = (11, 16, 19, 19, 17, 15, 13, 10, 8, 5)[age]
    climb = round(age**1.5 * 1.1)

    def sway(up: int) -> int:
        return round(math.sin(up * 0.22) * min(2.5, up * 0.2))

    wisp = flames.large(radius, height, age / 5).moved(sway(climb), 1 - climb)
    tail = fill(((sway(up), -up) for up in range(max(0, climb - 9), climb)), GOLD).faded(190)
    reach = 19 * (1 - 0.7 ** (age + 1))
    length, colour = max(0.0, 4 - age * 0.8), _cooling("WWggae", age, 10)
    turns = [(i + 0.5) / 10 + 0.25 for i in range(10)]
    ring = stack(line([_polar(t, reach), _polar(t, reach + length)], colour) for t in turns)
    return ring.moved(0, -3) + tail + wisp


def _triumph(age: int) -> Picture:
    """Long and short rays shoot out and leave the exit, and embers rise after them."""
    near, far = max(11.0, 4.4 * age), 47 * (1 - 0.6 ** (age + 1))

    def ray_at(x: int, y: int) -> Colour | None:
        distance = math.hypot(x + 0.5, y + 0.5)
        ray, across = divmod(math.atan2(y + 0.5, x + 0.5) / math.tau * 12 + 0.5, 1)
        tip = far * (0.74 if ray % 2 else 1)
        if not near < distance < tip:
            return None
        along = (distance - near) / (tip - near)
        half = 3.4 * min(along * 2.5 + 0.3, 1.7 - along * 1.6) * (1 - age / 15)
        aside = abs(across - 0.5) * math.tau / 12 * distance
        if aside > half:
            return None
        return WHITE if aside < half - 1.4 else (*GOLD[:3], 220)

    dice, embers = Random(7), []
    for i in range(22):
        x, y, speed = dice.uniform(-30, 30), dice.uniform(-6, 14), dice.uniform(2, 3.4)
        life = age - 1 - i % 5
        if 0 <= life < 11:
            shape = _TWINKLE[1 + life // 4] if i % 3 == 0 else grid("W W" if life < 7 else "W")
            ember = shape.recoloured({WHITE: _cooling("Wggae", life, 11)})
            drift = x * (0.6 + life * 0.05) + math.sin(life * 0.7 + i) * 2
            embers.append(ember.moved(round(drift), round(y - speed * life)))
    return paint((-48, -48, 96, 96), ray_at) + stack(embers)
