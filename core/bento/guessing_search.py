"""The search among hidden hands: playouts of guessed deals."""

from ..game import THINKING
from .heuristic_kernels import best_choice
from .layout import COLOUR_SHIFT, COLOURS, PLACE
from .playout_layout import (
    CELL_BITS,
    CHOICE,
    LOOK_SHIFT,
    NO_CEILING,
    PHASE,
)
from .search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

LISTING_WORK = 30
MOST_CANDIDATES = 6
EACH_CARD = 3  # candidates that lay the same card, so that several cards are tried
TRUST = 400  # what a point of a look counts in a candidate's total


class GuessingSearch(Search):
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
