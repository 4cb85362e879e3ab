"""One decision's thinking: the choices by rule of thumb, sampled playouts, and the endgame."""

from array import array

from ..game import THINKING
from .heuristic_kernels import best_card, best_choice
from .layout import COLOUR_SHIFT, COLOURS, PLACE
from .playout_kernels import (
    PATH_SIZE,
    PLAYOUT_WORK,
    SALT,
    START,
    WORK,
    deal_unseen,
    margin,
    play_out,
)
from .playout_state import (
    CELL_BITS,
    CHOICE,
    NO_CEILING,
    PHASE,
    STATE_SIZE,
    copy_box,
    copy_table,
    tables_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..rng import Rng
    from .game import Game

SLICE = 1300  # steps of work between two yields, at full effort
LISTING_WORK = 50  # finding one more candidate, or dealing the hidden hands again
CARD_WORK = 16  # roughly, for each card of a playout
MOST_CANDIDATES = 16
EACH_CARD = 3  # candidates that lay the same card, so that several cards are tried
FRESH = NO_CEILING << 1  # on the path: no choice has been tried here


class Search:
    """The generators yield `THINKING` after each slice, and return a key of the state."""

    def __init__(self, view: "Game", rng: "Rng", effort: int = 100) -> None:
        self.rng, self.tables = rng, tables_of(view)
        self.root = bytearray(STATE_SIZE)
        copy_box(self.root, view)
        copy_table(self.root, view)
        self.state = bytearray(self.root)
        self.path = array("I", bytes(4 * PATH_SIZE))
        self.size = SLICE * effort // 100
        self.end = 0  # of the slice, in work

    def due(self) -> bool:
        """Whether a slice is done."""
        if self.path[WORK] < self.end:
            return False
        self.end = self.path[WORK] + self.size
        return True

    def shuffle(self) -> None:
        """Other hidden hands, and other luck in the playouts."""
        salt = self.rng.below(0x10000)
        self.path[SALT] = salt | 1
        deal_unseen(self.root, salt)

    def best(self, ceiling: int = NO_CEILING) -> int:
        """The choice that looks best after `ceiling`; 0 after the last."""
        root, salt = self.root, self.path[SALT]
        if root[PHASE] == PLACE:
            return best_card(root, self.tables, ceiling, salt)
        return best_choice(root, ceiling, salt)

    def sample(self, budget: int, cards: int) -> "Generator[int, None, int]":
        """Play the likeliest choices out on the same deals, dropping the worst as work runs out."""
        path, state, root = self.path, self.state, self.root
        most = min(MOST_CANDIDATES, (budget - path[WORK]) // (cards * CARD_WORK + PLAYOUT_WORK))
        taken = bytearray(COLOURS << COLOUR_SHIFT)
        keys: list[int] = []
        key = self.best()
        while key:
            card = (key & CHOICE) >> CELL_BITS + 1
            if not card or taken[card] < EACH_CARD:
                taken[card] += 1
                keys.append(key)
            key = self.best(key) if len(keys) < most and path[WORK] < budget else 0
            path[WORK] += LISTING_WORK
            if self.due():
                yield THINKING
        count = len(keys)
        totals = [0] * count
        while count > 1:
            self.shuffle()
            path[WORK] += LISTING_WORK
            for index in range(count):
                path[START], path[START + 1] = keys[index] << 1, FRESH
                play_out(path, state, root, self.tables, START + 1)
                totals[index] += margin(state)
                if self.due():
                    yield THINKING
            # The field narrows quickly at first, and the last two get the rest of the work.
            left = 64 - path[WORK] * 64 // budget
            while count > (2 + (len(keys) * left * left >> 12) if left > 0 else 1):
                count -= 1
                worst = count
                for index in range(count):
                    if totals[index] < totals[worst]:
                        worst = index
                keys[worst], totals[worst] = keys[count], totals[count]
        return keys[0]

    def solve(self, budget: int) -> "Generator[int, None, int]":
        """The best choice against any defence, when nothing is hidden; 0 if work runs out.

        It asks whether a margin can be forced, and raises or lowers that target until it knows.
        """
        path, state, root = self.path, self.state, self.root
        path[START] = FRESH
        play_out(path, state, root, self.tables, START)
        target = margin(state)
        proved = reached = failed = 0
        depth = START
        path[START] = FRESH
        while path[WORK] < budget:
            end = play_out(path, state, root, self.tables, depth)
            if end > depth:
                reached = margin(state) >= target
            # Back to the last choice that its maker regrets.
            depth = end - 1
            while depth >= START and path[depth] & 1 == reached:
                depth -= 1
            if depth < START:
                if reached:
                    proved = path[START] >> 1
                    target += 1
                    path[START] += 2  # the choices before this one have failed already
                else:
                    failed = 1
                    target -= 1
                    path[START] = FRESH
                if proved and failed:
                    return proved
                depth = START
            if self.due():
                yield THINKING
        return 0
