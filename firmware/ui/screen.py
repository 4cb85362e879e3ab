"""A screen draws, and turns presses into moves or into other screens."""

from picobento.firmware.ui.hints import HINT_BAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas

    Hints = tuple[int | str, ...]  # button, text key, button, text key...
    Task = Iterator[int]

FRAME_MS = 30  # from one picture of an animation to the next


class Screen:
    """Every screen works with `A`, `B`, `X`, `Y` and `buttons.step` alone, as four keys must."""

    palette = ""  # "" keeps that of the screen below, which leaves the first eight colours to use
    overlay = False  # it lies over the screen below
    box = (0, 0, 0, 0)  # what an overlay covers entirely; there, the screen below isn't painted
    bare = False  # it paints the hint bar's strip too
    eager = False  # its task takes a step before the first picture
    instant = False  # four keys answer when pressed, not released: for timed presses
    waiting = False  # its task only passes the time until a press

    def __init__(self, app: "App") -> None:
        self.app = app
        self.width = app.canvas.width
        self.height = app.canvas.height - HINT_BAR
        self.task: Task | None = None
        self.pause = 0  # milliseconds until the task's next step
        self.hurried = False

    def draw(self, canvas: "Canvas") -> None:
        """Paint from the screen's state alone. It is called once for each invalid rectangle."""
        raise NotImplementedError

    def hints(self) -> "Hints":
        """What the buttons do now."""
        return ()

    def press(self, button: int) -> None:
        pass

    def resume(self, result: object) -> None:
        """A screen that this one opened has closed."""

    def invalidate(self, x: int = 0, y: int = 0, w: int = 999, h: int = 999) -> None:
        self.app.damage.add(x, y, w, h)

    def run(self, task: "Task") -> None:
        """Step a generator once a frame, in place of any other. It yields the ms to pause for."""
        self.task, self.pause = task, 0

    def hurry(self) -> None:
        """Cut pauses and animations short, until `hurried` is cleared."""
        self.hurried, self.pause = True, 0

    def frames(self, count: int) -> "Iterator[int]":
        """1 to `count` for an animation's pictures; fewer or none when hurried or turned off."""
        for frame in range(1, count + 1 if self.app.animated else 0):
            if self.hurried:
                return
            yield frame
