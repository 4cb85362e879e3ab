"""The strip with the neta rows."""

from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.screens.bento.layout import HALO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Layout
    from picobento.firmware.screens.bento.pieces import Pieces

END, INNER, DEPTH = 16, 12, 3  # a cube at a row's end, another, and how many show from each end
BREAK = 5  # where the middle of a long row is left out
NO_END = -1


class Shelf:
    """The two rows side by side, with their four ends large and their middles left out."""

    def __init__(self, pieces: "Pieces", layout: "Layout", damage: "Damage") -> None:
        self.pieces, self.area, self.damage = pieces, layout.strip, damage
        self.shared = layout.square  # it has the place of the seats
        self.shown = not self.shared
        self.rows: list[bytes] = []
        self.at = self.pointer = NO_END
        self.wrong = False

    def show(self, view: "Position") -> None:
        """With no cursor, and not in front of the seats."""
        self.go_to(NO_END)
        self.bring_forward(False)
        rows = [view.row(0)[1], view.row(1)[1]]
        if rows != self.rows or self.pointer != NO_END:
            self.rows = rows
            self.point_at(NO_END)

    def bring_forward(self, forward: bool) -> None:
        if self.shared and forward != self.shown:
            self.shown = forward
            self.damage.add(*self.area)

    def go_to(self, end: int, wrong: bool = False) -> None:
        if (end == NO_END) != (self.at == NO_END):  # all four ends light up, or go out
            self.damage.add(*self.area)
        for touched in self.at, end:
            if touched != NO_END:
                x, y = self.place(touched)
                self.damage.add(x - 2 * HALO, y - 2 * HALO, END + 4 * HALO, END + 4 * HALO)
        self.at, self.wrong = end, wrong

    def point_at(self, end: int) -> None:
        self.pointer = end
        self.damage.add(*self.area)

    def take(self, end: int) -> None:
        row = self.rows[end // 2]
        self.rows[end // 2] = row[:-1] if end % 2 else row[1:]
        self.damage.add(*self.area)

    def place(self, end: int) -> "tuple[int, int]":
        left, right = self._ends(end // 2)
        return right if end % 2 else left, self.area[1] + (self.area[3] - END) // 2

    def _ends(self, lower: int) -> "tuple[int, int]":
        """The x of a row's first and last cube."""
        count = len(self.rows[lower])
        length = min(count, 2 * DEPTH) * INNER + min(count, 2) * (END - INNER + 1)
        length += BREAK * (count > 2 * DEPTH)
        x = self.area[0] + self.area[2] * (2 * lower + 1) // 4 - length // 2
        return x, x + (length - END) * (count > 1)

    def draw(self, canvas: "Canvas") -> None:
        left, top, w, h = self.area
        small, big, y = self.pieces.art["cube"], self.pieces.art["big-cube"], top + (h - END) // 2
        canvas.fill(left, top, w, h, TABLE)
        for lower in range(2):
            row, (x, last) = self.rows[lower], self._ends(lower)
            if not row or not canvas.shows(x - HALO, top, last - x + END + 2 * HALO, h):
                continue
            canvas.plate(x - HALO, y - 1, last - x + END + 2 * HALO, END + 2, INK)
            for depth in range(1, min(DEPTH, len(row) - 1)):
                inset, inner = (depth - 1) * INNER + 1, y + (END - INNER) // 2
                canvas.blit(small[row[depth]], x + END + inset, inner)
                canvas.blit(small[row[-1 - depth]], last - INNER - inset, inner)
            if self.at != NO_END:
                canvas.plate(x - 1, y - 1, END + 2, END + 2, YELLOW)
                canvas.plate(last - 1, y - 1, END + 2, END + 2, YELLOW)
            canvas.blit(big[row[0]], x, y)
            canvas.blit(big[row[-1]], last, y)
        if self.pointer != NO_END and self.pointer != self.at:
            canvas.outline(self.place(self.pointer)[0] - 3, top, END + 6, h, PAPER, 3)

    def draw_cursor(self) -> None:
        x, y = self.place(self.at)
        self.pieces.corners(x - 2, y - 1, END + 5, END + 3, self.wrong)
