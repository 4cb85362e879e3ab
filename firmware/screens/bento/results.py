"""The end of a round: the lid goes on, each score is counted up, and the players react."""

from picobento.firmware.app import FRAME_MS
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import BLUE, GREEN, GREY, INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE, WIDTH
from picobento.firmware.input.buttons import A
from picobento.firmware.screens.bento.lacquer import draw_lid
from picobento.firmware.screens.bento.layout import (
    BADGE,
    CREAM,
    GARI,
    HELD,
    LACQUER,
    NETA,
    PINK,
    STAR,
)
from picobento.firmware.screens.bento.packing import Packing
from picobento.firmware.screens.bento.pieces import HEAD_START, PORTRAIT_INKS, Pieces
from picobento.firmware.screens.play.mood import (
    CALM,
    CAMEO,
    GLOATING,
    REACH,
    REACTION_FRAMES,
    WINCING,
    draw_cameo,
)
from picobento.firmware.screens.play.verdict import Verdict
from picobento.firmware.ui import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.position import Position
    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

# The parts of a tally in the order of counting: cards first, so that from there a score only rises.
PARTS = 2, 0, 1
ROWS = b"\x00\x00\x40\x34\x24\x1f\x1d"  # their height, by the number of players
LEGEND, WORTH, TOTAL, MARGIN, INDENT = 16, 40, 48, 4, 24
PART_MS, LEAST_TICK_MS, CONFETTI = 500, 70, 14
CONFETTI_INKS = RED, GREEN, BLUE, PINK  # in the title's yellow, a piece would read as a sign


class Column:
    """One part of everyone's score: an icon and a count, and under them the points.

    `key` is that of its title. The points from earlier rounds have none, and nothing to count.
    """

    def __init__(self, icon: bytes, counts: "list[int]", worth: int = 1, key: str = "") -> None:
        self.icon, self.counts, self.worth, self.key = icon, counts, worth, key
        self.counted = -1 if key else max(counts)  # -1 until its turn comes
        self.x = self.w = 0

    def count(self, seat: int) -> int:
        return max(min(self.counts[seat], self.counted), 0) if self.key else self.counts[seat]

    def width(self, canvas: "Canvas") -> int:
        """That it needs with a count beside the icon."""
        most, least = str(max(self.counts)), str(min(self.counts))
        return BADGE + 2 + max(canvas.measure(most), canvas.measure(least))


