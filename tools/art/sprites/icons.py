"""Medals, small icons and pictures of controls, all anchored at their centre."""

from collections.abc import Mapping

from art.palette import INK
from art.sprites import editor
from art.sprites.grid import grid, strip, swap
from art.sprites.picture import Picture, stack
from art.sprites.script import Clip, still

_RIBBON = grid("reC....eCw .reC..eCw. ..reCeCw.. ...eCCw...", 1, 0)
_COIN = grid(
    """
    ....gggg....
    ..ggaaaaga..
    ..gaaaaaac..
    .gaaaaaaaac.
    .gaaaaaaaac.
    .gaaaaaaaac.
    .gaaaaaaaab.
    ..aaaaaaac..
    ..acaaaacb..
    ....cbbb....
    """,
    0,
    4,
)
_TICK, _FLAME = strip(
    """
    ...... ...W..
    .....W ..WW..
    W...WW .WWWW.
    WW.WWb .WggW.
    bWWWb. .WggW.
    .bWb.. ..cc..
    """,
    3,
    6,
)
_STAR = grid(
    """
    ......W......
    .....WWI.....
    .....WWI.....
    WWWWWWWIIIIIA
    .IWWWWWIIIAA.
    ..IIIWWAAAA..
    ...IIIAIAA...
    ...IIAAIIA...
    ..IIAABAIIA..
    ..IAB...BAA..
    """,
    0,
    4,
)
_LOCK = grid(
    """
    ...VVVM...
    ..VM..MP..
    ..V....P..
    ..M....P..
    gggggggaac
    gaaaaaaacb
    gaaaKKaacb
    aaaaKKaacb
    aaaacKaccb
    acccccccbb
    .bbbbbbbb.
    """
)
_TURN, _PAR, _TIME = strip(
    """
    ....a.... tgggga... aggggaaac
    ...aga... tgWgggaa. .V.....M.
    ...gWg... tggggaaac .VgggggM.
    ....b.... taaaacc.. ..VgggM..
    ..WWWWW.. tcc...... ...VgM...
    ..WKxKx.. t........ ..V.g.M..
    ..xKxKx.. t........ .V..g..M.
    ..txxxt.. t........ .VgggggM.
    ..ttttt.. cc....... aggggaaac
    """
)
_PAUSE, _PLAY, _FORWARD, _STEP, _SKIP, _ARROW = strip(
    """
    WW.WW W..... W...W... WW.W... W...W...W WW...
    WW.WW WWW... WW..WW.. WW.WW.. WW..WW..W .WW..
    WW.WW WWWWW. WWW.WWW. WW.WWW. WWW.WWW.W ..WW.
    WW.WW WWWWWW WWWWWWWW WW.WWWW WWWWWWWWW ...WW
    WW.WW WWWWW. WWW.WWW. WW.WWW. WWW.WWW.W ..WW.
    WW.WW WWW... WW..WW.. WW.WW.. WW..WW..W .WW..
    WW.WW W..... W...W... WW.W... W...W...W WW...
    """
)
_BOOK, _HINT, _EDIT, _AGAIN, _WAIT, _CHANGED = strip(
    """
    .Ceeeeeee ..gggg... ......rr. ..WWWW.W. xxxxxxx.. ....g....
    VVerrrree .gWWggg.. .....Vrre .WW..WWW. .V...M... ...ggg...
    .Cexxxxee gWWgggga. ....ggVe. WW...WWW. .VIIIM... ...gKg...
    .Ceeeeeee gWggggga. ...ggac.. W..ee.... ..VIM.... ..ggKgg..
    VVeeeeeee gggaagga. ..ggac... W.eree... ...I..... ..ggKgg..
    .Ceeeeeee .ggaaga.. .ggac.... x.eeee..x ..V.M.... .gggKggg.
    .Ceeeeeee ..gaaa... .xac..... xx.ee..xx .V.I.M... .ggggggg.
    VVCCCCCCC ..VVMP... xxx...... .xx...xx. .VIIIM... ggggKgggg
    .Cxxxxxxt ...MP.... Px....... ..xxxxx.. ttttttt.. aaaaaaaaa
    """
)
_UNDO, _CROSS = strip(
    """
    ..W...... WW...WW
    .WW...... WWW.WWW
    WWWWWWW.. .WWWWW.
    .WWWWWWW. ..WWW..
    ..W...WWW .WWWWW.
    .......WW WWW.WWW
    ......WWW WW...WW
    ...WWWWW. .......
    ...WWWW.. .......
    """
)
_MOUSE = grid(
    """
    ..VVKVV..
    .VVVKVVM.
    VVVVKVVVM
    VVVVKVVVM
    VVVVKVVVM
    KKKKKKKKK
    VWVVVVVVM
    VWVVVVVVM
    VVVVVVVMM
    .VVVVVMM.
    ..MMMMM..
    """
)
_CLICK = grid("..ee .eee eeee eeee eeee")
_PAD_BUTTON = grid(".MM. MPPP MPPS .SS.")
_PAD = {"south": (4, 8), "east": (8, 4), "west": (0, 4), "north": (4, 0)}
_STICK = grid(
    """
    ..VWWWVV..
    .VWMMMMVM.
    .VVMMMVVM.
    ..MVVVMM..
    ....PS....
    ..SSMPSS..
    .PSDMPDSP.
    MPSDDDDSPS
    .MPPPPPPS.
    """
)


