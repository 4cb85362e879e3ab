"""Directs a look back at a finished game: each turn that gave something away becomes a puzzle."""

from picobento.core import review
from picobento.core.game import NO_MOVE
from picobento.core.referee import Referee
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import A, B, X, Y
from picobento.firmware.play.presenter import BEAT_MS, Presenter
from picobento.firmware.players.profiles import SHOW_ME
from picobento.firmware.screens.play.cheer import Cheer
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.sound import CONFIRM, FALL, FANFARE, GAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.ui.hints import Hints

    Result = TypeVar("Result")

DOT_MS = 300
# Under MADE and SHOWN the cursor is held on a move. Under ANSWERED a rival's has just been played.
BUSY, MADE, TRYING, ANSWERED, SHOWN = range(5)
VERDICTS = {
    review.BETTER: "better",
    review.ALIKE: "alike",
    review.WORSE: "worse",
    review.UNSURE: "unsure",
}
CHOICES = "puzzles.again", "review.show", "review.next"
TRY, SHOW, NEXT, FOUND = -1, -2, -3, -4  # offered in place of a move: the choices, and a success


class Review(Presenter):
    """It plays on a match of its own, and only reads the record."""

    finding: review.Finding
    rival = 0  # the seat whose answer is shown

    def __init__(self, app: "App", game: "Tabletop", search: review.Review, seats: "Seats") -> None:
        """The search has been run as far as its first finding."""
        match = search.match.blank()
        match.game = search.match.game
        super().__init__(app, game, Referee(match), seats)
        self.search, self.phase, self.key = search, BUSY, ""
        self.lay_out()
        self.begin(self.look_back())

    def viewer(self) -> int:
        return self.search.seat

    def look_back(self) -> "Task":
        while self.search.finding:
            yield from self.discuss()
            self.say(BUSY, "review.looking")
            self.show()
            for _ in self.search.find():
                yield self.ponder()
            self.lay_out()
        self.say(BUSY, "")
        text = "review.learnt" if self.search.mistakes else "review.nothing"
        yield from Cheer(self.app, "review.done", text, ("key.ok",)).visit()
        self.leave()

    def discuss(self) -> "Task":
        """Show a finding, and let the player try moves until they want the next."""
        finding = self.finding
        self.app.hush()
        self.app.sound.play(CONFIRM if finding.loss else FANFARE)
        if finding.loss:
            self.set_up(MADE, "review.made", finding.made)
        else:
            self.set_up(SHOWN, "review.praise", finding.made)
        while True:
            choice = yield from self.table.await_offer()
            if choice >= 0:
                choice = yield from self.judge(choice)
            if choice == SHOW and self.phase != ANSWERED and (yield from self.answer()):
                continue
            if choice == NEXT:
                break
            if choice == TRY:
                self.set_up(TRYING, "review.goal")
            else:
                key = "review.instead" if choice == SHOW else "review.found"
                self.set_up(SHOWN, key, finding.better)
        if self.key == "review.instead":  # a move that the player hasn't made is played out
            yield from self.play(finding.better)

    def judge(self, move: int) -> "Generator[int, None, int]":
        """Play the player's own try and give the verdict. Returns what is to come next."""
        app, finding = self.app, self.finding
        yield from self.play(move)
        verdict = yield from self.think(
            review.attempt(self.game.name, finding, move, app.device.effort)
        )
        app.sound.play({review.BETTER: GAIN, review.UNSURE: CONFIRM}.get(verdict, FALL))
        if move == finding.better:
            app.hush()
            return FOUND
        text = tr("review." + ("same" if move == finding.made else VERDICTS[verdict]))
        choices = [tr(choice) for choice in CHOICES]
        answer = yield from Dialog(app, text, choices, int(verdict == review.BETTER)).visit()
        return TRY - max(answer, 0)

    def answer(self) -> "Generator[int, None, bool]":
        """Play the move that was made and the rival's answer, if the mistake lies in that."""
        moves = yield from self.think(
            review.sequel(self.search.match, self.finding, self.app.device.effort)
        )
        if not moves:
            return False
        self.lay_out()
        self.show()
        for move in moves[:-1]:
            yield from self.retell(self.referee.follow(move))
        self.rival = self.referee.due()
        self.say(BUSY, "review.answer")
        yield BEAT_MS
        yield from self.retell(self.referee.follow(moves[-1]))
        self.app.hush()
        self.say(ANSWERED, "review.answer")
        return True

    def think(self, work: "Generator[None, None, Result]") -> "Generator[int, None, Result]":
        self.say(BUSY, "pause.thinking")
        try:
            while True:
                next(work)
                yield self.ponder()
        except StopIteration as end:
            self.say(BUSY, "")
            return end.value

    def play(self, move: int) -> "Task":
        self.say(BUSY, "")
        yield from self.retell(self.referee.commit(self.search.seat, move))
        yield BEAT_MS

    def ponder(self) -> int:
        self.table.say(self.table.message, self.app.device.ticks() // DOT_MS % 3 + 1)
        self.table.ponder()
        return 0

    def lay_out(self) -> None:
        if not self.search.finding:
            return
        match, self.finding = self.referee.match, self.search.finding
        match.game = self.finding.position(match.rules)
        match.moves.clear()
        self.referee = Referee(match)

    def set_up(self, phase: int, key: str, move: int = NO_MOVE) -> None:
        if self.referee.match.moves:
            self.lay_out()
        self.say(phase, key)
        self.show()
        self.table.ask(SHOW_ME, False, move)

    def say(self, phase: int, key: str) -> None:
        self.phase, self.key, picture, value = phase, key, "", self.seats.name(self.rival)
        if phase == SHOWN and self.game.explain:
            picture, value = self.game.explain(self.seats, self.finding.view, self.finding.reason)
        self.table.say(key and tr(key, value), 0, picture)

    def reword(self) -> None:
        self.say(self.phase, self.key)

    def press(self, button: int) -> bool:
        phase = self.phase
        if phase == TRYING:
            self.say(TRYING, "")  # the table has questions of its own
        if phase == TRYING or button == Y or phase == BUSY and button != B:
            return False
        if button == B:
            self.leave()
        elif button == A:
            self.app.sound.play(CONFIRM)
            self.table.offer(TRY if phase == MADE else SHOW if phase == ANSWERED else NEXT)
        elif button == X and phase == MADE:
            self.table.offer(SHOW)
        return True

    def hints(self) -> "Hints":
        if self.phase == MADE:
            return A, "review.try", X, "review.show_key", B, "review.stop"
        if self.phase in (ANSWERED, SHOWN):
            return A, "key.next", B, "review.stop"
        return (B, "review.stop") if self.phase == BUSY else ()

    def actions(self) -> "tuple[str, ...]":
        return CHOICES[1:] if self.phase in (MADE, TRYING) else ()

    def act(self, action: str) -> None:
        self.table.offer(TRY - CHOICES.index(action))
