"""The end of a round: the box as it was packed, and its lid sliding on."""

from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, RED, TABLE
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, WIDTH
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.lacquer import LID_RIM, draw_lid
from picobento.firmware.screens.bento.layout import CREAM
from picobento.firmware.ui.sound import PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.position import Position
    from picobento.firmware.app import Screen, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.pieces import Pieces

BANNER, BAND, SEAL_WIDTH, SEAL_HEIGHT = 20, 28, 52, 40
SLIDE_FRAMES, OPEN_MS, SHUT_MS = 20, 800, 600


class Packing:
    """It draws on all of a screen."""

    def __init__(self, screen: "Screen", pieces: "Pieces", view: "Position") -> None:
        area = 0, BANNER, screen.width, screen.height - BANNER
        self.screen, self.board = screen, Board(pieces, area, screen.app.damage)
        self.board.pack(view)
        self.x, self.shut, self.w, self.h = self.board.lacquer.outside
        self.y = BANNER - self.h  # of the lid
        self.title = tr("bento-results.packed")

    def close(self) -> "Task":
        yield OPEN_MS
        start = self.y
        for frame in self.screen.frames(SLIDE_FRAMES):
            self._move_lid(start + (self.shut - start) * frame // SLIDE_FRAMES)
            yield FRAME_MS
        self.screen.app.sound.play(PLACE)
        yield SHUT_MS

    def _move_lid(self, y: int) -> None:
        """Between its ends and its seal, a lid looks the same wherever it is."""
        self._touch(y, 0, self.w, LID_RIM)
        self._touch(y, (self.h - SEAL_HEIGHT) // 2, SEAL_WIDTH, SEAL_HEIGHT)
        self._touch(y, self.h - LID_RIM, self.w, LID_RIM)
        self.y = y

    def _touch(self, y: int, down: int, w: int, h: int) -> None:
        """A part of the lid, so far `down` it, where it is and where it will be at `y`."""
        top = max(self.y + down, BANNER)
        self.screen.invalidate(self.x + (self.w - w) // 2, top, w, y + down + h - top)

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.x, self.y, self.w, self.h
        if not canvas.within(0, 0, canvas.width, y + h):
            self.board.draw(canvas)
        elif not canvas.within(x, y, w, h):  # no card shows above the lid's lower edge
            self.board.lacquer.draw_counter(canvas)
        if canvas.shows(x, y, w, h):
            draw_lid(canvas, x, y, w, h)
            canvas.fill(x + (w - BAND) // 2, y, BAND, h, PAPER)
            canvas.fill(x + (w - BAND) // 2 + 3, y, BAND - 6, h, RED)
            sushi = sheets.sprite("bento-big", "sushi")
            x, y = x + w // 2, y + h // 2
            canvas.plate(
                x - SEAL_WIDTH // 2, y - SEAL_HEIGHT // 2, SEAL_WIDTH, SEAL_HEIGHT, CREAM, INK
            )
            canvas.blit(sushi, x - sushi[WIDTH] // 2, y - sushi[HEIGHT] // 2)
        if canvas.shows(0, 0, canvas.width, BANNER):
            canvas.fill(0, 0, canvas.width, BANNER, TABLE)
            canvas.text(self.title, 0, 3, canvas.width, PAPER, CENTRED)
