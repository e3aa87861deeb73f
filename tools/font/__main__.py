"""Writes resources/font/. Run as `cd tools && python -m font`; needs npm, fonttools and Pillow."""

from pathlib import Path

from font import accents, charset, package, raster, sheet

OUTPUT = Path(__file__).resolve().parents[2] / "resources" / "font"
NOTICE = (
    "This font is a bitmap subset of Fusion Pixel 12px proportional,\n"
    "with the missing letters of Latin Extended-A built from its own.\n"
    'It is renamed "Deadweight Pixel" because the original has a Reserved Font Name.\n'
)


def main() -> None:
    """Bakes every wanted character, in its simplified form where both packages have it."""
    simplified, traditional = package.fetch("sc"), package.fetch("tc")
    wanted = charset.wanted()
    glyphs = raster.rasterise(simplified.font, wanted)
    glyphs |= raster.rasterise(traditional.font, wanted - glyphs.keys())
    glyphs |= accents.complete(glyphs)

    OUTPUT.mkdir(parents=True, exist_ok=True)
    sheet.write(glyphs, OUTPUT)
    (OUTPUT / "OFL.txt").write_bytes(f"{NOTICE}\n{simplified.licence}".encode())
    print(f"{len(glyphs)} glyphs, with the baseline under row {sheet.ASCENT - 1}")


if __name__ == "__main__":
    main()
