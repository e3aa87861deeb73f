"""The characters that the sheet should hold, where the font has them."""

from contextlib import suppress

BLOCKS = (
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # Latin-1 and Latin Extended-A
    (0x0370, 0x04FF),  # Greek and Cyrillic
    (0x2000, 0x206F),  # general punctuation
    (0x2190, 0x21FF),  # arrows
    (0x25A1, 0x25A1),  # white square
    (0x3000, 0x3029),  # CJK punctuation, less the combining tone marks...
    (0x3030, 0x3030),
    (0x3033, 0x303F),  # ...and the two-line repeat marks of vertical text
    (0x3041, 0x30FF),  # kana
    (0xFF01, 0xFFEE),  # full-width and half-width forms
    (0xFFFD, 0xFFFD),  # replacement character
)


def wanted() -> set[int]:
    """The code points of `BLOCKS`, all of GB2312, Big5 level 1 and JIS X 0208 level 1."""
    blocks = {code for first, last in BLOCKS for code in range(first, last + 1)}
    chinese = _decode("gb2312", 0xA1A1, 0xF7FE) | _decode("big5", 0xA440, 0xC67E)
    return blocks | chinese | _decode("euc_jp", 0xB0A1, 0xCFD3)


def _decode(encoding: str, first: int, last: int) -> set[int]:
    codes: set[int] = set()
    for pair in range(first, last + 1):
        with suppress(UnicodeDecodeError):
            codes.add(ord(pair.to_bytes(2, "big").decode(encoding)))
    return codes
