"""Someone has drawn a black cube. A person's card stays until it is dismissed."""

from picobento.firmware.app import FRAME_MS, Screen
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.input.buttons import A, B
from picobento.firmware.ui.sound import GAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

CARD_WIDTH, CARD_HEIGHT = 208, 128
PICTURE, FLOOR, BESIDE = 62, 60, 48  # its height, where things stand, and how far apart
BOUNCE = b"\x08\x0e\x11\x12\x11\x0e\x08\0\4\6\4\0"
READING_MS = 3000


class Black(Screen):
    overlay = True

    def __init__(self, app: "App", seats: "Seats", seat: int, stays: bool) -> None:
        super().__init__(app)
        self.face = seats.face(seat)
        self.text = tr("cubes-rare.black", seats.name(seat))
        self.x, self.y = (self.width - CARD_WIDTH) // 2, (self.height - CARD_HEIGHT) // 2
        self.box = self.x, self.y + 2, CARD_WIDTH, CARD_HEIGHT - 4
        self.lift = 0
        self.invalidate(self.x, self.y, CARD_WIDTH, CARD_HEIGHT)
        app.sound.play(GAIN)
        self.run(self._bounce(stays))

    def _bounce(self, stays: bool) -> "Task":
        for frame in self.frames(len(BOUNCE)):
            self.lift = BOUNCE[frame - 1]
            self.invalidate((self.width - BESIDE) // 2, self.y + 3, BESIDE, PICTURE)
            yield FRAME_MS
        if not stays:
            yield READING_MS
            self.app.close()

    def draw(self, canvas: "Canvas") -> None:
        x, y, middle = self.x, self.y, self.width // 2
        cube = sheets.sprites("cubes")["black"][0]
        canvas.plate(x, y, CARD_WIDTH, CARD_HEIGHT, PAPER, INK)
        canvas.plate(x + 3, y + 3, CARD_WIDTH - 6, PICTURE, YELLOW)
        canvas.blit(cube, middle - cube[WIDTH] // 2, y + FLOOR - cube[HEIGHT] - self.lift)
        canvas.paragraph(self.text, x + 6, y + PICTURE + 5, CARD_WIDTH - 12, 4 * LINE, INK, CENTRED)
        x, y = middle - BESIDE, y + FLOOR - 2 * LINE
        canvas.plate(x - 4, y, LINE + 8, LINE + 8, INK)  # a yellow face would vanish without it
        canvas.blit(self.face, x, y + 4)

    def press(self, button: int) -> None:
        if button & (A | B):
            self.app.close()

    def hints(self) -> "Hints":
        return A, "key.ok"
