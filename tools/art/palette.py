"""The 32 colours that every sprite and place is drawn in, each ramp from dark to light."""

Colour = tuple[int, int, int, int]


def _hex(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return (red, green, blue, 255)


INK = _hex("0d0a14")
NIGHT = _hex("1a1426")
DUSK = _hex("2a2140")
SLATE = _hex("3f3a5c")
PEWTER = _hex("5f6084")
MIST = _hex("8f94b3")
SILVER = _hex("c5cbe0")
WHITE = _hex("fff8ec")

SOOT = _hex("24161a")
UMBER = _hex("42262a")
BROWN = _hex("6b3d2e")
COPPER = _hex("a05f38")
AMBER = _hex("dc9440")
GOLD = _hex("ffd166")
TALLOW = _hex("c9ab86")
WAX = _hex("f3e0b5")

WINE = _hex("4d1a33")
CRIMSON = _hex("8c2438")
EMBER = _hex("e0502e")
ROSE = _hex("f08c7a")

PINE = _hex("142b2b")
MOSS = _hex("2a4d3d")
FERN = _hex("4f7f52")
LIME = _hex("9cc76b")

NAVY = _hex("15214a")
COBALT = _hex("27478c")
AZURE = _hex("3f86d4")
ICE = _hex("8fdcff")
TEAL = _hex("2f8f8a")

PLUM = _hex("432a66")
VIOLET = _hex("7a4bab")
ORCHID = _hex("c585e0")

CLEAR: Colour = (0, 0, 0, 0)
