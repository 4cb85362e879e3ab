"""Weighs a seat's moves afterwards: `Judge` in `core/review.py`. `reasons.py` has its reasons.

Between two players an ending turns on exact play, which playouts misjudge. So there it says only
what the solver proves. Elsewhere it asks playouts for a wide margin, and for a reason to show.
"""

from ..game import NO_MOVE
from ..slices import quietly
from .ending import Ending, Unsolved, cards_in_play, is_ending, is_small
from .heuristic_kernels import best_choice
from .layout import KIND_SHIFT, PASS, PLACE, SKIP
from .playout_kernels import restart
from .playout_layout import (
    CELL,
    CHOICE,
    LOOK_SHIFT,
    NO_CEILING,
    OPEN,
    OPEN_COUNT,
    PHASE,
    STAKE,
    UNIT,
    UNIT_VALUE,
)
from .playout_state import choice_of, move_of, state_of, tables_of
from .reasons import THREATS, reason
from .search import search_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..game import Reason
    from ..rng import Rng
    from .game import Game
    from .search import Search

GLANCE_WORK, BEST_WORK, WEIGH_WORK = 2000, 30000, 100000  # steps, at an effort of 100
PROOF_WORK, RETRY_WORK = 150000, 500000  # the solver's
ENDING = 16  # the cards in play from which only a proof will do
# The tenths of a unit that a gain must have beyond its error. Open hands can be played exactly,
# which playouts don't foresee. Among hidden hands, an average over guesses is all that there is.
OPEN_MARGIN, SECRET_MARGIN = 10, 3
PROVABLE = 3  # how much more often the solver confirms a guess than playouts do
UNKNOWN = 1 << 20  # as a doubt
LATE = 18  # the cards still in play from which a few playouts tell anything
LOOK_A_UNIT, GREATEST_GAP = 28, 100  # a look overstates what a choice is worth
STAGES = 4  # of a weighing, after each of which it may stop
SURE, VERY_SURE = 2, 4  # in standard errors
FEWEST_PAIRS = 4  # of playouts in a stage, whatever the effort
GRAIN = 32  # values are summed in eighths of a unit, so that their squares stay small
TENTHS = 10


