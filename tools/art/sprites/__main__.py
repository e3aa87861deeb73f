"""Writes resources/sprites/ and the window icon. Run as `cd tools && python -m art.sprites`."""

from pathlib import Path

from PIL.Image import Resampling

from art.sprites import (
    candle,
    cat,
    curtains,
    doors,
    draughts,
    effects,
    ghost,
    hazards,
    icons,
    lights,
    logo,
    marks,
    notes,
    platforms,
    portals,
    sconce,
    switches,
    watchers,
    ways,
    widgets,
    window_icon,
)
from art.sprites.script import write

RESOURCES = Path(__file__).resolve().parents[3] / "resources"


def main() -> None:
    """Draws every sheet, over any that is there."""
    out = RESOURCES / "sprites"
    out.mkdir(parents=True, exist_ok=True)
    things = portals.clips() + platforms.clips() + hazards.clips()
    things += curtains.clips() + switches.clips() + doors.clips() + draughts.clips()
    things += notes.clips() + watchers.clips() + ways.clips() + sconce.clips() + cat.clips()
    ui = [logo.clip(), *widgets.clips(), *icons.clips(), *marks.clips()]

    feet = "It faces right, and the anchor is the middle of its feet."
    write(out, "candle", f"The player. {feet}", candle.clips())
    write(out, "ghost", f"An earlier life. {feet}", candle.clips(ghost.living, ghost.dead))
    write(out, "things", "What a level is built of. The anchor is a cell's top left.", things)
    write(out, "effects", "Each plays once where it happens, then vanishes.", effects.clips())
    write(out, "lights", "Opaque on black, centred, and added.", lights.clips())
    write(out, "ui", "Menus, the HUD, and marks over the level.", ui)
    icon, root = window_icon.draw(), RESOURCES.parent
    icon.save(RESOURCES / "icon.png", optimize=True)
    enlarged = {side: icon.resize((side, side), Resampling.NEAREST) for side in (192, 256, 512)}
    for side in (192, 512):
        enlarged[side].save(root / "web" / f"icon-{side}.png", optimize=True)
    enlarged[256].save(root / "packaging" / "deadweight.ico")


if __name__ == "__main__":
    main()
