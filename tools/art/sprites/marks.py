"""Marks drawn over menus, bodies and the aim, all anchored at their centre."""

from art.palette import INK
from art.sprites import flames
from art.sprites.grid import grid
from art.sprites.picture import Picture
from art.sprites.script import Clip, loop, still

_YOU = grid("gWWWWWg .ggWgg. ..aga.. ...a...")
# An arrow that leaves a dotted line: the ghost has taken another way, which is no fault.
_ASTRAY = grid("......l.. ......ll. ...llllll ..ll..ll. ..l...l.. .ll...... ll.M.M.M.")
# A bow tied on, as on a parcel.
_BOW = grid("rr...rr rer.rer reeWeer rCC.CCr ..e.e.. .e...e.")
_BRACKET = grid("WWgg W... g... g...")
# Cold and thickly ringed, to show on a cracked wall as well as in the dark.
_DOT = grid("IWI WWW IWI")
_TARGET = grid("....W.... ....g.... ......... ......... Wg..W..gW")


def clips() -> list[Clip]:
    """The marks of `ui.fra`."""
    target = _TARGET + _TARGET.flipped(9)
    return [
        loop("focus", [flame.moved(0, 5) for flame in flames.UPRIGHT], 100, "Marks."),
        loop("you", [_inked(_YOU).moved(0, bob) for bob in (0, -1, -1, 0, 1)], 130),
        still("astray", _inked(_ASTRAY)),
        still("handled", _inked(_BOW)),
        loop("reach", [_brackets(0), _brackets(1)], 260),
        still("arc-dot", _DOT.outlined(INK, corners=True).centred()),
        still("target", _inked(target)),
    ]


def _inked(picture: Picture) -> Picture:
    return picture.outlined(INK).centred()


def _brackets(slack: int) -> Picture:
    corner = _BRACKET.moved(-9 - slack, -11 - slack).outlined(INK)
    top = corner + corner.mirrored()
    return top + top.flipped()
