"""Draws resources/places/. From tools/, run `python -m art.places [PLACE...]`."""

import argparse
from importlib import import_module
from pathlib import Path

from art.places.place import Place

PLACES = (
    "cellar",
    "kitchen",
    "library",
    "chapel",
    "belfry",
    "conservatory",
    "gallery",
    "laundry",
    "ballroom",
    "beacon",
)
OUTPUT = Path(__file__).resolve().parents[3] / "resources" / "places"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art.places", description=__doc__)
    parser.add_argument("places", nargs="*", metavar="PLACE", help="all if left out")
    names = parser.parse_args().places or PLACES
    for name in names:
        if name not in PLACES:
            parser.error(f"no place is called {name}; choose from {', '.join(PLACES)}")
    for name in names:
        place: Place = import_module(f"art.places.{name}").draw()
        place.save(OUTPUT / name)


if __name__ == "__main__":
    main()
