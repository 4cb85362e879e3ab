"""Directs a finished game, one step at a time, forwards and back."""

from picobento.core.match import Match
from picobento.firmware import modules
from picobento.firmware.buttons import MOVE, B, X, Y, step
from picobento.firmware.screens.play.guide import Guide
from picobento.firmware.screens.play.table import NO_MOVE
from picobento.firmware.sound import REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Game
    from picobento.firmware.ui.screen import Hints, Task

BEAT_MS = 700
MARK_DISTANCE = 12  # moves; stepping back replays from the mark, not from the first deal


class Replay(Guide):
    """A step is the moves up to the next one that the log has words for."""

    def __init__(self, record: Match) -> None:
        self.record = record
        self.words = modules.of_screens(record.name + ".words")
        self.stops = [0]  # the number of moves after each step so far
        self.mark: tuple[int, Game] = 0, record.position(0)
        self.playing = False
        self.due = 0  # the step that was asked for while another was being shown

    def cut(self, count: int) -> Match:
        """The match as it was after that many moves, and a deal that follows them."""
        record = self.record
        match = Match(record.name, len(record.skills))
        match.skills, match.names, match.moves = record.skills, record.names, record.moves[:count]
        match.deals = [deal for deal in record.deals if deal[0] <= count]
        dealt = match.deals[-1][0]
        if not max(dealt, count - 2 * MARK_DISTANCE) <= self.mark[0] <= count:
            start = max(dealt, count - MARK_DISTANCE)
            self.mark = start, record.position(start)
        match.game = self.mark[1].copy()
        for move in match.moves[self.mark[0] :]:
            match.game.play(move)
        return match

    def direct(self, move: int = NO_MOVE) -> "Task":
        self.lay_out(self.table.match)
        self.say("replay.start")
        yield from self.steps()

    def steps(self) -> "Task":
        table = self.table
        while self.due or self.playing:
            change, self.due = self.due, 0
            table.hurried = False
            if change < 0:
                self.back()
            else:
                yield from self.forward()
            yield BEAT_MS if self.playing else 0

    def forward(self) -> "Task":
        table, moves = self.table, self.record.moves
        match, text = table.match, ""
        later = self.record.deals[len(match.deals) :]
        while not text and len(match.moves) < (later[0][0] if later else len(moves)):
            move = moves[len(match.moves)]
            text = self.words.log_line(table, match.game, move)
            if text:
                table.viewer = match.game.mover
                self.tell(text)
            yield from table.show(move)
        count = len(match.moves)
        if count > self.stops[-1]:
            self.stops.append(count)
            return
        if match.game.over:
            yield from table.visit(match.name + ".results", table)
        if later:
            self.lay_out(self.cut(count))
            self.say("replay.dealt")
        else:
            self.playing = False
            self.say("replay.end")

    def back(self) -> None:
        table, stops = self.table, self.stops
        if len(table.match.deals) == 1 or table.match.deals[-1][0] < stops[-1]:
            if len(stops) == 1:
                table.app.sound.play(REFUSE)
                return
            stops.pop()
        if not stops[-1]:
            self.lay_out(self.cut(0))
            self.say("replay.start")
            return
        self.lay_out(self.cut(stops[-1] - 1))
        move = self.record.moves[stops[-1] - 1]
        text = self.words.log_line(table, table.game, move)
        table.match.play(move)
        self.tell(text)

    def tell(self, text: str) -> None:
        table = self.table
        self.text, table.message = "", text
        table.refresh()

    def allows(self, move: int) -> bool:
        return False

    def press(self, button: int) -> bool:
        table = self.table
        if button == Y:
            return False
        if button == B:
            self.leave()
            return True
        self.playing = button == X and not self.playing
        self.due = 0 if button == X else step(button) or 1
        if table.task:
            table.hurry()
        else:
            table.run(self.steps())
        return True

    def hints(self) -> "Hints":
        return (
            MOVE,
            "replay.step",
            X,
            "replay.stop" if self.playing else "replay.play",
            B,
            "key.back",
        )

    def leave(self) -> None:
        self.table.app.restart("shell.records", self.record.name)
