"""Picks the search that a position needs. The other's code stays out of memory."""

from .playout_layout import UNSEEN_COUNT
from .search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng


def search_for(state: bytearray, tables: bytearray, rng: "Rng", effort: int = 100) -> Search:
    if state[UNSEEN_COUNT]:
        from .guessing_search import GuessingSearch

        return GuessingSearch(state, tables, rng, effort)
    from .tree_search import TreeSearch

    return TreeSearch(state, tables, rng, effort)
