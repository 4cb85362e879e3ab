"""All that is on the table, put together. The cursor and the animations work on this."""

from picobento.core.bento import sight
from picobento.core.bento.events import LAID
from picobento.core.bento.layout import OUTSIDE_BOX, unpack, xy
from picobento.core.game import NOBODY
from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, RED, TABLE
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.screens.bento.bars import NO_END, SeatBar, Shelf
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.layout import BOX_CARD, HALO, between, height_of
from picobento.firmware.screens.bento.pictures import PICTURES, draw_row
from picobento.firmware.screens.bento.pieces import Pieces
from picobento.firmware.screens.bento.tray import FACE_DOWN, NOWHERE, Tray
from picobento.firmware.screens.play.pips import draw_pips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face, Span
    from picobento.core.game import Event
    from picobento.firmware.app import Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area, Layout
    from picobento.firmware.screens.play.seats import Seats

    Flier = tuple[bytes | Face | int, int, int]  # a sprite, a card or a ringed cube; x and y
    Frames = Callable[[int], Iterator[int]]  # a screen's `frames`

MARGIN, TIMER_DOT, PICTURE_HEIGHT = 4, 9, 36
NO_AREA = 0, 0, 0, 0
GLIDE_FRAMES = 6
REST_MS = 90  # after something has moved, before anything else does
MOST_GLIDING = 8  # cards. More can't be drawn within a frame, so the camera cuts


def touches(canvas: "Canvas", area: "Area") -> bool:
    return canvas.shows(area[0], area[1], area[2], area[3])


