"""Says in a word or two what is good about a move. The screens translate the keys."""

from array import array

from .layout import DONE, ENTRY, PLACEMENT, RUMMIK, STAR
from .pieces import place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

CLOSE = 2  # with so few cubes, one bonus takes a player out


def why(view: "Game", move: int) -> "tuple[str, int]":
    """A key, and a number that is 0 unless given here:

    out     the last cube
    bonus   it gives `number` more placements
    raise   a new level makes seat `number`, counted from 1, draw when close to going out
    chain   it opens a bonus for another cube of the hand
    safe    it leaves no bonus open to any cube
    fits    none of these
    swap    a rummik's cube is of more use than the star
    stuck   `done`, as nothing fits
    wait    `done`, by choice
    """
    hand = view.hands[view.mover]
    if move == DONE:
        return "wait" if open_to(view, hand, 1) else "stuck", 0
    if move < PLACEMENT:
        return "swap", 0
    if len(hand) == 1:
        return "out", 0
    place = place_of(move)
    bonus = view.demand(place)[2] - 1
    if bonus:
        return "bonus", bonus
    if view.raises(place) and view.bag:
        for seat, size in enumerate(view.sizes()):
            if size <= CLOSE and seat != view.mover:
                return "raise", seat + 1
    after = supposing(view, move)
    rest = after.hands[view.mover]
    if set(open_to(after, rest, 2)) - set(open_to(view, rest, 2)):
        return "chain", 0
    anything = view.pieces.kinds() + [RUMMIK] * bool(view.pieces.rummiks)
    return "fits" if open_to(after, anything, 2) else "safe", 0


def supposing(view: "Game", move: int) -> "Game":
    """The position after a move if nobody drew: no reason may rest on a cube not yet drawn."""
    after = view.copy()
    after.bag = b""
    after.play(move)
    return after


def open_to(game: "Game", kinds: "list[int]", fewest: int) -> "dict[int, int]":
    """A placement for each place with `fewest` whole faces or more that any of the kinds fits,
    after a swap if need be."""
    moves = array("I", range(game.places[0] // ENTRY))
    twisted = [RUMMIK for kind in kinds if STAR <= kind < RUMMIK and game.rummiks]
    found = {}
    for kind in sorted(set(kinds + twisted), reverse=True):  # so an ordinary cube is preferred
        for index in range(game.fits(kind, moves, fewest)):
            found[place_of(moves[index])] = moves[index]
    return found
