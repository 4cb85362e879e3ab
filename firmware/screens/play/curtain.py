"""A noren that hides every hand while the handheld changes hands. Closes with True when lifted."""

from picobento.core.game import HUMAN
from picobento.firmware import assets
from picobento.firmware.buttons import MOVE, A, Y
from picobento.firmware.gfx.colours import PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, WIDTH
from picobento.firmware.language import tr
from picobento.firmware.screens.play.history import LIST_WIDTH, History
from picobento.firmware.screens.play.table import NOBODY
from picobento.firmware.sound import CONFIRM
from picobento.firmware.ui.chrome import BROWN, CREAM, DARK_RED, SHADOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.table import Table
    from picobento.firmware.ui.screen import Hints

HEM = 110  # where the cloth ends
SLIT = 30
SLIP_TOP = HEM + 6
CREST = 56
CHICK = 2


class Curtain(History):
    def __init__(self, app: "App", table: "Table", seat: int) -> None:
        """`seat` is NOBODY when a computer moves first among several humans."""
        alone = table.match.skills.count(HUMAN) < 2
        super().__init__(
            app, table, seat, SLIP_TOP + 3, "curtain.alone" if alone else "curtain.secret"
        )
        self.portrait = assets.sprites("shell-portraits")["portrait"][CHICK if seat < 0 else seat]
        self.art = assets.sprites("shell-curtain")
        moves = seat == table.game.mover if alone else seat != NOBODY
        self.title = tr("curtain.pass_to" if moves else "curtain.everyone")
        self.name = table.name(seat) if moves else tr("curtain.ready")

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(SHADOW)
        if canvas.shows(0, 0, self.width, SLIP_TOP):
            self.draw_noren(canvas)
        canvas.plate(self.x - 4, SLIP_TOP, LIST_WIDTH + 8, self.h + 6, PAPER, BROWN)
        super().draw(canvas)

    def draw_noren(self, canvas: "Canvas") -> None:
        width, waves = self.width, self.art["waves"][0]
        canvas.fill(0, 2, width, 6, BROWN)
        canvas.fill(0, 3, width, 1, CREAM)
        canvas.fill(0, 10, width, HEM - 10, DARK_RED)
        for x in range(0, width, waves[WIDTH]):
            canvas.blit(waves, x, HEM - 16)
        for x in range(12, width, 40):
            canvas.fill(x, 1, 16, 9, DARK_RED)
        for x in range(80, width, 80):
            canvas.fill(x - 1, HEM - SLIT, 2, SLIT, SHADOW)
            canvas.fill(x - 2, HEM - SLIT // 2, 4, SLIT // 2, SHADOW)
            canvas.fill(x - 3, HEM - SLIT - 2, 6, 1, CREAM)
        x = width // 2 - 100
        canvas.blit(self.art["crest"][0], x, 19)
        canvas.blit(self.portrait, x + 8, 26)
        x += CREST + 4
        size = 2 if canvas.measure(self.name) <= 75 else 1
        canvas.text(self.title, x, 24, 150, YELLOW, CENTRED)
        canvas.text(self.name, x, 54 - 7 * size, 150, PAPER, CENTRED, size)

    def hints(self) -> "Hints":
        return (MOVE, "") * self.scrolls() + (A, "curtain.lift", Y, "key.menu")

    def press(self, button: int) -> None:
        if button & (A | Y):
            self.app.sound.play(CONFIRM)
            self.app.close(button == A)
        else:
            super().press(button)


SCREEN = Curtain
