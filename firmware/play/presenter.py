"""What every director does: it shows what a referee knows at a table, and runs the table's menu."""

from picobento.core.game import NOBODY
from picobento.firmware.screens.play.pause import Pause
from picobento.firmware.screens.play.table import Director
from picobento.firmware.screens.shell.settings import SettingsMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picobento.core.game import Event
    from picobento.core.referee import Referee
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.tabletop import Tabletop

BEAT_MS = 600  # the time to take in a move, outside a real game


class Presenter(Director):
    """A subclass sets itself up, and then calls `begin`. Its `table` is the screen to open."""

    def __init__(self, app: "App", game: "Tabletop", referee: "Referee", seats: "Seats") -> None:
        self.app, self.game, self.referee, self.seats = app, game, referee, seats
        self.table = game.table(app, seats)

    def viewer(self) -> int:
        """The seat whose hand may be on show now."""
        raise NotImplementedError

    def begin(self, script: "Task") -> None:
        self.show()
        self.table.direct(self, script)

    def show(self) -> None:
        referee, viewer = self.referee, self.viewer()
        self.table.show(referee.view(viewer), viewer, referee.missed(viewer) if viewer >= 0 else ())

    def retell(self, events: "Sequence[Event]") -> "Task":
        if events:
            viewer = self.viewer()
            yield from self.table.follow(events, self.referee.view(viewer), viewer)
        self.show()  # afresh, as a linked game may have gone on meanwhile

    def lines(self, events: "Sequence[Event]") -> "Iterator[tuple[int, str]]":
        """Each event that has words, with its seat; newest first."""
        view = self.table.view
        for event in reversed(events):
            text = self.game.log_line(self.seats, view, event)
            if text:
                yield event[1], text

    def results(self) -> "Task":
        self.table.slow_down()
        yield from self.game.results(self.app, self.seats, self.referee.view(NOBODY)).visit()

    def asides(self) -> "list[int]":
        """The moves that the viewer could make out of turn just now."""
        if self.table.asking or self.viewer() == NOBODY:
            return []
        return self.referee.turns.asides(self.referee.match.game, self.viewer())

    # The pause menu.

    def open_menu(self) -> None:
        actions = (
            self.table.actions() + self.actions() + ("pause.rules",) * bool(self.game.rule_book)
        )
        self.app.push(Pause(self.app, self.game.name, actions, self._pick, self.save))

    def _pick(self, action: str) -> None:
        app, table, rule_book = self.app, self.table, self.game.rule_book
        if action == "pause.leave":
            self.leave()
        elif action == "pause.rules" and rule_book:
            app.push(rule_book(app, table.view))
        elif action == "pause.settings":
            app.push(SettingsMenu(app, True))
        elif action in table.actions():
            table.act(action)
        elif action in self.actions():  # a linked game may have gone on meanwhile
            self.act(action)

    def actions(self) -> "tuple[str, ...]":
        """The text keys of its own items, which `act` is given."""
        return ()

    def act(self, action: str) -> None:
        pass

    def save(self) -> bool:
        """False if leaving now would lose something."""
        return True

    def leave(self) -> None:
        self.app.close()
