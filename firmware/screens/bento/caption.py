"""What the table says, with a lesson's picture: where the two lie, and what they look like."""

from picobento.core.bento import sight
from picobento.core.bento.layout import xy
from picobento.firmware.gfx.colours import INK, PAPER, RED, TABLE
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.screens.bento.layout import BOX_CARD, height_of
from picobento.firmware.screens.bento.pictures import PICTURES, draw_row
from picobento.firmware.screens.play.pips import PIPS_HEIGHT, draw_pips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.sight import Span
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.board import Board
    from picobento.firmware.screens.bento.layout import Area, Layout

MARGIN, TIMER_DOT, PICTURE_HEIGHT = 4, 9, 36
NO_AREA = 0, 0, 0, 0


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
        (x, y, w, h), square = layout.box, layout.square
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
            draw_pips(canvas, x + MARGIN, y + h - PIPS_HEIGHT - 1, w - 2 * MARGIN, *self.progress)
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
