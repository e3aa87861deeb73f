"""What works a door: plates and bells. Also a lift's sign."""

from art.palette import GOLD, INK
from art.sprites.grid import grid, strip, swap
from art.sprites.letters import LETTERS, Letter
from art.sprites.picture import Picture, paint, stack
from art.sprites.script import Clip, loop, still

_PLATE, _HEAVY = strip(
    """
    .................. .rrWWWWWWWWrrrrrr.
    .rrWWWWWWWWrrrrrr. rrrrrrrrrrrrrrrrre
    rrrrrrrrrrrrrrrrre reeeeeeeeeeeeeeeeC
    eeeeeeeeeeeeeeeeeC eCCCCCCCCCCCCCCCCw
    ......gaaaac...... ....VWVMMMMPPS....
    ......gaaaac...... ....VWVMMMMPPS....
    gWggggggggggggggac VWVVVVVVVVVVVVVVVM
    """,
    -1,
    9,
)
_PLATE_DOWN, _HEAVY_DOWN = strip(
    """
    .rrWWWWWWWWWWWWrr. .rrWWWWWWWWWWWWrr.
    gWggggggggggggggac VWVVVVVVVVVVVVVVVM
    """,
    -1,
    14,
)
# The badge is let into the floor, where no body can hide it.
_BADGE = grid(
    """
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    KrCCCCCCCCCeK
    .KrCCCCCCCeK.
    ..KreeeeeeK..
    ...KKKKKKK...
    """,
    1,
    16,
)
_WANTED = grid("..g.. ..g.. WWWWW WKWKW WWWWW xxxxx")
_SLASH, *_FIGURES = strip(
    """
    ..W WWW .W. WW. WW.
    ..W W.W WW. ..W ..W
    .W. W.W .W. .W. .W.
    W.. W.W .W. W.. ..W
    W.. WWW WWW WWW WW.
    """
)
_BELL = grid(
    """
    ......cac......
    .....KcKcK.....
    .....agaac.....
    ....rreeeeC....
    ...reeeeeeCC...
    ..reeeeeeeCCw..
    ..reeeeeeeCCw..
    ..reeeeeeeCCw..
    ..reeeeeeeCCw..
    ..reeeeeeeCCw..
    .reeeeeeeeCCCw.
    .eeeeeeeeCCCww.
    agWggaaaaaaaccb
    .cbuuuuuuuuubb.
    """
)
_CLAPPER = grid("gac .c.", 6, 13)
_SIGN = grid(
    """
    .rreeeeeee.
    rwwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    ewwwwwwwwwC
    .CCCCCCCCC.
    """
)


def clips() -> list[Clip]:
    """The switches of every letter, and the tallies of a heavy plate."""
    tallies = [
        still(f"tally-{load}-{weight}", _tally(load, weight))
        for weight in (2, 3)
        for load in range(weight + 1)
    ]
    return [clip for letter in LETTERS for clip in _lettered(letter)] + tallies


def _tally(load: int, weight: int) -> Picture:
    """The bodies wanted, above the plate. Below it is a count, since pips there look like wheels."""
    figures = (_FIGURES[load], _SLASH, _FIGURES[weight])
    count = stack(figure.moved(2 + 4 * i, 26) for i, figure in enumerate(figures))
    tag = paint((1, 25, 13, 7), lambda _x, _y: INK)
    if load == weight:
        return tag + count.silhouette(GOLD)
    wanted = stack(_WANTED.moved(9 - 3 * weight + 6 * i, 1) for i in range(weight))
    return wanted.faded(215) + tag + count


def _lettered(letter: Letter) -> list[Clip]:
    name = letter.name
    sign = (letter.dye(_SIGN) + letter.mark(2, 2)).outlined(INK).centred()
    return [
        still(f"plate-{name}", _plate(letter, _PLATE), f"The switches of letter {name}."),
        still(f"plate-{name}-down", _plate(letter, _PLATE_DOWN, down=True)),
        still(f"heavy-{name}", _plate(letter, _HEAVY)),
        still(f"heavy-{name}-down", _plate(letter, _HEAVY_DOWN, down=True)),
        still(f"bell-{name}", _bell(letter, 0)),
        loop(f"bell-{name}-ringing", [_bell(letter, s) for s in (1, 2, 1, 0, -1, -2, -1, 0)], 50),
        still(f"sign-{name}", sign),
    ]


def _plate(letter: Letter, top: Picture, *, down: bool = False) -> Picture:
    """One that waits to be pressed glows upward; one that is pressed lights its badge."""
    badge = _BADGE.recoloured(swap("Cre", "eWr")) if down else _BADGE
    whole = letter.dye(top.outlined(INK).where(lambda _, y: y < 16) + badge) + letter.mark(4, 16)
    if down:
        return whole
    row = letter.dye(grid("e" + "r" * 14 + "e"))
    return stack(row.moved(0, y).faded(9 * y + 9) for y in range(12)) + whole


def _bell(letter: Letter, swing: int) -> Picture:
    bell = letter.dye(_BELL) + letter.mark(4, 4)
    bell = bell.warped(lambda x, y: (x + round(swing * min(y, 13) / 13), y))
    bell = (bell + _CLAPPER.moved(-swing, 1)).outlined(INK).where(lambda _, y: y >= 0)
    if abs(swing) < 2:
        return bell
    peal = grid("W... .W.. ..W. ..W. ..W.", 15, 3)
    return bell + (peal if swing > 0 else peal.mirrored(15))