def clips() -> list[Clip]:
    """Medals, icons, prompts and the editor's tools."""
    return [
        *_group("What a level has earned.", _medals()),
        *_group("For the HUD, menus and the replay bar.", _icons()),
        *_group("For prompts.", _controls()),
        *_group("For the level editor.", editor.pictures()),
    ]


def _group(note: str, pictures: Mapping[str, Picture]) -> list[Clip]:
    return [
        still(name, picture.outlined(INK).centred(), "" if i else note)
        for i, (name, picture) in enumerate(pictures.items())
    ]


def _medals() -> dict[str, Picture]:
    silver = (_COIN + _TICK).recoloured(swap("gacb", "VMPS"))
    gold = _COIN.recoloured(swap("gacb", "Wgac")) + _FLAME.recoloured(swap("Wg", "ea"))
    return {
        "medal-none": _COIN.recoloured(swap("gacb", "PDSS")),
        "medal-clear": _RIBBON.recoloured(swap("reCw", "IABn")) + silver,
        "medal-par": _RIBBON + gold,
        "medal-under": _RIBBON.recoloured(swap("reCw", "ovUD")).moved(1, 0) + _STAR,
        "lock": _LOCK,
    }


def _icons() -> dict[str, Picture]:
    def waxen(shape: Picture) -> Picture:
        shape = shape.centred()
        return shape + shape.where(lambda _, y: y > 0).recoloured(swap("W", "x"))

    shapes = {
        "pause": _PAUSE,
        "play": _PLAY,
        "forward": _FORWARD,
        "rewind": _FORWARD.mirrored(),
        "step-back": _STEP.mirrored(),
        "step-on": _STEP,
        "turn-back": _SKIP.mirrored(),
        "turn-on": _SKIP,
        "left": _ARROW.mirrored(),
        "right": _ARROW,
        "up": _ARROW.turned().flipped(),
        "down": _ARROW.turned(),
        "undo": _UNDO,
        "redo": _UNDO.mirrored(),
        "cross": _CROSS,
    }
    coloured = {
        "turn": _TURN,
        "par": _PAR,
        "time": _TIME,
        "book": _BOOK,
        "hint": _HINT,
        "edit": _EDIT,
        "again": _AGAIN,
        "wait": _WAIT,
        "changed": _CHANGED,
    }
    pictures = coloured | {name: waxen(shape) for name, shape in shapes.items()}
    return {f"icon-{name}": picture for name, picture in pictures.items()}


def _controls() -> dict[str, Picture]:
    pad = stack(_PAD_BUTTON.moved(*at) for at in _PAD.values())
    lit = _PAD_BUTTON.recoloured(swap("MPS", "Wga"))
    return {
        "mouse-left": _MOUSE + _CLICK,
        "mouse-right": _MOUSE + _CLICK.mirrored(9),
        "mouse-middle": _MOUSE + grid(".KKK. KeeeK KeeeK KeeeK KeeeK", 2, 0),
        **{f"pad-{side}": pad + lit.moved(*at) for side, at in _PAD.items()},
        "pad-stick": _STICK,
    }
