"""The two strips beside the box: the seats with their scores, and the neta rows."""

from picobento.core.bento.layout import GIVE
from picobento.core.game import NOBODY
from picobento.firmware.assets import language, sheets
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.screens.bento.layout import (
    BADGE,
    CREAM,
    FLAG,
    HALO,
    HELD,
    LACQUER,
    MUTE,
    SLEEP,
    STAR,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.bento.pieces import Pieces

# A seat that is narrower than ROOMY_SEAT has a stroke for each card, and no number.
ROOMY_SEAT, STARRED_SEAT, WIDEST_SEAT = 80, 100, 112
END, INNER, DEPTH = 16, 12, 3  # a cube at a row's end, another, and how many show from each end
BREAK = 5  # where the middle of a long row is left out
NO_END = -1


def status_of(view: "Position", seat: int) -> int:
    """The badge that a seat wears."""
    return (
        FLAG if view.out[seat] else SLEEP if view.skips[seat] else MUTE if view.bans[seat] else HELD
    )


class Plate:
    """A seat's face, score and cards. They are laid out when they change, not as they are drawn."""

    def __init__(self, x: int, y: int, w: int, h: int) -> None:
        self.x, self.y, self.w, self.h = x, y, w, h
        self.shown: object = None
        self.paper = INK
        self.nod = 0

    def lay_out(
        self, canvas: "Canvas", face: bytes, score: int, held: int, status: int, banned: int
    ) -> None:
        badges, x, y = sheets.sprites("bento-badges")["badge"], self.x + 2, self.y + 2
        text, roomy, end = str(score), self.w + 1 >= ROOMY_SEAT, self.x + self.w - 1
        self.score, self.face_x = score, x
        self.sprites: list[tuple[bytes, int, int]] = []
        self.texts: list[tuple[str, int, int, int]] = []
        self.strokes: Sequence[int] = ()
        if roomy:
            end -= 2 * BADGE + 2 + 2 * (self.w >= STARRED_SEAT)
            self.sprites.append((badges[status], end, y))
            self.texts.append((str(held), end + BADGE + 1, y, BADGE + 2))
        width = canvas.measure(text) if roomy or status != SLEEP else BADGE
        if width > end - x - BADGE:  # three figures take the margins too
            self.face_x = x = x - 2
            end += 1
        self.face = face if width <= end - x - BADGE else b""  # a set's points can be that long
        x += BADGE if self.face else 0
        if banned:
            self.sprites.append((sheets.sprite("bento", "hush"), self.x, y + 7))
        if self.w >= STARRED_SEAT and width <= end - x - BADGE - 5:
            self.sprites.append((badges[STAR], x + 4, y - 1))
            self.texts.append((text, x + BADGE + 5, y, width))
        elif not roomy and status == SLEEP:
            self.sprites.append((badges[SLEEP], (x + end - BADGE) // 2, y))
        else:
            self.texts.append((text, (x + end - width) // 2, y if roomy else y - 3, width))
            if not roomy:
                pitch = max(min((end - x) // max(held, 1), 4), 1)
                x = (x + end - pitch * held) // 2 + 1
                self.strokes, self.stroke = range(x, x + held * pitch, pitch), max(pitch - 1, 1)

    def draw(self, canvas: "Canvas") -> None:
        ink = INK if self.paper in (CREAM, GREY) else PAPER
        canvas.plate(self.x, self.y, self.w, self.h, self.paper)
        if self.face:
            canvas.blit(self.face, self.face_x, self.y + 2 - self.nod)
        for sprite, x, y in self.sprites:
            canvas.blit(sprite, x, y)
        for text, x, y, w in self.texts:
            canvas.text(text, x, y, w, ink)
        for x in self.strokes:
            canvas.fill(x, self.y + 13, self.stroke, 3, ink)


class SeatBar:
    """Everyone's plate. The score on it is the referee's, in which the cards in hand count."""

    def __init__(self, canvas: "Canvas", area: "Area", damage: "Damage") -> None:
        self.canvas, self.area, self.damage = canvas, area, damage
        self.plates: list[Plate] = []
        self.due = NOBODY

    def show(self, view: "Position", faces: "Sequence[bytes]", marked: int = NOBODY) -> None:
        """The seat that is `marked` is lit, or else the one that is due."""
        self.set_nod(0)
        if len(self.plates) != view.players:
            x, y, w, h = self.area
            pitch = min(w // view.players, WIDEST_SEAT)
            x += (w - pitch * view.players) // 2
            self.plates = [
                Plate(x + at * pitch, y + 1, pitch - 1, h - 2) for at in range(len(faces))
            ]
            self.damage.add(*self.area)
        due = NOBODY if view.over else view.caller if view.phase == GIVE else view.mover
        self.due, self.scores = due if marked == NOBODY else marked, view.scores()
        for seat, plate in enumerate(self.plates):
            banned, out = view.bans[seat] > 0, view.out[seat]
            paper = CREAM if seat == self.due else GREY if out else LACQUER if banned else TABLE
            shown = faces[seat], self.scores[seat], view.sizes[seat], status_of(view, seat), banned
            if (shown, language.code) != plate.shown:
                plate.lay_out(self.canvas, *shown)
            elif paper == plate.paper:
                continue
            plate.shown, plate.paper = (shown, language.code), paper
            self.damage.add(plate.x, plate.y, plate.w, plate.h)

    def place(self, seat: int) -> "tuple[int, int]":
        """Of its face."""
        return self.plates[seat].x + 2, self.plates[seat].y + 2

    def set_nod(self, nod: int) -> None:
        """Lift the face of the seat that is due by so many pixels."""
        if self.due != NOBODY and nod != self.plates[self.due].nod:
            plate = self.plates[self.due]
            plate.nod = nod
            self.damage.add(plate.x, plate.y, BADGE + 2, plate.h)

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.area
        canvas.fill(x, y, w, h, INK)
        for plate in self.plates:
            if canvas.shows(plate.x, y, plate.w, h):
                plate.draw(canvas)


class Shelf:
    """The two neta rows side by side, with their four ends large and their middles left out."""

    def __init__(self, pieces: "Pieces", area: "Area", damage: "Damage") -> None:
        self.pieces, self.area, self.damage = pieces, area, damage
        self.rows: list[list[int]] = []
        self.forward = False  # it is shown even where it has to cover the seats
        self.at = self.pointer = NO_END
        self.wrong = False

    def show(self, view: "Position") -> None:
        rows = [list(view.row(lower)[1]) for lower in range(2)]
        if rows != self.rows or self.forward or self.pointer != NO_END:
            self.go_to(NO_END)
            self.damage.add(*self.area)
        self.rows, self.forward, self.pointer = rows, False, NO_END

    def bring_forward(self, forward: bool) -> None:
        if forward != self.forward:
            self.forward = forward
            self.damage.add(*self.area)

    def go_to(self, end: int, wrong: bool = False) -> None:
        for touched in self.at, end:
            if touched != NO_END:
                x, y = self.place(touched)
                self.damage.add(x - 2 * HALO, y - 2 * HALO, END + 4 * HALO, END + 4 * HALO)
        self.at, self.wrong = end, wrong

    def point_at(self, end: int) -> None:
        self.pointer = end
        self.damage.add(*self.area)

    def take(self, end: int) -> None:
        self.rows[end // 2].pop(-(end % 2))
        self.damage.add(*self.area)

    def place(self, end: int) -> "tuple[int, int]":
        x, y, w, h = self.area
        count = len(self.rows[end // 2])
        length = min(count, 2 * DEPTH) * INNER + min(count, 2) * (END - INNER + 1)
        length += BREAK * (count > 2 * DEPTH)
        x += w * (end // 2 * 2 + 1) // 4 - length // 2
        return x + (length - END) * (end % 2 and count > 1), y + (h - END) // 2

    def draw(self, canvas: "Canvas") -> None:
        left, top, w, h = self.area
        pieces = self.pieces
        canvas.fill(left, top, w, h, TABLE)
        for lower, row in enumerate(self.rows):
            (x, y), (last, _) = self.place(2 * lower), self.place(2 * lower + 1)
            if not row or not canvas.shows(x - HALO, top, last - x + END + 2 * HALO, h):
                continue
            canvas.plate(x - HALO, y - 1, last - x + END + 2 * HALO, END + 2, INK)
            for depth in range(1, min(DEPTH, len(row) - 1)):
                inset, inner = (depth - 1) * INNER + 1, y + (END - INNER) // 2
                canvas.blit(pieces.sprite("cube", row[depth]), x + END + inset, inner)
                canvas.blit(pieces.sprite("cube", row[-1 - depth]), last - INNER - inset, inner)
            for colour, at in (row[0], x), (row[-1], last):
                if self.at != NO_END:
                    canvas.plate(at - 1, y - 1, END + 2, END + 2, YELLOW)
                canvas.blit(pieces.sprite("big-cube", colour), at, y)
        if self.pointer not in (NO_END, self.at):
            x, y = self.place(self.pointer)
            canvas.outline(x - 3, top, END + 6, h, PAPER, 3)

    def draw_cursor(self) -> None:
        x, y = self.place(self.at)
        self.pieces.corners(x - 2, y - 1, END + 5, END + 3, self.wrong)
