"""Events and hints in words."""

from picobento.core.bento import sight
from picobento.core.bento.events import (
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
from picobento.core.bento.hint import why
from picobento.core.bento.layout import unpack
from picobento.core.game import NOBODY
from picobento.firmware.assets.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.game import Game
    from picobento.core.bento.position import Position
    from picobento.core.game import Event
    from picobento.firmware.screens.play.seats import Seats

# The events that are told with their seat's name, and their first number if it has a place.
PLAIN = {
    TOOK_GARI: "bento-words.gari",
    UPHELD: "bento-words.upheld",
    SKIPPED: "bento-words.skips",
    PASSED: "bento-words.passes",
    CALLED: "bento-words.calls",
}


def log_line(seats: "Seats", view: "Position", event: "Event") -> str:
    """A gift stays unnamed, as it is a hidden card."""
    kind, seat, first, second = event
    if kind == SERVED:
        return tr("bento-words.serves", _colour(second))
    if kind == LINED or kind == NAMED and not second:
        return ""
    if kind == WILL_SKIP:
        return tr("bento-words.will_skip", seats.name(first))
    name = seats.name(seat)
    if kind == LAID:
        colour = sight.colour_of(unpack(first)[1])
        return tr("bento-words.lays", name, tr("bento.sushi%d" % colour), _colour(colour))
    if kind == SNACKED:
        return tr("bento-words.eats", name, _colour(first), second)
    if kind == NAMED:
        return tr("bento-words.names", name, seats.name(first))
    if kind == FOULED:
        return tr("bento-words.missed" if second == NOBODY else "bento-words.fouled", name)
    if kind == GAVE:
        return tr("bento-words.gives" if second else "bento-words.keeps", name, seats.name(first))
    return tr(PLAIN[kind], name, first)


def _colour(colour: int) -> str:
    return tr("bento-words.colour%d" % colour)


def hint_line(seats: "Seats", view: "Game", move: int) -> str:
    key, number = why(view, move)
    value = seats.name(number - 1) if key in ("skip", "name") else number
    return tr("bento-hints.why_" + key, value)
