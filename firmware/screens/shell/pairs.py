"""How often each of two people has beaten the other."""

from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import ALIGN_RIGHT, CENTRED, HEIGHT, WIDTH
from picobento.firmware.input.buttons import MOVE, B
from picobento.firmware.ui.chrome import HEADING, heading
from picobento.firmware.ui.menu import ROW, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.players.wins import Tally
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.menu import Item

BOARD_WIDTH, FACE, NAME = 228, 22, 68


class Pairs(Menu):
    """A row's key is its number. Those who have played most come first."""

    def __init__(self, app: "App", tally: "Tally") -> None:
        self.pairs = sorted(tally.pairs.items(), key=lambda pair: (-sum(pair[1]), pair[0]))
        self.people = {}
        for person, (result, seat) in tally.people.items():
            seats = tally.players.seats(app, result, tally.players.seated(result, ()))
            self.people[person] = seats.face(seat), seats.name(seat)
        super().__init__(app)
        self.place(HEADING + 4, BOARD_WIDTH, self.height - HEADING - 4)

    def entries(self) -> "Iterator[Item]":
        for at, ((one, _), wins) in enumerate(self.pairs):
            face, name = self.people[one]
            yield str(at), face, name, "%d : %d" % (wins[0], wins[1])

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        heading(canvas, tr("records.pairs"))

    def draw_item(self, canvas: "Canvas", entry: "Item", y: int, chosen: bool) -> None:
        x, right = self.x, self.x + self.w
        canvas.plate(x, y + 1, self.w, ROW - 2, YELLOW if chosen else PAPER)
        (face, name), (other_face, other) = [self.people[p] for p in self.pairs[int(entry[0])][0]]
        for left, shown in (x, face), (right - FACE, other_face):
            canvas.blit(shown, left + (FACE - shown[WIDTH]) // 2, y + (ROW - shown[HEIGHT]) // 2)
        canvas.text(name, x + FACE, y + 3, NAME)
        canvas.text(other, right - FACE - NAME, y + 3, NAME, INK, ALIGN_RIGHT)
        canvas.text(str(entry[3]), x, y + 3, self.w, INK, CENTRED)

    def hints(self) -> "Hints":
        return MOVE, "", B, "key.back"

    def choose(self, key: str, change: int) -> None:
        pass
