"""Where the parts of the table lie on each shape of panel, and the names of its colours."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Area = tuple[int, int, int, int]  # x, y, width, height

# The palette's own colours.
BROWN, PINK, DARK_GREEN, LACQUER, CREAM, SKY, WOOD, LIME = range(8, 16)

# The frames of the sprite `badge`, and the frame of `cube` that follows the six colours.
CROSS, TICK_MARK, SLEEP, MUTE, FLAG, STAR, HELD, POINTER, ONWARD, DOT, TURN, NETA = range(12)
GARI = 6
BADGE = 14  # the size of a badge, and of a seat's face

# A card is given by its width. From BIG_CARD on it has the large art.
BOX_CARD, BIG_CARD, MOST_CARD = 40, 56, 72
HALO = 3  # how far the cursor's corners reach beyond a card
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

    No card is wider than `largest`. A `cramped` heap does without the large art.
    """

    def __init__(self, width: int, cramped: bool) -> None:
        self.seats, self.strip, self.box, self.tray, card = WIDE if width >= 320 else SQUARE
        self.largest = BIG_CARD - 2 if cramped else MOST_CARD
        self.card = min(card, self.largest)
