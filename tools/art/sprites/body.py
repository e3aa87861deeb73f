"""The parts of a candle, and how a pose puts them together. The anchor is between the feet."""

from dataclasses import dataclass

from art.palette import INK, SOOT, WAX, WHITE
from art.sprites import flames
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, Point, stack
from art.sprites.shapes import line

GHOSTLY = swap("WxtcagrKsubCe", "VIABABInnBAnB") | swap("Wgr", "WWA")
ASHEN = swap("Wxtcagrsub", "VMPSPMMKDS")

_TRUNK = grid(
    """
    .WWggaaggWW.
    WWWWWggWWWWW
    WWWWWWWWWWWW
    WWWttWttttWt
    WWtxxtxxxxtx
    WWtxxxxxxxxx
    xWtxxxxxxxxx
    tWtxxxxxxxxx
    ttxxxxxxxxxx
    ttxxxxxxxxxx
    ttxxxxxxxxxx
    ttxxxxxxxxxt
    ctttxxxxxxtt
    .ctttttttttc
    """
)

OPEN, HALF, SHUT, KEEN, WIDE, SQUEEZED, GLAD, STRAINING, UPWARD = strip(
    """
    ........ ........ ........ uu....uu .WK..WK. ........ ........ ........ .KW..KW.
    .WK..WK. ........ ........ .KK..KK. .KK..KK. K......K ........ ........ .KK..KK.
    .KK..KK. ........ ........ .WK..WK. .KK..KK. .KK..KK. .KK..KK. .KK..KK. .KK..KK.
    .KK..KK. .KK..KK. ........ .KK..KK. .KK..KK. K......K K..KK..K .WK..WK. .bb..bb.
    .bb..bb. .bb..bb. .KK..KK. .bb..bb. ........ ........ ........ .KK..KK. ........
    r......r r......r r......r r......r r..uu..r r.uuuu.r r.uuuu.r r......r r..uu..r
    ...uu... ...uu... ...uu... ...uuu.. ...CC... ...CC... ...CC... ..uuuu.. ........
    """
)
GLAD = grid("........ ........ .K....K. K.K..K.K ........ r.uuuu.r ...CC...")

_FOOT = grid("ac. aaa")


@dataclass(frozen=True)
class Pose:
    """Hands and feet are placed from the anchor; the first of each pair is the one behind."""

    face: Picture = OPEN
    flame: Picture = flames.UPRIGHT[0]
    hands: tuple[Point, Point] = ((-8, -6), (6, -6))
    feet: tuple[Point, Point] = ((-4, -2), (1, -2))
    stretch: int = 0
    """Rows added to the trunk, which narrows to match. Below 0 it squashes and widens."""
    lift: int = 0
    lean: int = 0
    gaze: int = 0


def draw(pose: Pose, *, ghost: bool = False) -> Picture:
    """A living candle, in warm or in cold colours."""
    wax, flame = _wax(pose), pose.flame.moved(pose.lean, _top(pose))
    if ghost:
        wax, flame = wax.recoloured(GHOSTLY), flame.recoloured(flames.COLD)
    return wax + flame


def greyed(pose: Pose) -> Picture:
    """A pose with the warmth gone out of it."""
    return _wax(pose).recoloured(ASHEN) + pose.flame.moved(pose.lean, _top(pose))


def grounded(picture: Picture) -> Picture:
    """Outlines a body everywhere but under it, where it meets the floor."""
    return picture.outlined(INK).where(lambda _, y: y < 0)


def _top(pose: Pose) -> int:
    return -16 - pose.stretch - pose.lift


def _wax(pose: Pose) -> Picture:
    top = _top(pose)
    trunk = _resized(pose.stretch)
    left = trunk.bounds()[0]
    face = pose.face.moved(-3 + pose.gaze - (left > -6), 4 + int(pose.stretch / 2))
    face = face.where(lambda x, y: (x, y) in trunk.pixels)
    trunk = (trunk + face).warped(lambda x, y: (x + (pose.lean if y < 4 else 0), y + top))
    shoulder = top + 8 + pose.stretch // 2
    behind = _arm((left, shoulder), pose.hands[0])
    ahead = _arm((-left - 2, shoulder), pose.hands[1])
    feet = stack(_FOOT.moved(*foot) for foot in pose.feet)
    whole = (behind + ahead + feet + trunk).outlined(SOOT)
    return whole.where(lambda _, y: y < 0)


def _arm(shoulder: Point, hand: Point) -> Picture:
    elbow = (hand[0], shoulder[1] - 2) if hand[1] < shoulder[1] - 4 else hand
    bone = line([shoulder, elbow, hand], WAX)
    mitt = grid("Wx xt").moved(*hand)
    if elbow != hand:
        return bone.silhouette(WHITE) + bone.moved(1, 0).recoloured(swap("x", "t")) + mitt
    return bone.moved(0, 1).recoloured(swap("x", "t")) + bone + mitt


def _resized(stretch: int) -> Picture:
    """Repeats or drops plain rows and columns, so that the drips keep their shape."""
    rows, columns = list(range(14)), list(range(12))
    if stretch >= 0:
        rows[9:9] = [9] * stretch
    else:
        del rows[11 + stretch : 11]
    if stretch >= 2:
        columns = [column for column in columns if column not in (3, 8)]
    elif stretch <= -2:
        columns = sorted(columns + [3, 8] * (-stretch // 2))
    return Picture(
        {
            (x - len(columns) // 2, y): _TRUNK.pixels[column, row]
            for y, row in enumerate(rows)
            for x, column in enumerate(columns)
            if (column, row) in _TRUNK.pixels
        }
    )
