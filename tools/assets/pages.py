"""Packs texts into about half their size, for `firmware/assets/text_kernels.py`.

An object for each text and key would take half of a Pico W's free flash, so they lie in pages. A
key isn't stored: its fingerprint picks its page, and its *print* its row there.

A page is the offsets of its texts and of its end, at 16 bits each, and then the texts as symbols.
A language's *pairs* have two bytes for each symbol: the two symbols that it stands for, or itself
twice if it is a plain byte. The browser's MicroPython runs this too.
"""

import struct

from picobento.firmware.assets.text_kernels import PAGES, PRINT_BYTES, fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping

    Rows = list[list[tuple[int, str]]]  # for each page, each row's print and key
    Language = tuple[tuple[bytes, ...], bytes, int]  # its pages, its pairs, and its longest text

BETWEEN = b"\xff"  # UTF-8 never has it
NO_PAIRS = bytes([at // 2 for at in range(512)])


def rows(keys: "Iterable[str]") -> "Rows":
    pages: list[dict[int, str]] = [{} for _ in range(PAGES)]
    for key in sorted(keys):
        mark, page = divmod(fingerprint(key.encode(), len(key)), PAGES)
        if pages[page].setdefault(mark, key) != key:
            raise ValueError("the keys %s and %s hash alike; rename one" % (pages[page][mark], key))
    return [list(page.items()) for page in pages]


def prints(rows: "Rows") -> "tuple[bytes, ...]":
    return tuple(b"".join(mark.to_bytes(PRINT_BYTES, "little") for mark, _ in row) for row in rows)


def language(
    rows: "Rows", texts: "Mapping[str, str]", paired: "Callable[[bytes], tuple[bytes, bytes]]"
) -> "Language":
    """`paired` gives the symbols for some bytes, and their pairs."""
    plain = [texts[key].encode() for page in rows for _, key in page]
    symbols, pairs = paired(BETWEEN.join(plain))
    packed = iter(symbols.split(BETWEEN))
    pages = tuple([_page([next(packed) for _ in page]) for page in rows])
    return pages, pairs, max(map(len, plain))


def _page(texts: "list[bytes]") -> bytes:
    offsets = [2 * (len(texts) + 1)]
    for text in texts:
        offsets.append(offsets[-1] + len(text))
    return struct.pack("<%dH" % len(offsets), *offsets) + b"".join(texts)
