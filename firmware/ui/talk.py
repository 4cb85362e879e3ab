"""A menu under someone who speaks: a large portrait behind a counter, and a bubble."""

from picobento.core.viper import kernel, ptr8
from picobento.firmware.app import FRAME_MS
from picobento.firmware.gfx.colours import INK, PAPER
from picobento.firmware.gfx.layout import CENTRED, FIRST_ROW, HEIGHT, WIDTH
from picobento.firmware.ui.chrome import BROWN, CREAM, SHADOW, arrow
from picobento.firmware.ui.menu import ROW, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas

PORTRAIT, COUNTER, FLOOR = 80, 92, 110
BOARD_WIDTH, BUBBLE_WIDTH = 232, 142
HOP = b"\x00\x04\x07\x09\x09\x07\x04\x00\x03\x05\x05\x03\x00"


@kernel
def _double(small: ptr8, large: ptr8) -> None:
    """Each pixel becomes a byte, in two rows."""
    w = small[WIDTH]
    source = target = FIRST_ROW
    for _ in range(small[HEIGHT]):
        for at in range(w):
            pair = (small[source + (at >> 1)] >> (0 if at & 1 else 4) & 15) * 0x11
            large[target + at] = large[target + w + 1 + at] = pair
        source += (w + 3) >> 1
        target += 2 * (w + 1)


def double(sprite: bytes) -> bytes:
    """The sprite at twice its size."""
    w, h = sprite[WIDTH], 2 * sprite[HEIGHT]
    large = bytearray(FIRST_ROW + h * (w + 1))
    large[WIDTH], large[HEIGHT] = 2 * w, h
    _double(sprite, large)
    return large  # type: ignore[return-value]  # it reads like bytes, and a copy would take 3 KB


class Talk(Menu):
    """The choices stand at the foot. A subclass may draw between `FLOOR` and them."""

    def __init__(self, app: "App", portrait: bytes, colour: int, title: str, text: str) -> None:
        super().__init__(app)
        self.portrait, self.colour, self.title, self.text = double(portrait), colour, title, text
        self.left = (self.width - BOARD_WIDTH) // 2
        self.frame = 0
        self.run(self.dance())
        h = len(self.items) * ROW
        self.place(self.height - min(h + 3, self.height - FLOOR - 2), 208, min(h, 5 * ROW))

    def dance(self) -> "Task":
        for frame in self.frames(len(HOP) - 1):
            self.frame = frame
            self.invalidate(self.left, 0, PORTRAIT, COUNTER)
            yield FRAME_MS

    def backdrop(self, canvas: "Canvas") -> None:
        width, x = self.width, self.left + BOARD_WIDTH - BUBBLE_WIDTH
        canvas.fill(0, FLOOR, width, self.height - FLOOR, SHADOW)
        if not canvas.shows(0, 0, width, FLOOR):
            return
        canvas.fill(0, 0, width, COUNTER, self.colour)
        canvas.blit(self.portrait, self.left, COUNTER - PORTRAIT - HOP[self.frame])
        if canvas.shows(x - 9, 0, BUBBLE_WIDTH + 9, COUNTER):
            canvas.plate(x, 6, BUBBLE_WIDTH, COUNTER - 12, PAPER, INK)
            arrow(canvas, x - 9, 62, -1, 0, 9, INK)
            arrow(canvas, x - 7, 62, -1, 0, 8, PAPER)
            canvas.paragraph(self.text, x + 4, 6, BUBBLE_WIDTH - 8, COUNTER - 12, INK, CENTRED)
        canvas.fill(0, COUNTER, width, 2, CREAM)
        canvas.fill(0, COUNTER + 2, width, FLOOR - COUNTER - 2, BROWN)
        canvas.text(self.title, self.left, COUNTER + 3, BOARD_WIDTH, PAPER, CENTRED)
