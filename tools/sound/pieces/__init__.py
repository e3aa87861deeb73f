"""One piece for each place.

All five open with the candle's motif, the scale degrees 5 1 3 2 6 5: a flame that rises, dips,
flares and settles.
"""

from sound.pieces import belfry, cellar, chapel, kitchen, library

PIECES = {
    "cellar": cellar.PIECE,
    "kitchen": kitchen.PIECE,
    "library": library.PIECE,
    "chapel": chapel.PIECE,
    "belfry": belfry.PIECE,
}
