"""The rules of thumb for laying a card: see `heuristic_kernels.py`."""

from ..viper import ptr8
from .layout import BARAN, COLOUR_SHIFT, COLOURS
from .playout_layout import (
    BITS,
    CELL_BITS,
    CHANCE,
    CUBE_LOOK,
    DISH_COST,
    ENDS,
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
    PLAIN_CELL,
    SHOWN,
    STOCK,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    ZERO_BYTE,
)

MY_COLOUR, THEIR_COLOUR = -5, -2  # for each card held in its colour
LAST_OF_COLOUR = -6
MY_COLOUR_ONLY = -8  # nobody else can lay it, so its cubes can wait
WASTED_ARROWS = -4
MOST_LUCK = 31  # however careless a seat is, it sees a heap of cubes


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
