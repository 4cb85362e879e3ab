"""From a view to the search's state and tables, and from its choices back to moves."""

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
from .playout_layout import (
    ARROWS,
    BITS,
    CELL_BITS,
    CHOICE,
    DISH,
    DISH_COST,
    ENDS,
    FILLED,
    FITTING,
    HELD,
    LINE_LOOK,
    LINES,
    LOWEST,
    LYING,
    MOVER,
    NEUTRAL,
    OPEN,
    OPEN_COUNT,
    PASS_LOOK,
    PHASE,
    PLAIN_CELL,
    RIVAL,
    ROW_CUBES,
    SCORE,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SECRET,
    SHOWN,
    SIZE,
    SOY_DUE,
    SPANS,
    STAKE,
    STATE_SIZE,
    STOCK,
    TABLES_SIZE,
    UNIT,
    UNIT_LOOK,
    UNSEEN,
    UNSEEN_COUNT,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    ZERO_BYTE,
    ZERO_WORD,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import Position

# The looks that go with the points, as they are for the house set.
FULL_LINE, ALMOST_FULL = 21, -8  # the latter leaves the gari to somebody else
SERVING, ANY_DISH = 4, -3  # the cost of each cube that a dish serves, and of a dish
USUAL_CARD = NEUTRAL + PLAIN_CELL - 24  # the look of a card that takes nothing
WINNING = 3  # units
GREATEST_LEAD = 56  # units: hardly a round makes up more, and values stay within their word


def _counts() -> bytearray:
    counts = bytearray(LINE_LOOK - BITS)
    for held in range(1, LOWEST - BITS):
        counts[held] = counts[held >> 1] + (held & 1)
        counts[LOWEST - BITS + held] = 0 if held & 1 else counts[LOWEST - BITS + (held >> 1)] + 1
    return counts


COUNTS = _counts()


def _unit(view: "Position") -> int:
    neta, gari, card = view.deck.worth(view.round)
    return max(abs(neta), abs(gari) + 1 >> 1, abs(card), 1)


def tables_of(view: "Position") -> bytearray:
    """The set as it counts in this round."""
    deck, tables = view.deck, bytearray(TABLES_SIZE)
    neta, gari, card = deck.worth(view.round)
    unit = tables[UNIT] = _unit(view)
    tables[:DISH], tables[DISH:DISH_COST], tables[BITS:LINE_LOOK] = deck.faces, deck.dishes, COUNTS
    costs = [(SERVING * dish + ANY_DISH) * neta // unit if dish else 0 for dish in range(5)]
    least = min(costs)
    tables[DISH_COST:BITS] = bytes([costs[dish] - least for dish in deck.dishes])
    lines = [look * gari // (2 * unit) for look in (0, 0, 0, 0, ALMOST_FULL, FULL_LINE)]
    cube = UNIT_LOOK * neta // unit or min(neta, 1)
    tables[LINE_LOOK:PASS_LOOK] = bytes([ZERO_BYTE + n for n in lines + [neta, gari, card, cube]])
    tables[PASS_LOOK] = USUAL_CARD + UNIT_LOOK * card // unit if card > 0 else 1  # else last
    tables[STAKE] = WINNING if view.round == view.rounds else 0
    return tables


def state_of(view: "Position") -> bytearray:
    """The round as the mover sees it."""
    state = bytearray(STATE_SIZE)
    _copy_box(state, view)
    state[PHASE], state[SOY_DUE], state[ARROWS] = view.phase, view.soy_due, view.arrows
    state[STOCK] = view.stock - view.gari_due
    state[ENDS : ENDS + 4] = view.ends
    state[ROW_CUBES : ROW_CUBES + CUBES] = view.rows
    for colour in range(COLOURS):
        state[LYING + colour] = len(view.snack(colour))
    _copy_seats(state, view)
    return state


def _copy_box(state: bytearray, game: "Position") -> None:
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


def _copy_seats(state: bytearray, view: "Position") -> None:
    mover, scores = view.mover, view.scores()
    others = view.rivals()
    scores[mover] += view.gari_due * view.deck.worth(view.round)[1]
    state[MOVER] = state[RIVAL] = SEATS + mover * SEAT_SIZE
    state[SEATS_END] = SEATS + view.players * SEAT_SIZE
    most, far = 0, GREATEST_LEAD * _unit(view)
    for seat in range(view.players):
        at, hand = SEATS + seat * SEAT_SIZE, seat << HAND_SHIFT
        score = ZERO_WORD + max(-far, min(scores[seat] - scores[mover], far))
        state[at + SCORE], state[at + SCORE + 1] = score & BYTE, score >> 8
        if view.out[seat]:
            continue
        for colour in range(COLOURS):
            held = state[at + colour] = view.hands[hand + colour]
            state[HELD + colour] += COUNTS[held]
        state[at + SIZE], state[at + WAITING] = view.sizes[seat], view.skips[seat]
        if seat != mover and view.sizes[seat] > most:
            most, state[RIVAL] = view.sizes[seat], at
        if seat in others and len(others) > 1:  # one hand alone is no secret
            state[at + SECRET] = 1
            for card in view.hand(seat):
                state[UNSEEN + state[UNSEEN_COUNT]] = card
                state[UNSEEN_COUNT] += 1


def choice_of(move: int, view: "Position") -> int:
    """The opposite of `move_of`."""
    low = move & BYTE
    if view.phase == PLACE:
        if move == PASS_MOVE:
            return 0
        return (
            move >> POSE_SHIFT << CELL_BITS | (low >> Y_SHIFT & WRAP_X) << WRAP_SHIFT | low & WRAP_X
        )
    if view.phase in (SKIP, NEXT):
        return 0 if low == NONE else SEATS + low * SEAT_SIZE
    return low


def move_of(key: int, view: "Position") -> int:
    """The game's move for a choice in its state, or for a key."""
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
