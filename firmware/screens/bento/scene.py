"""All that is on the table, put together. The cursor and the animations work on this."""

from picobento.core.bento import sight
from picobento.core.bento.events import LAID
from picobento.core.bento.layout import OUTSIDE_BOX, unpack
from picobento.core.game import NOBODY
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.language import tr
from picobento.firmware.screens.bento import camera
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.layout import LACQUER, layout_for
from picobento.firmware.screens.bento.pieces import Pieces
from picobento.firmware.screens.bento.strips import (
    NO_END,
    SeatBar,
    Shelf,
    caption_height,
    draw_caption,
)
from picobento.firmware.screens.bento.tray import FACE_DOWN, Tray
from picobento.firmware.ui.screen import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face
    from picobento.core.game import Event
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.screen import Task

    Frames = Callable[[int], Iterator[int]]  # a screen's `frames`

GLIDE_FRAMES = 6
PICTURE_HEIGHT = 36


def touches(canvas: "Canvas", area: "Area") -> bool:
    x, y, w, h = area
    return canvas.shows(x, y, w, h)


class Scene:
    """The caption says the first there is of an `alert`, the director's `message` and a `note`.

    It never takes room from the hand. It covers the strip, and only then the edge of the box.
    """

    def __init__(self, canvas: "Canvas", damage: "Damage", keys: "Sequence[bytes]") -> None:
        """`keys` are the pictures of A, B and X on this board."""
        self.keys = keys
        self.canvas, self.damage = canvas, damage
        self.layout = layout = layout_for(canvas.width)
        self.pieces = pieces = Pieces(canvas)
        self.board = Board(pieces, layout.box, damage)
        self.tray = Tray(pieces, layout, damage)
        self.bar = SeatBar(pieces, layout.seats, damage)
        self.shelf = Shelf(pieces, layout.strip, damage)
        self.message = self.picture = ""
        self.dots = 0
        self.covering = False  # the caption lies over the strip
        self.caption_area = self.picture_area = 0, 0, 0, 0

    def show(
        self, view: "Position", viewer: int, seats: "Seats", recent: "Sequence[Event]"
    ) -> None:
        """The position at rest. The camera stays where it is."""
        board = self.board
        self.view, self.alert, self.note = view, "", ""
        self.flying: Sequence[tuple[bytes | Face, int, int]] = ()
        self.faces = [seats.face(seat) for seat in range(view.players)]
        board.show(view)
        laid = [sight.cell_of(event[2]) for event in recent if event[0] == LAID]
        board.recent = [cell for cell in laid if view.box.cells[cell]]
        board.hold(view.on_trial)
        self.bar.show(view, self.faces)
        self.shelf.show(view)
        if viewer == NOBODY:
            self.tray.show(view, [FACE_DOWN] * view.sizes[view.mover])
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
        fault, culprits = sight.blame(self.view.box, move)
        if fault:
            sushi = tr("bento.sushi%d" % sight.colour_of(unpack(move)[1]))
            self.board.blame(fault, culprits)
            self.warn(tr("bento.fault%d" % (fault - OUTSIDE_BOX), sushi))
        return fault != 0

    def arrange(self) -> None:
        """Find the caption's place, and what it leaves of the box. An alert takes nothing."""
        layout, canvas = self.layout, self.canvas
        (x, y, w, h), strip = layout.box, layout.strip
        lasting = caption_height(canvas, self.message or self.note, strip, self.dots)
        height = max(lasting, caption_height(canvas, self.alert, strip, 0))
        picture = PICTURE_HEIGHT if self.picture else 0
        shared = strip == layout.seats
        kept = strip[3] if self.shelf.at != NO_END or shared and picture else 0
        self.covering = height > 0 and not kept
        taken = max(kept + lasting + picture - strip[3], 0)
        before = self.caption_area, self.picture_area
        if shared:
            self.caption_area = x, kept, w, height
            self.picture_area = x, kept + lasting, w, picture
            self.board.area = x, y + taken, w, h - taken
        else:
            bottom = strip[1] + strip[3] - kept
            self.caption_area = x, bottom - height, w, height
            self.picture_area = x, bottom - lasting - picture, w, picture
            self.board.area = x, y, w, h - taken
        changed = before + (self.picture_area,) if before[1] != self.picture_area else before[:1]
        for x, y, w, h in changed + (self.caption_area,):
            self.damage.add(x, y, w, h)

    def snap(self) -> None:
        self.board.shoot(self.board.framing())

    def glide(self, frames: "Frames", cell: int = 0) -> "Task":
        """Move the camera until it shows that cell, or else the ghost."""
        board = self.board
        start, end = board.shot, board.framing(cell)
        for frame in frames(GLIDE_FRAMES if start != end else 0):
            board.shoot(camera.between(start, end, frame, GLIDE_FRAMES), frame < GLIDE_FRAMES)
            yield FRAME_MS
        board.shoot(board.framing(cell))

    def draw(self, canvas: "Canvas") -> None:
        layout, shelf = self.layout, self.shelf
        shared = layout.strip == layout.seats
        if touches(canvas, layout.box):
            self.board.draw(canvas)
        if touches(canvas, layout.seats) and not (shared and (self.covering or shelf.forward)):
            self.bar.draw(canvas)
        if touches(canvas, layout.tray):
            self.tray.draw(canvas)
        if self.picture and touches(canvas, self.picture_area):
            self._draw_picture(canvas, self.picture_area)
        if self.caption_area[3] and touches(canvas, self.caption_area):
            text = self.alert or self.message or self.note
            draw_caption(canvas, self.caption_area, text, bool(self.alert), self.dots)
        if not self.covering and (shelf.forward or not shared) and touches(canvas, shelf.reach):
            shelf.draw(canvas)
        self.board.draw_marks(canvas)
        for thing, x, y in self.flying:
            if isinstance(thing, tuple):
                self.pieces.card(thing, x, y, self.board.cut)
            else:
                canvas.blit(thing, x, y)

    def _draw_picture(self, canvas: "Canvas", area: "Area") -> None:
        from picobento.firmware.screens.bento.pictures import PICTURES, draw_row

        x, y, w, h = area
        canvas.fill(x, y, w, h, LACQUER)
        canvas.plate(x + 1, y, w - 2, h - 1, TABLE, PAPER)
        row = PICTURES.get(self.picture, self.picture)  # a lesson's stem, or a row of things
        draw_row(canvas, self.pieces, row, area, self.faces, self.keys)
