"""Seats a match at its game's table."""

from picobento.firmware.store import files
from picobento.firmware.store.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Set
    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.directors.director import Director


def seat(app: "App", director: "Director") -> None:
    app.restart(director.name + ".table", director)


def begin(
    app: "App",
    name: str,
    skills: "list[int]",
    rounds: int,
    options: "tuple[str, ...]",
    first: int,
    own_set: "Set | None" = None,
) -> None:
    """A new game. `first` is a seat, or NOBODY to draw lots."""
    from picobento.core.match import Match
    from picobento.firmware.directors.host import Host

    match = Match(name, len(skills), rounds, options, own_set)
    match.skills = skills
    match.deal(app.rng, first)
    seat(app, Host(app, match, Saves(app.device.data)))


def resume(app: "App", match: "Match", saves: Saves) -> None:
    from picobento.firmware.directors.host import Host

    seat(app, Host(app, match, saves, True))


def learn(app: "App", name: str) -> None:
    from picobento.firmware.directors.lesson import Lesson

    seat(app, Lesson(app, name))


def solve(app: "App", name: str, number: int) -> None:
    from picobento.firmware.directors.puzzle import Puzzle

    seat(app, Puzzle(app, name, number))


def replay(app: "App", record: "Match", at_end: bool = False) -> None:
    from picobento.firmware.directors.replay import END, START, Replay

    seat(app, Replay(app, record, END if at_end else START))


def open_position(app: "App", match: "Match") -> None:
    """Go on from a record. A finished game touches no file: it shows its results, then replays."""
    if match.game.finished:
        from picobento.firmware.directors.replay import RESULTS, Replay

        seat(app, Replay(app, match, RESULTS))
        return
    from picobento.firmware.directors.host import Host

    saves = Saves(app.device.data)
    if _differs(saves.path(match.name), match):
        number = 1
        while saves.has("%s-replaced-%d" % (match.name, number)):
            number += 1
        saves.aside[match.name] = saves.path("%s-replaced-%d" % (match.name, number))
    seat(app, Host(app, match, saves))


def _differs(path: str, match: "Match") -> bool:
    """Whether a save holds anything that the match's own record doesn't."""
    try:
        with open(files.find(path) or path, "rb") as file:
            saved = file.read()
    except OSError:
        return False
    return not ("\n".join(match.lines()) + "\n").encode().startswith(saved)
