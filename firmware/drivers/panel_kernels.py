"""Turns 4-bit pixels into the panel's 16-bit ones, a row ahead of the DMA that sends them."""

from picobento.core.viper import ptr8, ptr32

# A row's buffer holds 320 pixels, two a word. There are two: one fills while the other is sent.
ROW_WORDS = 160

# A DMA channel's registers, counted in words.
CONTROL = 4
COUNT = 14
READ_AND_START = 15


def pair_up(pairs: ptr8, rgb: ptr8) -> None:
    """Make the four bytes, high byte first, that the panel takes for each pair of pixels."""
    for pixel in range(512):
        at = 3 * (pixel >> 1 & 15 if pixel & 1 else pixel >> 5)
        pairs[2 * pixel] = rgb[at] & 0xF8 | rgb[at + 1] >> 5
        pairs[2 * pixel + 1] = (rgb[at + 1] & 0x1C) << 3 | rgb[at + 2] >> 3


def expand(
    pixels: ptr8,
    pairs: ptr32,
    rows: ptr32,
    start: int,
    stride: int,
    width: int,
    height: int,
    dma: ptr32,
    address: int,
    busy: int,
) -> None:
    """Expand `height` rows of `width` bytes, a multiple of 4, and return when they are sent.

    `address` is where `rows` lies in memory. If it is 0, the caller sends the row.
    `busy` is the mask of the control register's BUSY bit.
    """
    half = 0
    while height:
        source = start
        word = half
        end = half + width
        while word < end:
            rows[word] = pairs[pixels[source]]
            rows[word + 1] = pairs[pixels[source + 1]]
            rows[word + 2] = pairs[pixels[source + 2]]
            rows[word + 3] = pairs[pixels[source + 3]]
            source += 4
            word += 4
        if not address:
            return
        while dma[CONTROL] & busy:
            pass
        dma[COUNT] = width << 2
        dma[READ_AND_START] = address + (half << 2)
        half ^= ROW_WORDS
        start += stride
        height -= 1
    while dma[CONTROL] & busy:
        pass
