"""The strip at the bottom that says what each button does."""

from picobento.firmware import assets
from picobento.firmware.buttons import MOVE, A, B, X, Y
from picobento.firmware.gfx.colours import GREY, INK, PAPER
from picobento.firmware.gfx.layout import WIDTH
from picobento.firmware.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas

    Hints = tuple[int | str, ...]  # button, text key, button, text key...

HINT_BAR = 16  # the height of the strip
GAP = 2  # between a button's picture and its word
LEAST_SPACE = 3  # between two hints


class HintBar:
    def __init__(self, four_keys: bool, two_buttons: bool = False) -> None:
        keys = "four" if four_keys else "two" if two_buttons else "eight"
        self.icons = assets.sprites("keys")[keys]
        self.hints: Hints = ()
        self.dim = False  # presses are being ignored

    def icon(self, button: int) -> bytes:
        """The picture of what to press on this board."""
        return self.icons[(A, B, X, Y, MOVE).index(button)]

    def draw(self, canvas: "Canvas") -> None:
        top = canvas.height - HINT_BAR
        canvas.fill(0, top, canvas.width, HINT_BAR, INK)
        items = []
        spare = canvas.width
        for at in range(0, len(self.hints), 2):
            icon, key = self.icon(int(self.hints[at])), str(self.hints[at + 1])
            word = tr(key) if key else ""
            width = canvas.measure(word)
            items.append((icon, word, width))
            spare -= icon[WIDTH] + GAP + width
        if spare < LEAST_SPACE * len(items) and self.hints[0] == MOVE:
            icon, _, width = items.pop(0)  # the arrows are the easiest to guess
            spare += icon[WIDTH] + GAP + width
        if spare < LEAST_SPACE * len(items):
            spare = _shorten(items, spare)
        space = min(spare // max(len(items), 1), 14)
        x = (spare - space * (len(items) - 1)) // 2
        for icon, word, width in items:
            canvas.blit(icon, x, top + 2)
            x += icon[WIDTH] + GAP
            canvas.text(word, x, top + 1, width, GREY if self.dim else PAPER)
            x += width + space


def _shorten(items: "list[tuple[bytes, str, int]]", spare: int) -> int:
    """Take the room that is lacking from the widest words. Returns the room that is then spare."""
    while spare < LEAST_SPACE * len(items):
        widths = [item[2] for item in items]
        at = widths.index(max(widths))
        items[at] = items[at][0], items[at][1], widths[at] - 1
        spare += 1
    return spare
