"""Draws the box: the laid cards and their cubes, the card in question, and what is said of it."""

from picobento.core.bento import sight
from picobento.core.bento.layout import (
    BOX,
    FULL_COLUMN,
    FULL_ROW,
    unpack,
    xy,
)
from picobento.firmware.gfx.colours import INK, PAPER, RED, TABLE
from picobento.firmware.screens.bento import camera
from picobento.firmware.screens.bento.layout import (
    BADGE,
    BOX_CARD,
    DOT,
    HALO,
    PINK,
    POINTER,
)
from picobento.firmware.screens.bento.pieces import Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face, Span
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.camera import Shot
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.bento.pieces import Pieces

WALL, THIN_WALL = 4, 2
LINES = BOX + 1  # five cards across leave room on both sides
# The length of a face, and places in it. An empty cell has no baran, and then the edges on offer.
FACE, OFFER_AT, BARAN_AT, ARROWS_AT = 4, 0, 1, 2
NONE_RINGED = -1
UNWANTED = -1  # in place of a fault: the card fits, but a lesson asks for something else


class Board:
    """The *ghost* is a card that isn't in the box yet: one being aimed, on trial, or just laid."""

    def __init__(self, pieces: "Pieces", area: "Area", damage: "Damage") -> None:
        self.pieces, self.whole, self.damage = pieces, area, damage
        self.area = area  # what a caption leaves of it
        self.shot: Shot = BOX_CARD, 0, 0
        self.cut = Cut(BOX_CARD)
        self.cursor = 0
        self.grid = bytearray(LINES * LINES * FACE)  # a face for each cell of `room`

    def show(self, view: "Position") -> None:
        """Take in a position, and drop every mark."""
        self.touch(self.cursor)
        self.deck = view.deck
        self.span, self.room = sight.span(view.box), sight.room(view.box)
        self.grid[:] = bytes(len(self.grid))
        for x, y, face in sight.laid(view):
            at = self._index(x, y)
            self.grid[at : at + FACE] = bytes(face)
        for x, y, edges in sight.offers(view.box):
            self.grid[self._index(x, y) + OFFER_AT] = edges
        self.cubes = sight.cubes(view)
        self.ghost = self.cursor = self.pointer = self.fault = self.lines = 0
        self.ghost_face: Face = 0, 0, 0, 0
        self.culprits: Sequence[int] = ()
        self.dots: Sequence[int] = ()
        self._dot_spots: Sequence[tuple[int, int]] = ()
        self.recent: Sequence[int] = ()
        self.ringed = NONE_RINGED
        self.damage.add(*self.whole)

    # The camera

    def framing(self, cell: int = 0) -> "Shot":
        """The shot that shows every card, and this cell or else the ghost's."""
        return self._frame(self.span, self.room, cell or sight.cell_of(self.ghost))

    def framing_of(self, view: "Position") -> "Shot":
        """The shot that another position would get."""
        box = view.box
        return self._frame(sight.span(box), sight.room(box), sight.cell_of(view.on_trial))

    def _frame(self, needed: "Span", wanted: "Span", cell: int) -> "Shot":
        if cell:
            x, y = xy(cell)
            needed, wanted = camera.including(needed, x, y), camera.including(wanted, x, y)
        return camera.frame(self.area, needed, wanted)

    def shoot(self, shot: "Shot", moving: bool = False) -> None:
        """While the camera is `moving` there is no cursor, so nothing beside the box changes."""
        if shot != self.shot or moving == self.cut.fine:
            x, y, w, h = self.whole
            if self.cursor and (self.cut.fine or not moving):
                y, w, h = y - HALO, w + HALO, h + 2 * HALO
            self.damage.add(x, y, w, h)
            if shot[0] != self.cut.w:
                self.cut.resize(shot[0])
            self.shot, self.cut.fine = shot, not moving
            self._dot_spots = [self._dot(cell) for cell in self.dots]

    def place(self, cell: int) -> "tuple[int, int]":
        x, y = xy(cell)
        return self.shot[1] + x * self.cut.w, self.shot[2] + y * self.cut.h

    def middle(self, cell: int, size: int) -> "tuple[int, int]":
        """Where something of that size lies in the middle of a cell."""
        x, y = self.place(cell)
        return x + (self.cut.w - size) // 2, y + (self.cut.h - size) // 2

    def touch(self, cell: int, other: int = 0) -> None:
        """Have a cell painted again, or all from it to another."""
        if cell:
            (x, y), (far_x, far_y) = self.place(cell), self.place(other or cell)
            w, h = self.cut.w + abs(far_x - x), self.cut.h + abs(far_y - y)
            self.damage.add(min(x, far_x) - HALO, min(y, far_y) - HALO, w + 2 * HALO, h + 2 * HALO)

    # Marks

    def hold(self, move: int, framed: bool = True, lines: int = 0) -> None:
        """Make a placement the ghost, or 0 for none. `lines` are those that it would complete."""
        self._touch_ghost()
        _, card, turned, cell = unpack(move)
        self.ghost, self.ghost_face = move, sight.face(self.deck, card, turned)
        self.cursor, self.lines = cell if framed else 0, lines
        self.fault, self.culprits = 0, ()
        self._touch_ghost()

    def blame(self, fault: int, culprits: "Sequence[int]" = ()) -> None:
        """Show what is wrong with the ghost."""
        self.fault, self.culprits = fault, culprits
        self._touch_ghost()

    def mark(self, cells: "Sequence[int]") -> None:
        """Put a dot on each of these cells."""
        spots = [self._dot(cell) for cell in set(cells)]
        for x, y in set(spots) ^ set(self._dot_spots):
            self.damage.add(x, y, BADGE, BADGE)
        self.dots, self._dot_spots = cells, spots

    def ring(self, colour: int) -> None:
        """Single out the cubes of a colour."""
        for cell, colours in self.cubes.items():
            if colour in colours or self.ringed in colours:
                self.touch(cell)
        self.ringed = colour

    def _touch_ghost(self) -> None:
        cell = sight.cell_of(self.ghost)
        self.touch(cell)
        for other in self.culprits:
            self.touch(cell, other)
        for line in self._full_lines():
            self.damage.add(*line)

    # Drawing

    def draw(self, canvas: "Canvas") -> None:
        """The hot path of a cursor move: it looks only at the cells that are being repainted."""
        pieces, cut, grid = self.pieces, self.cut, self.grid
        w, h, (_, x0, y0) = cut.w, cut.h, self.shot
        left, top, right, bottom, _ = canvas.clip
        west, east, north, south = self.room
        self._draw_floor(canvas)
        first, last = max((left - x0) // w, west), min((right - 1 - x0) // w, east)
        for row in range(max((top - y0) // h, north), min((bottom - 1 - y0) // h, south) + 1):
            at = self._index(first, row)
            for column in range(first, last + 1):
                if grid[at + BARAN_AT]:
                    pieces.card(grid[at : at + FACE], x0 + column * w, y0 + row * h, cut)
                elif grid[at + OFFER_AT] and cut.fine:
                    pieces.tufts(grid[at + OFFER_AT], x0 + column * w, y0 + row * h, cut)
                at += FACE
        for cell in self.recent if cut.fine else ():
            x, y = self.place(cell)
            if canvas.shows(x, y, w, h):
                canvas.blit(pieces.sprite("spark", 0), x + 1, y + 1)
        for x, y in self._dot_spots:
            if canvas.shows(x, y, BADGE, BADGE):
                pieces.badge(DOT, x, y)
        if self.ghost:
            x, y = self.place(sight.cell_of(self.ghost))
            if canvas.shows(x, y, w, h):
                canvas.fill(x, y, w, h, INK)  # over the tufts
                pieces.card(self.ghost_face, x, y, cut)
        for x, y, long, broad in self._full_lines() if self.lines else ():
            canvas.outline(x, y, long, broad, RED, 3)
            canvas.outline(x + 1, y + 1, long - 2, broad - 2, PINK)
        for cell, colours in self.cubes.items():
            x, y = self.place(cell)
            if left - w - HALO < x < right + HALO and top - h - HALO < y < bottom + HALO:
                pieces.cubes(colours, x, y, cut, self.ringed)
                self._draw_covered_arrows(cell, x, y)

    def draw_marks(self, canvas: "Canvas") -> None:
        """The cursor and its kin, which may reach over the parts beside the box."""
        pieces, w, h = self.pieces, self.cut.w, self.cut.h
        if self.cursor and self.cut.fine and self._in_view(self.cursor):
            x, y = self.place(self.cursor)
            pieces.corners(x, y, w, h, self.fault != 0)
            if self.ghost:
                pieces.arrows(self.ghost_face[ARROWS_AT], x, y, self.cut)
            if self.fault and all(map(self._in_view, self.culprits)):
                from picobento.firmware.screens.bento.faults import draw_fault

                culprits = [self.place(cell) for cell in self.culprits]
                draw_fault(canvas, pieces, self.fault, (x, y, w, h), culprits)
        if self.pointer and self.pointer != self.cursor and self._in_view(self.pointer):
            x, y = self.middle(self.pointer, BADGE)
            pieces.badge(POINTER, x, y)

    def _in_view(self, cell: int) -> bool:
        (x, y), (left, top, w, h) = self.place(cell), self.whole
        return 0 <= x - left <= w - self.cut.w and 0 <= y - top <= h - self.cut.h

    def _draw_floor(self, canvas: "Canvas") -> None:
        """Black lacquer where cards may lie, with a wall on each side that is fixed."""
        west, east, north, south = self.room
        (w, x, y), h, span = self.shot, self.cut.h, self.span
        x, y, w, h = x + west * w, y + north * h, (east - west + 1) * w, (south - north + 1) * h
        canvas.fill(self.whole[0], self.whole[1], self.whole[2], self.whole[3], TABLE)
        across = WALL if span[1] - span[0] == BOX - 1 else 0
        down = WALL if span[3] - span[2] == BOX - 1 else 0
        if across or down:
            canvas.fill(x - across - 1, y - down - 1, w + 2 * across + 1, h + 2 * down + 1, RED)
        if across and w > self.whole[2] - 2 * WALL:  # only the empty cells leave room for walls
            x, w = x + THIN_WALL + 1, w - 2 * THIN_WALL - 1
        canvas.fill(x - 1, y - 1, w + 1, h + 1, INK)

    def _draw_covered_arrows(self, cell: int, x: int, y: int) -> None:
        """A user's set may have arrows and a dish on one card."""
        if cell == sight.cell_of(self.ghost):
            arrows = self.ghost_face[ARROWS_AT]
        else:
            column, row = xy(cell)
            arrows = self.grid[self._index(column, row) + ARROWS_AT]
        if arrows:
            self.pieces.arrows(arrows, x, y, self.cut, PAPER)

    def _index(self, column: int, row: int) -> int:
        return ((row - self.room[2]) * LINES + column - self.room[0]) * FACE

    def _dot(self, cell: int) -> "tuple[int, int]":
        """A cell that is half out of view has its dot in the half that shows."""
        (x, y), (left, top, w, h) = self.middle(cell, BADGE), self.whole
        if -BADGE < x - left < w and -BADGE < y - top < h:
            return min(max(x, left), left + w - BADGE), min(max(y, top), top + h - BADGE)
        return x, y

    def _full_lines(self) -> "list[Area]":
        if not self.lines:
            return []
        column, row = xy(sight.cell_of(self.ghost))
        west, _, north, _ = camera.including(self.span, column, row)
        (w, x, y), h = self.shot, self.cut.h
        across = [(x + west * w - 1, y + row * h - 1, BOX * w + 1, h + 1)]
        down = [(x + column * w - 1, y + north * h - 1, w + 1, BOX * h + 1)]
        return (across if self.lines & FULL_ROW else []) + (
            down if self.lines & FULL_COLUMN else []
        )
