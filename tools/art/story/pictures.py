"""The story's pictures in order, each named for the place that it comes before."""

from collections.abc import Callable

from art.sprites.picture import Picture
from art.sprites.script import Clip, still
from art.story import coast, downstairs, ending, finale, upstairs
from art.story.canvas import Canvas


def _sunrise() -> Canvas:
    c = Canvas()
    c.put(ending.clip().frames[0].picture, 120, 60)
    return c


SCENES: dict[str, Callable[[], Canvas]] = {
    "cellar-1": coast.storm,
    "cellar-2": downstairs.stub,
    "kitchen-1": downstairs.stair,
    "library-1": downstairs.supper,
    "chapel-1": downstairs.log,
    "belfry-1": downstairs.vigil,
    "conservatory-1": _sunrise,
    "conservatory-2": coast.dusk,
    "gallery-1": upstairs.thaw,
    "laundry-1": upstairs.keepers,
    "ballroom-1": upstairs.lookout,
    "beacon-1": upstairs.mirror,
    "end-1": finale.lifting,
    "end-2": coast.homecoming,
    "end-3": finale.morning,
}


def framed(name: str) -> Picture:
    """One picture in its brass edge, anchored at its centre."""
    c = Canvas()
    c.frame(0, 0, 240, 120, "KcK")
    c.put(SCENES[name]().picture().cropped((3, 3, 234, 114)))
    return c.picture().moved(-120, -60)


def clips() -> list[Clip]:
    return [still(name, framed(name)) for name in SCENES]
