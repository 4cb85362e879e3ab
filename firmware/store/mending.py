"""Makes the most of a save that was edited on a PC, or damaged."""

from picobento.core.match import FORMAT_VERSION
from picobento.core.record import Reader
from picobento.firmware.store import files, letters, typed
from picobento.firmware.store.states import LOST, MENDED, TOO_NEW, WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match


def read_save(path: str, largest: int) -> "tuple[Match | None, int]":
    """The match, or its good part, and its state."""
    reader = Reader()
    try:
        first, version = typed.first_line(path, "picobento")
        if version > FORMAT_VERSION:
            return None, TOO_NEW
        if first < 0 or files.size(path) > largest:
            return None, LOST
        for index, line in enumerate(typed.lines(path, largest)):
            words = letters.plain_words(line) if index >= first else []
            reader.take(words[:3] + letters.name_in(line) if letters.is_named(words) else words)
        return reader.end(), WHOLE
    except (OSError, ValueError):
        return _good_part(reader.match), MENDED


def _good_part(match: "Match | None") -> "Match | None":
    """The match up to its last whole deal or move."""
    if not match or not match.deals:
        return None
    if match.game.dealing:
        match.deals.pop()
        if not match.deals:
            return None
        for game, _ in match.steps():  # when they run out, the last move has been made
            match.game = game
    return match
