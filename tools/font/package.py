"""Fetches the source font from its npm package."""

import re
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

FAMILY = "fusion-pixel-12px-proportional"
VERSION = "5.3.0"


@dataclass(frozen=True)
class Package:
    """A WOFF file and the licence that came with it."""

    font: bytes
    licence: str


def fetch(script: str) -> Package:
    """Downloads the package for `script`, which is "jp", "sc" or "tc"."""
    name = f"{FAMILY}-{script}"
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--loglevel=error", f"@fontsource/{name}@{VERSION}"]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            # Despite its name, the "latin" file is the whole font.
            font = _read(archive, f"package/files/{name}-latin-400-normal.woff")
            licence = _read(archive, "package/LICENSE").decode()
    return Package(font, re.sub(r"[ \r]+\n", "\n", licence))


def _read(archive: tarfile.TarFile, path: str) -> bytes:
    member = archive.extractfile(path)
    if member is None:
        raise FileNotFoundError(path)
    return member.read()
