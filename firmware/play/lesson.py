"""Directs a tutorial: the steps of `core/lesson.py`, one after the other."""

from picobento.core.game import NO_MOVE, NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.input.buttons import B, Y
from picobento.firmware.play.guide import PUPIL, Guide
from picobento.firmware.play.presenter import BEAT_MS
from picobento.firmware.players import progress
from picobento.firmware.players.profiles import CHECK_ME, SHOW_ME
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.sound import REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from picobento.core.game import Event
    from picobento.core.lesson import Step
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.ui.hints import Hints

PATIENCE = 2  # wrong tries before the right move is marked
LEARNT = 1  # the table's answer, at the tutorial's end


class Lesson(Guide):
    def __init__(self, app: "App", game: "Tabletop", steps: "Sequence[Step]", at: int) -> None:
        """It begins with the step `at`, which has a scene."""
        self.steps, self.at, self.step = steps, at, steps[at]
        assert self.step.scene
        super().__init__(app, game, self.step.scene())
        self.tries = 0
        self.interjecting = False  # the step waits for B: a move out of turn, or a call
        self.begin(self.teach())

    def teach(self) -> "Task":
        app, first = self.app, self.at
        if app.buttons.holds:
            keys = "lesson.four_keys" if app.device.four_keys else "lesson.two_buttons"
            yield from Dialog(app, tr(keys)).visit()
        while self.at < len(self.steps):
            step = self.step = self.steps[self.at]
            if step.scene and self.at > first:
                yield BEAT_MS
                self.lay_out(step.scene())
            yield from self.play_others(step.before)
            events = yield from self.demand()
            self.table.say("")
            yield from self.retell(events)
            if self.referee.on_trial:
                yield from self.retell(self.referee.call(NOBODY))
            if self.referee.over():
                yield from self.results()
            if step.moral:
                self.table.slow_down()
                self.table.say("")
                yield from Dialog(app, tr(self.game.name + "-lesson.moral_" + step.stem)).visit()
            self.at += 1
            progress.learn(app.settings, self.game.name, self.at, len(self.steps))
            app.keep_settings()
        yield BEAT_MS
        app.close(LEARNT)

    def play_others(self, lines: str) -> "Task":
        referee = self.referee
        for line in lines.split(",") if lines else ():
            yield BEAT_MS
            move = referee.match.game.parse(line.split())
            yield from self.retell(
                referee.commit(referee.turns.actor(referee.match.game, move), move)
            )

    def demand(self) -> "Generator[int, None, Sequence[Event]]":
        """Wait for a move that the step wants, and make it."""
        table, referee = self.table, self.referee
        self.tries, self.interjecting = 0, referee.due() != PUPIL
        table.progress = self.at, len(self.steps)
        self.instruct()
        self.show()
        self.app.hush()
        if self.interjecting:
            return (yield from self.interject())
        table.ask(SHOW_ME if self.step.marked else CHECK_ME)
        while not self.step.wants(referee.match.game, move := (yield from table.await_offer())):
            self.app.sound.play(REFUSE)
            table.refuse(move, self.text("_no"))
            self.refused()
        return referee.commit(PUPIL, move)

    def interject(self) -> "Generator[int, None, Sequence[Event]]":
        """Wait for B. A move out of turn then has the question that a real game asks."""
        referee, aside, move = self.referee, self.game.aside, NO_MOVE
        while move == NO_MOVE:
            yield from self.table.await_offer()
            if referee.on_trial or not aside:
                break
            question = aside(self.app, self.seats, referee.view(PUPIL), PUPIL, self.asides())
            move = yield from question.visit()
        self.interjecting = False
        return referee.call(PUPIL) if referee.on_trial else referee.commit(PUPIL, move)

    def text(self, ending: str = "") -> str:
        movers = (tr("lesson.pad"), tr("lesson.x_and_y"))[self.app.device.four_keys]
        return tr(self.game.name + "-lesson." + self.step.stem + ending, movers)

    def instruct(self) -> None:
        self.table.say(self.text(), 0, self.step.stem)

    def refused(self) -> None:
        game, self.tries = self.referee.match.game, self.tries + 1
        for move in game.legal() if self.tries >= PATIENCE else ():
            if self.step.wants(game, move):
                self.table.remark(self.text("_no"))
                self.table.point_at(move)
                break

    def press(self, button: int) -> bool:
        if not self.interjecting or button == Y:
            return False
        if button == B:
            self.table.offer(NO_MOVE)
        else:
            self.app.sound.play(REFUSE)
            self.table.remark(self.text("_no"))
        return True

    def hints(self) -> "Hints":
        if not self.interjecting:
            return ()
        return B, "trial.call" if self.referee.on_trial else self.game.aside_key, Y, "key.menu"
