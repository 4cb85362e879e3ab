"""A swap, in turn or out of it: the seat that holds the handheld picks one of its stars."""

from picobento.core.cubes import questions
from picobento.core.cubes.layout import RUMMIK
from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.input.buttons import MOVE, A, B, step
from picobento.firmware.screens.cubes.layout import MEDIUM
from picobento.firmware.screens.cubes.painter import PAINTERS, icon
from picobento.firmware.ui.sound import TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.cubes.layout import Box
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

HEADING, MARGIN = 20, 8
QUESTION_TOP, ROW_TOP, NOTE_TOP = 30, 80, 150
SLOT, ARROW = 42, 22  # their widths


class Aside(Screen):
    """Closes with the move. A swap can't be undone, so it takes a deliberate press."""

    palette = "cubes"

    def __init__(
        self, app: "App", seats: "Seats", view: "Game", seat: int, moves: "list[int]"
    ) -> None:
        super().__init__(app)
        self.view, self.moves, self.at = view, moves, 0
        self.face, self.name = seats.face(seat), seats.name(seat)
        self.painter = PAINTERS[MEDIUM]

    def slot(self, at: int) -> "Box":
        left = (self.width - (len(self.moves) + 1) * SLOT - ARROW) // 2 & ~1
        return left + at * SLOT, ROW_TOP, SLOT, SLOT + 2

    def draw(self, canvas: "Canvas") -> None:
        w, moves, cube_of = self.width, self.moves, self.view.pieces.cube_of
        canvas.clear(TABLE)
        canvas.fill(0, 0, w, HEADING, INK)
        canvas.blit(self.face, MARGIN, 3)
        canvas.text(tr("cubes-rare.swap_title"), 0, 3, w, YELLOW, CENTRED)
        text = tr("cubes-rare.which" if moves else "cubes-rare.no_star", self.name)
        top = QUESTION_TOP if moves else ROW_TOP
        canvas.paragraph(text, MARGIN, top, w - 2 * MARGIN, 3 * LINE, PAPER, CENTRED)
        if not moves:
            return
        for at, move in enumerate(moves):
            x, y, across, down = self.slot(at)
            canvas.plate(x + 1, y, across - 2, down, YELLOW if at == self.at else INK)
            self.painter.draw(canvas, cube_of(questions.swapped_kind(move)), x + 6, y + 5)
        x = self.slot(len(moves))[0]
        canvas.blit(icon("arrow"), x + 5, ROW_TOP + 15)
        self.painter.draw(canvas, cube_of(RUMMIK), x + ARROW + 6, ROW_TOP + 5)
        text = tr("cubes-rare.rummik", self.view.rummiks)
        canvas.paragraph(text, MARGIN, NOTE_TOP, w - 2 * MARGIN, 4 * LINE, PAPER, CENTRED)

    def press(self, button: int) -> None:
        if button == A and self.moves:
            if self.app.presses.is_deliberate():
                self.app.close(self.moves[self.at])
        elif button & (A | B):
            self.app.close()
        elif step(button) and self.moves:
            self.app.sound.play(TICK)
            self.at = (self.at + step(button)) % len(self.moves)
            self.invalidate(0, ROW_TOP, self.width, SLOT + 2)

    def hints(self) -> "Hints":
        if not self.moves:
            return A, "key.ok"
        return (MOVE, "") * (len(self.moves) > 1) + (A, "cubes.swap_key", B, "key.back")
