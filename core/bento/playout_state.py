"""A round as the search sees it: one byte array, small enough to copy for every playout.

The box wraps round at 8 by 8, which is room for six lines and a border, so a cell is y << 3 | x.
Lines outside a fixed box count as full. A seat is the offset of its record. Since a snack takes
every cube of its colour, the cubes on the cards are only counted.

A choice is a key: how good it looks by rule of thumb, then the choice itself.

    key       look << 13 | choice          never 0
    choice    pose << 6 | cell, or 0 to pass; a row's end; a seat, or 0 for none
"""

from .layout import (
    ALL_COLOURS,
    BARAN,
    BOX,
    BYTE,
    COLOURS,
    COLUMNS,
    CUBES,
    HAND_SHIFT,
    KIND_SHIFT,
    NEXT,
    NONE,
    OFFERS,
    PASS_MOVE,
    PLACE,
    POSE_SHIFT,
    ROWS,
    SKIP,
    SOUTHWARD,
    Y_SHIFT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

LOOK_SHIFT, CHOICE, CELL_BITS, CELL = 13, 0x1FFF, 6, 63
NO_CEILING = 1 << 28  # above every key
WRAP, WRAP_SHIFT, WRAP_X, WRAP_Y = 8, 3, 7, 56
FILLED = 255  # in place of a cell's offer

# What a playout leaves alone:
ME, SEATS_END, UNSEEN_COUNT = range(3)
# What it changes. RIVAL is who would be named next, and FITTING the colours that have a cell.
PHASE, MOVER, RIVAL, SOY_DUE, ARROWS, STOCK, FITTING, OPEN_COUNT, ENDS = range(3, 12)
SPANS = ENDS + 4  # how many rows, and columns, hold a card
LYING = SPANS + 2  # the cubes on the cards, by colour
LOOKS = LYING + COLOURS  # scratch for the rules of thumb
LINES = LOOKS + COLOURS  # the colours in each row, then in each column
SHOWN = LINES + 2 * WRAP  # by cell, as `OFFERS` of the rules
SEATS = SHOWN + WRAP * WRAP
# A seat's record is its hand, a byte a colour, and then these. SIZE is 0 once it has passed.
SIZE, WAITING, NETA, GARI, LAID, LEAD, SECRET, SEAT_SIZE = range(COLOURS, COLOURS + 8)
OPEN = SEATS + 6 * SEAT_SIZE  # the cells that some colour may take
ROW_CUBES = OPEN + 36
UNSEEN = ROW_CUBES + CUBES  # the cards of the SECRET hands
STATE_SIZE = UNSEEN + 36
EVEN = 128  # the LEAD of a seat that is level with ME

# The tables: the face of each pose, the dish of each pose, then for each set of colours or of
# card numbers how many it holds, and its lowest.
DISH, BITS, LOWEST = 96, 192, 320
COUNTS = bytes(bin(held).count("1") for held in range(128))
LOWEST_BITS = bytes(len(bin(held & -held)) - 3 for held in range(128))


def tables_of(view: "Game") -> bytes:
    deck = view.deck
    dishes = bytes(deck.dishes[pose >> 1] for pose in range(DISH))
    return bytes(deck.faces) + dishes + COUNTS + LOWEST_BITS


def copy_box(state: bytearray, game: "Game") -> None:
    board, cells = game.box.board, game.box.cells
    west, east, north, south = board[:ROWS]
    # The laid cards and their border; before the first card, the origin and its border.
    columns, rows = range(east - BOX, west + BOX + 1), range(south - BOX, north + BOX + 1)
    for axis, lines, colours in ((0, rows, ROWS), (1, columns, COLUMNS)):
        span = state[SPANS + axis] = len(lines) - 2 if game.box.laid else 0
        for line in lines:
            taken = board[colours + line] or (ALL_COLOURS if span == BOX else 0)
            state[LINES + axis * WRAP + (line & WRAP_X)] = taken
    for y in rows:
        for x in columns:
            cell = (y & WRAP_X) << WRAP_SHIFT | x & WRAP_X
            offer = board[OFFERS + (y << Y_SHIFT | x)]
            state[SHOWN + cell] = FILLED if cells[y << Y_SHIFT | x] else offer
            taken = state[LINES + (y & WRAP_X)] | state[LINES + WRAP + (x & WRAP_X)]
            if offer & BARAN and taken != ALL_COLOURS:
                state[OPEN + state[OPEN_COUNT]] = cell
                state[OPEN_COUNT] += 1
                state[FITTING] |= taken ^ ALL_COLOURS


def copy_table(state: bytearray, view: "Game") -> None:
    """Everything but the box, as the mover sees it."""
    mover, scores, hidden = view.mover, view.scores(), view.hidden()
    state[ME] = state[MOVER] = state[RIVAL] = SEATS + mover * SEAT_SIZE
    state[SEATS_END] = SEATS + view.players * SEAT_SIZE
    state[PHASE], state[SOY_DUE], state[ARROWS] = view.phase, view.soy_due, view.arrows
    state[STOCK] = view.stock - view.gari_due
    state[state[ME] + GARI] = view.gari_due
    state[ENDS : ENDS + 4] = view.ends
    state[ROW_CUBES : ROW_CUBES + CUBES] = view.rows
    for colour in range(COLOURS):
        state[LYING + colour] = len(view.snack(colour))
    most = 0
    for seat in range(view.players):
        at, hand = SEATS + seat * SEAT_SIZE, seat << HAND_SHIFT
        lead = (scores[seat] - scores[mover]) // view.round
        state[at + LEAD] = max(0, min(EVEN + lead, BYTE))
        if view.out[seat]:
            continue
        state[at : at + COLOURS] = view.hands[hand : hand + COLOURS]
        state[at + SIZE], state[at + WAITING] = view.sizes[seat], view.skips[seat]
        if seat != mover and view.sizes[seat] > most:
            most, state[RIVAL] = view.sizes[seat], at
        if seat in hidden:
            state[at + SECRET] = 1
            for card in view.hand(seat):
                state[UNSEEN + state[UNSEEN_COUNT]] = card
                state[UNSEEN_COUNT] += 1


def move_of(key: int, view: "Game") -> int:
    """The game's move for a choice in its state."""
    choice = key & CHOICE
    if view.phase == PLACE:
        if not choice:
            return PASS_MOVE
        _, east, _, south = view.box.board[:ROWS]
        x = east - BOX + (choice - east + BOX & WRAP_X)
        y = south - BOX + ((choice >> WRAP_SHIFT) - south + BOX & WRAP_X)
        return choice >> CELL_BITS << POSE_SHIFT | y * SOUTHWARD + x
    if view.phase in (SKIP, NEXT):
        choice = (choice - SEATS) // SEAT_SIZE if choice else NONE
    return view.phase << KIND_SHIFT | choice
