"""Makes a module that holds nothing but the names that the others use most.

MicroPython keeps each name from its first load until the next reset, in tables that double. The
one for the 1,261st name takes 9 KB in one piece, and a game's first table would ask for it with
the heap at its fullest. Start-up imports this module, so that table is made while there is room,
and most names lie together instead of all over the heap.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from picobento.core.games import GAMES
from picobento.tools.builder import compiler

COUNT = 1400  # enough to pass 1,260, as some are in MicroPython's own flash
SOMETIMES = {"link", *(entry[0] for entry in GAMES)}  # the folders that a player may never need
HEADER = 4  # bytes of an .mpy before the counts of its names and its constants


def module(name: str, compiled: Mapping[str, bytes]) -> bytes:
    """An empty module's `.mpy`, with a table of the likeliest names in the `compiled` modules."""
    likelihood: Counter[bytes] = Counter()
    for other, mpy in compiled.items():
        parts = other.split(".")
        used = [found for found, _ in _table(mpy) if found]
        likelihood.update(dict.fromkeys(used, 2 if SOMETIMES.isdisjoint(parts) else 1))
    names = sorted(likelihood, key=lambda found: (-likelihood[found], len(found), found))[:COUNT]
    empty = compiler.compile_source(name, "", Path("names.py"), None)
    count, start = _read_number(empty, HEADER)
    end = max(end for _, end in _table(empty))
    entries = b"".join(_number(2 * len(found)) + found + b"\0" for found in names)
    return empty[:HEADER] + _number(count + len(names)) + empty[start:end] + entries + empty[end:]


def _table(mpy: bytes) -> Iterator[tuple[bytes, int]]:
    """Each name, empty if MicroPython has it built in, and where its entry ends.

    An entry is an odd number for a built-in name; else twice the length, the bytes and a zero.
    """
    count, at = _read_number(mpy, HEADER)
    _, at = _read_number(mpy, at)
    for _ in range(count):
        size, start = _read_number(mpy, at)
        at = start if size & 1 else start + size // 2 + 1
        yield mpy[start : max(start, at - 1)], at


def _read_number(mpy: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, the highest first; the top bit says that more follow."""
    value = 0
    while mpy[at] & 0x80:
        value, at = value << 7 | mpy[at] & 0x7F, at + 1
    return value << 7 | mpy[at], at + 1


def _number(value: int) -> bytes:
    groups = [value & 0x7F]
    while value := value >> 7:
        groups.insert(0, value & 0x7F | 0x80)
    return bytes(groups)
