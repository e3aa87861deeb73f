"""The poses and timing of a candle, for the player and for ghosts."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from art.palette import WHITE
from art.sprites import body, corpse
from art.sprites.body import Pose
from art.sprites.flames import DUCKING, DYING, PRESSED, STREAMING, TRAILING, UPRIGHT
from art.sprites.picture import Picture
from art.sprites.script import Clip, Frame, loop, once

Dye = Callable[[Picture], Picture]

_OVERHEAD = ((-8, -18), (6, -18))
_TUCKED = ((-5, -2), (2, -3))
_APART = ((-6, -2), (3, -2))

# One step is contact, push and flight; the second is the first with the arms exchanged.
_STRIDE = (
    Pose(hands=((-9, -8), (7, -9)), feet=((-6, -3), (3, -2)), stretch=-1),
    Pose(hands=((-8, -7), (6, -8)), feet=((-3, -3), (0, -2))),
    Pose(hands=((-7, -7), (5, -7)), feet=((-5, -3), (2, -4)), lift=1),
    Pose(hands=((-7, -5), (6, -5)), feet=((-7, -3), (3, -2)), stretch=-1),
    Pose(hands=((-8, -7), (6, -7)), feet=((-3, -3), (0, -2))),
    Pose(hands=((-9, -10), (7, -10)), feet=((-7, -4), (4, -4)), lift=1),
)


def clips(living: Dye = lambda wax: wax, dead: Dye = lambda wax: wax) -> list[Clip]:
    """Every clip of `candle.fra`, or, dyed, of `ghost.fra`."""

    def looped(name: str, poses: Sequence[Pose], wait: int, note: str = "") -> Clip:
        return loop(name, [living(body.draw(pose)) for pose in poses], wait, note)

    def brief(name: str, poses: Sequence[Pose], wait: int, note: str = "") -> Clip:
        return once(name, [living(body.draw(pose)) for pose in poses], wait, note)

    run = [replace(pose, flame=TRAILING[i % 3], gaze=1, lean=1) for i, pose in enumerate(_STRIDE)]
    burdened = [Pose(body.STRAINING, flame, _OVERHEAD) for flame in DUCKING]
    trudge = [
        replace(burdened[i % 3], feet=pose.feet, stretch=pose.stretch, gaze=1)
        for i, pose in enumerate(_STRIDE)
    ]
    braced = [replace(pose, face=body.KEEN, feet=_APART, stretch=-1, lean=-1) for pose in burdened]
    rise = [Pose(body.UPWARD, f, ((-8, -5), (7, -12)), _TUCKED, stretch=1) for f in PRESSED]
    fall = [
        Pose(body.WIDE, STREAMING[0], ((-9, -12), (7, -11)), ((-5, -2), (2, -3))),
        Pose(body.WIDE, STREAMING[1], ((-9, -11), (7, -12)), ((-5, -3), (2, -2))),
    ]
    jump = [
        Pose(body.UPWARD, PRESSED[0], ((-7, -6), (5, -6)), ((-3, -2), (0, -2)), stretch=4),
        Pose(body.UPWARD, PRESSED[1], ((-7, -6), (6, -10)), ((-4, -2), (1, -3)), stretch=2),
    ]
    land = [
        Pose(body.SQUEEZED, PRESSED[0], ((-10, -7), (8, -7)), _APART, stretch=-4),
        Pose(body.HALF, PRESSED[1], ((-9, -6), (7, -6)), _APART, stretch=-2),
        Pose(stretch=1),
    ]
    throw = [
        Pose(body.SQUEEZED, TRAILING[0], ((-8, -9), (8, -16)), _TUCKED, 2, lean=1, gaze=1),
        Pose(body.KEEN, TRAILING[1], ((-9, -10), (9, -10)), ((-7, -4), (2, -2)), -1, 0, 1, 1),
        Pose(body.KEEN, UPRIGHT[3], ((-8, -7), (7, -7)), _APART, gaze=1),
    ]
    kicks = (((-4, -2), (2, -3)), ((-4, -2), (1, -2)), ((-5, -3), (1, -2)))
    carried = [
        Pose(body.WIDE, flame, ((-9, -9 + i // 3), (7, -8 - i // 3)), kicks[i // 2])
        for i, flame in enumerate(UPRIGHT)
    ]
    thrown = [
        Pose(body.SQUEEZED, flame, ((-9, -12 + i), (7, -10 - i)), ((-7, -3), (-2, -2)), gaze=1)
        for i, flame in enumerate(TRAILING)
    ]
    return [
        looped("idle", _idle(), 100, "Two breaths, with a blink in the second."),
        _with_steps(looped("run", run, 60)),
        looped("rise", rise, 70),
        looped("fall", fall, 70),
        looped("carry", burdened, 100, "The flame ducks out from under the load."),
        _with_steps(looped("carry-run", trudge, 70)),
        looped("carry-air", [replace(pose, feet=_TUCKED) for pose in burdened], 70),
        looped("aim", braced, 80),
        brief("jump", jump, 55, "Stretch, squash and follow-through."),
        brief("land", land, 50),
        brief("throw", throw, 60),
        looped("carried", carried, 90),
        looped("thrown", thrown, 60),
        _snuffed(living, dead),
        *(_dyed(clip, dead) for clip in corpse.clips()),
    ]


def _idle() -> list[Pose]:
    blink = {19: body.HALF, 20: body.SHUT, 21: body.HALF}
    return [
        Pose(
            blink.get(i, body.OPEN),
            UPRIGHT[i % 6],
            hands=((-8, -7), (6, -7)) if i % 12 < 7 else ((-8, -6), (6, -6)),
            stretch=0 if i % 12 < 7 else -1,
        )
        for i in range(24)
    ]


def _with_steps(clip: Clip) -> Clip:
    frames = [replace(f, sound="" if i % 3 else "step") for i, f in enumerate(clip.frames)]
    return replace(clip, frames=frames)


def _dyed(clip: Clip, dye: Dye) -> Clip:
    return replace(clip, frames=[replace(f, picture=dye(f.picture)) for f in clip.frames])


def _snuffed(living: Dye, dead: Dye) -> Clip:
    shock = Pose(body.SQUEEZED, DYING[0], ((-9, -13), (7, -13)), _APART, stretch=2)
    sag = Pose(body.SQUEEZED, DYING[1], ((-9, -7), (7, -7)), _APART, stretch=-2)
    frames = [
        Frame(living(body.draw(shock).silhouette(WHITE)), 40),
        Frame(living(body.draw(shock)), 70),
        Frame(living(body.draw(sag)), 70),
        Frame(dead(body.greyed(Pose(body.SHUT, corpse.WICK, stretch=-1))), 80),
        Frame(dead(corpse.lying())),
    ]
    return Clip("snuffed", frames)
