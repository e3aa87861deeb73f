"""Reads the written files back, and refuses any that is too loud or would click."""

from pathlib import Path

import numpy as np

from sound import files
from sound.dsp import RATE, Signal, band, decibels, peak, rms, seam


def loudness(sound: Signal) -> float:
    """The RMS of the loudest tenth of a second in dBFS, less the bass that is hardly heard."""
    window = RATE // 10
    energy = np.cumsum(band(np.pad(sound, window), 150, 12_000) ** 2)
    return decibels(float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window)))


def check_effect(path: Path) -> str:
    """Checks an effect's peak, ends and DC offset, and describes it."""
    sound = files.read(path)
    top, offset = decibels(peak(sound)), abs(float(sound.mean()))
    report = (
        f"{path.name:16}{len(sound) / RATE:5.2f} s  peak {top:5.1f}  "
        f"loudness {loudness(sound):5.1f} dBFS  DC {offset:.0e}"
    )
    if top > -6 or offset > 1e-5 or sound[0] or sound[-1]:
        raise ValueError(f"too loud, off centre or cut short: {report}")
    return report


def check_loop(path: Path, written: int) -> str:
    """Checks a loop's length, level and seam, and describes it."""
    loop = files.read(path)
    level, top = decibels(rms(loop)), decibels(peak(loop))
    jump, near = seam(loop)
    report = (
        f"{path.name:16}{loop.shape[1] / RATE:5.1f} s  {loop.shape[1]} of {written} frames  "
        f"{path.stat().st_size // 1000} kB  RMS {level:5.1f}  peak {top:5.1f} dBFS  "
        f"seam step {jump:.4f}, largest within 5 ms {near:.4f}"
    )
    if loop.shape[1] != written or abs(level + 23) > 0.5 or top > -9 or jump > near:
        raise ValueError(f"wrong length, wrong level or a click at the seam: {report}")
    return report
