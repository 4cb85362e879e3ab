"""Reads a save back: quickly if it is as we wrote it, and else with all tolerance."""

from binascii import crc32

from picobento.core.errors import TooNew
from picobento.core.match import FORMAT_VERSION
from picobento.core.record import Reader
from picobento.core.words import record_words
from picobento.firmware.store import files, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from picobento.core.game import Game
    from picobento.core.match import Match

# What a save was found to be.
NONE = 0
WHOLE = 1
MENDED = 2  # damaged: its good part is given, and the original is kept aside
LOST = 3  # it has no good part, and is kept aside
TOO_NEW = 4  # it is left alone

SHORT_LINE, MOST_KNOWN = 9, 24


def read(path: str, name: str) -> "tuple[Match | None, int, str]":
    """The match of the game `name`, its state, and why the file must be kept, if it must."""
    found = files.find(path)
    if not found:
        return None, NONE, ""
    match: Match | None
    chunks = own_chunks(found, name)
    try:
        match, state, why_kept = _read_ours(chunks), WHOLE, ""
    except (OSError, ValueError):
        chunks.close()
        reading = Reading(found)
        while reading.go_on():
            pass
        match, state = reading.match, reading.state
        why_kept = files.EDITED if state == WHOLE else files.DAMAGED
    if state != TOO_NEW and not (match and match.name == name):
        return None, LOST, files.DAMAGED
    return match, state, why_kept


def own_chunks(path: str, name: str = "") -> "Generator[bytes, None, None]":
    """A record as we wrote it, of that game or any. Raises `OSError`, or `ValueError` at the first
    sign of another hand or a later release."""
    if not 0 < files.size(path) <= files.LARGEST_READ:
        raise ValueError
    with open(path, "rb") as file:
        chunk = file.read(files.CHUNK)
        for version in range(FORMAT_VERSION):
            if chunk.startswith(("picobento %d\ngame %s" % (version + 1, name)).encode()):
                break
        else:
            raise ValueError
        while chunk:
            if b"#" in chunk or b"\r" in chunk:
                raise ValueError
            yield chunk
            chunk = file.read(files.CHUNK)


def own_checksum(path: str, name: str) -> str:
    """Of `own_chunks`; "" if the file isn't as we wrote it."""
    total = 0
    try:
        for chunk in own_chunks(path, name):
            total = crc32(chunk, total)
    except (OSError, ValueError):
        return ""
    return "%08x" % total


def _read_ours(chunks: "Iterator[bytes]") -> "Match":
    reader, match, rest = Reader(), None, b""
    known: dict[bytes, int] = {}
    for chunk in chunks:
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()
        if len(rest) > typed.LONGEST_LINE:
            raise ValueError
        for line in lines:
            if match is None or match.game.over:
                reader.take(line.decode().split())
                match = reader.match
            else:  # within a round, every line is a move
                move = known.get(line)
                match.play(_parse(match.game, line, known) if move is None else move)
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


class Reading:
    """Takes a file with all tolerance, and only as far as it is asked to. `match` grows by whole
    deals and moves, and `state` is NONE until there is no more."""

    def __init__(self, path: str) -> None:
        self.match: Match | None = None
        self.state = NONE
        self._steps = self._read(files.find(path) or path)

    def go_on(self) -> bool:
        """Read a line, or a whole deal. False if there was none."""
        for _ in self._steps:
            return True
        return False

    def _read(self, path: str) -> "Iterator[None]":
        reader = Reader()
        try:
            first = typed.version_line(path, "picobento", FORMAT_VERSION)
            if files.size(path) > files.LARGEST_READ:
                raise ValueError
            for index, line in enumerate(typed.lines(path, files.LARGEST_READ)):
                reader.take(record_words(line) if index >= first else [])
                if reader.match and not reader.match.game.dealing:
                    self.match = reader.match
                    yield None
            self.match, self.state = reader.end(), WHOLE
        except TooNew:
            self.state = TOO_NEW
        except (OSError, ValueError):
            self.match = _good_part(reader.match)
            self.state = MENDED if self.match else LOST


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
