"""What both searches share: playouts from one position, and the count of their work."""

from .playout_kernels import (
    STIR,
    STIR_ADD,
    STIR_BITS,
    deal_unseen,
    play_out,
    restart,
    value,
)
from .playout_layout import (
    CHANCE,
    MOVER,
    SEAT_SIZE,
    SEATS,
    SEATS_END,
    UNSEEN_COUNT,
)
from .rule_kernels import choose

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
    """Takes over `root`."""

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
