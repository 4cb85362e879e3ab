"""Events in words, newest at the bottom: the log, and the list on a curtain."""

from picobento.core.game import NOBODY
from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.input.buttons import MOVE, A, B, Y, step
from picobento.firmware.ui.chrome import HEADING, arrow, heading
from picobento.firmware.ui.sound import TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

    Lines = Iterator[tuple[int, str]]  # whose face goes with each, and its words; newest first

TEXT_WIDTH = 200
FACE_ROOM = 18
ARROW = 4  # the height of one that says there is more
LIST_WIDTH = FACE_ROOM + TEXT_WIDTH + 2 * ARROW


class History(Screen):
    palette = "shell"

    def __init__(self, app: "App", seats: "Seats", y: int) -> None:
        super().__init__(app)
        self.seats = seats
        self.x, self.y, self.h = (self.width - LIST_WIDTH) // 2, y, self.height - y - 5
        self.entries: list[tuple[int, str, int]] = []  # the seat, the words, their height
        self.first = self.end = 0
        self.older: Lines = iter(())  # they are worded when they are scrolled to
        self.text = ""

    def take_down(self, lines: "Lines", otherwise: str) -> "Task":
        """A line a step, so that no press is held up, until the list is full."""
        self.older, room = lines, self.h
        while room >= 0 and self._take_older():
            room -= self.entries[0][2]
            yield 0
        self.text = "" if self.entries else otherwise
        self.scroll_to(len(self.entries))

    def _take_older(self) -> bool:
        for seat, text in self.older:
            self.entries.insert(0, (seat, text, self.app.canvas.lines(text, TEXT_WIDTH) * LINE + 1))
            return True
        return False

    def scroll_to(self, end: int) -> None:
        first, room = end, self.h
        while first and self.entries[first - 1][2] <= room:
            first -= 1
            room -= self.entries[first][2]
            if not first and self._take_older():
                first, end = 1, end + 1
        self.first, self.end = first, end
        self.invalidate(self.x, self.y, LIST_WIDTH, self.h)

    def scrolls(self) -> bool:
        return bool(self.end) and self.end - self.first < len(self.entries)

    def press(self, button: int) -> None:
        change = step(button)
        if (change < 0 and self.first) or (change > 0 and 0 < self.end < len(self.entries)):
            self.app.sound.play(TICK)
            self.scroll_to(self.end + change)

    def draw(self, canvas: "Canvas") -> None:
        """A face marks where another seat's doings begin."""
        x, y, h, before = self.x, self.y, self.h, NOBODY
        if not canvas.shows(x, y - 1, LIST_WIDTH, h + 1):
            return
        canvas.paragraph(self.text, x + 4, y, LIST_WIDTH - 8, h, INK, CENTRED)
        if self.first:
            arrow(canvas, x + LIST_WIDTH - ARROW, y, 0, -1, ARROW, INK)
        if 0 < self.end < len(self.entries):
            arrow(canvas, x + LIST_WIDTH - ARROW, y + h - 1, 0, 1, ARROW, INK)
        for seat, text, height in self.entries[self.first : self.end]:
            if seat != before:
                if before != NOBODY:
                    canvas.fill(x + FACE_ROOM, y - 1, TEXT_WIDTH, 1, GREY)
                canvas.blit(self.seats.face(seat), x, y)
            canvas.paragraph(text, x + FACE_ROOM, y, TEXT_WIDTH, height)
            before = seat
            y += height


class Log(History):
    """The last turns of every player."""

    def __init__(self, app: "App", seats: "Seats", lines: "Lines") -> None:
        super().__init__(app, seats, HEADING)
        self.run(self.take_down(lines, tr("pause.no_moves")))

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(PAPER)
        heading(canvas, tr("pause.log"))
        super().draw(canvas)

    def hints(self) -> "Hints":
        return (MOVE, "") * self.scrolls() + (B, "key.back")

    def press(self, button: int) -> None:
        if button & (A | B | Y):
            self.app.close()
        else:
            super().press(button)
