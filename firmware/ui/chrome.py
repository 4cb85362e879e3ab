"""What the menus have in common: the heading, large pictures, arrows and the battery gauge."""

from picobento.core.viper import kernel
from picobento.firmware.gfx.colours import GREEN, INK, PAPER, RED
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, STRIP, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas

HEADING = 24
GAUGE_WIDTH = 22
LOW_CHARGE = 20
SHADOW, DARK_RED, CREAM, BROWN, PINK = 15, 11, 12, 8, 9  # in the shell's palette


def heading(canvas: "Canvas", text: str) -> None:
    """A short noren across the top."""
    if canvas.shows(0, 0, canvas.width, HEADING):
        canvas.fill(0, 0, canvas.width, HEADING - 6, DARK_RED)
        for x in range(0, canvas.width, 40):
            canvas.fill(x + 1, HEADING - 6, 38, 2, DARK_RED)
            canvas.fill(x + 1, HEADING - 4, 38, 1, CREAM)
        canvas.text(text, 4, 3, canvas.width - 8, PAPER, CENTRED)


def picture(canvas: "Canvas", strips: "Sequence[bytes]", middle: int, y: int) -> None:
    """A large one, with its top at `y`."""
    x = middle - strips[0][WIDTH] // 2
    for strip in strips:
        canvas.blit(strip, x, y)
        y += STRIP


def height_of(strips: "Sequence[bytes]") -> int:
    return STRIP * (len(strips) - 1) + strips[-1][HEIGHT]


@kernel
def arrow(canvas: "Canvas", x: int, y: int, dx: int, dy: int, size: int, colour: int) -> None:
    """A triangle with its tip at x, y, which points along one axis."""
    for back in range(size):
        w, h = back * dy * dy, back * dx * dx
        canvas.fill(x - dx * back - w, y - dy * back - h, 2 * w + 1, 2 * h + 1, colour)


def gauge(canvas: "Canvas", x: int, y: int, percent: int) -> None:
    """Nothing on a board that can't tell its charge."""
    if percent >= 0:
        canvas.fill(x, y, GAUGE_WIDTH - 2, 10, PAPER)
        canvas.fill(x, y + 3, GAUGE_WIDTH, 4, PAPER)
        canvas.fill(x + 1, y + 1, GAUGE_WIDTH - 4, 8, INK)
        canvas.fill(
            x + 2, y + 2, 1 + percent * 15 // 100, 6, GREEN if percent > LOW_CHARGE else RED
        )
