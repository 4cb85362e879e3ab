"""The players that the computer's skills are measured against."""

from array import array

from .layout import DONE, MOST_PLACES, PLACEMENT
from .pieces import level_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .game import Game


def random_move(view: "Game", rng: "Rng") -> int:
    """Any of the mover's own legal lines, `done` and swaps among them, each as likely."""
    moves = [move for move in view.legal() if move >= PLACEMENT] + [DONE] + view.swaps(view.mover)
    return moves[rng.below(len(moves))]


def first_choice(view: "Game", rng: "Rng") -> int:
    """As a player who only presses A: the first cube that fits, on any of its places."""
    moves = array("I", bytes(4 * MOST_PLACES))
    for kind in view.hands[view.mover]:
        count = view.fits(kind, moves)
        if count:
            return moves[rng.below(count)]
    return DONE


def greedy(view: "Game", rng: "Rng") -> int:
    """The most whole faces, then the lowest level, then any; when stuck, a swap, else `done`."""
    best, moves = (0, 0), view.swaps(view.mover) or [DONE]
    for move in view.legal():
        if move >= PLACEMENT:
            place = place_of(move)
            worth = view.demand(place)[2], -level_of(place)
            if worth > best:
                best, moves = worth, []
            if worth == best:
                moves.append(move)
    return moves[rng.below(len(moves))]
