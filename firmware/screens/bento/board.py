"""Draws the box: the laid cards and their cubes, the card in question, and what is said of it."""

from picobento.core.bento import sight
from picobento.core.bento.layout import (
    ARROW_SHIFT,
    BARAN,
    BOX,
    COLOUR_SHIFT,
    FULL_COLUMN,
    FULL_ROW,
    NO_BARAN,
    ORIGIN,
    SOUTHWARD,
    unpack,
    xy,
)
from picobento.core.viper import kernel, ptr8, ptr16
from picobento.firmware.gfx.colours import INK, PAPER, RED, YELLOW
from picobento.firmware.gfx.layout import CLIP_BOTTOM, CLIP_LEFT, CLIP_RIGHT, CLIP_TOP
from picobento.firmware.screens.bento.lacquer import ACROSS, DOWN, Lacquer
from picobento.firmware.screens.bento.layout import (
    BADGE,
    BOX_CARD,
    CROSS,
    DOT,
    GARI,
    HALO,
    PINK,
    POINTER,
    WALL,
    frame,
    including,
)
from picobento.firmware.screens.bento.pieces import PAPERS, Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from picobento.core.bento.position import Position
    from picobento.core.bento.sight import Face, Span
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Area, Shot
    from picobento.firmware.screens.bento.pieces import Pieces

# In `marks`: cubes, a dish or lit arrows lie on it; it has a spark; a dot; its line is full.
TRIMMED, RECENT, DOTTED, GILDED = 1, 2, 4, 8
ARROWS_AT = 2  # in a face
NONE_RINGED = NO_DOT = -1
DOT_HOP = 3
REACH = BADGE // 2 + DOT_HOP  # how far a dot, or the ring round a cube, may lie outside its cell
SLACK = 16  # the steps in which a wall moves
SEAM = 20  # the size of the frame round two edges that don't join
UNWANTED = -1  # in place of a fault: the card fits, but a lesson asks for something else


