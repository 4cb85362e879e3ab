"""What the tray beside the building holds: the hand, the faces that touch, or the needle."""

from array import array

from picobento.core.cubes.contact import contacts
from picobento.core.cubes.layout import BELOW, COLOUR, MET_SHIFT, SOUTH, TOUCHES
from picobento.core.cubes.pieces import HOUSE, corner, is_rummik
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.colours import GREEN, GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE, TILE_SHIFT, WIDTH, X_SHIFT
from picobento.firmware.screens.cubes.choice import MISFIT, NOWHERE, SWAPS
from picobento.firmware.screens.cubes.layout import SLOTS
from picobento.firmware.screens.cubes.painter import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.core.rng import Rng
    from picobento.firmware.app import Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.gfx.damage import Damage
    from picobento.firmware.screens.cubes.choice import Item
    from picobento.firmware.screens.cubes.layout import Box, Layout
    from picobento.firmware.screens.cubes.painter import Painter

BADGE, CHIP = 22, 10  # the width of a count in a slot's corner, and the size of a hidden corner
SWAP, SWAP_HEIGHT = 46, 28  # of the button that swaps a star
ARROW = 6  # the size of the arrows that say that the hand goes on

FLAT, BESIDE = 14, 38  # a square seen straight on, and how far from it is the one that it meets
FACE = 2 * FLAT
RIM = 2  # the white frame
GAP = BESIDE - FACE  # between the two faces of a pair
PAIR = BESIDE + FACE
IN_A_ROW = 3
PITCH, WIDE_PITCH, ROW_PITCH, COLUMN_PITCH = 80, 104, 29, 37

TRACK = 200
WIDEST, NARROWING = 76, 8  # the band, and what each step of difficulty takes from it
SPEED, SWING_MS = 4, 20  # pixels a picture, and the time between pictures
GROOVE, BAND, NEEDLE = 12, 32, 48  # how far each reaches across the track
THICK = 8  # the needle, along it


