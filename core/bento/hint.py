"""Why a move is a good one, in a word that the screens can translate."""

from .layout import COLOUR_SHIFT, GIVE, NEXT, NONE, PASS, PLACE, SKIP, SOY, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def why(view: "Game", move: int) -> "tuple[str, int]":
    """A key and its number, for a legal move in the mover's view. Seats count from 1.

    A card    "line" gari, "takes" neta, "last" (it empties the hand), "arrows" (it earns a skip),
              "blocks" (the next player is left with no cell), "keeps" (it serves no cubes to the
              others), "sheds" cards held of its colour
    A pass    "stuck" (no card fits), "stop" (any card would cost more than it gains)
    A cube    "safe" (nobody else can take its colour), "mine" (the mover holds its colour),
              "least" (it gives the least away)
    A skip    "skip" seat, "wait" (skipping oneself, or nobody, keeps cards for later cubes)
    Others    "name" seat, "give", "call"
    """
    kind, card, _, choice = unpack(move)
    if kind == PLACE:
        return _why_card(view, move, card)
    if kind == PASS:
        return "stop" if view.placements() else "stuck", 0
    if kind == SOY:
        colour = view.cube_at(choice)
        if not any(_holds(view, seat, colour) for seat in view.rivals()):
            return "safe", 0
        return "mine" if _holds(view, view.mover, colour) else "least", 0
    if kind == SKIP:
        return ("wait", 0) if choice in (NONE, view.mover) else ("skip", choice + 1)
    if kind == NEXT:
        return "name", choice + 1
    return "give" if kind == GIVE else "call", 0


def _holds(view: "Game", seat: int, colour: int) -> int:
    return sum(card >> COLOUR_SHIFT == colour for card in view.hand(seat))


def _why_card(view: "Game", move: int, card: int) -> "tuple[str, int]":
    neta, gari = view.gain(move)
    a_neta, a_gari, _ = view.deck.worth(view.round)
    if gari * a_gari > 0:
        return "line", gari
    if neta * a_neta > 0:
        return "takes", neta
    if view.sizes[view.mover] == 1:
        return "last", 0
    after = view.copy()
    after.play(move)
    # Which of the others holds a card is secret, so this must be true of them all.
    others = view.rivals()
    if others and not any(after.placements(seat) for seat in others):
        return "blocks", 0
    if view.box.arrows(move):
        return "arrows", 0
    if not view.deck.dishes[card] and (view.row(0)[1] or view.row(1)[1]):
        return "keeps", 0
    return "sheds", _holds(view, view.mover, card >> COLOUR_SHIFT)
