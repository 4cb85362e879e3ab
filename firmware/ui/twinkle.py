"""A glint, now here and now there, on a screen that has been left alone."""

from picobento.firmware.gfx.colours import PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas

ALONE_MS, ROUND_MS, STEP_MS = 3000, 1600, 90
SIZES = b"\2\4\6\4\2"  # how far its rays reach, step by step
REACH = 6


class Twinkle:
    """`where` is given the number of a glint, and says at which x and y it is."""

    def __init__(self, app: "App", where: "Callable[[int], tuple[int, int]]") -> None:
        self.app, self.where = app, where
        self.number = self.size = self.x = self.y = 0

    def stir(self) -> bool:
        """True if it has changed."""
        alone = self.app.presses.still() - ALONE_MS
        step = alone % ROUND_MS // STEP_MS
        size = SIZES[step] if alone >= 0 and step < len(SIZES) else 0
        if size == self.size:
            return False
        if not self.size:
            self.number = alone // ROUND_MS
            self.x, self.y = self.where(self.number)
        self._resize(size)
        return True

    def clear(self) -> None:
        if self.size:
            self._resize(0)

    def _resize(self, size: int) -> None:
        self.size = size
        self.app.damage.add(self.x - REACH, self.y - REACH, 2 * REACH + 1, 2 * REACH + 1)

    def draw(self, canvas: "Canvas") -> None:
        if size := self.size:
            core = size // 4
            canvas.fill(self.x - size, self.y, 2 * size + 1, 1, PAPER)
            canvas.fill(self.x, self.y - size, 1, 2 * size + 1, PAPER)
            canvas.fill(self.x - core, self.y - core, 2 * core + 1, 2 * core + 1, PAPER)
