"""The glyphs, and the font of those that a language needs."""

import functools
from collections.abc import Iterable

from picobento.tools.assets import typesetting
from picobento.tools.assets.lines import read_lines
from picobento.tools.builder import sources

FONTS = sources.folder("firmware") / "art" / "fonts"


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
    return typesetting.lacking(glyphs(), text)


def pack(texts: Iterable[str], language: str) -> bytes:
    return typesetting.font(glyphs(), texts, language)
