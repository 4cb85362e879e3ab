"""How cards, cells and moves are packed into small integers.

card    5 4 3  | 2 1 0               colour, in the order of "rbynwg" | its number, 1 to 6
pose    card << 1 | turned           a card as it lies; never 0, which is an empty cell
face    7 6 5 4 | 3 2 1 0            arrows N E S W | baran N E S W
cell    7 6 5 4 | 3 2 1 0            y + 8 | x + 8; never 0, which is nowhere
move    kind << 16 | pose << 8 | cell        PLACE and FOUL
        kind << 16 | choice                  the others: a seat, a row's end, a card or NONE
"""

LETTERS = "rbynwg"
# Each card's name, at twice its value.
CARD_NAMES = "".join(["  @1@2@3@4@5@6  ".replace("@", letter) for letter in LETTERS])
COLOURS, CARDS, CUBES, ROW_LENGTH, EACH_COLOUR, BOX = 6, 36, 30, 15, 5, 6
COLOUR_SHIFT, NUMBER, ALL_COLOURS = 3, 7, 63
ARROW_SHIFT, BARAN = 4, 15
POSES = COLOURS << COLOUR_SHIFT + 1  # one more than the highest
Y_SHIFT, X_BITS, ZERO, SOUTHWARD = 4, 15, 8, 16
ORIGIN = ZERO * SOUTHWARD + ZERO
KIND_SHIFT, POSE_SHIFT, BYTE, NONE = 16, 8, 255, 255

# The kinds of move. The first six are also the phases in which they are due, beside OVER.
PLACE, SOY, SKIP, NEXT, CALL, GIVE, PASS, FOUL, MISCALL, OVER = range(10)
VERBS = ("place", "soy", "skip", "next", "call", "give", "pass", "foul", "miscall")
CARD_SHIFT = POSE_SHIFT + 1
COLOUR_AND_CELL = NUMBER << CARD_SHIFT + COLOUR_SHIFT | BYTE  # of a placement
PASS_MOVE = PASS << KIND_SHIFT

# Why a card can't lie on a cell. Those from OUTSIDE_BOX on are the fouls of Soso.
NOT_AT_ORIGIN, TAKEN, NO_NEIGHBOUR, OUTSIDE_BOX, IN_ROW, IN_COLUMN, NO_BARAN = range(1, 8)
# Why else a move is refused.
NOT_DUE, NOT_IN_HAND, NO_SOSO, NO_FOUL, NOT_OFFERED = range(8, 13)

FULL_ROW, FULL_COLUMN = 1, 2
BAN = 3  # the cards that a player who miscalled has to let go by

# `Box.board`, all that the move list needs to know of the box:
#   WEST .. SOUTH   the outermost columns and rows that a card may still take, as x + 8 and y + 8
#   ROWS, COLUMNS   a bit for each colour that lies in the line
#   OFFERS          for each empty cell, the face that its neighbours show it
WEST, EAST, NORTH, SOUTH, ROWS = range(5)
COLUMNS = ROWS + 16
OFFERS = COLUMNS + 16
BOARD_SIZE = OFFERS + 256

# `Position.hands` has a byte for each seat and colour, with bit `number` set for each card held.
HAND_SHIFT = 3


def cell_at(x: int, y: int) -> int:
    """x and y run from -6 to 6."""
    return ORIGIN + y * SOUTHWARD + x


def xy(cell: int) -> "tuple[int, int]":
    return (cell & X_BITS) - ZERO, (cell >> Y_SHIFT) - ZERO


def all_cards() -> "list[int]":
    return [colour << COLOUR_SHIFT | number for colour in range(COLOURS) for number in range(1, 7)]


def card_name(card: int) -> str:
    return "%s%d" % (LETTERS[card >> COLOUR_SHIFT], card & NUMBER)


def as_kind(kind: int, move: int) -> int:
    """The same card on the same cell, as a PLACE or a FOUL."""
    return kind << KIND_SHIFT | move & (1 << KIND_SHIFT) - 1


def unpack(move: int) -> "tuple[int, int, int, int]":
    """(kind, card, turned, cell). A move that lays no card has its choice in the cell's place."""
    pose = move >> POSE_SHIFT & BYTE
    return move >> KIND_SHIFT, pose >> 1, pose & 1, move & BYTE
