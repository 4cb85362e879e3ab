"""The strip of neta rows."""

from picobento.firmware.gfx.colours import TABLE, YELLOW
from picobento.firmware.screens.bento.layout import (
    BADGE,
    HALO,
    LACQUER,
    POINTER,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.bento.pieces import Pieces

END, INNER, DEPTH = 16, 12, 3  # a cube at a row's end, another, and how many show from each end
BREAK = 5  # where the middle of a long row is left out
NO_END = -1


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
        if rows != self.rows or self.forward:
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
        canvas.fill(left, top, w, h, LACQUER)
        for lower, row in enumerate(self.rows):
            (x, y), (last, _) = self.place(2 * lower), self.place(2 * lower + 1)
            if not row or not canvas.shows(x - HALO, top, last - x + END + 2 * HALO, h):
                continue
            canvas.plate(x - HALO, y - 1, last - x + END + 2 * HALO, END + 2, TABLE)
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
            pieces.badge(POINTER, x + (-BADGE if self.pointer % 2 else END), y)

    def draw_cursor(self) -> None:
        x, y = self.place(self.at)
        self.pieces.corners(x - 2, y - 1, END + 5, END + 3, self.wrong)
