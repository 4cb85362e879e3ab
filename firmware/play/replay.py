"""Directs a finished game, one step at a time, forwards and back."""

from picobento.core.game import HUMAN, NO_MOVE, NOBODY
from picobento.core.referee import Referee
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import MOVE, B, X, Y, step
from picobento.firmware.play.presenter import Presenter
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.store.save_reader import MENDED, NONE
from picobento.firmware.ui.sound import REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.game import Event
    from picobento.core.match import Match
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.store.save_reader import Reading
    from picobento.firmware.ui.hints import Hints

BEAT_MS = 700
START, RESULTS, END = range(3)  # what is shown first
REVIEW = 1  # the table's answer, if a review is asked for


class Replay(Presenter):
    """A step is the moves up to the next one that the log has words for.

    With a `reading`, the record is that one's match, and grows as the replay needs it to.
    """

    def __init__(
        self,
        app: "App",
        game: "Tabletop",
        record: "Match",
        seats: "Seats",
        first: int = START,
        reading: "Reading | None" = None,
    ) -> None:
        self.record, self.reading = record, reading
        match = record.cut(0, 1) if first == START else record
        super().__init__(app, game, Referee(match), seats)
        self.stops = [(0, 1)]  # the moves and deals after each step so far
        self.shown = NOBODY if match.game.over else match.game.mover  # whose hand and move
        self.playing = self.ended = False
        self.wanted = 0  # the step that was asked for while another was being shown
        self.begin(self.replay(first))

    def viewer(self) -> int:
        return self.shown

    def show(self) -> None:
        self.table.mark(self.shown)
        super().show()

    def _go_to(self, moves: int, deals: int) -> None:
        match = self.referee.match
        match = (match if deals == len(match.deals) else self.record).cut(moves, deals)
        self.referee, self.shown = Referee(match), match.game.mover
        self._skip_trial()

    def _next_move(self) -> int:
        """NO_MOVE if a deal comes first, or nothing."""
        record, match = self.record, self.referee.match
        made = len(match.moves)
        while self.reading and len(record.moves) <= made and self.reading.go_on():
            pass
        later = record.deals[len(match.deals) :]
        return (
            record.moves[made] if made < (later[0][0] if later else len(record.moves)) else NO_MOVE
        )

    def _actor(self) -> int:
        """Whose the next move is. A call is shown with the card that it is about."""
        game = self.referee.match.game
        seat = self.referee.turns.actor(game, self._next_move())
        return game.mover if seat == NOBODY else seat

    def _skip_trial(self) -> "list[Event]":
        """Nobody has to wait for a call that the record doesn't have."""
        return self.referee.waive(self._next_move())

    def replay(self, first: int) -> "Task":
        table = self.table
        if first == RESULTS:
            yield from self.results()
            self._go_to(0, 1)
            self.show()
        self.ended = first == END
        if first != END or self.record.game.finished:
            table.say(tr("replay.end" if self.ended else "replay.start"))
        while True:
            if not (self.wanted or self.playing):
                yield from table.await_offer()
            change, self.wanted = self.wanted, 0
            table.slow_down()
            if change < 0:
                self.back()
            elif change or self.playing:
                yield from self.forward()
            yield BEAT_MS if self.playing else 0

    def forward(self) -> "Task":
        table, referee, text = self.table, self.referee, ""
        match = referee.match
        while not text and self._next_move() != NO_MOVE:
            self.shown = self._actor()
            self.show()
            events = referee.follow(self._next_move()) + self._skip_trial()
            text = self.caption(events)
            if text:
                table.say(text)
            yield from self.retell(events)
        if self.stops[-1][0] == len(match.moves):
            if referee.over():
                yield from self.results()
            if len(match.deals) == len(self.record.deals):
                self.playing, self.ended = False, True
                table.say(tr("replay.end"))
                if self.reading and self.reading.state == MENDED:
                    yield from Dialog(self.app, tr("saves.mended")).visit()
                return
            deal = self.record.deals[len(match.deals)][1]
            referee.take_deal([line.split() for line in deal.split("\n")])
            self.shown = match.game.mover
            self.show()
            table.say(tr("replay.dealt"))
        self.stops.append((len(match.moves), len(match.deals)))

    def back(self) -> None:
        if len(self.stops) == 1:
            self.app.sound.play(REFUSE)
            return
        self.stops.pop()
        self.ended = False
        moves, deals = self.stops[-1]
        dealt = moves == self.record.deals[deals - 1][0]
        self._go_to(moves - (not dealt), deals)
        text = tr("replay.dealt" if moves else "replay.start")
        if not dealt:
            self.shown = self._actor()
            text = self.caption(self.referee.follow(self._next_move()) + self._skip_trial())
        self.show()
        self.table.say(text)

    def caption(self, events: "Sequence[Event]") -> str:
        """The first of the events that has words."""
        lines = list(self.lines(events))
        return lines[-1][1] if lines else ""

    def press(self, button: int) -> bool:
        table = self.table
        if button == Y:
            return False
        if button == B:
            self.leave()
            return True
        self.playing = button == X and not self.playing
        self.wanted = 0 if button == X else step(button) or 1
        if table.task:
            table.hurry()
        else:
            table.offer(NO_MOVE)
        return True

    def hints(self) -> "Hints":
        toggle = "replay.stop" if self.playing else "replay.play"
        return MOVE, "replay.step", X, toggle, B, "key.back"

    def reword(self) -> None:
        self.table.say("")
        self.table.cut_short()

    def actions(self) -> "tuple[str, ...]":
        record = self.record
        ends = record.game.finished or self.reading and self.reading.state == NONE
        offered = ends and HUMAN in record.skills and self.game.explain
        return ("review.find",) if offered else ()

    def act(self, action: str) -> None:
        self.app.close(REVIEW)
