"""The animals celebrate. Closes with the index of a choice."""

from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import BLUE, GREEN, INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED
from picobento.firmware.ui.chrome import BROWN, CREAM, PINK, SHADOW
from picobento.firmware.ui.menu import ROW, Menu
from picobento.firmware.ui.sound import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.menu import Item

COUNTER = 120
HOP = b"\x00\x05\x09\x0b\x0b\x09\x05\x00"
FRAMES = 24
CONFETTI = 28
INKS = RED, GREEN, BLUE, PINK  # not the title's yellow, where a piece would read as punctuation


class Cheer(Menu):
    def __init__(
        self, app: "App", title: str, text: str, choices: "Sequence[str]", *values: int
    ) -> None:
        """All three are text keys. `values` are for the title and the text."""
        self.choices = choices
        super().__init__(app)
        self.title, self.text = tr(title, *values), tr(text, *values)
        self.portraits = sheets.sprites("shell-portraits")["portrait"]
        self.frame = 0
        self.place(self.height - len(choices) * ROW - 8, 192, len(choices) * ROW)
        app.sound.play(WIN)
        self.run(self.dance())

    def entries(self) -> "Iterator[Item]":
        icons = sheets.sprites("shell-menu")
        for index, key in enumerate(self.choices):
            yield key, icons["door" if index else "play"][0], tr(key), ""

    def dance(self) -> "Task":
        for frame in self.frames(FRAMES):
            self.frame = frame
            self.invalidate(0, 0, self.width, COUNTER)
            yield FRAME_MS

    def backdrop(self, canvas: "Canvas") -> None:
        width, frame = self.width, self.frame
        canvas.clear(SHADOW)
        if canvas.shows(0, 0, width, COUNTER):
            canvas.fill(0, 0, width, COUNTER, TABLE)
            for piece in range(CONFETTI):
                y = (piece * piece * 13 + frame * (2 + piece % 3)) % (COUNTER - 6)
                tall = (piece + frame // 3) % 2 * 2
                canvas.fill(piece * width // CONFETTI + 2, y, 4 - tall, 3 + tall, INKS[piece % 4])
            for seat, portrait in enumerate(self.portraits):
                hop = HOP[(frame + 4 * seat) % len(HOP)] if frame % FRAMES else 0
                canvas.blit(portrait, (2 * seat + 1) * width // 12 - 20, COUNTER - 38 - hop)
            canvas.text(self.title, 2, 26, width - 2, INK, CENTRED, 2)
            canvas.text(self.title, 0, 24, width - 2, YELLOW, CENTRED, 2)
        canvas.fill(0, COUNTER, width, 3, CREAM)
        canvas.fill(0, COUNTER + 3, width, 5, BROWN)
        canvas.paragraph(
            self.text, 8, COUNTER + 8, width - 16, self.y - COUNTER - 8, PAPER, CENTRED
        )
