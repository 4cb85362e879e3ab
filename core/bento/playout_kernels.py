"""Playing a state out to the round's end, with no allocation."""

from ..viper import ptr8
from .card_kernels import best_card
from .heuristic_kernels import best_choice
from .layout import (
    COLOUR_SHIFT,
    COLOURS,
    NUMBER,
    OVER,
    PLACE,
    SOY,
)
from .playout_layout import (
    CHOICE,
    MOVER,
    NO_CEILING,
    OPEN,
    OPEN_COUNT,
    PHASE,
    SCORE,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    SECRET,
    SIZE,
    STAKE,
    UNIT,
    UNIT_VALUE,
    UNSEEN,
    UNSEEN_COUNT,
    ZERO_WORD,
)
from .rule_kernels import choose

STIR, STIR_ADD, STIR_BITS = 12829, 13849, 0xFFFF  # a congruential generator
# A step of work is about 6 microseconds on the RP2040.
CARD_WORK, CHOICE_WORK, SEAT_WORK = 15, 7, 1


def restart(state: ptr8, root: ptr8) -> int:
    """Copy all that a playout changes."""
    index = OPEN + root[OPEN_COUNT]
    while index:
        index -= 1
        state[index] = root[index]
    return 0


def play_out(state: ptr8, tables: ptr8, salt: int) -> int:
    """Go on by rule of thumb to the round's end, and return the steps of work."""
    work = 0
    seats = (state[SEATS_END] - SEATS) // SEAT_SIZE * SEAT_WORK
    phase = state[PHASE]
    while phase != OVER:
        salt = salt * STIR + STIR_ADD & STIR_BITS
        if phase == PLACE:
            work += CARD_WORK + (state[OPEN_COUNT] * (state[state[MOVER] + SIZE] + 2) >> 4)
            key = int(best_card(state, tables, NO_CEILING, salt))
        else:
            work += CHOICE_WORK
            if phase != SOY:
                work += seats
            key = int(best_choice(state, tables, NO_CEILING, salt))
        phase = int(choose(state, tables, key & CHOICE))
    return work


def value(state: ptr8, tables: ptr8, me: int) -> int:
    """What a round's end is worth to a seat, as a signed word: its lead over the best of the
    others and over their mean, half each, and the STAKE if it wins."""
    mine = state[me + SCORE] | state[me + SCORE + 1] << 8
    least = NO_CEILING
    total = 0
    others = 0
    seat = SEATS
    while seat < state[SEATS_END]:
        if seat != me:
            lead = mine - (state[seat + SCORE] | state[seat + SCORE + 1] << 8)
            total += lead
            others += 1
            if lead < least:
                least = lead
        seat += SEAT_SIZE
    worth = (least * others + total) * (UNIT_VALUE // 2) // (others * tables[UNIT])
    if least > 0:
        worth += tables[STAKE] * UNIT_VALUE
    elif least < 0:
        worth -= tables[STAKE] * UNIT_VALUE
    if worth >= ZERO_WORD:
        return 2 * ZERO_WORD - 1
    if worth < -ZERO_WORD:
        return 0
    return ZERO_WORD + worth


def deal_unseen(state: ptr8, salt: int) -> int:
    """Deal the cards that the mover can't see afresh, to the hands that hold them."""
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