class Hand:
    """The viewer's cubes, a few at a time, and the bag that ends the turn.

    `at` is the cursor's item; one past the last is the bag.
    """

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
        if not same or pointed != self.pointed or (at < 0) != (self.at < 0):
            self.damage.add(*self.layout.tray)
        elif at != self.at:
            self.damage.add(*self._box(self.at))
            for box in self.layout.slots if first != self.first else (self._box(at),):
                self.damage.add(*box)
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
            self._draw_swap(canvas, x + w // 2, y + h // 2)
            return
        painter.draw(canvas, cube, left, top)
        if is_rummik(cube):
            canvas.blit(icon("turn"), x + w - icon("turn")[WIDTH] - 1, y + 1)
        elif self.pieces is not HOUSE:  # the corner that can't be seen can't be guessed either
            canvas.plate(x + w - CHIP - 1, y + 1, CHIP, CHIP, INK)
            canvas.blit(icon("chip", corner(cube, 0)), x + w - CHIP, y + 2)
        if use == MISFIT:
            canvas.blit(icon("cross"), x + 2, y + (h // 2 - 6 if self.layout.upright else h - LINE))
        if count > 1:
            x, y = x + w - BADGE, y + h - LINE
            canvas.plate(x, y, BADGE, LINE, PAPER, INK)
            canvas.text("x" * (count < 10) + str(count), x, y, BADGE, INK, CENTRED)

    def _draw_swap(self, canvas: "Canvas", x: int, y: int) -> None:
        """A button with its middle there, which can't be taken for one more cube."""
        canvas.plate(x - SWAP // 2, y - SWAP_HEIGHT // 2, SWAP, SWAP_HEIGHT, GREY, INK)
        canvas.blit(icon("star"), x - 21, y - 7)
        canvas.blit(icon("more", 1), x - 9, y - 6)
        canvas.blit(icon("rummik"), x + 4, y - 9)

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


class Faces:
    """The faces that would touch, side by side: the cube's own in a white frame, and the other.

    With `judged`, a whole face that matches gets a tick, and a square that differs a cross.
    """

    def __init__(self, damage: "Damage", layout: "Layout") -> None:
        self.damage, self.layout = damage, layout
        self.stamps = array("I")
        self.pairs: list[tuple[int, int]] = []
        self.signs: list[tuple[bytes, int, int]] = []
        self._shown: object = None

    def show(self, view: "Game", move: int, turns: int, judged: bool) -> None:
        touching = contacts(view.cubes, move)
        if (touching, turns, judged) == self._shown:
            return
        self._shown = touching, turns, judged
        if len(touching) != len(self.pairs):
            self._repaint()
            self.pairs = [self._corner(at, len(touching)) for at in range(len(touching))]
        self._repaint()
        self.stamps, self.signs = array("I"), []
        for (face, squares), (x, y) in zip(touching, self.pairs):
            # A side is shown upright, and the way round that the camera sees it.
            order = 2 + ((face + turns + 1 & 2 > 0) != (face >= SOUTH)) if face < BELOW else 0
            matches = 0
            for at in range(4):
                matches += self._lay(
                    squares[at ^ order], x + at % 2 * FLAT, y + at // 2 * FLAT, judged
                )
            if judged and matches == 4:
                self.signs.append((icon("tick"), x + FACE - 1, y + FLAT - 5))

    def _lay(self, square: int, x: int, y: int, judged: bool) -> bool:
        """A square, and beside it any that it meets. True if they match."""
        own, met = square & COLOUR, square >> MET_SHIFT & COLOUR
        self.stamps.append(own << TILE_SHIFT | x << X_SHIFT | y)
        if not square & TOUCHES:
            return False
        self.stamps.append(met << TILE_SHIFT | x + BESIDE << X_SHIFT | y)
        if judged and own != met:
            self.signs.append((icon("cross"), x + 1, y + 1))
        return own == met

    def _repaint(self) -> None:
        if self.pairs:
            (left, top), right, bottom = self.pairs[0], max(self.pairs)[0], self.pairs[-1][1]
            w, h = right - left + PAIR + RIM, bottom - top + FACE + 2 * RIM
            self.damage.add(left - RIM, top - RIM, w, h)

    def _corner(self, number: int, count: int) -> "tuple[int, int]":
        x, y, w, h = self.layout.tray
        if self.layout.upright:
            return x + 4, y + (h - count * COLUMN_PITCH) // 2 + number * COLUMN_PITCH + 4
        rows = 1 + (count > IN_A_ROW)
        columns = (count + rows - 1) // rows
        pitch = PITCH if columns == IN_A_ROW else WIDE_PITCH
        x += (w - columns * pitch + pitch - PAIR) // 2 + number % columns * pitch
        return x + 1 & ~1, y + (h - rows * ROW_PITCH + 1) // 2 + number // columns * ROW_PITCH

    def draw(self, canvas: "Canvas") -> None:
        x, y, w, h = self.layout.tray
        canvas.fill(x, y, w, h, INK)
        for x, y in self.pairs:
            canvas.fill(x - RIM, y - RIM, FACE + 2 * RIM, FACE + 2 * RIM, PAPER)
            canvas.fill(x + FACE, y + FLAT - RIM, GAP, 2 * RIM, PAPER)
            canvas.fill(x + FACE + GAP, y, FACE, FACE, TABLE)
        canvas.stamp(sheets.sprites("cubes")["flat"], self.stamps, 0, len(self.stamps), 0, 0)
        for sprite, x, y in self.signs:
            canvas.blit(sprite, x, y)


class Needle:
    """The timed press of `option steady`: stop the swinging needle inside the band.

    What is judged is the needle as it was last drawn, so a slow panel is no handicap.
    """

    def __init__(self, damage: "Damage", layout: "Layout", difficulty: int, rng: "Rng") -> None:
        self.damage, self.layout = damage, layout
        band = WIDEST - NARROWING * difficulty
        self.band, self.start = band, TRACK // 4 + rng.below(TRACK * 2 // 3 - band)
        self.at, self.speed = 0, SPEED
        self.ready = False  # until it has left its start, a press is only the last one again

    def holds(self) -> bool:
        return self.start <= self.at <= self.start + self.band

    def stop(self) -> None:
        self.speed = 0

    def swing(self) -> "Task":
        while self.speed:
            yield SWING_MS
            if not 0 <= self.at + self.speed <= TRACK:
                self.speed = -self.speed
            self.at += self.speed
            self.ready = self.ready or self.at >= TRACK // 5
            self.damage.add(*self._box(self.at - THICK, 2 * THICK, NEEDLE))

    def _box(self, start: int, along: int, across: int) -> "Box":
        """A stretch of the track, which runs the way that the tray does."""
        x, y, w, h = self.layout.tray
        if self.layout.upright:
            return x + (w - across) // 2, y + (h - TRACK) // 2 + start, across, along
        return x + (w - TRACK) // 2 + start, y + (h - across) // 2, along, across

    def draw(self, canvas: "Canvas") -> None:
        canvas.fill(*self.layout.tray, INK)
        canvas.plate(*self._box(-SPEED, TRACK + 2 * SPEED, GROOVE), TABLE)
        x, y, w, h = self._box(self.start - 1, self.band + 2, BAND)
        canvas.plate(x, y, w, h, GREEN, PAPER)
        canvas.blit(icon("tick"), x + w // 2 - 6, y + h // 2 - 5)
        canvas.plate(*self._box(self.at - THICK // 2, THICK, NEEDLE), PAPER, INK)
