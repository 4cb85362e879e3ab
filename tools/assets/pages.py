"""Packs texts into about half their size, for `firmware/assets/text_kernels.py`.

An object for each text and key would take half of a Pico W's free flash, so they lie in pages. A
key isn't stored: its fingerprint picks its page, and its *print* its row there.

A page is the offsets of its texts and of its end, at 16 bits each, and then the texts as symbols.
A language's *pairs* have two bytes for each symbol: the two symbols that it stands for, or itself
twice if it is a plain byte.
"""

import functools
import itertools
import struct
from collections import Counter
from collections.abc import Iterable, Mapping

from picobento.firmware.assets.text_kernels import PAGES, PRINT_BYTES, fingerprint
from picobento.tools.errors import UserError

BETWEEN = b"\xff"  # UTF-8 never has it
AT_ONCE = 12  # the commonest pairs that are considered after each count

Language = tuple[tuple[bytes, ...], bytes, int]  # its pages, its pairs, and its longest text


def _rows(keys: Iterable[str]) -> list[dict[int, str]]:
    """Each page's keys, by their prints."""
    pages: list[dict[int, str]] = [{} for _ in range(PAGES)]
    for key in sorted(keys):
        mark, page = divmod(fingerprint(key.encode(), len(key)), PAGES)
        if pages[page].setdefault(mark, key) != key:
            raise UserError(f"the keys {pages[page][mark]} and {key} hash alike; rename one")
    return pages


def prints(keys: Iterable[str]) -> tuple[bytes, ...]:
    return tuple(
        b"".join(mark.to_bytes(PRINT_BYTES, "little") for mark in page) for page in _rows(keys)
    )


def language(texts: Mapping[str, str]) -> Language:
    plain = {key: text.encode() for key, text in texts.items()}
    symbols, pairs = _paired(BETWEEN.join(plain.values()))
    packed = dict(zip(plain, symbols.split(BETWEEN), strict=True))
    pages = tuple(_page([packed[key] for key in page.values()]) for page in _rows(texts))
    return pages, pairs, max(map(len, plain.values()))


def _page(texts: list[bytes]) -> bytes:
    offsets = itertools.accumulate(map(len, texts), initial=2 * (len(texts) + 1))
    return struct.pack(f"<{len(texts) + 1}H", *offsets) + b"".join(texts)


@functools.cache
def _paired(data: bytes) -> tuple[bytes, bytes]:
    """Gives each byte that the texts don't use to their commonest pair of symbols."""
    pairs = [bytes((symbol, symbol)) for symbol in range(256)]
    unused = sorted(set(range(256)) - {*data, *BETWEEN})
    while unused:
        counts = Counter(itertools.pairwise(data)).most_common()
        commonest = (bytes(pair) for pair, _ in counts if BETWEEN[0] not in pair)
        taken: set[int] = set()
        for pair in itertools.islice(commonest, AT_ONCE):
            if unused and taken.isdisjoint(pair):  # or its count is out of date
                symbol = unused.pop()
                data, pairs[symbol] = data.replace(pair, bytes([symbol])), pair
                taken.update(pair)
        if not taken:
            break
    return data, b"".join(pairs)
