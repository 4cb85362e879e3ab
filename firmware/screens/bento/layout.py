"""Where things lie: the table's parts on each shape of panel, and the cards in the box."""

from picobento.core.bento.layout import xy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.sight import Span

    Area = tuple[int, int, int, int]  # x, y, width, height
    Shot = tuple[int, int, int]  # a card's width, then the x and y of the round's first card

# The palette's own colours.
BROWN, PINK, DARK_GREEN, LACQUER, CREAM, SKY, WOOD, LIME = range(8, 16)

# The frames of the sprite `badge`, and the frame of `cube` that follows the six colours.
CROSS, TICK_MARK, SLEEP, MUTE, FLAG, STAR, HELD, POINTER, ONWARD, DOT, TURN, NETA = range(12)
GARI = 6
BADGE = 14  # the size of a badge, and of a seat's face

# A card is given by its width. From BIG_CARD on it has the large art.
BOX_CARD, BIG_CARD, MOST_CARD = 40, 56, 72
HALO = 3  # how far the cursor's corners reach beyond a card
WALL = 8  # the thickness of the box's walls
SLOTS = 5  # the cards of a hand that show at once


def height_of(width: int) -> int:
    return width * 7 // 10


# fmt: off
#         seats            strip              box                tray               card
SQUARE = (0, 0, 240, 20), (0, 0, 240, 20),   (0, 20, 240, 168), (0, 188, 240, 36), 44
WIDE =   (0, 0, 256, 20), (0, 204, 256, 20), (0, 20, 256, 184), (256, 0, 64, 224), 58
# fmt: on


class Layout:
    """seats   everyone's face and score
    strip   the neta rows, which on a square panel take turns with the seats
    box     the laid cards
    tray    the hand, as a row or a column of cards that are `card` wide
    """

    def __init__(self, width: int) -> None:
        self.square = width < 320
        self.seats, self.strip, self.box, self.tray, self.card = SQUARE if self.square else WIDE


# The camera


def including(span: "Span", cell: int) -> "Span":
    """Cell 0 is nowhere."""
    if not cell:
        return span
    (west, east, north, south), (x, y) = span, xy(cell)
    return min(west, x), max(east, x), min(north, y), max(south, y)


def _widest(w: int, h: int) -> int:
    return min(w, (h * 10 + 9) // 7, MOST_CARD) & ~1


def frame(area: "Area", cards: "Span", room: "Span", cell: int) -> "Shot":
    """Cards are at least BOX_CARD wide. If not all fits, the room goes first and the cell last.

    The walls get their place from the cards' margins, but never at the price of smaller art.
    """
    x, y, w, h = area
    west, east, north, south = including(room, cell)
    columns, rows = east - west + 1, south - north + 1
    least = BIG_CARD if _widest(w // columns, h // rows) >= BIG_CARD else BOX_CARD
    card = max(_widest((w - 2 * WALL) // columns, (h - 2 * WALL) // rows), least)
    tall = height_of(card)
    left, top = (w - (west + east + 1) * card) // 2, (h - (north + south + 1) * tall) // 2
    left = min(max(left, -cards[0] * card), w - (cards[1] + 1) * card)
    top = min(max(top, -cards[2] * tall), h - (cards[3] + 1) * tall)
    if cell:
        column, row = xy(cell)
        left = min(max(left, -column * card), w - (column + 1) * card)
        top = min(max(top, -row * tall), h - (row + 1) * tall)
    return card, x + left, y + top


def between(start: "Shot", end: "Shot", step: int, steps: int) -> "Shot":
    """On the way from one to the other, slowing down."""
    left, whole, (card, x, y) = (steps - step) ** 2, steps * steps, end
    card += (start[0] - card) * left // whole
    return card, x + (start[1] - x) * left // whole, y + (start[2] - y) * left // whole
