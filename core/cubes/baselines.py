"""The players that the computer's skills are measured against."""

from array import array

from .layout import BOTTOMS, DONE, MOST_PLACES, MOST_POSES, PLACEMENT, RUMMIK
from .pieces import level_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .game import Game
    from .pieces import Pieces

_moves = array("I", range(MOST_PLACES))
_known_poses: "dict[int, int]" = {}


def random_move(view: "Game", rng: "Rng") -> int:
    """Any of the mover's own legal lines, `done` and swaps among them, each as likely.

    Listing them would be slow. So each kind gets as many lots for each place that it fits as it
    can have poses there, and a lot without a move is drawn again.
    """
    others = view.swaps(view.mover) + [DONE]
    shelves, total = [], len(others)
    for kind in sorted(set(view.hands[view.mover])):
        lots = MOST_POSES if kind == RUMMIK else _most_poses(view.pieces, kind)
        shelves.append((kind, lots, view.fits(kind, _moves) * lots))
        total += shelves[-1][2]
    while True:
        lot = rng.below(total)
        for kind, lots, count in shelves:
            if 0 <= lot < count:
                view.fits(kind, _moves)
                move = _moves[lot // lots]
                poses = [move] if lots == 1 else view.poses(kind, place_of(move))
                if lot % lots < len(poses):
                    return poses[lot % lots]
            lot -= count
        if lot >= 0:
            return others[lot]


def first_choice(view: "Game", rng: "Rng") -> int:
    """As a player who only presses A: the first cube that fits, on any of its places."""
    for kind in view.hands[view.mover]:
        count = view.fits(kind, _moves)
        if count:
            return _moves[rng.below(count)]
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


def _most_poses(pieces: "Pieces", kind: int) -> int:
    """How many of a cube's poses can fit one place: as many as show the same face."""
    cube = pieces.cube_of(kind)
    if cube not in _known_poses:
        bottoms = [pose & BOTTOMS for pose in pieces.poses_of(kind)]
        _known_poses[cube] = max(map(bottoms.count, bottoms))
    return _known_poses[cube]
