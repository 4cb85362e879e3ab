"""All that is on the table, put together. The cursor and the animations work on this."""

from picobento.core.bento import sight
from picobento.core.bento.events import LAID
from picobento.core.bento.layout import OUTSIDE_BOX, unpack
from picobento.core.game import NOBODY
from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.caption import Caption
from picobento.firmware.screens.bento.layout import (
    HALO,
    SLOTS,
    Layout,
    between,
)
from picobento.firmware.screens.bento.pieces import Pieces
from picobento.firmware.screens.bento.seat_bar import SeatBar
from picobento.firmware.screens.bento.shelf import NO_END, Shelf
from picobento.firmware.screens.bento.tray import FACE_DOWN, NOWHERE, Tray

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face
    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.play.seats import Seats

    Flier = tuple[bytes | Face | int, int, int]  # a sprite, a card or a ringed cube; x and y
    Frames = Callable[[int], Iterator[int]]  # a screen's `frames`

GLIDE_FRAMES = 6
REST_MS = 90  # after something has moved, before anything else does
MOST_GLIDING = 8  # cards. More can't be drawn within a frame, so the camera cuts


def touches(canvas: "Canvas", area: "Area") -> bool:
    return canvas.shows(area[0], area[1], area[2], area[3])


class Scene:
    """The caption says the first there is of an `alert`, the director's `message` and a `note`."""

    def __init__(self, app: "App") -> None:
        self.layout, self.pieces = layout, pieces = Layout(app.canvas.width), Pieces(app.canvas)
        self.damage = damage = app.damage
        self.keys = app.bar.icons  # the pictures of A, B and X on this board
        self.bar = SeatBar(pieces, layout.seats, damage)
        self.board = Board(pieces, layout.box, damage)
        self.tray = Tray(pieces, layout, damage)
        self.shelf = Shelf(pieces, layout, damage)
        self.message = self.alert = self.picture = ""
        self.dots, self.progress = 0, (0, 0)
        self.caption: Caption | None = None
        self.flying: Sequence[Flier] = ()

    def show(
        self, view: "Position", viewer: int, seats: "Seats", recent: "Sequence[Event]", marked: int
    ) -> None:
        """The position at rest. The camera stays where it is."""
        board = self.board
        self.view, self.note = view, ""
        self.fly(())
        self.faces = [seats.face(seat) for seat in range(view.players)]
        board.show(view, sight.cells_of([event[2] for event in recent if event[0] == LAID]))
        board.hold(view.on_trial)
        self.bar.show(view, self.faces, marked)
        self.shelf.show(view)
        if viewer == NOBODY:
            self.tray.show(view, [FACE_DOWN] * min(view.sizes[view.mover], SLOTS + 1))
        else:
            hand = view.hand(viewer)
            self.tray.show(view, hand, hand if view.out[viewer] else ())
        self.arrange()

    def tell(self, note: str) -> None:
        if note != self.note:
            self.note = note
            self.arrange()

    def warn(self, alert: str) -> None:
        if alert != self.alert:
            self.alert = alert
            self.arrange()

    def blame(self, move: int) -> bool:
        """Show why the ghost doesn't fit, in the box and in words. False if it does fit."""
        fault = self.view.box.fault(move)
        if fault:
            sushi = tr("bento.sushi%d" % sight.colour_of(unpack(move)[1]))
            self.board.blame(fault, self.view.box.culprits(move))
            self.warn(tr("bento.fault%d" % (fault - OUTSIDE_BOX), sushi))
        return fault != 0

    def uncover(self) -> None:
        """The player is looking for a card, so a caption that lies over the box has been read."""
        if self.caption and self.caption.read != self.caption.text:
            self.caption.read = self.caption.text
            self.arrange()

    def arrange(self) -> None:
        """Put up the caption, move it, or take it down."""
        layout, text = self.layout, self.message or self.note
        if text or self.alert or self.picture:
            if not self.caption:
                self.caption = Caption(self.pieces.canvas, layout, self.board)
            needed = layout.square or self.shelf.at != NO_END
            self.caption.say(text, self.alert, self.dots, self.picture)
            stays = bool(self.picture or self.message and not self.dots)
            choosing = self.tray.asking() or self.shelf.at != NO_END
            seats_free = self.tray.at != NOWHERE and not self.shelf.shown
            self.caption.progress = self.progress
            self.caption.arrange(stays, 0 if needed else layout.strip[3], choosing, seats_free)
        elif self.caption:
            self.caption.move_to()
            self.caption, self.board.area = None, layout.box

    def fly(self, flying: "Sequence[Flier]") -> None:
        """Have these things in the air, and no others."""
        for thing, x, y in self.flying:
            self._touch(thing, x, y)
        for thing, x, y in flying:
            self._touch(thing, x, y)
        self.flying = flying

    def _touch(self, thing: "bytes | Face | int", x: int, y: int) -> None:
        cut = self.board.cut
        if isinstance(thing, tuple):
            self.damage.add(x, y, cut.w, cut.h)
        elif isinstance(thing, int):
            self.damage.add(x - HALO, y - HALO, cut.cube + 2 * HALO, cut.cube + 2 * HALO)
        else:
            self.damage.add(x, y, thing[WIDTH], thing[HEIGHT])

    def snap(self) -> None:
        self.board.shoot(self.board.framing())

    def glide(self, frames: "Frames", cell: int = 0, slack: int = 0) -> "Task":
        """Move the camera until it shows that cell, or else the ghost; and walls with `slack`."""
        board = self.board
        start, end = board.shot, board.framing(cell)
        glides = start != end and self.view.box.laid <= MOST_GLIDING
        for step in frames((GLIDE_FRAMES - 1) * glides):
            shot = between(start, end, step, GLIDE_FRAMES)
            board.shoot(shot, True, slack * (GLIDE_FRAMES - step) ** 2 // GLIDE_FRAMES**2)
            yield FRAME_MS
        board.shoot(board.framing(cell) if start != end else end)
        if glides:
            yield REST_MS

    def draw(self, canvas: "Canvas") -> None:
        layout, shelf = self.layout, self.shelf
        if touches(canvas, layout.box):
            self.board.draw(canvas)
        if touches(canvas, layout.seats) and not (shelf.shared and shelf.shown):
            self.bar.draw(canvas)
        if touches(canvas, layout.tray):
            self.tray.draw(canvas)
        if shelf.shown and touches(canvas, shelf.area):
            shelf.draw(canvas)
        if self.caption:
            self.caption.draw(canvas, self.faces, self.keys)
        if shelf.at != NO_END:
            shelf.draw_cursor()
        if self.board.cursor or self.board.pointer:
            self.board.draw_marks(canvas)
        if self.flying:
            self._draw_fliers(canvas)

    def _draw_fliers(self, canvas: "Canvas") -> None:
        for thing, x, y in self.flying:
            if isinstance(thing, tuple):
                self.pieces.card(thing, x, y, self.board.cut)
            elif isinstance(thing, int):
                self.pieces.cube(thing, x, y, self.board.cut, True)
            else:
                canvas.blit(thing, x, y)
