"""Where a real game's moves are made and kept."""

from picobento.core.game import HUMAN, NO_MOVE
from picobento.core.referee import Referee
from picobento.firmware.assets.language import tr
from picobento.firmware.players import wins
from picobento.firmware.screens.shell.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.table import Table
    from picobento.firmware.store.saves import Save


class Venue:
    """This handheld alone. Every change is saved before its events are returned, to be shown.

    A subclass has seats that are played elsewhere.
    """

    decides = True  # it deals, thinks for the computers and times the trials
    alone = True  # no other device has seen a move, so one may be taken back or a trial skipped
    live = True  # all are at the table at once, so a move may be made out of turn
    errand = ""  # the text key of what A does during `wait`

    def __init__(self, app: "App", referee: Referee, seats: "Seats", record: "Save") -> None:
        self.app, self.referee, self.seats, self.record = app, referee, seats, record
        self.saved = True
        self.resumed = False  # it is taken up from a save, so anyone may be holding the handheld
        self.filed = self._warned = False

    def people(self) -> "list[int]":
        """The seats of those who play on this handheld."""
        return self.referee.match.people()

    def thinks_for(self, seat: int) -> bool:
        return self.referee.match.skills[seat] != HUMAN

    def go_on(self) -> "Sequence[Event]":
        """Before the loop starts, which saves first of all."""
        return self.referee.go_on()

    def commit(self, seat: int, move: int) -> "Sequence[Event]":
        return self.keep(self.referee.commit(seat, move))

    def call(self, seat: int) -> "Sequence[Event]":
        return self.keep(self.referee.call(seat))

    def deal(self) -> "Sequence[Event]":
        return self.keep(self.referee.deal(self.app.rng))

    def undo(self, seat: int) -> int:
        move = self.referee.undo(seat)
        self.keep(())
        return move

    def keep(self, events: "Sequence[Event]") -> "Sequence[Event]":
        self.save()
        return events

    def save(self) -> bool:
        if not self.filed:
            self.saved = self.record.write()
            self.app.device.flush()
        return self.saved

    def warn(self) -> "Task":
        """Say, once, that the game can't be saved."""
        if not (self.saved or self._warned):
            self._warned = True
            yield from Dialog(self.app, tr("saves.cannot")).visit()

    def file(self) -> None:
        """Count a finished game, and move its save among the others."""
        if not self.filed:
            self.filed = True
            wins.finish(self.app.settings, self.record, self.seats.players)
            self.app.device.flush()

    def leave(self) -> None:
        """The players leave the game, finished or not."""
        self.record.mark_seen()
        self.app.device.flush()

    # For a venue with seats elsewhere.

    def news(self, now: int, wanted: bool) -> "Sequence[Event] | None":
        """Listen. If the game has changed and that is `wanted` now: the events, else None."""
        return None

    def is_held_up(self) -> bool:
        """Whether nothing may be done here until another device has answered."""
        return False

    def wait(self, table: "Table") -> "Task":
        """Pass some time while it is held up, or while a seat elsewhere is due."""
        raise NotImplementedError

    def next_move(self) -> int:
        """Of the seat elsewhere that is due, if it has come and is still to be made."""
        return NO_MOVE

    def run_errand(self) -> None:
        raise NotImplementedError
