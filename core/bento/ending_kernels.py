"""The exact search of an ending between two players: can the lead reach a target?

It is a fail-soft alpha-beta search with a null window, on the playouts' state and in the order of
the rules of thumb. Its stack is its own, so that it can stop after any position and go on later.

A *lead* is the first seat's points less the second's, as a signed word. `lead ^ flip` is the same
for whoever moves: the higher the better.
"""

from ..viper import ptr8, ptr16
from .heuristic_kernels import best_choice
from .layout import ALL_COLOURS, BARAN, COLOUR_SHIFT, COLOURS, NUMBER, OVER, PLACE, SKIP, SOY
from .playout_kernels import choose
from .playout_layout import (
    ARROWS,
    CARD_WORTH,
    CELL,
    CELL_BITS,
    CHOICE,
    DISH,
    ENDS,
    FILLED,
    FITTING,
    GARI_WORTH,
    HELD,
    LINES,
    LOOK_SHIFT,
    LOWEST,
    LYING,
    MOVER,
    NETA_WORTH,
    NO_CEILING,
    OPEN,
    OPEN_COUNT,
    PHASE,
    ROW_CUBES,
    SCORE,
    SEAT_SIZE,
    SEATS,
    SHOWN,
    SIZE,
    SOY_DUE,
    STOCK,
    WAITING,
    WRAP,
    WRAP_SHIFT,
    WRAP_X,
    ZERO_BYTE,
    ZERO_WORD,
)

FIRST, SECOND, BOTH_END = SEATS, SEATS + SEAT_SIZE, SEATS + 2 * SEAT_SIZE
WORD, NO_CHOICE = 0xFFFF, 0xFFFF
GO_ON, TOO_DEEP, LOST = range(3)  # the first two in place of a lead; the third is below any

# The search is an array of words. It starts with the lead that is asked for, the deepest frame, the
# steps of work in this call, and what `recall` found: the colours that have a cell, and two cells.
TARGET, TOP, WORK, ALIVE, ROOMY, KILLERS = range(6)
# For each seat and number of cards in hand, the card that last reached its goal.
KILLER_SLOTS = 32
FACTS = KILLERS + KILLER_SLOTS  # scratch for `recall`
ROOT = FACTS + WRAP + WRAP * WRAP + COLOURS + 4
# A frame is a position on the way down.
#   SAVED           where the stack of bytes has its state
#   SERVED          a bit for each end that this dish has tried, since the order doesn't matter
#   FLIP, NOW       0 for the first seat and WORD for the second, and the mover's lead so far
#   HUNCH           the choice to try first
#   LOOK, LISTED    the key of the last choice that the rules of thumb gave
#   TRIED, BEST     the choice that is being searched, and the mover's best lead before it
#   ENTRY, CHECK    its place in the memory, or 0, and two words of hash
SAVED, SERVED, FLIP, NOW, HUNCH, LOOK, LISTED, TRIED, BEST, ENTRY, CHECK = range(11)
FRAME_SIZE = CHECK + 2
SERVING = 16  # in SERVED: the dish has its first cube
DEEPEST, STACK_SIZE = 30, 1900
# The memory of positions. An entry has two words of hash, then the least and the most that the
# mover's lead grows by, as signed words, and the choice that reached the least.
MEMORY = ROOT + (DEEPEST + 1) * FRAME_SIZE
LEAST, MOST, ADVICE, ENTRY_SIZE = range(2, 6)
ENTRIES, HASH = 128, 0xFFFFFF
SEARCH_SIZE = MEMORY + ENTRIES * ENTRY_SIZE

RECALL_WORK, BOUND_WORK, CARD_WORK, CHOICE_WORK = 22, 12, 34, 14


def copy(to: ptr8, source: ptr8, at: int, start: int, count: int) -> int:
    while count:
        count -= 1
        to[at + count] = source[start + count]
    return 0


