"""A column of buttons, which scrolls when there are too many."""

from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import ALIGN_RIGHT, HEIGHT, WIDTH
from picobento.firmware.input.buttons import LEFT, MOVE, RIGHT, A, B, step
from picobento.firmware.ui.chrome import arrow
from picobento.firmware.ui.sound import CONFIRM, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

    # What picking it stands for, its icon, its label, and its value as a text, a sprite or "".
    Item = tuple[str, bytes, str, str | bytes]

ROW = 20
LABEL_X = 29
LEAST_LABEL = 24  # what even the longest value leaves of a label
ARROW = 8  # the room for the arrow on each side of a value


def item(key: str, icon: "Sequence[bytes]", value: "str | bytes" = "") -> "Item":
    """An item that is known by the key of its label."""
    return key, icon[0], tr(key), value


class Menu(Screen):
    """A subclass supplies `entries` and `backdrop`, and calls `place`. It closes with a choice."""

    palette = "shell"
    adjustable = False  # its values are for changing, not just for reading

    def __init__(self, app: "App", key: str = "") -> None:
        """The cursor starts on the item with that key, if there is one."""
        super().__init__(app)
        self.items = list(self.entries())
        keys = [entry[0] for entry in self.items]
        self.at, self.first = keys.index(key) if key in keys else 0, 0

    def entries(self) -> "Iterator[Item]":
        raise NotImplementedError

    def backdrop(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    def choose(self, key: str, change: int) -> None:
        """An item was picked. For a value, `change` is 1 or -1."""
        self.app.close(self.at)

    def chosen(self) -> str:
        """Once it has closed: the key of the item that was picked, or ""."""
        return self.items[self.answer][0] if self.answer >= 0 else ""

    def leave(self) -> None:
        self.app.close()

    def place(self, y: int, w: int, h: int) -> None:
        """Give the buttons their room, in the middle of the screen's width."""
        self.x, self.y, self.w, self.rows = (self.width - w) // 2, y, w, h // ROW
        self.move_to(self.at)

    def refresh(self) -> None:
        """Ask for the entries again, and repaint those that differ."""
        before, self.items = self.items, list(self.entries())
        if len(before) != len(self.items):
            self.invalidate(self.x, self.y, self.w + ARROW, self.rows * ROW)
        for index in range(min(len(before), len(self.items))):
            if before[index] != self.items[index]:
                self.touch(index)
        self.move_to(min(self.at, len(self.items) - 1))

    def touch(self, index: int) -> None:
        if 0 <= index - self.first < self.rows:
            self.invalidate(self.x, self.y + (index - self.first) * ROW, self.w, ROW)

    def move_to(self, at: int) -> None:
        first = max(min(self.first, at, len(self.items) - self.rows), at - self.rows + 1, 0)
        if first != self.first:
            self.invalidate(self.x, self.y, self.w + ARROW, self.rows * ROW)
        self.touch(self.at)
        self.at, self.first = at, first
        self.touch(at)

    def draw(self, canvas: "Canvas") -> None:
        self.backdrop(canvas)
        count, h = len(self.items), self.rows * ROW - 2
        for index in range(self.first, min(self.first + self.rows, count)):
            y = self.y + (index - self.first) * ROW
            if canvas.shows(self.x, y, self.w, ROW):
                self.draw_item(canvas, self.items[index], y, index == self.at)
        if count > self.rows:
            x = self.x + self.w + 1
            canvas.fill(x + 1, self.y, 1, h, GREY)
            canvas.fill(x, self.y + h * self.first // count, 3, h * self.rows // count + 1, PAPER)

    def draw_item(self, canvas: "Canvas", entry: "Item", y: int, chosen: bool) -> None:
        _, icon, label, value = entry
        x, right = self.x, self.x + self.w - 6
        if chosen:
            canvas.plate(x, y, self.w, ROW, YELLOW, INK)
            arrow(canvas, x + 7, y + 9, 1, 0, 4, INK)
        else:
            canvas.plate(x + 3, y + 1, self.w - 6, ROW - 2, PAPER)
        canvas.blit(icon, x + 18 - icon[WIDTH] // 2, y + (ROW - icon[HEIGHT]) // 2)
        if value:
            left, w = self.value_span(entry)
            if isinstance(value, str):
                canvas.text(value, left, y + 3, w, INK, ALIGN_RIGHT)
            else:
                canvas.blit(value, left, y + 4)
            if chosen and self.adjustable and not self.app.device.four_keys:
                arrow(canvas, left - ARROW, y + 9, -1, 0, 4, INK)
                arrow(canvas, left + w + 7, y + 9, 1, 0, 4, INK)
            right = left - ARROW
        canvas.text(label, x + LABEL_X, y + 3, right - x - LABEL_X)

    def value_span(self, entry: "Item") -> "tuple[int, int]":
        """The x and the width of an item's value."""
        value, edge = entry[-1], self.x + self.w - 6 - ARROW * self.adjustable
        if isinstance(value, str):
            w = min(self.app.canvas.measure(value), edge - self.x - LABEL_X - ARROW - LEAST_LABEL)
        else:
            w = value[WIDTH]
        return edge - w, w

    def key(self) -> str:
        """What the item under the cursor stands for."""
        return self.items[self.at][0]

    def changes(self) -> bool:
        """Whether the cursor is on a value that can change."""
        return self.adjustable and bool(self.items[self.at][-1])

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.change" if self.changes() else "key.ok", B, "key.back"

    def press(self, button: int) -> None:
        sound = self.app.sound
        if button == B:
            sound.play(TICK)
            self.leave()
        elif button == A or (button & (LEFT | RIGHT) and self.changes()):
            sound.play(CONFIRM)
            self.choose(self.key(), step(button) or 1)
        elif step(button):
            sound.play(TICK)
            self.move_to((self.at + step(button)) % len(self.items))
