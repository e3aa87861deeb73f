"""A level's window in the list, and the medal under it."""

from art.sprites.grid import grid
from art.sprites.picture import Picture
from art.sprites.script import Clip, loop, still
from art.story.canvas import Canvas, Ink, pool, ramp

_BOX = (0, 0, 12, 18)


def _window(rim: str, glass: Ink, sill: str) -> Canvas:
    c = Canvas(12, 18)
    c.arch(6, 0, 6, 18, "K")
    c.arch(6, 1, 5, 16, rim)
    c.arch(6, 2, 4, 15, glass)
    c.rows(0, 15, 12, sill + "K")
    return c


def _shut() -> Picture:
    c = _window("S", lambda _, y: "su"[y % 2], "SN")
    c.columns(5, 2, 13, "Ks")
    c.rows(2, 9, 8, "S")
    return c.picture()


def _dark() -> Picture:
    sky = ramp("nBA", lambda _, y: 2.1 - y / 8)
    c = _window("M", lambda x, y: "I" if x + y in (8, 9) and x > 2 else sky(x, y), "VP")
    c.columns(5, 2, 13, "MP")
    c.rows(2, 9, 8, "M")
    return c.picture()


def _lit(flame: str, peak: float) -> Picture:
    c = _window("c", ramp("agxW", pool(5.5, 9, 4.2, peak, 0.8), 0.2), "ab")
    c.stamp(flame, 4, 11)
    c.stamp(".uu. cWxc cWxc cxtc", 4, 15)
    return c.picture()


def clips() -> list[Clip]:
    """The three states of a level, and the three medals."""
    flames = [
        (".e.. .ee. eaae eWWe .aa.", 2.5),
        ("..e. .ee. eaae eWWe .aa.", 2.7),
        (".... ..e. .eae eWWe .aa.", 2.4),
        (".e.. .e.. eae. eWWe .aa.", 2.6),
    ]
    return [
        still("window-shut", _shut(), "Anchored at their own top left.", _BOX),
        still("window-dark", _dark(), box=_BOX),
        loop("window-lit", [_lit(*flame) for flame in flames], 170, box=_BOX),
        still(
            "pip-clear", grid(".rrc. rracc raccb cccbb .cbb.", -2, -2), "Anchored at their centre."
        ),
        still("pip-par", grid("..g.. .gWg. gWgga .gga. ..a..", -2, -2)),
        still("pip-under", grid("...W... IWWWWWI .IWWWI. ..WIW.. .WI.IW.", -3, -2)),
    ]
