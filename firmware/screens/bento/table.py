"""The table of Sushi Bento: what is on show, and where. Its neighbours draw, steer and animate."""

from picobento.core.bento.layout import CALL, SOY
from picobento.firmware import language, modules
from picobento.firmware.buttons import Y
from picobento.firmware.gfx.colours import PAPER
from picobento.firmware.gfx.layout import LINE, WIDTH
from picobento.firmware.language import tr
from picobento.firmware.screens.bento import panels
from picobento.firmware.screens.bento.board import Board
from picobento.firmware.screens.bento.cursor import Cursor, forced
from picobento.firmware.screens.bento.layout import (
    CELL_H,
    CELL_W,
    CREAM,
    ICON_GAP,
    IDLE,
    LACQUER,
    NARROW,
    NOTE_Y,
    POINTER,
    SEATS_NARROW,
    SEATS_WIDE,
    SHELF_H,
)
from picobento.firmware.screens.bento.pieces import Pieces
from picobento.firmware.screens.bento.preview import describe
from picobento.firmware.screens.play.table import NOBODY, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.director import Director
    from picobento.firmware.ui.screen import Hints, Task

TALLEST_SEAT, MOST_LINES = 40, 3
PITCH = CELL_W + 4  # of the cards in the tray, when they have room
BEAT_SHIFT = 8  # a thinking computer gets a dot every 256 ms


