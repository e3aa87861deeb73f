"""The parts of a candle, and how a pose puts them together. The anchor is between the feet."""

from dataclasses import dataclass

from art.palette import INK, SOOT, TALLOW, WAX
from art.sprites import flames
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, Point, stack
from art.sprites.shapes import line

ASHEN = swap("Wxtcagrsub", "VMPSPMMKDS")

_TRUNK = grid(
    """
    .WxggaaggxW.
    WWWWxggxWWWW
    WWWWWWWWWWWW
    WWWtttWtttWW
    tWWtxxtxxxtW
    tWxtxxxxxxxt
    tWWtxxxxxxxx
    tWWtxxxxxxxx
    tttxxxxxxxxx
    ttxxxxxxxxxx
    ttxxxxxxxxxx
    ttxxxxxxxxxt
    cttxxxxxxxtt
    .cttttttttc.
    """
)

OPEN, HALF, SHUT, KEEN, WIDE, SQUEEZED, GLAD, STRAINING, UPWARD = strip(
    """
    ........ ........ ........ ........ .WK..WK. ........ ........ ........ .KW..KW.
    .WK..WK. ........ ........ KK....KK .KK..KK. .K....K. ........ ........ .KK..KK.
    .KK..KK. ........ ........ .KK..KK. .KK..KK. ..K..K.. .K....K. .KW..KW. .KK..KK.
    .KK..KK. .KK..KK. ........ .KK..KK. .KK..KK. .K....K. K.K..K.K .KK..KK. .KK..KK.
    .KK..KK. .KK..KK. KKK..KKK .KK..KK. ........ ........ ........ .KK..KK. ........
    rr....rr rr....rr rr....rr rr....rr r..uu..r r.uuuu.r r.uuuu.r rr....rr r..uu..r
    ...uu... ...uu... ...uu... ...uu... ...CC... ...CC... ...Ce... ...uu... ...Ce...
    """
)


_FOOT = grid("cc. aag")
_MITT = grid("Wx xt")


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


def draw(pose: Pose) -> Picture:
    """A living candle."""
    return _wax(pose) + pose.flame.moved(pose.lean, _top(pose))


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
    """A raised arm bends out at the elbow, and a crease parts it from the trunk."""
    mitt = _MITT.moved(*hand)
    if hand[1] >= shoulder[1] - 4:
        bone = line([shoulder, hand], WAX)
        return bone.moved(0, 1).silhouette(TALLOW) + bone + mitt
    outward = 1 if hand[0] > 0 else -1
    elbow = (hand[0] + outward, shoulder[1] - 3)
    bone = line([shoulder, elbow, (elbow[0], hand[1] + 2), hand], WAX)
    return bone + bone.moved(1, 0).silhouette(TALLOW) + mitt


def _resized(stretch: int) -> Picture:
    """Repeats or drops plain rows and columns, so that the drips keep their shape."""
    rows, columns = list(range(14)), list(range(12))
    if stretch >= 0:
        rows[9:9] = [9] * stretch
    else:
        del rows[11 + stretch : 11]
    if stretch >= 2:
        columns = [column for column in columns if column not in (4, 8)]
    elif stretch <= -2:
        columns = sorted(columns + [4, 8] * (-stretch // 2))
    return Picture(
        {
            (x - len(columns) // 2, y): _TRUNK.pixels[column, row]
            for y, row in enumerate(rows)
            for x, column in enumerate(columns)
            if (column, row) in _TRUNK.pixels
        }
    )
