"""The Monte Carlo searches of the higher skills and of the review."""

from array import array

from ..game import THINKING
from .heuristic_kernels import best_choice
from .layout import COLOUR_SHIFT, COLOURS, PLACE
from .playout_kernels import (
    STIR,
    STIR_ADD,
    STIR_BITS,
    choose,
    deal_unseen,
    play_out,
    restart,
    value,
)
from .playout_layout import (
    CELL_BITS,
    CHANCE,
    CHOICE,
    LOOK_SHIFT,
    MOVER,
    NO_CEILING,
    PHASE,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    UNSEEN_COUNT,
)
from .tree_kernels import (
    CAUTION,
    CHILD,
    END,
    FREE,
    LISTING_WORK,
    NODE_SIZE,
    PICK,
    ROOT,
    SALT,
    VISITS,
    WORK,
    back_up,
    best_child,
    descend,
    sprout,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..rng import Rng


SLICE = 1600  # steps of work between two yields, at full effort
PLAYOUT_WORK, GUESS_WORK = 90, 50  # beside what the kernels count
# The luck in a playout. The less is known of a seat, the less it is expected to go by the book.
OWN_CHANCE, OPEN_CHANCE, SECRET_CHANCE = 3, 15, 127
MOST_VISITS = 60000  # a tree counts them in a word


class Search:
    """Playouts from one position, and the count of their work. It takes over `root`."""

    def __init__(self, root: bytearray, tables: bytearray, rng: "Rng", effort: int = 100) -> None:
        self.root, self.tables = root, tables
        self.secret = root[UNSEEN_COUNT] > 0
        for seat in range(SEATS, root[SEATS_END], SEAT_SIZE):
            chance = OWN_CHANCE if seat == root[MOVER] else SECRET_CHANCE
            root[seat + CHANCE] = chance if self.secret else OPEN_CHANCE
        self.state = bytearray(root)
        self.salt = rng.below(STIR_BITS + 1)
        self.work = 0
        self._slice = self._slice_end = SLICE * min(effort, 100) // 100

    def due(self) -> bool:
        """Whether a slice is done."""
        if self.work < self._slice_end:
            return False
        self._slice_end = self.work + self._slice
        return True

    def spent(self, budget: int) -> bool:
        return self.work >= min(budget, MOST_VISITS * PLAYOUT_WORK)

    def shuffle(self) -> None:
        """Other hidden hands, and other luck in the playouts."""
        self.salt = self.salt * 5 + STIR_ADD & STIR_BITS  # not the playouts' own sequence
        if self.secret:
            deal_unseen(self.root, self.salt * STIR & STIR_BITS)
            self.work += GUESS_WORK

    def play_out(self, choice: int) -> int:
        """The value to the mover of one round played out after that choice."""
        state, tables = self.state, self.tables
        restart(state, self.root)
        choose(state, tables, choice)
        self.work += PLAYOUT_WORK + play_out(state, tables, self.salt)
        return value(state, tables, self.root[MOVER])

    def ways(self, choices: "list[int]", budget: int) -> "list[int]":
        """What to `follow` for each of these choices, with about so much work in all."""
        return choices

    def follow(self, way: int) -> int:
        """The value to the mover of one more round that begins that way."""
        return self.play_out(way)

    def best(self, budget: int) -> "Generator[int, None, int]":
        """Yield `THINKING` after each slice, and return a choice. No work may have been done."""
        raise NotImplementedError


MOST_CANDIDATES = 6
EACH_CARD = 3  # candidates that lay the same card, so that several cards are tried
TRUST = 400  # what a point of a look counts in a candidate's total


class GuessingSearch(Search):
    """Among hidden hands: playouts of guessed deals."""

    def best(self, budget: int) -> "Generator[int, None, int]":
        """Play the likeliest choices out on the same deals, dropping the worst as work runs out."""
        keys = yield from self._candidates()
        count = len(keys)
        totals = [(key >> LOOK_SHIFT) * TRUST for key in keys]
        while count > 1:
            # The field narrows quickly at first, and the last two get the rest of the work.
            left = 64 - self.work * 64 // budget
            if count > (2 + (len(keys) * left * left >> 12) if left > 0 else 1):
                count -= 1
                worst = count
                for index in range(count):
                    if totals[index] < totals[worst]:
                        worst = index
                keys[worst], totals[worst] = keys[count], totals[count]
                continue
            self.shuffle()
            for index in range(count):
                totals[index] += self.play_out(keys[index] & CHOICE)
                if self.due():
                    yield THINKING
        return keys[0] & CHOICE

    def _candidates(self) -> "Generator[int, None, list[int]]":
        taken = bytearray(COLOURS << COLOUR_SHIFT)
        keys: list[int] = []
        key = NO_CEILING
        while len(keys) < MOST_CANDIDATES:
            key = best_choice(self.root, self.tables, key, self.salt)
            if not key:
                break
            card = (key & CHOICE) >> CELL_BITS + 1 if self.root[PHASE] == PLACE else 0
            if not card or taken[card] < EACH_CARD:
                taken[card] += 1
                keys.append(key)
            self.work += LISTING_WORK
            if self.due():
                yield THINKING
        return keys


WORK_A_NODE, FEWEST_NODES = 300, 12
MOST_NODES = 160  # under 3 KB, which a handheld still has in one piece
FIRST_VISITS = 10  # that the root starts with, so that it has four children at once


class TreeSearch(Search):
    """While no hand is hidden: a tree of choices and replies."""

    def _plant(self, budget: int) -> None:
        """A new tree, with room for about so much work."""
        size = ROOT + NODE_SIZE * min(FEWEST_NODES + budget // WORK_A_NODE, MOST_NODES)
        tree = self._tree = array("H", range(size))  # zeros would be allocated twice
        tree[FREE], tree[END], tree[SALT] = ROOT, size, self.salt
        sprout(tree, ROOT, 0, 0)
        tree[ROOT + CHILD] = 0  # it is not its own child
        tree[ROOT + VISITS] = FIRST_VISITS

    def ways(self, choices: "list[int]", budget: int) -> "list[int]":
        """Each is a node below the root."""
        self._plant(budget)
        return [sprout(self._tree, ROOT, choice, self.root[MOVER]) for choice in choices]

    def follow(self, way: int) -> int:
        """One more playout through the root or one of its nodes."""
        tree, state, tables = self._tree, self.state, self.tables
        restart(state, self.root)
        if way != ROOT:
            choose(state, tables, tree[way + PICK])
        leaf = descend(tree, state, tables, way)
        self.work += PLAYOUT_WORK + tree[WORK] + play_out(state, tables, self.salt)
        back_up(tree, state, tables, leaf)
        return value(state, tables, self.root[MOVER])

    def best(self, budget: int) -> "Generator[int, None, int]":
        self._plant(budget)
        yield THINKING
        while True:
            self.shuffle()
            self.follow(ROOT)
            if self.spent(budget):
                return self._tree[best_child(self._tree, ROOT, -CAUTION) + PICK]
            if self.due():
                yield THINKING


def search_for(state: bytearray, tables: bytearray, rng: "Rng", effort: int = 100) -> Search:
    """The search that a position needs."""
    return (GuessingSearch if state[UNSEEN_COUNT] else TreeSearch)(state, tables, rng, effort)
