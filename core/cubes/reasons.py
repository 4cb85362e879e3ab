"""Why one move is better than another, or is good, as a key and the numbers for its picture.

A reason holds for one of the two moves and not for the other; the key is empty if none does.
Every number is a placement, but for `number` and `seat`.

    out     better            it goes out, or begins the turn that does
    swap    placement         the rummik's cube that the swap fetches goes there
    bonus   better, number    it gives so many more placements
    fits    better            a cube fits, so the turn need not have ended
    draws   made              its new level made its own maker draw
    raise   better, seat      its new level makes that seat, the nearest to going out, draw
    gift    made, bonus       it opened a bonus that another player's cube may fit
    chain   better, bonus     it opens a bonus for another cube of the hand
    block   better, bonus     it shuts a bonus that another player's cube may fit
    safe    better            in praise: it leaves no bonus to any other player's cube
"""

from .hint import open_to, supposing
from .layout import DONE, RUMMIK
from .pieces import place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def reason(view: "Game", made: int, better: int) -> "tuple[str, tuple[int, ...]]":
    """For placements and `done`. `out` and `swap` need a search, so the judge gives those."""
    praise = made == better
    bonus = _bonus(view, better)
    if bonus > (0 if praise else _bonus(view, made)):
        return "bonus", (better, bonus)
    if made == DONE and not praise:
        return "fits", (better,)
    if _draws(view, made) and not _draws(view, better) and "raise-others" not in view.options:
        return "draws", (made,)
    if _draws(view, better) and (praise or not _draws(view, made)):
        rivals = [(size, seat) for seat, size in enumerate(view.sizes()) if seat != view.mover]
        return "raise", (better, min(rivals)[1])
    return _bonus_left(view, made, better)


def _bonus_left(view: "Game", made: int, better: int) -> "tuple[str, tuple[int, ...]]":
    """The reasons that lie in which bonuses each move leaves open."""
    mover = view.mover
    after = supposing(view, better)
    instead = view if made == better else supposing(view, made)
    own = open_to(after, after.hands[mover], 2)
    chains = [own[place] for place in sorted(own) if not _is_bonus(instead, place)]
    if chains and after.mover == mover:
        return "chain", (better, chains[0])
    rivals = [kind for seat, hand in enumerate(view.hands) if seat != mover for kind in hand]
    kinds = list(view.unseen) + [RUMMIK] * (RUMMIK in rivals)
    theirs = open_to(instead, kinds, 2)
    left_open = open_to(after, kinds, 2)
    spared = sorted(set(theirs) - set(left_open))
    gifts = [place for place in spared if not _is_bonus(view, place)]
    if gifts:
        return "gift", (made, theirs[gifts[0]])
    if spared and better != DONE:
        return "block", (better, theirs[spared[0]])
    if chains:
        return "chain", (better, chains[0])
    return ("safe", (better,)) if made == better != DONE and not left_open else ("", ())


def _bonus(view: "Game", move: int) -> int:
    return 0 if move == DONE else view.demand(place_of(move))[2] - 1


def _is_bonus(view: "Game", place: int) -> bool:
    return view.demand(place)[2] > 1


def _draws(view: "Game", move: int) -> bool:
    return move != DONE and view.raises(place_of(move)) and bool(view.bag)
