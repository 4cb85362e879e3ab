"""How far a pupil has come."""

from picobento.firmware.gfx.colours import GREEN, GREY, INK, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas

PIPS_HEIGHT = 3


def draw_pips(canvas: "Canvas", x: int, y: int, w: int, done: int, count: int) -> None:
    """One for each lesson, in the middle of that width: green if done, and yellow if in hand."""
    if count and canvas.shows(x - 1, y - 1, w + 2, PIPS_HEIGHT + 2):
        pitch = w // count
        x += (w - pitch * count + 1) // 2
        canvas.fill(x - 1, y - 1, pitch * count + 1, PIPS_HEIGHT + 2, INK)
        for pip in range(count):
            colour = GREEN if pip < done else YELLOW if pip == done else GREY
            canvas.fill(x + pip * pitch, y, pitch - 1, PIPS_HEIGHT, colour)