def recall(state: ptr8, search: ptr16, tables: ptr8, frame: int) -> int:
    """Give a frame its place in the memory, and return that if the position is known there.

    The hash leaves out what can't matter any more: the cells that no card held may take, the
    colours without a cell, and the rows once no dish is left. So many positions count as one.
    """
    held = 0
    index = 0
    while index < COLOURS:
        if state[HELD + index]:
            held |= 1 << index
        index += 1
    alive = 0
    roomy = 0
    fact = FACTS
    index = 0
    while index < WRAP:
        search[fact] = state[LINES + index] << 8 | state[LINES + WRAP + index]
        fact += 1
        wanted = state[LINES + index] & held ^ held
        cell = index << WRAP_SHIFT
        index += 1
        while wanted and cell < index << WRAP_SHIFT:
            if state[SHOWN + cell] != FILLED:
                free = state[LINES + WRAP + (cell & WRAP_X)] & wanted ^ wanted
                if free:
                    roomy |= alive & free
                    alive |= free
                    search[fact] = cell << 8 | state[SHOWN + cell]
                    fact += 1
            cell += 1
    search[ALIVE] = alive
    search[ROOMY] = roomy

    dishes = state[SOY_DUE]
    while alive:
        index = tables[LOWEST + alive]
        alive &= alive - 1
        held = state[FIRST + index] | state[SECOND + index]
        search[fact] = state[LYING + index] << 13 | state[FIRST + index] << 6 | held
        fact += 1
        while held:
            dishes |= tables[DISH + (index << COLOUR_SHIFT | tables[LOWEST + held])]
            held &= held - 1
    if dishes:
        search[fact] = state[ENDS] << 8 | state[ENDS + 1]
        search[fact + 1] = state[ENDS + 2] << 8 | state[ENDS + 3]
        fact += 2
    search[fact] = state[MOVER] << 8 | state[STOCK] << 4 | state[ARROWS]
    search[fact + 1] = state[SOY_DUE] << 2 | state[FIRST + WAITING] << 1 | state[SECOND + WAITING]

    one = 0
    two = 0
    index = fact + 2
    while index > FACTS:
        index -= 1
        one = (one ^ one >> 11 ^ search[index]) * 61 & HASH
        two = (two ^ two >> 13) * 53 + search[index] & HASH
    entry = MEMORY + (one & ENTRIES - 1) * ENTRY_SIZE
    search[frame + ENTRY] = entry
    search[frame + CHECK] = one >> 8
    search[frame + CHECK + 1] = two & WORD
    if search[entry] == one >> 8 and search[entry + 1] == two & WORD:
        return entry
    return 0


def most_gain(state: ptr8, tables: ptr8, search: ptr16, seat: int) -> int:
    """No less than a seat can still gain if the other passes at once. It follows `recall`."""
    colours = 0
    cards = 0
    cubes = 0
    dishes = state[SOY_DUE]
    alive = search[ALIVE]
    while alive:
        colour = tables[LOWEST + alive]
        alive &= alive - 1
        held = state[seat + colour]
        if held:
            colours |= 1 << colour
            cubes += state[LYING + colour]
            cards += 1
        while held:
            dishes += tables[DISH + (colour << COLOUR_SHIFT | tables[LOWEST + held])]
            held &= held - 1
            if held:
                cards += search[ROOMY] >> colour & 1
    if state[FITTING] & colours == 0:
        return 0

    served = 0  # its own colours among the cubes that its dishes can reach
    end = ENDS
    while end < ENDS + 4:
        index = state[end]
        while index < state[end + 1] and served < dishes:
            if index - state[end] < dishes or state[end + 1] - index <= dishes:
                served += colours >> state[ROW_CUBES + index] & 1
            index += 1
        end += 2
    lines = 0
    index = LINES
    while index < SHOWN and lines < state[STOCK]:
        if state[index] != ALL_COLOURS and state[index] | colours == ALL_COLOURS:
            lines += 1
        index += 1

    gain = 0
    if tables[CARD_WORTH] < ZERO_BYTE:
        gain += cards * (ZERO_BYTE - tables[CARD_WORTH])
    if tables[NETA_WORTH] > ZERO_BYTE:
        gain += (cubes + served) * (tables[NETA_WORTH] - ZERO_BYTE)
    if tables[GARI_WORTH] > ZERO_BYTE:
        gain += lines * (tables[GARI_WORTH] - ZERO_BYTE)
    return gain


def enter(state: ptr8, search: ptr16, tables: ptr8, stack: ptr8, frame: int) -> int:
    """A lead that settles a position without a search; or GO_ON, with its frame made ready."""
    lead = ZERO_WORD + state[FIRST + SCORE] - state[SECOND + SCORE]
    lead += (state[FIRST + SCORE + 1] - state[SECOND + SCORE + 1]) * 256
    phase = state[PHASE]
    if phase == OVER:
        return lead
    mover = state[MOVER]
    flip = 0
    if mover == SECOND:
        flip = WORD
    now = lead ^ flip
    wanted = (search[TARGET] ^ flip) + (flip & 1) - now
    hunch = NO_CHOICE
    search[frame + ENTRY] = 0
    if phase <= SOY and search[frame + SERVED] == 0:
        search[WORK] += RECALL_WORK
        entry = int(recall(state, search, tables, frame))
        if entry:
            hunch = search[entry + ADVICE]
            gain = search[entry + LEAST] - ZERO_WORD
            if gain >= wanted:
                return now + gain ^ flip
            gain = search[entry + MOST] - ZERO_WORD
            if gain < wanted:
                return now + gain ^ flip
        search[WORK] += BOUND_WORK
        if wanted > 0:
            gain = int(most_gain(state, tables, search, mover))
            if gain < wanted:
                return now + gain ^ flip
        else:
            gain = -int(most_gain(state, tables, search, FIRST + SECOND - mover))
            if gain >= wanted:
                return now + gain ^ flip

    at = search[frame + SAVED]
    if frame + 2 * FRAME_SIZE > MEMORY or at + BOTH_END + state[OPEN_COUNT] > STACK_SIZE:
        return TOO_DEEP
    if phase == PLACE:
        copy(stack, state, at, 0, BOTH_END)
        copy(stack, state, at + BOTH_END, OPEN, state[OPEN_COUNT])
        search[frame + FRAME_SIZE + SAVED] = at + BOTH_END + state[OPEN_COUNT]
        if hunch == NO_CHOICE:
            killer = search[KILLERS + (state[mover + SIZE] << 1 & KILLER_SLOTS - 1 | flip & 1)]
            cell = killer & CELL
            pose = killer >> CELL_BITS
            colour = pose >> COLOUR_SHIFT + 1
            taken = state[LINES + (cell >> WRAP_SHIFT)] | state[LINES + WRAP + (cell & WRAP_X)]
            if state[mover + colour] >> (pose >> 1 & NUMBER) & 1 > taken >> colour & 1:
                if state[SHOWN + cell] != FILLED and state[SHOWN + cell] & tables[pose] & BARAN:
                    hunch = killer
    else:  # nothing but a card changes the box
        copy(stack, state, at, 0, HELD)
        copy(stack, state, at + HELD, SEATS, 2 * SEAT_SIZE)
        search[frame + FRAME_SIZE + SAVED] = at + HELD + 2 * SEAT_SIZE
    search[frame + FLIP] = flip
    search[frame + NOW] = now
    search[frame + HUNCH] = hunch
    search[frame + LOOK] = NO_CEILING >> LOOK_SHIFT
    search[frame + TRIED] = NO_CHOICE
    search[frame + BEST] = LOST
    return GO_ON


