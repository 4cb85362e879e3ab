"""How a computer player behaves under Soso: the fouls that it calls, and those that it lays."""

from .layout import FOUL, KIND_SHIFT, PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .game import Game

# By skill, in percent.
NOTICES = bytes((0, 30, 40, 50, 60, 68, 75, 82, 88, 94, 100))
ERRS = bytes((0, 14, 12, 10, 8, 6, 5, 3, 2, 1, 0))
# A call comes after this many milliseconds, less a head start for each skill, and some chance.
SLOWEST_CALL, HEAD_START, CALL_SPREAD = 1850, 75, 700
LONGEST_DELAY = SLOWEST_CALL - HEAD_START + CALL_SPREAD  # the window for calls must outlast this
TRIES = 12


def call_delay(skill: int, rng: "Rng") -> int:
    """The milliseconds before a computer calls a foul; -1 if it misses it. It never miscalls."""
    if rng.below(100) >= NOTICES[skill]:
        return -1
    return SLOWEST_CALL - skill * HEAD_START + rng.below(CALL_SPREAD)


def stumble(view: "Game", meant: int, skill: int, rng: "Rng") -> int:
    """The move that was meant, or now and then a FOUL in its place. Never two running."""
    if "soso" not in view.options or view.phase != PLACE or not view.box.laid:
        return meant
    if view.last >> KIND_SHIFT == FOUL or rng.below(100) >= ERRS[skill]:
        return meant
    cards, cells = view.hand(view.mover), view.box.border()
    for _ in range(TRIES):
        card, cell = cards[rng.below(len(cards))], cells[rng.below(len(cells))]
        move = view.deck.laying(card, rng.below(2), cell, FOUL)
        if not view.why_not(move):
            return move
    return meant
