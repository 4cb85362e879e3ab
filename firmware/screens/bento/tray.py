"""The few large things that a player picks from, which scroll: a hand, or the other seats."""

from picobento.core.bento import sight
from picobento.core.bento.deck import N
from picobento.core.bento.layout import COLOURS
from picobento.firmware.gfx.colours import CLEAR, GREY, INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.screens.bento.layout import (
    BADGE,
    GARI,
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


FACE_DOWN = 0  # among cards
NOWHERE = -1
NO_SNACKS = bytes(COLOURS)
MORE_INKS = bytes((CLEAR, PAPER))  # of the arrow that says that there is more


class Tray:
    """`items` are cards, unless a `chooser` draws them as something else."""

    def __init__(self, pieces: "Pieces", layout: "Layout", damage: "Damage") -> None:
        self.pieces, self.area, self.damage = pieces, layout.tray, damage
        self.cut = cut = Cut(layout.card)
        self.upright = not layout.square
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
        self.snacks = NO_SNACKS  # by colour: the cubes that a card is said to eat
        x, y, w, h = self.area
        along = 1 - min(len(items), SLOTS) * self.pitch // 2
        self.x = x + ((w - self.cut.w) // 2 + 1 if self.upright else w // 2 + along)
        self.y = y + (h // 2 + along if self.upright else (h - self.cut.h) // 2 + 1)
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
        along = (at - self.first) * self.pitch
        return (self.x, self.y + along) if self.upright else (self.x + along, self.y)

    def _touch(self) -> None:
        if self.at != NOWHERE:
            x, y = self.place(self.at)
            self.damage.add(x - HALO, y - HALO, self.cut.w + 2 * HALO, self.cut.h + 2 * HALO)

    def draw(self, canvas: "Canvas") -> None:
        (x, y, w, h), first = self.area, self.first
        canvas.fill(x, y, w, h, TABLE)
        end, framed = min(first + SLOTS, len(self.items)), self.at if self.asking() else NOWHERE
        if first:
            self._draw_more(canvas, -1)
        if end < len(self.items):
            self._draw_more(canvas, 1)
        x, y, w, h = self.x, self.y, self.cut.w, self.cut.h
        across, down = (0, self.pitch) if self.upright else (self.pitch, 0)
        for at in range(first, end):
            if at != framed and canvas.shows(x, y, w, h):
                self._draw_item(canvas, self.items[at], x, y, False)
                if at == self.pointer != self.at:
                    self.pieces.badge(POINTER, x + w - BADGE - 1, y)
            x, y = x + across, y + down
        if framed != NOWHERE:  # last, as its corners reach over its neighbours
            x, y = self.place(framed)
            if canvas.shows(x - HALO, y - HALO, w + 2 * HALO, h + 2 * HALO):
                canvas.fill(x - 2, y - 2, w + 3, h + 3, RED if self.wrong else YELLOW)
                canvas.fill(x, y, w - 1, h - 1, INK)
                self._draw_item(canvas, self.items[framed], x, y, True)

    def _draw_more(self, canvas: "Canvas", way: int) -> None:
        x, y, w, h = self.area
        dx, dy = (0, way) if self.upright else (way, 0)
        sprite = self.pieces.art["arrow"][(1 + way) if self.upright else (2 - way)]
        w, h = w - sprite[WIDTH], h - sprite[HEIGHT]
        x, y = x + (w + dx * (w - 2)) // 2, y + (h + dy * (h - 4)) // 2
        canvas.tint(sprite, x, y, MORE_INKS)

    def _draw_item(self, canvas: "Canvas", item: int, x: int, y: int, framed: bool) -> None:
        """Neither the cursor's corners nor the count of what a card would eat hides an arrow."""
        pieces, cut, dimmed = self.pieces, self.cut, item in self.dimmed
        snack = arrows = dish = 0
        if self.chooser and self.chooser.draw_tile(canvas, item, x, y):
            pass
        elif item == FACE_DOWN:
            pieces.back(x, y, cut)
        else:
            face = colour, _, arrows, dish = sight.face(self.view.deck, item)
            pieces.card(face, x, y, cut, GREY if dimmed else -1)
            snack = 0 if dimmed else self.snacks[colour]
        if framed:
            pieces.corners(x, y, cut.w, cut.h, self.wrong)
        if snack:
            tag, low = pieces.art["snack"][snack - 1], dish and arrows & N
            left = x + cut.w - 1 - tag[WIDTH] if dish and not low else x
            canvas.blit(tag, left, y + cut.h - 1 - tag[HEIGHT] if low else y)
        if arrows and (framed or snack and dish):
            pieces.arrows(arrows, x, y, cut)

    def draw_word(self, canvas: "Canvas", badge: int, word: str, x: int, y: int) -> None:
        """A tile for choosing nothing."""
        w, h = self.cut.w - 1, self.cut.h - 1
        canvas.plate(x, y, w, h, INK)
        y += (h - BADGE - LINE) // 2 + 1
        self.pieces.badge(badge, x + (w - BADGE) // 2, y)
        canvas.text(word, x - 1, y + BADGE, w + 2, PAPER, CENTRED)

    def draw_gain(
        self, canvas: "Canvas", gain: "tuple[int, int]", colour: int, x: int, y: int
    ) -> None:
        """An empty slot, with the neta and the gari that its card would take."""
        w, h = self.cut.w - 1, self.cut.h - 1
        if not any(gain):
            canvas.outline(x, y, w, h, INK, 2)
            return
        canvas.plate(x, y, w, h, INK)
        x, y = x + w // 2, y + (h - LINE * (1 + all(gain))) // 2
        for cube, count in (colour, gain[0]), (GARI, gain[1]):
            if count:
                canvas.text("+%d" % count, x - 16, y, 18, YELLOW)
                canvas.blit(self.pieces.art["cube"][cube], x + 3, y + 1)
                y += LINE
