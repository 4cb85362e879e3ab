"""The ten skills: 5 goes by rule of thumb, those below it overlook things, those above search."""

from ..game import THINKING
from .heuristic_kernels import best_choice
from .layout import (
    CALL,
    COLOUR_SHIFT,
    GIVE,
    KIND_SHIFT,
    NEXT,
    NONE,
    PASS_MOVE,
    PLACE,
    SKIP,
    SOY,
    unpack,
)
from .playout_layout import CHANCE, CHOICE, MOVER, NO_CEILING
from .playout_state import move_of, state_of, tables_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..rng import Rng
    from .position import Position

# By skill: how many things in 100 it notices, the luck in its looks, and a turn's steps of work.
CARE = (0, 10, 42, 70, 86, 100, 100, 100, 100, 100, 100)
LUCK = (0, 31, 15, 15, 7, 3, 3, 3, 3, 3, 3)
WORK = (0, 0, 0, 0, 0, 0, 1500, 5000, 15000, 46000, 160000)
CARD_SHARE = 55  # percent of a turn's work. The choices that follow share the rest, by weight:
DISH_WEIGHT, SKIP_WEIGHT, NEXT_WEIGHT = 3, 1, 2
LEAST_WORK = 300  # for less, the rules of thumb do as well
GIVING_SKILL = 3  # the lowest that gives a card away under Soso


class Bot:
    def __init__(self, skill: int, effort: int = 100) -> None:
        self.skill, self.effort = skill, effort

    def think(self, view: "Position", rng: "Rng") -> "Iterator[int]":
        move = self._at_once(view, rng)
        if move == THINKING:
            yield THINKING
            move = move_of((yield from self._choose(view, rng)), view)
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
        if work >= LEAST_WORK:
            from .searches import search_for

            yield THINKING  # either import may take a slice
            search = search_for(state, tables, rng, self.effort)
            yield THINKING
            return (yield from search.best(work))
        state[state[MOVER] + CHANCE], salt = LUCK[skill], rng.below(0x10000)
        if view.phase == PLACE and CARE[skill] < 100:
            from .overlooking import overlook

            seen = bytearray(state), bytearray(tables)
            overlook(seen[0], seen[1], view.last, CARE[skill], rng)
            key = best_choice(seen[0], seen[1], NO_CEILING, salt)
            if key & CHOICE:  # nobody drops out without a second look
                return key
        return best_choice(state, tables, NO_CEILING, salt)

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
