"""The rules again, for the search's state, with no allocation."""

from ..viper import ptr8
from .deck import N
from .layout import (
    ALL_COLOURS,
    ARROW_SHIFT,
    BARAN,
    BOX,
    BYTE,
    COLOUR_SHIFT,
    COLOURS,
    NEXT,
    NUMBER,
    OVER,
    PLACE,
    SKIP,
    SOY,
)
from .playout_layout import (
    ARROWS,
    BITS,
    CARD_WORTH,
    CELL,
    CELL_BITS,
    DISH,
    ENDS,
    FILLED,
    FITTING,
    GARI_WORTH,
    HELD,
    LINES,
    LYING,
    MOVER,
    NETA_WORTH,
    OPEN,
    OPEN_COUNT,
    PHASE,
    RIVAL,
    ROW_CUBES,
    SCORE,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SHOWN,
    SIZE,
    SOY_DUE,
    SPANS,
    STOCK,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    WRAP_Y,
    ZERO_BYTE,
)

STEPS = 0x07080138  # a byte for each of N, E, S and W: what it adds to a wrapped cell's y and x


def lay(state: ptr8, tables: ptr8, choice: int) -> int:
    """Nigiri, the snack and full lines."""
    mover = state[MOVER]
    pose = choice >> CELL_BITS
    cell = choice & CELL
    colour = pose >> COLOUR_SHIFT + 1
    state[mover + colour] ^= 1 << (pose >> 1 & NUMBER)
    state[mover + SIZE] -= 1
    state[HELD + colour] -= 1
    score = (state[mover + SCORE] | state[mover + SCORE + 1] << 8) - tables[CARD_WORTH] + ZERO_BYTE
    score += state[LYING + colour] * (tables[NETA_WORTH] - ZERO_BYTE)
    state[LYING + colour] = 0
    state[SOY_DUE] = tables[DISH + (pose >> 1)]
    state[ARROWS] = (tables[pose] & state[SHOWN + cell]) >> ARROW_SHIFT
    state[SHOWN + cell] = FILLED

    line = LINES + (cell >> WRAP_SHIFT)
    axis = 0
    while axis < 2:
        before = state[line]
        state[line] = before | 1 << colour
        if state[line] == ALL_COLOURS and state[STOCK]:
            state[STOCK] -= 1
            score += tables[GARI_WORTH] - ZERO_BYTE
        if before == 0:
            state[SPANS + axis] += 1
            if state[SPANS + axis] == BOX:
                index = LINES + axis * WRAP
                while index < LINES + WRAP + axis * WRAP:
                    if state[index] == 0:
                        state[index] = ALL_COLOURS
                    index += 1
        line = LINES + WRAP + (cell & WRAP_X)
        axis += 1
    state[mover + SCORE] = score & BYTE
    state[mover + SCORE + 1] = score >> 8

    count = state[OPEN_COUNT]
    index = 0
    while index < 4:
        step = STEPS >> (index << 3)
        beyond = cell + (step & WRAP_Y) & WRAP_Y | cell + step & WRAP_X
        facing = tables[pose ^ 1] & (N | N << ARROW_SHIFT) >> (index ^ 2)
        before = state[SHOWN + beyond]
        state[SHOWN + beyond] = before | facing
        if facing & BARAN and before & BARAN == 0:
            state[OPEN + count] = beyond
            count += 1
        index += 1

    fitting = 0
    index = count
    while index:
        index -= 1
        beyond = state[OPEN + index]
        free = state[LINES + (beyond >> WRAP_SHIFT)] | state[LINES + WRAP + (beyond & WRAP_X)]
        if free == ALL_COLOURS or beyond == cell:
            count -= 1
            state[OPEN + index] = state[OPEN + count]
        else:
            fitting |= free ^ ALL_COLOURS
    state[OPEN_COUNT] = count
    state[FITTING] = fitting
    return 0


def choose(state: ptr8, tables: ptr8, choice: int) -> int:
    """Make the choice that is due, go on to the next real one, and return its phase."""
    phase = state[PHASE]
    mover = state[MOVER]
    named = 0
    if phase == SOY:
        right = choice & 1
        state[LYING + state[ROW_CUBES + state[ENDS + choice] - right]] += 1
        state[ENDS + choice] += 1 - right - right
        state[SOY_DUE] -= 1
    elif phase == SKIP:
        if choice:
            state[choice + WAITING] = 1
        state[ARROWS] = 0
    elif phase == NEXT:
        named = choice
    elif choice:
        lay(state, tables, choice)
    else:
        state[mover + SIZE] = 0
        colour = 0
        while colour < COLOURS:
            state[HELD + colour] -= tables[BITS + state[mover + colour]]
            state[mover + colour] = 0
            colour += 1
    if state[SOY_DUE]:
        if state[ENDS] + state[ENDS + 2] < state[ENDS + 1] + state[ENDS + 3]:
            state[PHASE] = SOY
            return SOY
        state[SOY_DUE] = 0

    phase = -1
    while phase < 0:
        if named:
            mover = named
            if state[mover + WAITING] == 0:
                phase = PLACE
            state[mover + WAITING] = 0
        named = mover
        most = 0
        tied = 0
        seat = SEATS
        while seat < state[SEATS_END]:
            if seat != mover:
                if state[seat + SIZE] > most:
                    most = state[seat + SIZE]
                    named = seat
                    tied = 0
                elif state[seat + SIZE] == most:
                    tied = most
            seat += SEAT_SIZE
        if state[named + SIZE] == 0:
            phase = OVER
        elif state[ARROWS]:
            phase = SKIP
        elif tied and phase < 0:
            phase = NEXT
    state[MOVER] = mover
    state[RIVAL] = named
    state[PHASE] = phase
    return phase
