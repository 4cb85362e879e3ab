"""All that is on the table, put together. The cursor and the animations work on this."""

from picobento.core.bento import sight
from picobento.core.bento.events import LAID
from picobento.core.bento.layout import OUTSIDE_BOX, unpack, xy
from picobento.core.game import NOBODY
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.language import tr
from picobento.firmware.screens.bento import camera
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.layout import BOX_CARD, LACQUER, height_of, layout_for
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
    from picobento.core.bento.sight import Face, Span
    from picobento.core.game import Event
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.screen import Task

    Frames = Callable[[int], Iterator[int]]  # a screen's `frames`

GLIDE_FRAMES = 6
PICTURE_HEIGHT = 36
NO_AREA = 0, 0, 0, 0


def touches(canvas: "Canvas", area: "Area") -> bool:
    return canvas.shows(area[0], area[1], area[2], area[3])


class Scene:
    """The caption says the first there is of an `alert`, the director's `message` and a `note`.

    It never covers the scores, and takes room from the box only while cards stay BOX_CARD wide.
    In a fuller box it lies over what isn't the question: see `arrange`.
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
        self.covering = False  # the caption lies over the neta rows
        self.caption_area = self.picture_area = NO_AREA
        self.flying: Sequence[tuple[bytes | Face, int, int]] = ()
        self._said: object = None  # all that the caption and the picture were last drawn from
        self._read = ""  # a caption that lay over the cards until the player moved on

    def show(
        self, view: "Position", viewer: int, seats: "Seats", recent: "Sequence[Event]"
    ) -> None:
        """The position at rest. The camera stays where it is."""
        board = self.board
        self.view, self.alert, self.note = view, "", ""
        self.fly(())
        self.faces = [seats.face(seat) for seat in range(view.players)]
        laid = [sight.cell_of(event[2]) for event in recent if event[0] == LAID]
        board.show(view, [cell for cell in laid if view.box.cells[cell]])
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

    def uncover(self) -> None:
        """The player is looking for a card, so a caption that lies over the box has been read."""
        if self._read != (self.message or self.note):
            self._read = self.message or self.note
            self.arrange()

    def arrange(self) -> None:
        """Find places for the caption and the picture, and what they leave of the box.

        They lie at the box's edge: its top on a square panel, its bottom and the neta rows on a
        wide one. An alert takes no room from the box. Where a square panel has none to give, the
        caption lies over the hand, or over the box if the hand is being chosen from.
        """
        layout, board, text = self.layout, self.board, self.message or self.note
        (x, y, w, h), strip = layout.box, layout.strip
        square = strip == layout.seats
        lasting = caption_height(self.canvas, text, strip, self.dots)
        height = max(lasting, caption_height(self.canvas, self.alert, strip, 0))
        spare = 0 if square or self.shelf.at != NO_END else strip[3]
        picture = PICTURE_HEIGHT if self.picture else 0
        taken = max(lasting + picture - spare, 0)
        picture_y = y + lasting if square else y + h + spare - lasting - picture
        if not (picture and self._fits(board.span, taken)):
            taken = max(lasting - spare, 0) * self._fits(board.room, lasting - spare)
            low = 2 * xy(sight.cell_of(board.ghost))[1] > board.span[2] + board.span[3]
            picture_y = y + taken * square  # over the cards, away from the ghost
            if not low:
                picture_y += h - taken - picture
        board.area = x, y + taken * square, w, h - taken
        if not height:
            caption = NO_AREA
        elif not square:
            caption = x, y + h + spare - height, w, height
        elif taken:
            caption = x, y, w, height
        elif not self.tray.asking():
            caption = x, y + h + min(layout.tray[3] - height, 0), w, max(layout.tray[3], height)
        else:
            caption = (
                NO_AREA if text == self._read and not self.alert else (x, y + h - height, w, height)
            )
        self.covering = height > 0 and spare > 0
        self._put_up(caption, (x, picture_y, w, picture))

    def _fits(self, span: "Span", taken: int) -> bool:
        return (span[3] - span[2] + 1) * height_of(BOX_CARD) <= self.layout.box[3] - taken

    def _put_up(self, caption: "Area", picture: "Area") -> None:
        said = caption, self.alert or self.message or self.note, self.dots, self.picture
        if said != self._said or picture != self.picture_area:
            areas = self.caption_area, caption, self.picture_area, picture
            for area in areas if self.picture or self.picture_area[3] else areas[:2]:
                self.damage.add(*area)
        self._said, self.caption_area, self.picture_area = said, caption, picture

    def fly(self, flying: "Sequence[tuple[bytes | Face, int, int]]") -> None:
        """Have these cards or sprites in the air, each with its x and y, and no others."""
        cut = self.board.cut
        for things in self.flying, flying:
            for thing, x, y in things:
                w, h = (cut.w, cut.h) if isinstance(thing, tuple) else (thing[WIDTH], thing[HEIGHT])
                self.damage.add(x, y, w, h)
        self.flying = flying

    def snap(self) -> None:
        self.board.shoot(self.board.framing())

    def glide(self, frames: "Frames", cell: int = 0) -> "Task":
        """Move the camera until it shows that cell, or else the ghost."""
        board = self.board
        start, end = board.shot, board.framing(cell)
        for frame in frames(GLIDE_FRAMES - 1 if start != end else 0):
            board.shoot(camera.between(start, end, frame, GLIDE_FRAMES), True)
            yield FRAME_MS
        board.shoot(board.framing(cell) if start != end else end)

    def draw(self, canvas: "Canvas") -> None:
        layout, shelf = self.layout, self.shelf
        shared = layout.strip == layout.seats
        if touches(canvas, layout.box):
            self.board.draw(canvas)
        if touches(canvas, layout.seats) and not (shared and shelf.forward):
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