class Caption:
    """It takes room from the box only while cards stay BOX_CARD wide.

    It lies at the box's edge: the top on a square panel, the bottom and the neta rows on a wide
    one. What soon goes again takes no room, so that the camera stays still. On a square panel a
    caption that gets no room lies over the hand. While the hand is needed, one line that stays
    lies over the seats, and anything else over the box until it has been `read`.
    """

    def __init__(self, canvas: "Canvas", layout: "Layout", board: "Board") -> None:
        self.canvas, self.layout, self.board = canvas, layout, board
        self.area = self.picture_area = NO_AREA
        self.text = self.alert = self.picture = self.read = ""
        self.dots = 0  # the time that is left to call
        self.progress = 0, 0  # beside a lesson's picture

    def say(self, text: str, alert: str, dots: int, picture: str) -> None:
        if (text, alert, dots) != (self.text, self.alert, self.dots):
            self.board.damage.add(*self.area)
        if picture != self.picture:
            self.board.damage.add(*self.picture_area)
        self.text, self.alert, self.dots, self.picture = text, alert, dots, picture

    def arrange(self, stays: bool, spare: int, choosing: bool, seats_free: bool) -> None:
        """Sets the board's area too. `spare` is the height that the neta rows give up."""
        layout, board = self.layout, self.board
        (x, y, w, h), square = layout.box, layout.strip == layout.seats
        lasting = self._height(self.text, self.dots)
        height, lasting = max(lasting, self._height(self.alert, 0)), lasting * stays
        picture = PICTURE_HEIGHT if self.picture else 0
        taken = max(lasting + picture - spare, 0)
        beside = picture and self._fits(board.span, taken)
        if not beside:
            taken = max(lasting - spare, 0) if self._fits(board.room, lasting - spare) else 0
        board.area = x, y + taken * square, w, h - taken
        if not height:
            area = NO_AREA
        elif not square:
            area = x, y + h + spare - height, w, height
        elif taken:
            area = x, y, w, height
        elif seats_free and lasting == height == layout.seats[3]:
            area = layout.seats
        elif not choosing:
            height = max(height, layout.tray[3])
            area = x, y + h + layout.tray[3] - height, w, height
        else:
            area = x, y + h - height, w, height if self.alert or self.text != self.read else 0
        if beside:
            picture_y = y + lasting if square else y + h + spare - lasting - picture
        elif 2 * xy(sight.cell_of(board.ghost))[1] > board.span[2] + board.span[3]:
            picture_y = y + taken * square  # over the cards that are farthest from the ghost
        else:
            picture_y = (min(area[1], y + h) if area[3] and area[1] > y else y + h) - picture
        self.move_to(area, (x, picture_y, w, picture))

    def move_to(self, area: "Area" = NO_AREA, picture_area: "Area" = NO_AREA) -> None:
        for old, new in (self.area, area), (self.picture_area, picture_area):
            if old != new:
                self.board.damage.add(*old)
                self.board.damage.add(*new)
        self.area, self.picture_area = area, picture_area

    def draw(self, canvas: "Canvas", faces: "Sequence[bytes]", keys: "Sequence[bytes]") -> None:
        x, y, w, h = self.picture_area
        if h and canvas.shows(x, y, w, h):
            canvas.fill(x, y, w, h, TABLE)
            canvas.plate(x + 1, y, w - 2, h - 1, TABLE, PAPER)
            row = PICTURES.get(self.picture, self.picture)  # a lesson's stem, or a row of things
            draw_row(canvas, self.board.pieces, row, self.picture_area, faces, keys)
            draw_pips(canvas, x + MARGIN, y + h - 3, w - 2 * MARGIN, *self.progress)
        x, y, w, h = self.area
        if h and canvas.shows(x, y, w, h):
            canvas.fill(x, y, w, h, TABLE)
            canvas.plate(x + 1, y + 1, w - 2, h - 2, RED if self.alert else PAPER)
            for dot in range(self.dots):
                canvas.plate(x + w - MARGIN - (dot + 1) * TIMER_DOT, y + h // 2 - 4, 8, 8, RED)
            room, ink = self._room(self.dots), PAPER if self.alert else INK
            canvas.paragraph(self.alert or self.text, x + MARGIN, y, room, h, ink, CENTRED)

    def _fits(self, span: "Span", taken: int) -> bool:
        return (span[3] - span[2] + 1) * height_of(BOX_CARD) <= self.layout.box[3] - taken

    def _room(self, dots: int) -> int:
        return self.layout.box[2] - 2 * MARGIN - (5 * TIMER_DOT if dots else 0)

    def _height(self, text: str, dots: int) -> int:
        lines = self.canvas.lines(text, self._room(dots)) if text else 0
        return lines and max(lines * LINE + MARGIN, self.layout.strip[3])


class Scene:
    """The caption says the first there is of an `alert`, the director's `message` and a `note`."""

    def __init__(
        self, canvas: "Canvas", layout: "Layout", damage: "Damage", keys: "Sequence[bytes]"
    ) -> None:
        """`keys` are the pictures of A, B and X on this board."""
        self.canvas, self.layout, self.damage, self.keys = canvas, layout, damage, keys
        self.bar = SeatBar(canvas, layout.seats, damage)
        self.pieces = pieces = Pieces(canvas)
        self.board = Board(pieces, layout.box, damage)
        self.tray = Tray(pieces, layout, damage)
        self.shelf = Shelf(pieces, layout.strip, damage)
        self.message = self.picture = ""
        self.dots, self.progress = 0, (0, 0)
        self.caption: Caption | None = None
        self.flying: Sequence[Flier] = ()

    def show(
        self, view: "Position", viewer: int, seats: "Seats", recent: "Sequence[Event]", marked: int
    ) -> None:
        """The position at rest. The camera stays where it is."""
        board = self.board
        self.view, self.alert, self.note = view, "", ""
        self.fly(())
        self.faces = [seats.face(seat) for seat in range(view.players)]
        laid = [sight.cell_of(event[2]) for event in recent if event[0] == LAID]
        serving = sight.cell_of(view.last) if view.soy_due else 0  # a spark would hide its dish
        board.show(view, [cell for cell in laid if view.box.cells[cell] and cell != serving])
        board.hold(view.on_trial)
        self.bar.show(view, self.faces, marked)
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
        if self.caption and self.caption.read != self.caption.text:
            self.caption.read = self.caption.text
            self.arrange()

    def arrange(self) -> None:
        """Put up the caption, move it, or take it down."""
        layout, text = self.layout, self.message or self.note
        if text or self.alert or self.picture:
            if not self.caption:
                self.caption = Caption(self.canvas, layout, self.board)
            needed = layout.strip == layout.seats or self.shelf.at != NO_END
            self.caption.say(text, self.alert, self.dots, self.picture)
            stays = bool(self.picture or self.message and not self.dots)
            choosing = self.tray.asking() or self.shelf.at != NO_END
            seats_free = self.tray.at != NOWHERE and not self.shelf.forward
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
        shared = layout.strip == layout.seats
        if touches(canvas, layout.box):
            self.board.draw(canvas)
        if touches(canvas, layout.seats) and not (shared and shelf.forward):
            self.bar.draw(canvas)
        if touches(canvas, layout.tray):
            self.tray.draw(canvas)
        if (shelf.forward or not shared) and touches(canvas, shelf.area):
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
