"""Look: all that the table leaves out. First the rows and the counters, then each open hand."""

from picobento.core.bento import sight
from picobento.core.bento.layout import ROW_LENGTH
from picobento.core.game import NOBODY
from picobento.firmware.app import Screen
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import ALIGN_RIGHT, CENTRED, LINE
from picobento.firmware.input.buttons import MOVE, A, B, X, Y, step
from picobento.firmware.screens.bento.layout import (
    BADGE,
    BOX_CARD,
    CREAM,
    GARI,
    HELD,
    LACQUER,
    MOST_CARD,
    NETA,
    STAR,
    WOOD,
    height_of,
)
from picobento.firmware.screens.bento.pieces import Cut, Pieces
from picobento.firmware.screens.bento.seat_bar import status_of
from picobento.firmware.ui.sound import TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.position import Position
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

TITLE, MARGIN = 20, 4
ROWS_Y, CUBE_PITCH, ROW_PITCH = 23, 15, 19
STOCK_Y, HEADS_Y, SEATS_Y, TALLEST_SEAT = 63, 81, 110, 28
NARROWEST_COLUMN, FACE_X, NAME_X, CARD_GAP = 28, 5, 22, 4


class Look(Screen):
    def __init__(self, app: "App", seats: "Seats", view: "Position", viewer: int) -> None:
        super().__init__(app)
        self.seats, self.view, self.pieces = seats, view, Pieces(app.canvas)
        self.counts = view.neta, view.gari, view.sizes, view.scores()
        badges, canvas, gap = self.pieces.badges, app.canvas, (self.width - 200) // 7
        icons = badges[NETA], self.pieces.art["cube"][GARI], badges[HELD], badges[STAR]
        worths = ["%+d" % worth for worth in view.deck.worth(view.round)] + [""]
        self.columns: list[tuple[str, bytes, str, int]] = []  # its word, icon, worth and width
        self.left = self.width - 2
        for at in range(len(icons)):
            word = tr("bento.column%d" % at)
            w = max(canvas.measure(word), BADGE + canvas.measure(worths[at]), NARROWEST_COLUMN)
            self.columns.append((word, icons[at], worths[at], w + gap))
            self.left -= w + gap
        # Each page after the first: its title, whose cards they are, and the cards.
        self.hands = [
            (tr("bento-look.passed", seats.name(seat)), seat, view.hand(seat))
            for seat in range(view.players)
            if view.out[seat] and seat != viewer
        ]
        if viewer != NOBODY and view.sizes[viewer]:
            self.hands.insert(0, (tr("bento-look.own"), viewer, view.hand(viewer)))
        if view.spare:
            self.hands.append((tr("bento-look.spare"), NOBODY, [view.spare]))
        self.page = 0

    def draw(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        if canvas.shows(0, 0, self.width, TITLE):
            self._draw_title(canvas)
        if self.page:
            self._draw_cards(self.hands[self.page - 1][2])
        else:
            if canvas.shows(0, ROWS_Y, self.width, HEADS_Y - ROWS_Y):
                self._draw_stock(canvas)
            if canvas.shows(0, HEADS_Y, self.width, SEATS_Y - HEADS_Y):
                self._draw_heads(canvas)
            self._draw_seats(canvas)

    def _draw_title(self, canvas: "Canvas") -> None:
        view, w = self.view, self.width - 2 * MARGIN
        title, seat = tr("bento.round", view.round, view.rounds), NOBODY
        if self.page:
            title, seat, _ = self.hands[self.page - 1]
        canvas.fill(0, 0, self.width, TITLE, LACQUER)
        if seat != NOBODY:
            canvas.blit(self.seats.face(seat), MARGIN, 3)
        canvas.text(title, MARGIN + BADGE + 2, 3, w - 2 * BADGE - 12, PAPER, CENTRED)
        pages = "%d/%d" % (self.page + 1, len(self.hands) + 1)
        canvas.text(pages, MARGIN, 3, w, YELLOW, ALIGN_RIGHT)

    def _draw_stock(self, canvas: "Canvas") -> None:
        view, pieces = self.view, self.pieces
        left = (self.width - ROW_LENGTH * CUBE_PITCH) // 2
        for lower in range(2):
            (gone, row), y = view.row(lower), ROWS_Y + lower * ROW_PITCH
            canvas.plate(left - 2, y, ROW_LENGTH * CUBE_PITCH + 5, ROW_PITCH - 1, WOOD)
            for at, colour in enumerate(row):
                x = left + (gone + at) * CUBE_PITCH
                if at in (0, len(row) - 1):
                    canvas.blit(pieces.art["big-cube"][colour], x, y + 1)
                else:
                    canvas.blit(pieces.art["cube"][colour], x + 2, y + 3)
        for cube in range(view.stock):
            x = (self.width + (2 * cube - view.stock) * (CUBE_PITCH + 2)) // 2
            canvas.blit(pieces.art["big-cube"][GARI], x, STOCK_Y)

    def _draw_heads(self, canvas: "Canvas") -> None:
        """Neta, gari and cards, each with its worth in this round; then the score."""
        x, (seat, points) = self.left, self.view.head_start
        if points:
            canvas.blit(self.seats.face(seat), FACE_X, HEADS_Y + LINE - 1)
            self.pieces.head_start(points, NAME_X, HEADS_Y + LINE - 1, YELLOW)
        for word, icon, worth, w in self.columns:
            canvas.text(word, x, HEADS_Y, w, PAPER, CENTRED)
            width = canvas.measure(worth)
            left = x + (w - BADGE - width) // 2
            canvas.blit(icon, left, HEADS_Y + LINE)
            canvas.text(worth, left + BADGE + 1, HEADS_Y + LINE, width, YELLOW)
            x += w

    def _draw_seats(self, canvas: "Canvas") -> None:
        view = self.view
        h = min((self.height - SEATS_Y) // view.players, TALLEST_SEAT)
        left = self.left
        for seat in range(view.players):
            y, due = SEATS_Y + seat * h, seat == view.mover
            if not canvas.shows(0, y, self.width, h):
                continue
            ink = INK if due else GREY if view.out[seat] else PAPER
            canvas.plate(2, y, self.width - 4, h - 1, CREAM if due else INK)
            y += (h - BADGE - 1) // 2
            status = status_of(view, seat)
            name, room = self.seats.name(seat), left - BADGE * (status != HELD) - NAME_X
            while canvas.measure(name) > room:
                name = name[:-1]
            canvas.blit(self.seats.face(seat), FACE_X, y)
            canvas.text(name, NAME_X, y, room, ink)
            if status != HELD:
                self.pieces.badge(status, left - BADGE, y)
            x = left
            for at in range(len(self.columns)):
                w = self.columns[at][-1]
                canvas.text(str(self.counts[at][seat]), x, y, w, ink, CENTRED)
                x += w

    def _draw_cards(self, cards: "list[int]") -> None:
        """As large as they can be with all of them in view."""
        room, across = self.height - TITLE, self.width // MOST_CARD
        while True:
            w, down = min(self.width // across, MOST_CARD), (len(cards) + across - 1) // across
            if down * height_of(w) <= room or w <= BOX_CARD:
                break
            across += 1
        cut, across = Cut(w - CARD_GAP), min(across, len(cards))
        left = (self.width - across * w + CARD_GAP) // 2
        top = TITLE + (room - down * height_of(w)) // 2 + 1
        for at, card in enumerate(cards):
            x, y = left + at % across * w, top + at // across * height_of(w)
            if self.app.canvas.shows(x, y, w, cut.h):
                self.pieces.card(sight.face(self.view.deck, card), x, y, cut)

    def hints(self) -> "Hints":
        return (MOVE, "", A, "key.next") * bool(self.hands) + (B, "key.back")

    def press(self, button: int) -> None:
        self.app.sound.play(TICK)
        if button & (B | X | Y) or button == A and self.page == len(self.hands):
            self.app.close()
        else:
            self.page = (self.page + (step(button) or 1)) % (len(self.hands) + 1)
            self.invalidate()
