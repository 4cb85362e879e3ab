"""The flows of the tutorials and the puzzles. `flows.py` says what a flow is."""

from picobento.core import endless
from picobento.firmware.assets.language import tr
from picobento.firmware.play.lesson import LEARNT, Lesson
from picobento.firmware.play.puzzle import ONWARD, Endless, Numbered, Puzzling
from picobento.firmware.players import progress
from picobento.firmware.screens.play.cheer import Cheer
from picobento.firmware.screens.shell.dialog import Notice, Wait
from picobento.firmware.screens.shell.puzzles import ENDLESS, NUMBER, TODAY, Keypad, Puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.screens.play.tabletop import Tabletop


def learn(app: "App", game: "Tabletop") -> "Generator[Screen, None, bool]":
    """True if the pupil has learnt the game, and wants to play it."""
    assert game.lessons
    steps, at = game.lessons(), progress.lessons_done(app.settings, game.name)
    at = at if at < len(steps) else 0
    while not steps[at].scene:  # it goes on from the one before
        at -= 1
    if at:
        where = tr("lesson.place", at + 1, len(steps))
        question = Notice(app, where, (tr("lesson.go_on"), tr("lesson.afresh")))
        yield question
        if question.answer < 0:
            return False
        at = 0 if question.answer else at
    table = Lesson(app, game, steps, at).table
    yield table
    if table.answer != LEARNT:
        return False
    cheer = Cheer(app, "lesson.done", "lesson.ready", ("menu.new", "lesson.later"))
    yield cheer
    return cheer.answer == 0


def solve(app: "App", game: "Tabletop", number: int = -1) -> "Flow":
    """From the list of puzzles, or from one of the fixed ones."""
    puzzles = game.puzzles
    assert puzzles
    way = ""
    while True:
        if number >= 0 and not way:
            number, onward = yield from _pose(Puzzling(app, game, puzzles, number))
            way = ENDLESS if onward else ""
        while way == ENDLESS:
            yield Wait(app, tr("puzzles.wait"))
            _, onward = yield from _pose(Endless(app, game, puzzles))
            way = ENDLESS if onward else ""
        marks = progress.solved(app.settings, game.name, puzzles.MARKS)
        page = Puzzles(app, game.name, marks, number)
        yield page
        number, way = page.answer, page.way()
        if number < 0:
            return
        if way == TODAY:
            yield Wait(app, tr("puzzles.wait"))
            yield Numbered(app, game, puzzles, endless.of_the_day(page.day), page.day).table
        elif way == NUMBER:
            keypad = Keypad(app)
            yield keypad
            if keypad.answer >= 0:
                yield Wait(app, tr("puzzles.wait"))
                yield Numbered(app, game, puzzles, keypad.answer).table


def _pose(puzzling: Puzzling) -> "Generator[Screen, None, tuple[int, bool]]":
    """The puzzle that was reached, and whether an endless one is to follow."""
    yield puzzling.table
    return puzzling.number, puzzling.table.answer == ONWARD
