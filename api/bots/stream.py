"""The bot's side of the bot protocol: it follows a record, or a private stream.

A private stream is a record with `?` for what one seat may not know. Each game has a `Censor` that
writes it, and a `Listener` that follows it.
"""

from picobento.bots import private_bento, private_cubes
from picobento.core.errors import Invalid, TooNew
from picobento.core.match import Match
from picobento.core.record import Reader
from picobento.core.words import is_version_line, read_number, record_words
from picobento.formats.text import RECORD, joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Protocol

    from picobento.core.game import Game

    class Censor(Protocol):
        def tell(self, line: str) -> list[str]:
            """What the seat is sent for one of the record's lines below the header."""

    class Listener(Protocol):
        def read(self, words: list[str]) -> Game:
            """Take a line of the stream, and return a game in which the seat's view is true."""


PRIVATE_VERSION = 1
CENSORS: "dict[str, Callable[[Match, int], Censor]]" = {
    "bento": private_bento.Censor,
    "cubes": private_cubes.Censor,
}
LISTENERS: "dict[str, Callable[[Match, int], Listener]]" = {
    "bento": private_bento.Listener,
    "cubes": private_cubes.Listener,
}


def opening(seat: int) -> str:
    """The line that ends a private stream's header."""
    return "private %d seat %d" % (PRIVATE_VERSION, seat + 1)


class Followed(Match):
    """A match that a bot is told of. From a private stream it keeps no history, and only the
    view of `seat` is true."""

    seat = -1

    def read(self, words: "list[str]") -> None:
        if words[0] == "private":
            self._open(words)
        elif self.seat < 0:
            super().read(words)
        else:
            self.game = self._listener.read(words)

    def _open(self, words: "list[str]") -> None:
        if self.deals or self.seat >= 0:
            raise Invalid("`private` comes once, between the header and the deal")
        if (
            is_version_line(words[:2], "private")
            and read_number(words[1], 0, PRIVATE_VERSION) is None
        ):
            cause = "version %s of the private stream is newer than this picobento, which reads %d"
            raise TooNew(cause % (words[1], PRIVATE_VERSION))
        openings = [opening(seat) for seat in range(self.game.players)]
        if " ".join(words) not in openings:
            raise Invalid("this line should read `private %d seat SEAT`" % PRIVATE_VERSION)
        self.seat = openings.index(" ".join(words))
        self._listener = LISTENERS[self.name](self, self.seat)


class _StreamReader(Reader):
    match: "Followed | None"

    def start(self) -> Followed:
        match = super().start()
        game = match.game
        followed = Followed(match.name, game.players, game.rounds, game.options, match.own_set)
        followed.cast_as(match)
        followed.game.head_start = game.head_start
        return followed


class Stream:
    """Follows game after game."""

    def __init__(self) -> None:
        self._reader = _StreamReader()

    def read(self, lines: "list[str]", number: int) -> None:
        """Take clean lines, the first of which has that number."""
        if is_version_line(lines[0].split(), RECORD):
            self._reader = _StreamReader()
        self._reader.count = number - 1
        for line in lines:
            self._reader.read(line)

    def match(self) -> Match:
        assert self._reader.match
        return self._reader.match

    def why_no_choice(self) -> str:
        """Why the lines so far leave nothing to choose, or ""."""
        match = self._reader.match
        if not match or match.game.over:
            return "no move is due: the game or round is over, or not yet dealt"
        due = match.rules.turns.due(match.game)
        if match.seat not in (-1, due):
            return "seat %d is to move, and this stream is seat %d's" % (due + 1, match.seat + 1)
        return ""


def requests(
    lines: "Iterable[str]",
    read: "Callable[[list[str], int], None]",
    why_no_choice: "Callable[[], str]",
) -> "Iterator[None]":
    """Pass each line to a `Stream`'s two methods, and pause at each `go`. Raises `RecordError`.

    As in a file, any text may stand above the first record.
    """
    started = has_text = False
    for number, line in enumerate(lines, 1):
        words = record_words(line)
        started, has_text = started or is_version_line(words, RECORD), has_text or bool(words)
        if words == ["go"]:
            if not started:
                raise Invalid("`go` comes before any `picobento 1` line").at(number)
            if cause := why_no_choice():
                raise Invalid("`go`, but " + cause).at(number)
            yield
        elif started:
            read([joined(words, number)], number)
    if has_text and not started:
        raise Invalid("there is no `picobento 1` line, so this is no record").at(1)
