"""The few large things that a player picks from, which scroll: a hand, or the other seats."""

from picobento.core.bento import sight
from picobento.firmware.gfx.colours import CLEAR, GREY, INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.screens.bento.layout import (
    BADGE,
    HALO,
    POINTER,
    SLOTS,
)
from picobento.firmware.screens.bento.pieces import Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.bento.layout import Layout
    from picobento.firmware.screens.bento.pieces import Pieces

    class Chooser(Protocol):
        """The question that the tray is used for."""

        def draw_tile(self, canvas: Canvas, item: int, x: int, y: int) -> bool:
            """False leaves it to be drawn as a card."""

        def trim(self, canvas: Canvas, item: int, x: int, y: int, framed: bool) -> None:
            """Draw what lies over a card, and over the cursor if it is `framed`."""


FACE_DOWN = 0  # among cards
NOWHERE = -1
MORE_INKS = bytes((CLEAR, PAPER))  # of the arrow that says that there is more


class Tray:
    """`items` are cards, unless a `chooser` draws them as something else."""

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
        chooser: "Chooser | None" = None,
    ) -> None:
        """With no cursor. It stays scrolled as it was, if it holds the same."""
        if items != self.items:
            self.first = 0
        if items != self.items or dimmed != self.dimmed or self.at != NOWHERE:
            self.damage.add(*self.area)
        self.view, self.items, self.dimmed, self.chooser = view, items, dimmed, chooser
        self.at = self.pointer = NOWHERE
        self.wrong = False
        self.gain: tuple[int, int] | None = None  # the card at the cursor is over the box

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
        canvas.fill(x, y, w, h, TABLE)
        end = min(self.first + SLOTS, len(self.items))
        x, y = self.place(self.first)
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
        across, down = (0, self.pitch) if self.upright else (self.pitch, 0)
        for at in range(self.first, end):
            if canvas.shows(x, y, cut.w, cut.h):
                self._draw_item(canvas, at, x, y)
                if at == self.pointer != self.at:
                    pieces.badge(POINTER, x + cut.w - BADGE - 1, y)
            x, y = x + across, y + down
        if framed:
            pieces.corners(left, top, cut.w, cut.h, self.wrong)
            if self.chooser:  # the corners mustn't hide anything
                self.chooser.trim(canvas, self.items[self.at], left, top, True)

    def _draw_more(self, canvas: "Canvas", way: int) -> None:
        x, y, w, h = self.area
        dx, dy = (0, way) if self.upright else (way, 0)
        sprite = self.pieces.sprite("arrow", (1 + way) if self.upright else (2 - way))
        w, h = w - sprite[WIDTH], h - sprite[HEIGHT]
        x, y = x + (w + dx * (w - 2)) // 2, y + (h + dy * (h - 4)) // 2
        canvas.tint(sprite, x, y, MORE_INKS)

    def _draw_item(self, canvas: "Canvas", at: int, x: int, y: int) -> None:
        item, pieces, cut = self.items[at], self.pieces, self.cut
        if self.chooser and self.chooser.draw_tile(canvas, item, x, y):
            return
        if item == FACE_DOWN:
            pieces.back(x, y, cut)
            return
        face, paper = sight.face(self.view.deck, item), GREY if item in self.dimmed else -1
        pieces.card(face, x, y, cut, paper)
        if self.chooser and at != self.at:
            self.chooser.trim(canvas, item, x, y, False)

    def draw_word(self, canvas: "Canvas", badge: int, word: str, x: int, y: int) -> None:
        """A tile for choosing nothing."""
        w, h = self.cut.w - 1, self.cut.h - 1
        canvas.plate(x, y, w, h, INK)
        y += (h - BADGE - LINE) // 2 + 1
        self.pieces.badge(badge, x + (w - BADGE) // 2, y)
        canvas.text(word, x - 1, y + BADGE, w + 2, PAPER, CENTRED)
