"""The venue of a game on several handhelds."""

from picobento.core.game import HUMAN, NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.link import notes
from picobento.firmware.link.roster import COMPUTER, HOST
from picobento.firmware.link.wire import NOISE, OTHER_VERSION
from picobento.firmware.play.loop import STAND_IN
from picobento.firmware.play.venue import Venue
from picobento.firmware.players import seating
from picobento.firmware.screens.link.stopped import Stopped
from picobento.firmware.screens.play.who import Who
from picobento.firmware.screens.shell.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.link.session import Session
    from picobento.firmware.screens.play.table import Table
    from picobento.firmware.store.saves import Save

LOOK_MS = 40
LISTENING_MS = 5  # of work, from one of the session's looks to the next
BREATH_MS = 100  # spare time, after a move has been shown and before the next can come
TO_COMPUTERS, TO_PEOPLE = range(2)


class Linked(Venue):
    """Moves go through the session: a host's makes them, and a guest's asks the host to.

    What comes over the wire is saved at once, even while another screen lies over the table.
    """

    alone = False

    def __init__(
        self, app: "App", session: "Session", save: "Save", clock: "Callable[[], int]"
    ) -> None:
        referee = session.referee
        assert referee
        seats = seating.seats_of(app, referee.match, here=session.people())
        seats.animals = session.roster.animals
        super().__init__(app, referee, seats, save)
        self._owners = session.roster.owners[:]
        self.session, self.clock = session, clock
        self.decides = session.roster.devices[HOST] == session.wire.name
        self.dissolved = False  # the players here go on without the others
        self._untold: Sequence[Event] | None = None
        self._moved = False  # someone here has, and so knows their seat
        session.listener = self
        app.settings.drop("left_link")
        app.keep_settings()

    def people(self) -> "list[int]":
        return self.session.people()

    def thinks_for(self, seat: int) -> bool:
        return self.decides and self.session.is_computer(seat)

    def go_on(self) -> "Sequence[Event]":
        return super().go_on() if self.decides else ()

    def commit(self, seat: int, move: int) -> "Sequence[Event]":
        self._moved = self._moved or seat in self.people()
        return self.keep(self.session.commit(seat, move))

    def call(self, seat: int) -> "Sequence[Event]":
        return self.keep(self.session.call(seat))

    def deal(self) -> "Sequence[Event]":
        return self.keep(self.session.deal(self.app.rng))

    def keep(self, events: "Sequence[Event]") -> "Sequence[Event]":
        self.save()
        self.session.send_due()
        return events

    def file(self) -> None:
        super().file()
        if self.record.is_filed():
            notes.drop(self.app.settings, self.referee.match)
            self.app.keep_settings()

    def leave(self) -> None:
        super().leave()
        if not self.referee.finished():
            self.app.settings.set("left_link", self.session.roster.game.decode())
        self.session.wire.port.close()

    # As the session's listener.

    def heard(self, events: "Sequence[Event]") -> None:
        self._untold = events if self._untold is None else ()
        self.save()

    def reseated(self) -> None:
        """A seat that has changed hands is no longer its person's, in the record too."""
        session, match = self.session, self.referee.match
        for seat, owner in enumerate(session.roster.owners):
            if owner != self._owners[seat]:
                match.vacate(seat, STAND_IN if owner == COMPUTER else HUMAN)
                self.seats.names[seat], self.seats.players[seat] = "", NOBODY
        self._owners = session.roster.owners[:]
        self.heard(())
        notes.write(self.app.settings, match, session.wire.name, session.roster)
        self.app.keep_settings()

    # For the loop.

    def news(self, now: int, wanted: bool) -> "Sequence[Event] | None":
        """Events that can't be retold at once are dropped: the table may be drawn afresh first."""
        if self.session.poll(self.clock()):
            self.app.work += LISTENING_MS
        elif self._untold is None:
            return None
        events = self._untold
        if wanted and (events is not None and not self.session.behind or self._has_stopped()):
            self._untold = None
            return events or ()
        self._untold = events and ()
        return None

    def _has_stopped(self) -> bool:
        return not self.filed and (self.session.differs or bool(self.session.missing()))

    def is_held_up(self) -> bool:
        return self._has_stopped() or self.session.is_waiting()

    def wait(self, table: "Table") -> "Task":
        people, held_up = self.people(), self.is_held_up()
        if self._has_stopped():
            yield from self._offer_ways_out()
            return
        if self.referee.over() and not self.referee.finished():
            table.say(tr("link.dealing"))
        elif len(people) == 1 and not (self._moved or self.referee.over()):
            table.say(tr("link.you_are", self.seats.name(people[0])))
        yield BREATH_MS
        while self.is_held_up() == held_up:
            yield from table.wait(LOOK_MS if self.referee.finished() else 60_000)

    # When the game can't go on.

    def _cause(self) -> str:
        """In words; "" once the game can go on."""
        session = self.session
        if session.differs:
            return tr("link.differs")
        missing = session.missing()
        if not missing:
            return ""
        names = [
            self.seats.name(seat) for name in missing for seat in session.roster.seats_of(name)
        ]
        trouble = session.wire.trouble()
        why = "link.trouble%d" % trouble if trouble in (NOISE, OTHER_VERSION) else "link.check"
        return tr("link.missing", ", ".join(names[:3]) or tr("link.host")) + "\n" + tr(why)

    def _offer_ways_out(self) -> "Task":
        ways = ["link.wait", "link.alone", "pause.leave"]
        if self.session.differs:
            ways = ["pause.leave", "link.alone"]
        elif self.decides:
            ways[1:1] = ["link.to_computer", "link.to_neighbour"]
        answer = yield from Stopped(self.app, self._cause, ways).visit()
        way = ways[answer] if answer >= 0 else ""
        if way == "pause.leave":
            self.leave()
            self.app.restart()
            yield 0
        elif way == "link.alone":
            yield from self._finish_alone()
        elif way:
            yield from self._give_away(way == "link.to_computer")

    def _give_away(self, to_computer: bool) -> "Task":
        roster, missing, owner = self.session.roster, self.session.missing(), COMPUTER
        if not to_computer:
            here = [name for name in roster.needed() if name not in missing]
            among = [seat for name in here for seat in roster.seats_of(name)]
            seat = among[0]
            if len(here) > 1:
                seat = yield from Who(self.app, "link.whose", self.seats, among).visit()
            if seat == NOBODY:
                return
            owner = roster.owners[seat]
        for name in missing:
            for seat in roster.seats_of(name):
                roster.owners[seat] = owner
        self.reseated()

    def _finish_alone(self) -> "Task":
        """The save becomes an ordinary one, and the table closes."""
        app, session, match = self.app, self.session, self.referee.match
        choices = tr("link.computers"), tr("link.people")
        answer = yield from Dialog(app, tr("link.who_takes"), choices).visit()
        if answer < 0:
            return
        session.wire.port.close()
        for seat in match.people():
            if seat not in session.people():
                if answer == TO_COMPUTERS or session.is_computer(seat):
                    match.vacate(seat, STAND_IN)
                elif not match.names[seat] and self.seats.players[seat] == NOBODY:
                    match.vacate(seat, HUMAN)  # or it would go to whoever has that animal here
        self.save()
        notes.drop(app.settings, match)
        app.keep_settings()
        self.dissolved = True
        app.close()
        yield 0
