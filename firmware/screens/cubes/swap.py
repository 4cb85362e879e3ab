"""Swapping a star at any moment. It shows no hand, and offers the same to all, star or no star."""

from picobento.core.cubes.layout import KIND, RUMMIK, SEAT_SHIFT, STAR, SWAP
from picobento.core.cubes.pieces import pose_of
from picobento.core.game import HUMAN
from picobento.firmware.buttons import MOVE, A, B, step
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes.painter import Painter
from picobento.firmware.screens.play.table import NOBODY
from picobento.firmware.sound import REFUSE, TICK
from picobento.firmware.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.cubes.table import CubesTable
    from picobento.firmware.ui.screen import Hints

STARS = RUMMIK - STAR
CARD_TOP, CARD_HEIGHT = 84, 54


class Swap(Screen):
    def __init__(self, app: "App", table: "CubesTable") -> None:
        super().__init__(app)
        self.table = table
        self.painter = Painter("cubes-10")
        self.humans = [seat for seat, level in enumerate(table.match.skills) if level == HUMAN]
        self.seat, self.at = NOBODY, 0
        self.refusal = ""
        if len(self.humans) == 1:
            self._choose_seat()

    def _choose_seat(self) -> None:
        table = self.table
        self.seat, self.at = self.humans[self.at], 0
        swaps = table.game.swaps(self.seat)
        if swaps and self.seat == table.viewer:
            self.at = (swaps[0] & KIND) - STAR

    def press(self, button: int) -> None:
        table = self.table
        self.refusal = ""
        self.invalidate()
        move = SWAP | max(self.seat, 0) << SEAT_SHIFT | STAR + self.at
        if step(button):
            self.app.sound.play(TICK)
            self.at = (self.at + step(button)) % (len(self.humans) if self.seat < 0 else STARS)
        elif button == B:
            self._leave()
        elif button == A and self.seat == NOBODY:
            self._choose_seat()
        elif button == A and table.game.why_not(move):
            self.app.sound.play(REFUSE)
            self.refusal = tr("cubes-rare.no_star", table.name(self.seat))
        elif button == A:
            self._leave()
            table.play(move)

    def _leave(self) -> None:
        """Someone else may hold the handheld now, so the viewer's hand goes behind the curtain."""
        table = self.table
        self.app.close()
        if self.seat != NOBODY and table.viewer not in (self.seat, NOBODY):
            table.viewer, table.asking = NOBODY, False
            table.refresh()
            if not table.task:
                table.run(table.director.direct())

    def draw(self, canvas: "Canvas") -> None:
        table, w = self.table, self.width
        canvas.clear(TABLE)
        canvas.fill(0, 0, w, 20, INK)
        canvas.text(tr("cubes.swap"), 0, 3, w, YELLOW, CENTRED)
        who = self.seat == NOBODY
        question = tr("cubes-rare.who") if who else tr("cubes-rare.which", table.name(self.seat))
        canvas.paragraph(question, 8, 34, w - 16, 3 * LINE, PAPER, CENTRED)
        count, pitch = (len(self.humans), 38) if who else (STARS, 54)
        x = (w - count * pitch) // 2
        for index in range(count):
            canvas.plate(x + 2, CARD_TOP + 2, pitch - 4, CARD_HEIGHT - 4, INK)
            if index == self.at:
                canvas.outline(x, CARD_TOP, pitch, CARD_HEIGHT, PAPER, 2)
            if who:
                canvas.blit(table.faces[self.humans[index]], x + 12, CARD_TOP + 20)
            else:
                self.painter.draw(canvas, pose_of(STAR + index), x + 7, CARD_TOP + 6)
            x += pitch
        y = CARD_TOP + CARD_HEIGHT + 4
        if who:
            canvas.text(table.name(self.humans[self.at]), 0, y, w, PAPER, CENTRED)
        y += LINE + 8
        if self.refusal:
            canvas.plate(8, y, w - 16, 3 * LINE, YELLOW, INK)
        text = self.refusal or tr("cubes-rare.rummik")
        canvas.paragraph(text, 12, y, w - 24, 3 * LINE, INK if self.refusal else PAPER, CENTRED)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", B, "key.back"


SCREEN = Swap
