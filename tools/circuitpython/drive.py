"""Finds the CIRCUITPY drive, and what runs behind it."""

import glob
import os
import re
import string
import sys
from pathlib import Path

from picobento.tools.errors import UserError

BANNER = "boot_out.txt"  # CircuitPython writes it at every power-on
MOUNTS = ("/Volumes/*", "/media/*", "/media/*/*", "/run/media/*/*", "/mnt/*", "/mnt/chromeos/*/*")


def find(drive: Path | None = None) -> Path:
    """`drive` if it is a CircuitPython board's, or else the one that is plugged in."""
    if drive:
        if not drive.is_dir():
            raise UserError(f"there is no drive {drive}")
        if not _banner(drive) and not drive.resolve().name.startswith("CIRCUITPY"):
            raise UserError(f"{drive} is not a CIRCUITPY drive: it has no {BANNER}")
        return drive
    mounts = _mounts()
    found = [mount for mount in mounts if _banner(mount)]
    if len(found) > 1:
        return _choose(found)
    if found:
        return found[0]
    if any(os.path.isfile(mount / "INFO_UF2.TXT") for mount in mounts):
        raise UserError("the board is in BOOTSEL mode; copy its UF2 from circuitpython.org onto it")
    raise UserError("no CIRCUITPY drive; plug the board in with a data cable, or give --drive DIR")


def major_version(drive: Path) -> int | None:
    found = re.search(r"CircuitPython (\d+)\.", _banner(drive))
    return int(found[1]) if found else None


def is_rp2040(drive: Path) -> bool:
    return "with rp2040" in _banner(drive).lower()


def _mounts() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[3:]]
    # The same drive may be mounted twice, and a copy of one in some folder is no drive.
    found = {Path(name).resolve() for pattern in MOUNTS for name in glob.glob(pattern)}
    return sorted(path for path in found if os.path.ismount(path) or "CIRCUITPY" in path.name)


def _banner(drive: Path) -> str:
    """Such as "Adafruit CircuitPython 9.2.8 on 2025-05-28; Raspberry Pi Pico with rp2040"."""
    try:
        with (drive / BANNER).open(encoding="utf-8", errors="replace") as file:
            line = file.readline(200).strip()
    except OSError:
        return ""
    return line if "CircuitPython" in line else ""


def _choose(drives: list[Path]) -> Path:
    several = UserError(f"there are several drives; add --drive {' or '.join(map(str, drives))}")
    if not sys.stdin or not sys.stdin.isatty():
        raise several
    for number, drive in enumerate(drives, 1):
        print(f"{number}. {drive}: {_banner(drive)}")
    try:
        return {str(number): drive for number, drive in enumerate(drives, 1)}[
            input("Which drive? ").strip()
        ]
    except (KeyError, EOFError):
        raise several
