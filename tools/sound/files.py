"""Writes WAV and Ogg Vorbis files, the same to the byte on every run."""

import zlib
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from sound.dsp import RATE, Signal, seam

OGG_BYTES = 595_000
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write_wav(path: Path, sound: Signal) -> None:
    """Writes mono 16-bit PCM."""
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(sound * 32767).astype(np.int16), RATE, "PCM_16")


def write_ogg(path: Path, loop: Signal) -> None:
    """Writes a loop as stereo Vorbis.

    The codec's errors at the two ends are unrelated, so the cut is moved along, a millisecond at
    a time, until the decoded ends meet.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    for milliseconds in range(30):
        data = _best_that_fits(np.roll(loop, -milliseconds * RATE // 1000, axis=1))
        step, nearby = seam(read(BytesIO(data)))
        if step < 0.6 * nearby:
            path.write_bytes(_with_serial(data, zlib.crc32(path.name.encode())))
            return
    raise ValueError(f"{path.name} has no clean place to cut")


def read(file: Path | BytesIO) -> Signal:
    """Decodes a file, with time along the last axis."""
    return np.asarray(soundfile.read(file)[0], dtype=np.float64).T


def _best_that_fits(loop: Signal) -> bytes:
    for compression in (0.6, 0.7, 0.8, 0.9, 1.0):
        data = _encode(loop, compression)
        if len(data) <= OGG_BYTES:
            return data
    raise ValueError(f"the loop does not fit in {OGG_BYTES} bytes")


def _encode(loop: Signal, compression: float) -> bytes:
    data = BytesIO()
    with soundfile.SoundFile(
        data, "w", RATE, 2, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        # One long write overflows the encoder's stack.
        for first in range(0, loop.shape[1], RATE):
            file.write(loop[:, first : first + RATE].T)
    return data.getvalue()


def _with_serial(data: bytes, serial: int) -> bytes:
    """Replaces the stream's serial number, which libsndfile picks at random, on every page."""
    pages = bytearray()
    while len(pages) < len(data):
        start = len(pages)
        body = start + 27 + data[start + 26]
        page = bytearray(data[start : body + sum(data[start + 27 : body])])
        page[14:18] = serial.to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(bytes(page))
        pages += page
    return bytes(pages)


def _checksum(page: bytes) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and neither end inverted."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)
