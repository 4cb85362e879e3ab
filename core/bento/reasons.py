"""Why one move is better than another, or is good, as a key and the numbers for its picture.

A reason is a fact that holds for one of the two moves and not for the other. A `threat` is a
placement that a rival could answer the move made with, and seats count from 0.

    line     gari                 it completes a line
    takes    colour, neta         it takes cubes
    more     colour, neta, fewer  it takes more cubes
    fits                          a card fits, so there was no need to drop out
    stop                          the card that was laid cost more than it gained
    blocks   threat               it leaves the others no cell
    opens    threat               the move made let a rival complete a line
    gift     threat, neta         the move made let a rival take more cubes
    arrows                        it earns a skip
    serves   cubes                the dish that was laid serves so many more
    room     cards, fewer         more of the hand's cards fit after it
    safe     colour               nobody else can take its cube next
    skip     seat                 it makes that rival skip
    ends     points               with best play it gains so much or more, as the judge proved
"""

from .layout import (
    CARD_SHIFT,
    COLOUR_AND_CELL,
    COLOUR_SHIFT,
    NONE,
    PASS_MOVE,
    PLACE,
    SKIP,
    SOY,
    unpack,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Reason
    from .game import Game

THREATS = "blocks", "opens", "gift"
NO_REASON = "", ()


def reason(view: "Game", made: int, better: int) -> "Reason":
    """If they are the same move, why it is good."""
    kind, _, _, choice = unpack(better)
    praise = made == better
    if kind == SOY:
        return _for_cube(view, made, better)
    if kind == SKIP and choice not in (NONE, view.mover):
        return "skip", (choice,)
    if better == PASS_MOVE and not praise:
        return "stop", ()
    if kind != PLACE:
        return NO_REASON
    if made == PASS_MOVE:
        return "fits", ()
    neta, gari = view.gain(better)
    had_neta, had_gari = (0, 0) if praise else view.gain(made)
    if view.points(better) > (0 if praise else view.points(made)):
        if gari and not had_gari:
            return "line", (gari,)
        if neta > had_neta:
            colour = _colour(better)
            return ("more", (colour, neta, had_neta)) if had_neta else ("takes", (colour, neta))
    return _for_what_follows(view, made, better)


def _for_what_follows(view: "Game", made: int, better: int) -> "Reason":
    praise = made == better
    after, instead = _after(view, better), view if praise else _after(view, made)
    theirs, were_theirs = _replies(after), _replies(instead)
    if were_theirs and not theirs:
        return "blocks", (max(were_theirs, key=instead.points),)
    if after.arrows and not instead.arrows and len(after.playing()) > 1:
        return "arrows", ()
    if praise:
        return NO_REASON
    gift = _gift(instead, were_theirs, after, theirs)
    if gift[0]:
        return gift
    if instead.soy_due > after.soy_due and were_theirs and view.deck.worth(view.round)[0] > 0:
        return "serves", (instead.soy_due - after.soy_due,)
    room, less = _room(after), _room(instead)
    return ("room", (room, less)) if room > less else NO_REASON


def _for_cube(view: "Game", made: int, better: int) -> "Reason":
    theirs = _replies(view)
    edible = [_colour(move) for move in theirs]
    served, colour = view.cube_at(unpack(made)[3]), view.cube_at(unpack(better)[3])
    gift = _gift(_after(view, made), theirs, _after(view, better), theirs)
    if gift[0] or view.deck.worth(view.round)[0] <= 0:
        return gift
    if edible and colour not in edible and (made == better or served in edible):
        return "safe", (colour,)
    return NO_REASON


def _gift(instead: "Game", were: "list[int]", after: "Game", theirs: "list[int]") -> "Reason":
    """What the rivals could take after the move made, but not after the better one."""
    if not were or instead.arrows or any(instead.skips):
        return NO_REASON
    threat = max(were, key=instead.points)
    if instead.points(threat) > max([0] + [after.points(move) for move in theirs]):
        neta, gari = instead.gain(threat)
        gains = [(0, 0)] + [after.gain(move) for move in theirs]
        if gari and not max([gain[1] for gain in gains]):
            return "opens", (threat,)
        if neta > max(gains)[0]:
            return "gift", (threat, neta)
    return NO_REASON


def _colour(move: int) -> int:
    return move >> CARD_SHIFT + COLOUR_SHIFT


def _after(view: "Game", move: int) -> "Game":
    after = view.copy()
    after.play(move)
    return after


def _replies(view: "Game") -> "list[int]":
    """A placement for each colour and cell that the others have between them.

    Which of them holds a card may be secret, but not that one of them does.
    """
    found = {}
    for seat in view.rivals():
        for move in view.placements(seat):
            found[move & COLOUR_AND_CELL] = move
    return list(found.values())


def _room(view: "Game") -> int:
    return len({move >> CARD_SHIFT for move in view.placements()})
