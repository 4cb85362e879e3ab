"""The computer players: 1 is kind, 2 goes by rule of thumb, and 3 searches."""

from ..game import THINKING, TOP_LEVEL
from .layout import (
    CALL,
    COLOUR_SHIFT,
    GIVE,
    KIND_SHIFT,
    NONE,
    PASS_MOVE,
    PLACE,
    POSE_SHIFT,
    SKIP,
    SOY,
)
from .playout_state import move_of
from .search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..rng import Rng
    from .game import Game

# Level 3's steps of work. A turn is a card, then a whole dish or a skip, then the naming.
CARD_WORK = 62000
DISH_WORK = 30000
SEAT_WORK = 8000
ENDGAME = 12  # the cards in two players' hands from which solving is tried

ATTENTIVE = 35  # how often, in percent, level 1 lays level 2's card while it isn't leading
MERCY = 6  # left alone with this many cards, level 1 passes rather than run up the score


class Bot:
    def __init__(self, skill: int, effort: int = 100) -> None:
        self.level, self.effort = max((skill + 2) // 4, 1), effort

    def think(self, view: "Game", rng: "Rng") -> "Iterator[int]":
        move = self._at_once(view, rng)
        if move == THINKING:
            yield THINKING
            search = Search(view, rng, self.effort)
            search.shuffle()
            key = 0
            if self.level == TOP_LEVEL:
                work = CARD_WORK if view.phase == PLACE else SEAT_WORK
                if view.phase == SOY:
                    work = DISH_WORK // view.deck.dishes[view.last >> POSE_SHIFT + 1]
                work = work * self.effort // 100
                cards = sum([view.sizes[seat] for seat in view.playing()])
                if view.players == 2 and cards <= ENDGAME:
                    key = yield from search.solve(work * 2 // 3)
                key = key or (yield from search.sample(work, cards))
            move = move_of(key or search.best(), view)
        yield move

    def _at_once(self, view: "Game", rng: "Rng") -> int:
        """A move that needs no thought, or THINKING."""
        phase = view.phase
        if phase in (CALL, GIVE):
            return phase << KIND_SHIFT | self._soso(view)
        moves = view.placements() if phase == PLACE else list(view.legal())
        if not moves:
            return PASS_MOVE
        if phase != PLACE and len(moves) == 1:
            return moves[0]
        if self.level > 1:
            return THINKING
        if phase == PLACE:
            if view.playing() == [view.mover] and view.sizes[view.mover] >= MERCY:
                return PASS_MOVE
            if rng.below(100) < ATTENTIVE and view.winners() != [view.mover]:
                return THINKING
        return moves[-1 if phase == SKIP else rng.below(len(moves))]  # the last skips nobody

    def _soso(self, view: "Game") -> int:
        """Call a foul, or give away a card of the longest colour, if the view is that seat's."""
        if view.phase == CALL:
            return view.seat if view.seat in view.choices() else NONE
        if self.level == 1 or view.caller in view.hidden():
            return NONE
        cards = view.hand(view.caller)
        colours = [card >> COLOUR_SHIFT for card in cards]
        return max([(colours.count(card >> COLOUR_SHIFT), card) for card in cards])[1]
