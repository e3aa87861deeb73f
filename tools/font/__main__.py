"""Writes the font. Run as `cd tools && python -m font`; needs npm, fonttools and Pillow."""

from pathlib import Path

from font import accents, charset, package, raster, sheet

OUTPUT = Path(__file__).resolve().parents[2] / "resources" / "font"
TEXT = OUTPUT.parent / "text"
# Each language that has its own forms of the Chinese characters, and the package that has those.
SCRIPTS = {"ja": "jp", "zh-Hans": "sc", "zh-Hant": "tc"}
NOTICE = (
    "This font is a bitmap subset of Fusion Pixel 12px proportional,\n"
    "with the missing letters of Latin Extended-A built from its own.\n"
    'It is renamed "Deadweight Pixel" because the original has a Reserved Font Name.\n'
)


def own_letters(tag: str, font: bytes, common: dict[int, raster.Glyph]) -> dict[int, raster.Glyph]:
    """The letters of a translation. Lines are measured by `common`, so only forms as wide will do."""
    files = [*(TEXT / tag).glob("*.ftl"), TEXT / "languages.toml"]
    used = {ord(letter) for file in files for letter in file.read_text(encoding="utf-8")}
    own = {code: common[code] for code in used & common.keys() if code > sheet.LAST_LATIN}
    forms = raster.rasterise(font, set(own)).items()
    return own | {code: form for code, form in forms if form.advance == own[code].advance}


def main() -> None:
    """Bakes every wanted character, in its simplified form where both packages have it."""
    packages = {script: package.fetch(script) for script in SCRIPTS.values()}
    simplified, traditional = packages["sc"], packages["tc"]
    wanted = charset.wanted()
    glyphs = raster.rasterise(simplified.font, wanted)
    glyphs |= raster.rasterise(traditional.font, wanted - glyphs.keys())
    glyphs |= accents.complete(glyphs)

    OUTPUT.mkdir(parents=True, exist_ok=True)
    sheet.write(glyphs, OUTPUT)
    (OUTPUT / "OFL.txt").write_bytes(f"{NOTICE}\n{simplified.licence}".encode())
    for tag, script in SCRIPTS.items():
        sheet.write_own(own_letters(tag, packages[script].font, glyphs), TEXT / tag)
    print(f"{len(glyphs)} glyphs, with the baseline under row {sheet.ASCENT - 1}")


if __name__ == "__main__":
    main()
