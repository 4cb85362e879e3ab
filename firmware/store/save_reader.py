"""Reads a save back: quickly if it is as we wrote it, and else with all tolerance."""

from picobento.core.errors import TooNew
from picobento.core.match import FORMAT_VERSION
from picobento.core.record import Reader
from picobento.core.words import record_words
from picobento.firmware.store import files, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Game
    from picobento.core.match import Match

# What a save was found to be.
NONE = 0
WHOLE = 1
MENDED = 2  # damaged: its good part is given, and the original is kept aside
LOST = 3  # it has no good part, and is kept aside
TOO_NEW = 4  # it is left alone

LONGEST_LINE = 1024
SHORT_LINE, MOST_KNOWN = 9, 24


def read(path: str, name: str) -> "tuple[Match | None, int, str]":
    """The match of the game `name`, its state, and why the file must be kept, if it must."""
    found = files.find(path)
    if not found:
        return None, NONE, ""
    match: Match | None
    try:
        match, state, why_kept = _read_ours(found), WHOLE, ""
    except (OSError, ValueError):
        match = None
    if not match:
        match, state = _read_edited(found, files.LARGEST_READ)
        why_kept = files.EDITED if state == WHOLE else files.DAMAGED
    if state != TOO_NEW and not (match and match.name == name):
        return None, LOST, files.DAMAGED
    return match, state, why_kept


def _read_ours(path: str) -> "Match":
    """Raises `ValueError` at the first sign of another hand."""
    if not 0 < files.size(path) <= files.LARGEST_READ:
        raise ValueError
    reader, match, rest = Reader(), None, b""
    known: dict[bytes, int] = {}
    with open(path, "rb") as file:
        while chunk := file.read(files.CHUNK):
            if b"#" in chunk or b"\r" in chunk or len(rest) > LONGEST_LINE:
                raise ValueError
            lines = (rest + chunk).split(b"\n")
            rest = lines.pop()
            for line in lines:
                if match and not match.game.over:  # within a round, every line is a move
                    move = known.get(line)
                    match.play(_parse(match.game, line, known) if move is None else move)
                else:
                    reader.take(line.decode().split())
                    match = reader.match
    if rest:
        raise ValueError
    return reader.end()


def _parse(game: "Game", line: bytes, known: "dict[bytes, int]") -> int:
    """Short lines come again and again, so those that are a move's own text are remembered."""
    text = line.decode()
    words = text.split()
    if not words:
        raise ValueError
    move = game.parse(words)
    if len(line) <= SHORT_LINE and len(known) < MOST_KNOWN and game.text(move) == text:
        known[line] = move
    return move


def _read_edited(path: str, largest: int) -> "tuple[Match | None, int]":
    """The match, or its good part, and its state."""
    reader = Reader()
    try:
        first = typed.version_line(path, "picobento", FORMAT_VERSION)
        if files.size(path) > largest:
            return None, LOST
        for index, line in enumerate(typed.lines(path, largest)):
            reader.take(record_words(line) if index >= first else [])
        return reader.end(), WHOLE
    except TooNew:
        return None, TOO_NEW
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
