"""Playing a state out to the round's end, with no allocation."""

from ..viper import ptr8, ptr32
from .deck import CARD_POINTS, GARI_POINTS, NETA_POINTS, N
from .heuristic_kernels import best_card, best_choice
from .layout import (
    ALL_COLOURS,
    ARROW_SHIFT,
    BARAN,
    BOX,
    COLOUR_SHIFT,
    COLOURS,
    NEXT,
    NUMBER,
    OVER,
    PLACE,
    SKIP,
    SOY,
)
from .playout_state import (
    ARROWS,
    CELL,
    CELL_BITS,
    CHOICE,
    DISH,
    ENDS,
    FILLED,
    FITTING,
    GARI,
    LAID,
    LEAD,
    LINES,
    LYING,
    ME,
    MOVER,
    NETA,
    NO_CEILING,
    OPEN,
    OPEN_COUNT,
    PHASE,
    RIVAL,
    ROW_CUBES,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SECRET,
    SHOWN,
    SIZE,
    SOY_DUE,
    SPANS,
    STOCK,
    UNSEEN,
    UNSEEN_COUNT,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    WRAP_Y,
)

# `path` starts with the steps of work done so far, and the chance for the next playout. From
# START on it holds a playout's choices, each as key << 1 | (1 if ME made it).
WORK, SALT, START = range(3)
PATH_SIZE = START + 192

STEPS = 0x07080138  # a byte for each of N, E, S and W: what it adds to a wrapped cell's y and x
STIR, STIR_ADD, STIR_BITS = 12829, 13849, 0xFFFF  # a congruential generator
# A step of work is about 6 microseconds on the RP2040.
PLAYOUT_WORK, CHOICE_WORK, LAY_WORK = 40, 4, 5


def lay(state: ptr8, tables: ptr8, choice: int) -> int:
    """Nigiri, the snack and full lines."""
    mover = state[MOVER]
    pose = choice >> CELL_BITS
    cell = choice & CELL
    colour = pose >> COLOUR_SHIFT + 1
    state[mover + colour] ^= 1 << (pose >> 1 & NUMBER)
    state[mover + SIZE] -= 1
    state[mover + LAID] += 1
    state[mover + NETA] += state[LYING + colour]
    state[LYING + colour] = 0
    state[SOY_DUE] = tables[DISH + pose]
    state[ARROWS] = (tables[pose] & state[SHOWN + cell]) >> ARROW_SHIFT
    state[SHOWN + cell] = FILLED

    line = LINES + (cell >> WRAP_SHIFT)
    axis = 0
    while axis < 2:
        before = state[line]
        state[line] = before | 1 << colour
        if state[line] == ALL_COLOURS and state[STOCK]:
            state[STOCK] -= 1
            state[mover + GARI] += 1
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


def play_out(path: ptr32, state: ptr8, root: ptr8, tables: ptr8, given: int) -> int:
    """From `root`, repeat the choices before `path[given]`, make the best one that looks worse
    than that entry, and go on by rule of thumb to the round's end.

    Returns the index after the last choice: `given`, if there was none to make.
    """
    index = 0
    end = OPEN + root[OPEN_COUNT]
    while index < end:
        state[index] = root[index]
        index += 1
    salt = path[SALT]
    work = path[WORK] + PLAYOUT_WORK
    ceiling = path[given] >> 1
    phase = state[PHASE]
    index = START
    while phase != OVER:
        if index >= given:
            salt = salt * STIR & STIR_BITS
            if phase == PLACE:
                work += state[OPEN_COUNT] * (state[state[MOVER] + SIZE] + 2) >> 3
                key = int(best_card(state, tables, ceiling, salt))
            else:
                key = int(best_choice(state, ceiling, salt))
            if key == 0:
                break
            ceiling = NO_CEILING
            path[index] = key << 1 | int(state[MOVER] == state[ME])
        work += CHOICE_WORK
        if phase == PLACE:
            work += LAY_WORK
        phase = int(choose(state, tables, path[index] >> 1 & CHOICE))
        index += 1
    path[WORK] = work
    return index


def margin(state: ptr8) -> int:
    """The points by which ME leads the best of the others."""
    mine = 0
    best = -NO_CEILING
    seat = SEATS
    while seat < state[SEATS_END]:
        points = state[seat + LEAD] + state[seat + NETA] * NETA_POINTS
        points += state[seat + GARI] * GARI_POINTS - state[seat + LAID] * CARD_POINTS
        if seat == state[ME]:
            mine = points
        elif points > best:
            best = points
        seat += SEAT_SIZE
    return mine - best


def deal_unseen(state: ptr8, salt: int) -> int:
    """Deal the cards that ME can't see afresh, to the hands that hold them."""
    left = state[UNSEEN_COUNT]
    seat = SEATS
    while left:
        if state[seat + SECRET]:
            colour = 0
            while colour < COLOURS:
                state[seat + colour] = 0
                colour += 1
            kept = left - state[seat + SIZE]
            while left > kept:
                salt = salt * STIR + STIR_ADD & STIR_BITS
                drawn = UNSEEN + (salt * left >> 16)
                left -= 1
                card = state[drawn]
                state[drawn] = state[UNSEEN + left]
                state[UNSEEN + left] = card
                state[seat + (card >> COLOUR_SHIFT)] |= 1 << (card & NUMBER)
        seat += SEAT_SIZE
    return 0