def advance(state: ptr8, search: ptr16, tables: ptr8, frame: int) -> int:
    """Make a frame's next choice, and say whether there was one."""
    choice = NO_CHOICE
    if search[frame + TRIED] == NO_CHOICE:
        choice = search[frame + HUNCH]
    served = search[frame + SERVED]
    phase = state[PHASE]
    search[WORK] += CARD_WORK if phase == PLACE else CHOICE_WORK
    while choice == NO_CHOICE:
        key = search[frame + LOOK] << LOOK_SHIFT | search[frame + LISTED]
        key = int(best_choice(state, tables, key, 0))
        if key == 0:
            return 0
        choice = key & CHOICE
        search[frame + LOOK] = key >> LOOK_SHIFT
        search[frame + LISTED] = choice
        if choice == search[frame + HUNCH] or phase == SOY and served >> choice & 1:
            choice = NO_CHOICE
    search[frame + TRIED] = choice
    search[frame + FRAME_SIZE + SERVED] = 0
    after = int(choose(state, tables, choice))
    if phase == SOY:
        search[frame + SERVED] = served | 1 << choice
        if after == SOY:
            search[frame + FRAME_SIZE + SERVED] = served | SERVING
    if after == SKIP and state[FIRST + SIZE] * state[SECOND + SIZE] == 0:
        choose(state, tables, 0)  # a skip changes nothing for a player who is left alone
    return 1


def prove(search: ptr16, state: ptr8, tables: ptr8, stack: ptr8, steps: int) -> int:
    """Search on from the TOP frame, where `state` stands, for about so many steps of work.

    Returns GO_ON, TOO_DEEP, or a bound on the lead: from below if it reaches the TARGET, and
    otherwise from above.
    """
    frame = search[TOP]
    search[WORK] = 0
    while search[WORK] < steps:
        lead = int(enter(state, search, tables, stack, frame))
        if lead == TOO_DEEP:
            return lead
        if lead == GO_ON:
            if int(advance(state, search, tables, frame)):
                frame += FRAME_SIZE
                continue
            lead = LOST ^ search[frame + FLIP]  # every end that is left has been tried
        while lead:
            if frame == ROOT:
                return lead
            frame -= FRAME_SIZE
            at = search[frame + SAVED]
            if stack[at + PHASE] == PLACE:
                copy(state, stack, 0, at, BOTH_END)
                copy(state, stack, OPEN, at + BOTH_END, state[OPEN_COUNT])
            else:
                copy(state, stack, 0, at, HELD)
                copy(state, stack, SEATS, at + HELD, 2 * SEAT_SIZE)
            flip = search[frame + FLIP]
            best = lead ^ flip
            reached = int(best >= (search[TARGET] ^ flip) + (flip & 1))
            if reached == 0:
                if best > search[frame + BEST]:
                    search[frame + BEST] = best
                if int(advance(state, search, tables, frame)):
                    frame += FRAME_SIZE
                    break
                best = search[frame + BEST]
            lead = best ^ flip

            entry = search[frame + ENTRY]
            if entry:
                check = frame + CHECK
                if search[entry] != search[check] or search[entry + 1] != search[check + 1]:
                    search[entry] = search[check]
                    search[entry + 1] = search[check + 1]
                    search[entry + LEAST] = 0
                    search[entry + MOST] = WORD
                    search[entry + ADVICE] = NO_CHOICE
                search[entry + MOST - reached] = ZERO_WORD + best - search[frame + NOW]
                if reached:
                    search[entry + ADVICE] = search[frame + TRIED]
                    if state[PHASE] == PLACE:
                        at = state[state[MOVER] + SIZE] << 1 & KILLER_SLOTS - 1 | flip & 1
                        search[KILLERS + at] = search[frame + TRIED]
    search[TOP] = frame
    return GO_ON