class Board:
    """The *ghost* is a card that isn't in the box yet: one being aimed, on trial, or just laid.

    Whatever changes has just that part painted again. While the camera is `moving`, only the box
    and the cards are drawn, without their trimmings. The walls stand round the `room`, or with
    some `slack` on their way there from the room before.
    """

    def __init__(self, pieces: "Pieces", area: "Area", damage: "Damage") -> None:
        self.pieces, self.damage = pieces, damage
        self.whole, self.lacquer = area, Lacquer(area)
        self.area = area  # what a caption leaves of it
        self.shot: Shot = BOX_CARD, 0, 0
        self.cut, self.moving = Cut(BOX_CARD), False
        self.room: Span = 0, 0, 0, -1
        self.former_room, self.slack, self.fixed = self.room, 0, 0
        self.cells = self.edges = self.marks = bytearray(256)  # see `Box`, and `sight.edges`
        self.cubes: dict[int, list[int]] = {}  # on each card; in an empty cell, the gari it earns
        self.ghost = self.cursor = self.pointer = self.fault = self.lines = self.serving = 0
        self.ringed, self.raised = NONE_RINGED, 0  # a colour; the cell whose dot is lifted
        self.culprits: Sequence[int] = ()
        self.dots: Sequence[int] = ()
        self.recent: Sequence[int] = ()
        self.met: dict[int, int] = {}
        self._seen: object = None  # what was read, if nothing has been changed since
        self._fitted: object = None  # what the lacquer was fitted to
        self._frames: Sequence[Area] = ()  # round the lines that the ghost completes

    def show(self, view: "Position", recent: "Sequence[int]" = ()) -> None:
        """Take in a position and its newest cells, and drop every other mark."""
        self._touch_marks()
        self.cursor = self.pointer = 0
        self.hold(0)
        self.mark(())
        self.ring(NONE_RINGED)
        if self.lacquer.pinch_x or self.lacquer.pinch_y:
            self.pinch(ACROSS if self.lacquer.pinch_x else DOWN, 0)
        box = view.box
        seen = box.cells, view.spots, view.soy_due, view.arrows, view.stock, view.over, view.deck
        if seen != self._seen:
            self._seen = seen
            self._take_in(view)
            self._lay_out()
        self._move_marks(RECENT, self.recent, recent, self.touch)
        self.recent = recent

    def pack(self, view: "Position") -> None:
        """The box at the end of a round, shut tight round its cards."""
        self.span = self.room = sight.span(view.box)
        self.fixed = ACROSS | DOWN
        self._read(view)
        self.shoot(frame(self.whole, self.span, self.span, 0))

    def _take_in(self, view: "Position") -> None:
        """And have all that has changed painted again."""
        cells, edges, marks, cubes = self.cells, self.edges, self.marks, self.cubes
        fixed, changed = self.fixed, [self.serving] + list(self.met)
        west, east, north, south = self.span = sight.span(view.box)
        self.fixed = ACROSS * (east - west == BOX - 1) | DOWN * (south - north == BOX - 1)
        self.former_room, self.room = self.room, sight.room(view.box)
        self._read(view)
        if self.room != self.former_room or self.fixed != fixed:
            self.damage.add(*self.whole)
            return
        for cell in changed + [self.serving] + list(self.met):
            self.touch(cell)
        for cell in sight.cells_in(self.room):
            if (
                cells[cell] != self.cells[cell]
                or edges[cell] != self.edges[cell]
                or marks[cell] != self.marks[cell]
                or marks[cell]
                and cubes.get(cell) != self.cubes.get(cell)
            ):
                self.touch(cell)

    def _read(self, view: "Position") -> None:
        self.deck, self.dish = view.deck, view.soy_due
        self.cells, self.edges = cells, edges = view.box.cells, sight.edges(view)
        self.cubes, self.met = sight.cubes(view), sight.met(view)
        self.serving = sight.cell_of(view.last) if view.soy_due else 0
        for cell in sight.cells_in(self.room):
            if edges[cell] and not cells[cell] and (gari := sight.prize(view, cell)):
                self.cubes[cell] = [GARI] * gari
        self.marks = marks = bytearray(256)
        for trimmed in self.cubes, self.met, (self.serving,):
            for cell in trimmed:
                marks[cell] = TRIMMED
        for cell in self.recent:
            marks[cell] |= RECENT

    # The camera

    def framing(self, cell: int = 0) -> "Shot":
        """The shot that shows the cards, and this cell or else the ghost's."""
        cell = cell or sight.cell_of(self.ghost)
        return frame(self.area, self.span, self.room, cell)

    def shoot(self, shot: "Shot", moving: bool = False, slack: int = 0) -> None:
        if shot != self.shot or moving != self.moving or slack != self.slack:
            self._touch_marks()
            if moving:
                self.cut.scale(shot[0])
            elif self.moving or shot[0] != self.cut.w:
                self.cut.resize(shot[0])
            self.shot, self.moving, self.slack = shot, moving, slack
            self._lay_out()
            self._touch_marks()
            self.damage.add(*self.area)

    def pinch(self, walls: int, depth: int) -> None:
        """Have those walls press in by so many pixels."""
        lacquer = self.lacquer
        x, y, w, h = lacquer.outside
        reach = WALL + max(depth, lacquer.pinch_x, lacquer.pinch_y)
        if walls == ACROSS:
            self.damage.add(x, y, reach, h)
            self.damage.add(x + w - reach, y, reach, h)
        else:
            self.damage.add(x, y, w, reach)
            self.damage.add(x, y + h - reach, w, reach)
        lacquer.pinch_x, lacquer.pinch_y = depth * (walls == ACROSS), depth * (walls == DOWN)
        self._fit_lacquer()

    def place(self, cell: int) -> "tuple[int, int]":
        x, y = xy(cell)
        return self.shot[1] + x * self.cut.w, self.shot[2] + y * self.cut.h

    def middle(self, cell: int, size: int) -> "tuple[int, int]":
        """Where something of that size lies in the middle of a cell."""
        x, y = self.place(cell)
        return x + (self.cut.w - size) // 2, y + (self.cut.h - size) // 2

    def touch(self, cell: int) -> None:
        """Have a cell painted again, with room for the cursor."""
        if cell:
            x, y = self.place(cell)
            self.damage.add(x - HALO, y - HALO, self.cut.w + 2 * HALO, self.cut.h + 2 * HALO)

    def _touch_marks(self) -> None:
        """These may reach over the parts beside the box."""
        if not self.moving:
            self.touch(self.cursor)
            self.touch(self.pointer)

    # Marks

    def hold(self, move: int, framed: bool = True, lines: int = 0) -> None:
        """Make a placement the ghost, or 0 for none. `lines` are those that it would complete."""
        if not (move or self.ghost):
            return
        self._touch_ghost()
        _, card, turned, cell = unpack(move)
        self.ghost = move
        self.ghost_face: Face = sight.face(self.deck, card, turned)
        self.cursor, self.lines = cell if framed else 0, lines
        self.fault, self.culprits = 0, ()
        self._frames = self._full_lines() if lines else ()
        self._touch_ghost()

    def blame(self, fault: int, culprits: "Sequence[int]" = ()) -> None:
        """Show what is wrong with the ghost."""
        self.fault, self.culprits = fault, culprits
        self._touch_ghost()

    def point_at(self, cell: int) -> None:
        self.touch(self.pointer)
        self.pointer = cell
        self.touch(cell)

    def mark(self, cells: "Sequence[int]") -> None:
        """Put a dot on each of these cells, and on no other."""
        self.raise_dot(NO_DOT)
        self._move_marks(DOTTED, self.dots, cells, self._touch_dot)
        self.dots = cells

    def _move_marks(
        self, mark: int, old: "Sequence[int]", new: "Sequence[int]", touch: "Callable[[int], None]"
    ) -> None:
        for these, others in (old, new), (new, old):
            for cell in these:
                if cell not in others:
                    self.marks[cell] ^= mark
                    touch(cell)

    def raise_dot(self, at: int) -> None:
        """Lift one dot a little, if there are so many, and no other."""
        cell = self.dots[at] if 0 <= at < len(self.dots) else 0
        if cell != self.raised:
            self._touch_dot(self.raised)
            self.raised = cell
            self._touch_dot(cell)

    def _touch_dot(self, cell: int) -> None:
        if cell:
            x, y = self._dot(*self.place(cell))
            self.damage.add(x, y - DOT_HOP, BADGE, BADGE + DOT_HOP)

    def gild(self, cell: int) -> None:
        self.marks[cell] |= GILDED
        self._seen = None
        self.touch(cell)

    def ring(self, colour: int) -> None:
        """Single out the cubes of a colour."""
        for cell, colours in self.cubes.items() if colour != self.ringed else ():
            if colour in colours or self.ringed in colours:
                self.touch(cell)
        self.ringed = colour

    def pile(self, cell: int, colours: "list[int]") -> None:
        """Put these cubes on a cell, in place of those that it has."""
        self.cubes[cell], self._seen = colours, None
        self.marks[cell] |= TRIMMED
        self.touch(cell)

    def _touch_ghost(self) -> None:
        cell = sight.cell_of(self.ghost)
        self.touch(cell)
        for other in self.culprits:
            x, y = xy(cell)
            x, y, w, h = self._area_of(including((x, x, y, y), other))
            self.damage.add(x - HALO, y - HALO, w + 2 * HALO, h + 2 * HALO)
        for line in self._frames:
            self.damage.add(*line)

    # Drawing

    def draw(self, canvas: "Canvas") -> None:
        """The hot path of a cursor move: it looks only at the cells that are being repainted."""
        self.lacquer.draw_under(canvas)
        self._visit(canvas, False)
        self.lacquer.draw_over(canvas)
        if self.ghost:
            self._draw_ghost(canvas)
        if not self.moving:
            self._visit(canvas, True)

    @kernel
    def _visit(self, canvas: "Canvas", trimmings: bool) -> None:
        """Draw the cards or tufts of the cells that are being repainted, or what lies on them."""
        clip: ptr16 = canvas.clip
        cells: ptr8 = self.cells
        edges: ptr8 = self.edges
        marks: ptr8 = self.marks
        papers: ptr8 = PAPERS
        pieces, cut, room, shot = self.pieces, self.cut, self.room, self.shot
        w: int = cut.w
        h: int = cut.h
        west: int = room[0]
        north: int = room[2]
        columns = int(room[1]) - west + 1
        reach = REACH if trimmings else 0
        y = int(shot[2]) + north * h
        for row in range(north, int(room[3]) + 1):
            if y + h + reach > clip[CLIP_TOP] and y - reach < clip[CLIP_BOTTOM]:
                x = int(shot[1]) + west * w
                first = ORIGIN + row * SOUTHWARD + west
                for cell in range(first, first + columns):
                    face = edges[cell]
                    if x + w + reach <= clip[CLIP_LEFT] or x - reach >= clip[CLIP_RIGHT]:
                        pass
                    elif trimmings:
                        if marks[cell] & DOTTED:
                            self._draw_dot(cell, x, y)
                        if marks[cell] & (TRIMMED | RECENT):
                            self._draw_trimmings(canvas, cell, x, y)
                    elif cells[cell]:
                        colour = cells[cell] >> COLOUR_SHIFT + 1
                        paper = YELLOW if marks[cell] & GILDED else papers[colour]
                        pieces.plain_card(cut, colour, face & BARAN, paper, x, y)
                        if face >> ARROW_SHIFT and not self.moving:
                            pieces.arrows(face >> ARROW_SHIFT, x, y, cut)
                    elif face and not self.moving:
                        pieces.edges(cut.tufts, cut.tuft_spots, face, x, y)
                    x += w
            y += h

    def _draw_dot(self, cell: int, x: int, y: int) -> None:
        if cell != sight.cell_of(self.ghost):
            x, y = self._dot(x, y)
            self.pieces.badge(DOT, x, y - DOT_HOP * (cell == self.raised))

    def _draw_ghost(self, canvas: "Canvas") -> None:
        cell, cut = sight.cell_of(self.ghost), self.cut
        x, y = self.place(cell)
        if canvas.shows(x, y, cut.w, cut.h):
            canvas.fill(x, y, cut.w, cut.h, INK)  # over the tufts
            gilded = self.marks[cell] & GILDED
            face = self.ghost_face[:ARROWS_AT] + (0, 0) if self.moving else self.ghost_face
            self.pieces.card(face, x, y, cut, YELLOW if gilded else -1)
        for x, y, long, broad in self._frames:
            canvas.outline(x, y, long, broad, INK, 4)
            canvas.outline(x + 1, y + 1, long - 2, broad - 2, PINK, 2)

    def _draw_trimmings(self, canvas: "Canvas", cell: int, x: int, y: int) -> None:
        """What lies on a card, or in an empty cell. No wall covers it."""
        cut, cubes, met = self.cut, self.cubes.get(cell), self.met.get(cell, 0)
        if cell == self.serving:
            canvas.blit(cut.dishes[self.dish - 1], x, y)
        elif self.marks[cell] & RECENT and self.cells[cell]:  # a foul has gone back
            canvas.blit(self.pieces.art["spark"][0], x + 1, y + 1)
        if cubes and cubes[0] == GARI:  # in a cell that is half out of view, it moves in
            left, top, width, _ = self.whole
            dx = min(max(x + cut.w - left - width, 0), cut.w - cut.cube)
            self.pieces.cubes(cubes, x - dx, y + min(max(top - y, 0), cut.h - cut.cube), cut)
        elif cubes:
            self.pieces.cubes(cubes, x, y, cut, self.ringed)
        arrows = self.edges[cell] >> ARROW_SHIFT | met
        if cell == sight.cell_of(self.ghost):
            arrows = self.ghost_face[ARROWS_AT]
        if met or cubes and arrows:  # a user's set may have arrows and a dish on one card
            self.pieces.lit_arrows(arrows, met, x, y, cut)

    def draw_marks(self, canvas: "Canvas") -> None:
        """The cursor and its kin, which may reach over the parts beside the box."""
        if self.moving:
            return
        pieces, w, h = self.pieces, self.cut.w, self.cut.h
        if self.cursor:
            x, y = self.place(self.cursor)
            near = self.fault or canvas.shows(x - HALO, y - HALO, w + 2 * HALO, h + 2 * HALO)
            if near and self._in_view(x, y):
                pieces.corners(x, y, w, h, self.fault != 0)
                if self.ghost and self.ghost_face[ARROWS_AT]:
                    pieces.arrows(self.ghost_face[ARROWS_AT], x, y, self.cut)
                if self.fault:
                    places = [at for at in map(self.place, self.culprits) if self._in_view(*at)]
                    draw_fault(canvas, pieces, self.fault, (x, y, w, h), places)
        if self.pointer not in (0, self.cursor) and self._in_view(*self.place(self.pointer)):
            x, y = self.middle(self.pointer, BADGE)
            pieces.badge(POINTER, x, y)

    # Geometry

    def _lay_out(self) -> None:
        fitted = self.shot, self.room, self.fixed, self.slack
        if fitted != self._fitted:
            self._fitted = fitted
            self._fit_lacquer()
        self._frames = self._full_lines() if self.lines and not self.moving else ()

    def _fit_lacquer(self) -> None:
        """The floor is the room, less what the `slack` leaves of each wall's way."""
        (w, x, y), h, room, was = self.shot, self.cut.h, self.room, self.former_room
        for side in range(4):
            lines = (room[side] + side % 2) * SLACK + (was[side] - room[side]) * self.slack
            edge = x + lines * w // SLACK if side < 2 else y + lines * h // SLACK
            self.lacquer.put_wall(side, edge, self.fixed)
        self.lacquer.divide(x, y, w, h)

    def _area_of(self, span: "Span") -> "Area":
        (west, east, north, south), (w, x, y), h = span, self.shot, self.cut.h
        return x + west * w, y + north * h, (east - west + 1) * w, (south - north + 1) * h

    def _in_view(self, x: int, y: int) -> bool:
        left, top, w, h = self.whole
        return 0 <= x - left <= w - self.cut.w and 0 <= y - top <= h - self.cut.h

    def _dot(self, x: int, y: int) -> "tuple[int, int]":
        """That of the cell at x, y. If that is half out of view, it is in the half that shows."""
        left, top, w, h = self.whole
        x, y = x + (self.cut.w - BADGE) // 2, y + (self.cut.h - BADGE) // 2
        if -BADGE < x - left < w and -BADGE < y - top < h:
            return min(max(x, left), left + w - BADGE), min(max(y, top), top + h - BADGE)
        return x, y

    def _full_lines(self) -> "list[Area]":
        cell = sight.cell_of(self.ghost)
        (column, row), (west, east, north, south) = xy(cell), including(self.span, cell)
        spans = (FULL_ROW, (west, east, row, row)), (FULL_COLUMN, (column, column, north, south))
        areas = [self._area_of(span) for line, span in spans if self.lines & line]
        return [(x - 1, y - 1, w + 1, h + 1) for x, y, w, h in areas]


def draw_fault(
    canvas: "Canvas", pieces: "Pieces", fault: int, card: "Area", culprits: "list[tuple[int, int]]"
) -> None:
    """`culprits` are the places of the cards that it clashes with."""
    x, y, w, h = card
    if not culprits:
        pieces.badge(CROSS, x + (w - BADGE) // 2, y + (h - BADGE) // 2)
    for far_x, far_y in culprits:
        centre, middle = (x + far_x + w) // 2, (y + far_y + h) // 2
        if fault == NO_BARAN:
            left, top = centre - SEAM // 2, middle - SEAM // 2
            canvas.outline(left, top, SEAM, SEAM, PAPER)
            canvas.outline(left + 1, top + 1, SEAM - 2, SEAM - 2, RED, 2)
        else:
            pieces.corners(far_x, far_y, w, h, True)
            pieces.badge(CROSS, centre - BADGE // 2, middle - BADGE // 2)
