"""The flows of the tutorials and the puzzles. `flows.py` says what a flow is."""

from picobento.firmware.play.lesson import LEARNT, Lesson
from picobento.firmware.play.puzzle import Puzzling
from picobento.firmware.players import progress
from picobento.firmware.screens.play.cheer import Cheer
from picobento.firmware.screens.shell.puzzles import Puzzles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.screens.play.tabletop import Tabletop


def learn(app: "App", game: "Tabletop") -> "Generator[Screen, None, bool]":
    """True if the pupil has learnt the game, and wants to play it."""
    assert game.lessons
    table = Lesson(app, game, game.lessons()).table
    yield table
    if table.answer != LEARNT:
        return False
    cheer = Cheer(app, "lesson.done", "lesson.ready", ("menu.new", "lesson.later"))
    yield cheer
    return cheer.answer == 0


def solve(app: "App", game: "Tabletop", number: int = -1) -> "Flow":
    """From the list of puzzles, or from one of them."""
    assert game.puzzles
    while True:
        if number >= 0:
            puzzling = Puzzling(app, game, game.puzzles, number)
            yield puzzling.table
            number = puzzling.number
        page = Puzzles(app, progress.solved(app.settings, game.name, game.puzzles.MARKS), number)
        yield page
        number = page.answer
        if number < 0:
            return
