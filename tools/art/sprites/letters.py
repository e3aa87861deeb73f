"""The colour and symbol of each letter. Art is drawn in reds and dyed to match."""

from dataclasses import dataclass

from art.sprites.grid import strip, swap
from art.sprites.picture import Picture


@dataclass(frozen=True)
class Letter:
    """`ramp` is four grid characters, dark to light; `symbol` is 7 x 7 px."""

    name: str
    ramp: str
    symbol: Picture

    def dye(self, picture: Picture) -> Picture:
        return picture.recoloured(swap("wCer", self.ramp))

    def mark(self, left: int, top: int, colour: str = "W") -> Picture:
        """The symbol in one colour, itself dyed."""
        return self.dye(self.symbol.recoloured(swap("W", colour))).moved(left, top)


_HEART, _CROSS, _MOON, _DIAMOND = strip(
    """
    .WW.WW. ..WWW.. ..WWWW. ...W...
    WWWWWWW ..WWW.. .WWW... ..WWW..
    WWWWWWW WWWWWWW WWW.... .WW.WW.
    WWWWWWW WWWWWWW WWW.... WW...WW
    .WWWWW. WWWWWWW WWW...W .WW.WW.
    ..WWW.. ..WWW.. .WWWWWW ..WWW..
    ...W... ..WWW.. ..WWWW. ...W...
    """
)
LETTERS = (
    Letter("a", "wCer", _HEART),
    Letter("b", "pmfl", _CROSS),
    Letter("c", "DUvo", _MOON),
    Letter("d", "nBAI", _DIAMOND),
)
