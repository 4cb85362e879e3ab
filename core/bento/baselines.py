"""Plain players to measure the computer's skills against."""

from .layout import GIVE, KIND_SHIFT, NONE, PASS_MOVE, PLACE, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .game import Game


def random_move(view: "Game", rng: "Rng") -> int:
    """Any legal move, each as likely, but never a pass by choice."""
    if view.phase == GIVE and view.caller in view.hidden():
        return GIVE << KIND_SHIFT | NONE  # the only choice that is legal whatever the hand
    moves = [move for move in view.legal() if move != PASS_MOVE] or [PASS_MOVE]
    return moves[rng.below(len(moves))]


def greedy(view: "Game", rng: "Rng") -> int:
    """The card that takes the most points now; everything else at random."""
    moves = view.placements() if view.phase == PLACE else ()
    if not moves:
        return random_move(view, rng)
    points = [view.points(move) for move in moves]
    most = max(points)
    best = [move for move, taken in zip(moves, points) if taken == most]
    return best[rng.below(len(best))]


def first_choice(view: "Game", rng: "Rng") -> int:
    """Somebody who only presses A: the hand's first card that fits, on any of its cells, and
    the first choice of everything else."""
    moves = view.placements() if view.phase == PLACE else ()
    if not moves:
        return random_move(view, rng) if view.phase == GIVE else next(view.legal())
    card = min([unpack(move)[1] for move in moves])
    ways = [move for move in moves if unpack(move)[1] == card]
    return ways[rng.below(len(ways))]
