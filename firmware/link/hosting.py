"""The host's end: it puts every move in one order, and sends its record until all have it."""

from picobento.core.errors import Illegal
from picobento.firmware.drivers.clock import since
from picobento.firmware.link.journal import Journal
from picobento.firmware.link.session import (
    BEAT_MS,
    DIFFERS,
    ENDED,
    LAST,
    MORE_LINES,
    MOVE,
    NO_DIGEST,
    ON_TRIAL,
    OTHER,
    PLAYING,
    RESEND_MS,
    UNFINISHED,
    Session,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.game import Event
    from picobento.core.referee import Referee
    from picobento.core.rng import Rng
    from picobento.firmware.link.roster import Roster
    from picobento.firmware.link.wire import Wire

    Place = tuple[int, int]  # in the record: whole lines, and bytes of the next

PIECE = 64  # bytes of a line in one frame, so that a bag's 56 cubes get through noise
WINDOW = 4  # frames that may be on their way; a guest's buffer holds as many


class Hosting(Session):
    def __init__(self, wire: "Wire", roster: "Roster", referee: "Referee") -> None:
        super().__init__(wire, roster)
        self.referee: Referee = referee
        self.journal = Journal(referee.match)
        self._has: dict[bytes, Place] = {}  # what each guest says that it has
        self._next: Place = self.journal.total(), 0
        self._sent: list[Place] = []  # where each frame on its way ends
        self._moved = wire.now  # when something was last sent afresh or confirmed
        self._announced = b""

    def commit(self, seat: int, move: int) -> "Sequence[Event]":
        try:
            return self.referee.commit(seat, move)
        except Illegal:  # a guest was quicker, while a screen lay over the table
            return ()

    def call(self, seat: int) -> "Sequence[Event]":
        return self.referee.call(seat)

    def deal(self, rng: "Rng") -> "Sequence[Event]":
        return self.referee.deal(rng)

    def is_waiting(self) -> bool:
        """The save stays until every guest has the last line, which a restart could need again."""
        return self.referee.finished() and not self.ended

    def take(self, sender: bytes, kind: bytes, rest: bytes) -> None:
        if kind == b"have":
            lines, offset, digest = rest.split(b" ")
            self._note(sender, (max(int(lines), 0), max(int(offset), 0)), digest)
        elif kind == b"differs":
            self.differs = True
        elif kind == b"move":
            number, seat, line = rest.split(b" ", 2)
            if int(number) == self.journal.total() and int(seat) - 1 in self.roster.seats_of(
                sender
            ):
                self.make(int(seat) - 1, line)

    def _note(self, guest: bytes, place: "Place", digest: bytes) -> None:
        end = self.journal.total(), 0
        if place > end or place == end and digest != NO_DIGEST and digest != self.journal.digest():
            self.differs = True
        self._has[guest] = place

    def make(self, seat: int, line: bytes) -> None:
        """The referee refuses what that seat may not do, with a `ValueError`."""
        referee = self.referee
        if self.differs:
            return
        if line == b"call %d" % (seat + 1):
            events = referee.call(seat)
        else:
            events = referee.commit(seat, referee.match.game.parse(line.decode().split() or [""]))
        self.note(events)

    def send_due(self) -> None:
        self._send_lines()
        self._announce()

    def _announce(self) -> None:
        referee, wire, end = self.referee, self.wire, (self.journal.total(), 0)
        if referee.finished():
            guests = self.roster.needed()[1:]
            self.ended = all(self._has.get(name) == end for name in guests)
        state = DIFFERS if self.differs else ENDED if self.ended else PLAYING
        if referee.on_trial and not self.differs:
            state = ON_TRIAL
        if state == self._announced and since(self.said, wire.now) < BEAT_MS:
            return
        self._announced, self.said = state, wire.now
        missing = sum([1 << self.roster.devices.index(name) for name in self.missing()])
        seating = self.roster.text().split(b" ", 1)[1]
        self.send(
            b"game", b"%d %s %s %d %s" % (end[0], self.journal.digest(), state, missing, seating)
        )

    def _send_lines(self) -> None:
        """Go back to what the slowest guest lacks, whenever it has been stuck for a while."""
        wire, end = self.wire, (self.journal.total(), 0)
        if self._next == end and all(place == end for place in self._has.values()):
            self._sent, self._moved = [], wire.now
            return
        present = [place for name, place in self._has.items() if wire.hears(name)]
        slowest = min(present + [end])
        if self._sent and self._sent[0] <= slowest:
            self._sent = [place for place in self._sent if place > slowest]
            self._moved = wire.now
        if slowest > self._next or since(self._moved, wire.now) >= RESEND_MS:
            if slowest < self._next:  # it may have missed a change of seats too
                self._announced = b""
                self._announce()
            self._next, self._sent, self._moved = slowest, [], wire.now
        while self._next < end and len(self._sent) < WINDOW:
            number, offset = self._next
            line, is_move = self.journal.line(number)
            whole = offset + PIECE >= len(line)
            self._next = (number + 1, 0) if whole else (number, offset + PIECE)
            marks = (MOVE if is_move else OTHER) + (
                LAST if self._next == end else MORE_LINES if whole else UNFINISHED
            )
            self.send(
                b"line", b"%d %d %s %s" % (number, offset, marks, line[offset : offset + PIECE])
            )
            self._sent.append(self._next)
