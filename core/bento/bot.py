"""The ten skills: 5 goes by rule of thumb, those below it overlook things, those above search.

The top two solve an ending between two players exactly, when they can.
"""

from ..game import THINKING
from .ending import SETTING_UP, Ending, Unsolved, is_small
from .heuristic_kernels import best_choice
from .layout import (
    BYTE,
    CALL,
    COLOUR_SHIFT,
    COLOURS,
    GIVE,
    KIND_SHIFT,
    NEXT,
    NONE,
    PASS_MOVE,
    PLACE,
    POSES,
    SKIP,
    SOY,
    Y_SHIFT,
    unpack,
)
from .playout_layout import (
    CHANCE,
    CHOICE,
    LYING,
    MOVER,
    NO_CEILING,
    OPEN,
    OPEN_COUNT,
    STOCK,
    WRAP_SHIFT,
    WRAP_X,
)
from .playout_state import move_of, state_of, tables_of
from .search import search_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..rng import Rng
    from .position import Position


# By skill: how many things in 100 it notices, the luck in its looks, and a turn's steps of work.
CARE = (0, 10, 42, 70, 86, 100, 100, 100, 100, 100, 100)
LUCK = (0, 31, 15, 15, 7, 3, 3, 3, 3, 3, 3)
WORK = (0, 0, 0, 0, 0, 0, 1500, 5000, 15000, 46000, 150000)
CARD_SHARE = 55  # percent of a turn's work. The choices that follow share the rest, by weight:
DISH_WEIGHT, SKIP_WEIGHT, NEXT_WEIGHT = 3, 1, 2
LEAST_WORK = 300  # for less, the rules of thumb do as well
SOLVING_SKILL = 9
GIVING_SKILL = 3  # the lowest that gives a card away under Soso


class Bot:
    def __init__(self, skill: int, effort: int = 100) -> None:
        self.skill, self.effort = skill, effort

    def think(self, view: "Position", rng: "Rng") -> "Iterator[int]":
        move = self._at_once(view, rng)
        if move == THINKING:
            yield THINKING
            move = yield from self._choose(view, rng)
        yield move

    def _at_once(self, view: "Position", rng: "Rng") -> int:
        """A move that needs or gets no thought, or THINKING."""
        phase = view.phase
        if phase == PLACE:
            return THINKING if view.placements() else PASS_MOVE
        choices = view.choices()
        if phase == CALL:
            choice = view.seat if view.seat in choices else NONE
        elif phase == GIVE:
            choice = self._gift(view)
        elif len(choices) > 1 and rng.below(100) < CARE[self.skill]:
            return THINKING
        else:
            choice = NONE if phase == SKIP else choices[rng.below(len(choices))]
        return phase << KIND_SHIFT | choice

    def _choose(self, view: "Position", rng: "Rng") -> "Generator[int, None, int]":
        skill, state = self.skill, state_of(view)
        yield THINKING
        tables = tables_of(view)
        work = WORK[skill] * _share(view) // 100 * self.effort // 100
        if skill >= SOLVING_SKILL and work > 3 * SETTING_UP and is_small(state):
            yield THINKING
            try:
                return (yield from Ending(view, work * 2 // 3, self.effort).best())[0]
            except Unsolved:
                work //= 3
        if work >= LEAST_WORK:
            search = search_for(state, tables, rng, self.effort)
            yield THINKING
            return move_of((yield from search.best(work)), view)
        state[state[MOVER] + CHANCE], salt = LUCK[skill], rng.below(0x10000)
        if view.phase == PLACE and CARE[skill] < 100:
            seen = bytearray(state), bytearray(tables)
            overlook(seen[0], seen[1], view.last, CARE[skill], rng)
            key = best_choice(seen[0], seen[1], NO_CEILING, salt)
            if key & CHOICE:  # nobody drops out without a second look
                return move_of(key, view)
        return move_of(best_choice(state, tables, NO_CEILING, salt), view)

    def _gift(self, view: "Position") -> int:
        """A card of the longest colour, if cards cost points and the view is the caller's."""
        wanted = self.skill >= GIVING_SKILL and view.deck.worth(view.round)[2] < 0
        if not wanted or view.caller in view.hidden():
            return NONE
        cards = view.hand(view.caller)
        colours = [card >> COLOUR_SHIFT for card in cards]
        return max([(colours.count(card >> COLOUR_SHIFT), card) for card in cards])[1]


def _share(view: "Position") -> int:
    """The percent of a turn's work for the choice that is due. No card's turn adds up to more."""
    if view.phase == PLACE:
        return CARD_SHARE
    card = unpack(view.last)[1]
    cubes = view.deck.dishes[card]
    weights = {
        SOY: DISH_WEIGHT if cubes else 0,
        SKIP: SKIP_WEIGHT if view.deck.edges(card)[1] else 0,
        NEXT: NEXT_WEIGHT if view.players > 2 else 0,
    }
    share = (100 - CARD_SHARE) * weights[view.phase] // max(sum(weights.values()), 1)
    return share // cubes if view.phase == SOY else share


def overlook(state: bytearray, tables: bytearray, last: int, care: int, rng: "Rng") -> None:
    """Take out of a state and its tables what is missed; each thing is seen `care` times in 100.

    The eye rests on the `last` card laid, so the cells round it are always seen.
    """
    x, y = last & WRAP_X, (last & BYTE) >> Y_SHIFT
    seen = 0
    for cell in state[OPEN : OPEN + state[OPEN_COUNT]]:
        near = cell - x + 1 & WRAP_X <= 2 and (cell >> WRAP_SHIFT) - y + 1 & WRAP_X <= 2
        if near or rng.below(100) < care:
            state[OPEN + seen] = cell
            seen += 1
    state[OPEN_COUNT] = seen
    if rng.below(100) >= care:  # that a card may be turned
        for pose in range(0, POSES, 2):
            tables[pose + 1] = tables[pose]
    if rng.below(100) >= care:  # that a line is nearly full
        state[STOCK] = 0
    for colour in range(COLOURS):
        if state[LYING + colour] and rng.below(100) >= care:
            state[LYING + colour] = 0