class Judge:
    """It plays for points alone: a mistake is one, whoever was winning."""

    def __init__(self, view: "Game", rng: "Rng", effort: int = 100) -> None:
        self.view, self.rng, self.effort = view, rng, effort
        self.exact = is_ending(view, ENDING)
        self.proved = NO_MOVE, 0  # by `best`: a move, and the points that it gains

    def glance(self, made: int) -> "Generator[None, None, int]":
        """By rule of thumb, and late in a round by a few playouts against the likeliest other."""
        view, kind = self.view, made >> KIND_SHIFT
        if kind > SKIP and kind != PASS or kind == PASS and not view.placements():
            return 0
        search = self._search()
        yield None
        if self.exact and not is_small(search.root):
            return 0
        own, rival = choice_of(made, view), best_choice(search.root, search.tables, NO_CEILING, 0)
        gap = min((rival >> LOOK_SHIFT) - _look(search, own), GREATEST_GAP)
        if rival & CHOICE == own:
            rival = best_choice(search.root, search.tables, rival, 0)
        # The fewer cards are left, the less luck a playout has, and the more it counts.
        weight = cards = cards_in_play(view) + 1
        total = gap * UNIT_VALUE // LOOK_A_UNIT * weight
        while rival and cards <= LATE and not search.spent(GLANCE_WORK * self.effort // 100):
            search.shuffle()
            total += 2 * (search.play_out(rival & CHOICE) - search.play_out(own))
            weight += 2
            if search.due():
                yield None
        unit = TENTHS * search.tables[UNIT]
        guess = total * unit // (weight * UNIT_VALUE)
        if self.exact:
            return max(PROVABLE * guess, unit // 3)  # the solver may find what a glance doesn't
        taken = TENTHS * view.points(made) if kind == PLACE else 0
        if taken > 0 and guess < unit // 4:
            return min(guess, 0) - taken
        return 0 if 0 < guess < unit // 4 else guess

    def best(self, made: int) -> "Generator[None, None, int]":
        if not self.exact:
            choice = yield from quietly(self._search().best(BEST_WORK * self.effort // 100))
            return move_of(choice, self.view)
        ending = self._ending(self.view, PROOF_WORK)
        try:
            yield from quietly(ending.best(made))
        except Unsolved:
            if not ending.gain:
                return NO_MOVE
        self.proved = ending.better, ending.gain
        return ending.better

    def weigh(self, made: int, other: int) -> "Generator[None, None, tuple[int, int]]":
        if not self.exact:
            return (yield from self._play_out(made, other))
        if other == self.proved[0]:
            return TENTHS * self.proved[1], 0
        ending = self._ending(self.view, RETRY_WORK)
        try:
            lead = yield from quietly(ending.lead(made))
            return TENTHS * ((yield from quietly(ending.lead(other))) - lead), 0
        except Unsolved:
            return 0, UNKNOWN

    def reason(self, made: int, better: int) -> "Reason":
        found = reason(self.view, made, better)
        return found if found[0] or not self.proved[1] else ("ends", (self.proved[1],))

    def threat(self, game: "Game", why: "Reason") -> "Generator[None, None, int]":
        """The reason's own; or, in an ending, the rival's best card."""
        if why[0] in THREATS:
            return why[1][0]
        if why[0] in ("ends", "serves", "stop") and self.exact and game.phase == PLACE:
            try:
                move, _ = yield from quietly(self._ending(game, PROOF_WORK).best())
                return move if move >> KIND_SHIFT == PLACE else NO_MOVE
            except Unsolved:
                pass
        return NO_MOVE

    def _play_out(self, made: int, other: int) -> "Generator[None, None, tuple[int, int]]":
        """Both are played out with the same luck: on the same guesses, or each with its tree.

        It stops early once they clearly differ by more than the margin, or seem not to.
        """
        search, budget = self._search(), WEIGH_WORK * self.effort // 100
        yield None
        choices = [choice_of(move, self.view) for move in (made, other)]
        ways = search.ways(choices, budget // 2)  # it seldom runs to the end
        margin = SECRET_MARGIN if search.secret else OPEN_MARGIN
        total = squares = pairs = 0
        for stage in range(1, STAGES + 1):
            while pairs < FEWEST_PAIRS * stage or not search.spent(budget * stage // STAGES):
                search.shuffle()
                gain = (search.follow(ways[1]) - search.follow(ways[0]) + GRAIN // 2) // GRAIN
                total, squares, pairs = total + gain, squares + gain * gain, pairs + 1
                if search.due():
                    yield None
            # The total's error, in whole numbers: a board's floats round otherwise than a PC's.
            error = _square_root((squares * pairs - total * total) // (pairs - 1))
            unit = pairs * UNIT_VALUE // GRAIN
            if not error // 2 < abs(total) - margin * unit // TENTHS < error * VERY_SURE:
                break
        scale = TENTHS * search.tables[UNIT]
        doubt = SURE * error * scale // unit + margin * search.tables[UNIT]
        return (total * scale + unit // 2) // unit, doubt

    def _ending(self, view: "Game", work: int) -> Ending:
        return Ending(view, work * self.effort // 100, self.effort)

    def _search(self) -> "Search":
        tables = tables_of(self.view)
        tables[STAKE] = 0
        return search_for(state_of(self.view), tables, self.rng, self.effort)


def _look(search: "Search", choice: int) -> int:
    """How a legal choice looks by rule of thumb. A card is sought on its own cell only."""
    state, key = search.state, NO_CEILING
    restart(state, search.root)
    if state[PHASE] == PLACE:
        state[OPEN], state[OPEN_COUNT] = choice & CELL, int(choice > 0)
    while key == NO_CEILING or key and key & CHOICE != choice:
        key = best_choice(state, search.tables, key, 0)
    return key >> LOOK_SHIFT


def _square_root(number: int) -> int:
    root = number
    while root * root > number:
        root = (root + number // root) // 2
    return root
