"""The computer players.

Level 1 places any cube that fits; it sometimes looks for a bonus when behind, and sometimes places
nothing when well ahead.
Level 2 judges every bonus and a few other placements, so it seldom leaves a bonus open.
Level 3 judges them all, prepares bonuses that only it is likely to fit, and plays its best few
moves out to the end of the turn.
"""

from array import array

from ..game import THINKING, TOP_LEVEL
from .layout import DONE, ENTRY, RUMMIK, STAR
from .pieces import is_rummik
from .search import BEST, Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..rng import Rng
    from .game import Game

ATTENTION = 22  # the percentage of its decisions, when behind, that level 1 makes as level 2
CLEAR_LEAD, MERCY = 2, 60  # so many cubes ahead, it overlooks this percentage of its placements
GLANCE = 6  # the placements without a bonus that level 2 tries
FORESIGHT = 480  # of 1,024, for level 3

# Level 3's steps for a turn's first decision. Each later one gets half as many as the one
# before, so a whole turn is bounded with no memory between decisions.
STEPS = 240
SLICE = 8  # steps between yields


class Bot:
    def __init__(self, skill: int, effort: int = 100) -> None:
        self.level, self.effort = max((skill + 2) // 4, 1), effort

    def think(self, view: "Game", rng: "Rng") -> "Iterator[int]":
        if self.level == 1:
            sizes = view.sizes()
            own = sizes.pop(view.mover)
            lead, luck = min(sizes) - own, rng.below(100)
            if lead >= 0 or luck >= ATTENTION:
                overlooks = lead >= CLEAR_LEAD and luck < MERCY and own > 1
                yield DONE if overlooks else _line(view, _any_placement(view, rng))
                return
        if view.idle == view.players - 1 and not view.bag and view.winners() == [view.mover]:
            yield DONE  # which ends the game
            return
        top = self.level == TOP_LEVEL
        steps = STEPS * self.effort // 100 >> view.acts if top else 0
        pause = SLICE * self.effort // 100 or 1
        search = Search(view, FORESIGHT if top else 0, rng.below(0x1000))
        moves, scores = search.best[:], search.scores[:]
        rank = -1  # of the move whose turn is being played out; -1 at the view itself
        while True:
            yield THINKING
            search.start(max(steps >> (1 if rank < 0 else 2), GLANCE))
            while search.step():
                steps -= 1
                if not steps % pause:
                    yield THINKING
            if rank < 0:
                for index in range(BEST):
                    moves[index] = search.best[index]
                    scores[index] = search.scores[index]
            elif steps > 0 and search.advance(search.best[0]):
                continue
            else:
                scores[rank] = search.scores[0]
            rank += 1
            if steps <= 0 or rank == BEST:
                break
            search.rewind()
            if not search.advance(moves[rank]):
                rank += 1  # it ends the turn, so its score stands, and the rest score less
                break
        yield _line(view, moves[scores.index(max(scores[: rank or 1]))])


def _any_placement(view: "Game", rng: "Rng") -> int:
    """A random place for a random cube, or for the next that fits somewhere; else `done`."""
    moves = array("I", range(view.places[0] // ENTRY))
    hand = view.hands[view.mover]
    start = rng.below(len(hand))
    for kind in hand[start:] + hand[:start]:
        count = view.fits(kind, moves) or kind >= STAR and view.rummiks and view.fits(RUMMIK, moves)
        if count:
            return moves[rng.below(count)]
    return DONE


def _line(view: "Game", move: int) -> int:
    """The move itself, or the swap that must come before it."""
    if is_rummik(move) and RUMMIK not in view.hands[view.mover]:
        return view.swaps(view.mover)[-1]
    return move
