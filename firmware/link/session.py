"""What the host's end of a linked game and a guest's have in common."""

from picobento.firmware.drivers.clock import since
from picobento.firmware.link.roster import COMPUTER
from picobento.firmware.link.wire import SILENCE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from picobento.core.game import Event
    from picobento.core.referee import Referee
    from picobento.core.rng import Rng
    from picobento.firmware.link.roster import Roster
    from picobento.firmware.link.wire import Wire

    class Listener(Protocol):
        def heard(self, events: Sequence[Event]) -> None:
            """The match has changed. Save it before returning: the others are told afterwards."""

        def reseated(self) -> None:
            """The roster has changed. Save that too."""


BEAT_MS = 500  # every device says where it stands at least this often
RESEND_MS, LOOK_MS = 250, 125
LONGEST_LINE, MOST_LINES = 1024, 4000  # of a linked game's record

# The state of the game, as the host announces it.
PLAYING, ON_TRIAL, ENDED, DIFFERS = b"playing", b"trial", b"ended", b"differs"
NO_DIGEST = b"-"  # a guest's quick answer has none, as it would hold up the move's first frame
# The kinds of line, and how a piece of one ends.
MOVE, OTHER = b"m", b"o"
UNFINISHED, MORE_LINES, LAST = b"-", b"+", b"."


class Session:
    listener: "Listener"

    def __init__(self, wire: "Wire", roster: "Roster") -> None:
        self.wire, self.roster = wire, roster
        self.differs = False  # two devices disagree, so the game has stopped
        self.ended = False  # every device has the whole of a finished game
        self.referee: Referee | None = None
        self.behind = False  # the host has more lines, so nobody here is asked for a move
        self.wish: tuple[int, bytes] | None = None  # a seat and its move, until the host has it
        self.said = wire.now  # when this device last said where it stands
        self._news: Sequence[Event] | None = None
        self._in_game: dict[bytes, int] = {}  # when each other one last spoke of this game
        self._began = self._looked = wire.now

    def people(self) -> "list[int]":
        return self.roster.seats_of(self.wire.name)

    def is_computer(self, seat: int) -> bool:
        return self.roster.owners[seat] == COMPUTER

    def poll(self, now: int) -> bool:
        """True every `LOOK_MS`: time to look who is missing. A change goes to the listener."""
        messages, idle = self.wire.receive(now), since(self._looked, now)
        if idle >= LOOK_MS:
            self._looked = now
            if idle >= SILENCE_MS // 2:  # it has been too busy to listen
                self._began = now
        if messages or idle >= LOOK_MS:
            self._answer(messages)
        return idle >= LOOK_MS

    def _answer(self, messages: "Sequence[tuple[bytes, bytes]]") -> None:
        for sender, message in messages:
            self.receive(sender, message)
        self.report()
        self.send_due()

    def note(self, events: "Sequence[Event]") -> None:
        """The match has changed. Two changes at once are too much to retell."""
        self._news = events if self._news is None else ()

    def report(self) -> None:
        """Apart from `note`, which lies too deep in the board's short stack to save from."""
        events, self._news = self._news, None
        if events is not None:
            self.listener.heard(events)

    def receive(self, sender: bytes, message: bytes) -> None:
        words = message.split(b" ", 2)
        if len(words) == 3 and words[1] == self.roster.game and sender in self.roster.devices:
            self._in_game[sender] = self.wire.now
            try:
                self.take(sender, words[0], words[2])
            except ValueError:  # its checksum was right, yet it makes no sense
                pass

    def take(self, sender: bytes, kind: bytes, rest: bytes) -> None:
        raise NotImplementedError

    if TYPE_CHECKING:  # as the referee's. A guest's return no events: those come as news

        def commit(self, seat: int, move: int) -> "Sequence[Event]": ...
        def call(self, seat: int) -> "Sequence[Event]": ...
        def deal(self, rng: "Rng") -> "Sequence[Event]": ...

        def is_waiting(self) -> bool:
            """Whether nothing may be done here until another device has answered."""

    def send_due(self) -> None:
        raise NotImplementedError

    def send(self, kind: bytes, rest: bytes) -> None:
        self.wire.send(kind + b" " + self.roster.game + b" " + rest)

    def missing(self) -> "list[bytes]":
        """Whom the game waits for. A break in a ring silences all the devices before it, so only
        the nearest of those that are known to lie in a row is named."""
        wire = self.wire
        silent = [
            name
            for name in self.roster.needed()
            if name != wire.name
            and not self.ended
            and since(self._in_game.get(name, self._began), wire.now) >= SILENCE_MS
        ]
        if silent and not wire.hears(wire.name):
            nearest = min([wire.distance(name) for name in silent])
            return [name for name in silent if wire.distance(name) == nearest]
        return silent
