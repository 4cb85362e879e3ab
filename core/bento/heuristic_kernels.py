"""The rules of thumb: the whole mind of skills 1 to 5, and how every seat plays in a playout.

They look at no hand but the mover's, only at what the others hold between them. Each kernel
returns the highest key below `ceiling`, or 0, so that calling it again with its answer lists the
choices from best to worst. `salt` stirs the mover's CHANCE into the looks.
"""

from ..viper import ptr8
from .layout import BARAN, COLOUR_SHIFT, COLOURS, PLACE, SKIP, SOY
from .playout_layout import (
    BITS,
    CELL_BITS,
    CHANCE,
    CUBE_LOOK,
    DISH_COST,
    ENDS,
    FITTING,
    HELD,
    LINE_LOOK,
    LINES,
    LOOK_SHIFT,
    LOOKS,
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
    SHOWN,
    SIZE,
    STOCK,
    UNIT,
    UNIT_SHIFT,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    ZERO_BYTE,
)

MY_COLOUR, THEIR_COLOUR = -5, -2  # for each card held in its colour
LAST_OF_COLOUR = -6
MY_COLOUR_ONLY = -8  # nobody else can lay it, so its cubes can wait
WASTED_ARROWS = -4
MOST_LUCK = 31  # however careless a seat is, it sees a pile of cubes


def best_card(state: ptr8, tables: ptr8, ceiling: int, salt: int) -> int:
    """Where to lay which card, or whether to pass."""
    best = tables[PASS_LOOK] << LOOK_SHIFT
    if best >= ceiling:
        best = 0
    hand = state[MOVER]
    luck = state[hand + CHANCE] & MOST_LUCK
    cube = tables[CUBE_LOOK] - ZERO_BYTE
    colours = 0
    colour = 0
    while colour < COLOURS:
        held = tables[BITS + state[hand + colour]]
        if held:
            colours |= 1 << colour
            theirs = state[HELD + colour] - held
            look = NEUTRAL + held * MY_COLOUR + theirs * THEIR_COLOUR
            if held == 1:
                look += LAST_OF_COLOUR
            if theirs or cube < 0:
                look += state[LYING + colour] * cube
            else:
                look += MY_COLOUR_ONLY
            state[LOOKS + colour] = look + ((colour * 37 + 67) * salt >> 8 & luck)
        colour += 1

    serving = int(state[ENDS] + state[ENDS + 2] < state[ENDS + 1] + state[ENDS + 3])
    index = state[OPEN_COUNT]
    while index:
        index -= 1
        cell = state[OPEN + index]
        row = state[LINES + (cell >> WRAP_SHIFT)]
        column = state[LINES + WRAP + (cell & WRAP_X)]
        free = (row | column | colours) ^ (row | column)
        if free == 0:
            continue
        chance = (cell + 1) * salt >> 8
        cell_look = PLAIN_CELL + (chance & luck)
        if state[STOCK]:
            cell_look += tables[LINE_LOOK + tables[BITS + row]] - 2 * ZERO_BYTE
            cell_look += tables[LINE_LOOK + tables[BITS + column]]
        offer = state[SHOWN + cell]
        while free:
            colour = tables[LOWEST + free]
            free &= free - 1
            colour_look = cell_look + state[LOOKS + colour]
            if colour_look < best >> LOOK_SHIFT:
                continue  # a card's own weights only take away
            held = state[hand + colour]
            while held:
                pose = colour << COLOUR_SHIFT | tables[LOWEST + held]
                held &= held - 1
                card_look = colour_look - tables[DISH_COST + pose] * serving
                if card_look < best >> LOOK_SHIFT:
                    continue
                pose <<= 1
                if tables[pose] != tables[pose + 1]:
                    pose += 1
                while True:  # turned, if that differs, then as printed
                    face = tables[pose]
                    if face & offer & BARAN:
                        look = card_look - ((pose ^ chance >> 5) & 1)
                        if face > BARAN and face & offer <= BARAN:
                            look += WASTED_ARROWS
                        key = look << LOOK_SHIFT | pose << CELL_BITS | cell
                        if key > best and key < ceiling:
                            best = key
                    if pose & 1 == 0:
                        break
                    pose -= 1
    return best


# The weights were tuned by play among two and among four. A neta cube looks 16; the weights that
# follow from a set's points are in `playout_state.py`.
# For a cube:
NOBODY_EATS, ONLY_I_EAT, I_HOLD = 16, 16, -6
FEEDS_RIVAL, SWELLS_FEAST, PILE = -6, -8, -2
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
            look = state[LYING + colour] * PILE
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
