"""Seats a match at its game's table."""

from picobento.core.game import HUMAN
from picobento.firmware import modules
from picobento.firmware.screens.play.host import Host, alone
from picobento.firmware.store import files
from picobento.firmware.store.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.screens.play.director import Director


def seat(app: "App", match: "Match", director: "Director") -> None:
    """Close the menus, and drop the code that only they and the deal have needed."""
    for name in (
        "firmware.ui.menu",
        "firmware.ui.chrome",
        "firmware.store.loading",
        "firmware.store.archive",
        "core.record",
        "core.%s.dealing" % match.name,
    ):
        modules.unload((), modules.OURS + name)
    app.restart(match.name + ".table", match, director)


def begin(app: "App", match: "Match") -> None:
    """A new game. Several humans start behind the curtain."""
    seat(app, match, Host(Saves(app.device.data), alone(match)))


def resume(app: "App", match: "Match", saves: Saves) -> None:
    """A saved game, with the curtain down whoever is to move."""
    seat(app, match, Host(saves, waiting=True))


def learn(app: "App", name: str) -> None:
    from picobento.firmware.screens.play.lesson import Lesson

    steps = modules.of_screens(name + ".lesson").STEPS
    seat(app, steps[0][0](), Lesson(steps))


def solve(app: "App", name: str, number: int) -> None:
    from picobento.firmware.screens.play.puzzle import Puzzle

    director = Puzzle(name, number)
    seat(app, director.puzzle.match, director)


def replay(app: "App", record: "Match") -> None:
    from picobento.firmware.screens.play.replay import Replay

    director = Replay(record)
    seat(app, director.cut(0), director)


def open_position(app: "App", match: "Match") -> None:
    """Go straight to a position, with no curtain. A finished game is neither saved nor counted."""
    mover, saves = match.game.mover, Saves(app.device.data)
    if _differs(saves.path(match.name), match):
        number = 1
        while saves.has("%s-replaced-%d" % (match.name, number)):
            number += 1
        saves.aside[match.name] = saves.path("%s-replaced-%d" % (match.name, number))
    holder = mover if match.skills[mover] == HUMAN else alone(match)
    seat(app, match, Host(None if match.game.finished else saves, holder))


def _differs(path: str, match: "Match") -> bool:
    """Whether a save holds anything that the match's own record doesn't."""
    try:
        with open(files.find(path) or path, "rb") as file:
            saved = file.read()
    except OSError:
        return False
    return not ("\n".join(match.lines()) + "\n").encode().startswith(saved)
