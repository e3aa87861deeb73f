"""The house's mechanisms and hazards."""

from sound import instruments
from sound.dsp import RATE, Signal, curve, decay, fade, layer, noise, tone
from sound.effects.materials import blip, chime, clank, creak, knock, scatter, thump, whoosh
from sound.score import hertz


def plate_down() -> Signal:
    """A catch, and a slab settling."""
    return layer((0, 0.5, knock(660, 0.012)), (0.045, 1, knock(294, 0.04)))


def plate_up() -> Signal:
    """The slab lifting, and its catch."""
    return layer((0, 0.7, knock(330, 0.02)), (0.05, 0.8, knock(587, 0.022)))


def door_open() -> Signal:
    """A latch and a rising creak."""
    return layer(
        (0, 0.8, knock(440, 0.018)),
        (0.03, 0.5, creak(0.34, (45, 80, 125), 480)),
        (0.02, 0.5, whoosh(0.38, (220, 420))),
    )


def door_shut() -> Signal:
    """A short creak, oak on stone, and the latch."""
    return layer(
        (0, 0.25, creak(0.08, (120, 70), 450)),
        (0.06, 1, thump(0.24, 110)),
        (0.06, 0.7, knock(196, 0.045)),
        (0.13, 0.2, clank(740, 0.025)),
    )


def lamp_fall() -> Signal:
    """A link snaps, and the chain runs out."""
    links = [clank(pitch, 0.025) for pitch in (1250, 1480, 1720)]
    return layer(
        (0, 0.8, clank(880, 0.07)),
        (0.04, 0.35, scatter(0.3, links, 8)),
        (0.04, 0.6, whoosh(0.42, (1400, 500), 0.5)),
    )


def lamp_land() -> Signal:
    """Iron on flagstones, and its glass rattling."""
    panes = [clank(pitch, 0.03) for pitch in (1900, 2300, 2650)]
    return layer(
        (0, 1, thump(0.3, 95)), (0, 0.7, clank(233, 0.16)), (0.03, 0.14, scatter(0.3, panes, 6))
    )


def crack() -> Signal:
    """Masonry splits and tumbles."""
    stones = [knock(pitch, 0.013) for pitch in (270, 350, 460, 610, 790)]
    return layer(
        (0, 1, decay(noise(0.14, 500, 3600), 0.04)),
        (0.006, 0.8, thump(0.28, 115)),
        (0.04, 0.55, scatter(0.5, stones, 15)),
        (0.02, 0.6, decay(noise(0.55, 120, 900), 0.17, 0.02)),
    )


def bell() -> Signal:
    """A bright stroke on D, which is in the key of every piece."""
    stroke = fade(instruments.bell(hertz("D5"), 0)[: 2 * RATE], 0, 1.5)
    return layer((0, 1, stroke), (0, 0.3, clank(1400, 0.03)))


def bell_end() -> Signal:
    """The bell's note, damped, and the fourth below it."""
    first, second = (decay(instruments.bell(hertz(n), 0)[: RATE // 2], 0.12) for n in ("D5", "A4"))
    return layer((0, 0.7, first), (0.13, 1, second), (0.13, 0.3, knock(220)))


def spring() -> Signal:
    """A bedspring's boing."""
    pitch = curve(0.4, (150, 330, 400, 440, 460)) * (1 + 0.11 * tone(curve(0.4, (26, 17))))
    return layer((0, 0.4, knock(260)), (0, 1, decay(tone(pitch, (1.0, 0.4, 0.2, 0.08)), 0.14)))


def splash() -> Signal:
    """A plop, spray and drops."""
    drops = [blip(0.045, (pitch, pitch * 1.6)) for pitch in (560, 720, 930, 1200)]
    return layer(
        (0, 0.8, blip(0.11, (190, 260, 480))),
        (0.01, 1, decay(noise(0.42, 600, 3800), 0.1, 0.015)),
        (0.09, 0.35, scatter(0.4, drops, 9)),
    )


def gust() -> Signal:
    """A draught whistles, and a flame gutters."""
    gutter = whoosh(0.26, (450, 250), 0.2) * (0.6 + 0.4 * tone(curve(0.26, (32, 18))))
    whistle = fade(tone(curve(0.5, (520, 760, 700, 480))), 0.18, 0.3)
    return layer(
        (0, 1, whoosh(0.6, (500, 1300, 900, 400), 0.22)), (0.03, 0.09, whistle), (0.06, 0.8, gutter)
    )


def lift_start() -> Signal:
    """A pawl lets go, and a winch gathers speed."""
    hum = fade(tone(curve(0.42, (85, 135, 147)), (1.0, 0.7, 0.4, 0.2)), 0.12, 0.2)
    return layer((0, 0.7, clank(330, 0.04)), (0.03, 0.7, creak(0.4, (14, 36), 560)), (0, 0.2, hum))


def lift_stop() -> Signal:
    """The winch slows, and the pawl drops."""
    hum = fade(tone(curve(0.2, (147, 85)), (1.0, 0.7, 0.4, 0.2)), 0.02, 0.1)
    return layer(
        (0, 0.5, creak(0.15, (40, 22), 560)),
        (0, 0.2, hum),
        (0.13, 0.7, thump(0.16, 130)),
        (0.13, 0.45, clank(262, 0.05)),
    )


def veil() -> Signal:
    """Gauze stirs, with a cold shiver in it."""
    shiver = tone(curve(0.45, (880, 830))) + tone(curve(0.45, (889, 841)))
    return layer((0, 1, whoosh(0.42, (1500, 3000, 2000))), (0, 0.18, fade(shiver, 0.12, 0.3)))


def ward() -> Signal:
    """A string of glass beads, brushed."""
    beads = [chime(note, 0.12) for note in ("A5", "D6", "E6", "A6")]
    return layer(*((0.04 * index, 0.85**index, bead) for index, bead in enumerate(beads)))
