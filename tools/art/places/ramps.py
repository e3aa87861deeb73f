"""The palette as ramps, indexed by tone: equal tones of two ramps are about equally bright.

Backdrops keep to tones 1 to 3 with glints of 4, walls to 3 to 5, and only standing edges and
sources of light go higher.
"""

from art.palette import (
    AMBER,
    AZURE,
    BROWN,
    COBALT,
    COPPER,
    CRIMSON,
    DUSK,
    EMBER,
    FERN,
    GOLD,
    ICE,
    INK,
    LIME,
    MIST,
    MOSS,
    NAVY,
    NIGHT,
    ORCHID,
    PEWTER,
    PINE,
    PLUM,
    ROSE,
    SILVER,
    SLATE,
    SOOT,
    TALLOW,
    TEAL,
    UMBER,
    VIOLET,
    WAX,
    WHITE,
    WINE,
    Colour,
)

Ramp = tuple[Colour, ...]

STONE: Ramp = (INK, NIGHT, DUSK, SLATE, PEWTER, MIST, SILVER, WHITE)
WOOD: Ramp = (INK, SOOT, UMBER, BROWN, COPPER, AMBER, GOLD, WAX)
SAND: Ramp = (INK, SOOT, UMBER, BROWN, COPPER, TALLOW, WAX, WHITE)
GREEN: Ramp = (INK, NIGHT, PINE, MOSS, FERN, LIME, WAX)
SEA: Ramp = (INK, NIGHT, PINE, MOSS, TEAL, ICE, WHITE)
BLUE: Ramp = (INK, NIGHT, NAVY, COBALT, AZURE, ICE, WHITE)
RED: Ramp = (INK, SOOT, WINE, CRIMSON, EMBER, ROSE, WAX)
PURPLE: Ramp = (INK, NIGHT, DUSK, PLUM, VIOLET, ORCHID, WHITE)

ALL = (STONE, WOOD, SAND, GREEN, SEA, BLUE, RED, PURPLE)
