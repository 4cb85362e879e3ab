"""How Sushi Bento's turns go, for the referee: `Turns` and `Calls` in `core/game.py`."""

from ..game import NO_MOVE, NOBODY
from .events import (
    CALLED,
    FOULED,
    GAVE,
    LAID,
    LINED,
    NAMED,
    PASSED,
    SERVED,
    SKIPPED,
    SNACKED,
    TOOK_GARI,
    UPHELD,
    WILL_SKIP,
)
from .layout import (
    BAN,
    CALL,
    COLOUR_SHIFT,
    FOUL,
    GIVE,
    KIND_SHIFT,
    MISCALL,
    NEXT,
    NONE,
    PASS,
    PLACE,
    SKIP,
    SOY,
    as_kind,
    unpack,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game import Event
    from ..rng import Rng
    from .game import Game
    from .position import Position

# How often a computer notices a foul, in percent, by skill.
NOTICES = bytes((0, 30, 40, 50, 60, 68, 75, 82, 88, 94, 100))
# A call comes after this many milliseconds, less a head start for each skill, and some chance.
SLOWEST_CALL, HEAD_START, CALL_SPREAD = 1850, 75, 700
LONGEST_DELAY = SLOWEST_CALL - HEAD_START + CALL_SPREAD  # the window for calls must outlast this


def play(game: "Game", move: int) -> "list[Event]":
    events, gari = _foresee(game, move), bytes(game.gari)
    game.play(move)
    for seat, before in enumerate(gari):
        if game.gari[seat] > before:
            events.append((TOOK_GARI, seat, game.gari[seat] - before, 0))
    return events


def _foresee(game: "Game", move: int) -> "list[Event]":
    """All but the gari, which comes at a step that depends on the soy dish."""
    kind, card, _, choice = unpack(move)
    mover = game.mover
    if kind == FOUL:
        return [(LAID, mover, as_kind(PLACE, move), 0)]
    if kind == PLACE:
        neta, lines = game.gain(move)[0], game.box.lines(move)
        events = [(LAID, mover, move, 0)]
        events += [(SNACKED, mover, card >> COLOUR_SHIFT, neta)] if neta else []
        return events + ([(LINED, mover, move, lines)] if lines else [])
    if kind == SOY:
        return [(SERVED, mover, choice, game.row(choice >> 1)[1][-(choice & 1)])]
    if kind == NEXT:
        named = (NAMED, mover, choice, int(len(game.choices()) > 1))
        return [named, (SKIPPED, choice, 0, 0)] if game.skips[choice] else [named]
    if kind == SKIP:
        return [] if choice == NONE else [(WILL_SKIP, mover, choice, 0)]
    if kind == PASS:
        return [(PASSED, mover, 0, 0)]
    if kind == GIVE:
        return [(GAVE, game.caller, mover, int(choice != NONE))]
    if kind == MISCALL:
        return [(CALLED, choice, 0, 0), (UPHELD, choice, BAN, 0)]
    if choice == NONE:
        return [(FOULED, mover, as_kind(PLACE, game.last), NOBODY)]
    return [(CALLED, choice, 0, 0), (FOULED, mover, as_kind(PLACE, game.last), choice)]


def dealt(game: "Game") -> "list[Event]":
    return []


def due(game: "Position") -> int:
    return game.caller if game.phase == GIVE else game.mover


def actor(game: "Game", move: int) -> int:
    """Calls are no seat's to commit: they go through the referee's `call`."""
    return NOBODY if is_call(move) else due(game)


def forced(game: "Game") -> int:
    """The only choice; or a cube for the dish, when it takes all that are left."""
    phase, choices = game.phase, game.choices()
    if phase not in (SOY, SKIP, NEXT):
        return NO_MOVE
    if len(choices) == 1 or phase == SOY and len(game.row(0)[1] + game.row(1)[1]) <= game.soy_due:
        return phase << KIND_SHIFT | choices[0]
    return NO_MOVE


def as_made(game: "Game", move: int) -> int:
    if move >> KIND_SHIFT == PLACE and not game.why_not(as_kind(FOUL, move)):
        return as_kind(FOUL, move)
    return move


def undoable(game: "Game", move: int) -> bool:
    """A card that the others have had their chance to call stays."""
    kind = move >> KIND_SHIFT
    return kind in (SOY, SKIP, PASS) or kind == PLACE and "soso" not in game.options


def asides(game: "Game", seat: int) -> "list[int]":
    return []


def has_asides(game: "Game") -> bool:
    return False


def secret(game: "Game") -> bool:
    """Of two players, each holds what the other doesn't."""
    return game.players > 2


def needs_hand(game: "Game") -> bool:
    """A cube for the dish is chosen with an eye on the cards that could eat it."""
    return game.phase in (PLACE, SOY, GIVE)


def on_trial(game: "Game", move: int) -> "Game | None":
    """The card has left the hand, and nothing has come of it. A round's first is never wrong."""
    kind, card, _, _ = unpack(move)
    if kind not in (PLACE, FOUL) or "soso" not in game.options or not game.box.laid:
        return None
    shown = game.copy()
    shown.shift(game.mover, card, -1)
    shown.on_trial = as_kind(PLACE, move)
    return shown


def callers(game: "Game") -> "list[int]":
    return [seat for seat in range(game.players) if game.may_call(seat)]


def is_foul(game: "Game") -> bool:
    return game.phase == CALL


def call(game: "Game", seat: int) -> int:
    if is_foul(game):
        return CALL << KIND_SHIFT | (NONE if seat == NOBODY else seat)
    return NO_MOVE if seat == NOBODY else MISCALL << KIND_SHIFT | seat


def is_call(move: int) -> bool:
    return move >> KIND_SHIFT in (CALL, MISCALL)


def call_delay(skill: int, rng: "Rng") -> int:
    """The milliseconds before a computer calls a foul; -1 if it misses it. It never miscalls."""
    if rng.below(100) >= NOTICES[skill]:
        return -1
    return SLOWEST_CALL - skill * HEAD_START + rng.below(CALL_SPREAD)


def state(game: "Game") -> bytes:
    counts = game.neta + game.gari + game.out + game.skips + game.bans + game.ends + game.spots
    turn = bytes((game.round, game.mover, game.phase, game.stock))
    return bytes(counts + game.hands + game.box.cells) + turn + str(game.scores()).encode()
