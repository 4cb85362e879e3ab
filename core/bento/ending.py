"""Solves the ending of a round between two players, if that can be done with the work allowed.

    ending = Ending(view, 100_000)              # steps of work: 0.6 s on the RP2040
    try:
        move, lead = yield from ending.best()
    except Unsolved:
        ...

A *lead* is the mover's points less the other's at the round's end, when both play their best and
nobody fouls. The generators yield `THINKING` after each slice of work, and share the allowance.
"""

from array import array

from ..game import NO_MOVE, THINKING
from .ending_kernels import (
    BOTH_END,
    FIRST,
    GO_ON,
    ROOT,
    SAVED,
    SEARCH_SIZE,
    SECOND,
    SERVED,
    STACK_SIZE,
    TARGET,
    TOO_DEEP,
    TOP,
    WORK,
    prove,
)
from .heuristic_kernels import best_choice
from .layout import SKIP
from .playout_kernels import choose, play_out, restart
from .playout_layout import CHOICE, MOVER, NO_CEILING, OPEN_COUNT, SCORE, SEATS_END, SIZE, ZERO_WORD
from .playout_state import choice_of, move_of, state_of, tables_of
from .search import PLAYOUT_WORK, SLICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .position import Position

SMALL, CELL_WEIGHT = 19, 2  # in cards. An open cell makes as much work as two
FAR = 20000  # beyond any lead
SETTING_UP, ASKING = 2500, 150  # steps of work, beside what the kernels count


class Unsolved(Exception):
    """The work has run out."""


def cards_in_play(view: "Position") -> int:
    """The cards of the seats that are still in the round."""
    return sum([view.sizes[seat] for seat in view.playing()])


def is_ending(view: "Position", most_cards: int) -> bool:
    """Whether an `Ending` can be made of the view, and it has at most so many cards in play."""
    return view.players == 2 and view.phase <= SKIP and cards_in_play(view) <= most_cards


def is_small(state: bytearray) -> bool:
    """Whether a playout's state is an ending that is likely to be solved within a second."""
    cards = state[FIRST + SIZE] + state[SECOND + SIZE]
    return state[SEATS_END] == BOTH_END and cards + CELL_WEIGHT * state[OPEN_COUNT] <= SMALL


class Ending:
    """Even if `best` runs out of work, `better` is sure to `gain` so much over its first move."""

    better, gain = NO_MOVE, 0

    def __init__(self, view: "Position", work: int, effort: int = 100) -> None:
        """`effort` only shortens the slices."""
        self.view, self.left = view, work - SETTING_UP
        self._slice = SLICE * min(effort, 100) // 100 + 1
        self._pause = self.left  # setting up is a slice
        self._root, self._tables = state_of(view), tables_of(view)
        self._state, self._stack = bytearray(self._root), bytearray(STACK_SIZE)
        # Zeros would be allocated twice. These numbers name no card, and match no hash.
        self._search = array("H", range(SEARCH_SIZE))
        self._sign = 1 if self._root[MOVER] == FIRST else -1
        scores, mover = view.scores(), view.mover
        lead = scores[mover] - scores[1 - mover] + view.gari_due * view.deck.worth(view.round)[1]
        self._hidden = lead - self._lead_of(self._root)  # a state holds only so great a lead

    def best(self, made: int = NO_MOVE) -> "Generator[int, None, tuple[int, int]]":
        """A best move and its lead. Of equals it is `made`, or the first by the rules of thumb."""
        view, key = self.view, NO_CEILING
        if made == NO_MOVE:
            made = move_of(best_choice(self._root, self._tables, key, 0), view)
        first = most = yield from self.lead(made)
        self.better = made
        while True:
            key = best_choice(self._root, self._tables, key, 0)
            if not key:
                return self.better, most
            lead = yield from self._bound(key & CHOICE, most + 1)
            if lead > most:
                self.better, self.gain = move_of(key, view), lead - first
                most = yield from self._exactly(key & CHOICE, lead)
                self.gain = most - first

    def lead(self, move: int) -> "Generator[int, None, int]":
        """After a legal move."""
        return self._exactly(choice_of(move, self.view), -FAR)

    def _exactly(self, choice: int, least: int) -> "Generator[int, None, int]":
        """Close in on a lead of `least` or more. With nothing known, start from a playout's."""
        most, lead = FAR, least
        if least == -FAR:
            self._start(choice)
            self.left -= PLAYOUT_WORK + play_out(self._state, self._tables, 0)
            lead = self._lead_of(self._state) + self._hidden
        while least < most:
            target = max(lead, least + 1)
            lead = yield from self._bound(choice, target)
            least, most = (least, lead) if lead < target else (lead, most)
        return least

    def _bound(self, choice: int, target: int) -> "Generator[int, None, int]":
        """The lead is at least the answer if that reaches the target, and otherwise at most."""
        search, target = self._search, target - self._hidden
        self._start(choice)
        search[TARGET] = ZERO_WORD + (target if self._sign > 0 else 1 - target)
        search[TOP], search[ROOT + SAVED], search[ROOT + SERVED] = ROOT, 0, 0
        lead = GO_ON
        while lead == GO_ON:
            if self.left <= self._pause:
                self._pause = self.left - self._slice
                yield THINKING
            if self.left <= 0:
                raise Unsolved
            lead = prove(search, self._state, self._tables, self._stack, self.left - self._pause)
            self.left -= search[WORK] + ASKING
        if lead == TOO_DEEP:
            raise Unsolved
        return (lead - ZERO_WORD) * self._sign + self._hidden

    def _start(self, choice: int) -> None:
        restart(self._state, self._root)
        choose(self._state, self._tables, choice)

    def _lead_of(self, state: bytearray) -> int:
        low = state[FIRST + SCORE] - state[SECOND + SCORE]
        return (low + 256 * (state[FIRST + SCORE + 1] - state[SECOND + SCORE + 1])) * self._sign
