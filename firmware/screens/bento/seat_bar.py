"""The strip with everyone's face, score and cards."""

from picobento.core.bento.turns import due
from picobento.core.game import NOBODY
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE
from picobento.firmware.screens.bento.layout import (
    BADGE,
    CREAM,
    FLAG,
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

    Plate = tuple[bytes, int, int, int, int, int]  # face, score, cards, status, bans, paper

# A seat that is narrower than ROOMY_SEAT has a stroke for each card, and no number.
ROOMY_SEAT, STARRED_SEAT, WIDEST_SEAT = 80, 101, 112


def status_of(view: "Position", seat: int) -> int:
    """The badge that a seat wears."""
    return (
        FLAG if view.out[seat] else SLEEP if view.skips[seat] else MUTE if view.bans[seat] else HELD
    )


class SeatBar:
    """A plate for each seat. Its score is the referee's, in which the cards in hand count."""

    def __init__(self, pieces: "Pieces", area: "Area", damage: "Damage") -> None:
        self.pieces, self.area, self.damage = pieces, area, damage
        self.plates: list[Plate | None] = []
        self.due, self.nod = NOBODY, 0

    def show(self, view: "Position", faces: "Sequence[bytes]", marked: int = NOBODY) -> None:
        """The seat that is `marked` is lit, or else the one that is due."""
        self.set_nod(0)
        if len(self.plates) != view.players:
            self.plates = [None] * view.players
            self.pitch = min(self.area[2] // view.players, WIDEST_SEAT)
            self.left = self.area[0] + (self.area[2] - self.pitch * view.players) // 2
            self.damage.add(*self.area)
        self.due = marked if marked != NOBODY or view.over else due(view)
        self.scores = scores = view.scores()
        for seat in range(view.players):
            bans, status = view.bans[seat], status_of(view, seat)
            paper = GREY if status == FLAG else LACQUER if bans else TABLE
            paper = CREAM if seat == self.due else paper
            plate = faces[seat], scores[seat], view.sizes[seat], status, bans, paper
            if plate != self.plates[seat]:
                self.plates[seat] = plate
                self._touch(seat, self.pitch)

    def place(self, seat: int) -> "tuple[int, int]":
        """Of its face."""
        return self.left + seat * self.pitch + 2, self.area[1] + 3

    def set_nod(self, nod: int) -> None:
        """Lift the face of the seat that is due by so many pixels."""
        if nod != self.nod:
            self.nod = nod
            self._touch(self.due, BADGE + 2)

    def _touch(self, seat: int, w: int) -> None:
        self.damage.add(self.left + seat * self.pitch, self.area[1], w, self.area[3])

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.area
        canvas.fill(x, y, w, h, INK)
        x, w = self.left, self.pitch - 1
        for plate in self.plates:
            if plate and canvas.shows(x, y, w, h):
                canvas.plate(x, y + 1, w, h - 2, plate[-1])
                self._draw_plate(canvas, plate, x, y + 3)
            x += w + 1

    def _draw_plate(self, canvas: "Canvas", plate: "Plate", left: int, y: int) -> None:
        face, score, held, status, bans, paper = plate
        badges, text, roomy = self.pieces.badges, str(score), self.pitch >= ROOMY_SEAT
        ink = INK if paper == CREAM or paper == GREY else PAPER
        x, end, starred = left + 2, left + self.pitch - 2, self.pitch >= STARRED_SEAT
        if roomy:
            end -= 2 * BADGE + 2 + 2 * starred
            canvas.blit(badges[status], end, y)
            canvas.text(str(held), end + BADGE + 1, y, BADGE + 2, ink)
        width = canvas.measure(text) if roomy or status != SLEEP else BADGE
        if width > end - x - BADGE:  # three figures take the margins too
            x, end = left, end + 1
        if width <= end - x - BADGE:  # a set's points can be too long for that
            canvas.blit(face, x, y - self.nod * (paper == CREAM))
            x += BADGE
        if bans:
            canvas.blit(self.pieces.art["hush"][0], left, y + 7)
        if starred and width <= end - x - BADGE - 5:
            canvas.blit(badges[STAR], x + 4, y - 1)
            canvas.text(text, x + BADGE + 5, y, width, ink)
        elif roomy:
            canvas.text(text, (x + end - width) // 2, y, width, ink)
        elif status == SLEEP:
            canvas.blit(badges[SLEEP], (x + end - BADGE) // 2, y)
        else:
            canvas.text(text, (x + end - width) // 2, y - 3, width, ink)
            pitch = max(min((end - x) // max(held, 1), 4), 1)
            x, stroke = (x + end - pitch * held) // 2 + 1, max(pitch - 1, 1)
            for card in range(held):
                canvas.fill(x + card * pitch, y + 11, stroke, 3, ink)
