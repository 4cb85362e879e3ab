"""Chooses which of a turn's moves to score, and follows the best of them to the turn's end."""

from ..game import THINKING
from .layout import DONE, RUMMIK
from .lookahead import Lookahead
from .pieces import is_rummik

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from .position import Position

BEST = 4  # how many of a position's moves are kept
LOST = -(1 << 20)
FEWEST_TRIES = 4  # in a turn that is being played out
MOST_BONUS_TRIES = 20
SLICE = 6  # steps between yields


class Search:
    """Its generators yield `THINKING` between slices. A *step* scores one placement, or lists one
    kind's, and `steps` counts them down.

    `luck` varies what is tried and breaks ties. Without `foresight`, `done` is the last resort.
    """

    def __init__(self, view: "Position", foresight: int, luck: int, steps: int = 0) -> None:
        self.ahead = Lookahead(view, foresight)
        self.foresight, self.luck, self.steps, self.slice = foresight, luck, steps, SLICE
        self.notices: Callable[[int], bool] | None = None  # whether a bonus is seen at all
        self.best, self.scores = [DONE] * BEST, [LOST] * BEST
        kinds = self.ahead.kinds  # any may come first but the rummik's cube, which is the last
        first = luck % (len(kinds) - 1 or 1)
        self.kinds = kinds[first:-1] + kinds[:first] + kinds[-1:]

    def choose(self, tries: int) -> "Generator[int, None, tuple[int, int]]":
        """The best move and its score. The best few are played out, while steps are left."""
        yield from self.rank(tries)
        moves, scores = self.best[:], self.scores[:]
        chosen = 0
        for rank in range(BEST):
            if self.steps <= 0 or scores[rank] <= LOST + 1:
                break
            scores[rank] = yield from self.play_out(moves[rank])
            if scores[rank] > scores[chosen]:
                chosen = rank
        return moves[chosen], scores[chosen]

    def play_out(self, move: int) -> "Generator[int, None, int]":
        """A move's score when the rest of its turn is played as well as the steps allow."""
        ahead = self.ahead
        score = ahead.score(move, ahead.view.pieces.kind_of(move))
        if ahead.advance(move):
            while True:
                yield from self.rank(max(self.steps >> 2, FEWEST_TRIES))
                score = self.scores[0]
                if self.steps <= 0 or not ahead.advance(self.best[0]):
                    break
            ahead.rewind()
        yield THINKING
        return score

    def rank(self, tries: int) -> "Generator[int, None, None]":
        """Keep the `best` among `done`, the bonuses, and a sample of `tries` placements."""
        ahead = self.ahead
        for rank in range(BEST):
            self.best[rank] = DONE
            self.scores[rank] = LOST
        self.scores[0] = ahead.score(DONE, 0) if self.foresight else LOST + 1
        yield THINKING
        if ahead.has_bonuses():
            yield from self._try_bonuses()
        yield from self._try_sample(tries)

    def _try_bonuses(self) -> "Iterator[int]":
        ahead, left = self.ahead, MOST_BONUS_TRIES
        for kind in self.kinds:
            for index in range(ahead.fits(kind, 2)):
                if not self.notices or self.notices(ahead.moves[index]):
                    self._try(ahead.moves[index], kind)
                    left -= 1
                    if not left:
                        return
                if self._step():
                    yield THINKING
            if self._step():
                yield THINKING

    def _try_sample(self, tries: int) -> "Iterator[int]":
        """Each kind's share of the tries is spread evenly over its places."""
        ahead = self.ahead
        left = len(self.kinds) - (not ahead.twistable)
        for kind in self.kinds:
            if tries <= 0:
                return
            count = ahead.fits(kind, 1)
            share = (tries - 1) // max(left, 1) + 1  # among the kinds that are left
            share = min(share, count)
            left -= 1
            tries -= share
            if self._step():
                yield THINKING
            start = self.luck >> 3
            for turn in range(share):
                self._try(ahead.moves[(start + turn * count // share) % count], kind)
                if self._step():
                    yield THINKING

    def _step(self) -> bool:
        """Whether a slice ends here."""
        self.steps -= 1
        return not self.steps % self.slice

    def _try(self, move: int, kind: int) -> None:
        best = self.best
        scores = self.scores
        if move in best:
            return
        self.luck += 1
        score = self.ahead.score(move, kind) + self.luck % 5
        rank = BEST
        while rank and score > scores[rank - 1]:
            rank -= 1
            if rank < BEST - 1:
                best[rank + 1] = best[rank]
                scores[rank + 1] = scores[rank]
            best[rank] = move
            scores[rank] = score


def swap_first(view: "Position", move: int) -> int:
    """The move that a search chose, or the swap that must come before it."""
    if is_rummik(move) and RUMMIK not in view.hands[view.mover]:
        return view.swaps(view.mover)[-1]
    return move
