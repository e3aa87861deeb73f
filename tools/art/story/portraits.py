"""The seven keepers, oldest first. The last is the one at sea."""

from art.sprites.picture import Picture
from art.story.canvas import Canvas, pool, ramp

# The ground, the coat, the hair, and the skin with its shade.
_SITTERS = (
    ("pm", "wC", "V", "xt"),
    ("nB", "KD", "b", "rc"),
    ("su", "nB", "e", "xr"),
    ("pm", "Uv", "K", "cb"),
    ("DU", "nB", "W", "rc"),
    ("su", "mT", "s", "ac"),
    ("nB", "ag", "V", "xr"),
)
_HATS = (
    "....KKKKKK.... K..KKKKKKKK..K KKKKKaKKKKKKKK .KaaaKaaaaaaK.",
    "....WWWWWW.... ..WWWWWWWWWW.. .WWVVVVVVVVWW. WWV........VWW",
    "...KKKKKKKK... ...KSKKKKKK... ...KSKKKKKK... ...KSKKKKKK... ...CCCCCCCC... KKKKKKKKKKKKKK",
    ".....KKKK..... ....KKSKKK.... .....gggg..... ...KKKKKKKK... ..KKKK..KKKK..",
    "..WWWWWWWWWW.. .WWWWWggWWWWV. ..nnnnggnnnn.. .KKKKKKKKKKKK.",
    "......WW...... ....eeeeee.... ...eeeeeeeC... ..eeeeeeeeCC.. ..WeWeWeWeWe..",
    ".....gggg..... ...ggxggggg... ...gxggggga... .ggggggggggaa. gaaaaaaaaaaaaa",
)


def portrait(number: int) -> Picture:
    """28 x 42. Each holds a lit lamp, and looks toward the middle of the wall."""
    ground, coat, hair, tones = _SITTERS[number]
    skin, shade = tones[0], tones[1]
    c = Canvas(28, 42, ramp(ground, pool(14, 16, 11, 1.7)))
    c.oval(14, 39, 11, 13, ramp(coat, lambda x, _: (22 - x) / 10))
    c.stamp("WW..WW .WWWW. ..WW.." if number < 6 else "cc..cc .cccc. ..cc..", 11, 30)
    c.oval(14, 18, 7, 7 if number % 2 else 6, hair)
    c.oval(14, 19.5, 5.2, 7, lambda x, _: shade if x > 17 else skin)
    if number in (2, 4):
        c.oval(14, 24, 6, 6 + number // 4 * 2, lambda _, y: hair if y > 21 else ".")
    if number == 0:
        c.stamp("V..VV..V .VV..VV.", 10, 24)
    eye = "WK WK" if number < 3 else "KW KW" if number > 3 else "WW KK"
    for x in (11, 15):
        c.stamp(eye, x, 20)
        c.rows(x, 16, 2, hair if hair not in "VW" else "M")
    c.rect(13, 21, 2, 1, shade)
    c.stamp("C..C .CC." if number in (1, 3, 5, 6) else ".uu.", 12, 25)
    c.stamp(_HATS[number], 7, 15)
    c.stamp("..c.. .ccc. cgWgc cgWgc cagac .ccc.", 5 if number % 2 else 18, 38)
    rim = Canvas(28, 42)
    rim.frame(0, 0, 28, 42, "sgc")
    c.put(rim.picture().where(lambda x, y: min(x, y, 27 - x, 41 - y) < 3))
    for x in (0, 24):
        for y in (4, 42):
            c.stamp(".gg. gxac gaac .cc.", x, y)
    return c.picture()
