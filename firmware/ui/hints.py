"""The strip at the bottom that says what each button does."""

from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, WIDTH
from picobento.firmware.input.battery import LOW
from picobento.firmware.input.buttons import MOVE, A, B, X, Y
from picobento.firmware.ui.chrome import gauge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas

    Hints = tuple[int | str, ...]  # button, text key, button, text key...

HINT_BAR = 16  # the height of the strip
GAP = 2  # between a button's picture and its word
LEAST_SPACE = 3  # between two hints
EVERY = A | B | X | Y | MOVE


class HintBar:
    def __init__(self, four_keys: bool, two_buttons: bool = False) -> None:
        keys = "four" if four_keys else "two" if two_buttons else "eight"
        self.icons = sheets.sprites("keys")[keys]
        self.hints: Hints = ()
        self.dim = False  # presses are being ignored
        self.warning = False  # it says that the battery is low, in place of the hints
        self.lit = 0  # the buttons whose press is being answered
        self.laid: list[tuple[int, int, str, int]] = []  # each hint's button, x, word and width

    def icon(self, button: int) -> bytes:
        """The picture of what to press on this board."""
        return self.icons[(A, B, X, Y, MOVE).index(button)]

    def show(self, hints: "Hints") -> None:
        self.hints, self.laid = hints, []

    def light(self, canvas: "Canvas", button: int) -> "tuple[int, int, int, int]":
        """That button's hint, or all if it has none. Returns what must be painted again."""
        self.lit, left, w = EVERY, 0, canvas.width
        for own, x, _, width in self.laid:
            if own == button:
                self.lit, left, w = own, x - 1, width + 2
        return left, canvas.height - HINT_BAR, w, HINT_BAR

    def draw(self, canvas: "Canvas") -> None:
        top = canvas.height - HINT_BAR
        canvas.fill(0, top, canvas.width, HINT_BAR, YELLOW if self.warning else INK)
        if self.warning:
            gauge(canvas, 4, top + 3, LOW)
            canvas.text(tr("battery.low"), 30, top + 1, canvas.width - 34, INK, CENTRED)
            return
        for button, x, word, width in self.laid or self._lay_out(canvas):
            if canvas.shows(x - 1, top, width + 2, HINT_BAR):
                icon, ink = self.icon(button), GREY if self.dim else PAPER
                if button & self.lit:
                    canvas.fill(x - 1, top, width + 2, HINT_BAR, YELLOW)
                    ink = INK
                canvas.blit(icon, x, top + 2)
                if word:
                    indent = icon[WIDTH] + GAP
                    canvas.text(word, x + indent, top + 1, width - indent, ink)

    def _lay_out(self, canvas: "Canvas") -> "list[tuple[int, int, str, int]]":
        items, spare, button = [], canvas.width, 0
        for entry in self.hints:
            if isinstance(entry, int):
                button = entry
                continue
            word = entry and tr(entry)
            width = self.icon(button)[WIDTH] + GAP + (canvas.measure(word) if word else 0)
            items.append((button, word, width))
            spare -= width
        if spare < LEAST_SPACE * len(items) and self.hints[0] == MOVE:
            spare += items.pop(0)[2]  # the easiest to guess
        if spare < LEAST_SPACE * len(items):
            spare = _shorten(items, spare)
        space = min(spare // max(len(items), 1), 14)
        x = (spare - space * (len(items) - 1)) // 2
        for button, word, width in items:
            self.laid.append((button, x, word, width))
            x += width + space
        return self.laid


def _shorten(items: "list[tuple[int, str, int]]", spare: int) -> int:
    """Take the room that is lacking from the widest hints. Returns the room that is then spare."""
    while spare < LEAST_SPACE * len(items):
        widths = [item[2] for item in items]
        at = widths.index(max(widths))
        items[at] = items[at][0], items[at][1], widths[at] - 1
        spare += 1
    return spare
