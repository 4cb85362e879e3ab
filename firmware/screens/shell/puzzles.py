"""Choosing a puzzle: from a game's list, or by its number."""

from picobento.core import endless
from picobento.firmware.app import Screen
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, WIDTH
from picobento.firmware.input.buttons import DOWN, MOVE, UP, A, B, step
from picobento.firmware.players import progress
from picobento.firmware.ui.chrome import CREAM, HEADING, SHADOW, heading
from picobento.firmware.ui.sound import CONFIRM, REFUSE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

ENDLESS, TODAY, NUMBER = "puzzles.endless", "puzzles.today", "puzzles.number"
COLUMNS, GRID, PITCH, RIM = 6, 240, 28, 2
FOOT = 30  # its height
DIGITS, SLOT, SLOTS_TOP, KEYS_TOP = 5, 30, 56, 112


class Tiles(Screen):
    """Rows of tiles from `top` on, each as wide as the others, over a line about the cursor's."""

    palette = "shell"
    top = HEADING

    def __init__(
        self, app: "App", labels: "list[str]", rows: "Sequence[int]", starred: "list[bool]", at: int
    ) -> None:
        """`rows` has the number of tiles in each."""
        super().__init__(app)
        self.labels, self.rows, self.starred, self.at = labels, rows, starred, at
        self.star = sheets.sprites("shell-marks")["star"][0]
        self.foot = self.describe()

    def describe(self) -> str:
        raise NotImplementedError

    def choose(self, button: int) -> None:
        """A or B was pressed."""
        raise NotImplementedError

    def cell(self, index: int) -> "tuple[int, int]":
        """Its row and column."""
        row = 0
        while index >= self.rows[row]:
            index -= self.rows[row]
            row += 1
        return row, index

    def tile(self, index: int) -> "tuple[int, int, int, int]":
        row, column = self.cell(index)
        w = GRID // self.rows[row]
        return (self.width - GRID) // 2 + column * w, self.top + row * PITCH, w, PITCH

    def draw(self, canvas: "Canvas") -> None:
        width, foot = self.width, self.height - FOOT
        canvas.clear(TABLE)
        if canvas.shows(0, 0, width, HEADING):
            heading(canvas, tr("menu.puzzles"))
        index = 0
        for row, count in enumerate(self.rows):
            if canvas.shows(0, self.top + row * PITCH, width, PITCH):
                for column in range(count):
                    self._draw_tile(canvas, index + column)
            index += count
        if canvas.shows(0, foot, width, FOOT):
            canvas.fill(0, foot, width, FOOT, SHADOW)
            canvas.paragraph(self.foot, 0, foot, width, FOOT, PAPER, CENTRED)

    def _draw_tile(self, canvas: "Canvas", index: int) -> None:
        x, y, w, h = self.tile(index)
        if not canvas.shows(x, y, w, h):
            return
        starred = self.starred[index]
        if index == self.at:
            canvas.plate(x, y, w, h, YELLOW)
        x, y, w, h = x + RIM, y + RIM, w - 2 * RIM, h - 2 * RIM
        if index == self.at:
            canvas.plate(x, y, w, h, YELLOW, INK)
        else:
            canvas.plate(x, y, w, h, CREAM if starred else PAPER)
        if starred:
            w -= self.star[WIDTH] + RIM
            canvas.blit(self.star, x + w, y + 6)
        canvas.text(self.labels[index], x + 1, y + 5, w - 1, INK, CENTRED)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", B, "key.back"

    def press(self, button: int) -> None:
        self.app.sound.play(CONFIRM if button == A else TICK)
        if button & (A | B):
            self.choose(button)
        elif step(button):
            self.invalidate(*self.tile(self.at))
            self.at = self._beside(button)
            self.invalidate(*self.tile(self.at))
            foot = self.describe()
            if foot != self.foot:
                self.foot = foot
                self.invalidate(0, self.height - FOOT, self.width, FOOT)

    def _beside(self, button: int) -> int:
        if not button & (UP | DOWN):
            return (self.at + step(button)) % len(self.labels)
        rows, (row, column) = self.rows, self.cell(self.at)
        other = (row + step(button)) % len(rows)
        return sum(rows[:other]) + column * rows[other] // rows[row]


class Puzzles(Tiles):
    """The fixed puzzles, easiest first, then the ways to an endless one. Closes with an index.

    marks   which of the fixed ones are solved
    ways    those of ENDLESS, TODAY and NUMBER that follow them
    """

    def __init__(self, app: "App", name: str, marks: "list[bool]", at: int = -1) -> None:
        self.name, self.marks, self.day = name, marks, app.device.today()
        self.ways = [way for way in (ENDLESS, TODAY, NUMBER) if self.day or way != TODAY]
        done = progress.solved_day(app.settings, name) == self.day
        starred = marks + [done and way == TODAY for way in self.ways]
        labels = [str(index + 1) for index in range(len(marks))] + [tr(way) for way in self.ways]
        rows = [COLUMNS] * (len(marks) // COLUMNS) + [len(self.ways)]
        super().__init__(app, labels, rows, starred, starred.index(False) if at < 0 else at)

    def way(self) -> str:
        """The one under the cursor, or "" on a fixed puzzle."""
        return self.ways[self.at - len(self.marks)] if self.at >= len(self.marks) else ""

    def describe(self) -> str:
        way, settings = self.way(), self.app.settings
        if way == ENDLESS:
            number = progress.next_endless(settings, self.name)
            streak, best = progress.streaks(settings, self.name)
            return tr("puzzles.standing", endless.level_of(number), number, streak, best)
        if way == TODAY:
            return tr("puzzles.daily", endless.of_the_day(self.day))
        if way == NUMBER:
            return tr("puzzles.by_number")
        return tr("puzzles.progress", sum(self.marks), len(self.marks))

    def choose(self, button: int) -> None:
        self.app.close(self.at if button == A else -1)


class Keypad(Tiles):
    """Closes with an endless puzzle's number, at its last digit."""

    top = KEYS_TOP

    def __init__(self, app: "App") -> None:
        self.typed = ""
        super().__init__(app, list("1234567890"), (5, 5), [False] * 10, 0)

    def describe(self) -> str:
        return tr("puzzles.digits")

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        left = (self.width - DIGITS * SLOT) // 2
        for at in range(DIGITS if canvas.shows(0, SLOTS_TOP, self.width, SLOT + 8) else 0):
            x, colour = left + at * SLOT, YELLOW if at == len(self.typed) else PAPER
            canvas.text(self.typed[at : at + 1], x, SLOTS_TOP, SLOT, PAPER, CENTRED, 2)
            canvas.fill(x + 3, SLOTS_TOP + SLOT, SLOT - 6, 3, colour)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", B, "players.rub_out" if self.typed else "key.back"

    def choose(self, button: int) -> None:
        self.invalidate(0, SLOTS_TOP, self.width, SLOT + 8)
        if button == B:
            if not self.typed:
                self.app.close()
            self.typed = self.typed[:-1]
        elif self.typed + self.labels[self.at] == "0":  # there is no such level
            self.app.sound.play(REFUSE)
        else:
            self.typed += self.labels[self.at]
            if len(self.typed) == DIGITS:
                self.app.close(int(self.typed))
