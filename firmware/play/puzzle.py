"""Directs a game's puzzles: the fixed ones in turn, or one that was made from a number."""

from picobento.core.endless import level_of
from picobento.firmware.assets.language import tr
from picobento.firmware.play.guide import PUPIL, Guide
from picobento.firmware.play.presenter import BEAT_MS
from picobento.firmware.players import profiles, progress
from picobento.firmware.screens.play.cheer import Cheer
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.sound import FALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from picobento.core.lesson import Puzzle
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.tabletop import Tabletop

    Asking = Generator[int, None, str]  # it returns the key of what was chosen, or ""

AGAIN, NEXT, LIST, SHOW = "puzzles.again", "puzzles.next", "puzzles.list", "puzzles.show"
ONWARD = 1  # the table's answer, if the player wants the next endless puzzle


class Puzzling(Guide):
    """The fixed puzzles, from one of them on."""

    def __init__(self, app: "App", game: "Tabletop", number: int, puzzle: "Puzzle") -> None:
        assert game.puzzles
        self.puzzles, self.number, self.puzzle = game.puzzles, number, puzzle
        super().__init__(app, game, self.puzzle.match)
        self.begin(self.pose())

    def pose(self) -> "Task":
        while True:
            solved = yield from self.attempt()
            self.table.slow_down()
            yield BEAT_MS
            wish = yield from (self.praise() if solved else self.console())
            if wish != AGAIN:
                break
            self.set_up()
        self.app.close(ONWARD if wish == NEXT else -1)

    def attempt(self) -> "Generator[int, None, bool]":
        """True if it is solved. That is kept at once, like any move of a real game."""
        settings, verdict = self.app.settings, 0
        while not verdict:
            self.instruct()
            self.table.ask(profiles.help(settings, profiles.current(settings), False))
            events = self.referee.commit(PUPIL, (yield from self.table.await_offer()))
            verdict = self.puzzle.outcome()
            if verdict:
                self.note(verdict > 0)
                self.app.keep_settings()
            yield from self.retell(events)
        return verdict > 0

    def note(self, solved: bool) -> None:
        if solved:
            progress.solve(self.app.settings, self.game.name, self.puzzles.MARKS[self.number])

    def goal(self) -> str:
        return tr(self.game.name + "-puzzles.goal_" + self.puzzle.goal, self.puzzle.target)

    def instruct(self) -> None:
        self.table.say(tr("puzzles.numbered", self.number + 1, self.goal()))

    def set_up(self) -> None:
        self.puzzle = self.puzzles.puzzle(self.number)
        self.lay_out(self.puzzle.match)

    def praise(self) -> "Asking":
        """The next is one that isn't solved, or else an endless one."""
        solved = progress.solved(self.app.settings, self.game.name, self.puzzles.MARKS)
        if all(solved):
            self.number = len(solved)
            return (yield from self.cheer("puzzles.solved", "puzzles.all_solved", (NEXT, LIST)))
        self.number = (solved + solved).index(False, self.number) % len(solved)
        wish = yield from self.cheer("puzzles.solved", "puzzles.star", (NEXT, LIST))
        return AGAIN if wish == NEXT else wish

    def console(self) -> "Asking":
        self.app.sound.play(FALL)
        tip = tr(self.game.name + "-puzzles.tip_" + self.puzzle.tip)
        choices = (AGAIN, SHOW, LIST) if self.puzzle.answer else (AGAIN, LIST)
        return (yield from self.offer(tr("puzzles.missed") + "\n" + tip, choices))

    def cheer(self, title: str, text: str, choices: "Sequence[str]", *values: int) -> "Asking":
        answer = yield from Cheer(self.app, title, text, choices, *values).visit()
        return choices[answer] if answer >= 0 else ""

    def offer(self, text: str, choices: "Sequence[str]") -> "Asking":
        answer = yield from Dialog(self.app, text, [tr(key) for key in choices]).visit()
        return choices[answer] if answer >= 0 else ""

    def actions(self) -> "tuple[str, ...]":
        return (AGAIN,)

    def act(self, action: str) -> None:
        self.set_up()
        self.table.direct(self, self.pose())


class Numbered(Puzzling):
    """An endless puzzle that was asked for by its number, or as that of a `day`."""

    choices: "tuple[str, ...]" = (LIST,)  # once it is over

    def __init__(
        self, app: "App", game: "Tabletop", number: int, puzzle: "Puzzle", day: int = 0
    ) -> None:
        super().__init__(app, game, number, puzzle)
        self.day, self.opening = day, self.puzzle.match.game.copy()

    def note(self, solved: bool) -> None:
        if solved and self.day:
            progress.solve_day(self.app.settings, self.game.name, self.day)

    def instruct(self) -> None:
        self.table.say(self.goal())

    def set_up(self) -> None:
        """It isn't made again, which would take a while."""
        match = self.puzzle.match
        match.game, match.moves = self.opening.copy(), []
        self.lay_out(match)

    def praise(self) -> "Asking":
        text = "puzzles.tomorrow" if self.day else "puzzles.that_was"
        return (yield from self.cheer("puzzles.solved", text, self.choices, self.number))

    def console(self) -> "Asking":
        wish = yield from super().console()
        if wish != SHOW:
            return wish
        self.set_up()
        for move in self.puzzle.answer:
            yield BEAT_MS
            yield from self.retell(self.referee.commit(PUPIL, move))
        self.table.slow_down()
        yield 2 * BEAT_MS
        return (yield from self.offer(tr("puzzles.that_was", self.number), (AGAIN,) + self.choices))


class Endless(Numbered):
    """The player's next endless puzzle. The first try counts for the streak and the level."""

    choices = NEXT, LIST
    tries = 0  # that have ended

    def note(self, solved: bool) -> None:
        self.tries += 1
        if self.tries == 1:
            progress.try_endless(self.app.settings, self.game.name, solved)

    def praise(self) -> "Asking":
        if self.tries > 1:
            return (yield from super().praise())
        settings, name = self.app.settings, self.game.name
        level = level_of(progress.next_endless(settings, name))
        title = "puzzles.risen" if level > level_of(self.number) else "puzzles.solved"
        values = (level, self.number) + progress.streaks(settings, name)
        return (yield from self.cheer(title, "puzzles.streak", self.choices, *values))

    def give_up(self) -> None:
        """A try that is dropped after a move is a miss."""
        if self.puzzle.match.moves and not self.puzzle.outcome():
            self.note(False)
            self.app.keep_settings()

    def act(self, action: str) -> None:
        self.give_up()
        super().act(action)

    def leave(self) -> None:
        self.give_up()
        super().leave()
