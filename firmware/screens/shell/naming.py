"""Enters a name, and closes with 0. B rubs out a letter, and from an empty name goes back."""

from picobento.firmware.app import Screen
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREEN, GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE, WIDTH
from picobento.firmware.input.buttons import DOWN, MOVE, UP, A, B, X, step
from picobento.firmware.players.profiles import LONGEST_NAME
from picobento.firmware.ui.sound import CONFIRM, REFUSE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

FIELD_TOP, FIELD_HEIGHT, FIELD_WIDTH = 4, 2 * LINE + 4, 216
TOP = FIELD_TOP + FIELD_HEIGHT + 4
# An alphabet gets large keys, and a syllabary small ones: the columns, and a key's size.
FEW, LARGE_KEYS, SMALL_KEYS = 35, (7, 33), (10, 22)


class Naming(Screen):
    """The last key, after the letters, is a tick."""

    palette = "shell"

    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app)
        self.name = name
        self.capitals, self.letters = list(tr("players.capitals")), list(tr("players.letters"))
        self.columns, self.size = LARGE_KEYS if len(self.letters) < FEW else SMALL_KEYS
        self.at = 0

    def key(self, at: int) -> "tuple[int, int, int, int]":
        row, column = divmod(at, self.columns)
        x = (self.width - self.columns * self.size) // 2 + column * self.size
        return x, TOP + row * self.size, self.size, self.size

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        x = (self.width - FIELD_WIDTH) // 2
        canvas.plate(x, FIELD_TOP, FIELD_WIDTH, FIELD_HEIGHT, PAPER, INK)
        ink, zoom = (INK, 2) if self.name else (GREY, 1)
        y = FIELD_TOP + (FIELD_HEIGHT - zoom * LINE) // 2
        shown = "".join([letter if canvas.can_draw(letter) else "?" for letter in self.name])
        canvas.text(shown or tr("players.name"), x, y, FIELD_WIDTH, ink, CENTRED, zoom)
        zoom = 2 if self.columns == LARGE_KEYS[0] else 1
        for at, letter in enumerate(self.capitals + [""]):
            x, y, w, h = self.key(at)
            if not canvas.shows(x, y, w, h):
                continue
            canvas.plate(
                x, y, w - 1, h - 1, YELLOW if at == self.at else PAPER if letter else GREEN
            )
            canvas.text(letter, x, y + (h - zoom * LINE) // 2, w, INK, CENTRED, zoom)
            if not letter:
                tick = sheets.sprites("shell-setup")["ticked"][0]
                canvas.blit(tick, x + (w - tick[WIDTH]) // 2, y + (h - tick[WIDTH]) // 2)

    def hints(self) -> "Hints":
        return MOVE, "", B, "players.rub_out" if self.name else "key.back", X, "players.done"

    def press(self, button: int) -> None:
        keys, sound = len(self.letters) + 1, CONFIRM
        if button == X or button == A and self.at == keys - 1:
            self.app.close(0)
        elif button == B and not self.name:
            self.app.close()
        elif button == B:
            self.name = self.name[:-1]
        elif button == A and len(self.name) < LONGEST_NAME:
            self.name += (self.letters if self.name else self.capitals)[self.at]
        elif step(button):
            self.invalidate(*self.key(self.at))
            at = self.at + step(button) * (self.columns if button & (UP | DOWN) else 1)
            self.at, sound = max(min(at, keys - 1), 0) if button & (UP | DOWN) else at % keys, TICK
            self.invalidate(*self.key(self.at))
        else:
            sound = REFUSE
        self.app.sound.play(sound)
        if button & (A | B):
            self.invalidate(0, FIELD_TOP, self.width, FIELD_HEIGHT)
