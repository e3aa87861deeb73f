"""The level editor's buttons. Each is up to 12 px inside its outline."""

from art.sprites.grid import grid, strip
from art.sprites.picture import Picture

_PAINT, _ERASE, _RECTANGLE, _FILL, _PICK, _SELECT = strip(
    """
    ..........ga ......rr.... ggg......ggg ....VV...... .........rr. WWW.WWWW.WWW
    .........gac .....rWrr... gWgVVVVVVgWg ...V..W..... ........rWee W..........W
    ........gac. ....rWrrrr.. gggBBBBBBggg ...V.WVV.... ......r.reeC W..........W
    .......gac.. ...rrrrrrre. .VBBBBBBBBV. ...VWVVVV... ......reeeC. ....g.......
    ......gac... ..WWrrrrreee .VBBBBBBBBV. ...WMVVVVV.. ......WeeC.. W...gg.....W
    .....WVc.... .WWWWrrreee. .VBBBBBBBBV. ..WVMVVVVVI. .....WPVCC.. W...gWg....W
    ....WVM..... WWWWWWreee.. .VBBBBBBBBV. .WIIIIIIIIII ....WPV..... W...gWWg...W
    ..rreM...... .WWWWVVee... .VBBBBBBBBV. WAAAAAAAM.II ...WIV...... W...gWWWg...
    .rreee...... ..WWVVVV.... gggBBBBBBggg .VAAAAAM..IA ..WIV....... ....gWgggg..
    .reeeC...... ...VVVV..... gWgVVVVVVgWg ..VAAAM...IA .WIV........ W...gg......
    .eeeC....... ............ ggg......ggg ...VAM.....A .IA......... W...g.......
    eeCC........ ..MMMMMM.M.M ............ ....M....... I........... WWW.........
    """
)
_SETTINGS, _UNDO, _GUIDES, _PLAY, _CHECK, _SAVE = strip(
    """
    ......WWV... ...W........ .....WW..... ll........ ............ IAVVVVVVAA..
    .....WWV.... ..WW........ .....WW..... lWll...... ..........ll IAVVVnnVAAA.
    .....WV....W .WWWWWWWW... ..WW....WW.. lWllll.... .........lWl IAVVVnnVAAAB
    .....WVV..WV WWWWWWWWWWx. ..WW....WW.. llllllll.. ........lWlf IAMMMMMMAAAB
    .....WVVVWVM .xxxxxxxxxxx ............ llllllllll .......lWlf. IAAAAAAAAAAB
    ....WVVVVVM. ..xx.....xxx WW........WW llllllllff ll....lWlf.. IAAAAAAAAAAB
    ...WVVMMMM.. ...x......xx WW........WW llllllff.. lWl..lWlf... IAWWWWWWWWAB
    ..WVVM...... ..........xx ............ llllff.... flWllWlf.... IAWttttttWAB
    .WVVM....... .........xxt ............ llff...... .flWWlf..... IAWWWWWWWWAB
    WVVM........ ....xxxxxxt. gg.......e.e ff........ ..fllf...... IAWttttttWAB
    V.M......... ....tttttt.. gg........e. .......... ...ff....... AAxxxxxxxxAB
    MM.......... ............ aa.......e.e .......... ............ .BBBBBBBBBB.
    """
)
_DETAILS, _LENS, _LEAVE, _PROMPT = strip(
    """
    WWWWWWWt.. ..VWWWV..... aaaaaaa..... .WWWWWWWWWV.
    WxxxxxxWt. .WnnnnnV.... acccccc..... VWVVVVVVVVVM
    WxCCCCxWWt VnnnnnnnV... ac......W... VWVVVNNVVVVM
    Wxxxxxxttt WnnnnnnnV... ac......WW.. VWVVNVVNVVVM
    Wxxxxxxxxt WnnnnnnnM... ac......WWW. VWVVNVVNVVVM
    Wxbbbbbbxt WnnnnnnnM... ac.WWWWWWWWW VWVVNNNNVVVM
    Wxxxxxxxxt VnnnnnnnM... ac.xxxxxxxxx VWVVNVVNVVVM
    Wxbbbbbbxt .VnnnnnMM... ac......xxx. VWVVVVVVVVVM
    Wxxxxxxxxt ..VVMMMMga.. ac......xx.. VMMMMMMMMMMP
    Wxbbbbxxxt ........aga. ac......x... MPPPPPPPPPPP
    Wxxxxxxxxt .........aga aaaaaaa..... .PPPPPPPPPP.
    tttttttttt ..........ac ccccccc..... ............
    """
)


def pictures() -> dict[str, Picture]:
    """Each icon by the name of its clip."""
    icons = {
        "paint": _PAINT,
        "erase": _ERASE,
        "rectangle": _RECTANGLE,
        "fill": _FILL,
        "pick": _PICK,
        "select": _SELECT,
        "settings": _SETTINGS,
        "undo": _UNDO,
        "redo": _UNDO.mirrored(),
        "guides": _GUIDES,
        "play": _PLAY,
        "check": _CHECK,
        "save": _SAVE,
        "details": _DETAILS,
        "zoom-in": _LENS + grid("..W.. ..W.. WWWWW ..W.. ..W..", 2, 2),
        "zoom-out": _LENS + grid("WWWWW", 2, 4),
        "leave": _LEAVE,
        "more": grid("gWg.gWg.gWg ggg.ggg.ggg aaa.aaa.aaa", 0, 4),
        "prompt": _PROMPT,
    }
    return {f"tool-{name}": icon for name, icon in icons.items()}
