"""What a candle does, and what is done to it."""

from sound.dsp import Signal, curve, decay, fade, layer, noise, tone
from sound.effects.materials import blip, clank, crackle, knock, scatter, thump, whoosh


def step() -> Signal:
    """A pat of wax on a floorboard."""
    return layer((0, 1, thump(0.06, 240)), (0, 0.35, decay(noise(0.04, 600, 2000), 0.009)))


def jump() -> Signal:
    """A small upward hup, and the flame trailing."""
    return layer((0, 1, blip(0.13, (270, 400, 500))), (0, 0.25, whoosh(0.13, (700, 1500))))


def land() -> Signal:
    """Two feet, not quite together."""
    return layer((0, 1, thump(0.12, 165)), (0.022, 0.4, step()))


def snuff() -> Signal:
    """A pinch, a puff of smoke and a resigned sigh."""
    return layer(
        (0, 0.6, thump(0.08, 260)),
        (0, 1.1, whoosh(0.28, (2600, 1100, 600), 0.06)),
        (0.04, 0.6, blip(0.16, (587, 587, 554))),
        (0.16, 0.55, blip(0.26, (440, 415, 311))),
    )


def grab() -> Signal:
    """A rustle and a heave."""
    return layer(
        (0, 0.6, whoosh(0.06, (900, 1600), 0.2)),
        (0, 0.7, blip(0.06, (260, 300))),
        (0.05, 1, blip(0.09, (370, 470))),
    )


def whiff() -> Signal:
    """Hands closing on air."""
    return whoosh(0.14, (900, 1700, 1100))


def throw() -> Signal:
    """A swing, and a body on its way."""
    return layer(
        (0, 1.5, whoosh(0.27, (450, 1500, 2000, 1300), 0.22)), (0, 0.6, blip(0.17, (220, 400, 620)))
    )


def drop() -> Signal:
    """The heave of `grab`, let out again."""
    return layer((0, 1, blip(0.08, (420, 350))), (0.055, 0.8, blip(0.1, (290, 220))))


def thud() -> Signal:
    """Dead weight, with one small bounce."""
    return layer((0, 1, thump(0.22, 115)), (0, 0.4, knock(230)), (0.1, 0.25, thump(0.1, 150)))


def stick() -> Signal:
    """A point going into wax, and quivering there."""
    quiver = tone(curve(0.32, (310, 290)), (1.0, 0.5, 0.3, 0.12))
    quiver *= 0.6 + 0.4 * tone(curve(0.32, (30, 20)))
    return layer(
        (0, 1, knock(420, 0.018)), (0, 0.25, clank(1150, 0.03)), (0, 0.5, decay(quiver, 0.1))
    )


def melt() -> Signal:
    """A sizzle, a slump and a few slow bubbles."""
    slump = tone(curve(0.6, (520, 380, 250, 150)) + 18 * tone(curve(0.6, (13, 7))), (1.0, 0.25))
    bubbles = [blip(0.05, (pitch, pitch * 1.5)) for pitch in (280, 360, 450)]
    return layer(
        (0, 0.5, decay(noise(0.65, 2200, 5500), 0.25, 0.02)),
        (0, 0.55, fade(slump, 0.03, 0.4)),
        (0, 0.4, crackle(0.5, 14)),
        (0.2, 0.4, scatter(0.45, bubbles, 5)),
    )


def crush() -> Signal:
    """A weight, and wax giving way under it."""
    crumbs = [knock(pitch, 0.007) for pitch in (520, 700, 910)]
    return layer(
        (0, 1, thump(0.3, 100)),
        (0, 0.5, scatter(0.14, crumbs, 9)),
        (0.01, 1, whoosh(0.22, (1500, 600, 300), 0.1)),
        (0.03, 0.35, blip(0.16, (620, 300, 170))),
    )


def turn() -> Signal:
    """A match scrapes and catches."""
    scrape = whoosh(0.1, (1800, 3400), 0.5) * (0.7 + 0.3 * tone(curve(0.1, (70, 120))))
    return layer(
        (0, 0.9, scrape),
        (0.03, 0.45, crackle(0.24, 7)),
        (0.08, 1, whoosh(0.33, (350, 750, 500, 350), 0.18)),
    )
