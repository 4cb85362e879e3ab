"""Asks which of the people round the handheld it was. Closes with a seat, or NOBODY for B."""

from picobento.core.game import NOBODY
from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.input.buttons import MOVE, A, B, step
from picobento.firmware.ui.sound import CONFIRM, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

TILE, MARGIN = 36, 5
BOX_HEIGHT = TILE + 2 * LINE + 4 * MARGIN


class Who(Screen):
    """The cursor starts on the first seat, whoever holds what."""

    overlay = True

    def __init__(
        self, app: "App", question: str, seats: "Seats", among: "list[int]", final: bool = False
    ) -> None:
        """An answer that is `final` can't be undone, so it takes a deliberate press."""
        super().__init__(app)
        self.question, self.seats, self.among, self.at = question, seats, among, 0
        self.final = final
        self.box = 0, self.height - BOX_HEIGHT, self.width, BOX_HEIGHT
        self.invalidate(*self.box)

    def tile(self, index: int) -> "tuple[int, int, int, int]":
        left = (self.width - TILE * len(self.among)) // 2
        return left + index * TILE, self.box[1] + LINE + 2 * MARGIN, TILE, TILE

    def draw(self, canvas: "Canvas") -> None:
        _, top, width, _ = self.box
        canvas.fill(0, top, width, BOX_HEIGHT, INK)
        canvas.fill(0, top, width, 2, YELLOW)
        canvas.text(tr(self.question), 0, top + MARGIN, width, YELLOW, CENTRED)
        for index, seat in enumerate(self.among):
            x, y, _, _ = self.tile(index)
            inset, face = 0 if index == self.at else 4, self.seats.face(seat)
            size = TILE - 2 * inset
            canvas.plate(x + inset, y + inset, size, size, PAPER if inset else YELLOW)
            canvas.blit(face, x + (TILE - face[WIDTH]) // 2, y + (TILE - face[HEIGHT]) // 2)
        name = self.seats.name(self.among[self.at])
        canvas.text(name, 0, y + TILE + MARGIN, width, PAPER, CENTRED)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", B, "key.back"

    def press(self, button: int) -> None:
        if button == A and self.final and not self.app.presses.is_deliberate():
            return
        self.app.sound.play(CONFIRM if button == A else TICK)
        if button & (A | B):
            self.app.close(self.among[self.at] if button == A else NOBODY)
        elif step(button):
            self.at = (self.at + step(button)) % len(self.among)
            self.invalidate(*self.box)
