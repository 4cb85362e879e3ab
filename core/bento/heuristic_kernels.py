"""The rules of thumb: the whole mind of skills 1 to 5, and how every seat plays in a playout.

They look at no hand but the mover's, only at what the others hold between them. Each kernel
returns the highest key below `ceiling`, or 0, so that calling it again with its answer lists the
choices from best to worst. `salt` stirs the mover's CHANCE into the looks.
"""

from ..viper import ptr8
from .card_kernels import best_card
from .layout import COLOURS, PLACE, SKIP, SOY
from .playout_layout import (
    BITS,
    CHANCE,
    CUBE_LOOK,
    ENDS,
    FITTING,
    HELD,
    LOOK_SHIFT,
    LYING,
    MOVER,
    NEUTRAL,
    PHASE,
    RIVAL,
    ROW_CUBES,
    SCORE,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SIZE,
    UNIT,
    UNIT_SHIFT,
    WAITING,
    ZERO_BYTE,
)

# The weights were tuned by play among two and among four. A neta cube looks 16; the weights that
# follow from a set's points are in `playout_state.py`.
# For a cube:
NOBODY_EATS, ONLY_I_EAT, I_HOLD = 16, 16, -6
FEEDS_RIVAL, SWELLS_FEAST, HEAP = -6, -8, -2
# For a skip, beside skipping nobody. With nothing to eat, it pays to let the others lay cards.
SKIP_RIVAL, SKIP_FEAST, SKIP_SELF = -7, 13, -4
# For naming: a feast goes to whoever trails, and a bare table to whoever leads.
NAME_LEADER, FEED_LEADER, NAME_WAITING = 2, -5, -3  # the first two in quarters, for each unit
GREATEST_LEAD = 12


def best_cube(state: ptr8, tables: ptr8, ceiling: int, salt: int, feast: int) -> int:
    """Which end of a row to serve from."""
    hand = state[MOVER]
    best = 0
    end = 0
    while end < 4:
        right = end & 1
        if state[ENDS + (end | 1)] - state[ENDS + end - right] > right:
            colour = state[ROW_CUBES + state[ENDS + end] - right]
            held = tables[BITS + state[hand + colour]]
            look = state[LYING + colour] * HEAP
            if held:
                look += I_HOLD
            if state[HELD + colour] == held:
                look += NOBODY_EATS
                if held:
                    look += ONLY_I_EAT
            elif state[FITTING] >> colour & 1:
                look += FEEDS_RIVAL
                if state[LYING + colour] == feast:
                    look += SWELLS_FEAST
            look = NEUTRAL + (look * (tables[CUBE_LOOK] - ZERO_BYTE) >> UNIT_SHIFT)
            key = look + ((end * 37 + 67) * salt >> 8 & state[hand + CHANCE]) << LOOK_SHIFT | end
            if key > best and key < ceiling:
                best = key
        end += 1
    return best


def best_seat(state: ptr8, tables: ptr8, ceiling: int, salt: int, feast: int) -> int:
    """Whom to skip, or whom to name."""
    mover = state[MOVER]
    feast = feast * (tables[CUBE_LOOK] - ZERO_BYTE) >> UNIT_SHIFT
    luck = state[mover + CHANCE]
    best = 0
    if state[PHASE] == SKIP:
        best = 2 * NEUTRAL + (salt >> 8 & luck) << LOOK_SHIFT  # nobody
        if best >= ceiling:
            best = 0
    mine = state[mover + SCORE] | state[mover + SCORE + 1] << 8
    seat = SEATS - SEAT_SIZE
    while seat + SEAT_SIZE < state[SEATS_END]:
        seat += SEAT_SIZE
        lead = ((state[seat + SCORE] | state[seat + SCORE + 1] << 8) - mine) // tables[UNIT]
        if lead > GREATEST_LEAD:
            lead = GREATEST_LEAD
        elif lead < -GREATEST_LEAD:
            lead = -GREATEST_LEAD
        fewer = state[state[RIVAL] + SIZE] - state[seat + SIZE]
        if state[PHASE] == SKIP:
            if state[seat + WAITING] or state[seat + SIZE] == 0:
                continue
            look = SKIP_SELF
            if seat != mover:
                look = SKIP_RIVAL + feast * SKIP_FEAST - fewer + (lead >> 1)
        elif seat == mover or fewer:
            continue
        else:
            look = lead * (NAME_LEADER + feast * FEED_LEADER) >> 2
            look += state[seat + WAITING] * NAME_WAITING
        key = 2 * NEUTRAL + look + (seat * salt >> 8 & luck) << LOOK_SHIFT | seat
        if key > best and key < ceiling:
            best = key
    return best


def best_choice(state: ptr8, tables: ptr8, ceiling: int, salt: int) -> int:
    """Of the choice that is due, which must be a real one if it is a naming."""
    if state[PHASE] == PLACE:
        return int(best_card(state, tables, ceiling, salt))
    feast = 0  # the most cubes that another player may take next
    colour = 0
    while colour < COLOURS:
        if state[LYING + colour] > feast and state[FITTING] >> colour & 1:
            if state[HELD + colour] > tables[BITS + state[state[MOVER] + colour]]:
                feast = state[LYING + colour]
        colour += 1
    if state[PHASE] == SOY:
        return int(best_cube(state, tables, ceiling, salt, feast))
    return int(best_seat(state, tables, ceiling, salt, feast))
