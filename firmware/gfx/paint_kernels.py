"""Putting sprites and glyphs into the frame buffer. The layouts are in `layout.py`.

`origin` is the row of the screen that the buffer starts with.
"""

from picobento.core.viper import ptr8, ptr16, ptr32
from picobento.firmware.gfx.canvas import OWN_COLOURS
from picobento.firmware.gfx.colours import CLEAR
from picobento.firmware.gfx.layout import (
    AXIS,
    CLIP_BOTTOM,
    CLIP_LEFT,
    CLIP_RIGHT,
    CLIP_TOP,
    FIRST_ROW,
    HEIGHT,
    LARGEST_TILE,
    LINE,
    STRIDE,
    TILE_SHIFT,
    WIDTH,
    X_SHIFT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence
    from typing import Protocol

    from framebuf import FrameBuffer

    class Frame(Protocol):
        buffer: bytearray
        clip: array[int]
        font: array[int]
        glyphs: array[int]
        origin: int
        frame: FrameBuffer


# A kernel's call makes no garbage, and these five are called by the hundred. So they are methods
# of `FrameCanvas` as they stand.


def canvas_fill(canvas: "Frame", x: int, y: int, w: int, h: int, colour: int) -> None:
    """Fill the part of a rectangle that lies in the clip."""
    clip: ptr16 = canvas.clip
    right = x + w
    bottom = y + h
    if x < clip[CLIP_LEFT]:
        x = clip[CLIP_LEFT]
    if y < clip[CLIP_TOP]:
        y = clip[CLIP_TOP]
    if right > clip[CLIP_RIGHT]:
        right = clip[CLIP_RIGHT]
    if bottom > clip[CLIP_BOTTOM]:
        bottom = clip[CLIP_BOTTOM]
    if x < right and y < bottom:
        origin: int = canvas.origin
        canvas.frame.fill_rect(x, y - origin, right - x, bottom - y, colour)


def canvas_blit(canvas: "Frame", sprite: bytes, x: int, y: int) -> None:
    blit(0, 0, canvas.buffer, OWN_COLOURS, 1, sprite, canvas.clip, x, y, canvas.origin)


def canvas_tint(canvas: "Frame", sprite: bytes, x: int, y: int, inks: "bytes | bytearray") -> None:
    blit(0, 0, canvas.buffer, inks, 0, sprite, canvas.clip, x, y, canvas.origin)


def canvas_stamp(
    canvas: "Frame",
    tiles: "Sequence[bytes]",
    stamps: "array[int]",
    first: int,
    end: int,
    x: int,
    y: int,
) -> None:
    stamp(0, 0, canvas.buffer, tiles, stamps, first, end, canvas.clip, x, y, canvas.origin)


def canvas_letter(
    canvas: "Frame", start: int, end: int, x: int, y: int, colour: int, size: int
) -> None:
    frame, font, glyphs, clip = canvas.buffer, canvas.font, canvas.glyphs, canvas.clip
    letter(0, 0, frame, font, glyphs, start, end, clip, x, y, colour, size - 1, canvas.origin)


# The first two arguments of the rest are only variables: there, they live in registers.


def blit(
    at: int,
    pair: int,
    frame: ptr8,
    inks: ptr8,
    own_colours: int,
    sprite: ptr8,
    clip: ptr16,
    x: int,
    y: int,
    origin: int,
) -> None:
    """Draw a sprite two pixels at a time, each in the ink that its value picks."""
    span = (sprite[WIDTH] + 1) >> 1
    shifted = x & 1
    left = x >> 1
    right = left + span + shifted
    bottom = y + sprite[HEIGHT]
    row = FIRST_ROW
    if left < clip[CLIP_LEFT] >> 1:
        row += (clip[CLIP_LEFT] >> 1) - left
        left = clip[CLIP_LEFT] >> 1
    if right > clip[CLIP_RIGHT] >> 1:
        right = clip[CLIP_RIGHT] >> 1
    if y < clip[CLIP_TOP]:
        row += (clip[CLIP_TOP] - y) * (span + 1)
        y = clip[CLIP_TOP]
    if bottom > clip[CLIP_BOTTOM]:
        bottom = clip[CLIP_BOTTOM]
    if left >= right:
        return
    while y < bottom:
        target = (y - origin) * clip[STRIDE] + left - row
        at = row
        stop = row + right - left
        while stop - at:
            pair = sprite[at]
            if shifted:
                pair = (sprite[at - 1] << 4 | pair >> 4) & 0xFF
            if pair:
                if own_colours:
                    if not pair & 15:
                        pair |= frame[target + at] & 15
                    elif not pair >> 4:
                        pair |= frame[target + at] & 0xF0
                else:
                    high = inks[pair >> 4]
                    pair = inks[pair & 15]
                    if high & CLEAR:
                        high = frame[target + at] >> 4
                    if pair & CLEAR:
                        pair = frame[target + at] & 15
                    pair |= high << 4
                frame[target + at] = pair
            at += 1
        row += span + 1
        y += 1


def stamp(
    at: int,
    source: int,
    frame: ptr8,
    tiles: "Sequence[bytes]",
    stamps: ptr32,
    first: int,
    end: int,
    clip: ptr16,
    x: int,
    y: int,
    origin: int,
) -> None:
    """Copy the tiles that show, each a column of bytes at a time."""
    stride = clip[STRIDE]
    for index in range(first, end):
        top = y + (stamps[index] & AXIS)
        if top >= clip[CLIP_BOTTOM] or top + LARGEST_TILE <= clip[CLIP_TOP]:
            continue
        left = x + (stamps[index] >> X_SHIFT & AXIS)
        if left >= clip[CLIP_RIGHT] or left + LARGEST_TILE <= clip[CLIP_LEFT]:
            continue
        tile: ptr8 = tiles[stamps[index] >> TILE_SHIFT]
        right = left + tile[WIDTH]
        bottom = top + tile[HEIGHT]
        pitch = (tile[WIDTH] >> 1) + 1
        start = FIRST_ROW
        if left < clip[CLIP_LEFT]:
            start += (clip[CLIP_LEFT] - left) >> 1
            left = clip[CLIP_LEFT]
        if right > clip[CLIP_RIGHT]:
            right = clip[CLIP_RIGHT]
        if top < clip[CLIP_TOP]:
            start += (clip[CLIP_TOP] - top) * pitch
            top = clip[CLIP_TOP]
        if bottom > clip[CLIP_BOTTOM]:
            bottom = clip[CLIP_BOTTOM]
        stop = start + (bottom - top) * pitch
        while left < right and top < bottom:
            at = (top - origin) * stride + (left >> 1)
            source = start
            while stop - source:
                if tile[source]:
                    frame[at] = tile[source]
                source += pitch
                at += stride
            start += 1
            stop += 1
            left += 2


def letter(
    at: int,
    bits: int,
    frame: ptr8,
    font: ptr16,
    glyphs: ptr16,
    start: int,
    end: int,
    clip: ptr16,
    x: int,
    y: int,
    colour: int,
    zoom: int,
    origin: int,
) -> None:
    """Draw a run of glyphs a column at a time, at twice the size if `zoom` is 1."""
    stride = clip[STRIDE]
    above = clip[CLIP_TOP] - y if y < clip[CLIP_TOP] else 0
    rows = clip[CLIP_BOTTOM] - y
    if rows <= 0 or above >= LINE << zoom:
        return
    visible = (1 << rows) - 1 if rows < 29 else (1 << 29) - 1
    top = (y + above - origin) * stride
    for index in range(start, end):
        first = (font[glyphs[index]] << zoom) - x  # the glyph's column at x = 0
        right = (font[glyphs[index] + 1] << zoom) - first
        if x < clip[CLIP_LEFT]:
            x = clip[CLIP_LEFT] if right > clip[CLIP_LEFT] else right
        if x >= clip[CLIP_RIGHT]:
            return
        if right > clip[CLIP_RIGHT]:
            right = clip[CLIP_RIGHT]
        while right - x:
            bits = font[first + x >> zoom]
            if zoom:  # spread the bits apart, then double each
                bits = (bits | bits << 8) & 0x00FF00FF
                bits = (bits | bits << 4) & 0x0F0F0F0F
                bits = (bits | bits << 2) & 0x03333333
                bits = ((bits | bits << 1) & 0x05555555) * 3
            bits = (bits & visible) >> above
            keep = 0x0F << ((x & 1) << 2)
            ink = colour * 0x11 & (keep ^ 0xFF)
            at = top + (x >> 1)
            while bits:
                if not bits & 7:
                    bits >>= 3
                    at += 3 * stride
                    continue
                if bits & 1:
                    frame[at] = frame[at] & keep | ink
                bits >>= 1
                at += stride
            x += 1
