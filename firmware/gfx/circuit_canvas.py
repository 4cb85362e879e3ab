"""The canvas on a `displayio` bitmap, for CircuitPython. `bitmaptools` touches every pixel."""

from io import BytesIO
from struct import pack

import bitmaptools
import displayio

from picobento.firmware.drivers.panel import SET_COLUMNS, SET_ROWS, WRITE_PIXELS
from picobento.firmware.gfx.canvas import OWN_COLOURS, Canvas
from picobento.firmware.gfx.colours import CLEAR
from picobento.firmware.gfx.layout import AXIS, FIRST_ROW, HEIGHT, LINE, TILE_SHIFT, WIDTH, X_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from busdisplay import BusDisplay

COLOURS = 16


class BitmapCanvas(Canvas):
    """`offset` is where the picture starts in the panel's memory."""

    def __init__(self, display: "BusDisplay", offset: "tuple[int, int]") -> None:
        super().__init__(display.width, display.height)
        self.rows = self.height
        self.offset = offset
        self.bitmap = bitmap = displayio.Bitmap(self.width, self.height, COLOURS)
        self.row = bytearray(2 * self.width)  # in the panel's colours
        self.display = display
        self.palette = displayio.Palette(COLOURS)
        group = displayio.Group()
        group.append(displayio.TileGrid(bitmap, pixel_shader=self.palette))
        display.root_group = group

    def set_palette(self, rgb: bytes) -> None:
        for colour in range(COLOURS):
            self.palette[colour] = rgb[3 * colour : 3 * colour + 3]

    def fill(self, x: int, y: int, w: int, h: int, colour: int) -> None:
        left, top, right, bottom, _ = self.clip
        left, top, right, bottom = max(left, x), max(top, y), min(right, x + w), min(bottom, y + h)
        if right - left == self.width and bottom - top == self.rows:
            self.bitmap.fill(colour)  # eight pixels at a time
        elif left < right and top < bottom:
            bitmaptools.fill_region(self.bitmap, left, top, right, bottom, colour)

    def blit(self, sprite: bytes, x: int, y: int) -> None:
        self.tint(sprite, x, y, OWN_COLOURS)

    def tint(self, sprite: bytes, x: int, y: int, inks: "bytes | bytearray") -> None:
        left, top, right, bottom, _ = self.clip
        left, right = max(left, x), min(right, x + sprite[WIDTH])
        top, bottom = max(top, y), min(bottom, y + sprite[HEIGHT])
        if left >= right or top >= bottom:
            return
        clear, colours = 0, None
        if inks is not OWN_COLOURS:
            # Fifteen inks leave a colour over, which stands for "see through".
            colours = list(inks)  # CircuitPython's `in` can't look for an int in a bytearray
            while clear in colours:
                clear += 1
            colours = [clear if ink & CLEAR else ink for ink in colours]
        stride = (sprite[WIDTH] + 3) // 2
        strip = _unpacked(sprite, FIRST_ROW + (top - y) * stride, stride, bottom - top, colours)
        bitmaptools.blit(
            self.bitmap, strip, left, top, x1=left - x, x2=right - x, skip_source_index=clear
        )

    def stamp(
        self, tiles: "Sequence[bytes]", stamps: "array[int]", first: int, end: int, x: int, y: int
    ) -> None:
        for stamp in memoryview(stamps)[first:end]:
            self.blit(tiles[stamp >> TILE_SHIFT], x + (stamp >> X_SHIFT & AXIS), y + (stamp & AXIS))

    def letter(self, start: int, end: int, x: int, y: int, colour: int, size: int) -> None:
        """Each unbroken run of pixels in a glyph's column is one rectangle."""
        left, top, right, bottom, _ = self.clip
        if y >= bottom or y + LINE * size <= top:
            return
        font = self.font
        for glyph in self.glyphs[start:end]:
            for bits in font[font[glyph] : font[glyph + 1]]:
                while bits and left < x + size and x < right:
                    first = bits & -bits
                    carried = bits + first
                    bits &= carried
                    above = first.bit_length() - 1
                    below = (carried & -carried).bit_length() - 1
                    self.fill(x, y + above * size, size, (below - above) * size, colour)
                x += size

    def show(self) -> None:
        """Exactly the clipped area is sent, so `displayio` only colours each row."""
        left, top, right, bottom, _ = self.clip
        (x, y), display, row = self.offset, self.display, self.row
        send, pixels = display.bus.send, memoryview(row)[2 * left : 2 * right]
        send(SET_COLUMNS, pack(">HH", x + left, x + right - 1))
        for line in range(top, bottom):
            display.fill_row(line, row)
            send(SET_ROWS, pack(">HH", y + line, y + line))
            send(WRITE_PIXELS, pixels)


def _unpacked(
    sprite: bytes, at: int, stride: int, height: int, inks: "list[int] | None"
) -> displayio.Bitmap:
    rows, strip = sprite[at : at + height * stride], displayio.Bitmap(2 * stride, height, COLOURS)
    bitmaptools.readinto(strip, BytesIO(_recoloured(rows, inks) if inks else rows), 4, 1, True)
    return strip


def _recoloured(rows: bytes, inks: "list[int]") -> bytes:
    """Python looks only at the few different pairs of pixels; `map` visits the rest."""
    pairs = {pair: inks[pair >> 4] << 4 | inks[pair & 15] for pair in set(rows)}
    return bytes(map(pairs.get, rows))  # type: ignore[arg-type]
