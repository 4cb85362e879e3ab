"""Makes a module that holds nothing but the names that the others use most.

MicroPython keeps each name from its first load until the next reset, in tables that double. The
one for the 1,261st name takes 9 KB in one piece, and a game's first table would ask for it with
the heap at its fullest. Start-up imports this module, so that table is made while there is room,
and most names lie together instead of all over the heap.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from picobento.core.games import GAMES
from picobento.tools.builder import compiler, mpy

COUNT = 1400  # enough to pass 1,260, as some are in MicroPython's own flash
SOMETIMES = {"link", *(entry[0] for entry in GAMES)}  # the folders that a player may never need


def module(name: str, compiled: Mapping[str, bytes]) -> bytes:
    """An empty module's `.mpy`, with a table of the likeliest names in the `compiled` modules."""
    likelihood: Counter[bytes] = Counter()
    for other, code in compiled.items():
        parts = other.split(".")
        used = [found for found, _ in mpy.names(code) if found]
        likelihood.update(dict.fromkeys(used, 2 if SOMETIMES.isdisjoint(parts) else 1))
    names = sorted(likelihood, key=lambda found: (-likelihood[found], len(found), found))[:COUNT]
    empty = compiler.compile_source(name, "", Path("names.py"), None)
    count, start = mpy.read_number(empty, mpy.HEADER)
    end = max(end for _, end in mpy.names(empty))
    entries = b"".join(mpy.number(2 * len(found)) + found + b"\0" for found in names)
    head = empty[: mpy.HEADER] + mpy.number(count + len(names))
    return head + empty[start:end] + entries + empty[end:]
