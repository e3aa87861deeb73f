"""What answers to a living flame: the eye, the cord and ice."""

from art.palette import INK
from art.sprites.grid import grid, strip, swap
from art.sprites.letters import LETTERS, Letter
from art.sprites.picture import Picture
from art.sprites.script import Clip, loop, still

_DROWSY, _AWAKE = strip(
    """
    ....gggggg.... ....gggggg....
    ..ggeeeeeeaa.. ..ggrrrrrraa..
    .geeeeeeeeeea. .grrKKKKKKrra.
    .geeeeeeeeeea. .grKWWWWWWKra.
    geeeeeeeeeeeCa grKWWWWWWWWKea
    geKKKKKKKKKKCa gKWWWWWWWWWWKa
    gKVVVVVVVVVVKa gKWWWWWWWWWWKa
    gKVVVVVVVVVVKc gKWWWWWWWWWWKc
    aeKVVVVVVVVKCc aKVWWWWWWWWVKc
    aeeKKVVVVKKCCc aeKVWWWWWWVKec
    .aeCCKKKKCCCc. .aeKVVVVVVKec.
    .aCCCCCCCCCCc. .aeeKKKKKKeec.
    ..aaCCCCCCcc.. ..aaeeeeeecc..
    ....cccccc.... ....cccccc....
    """,
    1,
    1,
)
_PUPIL = grid(".KK. KWKK KKKK .KK.", 6, 6)
_BEACON = grid(
    """
    .aggggggggac.
    cbbbbbbbbbbbc
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    .aCCCCCCCCCc.
    cgaaaaaaaaacb
    """,
    2,
    3,
)
_FLAMES = strip(
    """
    ...g... ..g.... ....g..
    ..gg... ..gg... ...gg..
    ..gWg.. .ggWg.. ..gWgg.
    .egWge. .egWge. .egWge.
    .egWWe. egWWge. .eWWgee
    """,
    5,
    -2,
)
_WICK = grid("..x.x x.xx. .xxxx xxxx. .cx.x", 4, 6)
# The outline of the flame that it is waiting for.
_WANTED = grid("..g.. .g.g. .g.g. g...g g...g .g.g.", 4, -1)
_SPARKS = strip(
    """
    g...... ...g..g .g.....
    ...g..g .g..... ....g.g
    ..gWg.. ..gWg.. g.gWg..
    .gWWWg. g.WWWg. ..WWWg.
    ..gWg.. ..gWg.. .ggWg..
    g..g... ....g.g ...g...
    .....g. .g..... g....g.
    """,
    -3,
    -3,
)
_ICE, _OTHER_ICE = strip(
    """
    WWWWWWWWWWWWWWWI WWWWWWWWWWWWWWWI
    WWWWIWWWWWIIWWIA WWIIWWWWIWWWWIIA
    WIIIIIWIIIIIIIIA WIIIIWIIIIIWIIIA
    WIIIIIIIIWWIIIIA WIIIIIIIIIIIIIIA
    WIIIIIIIWWIIIIIA WIIIWIIIIIIIIIIA
    WIIIIIIWWIIIWIIA WIIWIIIIIIIIIIIA
    WIIIIIWWIIIWIIIA WIWIIIIIIIIWWIIA
    WIIIIWWIIIWIIIIA WIIIIIIIIIWWIIIA
    WIIIWWIIIWIIIIAA WIIIIIIIIWWIIIAA
    WIIIIIIIIIIIIAIA WIIIIIIIWWIIIAIA
    WIIIIIIIIIIIAIAA WIIIIIIWWIIIAIAA
    WIIIIIIIIIIAIAAA WIIIIIIIIIIAIAAA
    WIIIIIIIAIAIAAAA WIIIIIIIAIAIAAAA
    WIAIAIAIAAAAAAAB WIAIAIAIAAAAAAAB
    IAAAAAAAAAAAAABB IAAAAAAAAAAAAABB
    ABBBBBBBBBBBBBBB ABBBBBBBBBBBBBBB
    """
)
_CRACKS = grid(
    """
    .....B......
    .....B....B.
    ....B....B..
    B...BB..B...
    .BBB..BB....
    ...B...B....
    ...B....BB..
    ..B....B..BB
    ..B....B....
    .B....B.....
    """,
    2,
    1,
)


def clips() -> list[Clip]:
    """Each letter's eye and beacon, and what they share."""
    melting = [
        still(f"ice-melting-{stage}", _melting(stage), box=(0, 0, 16, 20)) for stage in (1, 2, 3)
    ]
    wick = _WICK.outlined(INK)
    return [
        *(clip for letter in LETTERS for clip in _lettered(letter)),
        still("pupil", _PUPIL),
        loop("wick", [wick + _WANTED.faded(alpha) for alpha in (230, 170, 110, 170)], 220),
        loop("spark", _SPARKS, 60),
        still("ice", _ICE),
        still("ice-2", _OTHER_ICE),
        *melting,
    ]


def _lettered(letter: Letter) -> list[Clip]:
    name, dark = letter.name, letter.dye(_BEACON.recoloured(swap("C", "w")))
    lit = (letter.dye(_BEACON.recoloured(swap("C", "e"))) + letter.mark(5, 6)).outlined(INK)
    return [
        still(f"eye-{name}", letter.dye(_DROWSY).outlined(INK), f"What lights letter {name}."),
        still(f"eye-{name}-sees", letter.dye(_AWAKE).outlined(INK)),
        still(f"beacon-{name}", (dark + letter.mark(5, 6, "r")).outlined(INK)),
        loop(f"beacon-{name}-lit", [lit + flame for flame in _FLAMES], 110),
    ]


def _melting(stage: int) -> Picture:
    """It keeps its top, which is still stood on, and drips away from below."""
    block = (_ICE + _CRACKS).where(lambda x, y: y < 17 - 2 * stage - (x * 7 % 5) * stage // 2)
    drips = grid("I....I...I.. A....A...A..", 2, 12 + 2 * stage)
    return block.faded(255 - 25 * stage) + drips
