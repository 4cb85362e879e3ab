"""Weighs a seat's moves afterwards: `Judge` in `core/review.py`. `reasons.py` has its reasons."""

from ..game import NO_MOVE
from ..slices import quietly
from .heuristic_kernels import CERTAIN, WON
from .layout import DONE, PLACEMENT, SLIP
from .reasons import reason
from .search import LOST, Search, swap_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..game import Reason
    from ..rng import Rng
    from .game import Game

TENTH = 12  # of a point, in the search's scores: a point is one cube of a hand of seven
MOST_TENTHS = 60  # for a win that was there to be taken
LEAST_DOUBT = 3
GLANCE, STEPS = 5, 200  # the tries of a glance, and the steps of a search
WARY, HOPEFUL = 1, CERTAIN  # foresights: a prepared bonus is always shut, or never


class Judge:
    def __init__(self, view: "Game", rng: "Rng", effort: int = 100) -> None:
        self.view, self.rng, self.effort = view, rng, effort
        self.follow_up = DONE  # the placement that the best move swaps for
        self.goes_out = False  # whether the best move's turn does

    def glance(self, made: int) -> "Generator[None, None, int]":
        """A swap is judged by the placement after it, and a slip is no choice."""
        if made & SLIP or DONE < made < PLACEMENT:
            return 0
        search = self._search(self.view, CERTAIN // 2, 0)
        yield from quietly(search.rank(GLANCE * self.effort // 100 or 1))
        own = search.ahead.score(made, self.view.pieces.kind_of(made))
        loss = _tenths(search.scores[0] - own)
        return loss if loss > 0 else _tenths(min(s for s in search.scores if s > LOST) - own)

    def best(self, made: int) -> "Generator[None, None, int]":
        search = self._search(self.view, CERTAIN // 2, STEPS)
        move, score = yield from quietly(search.choose(search.steps // 2))
        self.follow_up, self.goes_out = move, score > WON * 3 // 4
        return swap_first(self.view, move)

    def weigh(self, made: int, other: int) -> "Generator[None, None, tuple[int, int]]":
        """The doubt is how much it matters whether the rivals shut a bonus that is prepared."""
        gains = []
        for foresight in (WARY, HOPEFUL):
            gain = yield from self._score(other, foresight)
            gain -= yield from self._score(made, foresight)
            gains.append(_tenths(gain))
        return sum(gains) // 2, abs(gains[0] - gains[1]) // 2 + LEAST_DOUBT

    def reason(self, made: int, better: int) -> "Reason":
        if DONE < better < PLACEMENT:
            return "swap", (self.follow_up,)
        if DONE < made < PLACEMENT:
            return "", ()
        return ("out", (better,)) if self.goes_out else reason(self.view, made & ~SLIP, better)

    def threat(self, game: "Game", why: "Reason") -> "Generator[None, None, int]":
        yield None
        return why[1][1] if why[0] in ("gift", "block") else NO_MOVE

    def _search(self, view: "Game", foresight: int, steps: int) -> Search:
        return Search(view, foresight, self.rng.below(0x1000), steps * self.effort // 100)

    def _score(self, move: int, foresight: int) -> "Generator[None, None, int]":
        if DONE < move < PLACEMENT:
            view = self.view.copy()
            view.play(move)
            search = self._search(view, foresight, STEPS // 2)
            return (yield from quietly(search.choose(search.steps // 2)))[1]
        search = self._search(self.view, foresight, STEPS // 3)
        return (yield from quietly(search.play_out(move & ~SLIP)))


def _tenths(score: int) -> int:
    size = min(abs(score) // TENTH, MOST_TENTHS)
    return size if score > 0 else -size