class BentoTable(Table):
    palette = "bento"

    def __init__(self, app: "App", match: "Match", director: "Director") -> None:
        super().__init__(app, match, director)
        self.pieces = Pieces(app.canvas)
        seats = SEATS_WIDE if self.width > NARROW else SEATS_NARROW
        self.board = Board(self.pieces, self.width - seats)
        self.cursor = Cursor(self)
        self.flying: Sequence[tuple[Any, int, int]] = ()  # a sprite or a card's pose, x, y
        self.tray: Sequence[int] = ()
        self.dimmed: Sequence[int] = ()
        self.icons: Sequence[bytes] = ()
        self.words, self.alert = "?", False
        self.named: object = None  # the language and the match that `names` belong to
        self.tray_y = self.heard = self.paper = 0
        self.soso = "soso" in match.game.options
        self.kept = modules.loaded()
        self.refresh()

    def refresh(self) -> None:
        if self.named != (language.code, self.match.edition):
            self.named = language.code, self.match.edition
            self.names = [self.name(seat) for seat in range(self.game.players)]
        self.update()
        if (self.asking or self.waiting) and self.cursor.stage != IDLE:
            describe(self.cursor)
        else:
            self.rest()
            self.tell("" if self.game.over else tr("bento.turn", self.names[self.game.mover]))
        self.board.x, self.board.y = self.board.middle()

    def update(self) -> None:
        """Take in the position."""
        game = self.game
        self.board.update(game)
        self.scores = game.earned()
        self.seat_height = min(NOTE_Y // (game.players + (game.spare > 0)), TALLEST_SEAT)
        self.invalidate()

    def rest(self) -> None:
        """No cursor and no marks; the tray holds the viewer's hand, or the backs of the mover's."""
        game = self.game
        self.cursor.stage = IDLE
        self.board.clear()
        self.board.recent = self.flying = ()
        if game.phase == CALL:
            self.board.move = game.last
        hidden = self.viewer == NOBODY
        self.lay_tray([0] * game.sizes[game.mover] if hidden else game.hand(self.viewer))
        if not hidden and game.out[self.viewer]:
            self.dimmed = self.tray
        self.invalidate()

    def lay_tray(self, items: "Sequence[int]", dimmed: "Sequence[int]" = ()) -> None:
        """Two rows if they are needed and the note leaves room; then the cards overlap."""
        self.tray, self.dimmed = items, dimmed
        count, room = len(items), self.height - self.tray_y
        rows = 2 if count * (CELL_W + 2) > self.width and room >= 2 * CELL_H else 1
        across = (count + rows - 1) // rows
        span = min((across - 1) * PITCH, self.width - CELL_W - 3)
        x, y = (self.width - span - CELL_W + 1) // 2, self.height - (room + rows * CELL_H - 2) // 2
        self.crowded = span < (across - 1) * CELL_W
        self.slots = [
            (x + at % across * span // max(across - 1, 1), y + at // across * CELL_H)
            for at in range(count)
        ]
        self.invalidate(0, self.tray_y - 3)

    def tell(self, text: str, icons: "Sequence[bytes]" = (), alert: bool = False) -> None:
        """Set the note. The director's message takes the place of all but alerts and questions."""
        canvas, room = self.app.canvas, self.width - 8
        if self.message and not alert:
            both = self.cursor.stage < IDLE and canvas.lines(self.message, room) < MOST_LINES
            text, icons = self.message + "\n" + text if both else self.message, ()
        paper = LACQUER if alert else CREAM if self.message else PAPER
        if (text, icons, paper) == (self.words, self.icons, self.paper):
            return
        self.paper = paper
        self.words, self.icons, self.alert, self.beat = text, icons, alert, 0
        self.note_w = w = canvas.measure(text)
        h = (canvas.lines(text, room) if w > room or "\n" in text else 1) * LINE + 1
        self.note_x = max(
            (self.width - w - sum([icon[WIDTH] + ICON_GAP for icon in icons])) // 2, 4
        )
        self.note_y = min(NOTE_Y, self.height - CELL_H - 4 - h)
        if self.tray_y != self.note_y + h:
            self.tray_y = self.note_y + h
            self.lay_tray(self.tray, self.dimmed)
            self.invalidate()
        self.invalidate(0, self.note_y, self.width, h)

    def draw(self, canvas: "Canvas") -> None:
        board, shows = self.board, canvas.shows
        if shows(0, SHELF_H, board.width, self.note_y - SHELF_H):
            board.draw()
        if shows(0, 0, board.width, SHELF_H):
            panels.draw_shelf(self, canvas)
        if shows(board.width, 0, self.width, NOTE_Y):
            panels.draw_seats(self, canvas)
        if board.move:
            board.draw_marks()
        if shows(0, self.note_y, self.width, self.tray_y - self.note_y):
            panels.draw_note(self, canvas)
        if shows(0, self.tray_y - 3, self.width, self.height):
            panels.draw_tray(self, canvas)
        if self.cursor.stage == SOY:
            x, y = self.cursor.spot(self.cursor.at)
            self.pieces.ring(self.cursor.colour, x, y)
            canvas.blit(self.pieces.art["badge"][POINTER], x - 1, SHELF_H + 2)
            self.pieces.cursor(*board.place(self.game.last))
        for thing, x, y in self.flying:
            if isinstance(thing, int):
                self.pieces.card(thing, x, y)
            else:
                canvas.blit(thing, x, y)

    def ponder(self) -> None:
        dots = (self.app.device.ticks() >> BEAT_SHIFT) % 3 + 1
        if dots != self.beat:
            self.tell(tr("bento.thinks", self.names[self.game.mover]) + " ." * dots)
            self.beat = dots

    def forced(self) -> int:
        return forced(self.game)

    def ask(self) -> None:
        # The animations make room for whatever the player opens over the table.
        modules.unload(self.kept, __name__[: -len("table")])
        self.cursor.ask()

    def steer(self, button: int) -> None:
        self.cursor.press(button)

    def steering_hints(self) -> "Hints":
        return self.cursor.keys

    def suggest(self, move: int) -> None:
        self.cursor.suggest(move)

    def show(self, move: int) -> "Task":
        if self.soso:
            from picobento.firmware.screens.bento import soso

            return (soso.referee if self.director.live else soso.show)(self, move)
        from picobento.firmware.screens.bento import motion

        return motion.show(self, move)

    def blunder(self, move: int) -> int:
        if not self.soso:
            return move
        from picobento.core.bento.soso import blunder

        game = self.game
        return blunder(game.view(game.mover), self.match.skills[game.mover], self.app.rng) or move

    def actions(self) -> "tuple[str, ...]":
        return ("bento.open",) if self.game.spare or any(self.game.out) else ()

    def act(self, action: str) -> None:
        self.app.open("bento.hands", self)

    def press(self, button: int) -> None:
        if self.waiting and button != Y:  # the referee is listening
            self.heard, self.waiting, self.pause = button, False, 0
        else:
            super().press(button)

    def hints(self) -> "Hints":
        return self.cursor.keys if self.waiting else super().hints()


SCREEN = BentoTable
