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
            number, onward = yield from _pose(Puzzling(app, game, number, puzzles.puzzle(number)))
            way = ENDLESS if onward else ""
        while way == ENDLESS:
            due = progress.next_endless(app.settings, game.name)
            way = ENDLESS if (yield from _make(app, game, Endless, due)) else ""
        marks = progress.solved(app.settings, game.name, puzzles.MARKS)
        page = Puzzles(app, game.name, marks, number)
        yield page
        number, way = page.answer, page.way()
        if number < 0:
            return
        if way == TODAY:
            yield from _make(app, game, Numbered, endless.of_the_day(page.day), page.day)
        elif way == NUMBER:
            keypad = Keypad(app)
            yield keypad
            if keypad.answer >= 0:
                yield from _make(app, game, Numbered, keypad.answer)


def _pose(puzzling: Puzzling) -> "Generator[Screen, None, tuple[int, bool]]":
    """The puzzle that was reached, and whether an endless one is to follow."""
    yield puzzling.table
    return puzzling.number, puzzling.table.answer == ONWARD


def _make(
    app: "App", game: "Tabletop", director: "type[Numbered]", number: int, day: int = 0
) -> "Generator[Screen, None, bool]":
    """Make an endless puzzle and pose it. True if another is to follow."""
    assert game.puzzles
    yield Wait(app, tr("puzzles.wait"))
    puzzle = game.puzzles.puzzle(number)
    if app.spare_time:  # it clears the drafts away before the table is built
        app.spare_time(True)
    table = director(app, game, number, puzzle, day).table
    yield table
    return table.answer == ONWARD
