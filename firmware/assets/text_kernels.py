"""Finds a text by its key, and unpacks it. `tools/assets/pages.py` has the formats."""

from picobento.core.viper import ptr8

PAGES = 64
PRINT_BYTES = 3


def fingerprint(key: ptr8, length: int) -> int:
    """A number below 2**30. Modulo `PAGES` it is the key's page; the rest is its print there."""
    mixed = 0
    total = 0
    for at in range(length):
        mixed = (mixed * 61 + key[at]) & 0xFFFFFF
        total += mixed >> 5 ^ key[at]
        total &= PAGES - 1
    return mixed * PAGES + total


def row_of(prints: ptr8, size: int, wanted: int) -> int:
    """Where a print stands among a page's, or -1."""
    at = 0
    row = 0
    while at < size:
        if prints[at] | prints[at + 1] << 8 | prints[at + 2] << 16 == wanted:
            return row
        at += PRINT_BYTES
        row += 1
    return -1


def unpack(top: int, out: ptr8, page: ptr8, row: int, pairs: ptr8) -> int:
    """Write a text to the start of `out`, and count its bytes.

    `top` is the size of `out`. The symbols that are still to come are stacked at its end.
    """
    size = top
    start = page[2 * row] | page[2 * row + 1] << 8
    end = page[2 * row + 2] | page[2 * row + 3] << 8
    while end > start:
        end -= 1
        top -= 1
        out[top] = page[end]
    count = 0
    while top < size:
        symbol = out[top]
        if pairs[2 * symbol] == symbol:
            out[count] = symbol
            count += 1
            top += 1
        else:
            out[top] = pairs[2 * symbol + 1]
            top -= 1
            out[top] = pairs[2 * symbol]
    return count
