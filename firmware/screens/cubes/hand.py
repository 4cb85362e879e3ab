"""The viewer's cubes, a few at a time, and the bag that ends the turn."""

from picobento.core.cubes.pieces import HOUSE, corner, is_rummik
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE, WIDTH
from picobento.firmware.screens.cubes.items import MISFIT, NOWHERE, SWAPS
from picobento.firmware.screens.cubes.layout import SLOTS
from picobento.firmware.screens.cubes.painter import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.items import Item
    from picobento.firmware.screens.cubes.layout import Box, Layout
    from picobento.firmware.screens.cubes.painter import Painter

BADGE, CHIP = 22, 10  # the width of a count in a slot's corner, and the size of a hidden corner
SWAP_WIDTH, SWAP_HEIGHT = 40, 21  # of the label on a star that stands for its swap
ARROW = 6  # the size of the arrows that say that the hand goes on


class Hand:
    """`at` is the cursor's item; one past the last is the end of the turn."""

    def __init__(self, damage: "Damage", layout: "Layout", painter: "Painter") -> None:
        self.damage, self.layout, self.painter = damage, layout, painter
        self.items: list[Item] = []
        self.at = self.pointed = NOWHERE
        self.first = 0  # the first item that shows
        self.bag = 0
        self.pieces = HOUSE

    def show(self, view: "Game", items: "list[Item]", at: int, pointed: int) -> None:
        same = items is self.items or items == self.items
        first = self.first if same else 0
        if 0 <= at < len(items):
            first = min(max(first, at - SLOTS + 1), at)
        if not same or (first, pointed) != (self.first, self.pointed) or (at < 0) != (self.at < 0):
            self.damage.add(*self.layout.tray)
        elif at != self.at:
            self.damage.add(*self._box(self.at))
            self.damage.add(*self._box(at))
        if len(view.bag) != self.bag:
            self.damage.add(*self.layout.end)
        self.items, self.at, self.first, self.pointed = items, at, first, pointed
        self.bag, self.pieces = len(view.bag), view.pieces

    def scroll(self, change: int) -> bool:
        """False if it all shows anyway."""
        last = len(self.items) - SLOTS
        if last > 0:
            self.first = (self.first + change) % (last + 1)
            self.damage.add(*self.layout.tray)
        return last > 0

    def _box(self, at: int) -> "Box":
        return self.layout.end if at == len(self.items) else self.layout.slots[at - self.first]

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.layout.tray  # a call with `*` would allocate
        canvas.fill(x, y, w, h, INK)
        end = min(self.first + SLOTS, len(self.items))
        for at in range(self.first, end):
            x, y, w, h = self.layout.slots[at - self.first]
            if canvas.shows(x, y, w, h):
                self._draw_item(canvas, at, x, y, w, h)
        if self.first:
            self._draw_more(canvas, -1, self.first)
        if end < len(self.items):
            self._draw_more(canvas, 1, end - 1)
        x, y, w, h = self.layout.end
        if canvas.shows(x, y, w, h):
            self._draw_end(canvas, x, y, w, h)
        if self.first <= self.pointed < end or self.pointed == len(self.items):
            x, y, _, _ = self._box(self.pointed)
            canvas.blit(icon("pointer"), x + 1, y + 1)

    def _draw_item(self, canvas: "Canvas", at: int, x: int, y: int, w: int, h: int) -> None:
        kind, cube, count, use = self.items[at]
        painter = self.painter
        if at == self.at:
            canvas.plate(x, y, w, h, YELLOW)
            canvas.plate(x + 3, y + 3, w - 6, h - 6, PAPER)
        else:
            canvas.plate(x + 1, y + 1, w - 2, h - 2, TABLE)
        left, top = x + (w - painter.width) // 2, y + (h - painter.height) // 2
        if use == SWAPS:
            painter.draw(canvas, self.pieces.cube_of(kind), left, top)
            x, y = x + (w - SWAP_WIDTH) // 2, y + h - SWAP_HEIGHT - 2
            canvas.plate(x, y, SWAP_WIDTH, SWAP_HEIGHT, GREY, INK)
            canvas.blit(icon("arrow"), x + 3, y + 4)
            canvas.blit(icon("rummik"), x + SWAP_WIDTH // 2 + 1, y + 2)
            return
        painter.draw(canvas, cube, left, top)
        if is_rummik(cube):
            canvas.blit(icon("turn"), x + w - icon("turn")[WIDTH] - 1, y + 1)
        elif self.pieces is not HOUSE:  # the corner that can't be seen can't be guessed either
            canvas.plate(x + w - CHIP - 1, y + 1, CHIP, CHIP, INK)
            canvas.blit(icon("chip", corner(cube, 0)), x + w - CHIP, y + 2)
        if use == MISFIT:
            canvas.blit(icon("cross"), x + 2, y + h - LINE)
        if count > 1:
            x, y = x + w - BADGE, y + h - LINE
            canvas.plate(x, y, BADGE, LINE, PAPER, INK)
            canvas.text("x" * (count < 10) + str(count), x, y, BADGE, INK, CENTRED)

    def _draw_more(self, canvas: "Canvas", way: int, at: int) -> None:
        """An arrow at the outer edge of that item's slot."""
        x, y, w, h = self._box(at)
        if not canvas.shows(x, y, w, h):
            return
        if self.layout.upright:
            canvas.blit(icon("more", 2 + (way > 0)), x, y if way < 0 else y + h - 2 * ARROW)
        else:
            canvas.blit(icon("more", way > 0), x if way < 0 else x + w - 2 * ARROW, y + h // 3)

    def _draw_end(self, canvas: "Canvas", x: int, y: int, w: int, h: int) -> None:
        chosen = self.at == len(self.items)
        if self.at >= 0:
            canvas.plate(x + 1, y + 1, w - 2, h - 2, YELLOW if chosen else TABLE)
        colour = INK if chosen else PAPER if self.bag else GREY
        across, down = (21, 0) if self.layout.upright else (0, 17)
        x, y = x + (w - 2 * across - 16) // 2, y + (h - 2 * down - LINE) // 2
        if self.at >= 0:
            canvas.blit(icon("arrow"), x, y)
        canvas.blit(icon("bag"), x + across + 1, y + down)
        canvas.text(str(self.bag), x + 2 * across - 2, y + 2 * down, 20, colour, CENTRED)
