"""The few large things that a player picks from, which scroll: a hand, or the other seats."""

from picobento.core.bento import sight
from picobento.core.bento.deck import N
from picobento.core.bento.layout import NONE
from picobento.firmware.gfx.colours import CLEAR, GREY, INK, PAPER, RED, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.screens.bento.layout import (
    BADGE,
    CROSS,
    FLAG,
    GARI,
    HALO,
    HELD,
    LACQUER,
    POINTER,
    SLEEP,
    SLOTS,
)
from picobento.firmware.screens.bento.pieces import Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Layout
    from picobento.firmware.screens.bento.pieces import Pieces

FACE_DOWN = 0  # among cards
NOWHERE = -1
MORE_INKS = bytes((CLEAR, PAPER))  # of the arrow that says that there is more


class Tray:
    """`items` are cards, or seats if there are `faces`. NONE is a tile that says `word`."""

    def __init__(self, pieces: "Pieces", layout: "Layout", damage: "Damage") -> None:
        self.pieces, self.area, self.damage = pieces, layout.tray, damage
        self.cut = cut = Cut(layout.card)
        self.upright = self.area[3] > self.area[2]
        self.pitch = cut.h + 1 if self.upright else cut.w + 1
        self.items: Sequence[int] = ()
        self.dimmed: Sequence[int] = ()
        self.first, self.at = 0, NOWHERE

    def show(
        self,
        view: "Position",
        items: "Sequence[int]",
        dimmed: "Sequence[int]" = (),
        word: str = "",
        faces: "Sequence[bytes]" = (),
    ) -> None:
        """With no cursor. It stays scrolled as it was, if it holds the same."""
        if items != self.items:
            self.first = 0
        if items != self.items or dimmed != self.dimmed or self.at != NOWHERE:
            self.damage.add(*self.area)
        self.view, self.items, self.dimmed, self.word, self.faces = view, items, dimmed, word, faces
        self.at = self.pointer = NOWHERE
        self.wrong = False
        self.gain: tuple[int, int] | None = None  # the card at the cursor is over the box
        self.snacks: Sequence[int] = ()  # by colour: the cubes that a card would eat

    def asking(self) -> bool:
        return self.at != NOWHERE and not self.gain

    def go_to(self, at: int) -> None:
        self._touch()
        self.at, self.wrong = at, False
        self.scroll(min(max(self.first, at - SLOTS + 1), at) - self.first)
        self._touch()

    def scroll(self, change: int) -> bool:
        first = max(min(self.first + change, len(self.items) - SLOTS), 0)
        moved, self.first = first != self.first, first
        if moved:
            self.damage.add(*self.area)
        return moved

    def lift(self, gain: "tuple[int, int] | None") -> None:
        """The card's slot shows the neta and gari that it would take; None puts it back."""
        if gain != self.gain:
            self.gain = gain
            self._touch()

    def point_at(self, item: int) -> None:
        self.pointer = list(self.items).index(item)
        self.damage.add(*self.area)

    def refuse(self) -> None:
        self.wrong = True
        self._touch()

    def place(self, at: int) -> "tuple[int, int]":
        x, y, w, h = self.area
        along = (at - self.first) * self.pitch - min(len(self.items), SLOTS) * self.pitch // 2 + 1
        if self.upright:
            return x + (w - self.cut.w) // 2 + 1, y + h // 2 + along
        return x + w // 2 + along, y + (h - self.cut.h) // 2 + 1

    def _touch(self) -> None:
        if self.at != NOWHERE:
            x, y = self.place(self.at)
            self.damage.add(x - HALO, y - HALO, self.cut.w + 2 * HALO, self.cut.h + 2 * HALO)

    def draw(self, canvas: "Canvas") -> None:
        (x, y, w, h), cut, pieces = self.area, self.cut, self.pieces
        canvas.fill(x, y, w, h, LACQUER)
        end = min(self.first + SLOTS, len(self.items))
        if self.first:
            self._draw_more(canvas, -1)
        if end < len(self.items):
            self._draw_more(canvas, 1)
        framed, (left, top) = self.asking(), self.place(self.at)
        framed = framed and canvas.shows(
            left - HALO, top - HALO, cut.w + 2 * HALO, cut.h + 2 * HALO
        )
        if framed:
            canvas.fill(left - 2, top - 2, cut.w + 3, cut.h + 3, RED if self.wrong else YELLOW)
            canvas.fill(left, top, cut.w - 1, cut.h - 1, INK)
        x, y = self.place(self.first)
        across, down = (0, self.pitch) if self.upright else (self.pitch, 0)
        for at in range(self.first, end):
            if canvas.shows(x, y, cut.w, cut.h):
                self._draw_item(canvas, at, x, y)
                if at == self.pointer != self.at:
                    pieces.badge(POINTER, x + cut.w - BADGE - 1, y)
            x, y = x + across, y + down
        if framed:
            pieces.corners(left, top, cut.w, cut.h, self.wrong)
            if not self.faces and self.items[self.at] != NONE:  # the corners mustn't hide them
                self._draw_trimmings(canvas, self.items[self.at], left, top)

    def _draw_trimmings(self, canvas: "Canvas", card: int, x: int, y: int) -> None:
        """What it would eat, in a corner that is free, and its arrows."""
        colour, _, arrows, dish = sight.face(self.view.deck, card)
        if self.snacks and self.snacks[colour] and card not in self.dimmed:
            tag = self.pieces.sprite("snack", self.snacks[colour] - 1)
            if not dish:
                canvas.blit(tag, x, y)
            elif arrows & N:
                canvas.blit(tag, x, y + self.cut.h - 1 - tag[HEIGHT])
            else:
                canvas.blit(tag, x + self.cut.w - 1 - tag[WIDTH], y)
        if arrows:
            self.pieces.arrows(arrows, x, y, self.cut)

    def _draw_more(self, canvas: "Canvas", way: int) -> None:
        x, y, w, h = self.area
        dx, dy = (0, way) if self.upright else (way, 0)
        sprite = self.pieces.sprite("arrow", (1 + way) if self.upright else (2 - way))
        w, h = w - sprite[WIDTH], h - sprite[HEIGHT]
        x, y = x + (w + dx * (w - 2)) // 2, y + (h + dy * (h - 4)) // 2
        canvas.blit(sprite, x, y, MORE_INKS)

    def _draw_item(self, canvas: "Canvas", at: int, x: int, y: int) -> None:
        item, pieces, cut = self.items[at], self.pieces, self.cut
        w, h, dim = cut.w - 1, cut.h - 1, item in self.dimmed
        top = y + (h - BADGE - LINE) // 2  # of two lines in the middle
        if at == self.at and self.gain == (0, 0):
            canvas.outline(x, y, w, h, INK, 2)
        elif at == self.at and self.gain:
            canvas.plate(x, y, w, h, INK)
            self._draw_gain(canvas, sight.colour_of(item), self.gain, x + w // 2, y + h // 2)
        elif item == NONE:
            canvas.plate(x, y, w, h, INK)
            pieces.badge(CROSS if self.faces else FLAG, x + (w - BADGE) // 2, top + 1)
            canvas.text(self.word, x - 1, top + BADGE + 1, w + 2, PAPER, CENTRED)
        elif self.faces:
            canvas.plate(x, y, w, h, GREY if dim else PAPER)
            x += w // 2
            canvas.blit(self.faces[item], x - BADGE // 2, top + 1)
            if self.view.skips[item]:
                pieces.badge(SLEEP, x + BADGE // 2, top + 1)
            pieces.badge(HELD, x - BADGE - 1, top + BADGE + 1)
            canvas.text(str(self.view.sizes[item]), x + 2, top + BADGE + 1, w // 2)
        elif item == FACE_DOWN:
            pieces.back(x, y, cut)
        else:
            colour, baran, _, dish = sight.face(self.view.deck, item)
            pieces.card((colour, baran, 0, dish), x, y, cut, GREY if dim else -1)
            self._draw_trimmings(canvas, item, x, y)

    def _draw_gain(
        self, canvas: "Canvas", colour: int, gain: "tuple[int, int]", x: int, y: int
    ) -> None:
        """Round x, y: a line for the neta and one for the gari, if there are any."""
        lines = [(cube, count) for cube, count in zip((colour, GARI), gain) if count]
        y -= len(lines) * LINE // 2
        for cube, count in lines:
            canvas.text("+%d" % count, x - 16, y, 18, YELLOW)
            canvas.blit(self.pieces.sprite("cube", cube), x + 3, y + 1)
            y += LINE