class Results(Verdict):
    """A row for each seat, under the lid with the verdict. Few seats have room for portraits."""

    palette = "bento"

    def __init__(self, app: "App", seats: "Seats", view: "Position") -> None:
        super().__init__(app)
        self.seats, self.view, self.pieces = seats, view, Pieces(app.canvas)
        self.winners, self.row = view.winners(), ROWS[view.players]
        self.top = self.height - view.players * self.row  # of the rows
        self.names = [seats.name(seat) for seat in range(view.players)]
        self.columns = self._columns()
        self.tall = self.row > CAMEO + REACH and self._spread(CAMEO + 3 * MARGIN)
        if not self.tall:
            self._spread(INDENT)
        self.title, self.size, self.counted, self.frame = "", 1, False, 0
        self.packing = Packing(self, self.pieces, view) if app.animated else None
        if self.packing:
            self.run(self._tell(self.packing))
        else:
            self._conclude()

    def _columns(self) -> "list[Column]":
        view, badges, players = self.view, self.pieces.badges, self.view.players
        tally, worths, earlier = view.tally(view.round), view.deck.worth(view.round), view.scores()
        earlier[view.head_start[0]] -= view.head_start[1]
        icons = badges[NETA], self.pieces.art["cube"][GARI], badges[HELD]
        columns = []
        for part in PARTS:
            counts = list(tally[part * players : (part + 1) * players])
            columns.append(Column(icons[part], counts, worths[part], "bento-results.part%d" % part))
            for seat in range(players):
                earlier[seat] -= counts[seat] * worths[part]
        return [Column(badges[STAR], earlier)] * (view.round > 1) + columns

    def _spread(self, left: int) -> bool:
        """Lay the columns out from there. False if they don't fit."""
        widths = [column.width(self.app.canvas) for column in self.columns]
        spare, self.left = self.width - TOTAL - MARGIN - left - sum(widths), left
        for column, width in zip(self.columns, widths):
            column.x, column.w = left, width + spare // len(widths)
            left += column.w
        return spare >= 0

    def total(self, seat: int) -> int:
        """The sum of the parts on show, which in the end is the referee's score."""
        total = self.view.head_start[1] * (seat == self.view.head_start[0])
        for column in self.columns:
            total += column.count(seat) * column.worth
        return total

    # The telling

    def _tell(self, packing: Packing) -> "Task":
        yield from packing.close()
        self.packing = None
        self.invalidate()
        for column in self.columns[-len(PARTS) :]:
            if not self.hurried:
                yield from self._count(column)
        self._conclude()
        if self.hurried:
            self.app.hush()  # whoever is hammering A has yet to see who won
        for frame in self.frames(2 * REACTION_FRAMES):
            self._celebrate(frame)
            yield FRAME_MS
        self._celebrate(0)

    def _count(self, column: Column) -> "Task":
        most, column.counted = max(column.counts), 0
        self._announce(tr(column.key))
        self.invalidate(column.x, self.top, column.w)
        yield PART_MS // 2
        for counted in self.frames(most):
            column.counted = counted
            self.app.sound.play(sound.TICK)
            for seat, count in enumerate(column.counts):
                if count >= counted:
                    y = self.top + seat * self.row
                    self.invalidate(column.x, y, column.w, self.row)
                    self.invalidate(self.width - TOTAL - MARGIN, y, TOTAL, self.row)
            yield max(PART_MS // (most + 1), LEAST_TICK_MS)
        yield PART_MS // 2

    def _conclude(self) -> None:
        for column in self.columns:
            column.counted = max(column.counts)
        alone, finished, self.counted = len(self.winners) == 1, self.view.finished, True
        key = (("level", "leads"), ("share", "wins"))[finished][alone]
        self._announce(tr("bento-results." + key, self.names[self.winners[0]]))
        won = any(self.seats.is_human(seat) for seat in self.winners)
        self.app.sound.play(sound.GAIN if not finished else sound.WIN if won else sound.LOSE)
        self.invalidate()

    def _announce(self, title: str) -> None:
        self.title, room = title, (self.width - 2 * INDENT) // 2
        lines = self.app.canvas.lines(title, room)
        self.size = 1 + (2 * lines * LINE <= self.top - LEGEND)
        self.invalidate(h=self.top - LEGEND)

    def _celebrate(self, frame: int) -> None:
        self.frame = frame
        for seat in range(self.view.players):
            if seat in self.winners or self.tall and not self.seats.is_human(seat):
                self.invalidate(0, self.top + seat * self.row, self.left, self.row)
        if self.view.finished:
            self.invalidate(h=self.top - LEGEND)

    # Drawing

    def draw(self, canvas: "Canvas") -> None:
        if self.packing:
            self.packing.draw(canvas)
            return
        lid = self.top - LEGEND
        canvas.fill(0, lid, self.width, self.height - lid, TABLE)
        if canvas.shows(0, 0, self.width, lid):
            draw_lid(canvas, 0, 0, self.width, lid)
            if self.frame and self.view.finished:
                self._draw_confetti(canvas, lid)
            inset, ink = INDENT if self.size > 1 else MARGIN, YELLOW if self.counted else PAPER
            w = self.width - 2 * inset
            canvas.paragraph(self.title, inset, 0, w, lid, ink, CENTRED, self.size)
        if canvas.shows(0, lid, self.width, LEGEND):
            self._draw_legend(canvas, lid + 1)
        for seat in range(self.view.players):
            if canvas.shows(0, self.top + seat * self.row, self.width, self.row):
                self._draw_row(canvas, seat, self.top + seat * self.row)

    def _draw_confetti(self, canvas: "Canvas", lid: int) -> None:
        for piece in range(CONFETTI):
            y = self.frame * (3 + piece % 3) * lid // 64 - piece * 23 % lid // 2
            if 3 < y < lid - 7:
                x, tall = 8 + piece * (self.width - 8) // CONFETTI, (piece + self.frame // 3) % 2
                canvas.fill(x, y, 5 - 2 * tall, 3 + 2 * tall, CONFETTI_INKS[piece % 4])

    def _draw_legend(self, canvas: "Canvas", y: int) -> None:
        """The round, and what each thing is worth in it."""
        x = self.width - len(PARTS) * WORTH
        canvas.text(
            tr("bento.round", self.view.round, self.view.rounds), MARGIN, y, x - MARGIN, PAPER
        )
        for column in self.columns[-len(PARTS) :]:
            canvas.blit(column.icon, x, y + (BADGE - column.icon[WIDTH]) // 2)
            canvas.text("%+d" % column.worth, x + BADGE + 1, y, WORTH - BADGE - 1, YELLOW)
            x += WORTH

    def _draw_row(self, canvas: "Canvas", seat: int, y: int) -> None:
        best, h = self.counted and seat in self.winners, self.row - 1
        canvas.plate(2, y, self.width - 4, h, CREAM if best else INK)
        if canvas.shows(0, y, self.left, h):
            self._draw_player(canvas, seat, y, best)
        if canvas.shows(self.width - TOTAL - MARGIN, y, TOTAL, h):
            self._draw_total(canvas, seat, y, best)
        y += (h - LINE * (2 + self.tall)) // 2
        room = self.width - TOTAL - MARGIN - self.left
        canvas.text(self.names[seat], self.left, y, room, INK if best else PAPER)
        if seat == self.view.head_start[0]:
            x = self.left + room - HEAD_START
            self.pieces.head_start(self.view.head_start[1], x, y, LACQUER if best else YELLOW)
        for column in self.columns:
            if canvas.shows(column.x, y + LINE, column.w, h):
                self._draw_part(canvas, column, seat, y + LINE, best)

    def _draw_player(self, canvas: "Canvas", seat: int, y: int, best: bool) -> None:
        """Whoever leads is glad; only a computer is sore."""
        sore = self.counted and not self.seats.is_human(seat)
        mood, crown = GLOATING if best else WINCING if sore else CALM, self.pieces.art["crown"][0]
        crowned = best and self.view.finished
        if self.tall:
            x, y = 2 + REACH, y + (self.row - CAMEO) // 2 + 1
            portrait, animal = self.seats.portrait(seat), self.seats.animals[seat]
            draw_cameo(canvas, portrait, PORTRAIT_INKS, mood, self.frame, x, y, animal)
            if crowned:
                canvas.blit(crown, x - 2, y - REACH - 1)
        else:
            y += (self.row - BADGE) // 2 + 4 * crowned - self.frame // 4 % 2 * 2 * best
            canvas.blit(self.seats.face(seat), MARGIN + 1, y)
            if crowned:
                canvas.blit(crown, MARGIN - 1, y - 8)

    def _draw_part(self, canvas: "Canvas", column: Column, seat: int, y: int, best: bool) -> None:
        count, x = column.count(seat), column.x
        canvas.blit(column.icon, x, y + (BADGE - column.icon[WIDTH]) // 2)
        if column.counted >= 0 or not column.key:
            canvas.text(str(count), x + BADGE + 1, y, column.w - BADGE - 1, INK if best else PAPER)
        if self.tall and column.key and count:
            points = count * column.worth
            ink = LACQUER if best else PINK if points < 0 else YELLOW
            canvas.text("%+d" % points, x, y + LINE + 1, column.w, ink)

    def _draw_total(self, canvas: "Canvas", seat: int, y: int, best: bool) -> None:
        """It is grey while there is more to count."""
        text, x, h = str(self.total(seat)), self.width - TOTAL - MARGIN, min(self.row - 3, 36)
        size = 1 + (h >= 2 * LINE and 2 * canvas.measure(text) <= TOTAL)
        y += (self.row - 1 - h) // 2
        canvas.plate(x, y, TOTAL, h, YELLOW if best else TABLE if self.counted else GREY)
        ink = PAPER if self.counted and not best else INK
        canvas.text(text, x, y + (h - LINE * size) // 2, TOTAL, ink, CENTRED, size)

    def hints(self) -> "Hints":
        return super().hints() if self.counted else (A, "key.faster")

    def press(self, button: int) -> None:
        if self.counted:
            super().press(button)
        else:
            self.hurry()
