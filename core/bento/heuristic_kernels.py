"""The rules of thumb: level 2's whole mind, and how every seat plays in a playout.

Each kernel returns the highest key below `ceiling`, or 0, so that calling it again with its
answer lists the choices from best to worst. `salt` stirs a little chance into the looks.
"""

from ..viper import ptr8
from .layout import BARAN, BOX, COLOUR_SHIFT, COLOURS, SKIP, SOY
from .playout_state import (
    BITS,
    CELL_BITS,
    DISH,
    ENDS,
    FITTING,
    LINES,
    LOOK_SHIFT,
    LOOKS,
    LOWEST,
    LYING,
    MOVER,
    OPEN,
    OPEN_COUNT,
    PHASE,
    RIVAL,
    ROW_CUBES,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SHOWN,
    SIZE,
    STOCK,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
)

# The weights were tuned by self-play. A neta cube is worth 16.
NEUTRAL = 160  # keeps a look above 0, and a colour's within a byte
CHANCE = 3
# For a card:
CUBE = 16  # unless the only rival lacks its colour, so that the cube can wait
FULL_LINE = 44
MY_COLOUR = -10  # for each card held in its colour
RIVAL_COLOUR = -3
LAST_OF_COLOUR = -16
SERVING = -6  # for each cube that its dish serves
WASTED_ARROWS = -12
# For a cube:
RIVAL_LACKS = 30
FEEDS_RIVAL = -20
SWELLS_FEAST = -9
# For a skip, beside skipping nobody. With nothing to eat, it pays to let the others lay cards.
SKIP_RIVAL = -10
SKIP_FEAST = 24
SKIP_SELF = -8


def best_card(state: ptr8, tables: ptr8, ceiling: int, salt: int) -> int:
    """Where to lay which card. Passing comes last."""
    best = 1 << LOOK_SHIFT
    if best >= ceiling:
        return 0
    serving = 0
    if state[ENDS] + state[ENDS + 2] < state[ENDS + 1] + state[ENDS + 3]:
        serving = SERVING
    hand = state[MOVER]
    colours = 0
    colour = 0
    while colour < COLOURS:
        held = tables[BITS + state[hand + colour]]
        if held:
            colours |= 1 << colour
            theirs = tables[BITS + state[state[RIVAL] + colour]]
            look = NEUTRAL + held * MY_COLOUR + theirs * RIVAL_COLOUR
            if held == 1:
                look += LAST_OF_COLOUR
            if theirs or state[SEATS_END] > SEATS + 2 * SEAT_SIZE:
                look += state[LYING + colour] * CUBE
            state[LOOKS + colour] = look
        colour += 1

    index = state[OPEN_COUNT]
    while index:
        index -= 1
        cell = state[OPEN + index]
        row = state[LINES + (cell >> WRAP_SHIFT)]
        column = state[LINES + WRAP + (cell & WRAP_X)]
        free = (row | column | colours) ^ (row | column)
        chance = (cell + 1) * salt >> 8
        cell_look = chance & CHANCE
        if state[STOCK] and (tables[BITS + row] == BOX - 1 or tables[BITS + column] == BOX - 1):
            cell_look += FULL_LINE
        offer = state[SHOWN + cell]
        while free:
            colour = tables[LOWEST + free]
            free &= free - 1
            colour_look = cell_look + state[LOOKS + colour]
            if colour_look < best >> LOOK_SHIFT:
                continue  # a card's own weights only take away
            held = state[hand + colour]
            while held:
                pose = (colour << COLOUR_SHIFT | tables[LOWEST + held]) << 1
                held &= held - 1
                if tables[pose] != tables[pose + 1]:
                    pose += 1
                while True:  # turned, if that differs, then as printed
                    face = tables[pose]
                    if face & offer & BARAN:
                        look = (
                            colour_look + tables[DISH + pose] * serving - ((pose ^ chance >> 4) & 1)
                        )
                        if face > BARAN and face & offer <= BARAN:
                            look += WASTED_ARROWS
                        key = look << LOOK_SHIFT | pose << CELL_BITS | cell
                        if key > best and key < ceiling:
                            best = key
                    if pose & 1 == 0:
                        break
                    pose -= 1
    return best


def best_choice(state: ptr8, ceiling: int, salt: int) -> int:
    """Which end to serve from, whom to skip, or whom to name."""
    rival = state[RIVAL]
    feast = 0  # the most cubes that the next player can take
    colour = 0
    while colour < COLOURS:
        if state[LYING + colour] > feast:
            if state[rival + colour] and state[FITTING] >> colour & 1:
                feast = state[LYING + colour]
        colour += 1
    phase = state[PHASE]
    best = 0
    choice = 0
    last = state[SEATS_END] - SEAT_SIZE
    if phase == SOY:
        last = 3
    while choice <= last:
        look = NEUTRAL + ((choice + 1) * salt >> 8 & CHANCE)
        step = SEAT_SIZE
        if phase == SOY:
            step = 1
            right = choice & 1
            if state[ENDS + (choice | 1)] - state[ENDS + choice - right] > right:
                colour = state[ROW_CUBES + state[ENDS + choice] - right]
                if state[rival + colour] == 0:
                    look += RIVAL_LACKS
                elif state[FITTING] >> colour & 1:
                    look += FEEDS_RIVAL
                    if state[LYING + colour] == feast:
                        look += SWELLS_FEAST
            else:
                look = 0
        elif choice == 0:
            step = SEATS
            if phase != SKIP:
                look = 0
        elif phase == SKIP:
            if state[choice + WAITING] or state[choice + SIZE] == 0:
                look = 0
            elif choice == state[MOVER]:
                look += SKIP_SELF
            else:
                look += SKIP_RIVAL + feast * SKIP_FEAST + state[choice + SIZE] - state[rival + SIZE]
        elif choice == state[MOVER] or state[choice + SIZE] < state[rival + SIZE]:
            look = 0
        key = look << LOOK_SHIFT | choice
        if look and key > best and key < ceiling:
            best = key
        choice += step
    return best
