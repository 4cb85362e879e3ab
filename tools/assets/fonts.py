"""The glyphs, and the font of those that a language needs."""

import functools
import struct
from collections.abc import Iterable

from picobento.firmware.gfx.layout import ELLIPSIS
from picobento.tools.assets.lines import read_lines
from picobento.tools.builder import sources
from picobento.tools.errors import UserError

FONTS = sources.folder("firmware") / "art" / "fonts"
# Numbers and players' names may need any of ASCII, and any text may have to be cut short.
ALWAYS = "".join(map(chr, range(32, 127))) + ELLIPSIS
MOST_GLYPHS = 400  # the font lies in the heap, where a kanji takes 28 bytes
FOR_NAMES = "ÉÖáàâäåçéèêëíîïñóôöøúùûüß"  # a language with few glyphs has room for a friend's name
FEW_GLYPHS = 160


@functools.cache
def glyphs() -> dict[str, list[int]]:
    """Each character's columns, from every font file."""
    found = {}
    for path in sorted(FONTS.glob("*-*.txt")):
        for line in read_lines(path):
            code, *columns = (int(word, 16) for word in line.text.split())
            found[chr(code)] = columns
    return found


def lacking(text: str) -> list[str]:
    return sorted(set(text) - glyphs().keys() - {"\n"})


def needed(texts: Iterable[str]) -> list[str]:
    return sorted(set(ALWAYS).union(*texts) - {"\n"})


def pack(texts: Iterable[str], language: str) -> bytes:
    """As `firmware/gfx/layout.py` draws it."""
    used, shapes = needed(texts), glyphs()
    if len(used) < FEW_GLYPHS:
        used = needed([*used, FOR_NAMES])
    if missing := lacking("".join(used)):
        raise UserError(f"the {language} texts use {' '.join(missing)}, which no font has")
    starts = [2 * len(used) + 2]
    for character in used:
        starts.append(starts[-1] + len(shapes[character]))
    columns = [column for character in used for column in shapes[character]]
    words = [len(used), *map(ord, used), *starts, *columns]
    return struct.pack(f"<{len(words)}H", *words)
