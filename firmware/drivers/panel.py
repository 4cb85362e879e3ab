"""Sends rectangles of the frame buffer to an ST7789 or an ILI9341, which take the same commands."""

from array import array

from picobento.core.viper import kernel, ptr8
from picobento.firmware.drivers.panel_kernels import ROW_WORDS, expand, pair_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import SPI, Pin
    from rp2 import DMA

    from picobento.firmware.drivers.board import Board

SOFTWARE_RESET = 0x01
SLEEP_IN = 0x10
SLEEP_OUT = 0x11
DISPLAY_ON = 0x29
SET_COLUMNS = 0x2A
SET_ROWS = 0x2B
WRITE_PIXELS = 0x2C

RESET_MS = 150
SLEEP_MS = 120  # after either sleep command, before the other


class Panel:
    """`dc` and `cs` set their pins. `dma` is a channel that feeds `spi`, or None.

    `busy` is the mask of that channel's BUSY bit.
    """

    def __init__(
        self, board: "Board", spi: "SPI", dc: "Pin", cs: "Pin", dma: "DMA | None", busy: int
    ) -> None:
        self.write = spi.write
        self.dc = dc
        self.cs = cs
        self.dma = dma
        self.offset = board.offset
        self.width = board.width
        self.pairs = array("I", range(256))
        self.rows = array("I", range(2 * ROW_WORDS))
        self.code = bytearray(1)
        self.span = bytearray(4)
        # The panel's memory is noise, so it stays off until this many pixels have been sent.
        self.unsent = board.width * board.height
        if dma:
            dma.read = self.rows
            self.channel = dma.registers, dma.read, busy
        else:
            # Slicing allocates, so a view of each length is made once.
            self.views = [memoryview(self.rows)[:words] for words in range(0, ROW_WORDS + 1, 4)]

    def command(self, code: int, data: "bytes | bytearray" = b"") -> None:
        """Send a command, and leave the panel selected for any pixels that follow."""
        self.cs(1)  # a panel that lost count of the bits starts afresh
        self.cs(0)
        self._command(code, data)

    @kernel
    def _command(self, code: int, data: "bytes | bytearray") -> None:
        byte: ptr8 = self.code
        byte[0] = code
        dc, write = self.dc, self.write
        dc(0)
        write(self.code)
        dc(1)
        if data:
            write(data)

    @kernel
    def _range(self, code: int, first: int, count: int) -> None:
        span: ptr8 = self.span
        span[0], span[1] = first >> 8, first & 0xFF
        span[2], span[3] = first + count - 1 >> 8, first + count - 1 & 0xFF
        self._command(code, self.span)

    def set_palette(self, rgb: bytes) -> None:
        pairs = bytearray(4 * 256)
        pair_up(pairs, rgb)
        self.pairs[:] = array("I", pairs)

    def send(
        self, buffer: bytearray, x: int, y: int, width: int, height: int, origin: int = 0
    ) -> None:
        """Send a rectangle that lies on the screen, with `x` and `width` multiples of 8.

        `origin` is the row of the screen that `buffer` starts with.
        """
        if width <= 0 or height <= 0:
            return
        left, top = self.offset
        self.cs(1)
        self.cs(0)
        self._range(SET_COLUMNS, left + x, width)
        self._range(SET_ROWS, top + y, height)
        self._command(WRITE_PIXELS, b"")
        pairs, rows, stride = self.pairs, self.rows, self.width >> 1
        start = (y - origin) * stride + (x >> 1)
        width >>= 1
        if self.dma:
            registers, address, busy = self.channel
            expand(buffer, pairs, rows, start, stride, width, height, registers, address, busy)
            self.write(b"")  # returns once the last bytes have left the SPI's queue
        else:
            write, row = self.write, self.views[width >> 2]
            for _ in range(height):
                expand(buffer, pairs, rows, start, stride, width, 1, rows, 0, 0)
                write(row)
                start += stride
        if self.unsent > 0:
            self.unsent -= 2 * width * height
            if self.unsent <= 0:
                self.command(DISPLAY_ON)
        self.cs(1)
