"""The end of the tour: the player wears the crown, and all ten rivals dance."""

from picobento.firmware.app import FRAME_MS, Screen
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED
from picobento.firmware.input.buttons import A, B
from picobento.firmware.players import profiles, tour
from picobento.firmware.screens.shell.people import name_of
from picobento.firmware.screens.tour import rivals
from picobento.firmware.ui.chrome import BROWN, CREAM, DARK_RED
from picobento.firmware.ui.sound import WIN
from picobento.firmware.ui.talk import BOARD_WIDTH, HOP, PORTRAIT, double

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

COUNTER, ROW, COLUMNS = 112, 52, 5
FRAMES, CONFETTI = 6 * len(HOP), 24


class Ending(Screen):
    palette = "shell"

    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app)
        animal, own = profiles.person(app.settings, profiles.current(app.settings))
        self.portrait = double(sheets.sprite("shell-portraits", "portrait", animal))
        self.crown = sheets.sprites("tour-news")["crown"][0]
        self.portraits = [rivals.picture(at + 1) for at in range(tour.RIVALS)]
        self.text = tr("tour.champion", name_of(app.canvas, animal, own), tr("games." + name))
        self.frame = 0
        app.sound.play(WIN)
        self.run(self.dance())

    def dance(self) -> "Task":
        for frame in self.frames(FRAMES):
            self.frame = frame % FRAMES
            self.invalidate(0, COUNTER + 6)
            yield FRAME_MS

    def draw(self, canvas: "Canvas") -> None:
        width, frame, x = self.width, self.frame, (self.width - BOARD_WIDTH) // 2
        canvas.fill(0, COUNTER, width, self.height - COUNTER, TABLE)
        for piece in range(CONFETTI):
            y = COUNTER + 6 + (piece * piece * 13 + frame * (2 + piece % 3)) % (2 * ROW)
            canvas.fill(piece * width // CONFETTI + 3, y, 3, 3, RED + piece % 4)
        for at, portrait in enumerate(self.portraits):
            hop = HOP[(frame + 3 * at) % len(HOP)] if frame else 0
            middle = (2 * (at % COLUMNS) + 1) * width // (2 * COLUMNS)
            canvas.blit(portrait, middle - 20, COUNTER + 16 + at // COLUMNS * ROW - hop)
        if canvas.shows(0, 0, width, COUNTER + 6):
            canvas.fill(0, 0, width, COUNTER, DARK_RED)
            canvas.blit(self.portrait, x + 2, COUNTER - PORTRAIT)
            canvas.blit(self.crown, x + 22, 10)
            canvas.fill(0, COUNTER, width, 2, CREAM)
            canvas.fill(0, COUNTER + 2, width, 4, BROWN)
            x, w = x + PORTRAIT + 6, BOARD_WIDTH - PORTRAIT - 6
            canvas.text(tr("tour.crowned"), x + 2, 12, w, INK, CENTRED, 2)
            canvas.text(tr("tour.crowned"), x, 10, w, YELLOW, CENTRED, 2)
            canvas.paragraph(self.text, x, 42, w, COUNTER - 42, PAPER, CENTRED)

    def hints(self) -> "Hints":
        return A, "key.ok"

    def press(self, button: int) -> None:
        if button & (A | B):
            self.app.close()
