"""One piece for each place.

All ten open with the candle's motif, the scale degrees 5 1 3 2 6 5: a flame that rises, dips,
flares and settles. An instrument that only one piece uses may be defined beside its score.
"""

from sound.pieces import (
    ballroom,
    beacon,
    belfry,
    cellar,
    chapel,
    conservatory,
    gallery,
    kitchen,
    laundry,
    library,
)

PIECES = {
    "cellar": cellar.PIECE,
    "kitchen": kitchen.PIECE,
    "library": library.PIECE,
    "chapel": chapel.PIECE,
    "belfry": belfry.PIECE,
    "conservatory": conservatory.PIECE,
    "gallery": gallery.PIECE,
    "laundry": laundry.PIECE,
    "ballroom": ballroom.PIECE,
    "beacon": beacon.PIECE,
}
