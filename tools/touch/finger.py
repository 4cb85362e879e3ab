"""Turns a finger or a mouse on the picture into taps and drags, and those into presses."""

from picobento.firmware.input.buttons import MOVE, NEXT, A, Buttons
from picobento.firmware.ui.hints import HINT_BAR
from picobento.tools.touch.surface import ACROSS, UPRIGHT, aim, distance
from picobento.tools.touch.surfaces import surface_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from picobento.firmware.app import App, Screen
    from picobento.tools.touch.surface import Grip, Target

WOBBLE = 10  # pixels: a finger that strays further is dragging


def hint_targets(app: "App") -> "Iterator[Target]":
    """Each hint is its button. That of the pad steps on."""
    top = app.canvas.height - HINT_BAR
    for button, x, _, width in () if app.bar.warning else app.bar.laid:
        box = x, top, width, HINT_BAR
        yield box, NEXT if button == MOVE else button


class Finger:
    """Points are in the screen's pixels. Call it between the application's steps."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.screen: Screen | None = None  # on which the finger landed, while it is down
        self.start = 0, 0
        self.axis: int | None = None  # once it drags
        self.steps = 0  # that the drag has taken

    def land(self, x: int, y: int) -> None:
        app = self.app
        self.cancel()
        if app.idle.wake() or not app.stack:
            return  # a touch in the dark only turns the light on
        self.screen, self.start = app.stack[-1], (x, y)
        if surface_of(self.screen).is_timed():
            self.lift(x, y)

    def slide(self, x: int, y: int) -> None:
        pulled = self.start[0] - x, self.start[1] - y
        if self.axis is None and max(abs(pulled[0]), abs(pulled[1])) > WOBBLE:
            self.axis = ACROSS if abs(pulled[0]) > abs(pulled[1]) else UPRIGHT
        while self.screen and self.axis is not None and self._is_ready(self.screen):
            grip = self._grip(self.screen, self.start, self.axis)
            if not grip:
                return
            _, _, pitch, take_step = grip
            behind = pulled[self.axis] - self.steps * pitch
            if 2 * abs(behind) <= pitch:
                return
            way = 1 if behind > 0 else -1
            self.steps += way
            self._walk(self.screen, take_step(way))

    def lift(self, x: int, y: int) -> None:
        """A tap is for the screen and the point on which the finger landed."""
        self.slide(x, y)
        if self.screen and self.axis is None and self.app.on_top(self.screen):
            self._tap(self.screen, *self.start)
        self.cancel()

    def cancel(self) -> None:
        self.screen, self.axis, self.steps = None, None, 0

    def roll(self, x: int, y: int, way: int) -> None:
        """A notch of a mouse's wheel is a step of whatever can be dragged there."""
        if not self.app.idle.wake() and self.app.stack:
            screen = self.app.stack[-1]
            grip = self._grip(screen, (x, y), UPRIGHT) or self._grip(screen, (x, y), ACROSS)
            if grip and self._is_ready(screen):
                self._walk(screen, grip[3](way))

    def _grip(self, screen: "Screen", point: "tuple[int, int]", axis: int) -> "Grip | None":
        for grip in surface_of(screen).grips():
            if grip[1] == axis and not distance(grip[0], *point):
                return grip
        return None

    def _tap(self, screen: "Screen", x: int, y: int) -> None:
        on_bar = y >= screen.height
        presses = aim(hint_targets(self.app) if on_bar else surface_of(screen).targets(), x, y)
        if isinstance(presses, int):
            self._press(presses)
        elif self._is_ready(screen):
            # It counts as A, so whoever hammers the picture to hurry a computer moves no cursor.
            self._press(A)
            if self.app.presses.queue:
                self.app.presses.queue.clear()
                self._walk(screen, presses)

    def _press(self, button: int) -> None:
        """As from a pad of its own, so it is hushed and judged calm as any other press is."""
        presses = self.app.presses
        own, presses.buttons = presses.buttons, Buttons(False)
        presses.listen(button, self.app.device.ticks(), True)
        presses.buttons = own

    def _is_ready(self, screen: "Screen") -> bool:
        """No earlier press is still to be answered."""
        answered = not self.app.presses.queue and (screen.begun or not screen.task)
        return answered and self.app.on_top(screen)

    def _walk(self, screen: "Screen", presses: "Iterable[int]") -> None:
        """All at once, so that only its end is painted."""
        app = self.app
        try:
            for button in presses:
                if not screen.begun:
                    screen.task = None  # the camera's glide to a stop on the way
                screen.press(button)
                if not app.on_top(screen):
                    return
        except Exception as error:
            app.restart(iter([app.sorry(app, error)]))
            app.hush()
