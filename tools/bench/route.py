"""The benchmark's tour of the menus and both games at their fullest. Only it knows screens."""

import itertools
from collections.abc import Callable
from typing import Any

from picobento.core.game import HUMAN, TOP_SKILL
from picobento.core.games import part
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.buttons import DOWN, LEFT, RIGHT, A, B, X, Y
from picobento.firmware.store.saves import Saves
from picobento.firmware.store.settings import Settings
from picobento.tools.bench.tour import Tour
from picobento.tools.bench.trace import RESUME, TURN

LANGUAGE = "ja"  # the largest font and texts


def play_until(match: Match, stop: Callable[[Any], bool], seed: int) -> Match | None:
    """Random moves until `stop`; the mover is then the only human. None if the game ends first."""
    rng = Rng(seed)
    choose = part(match.name, "baselines").random_move
    while not stop(match.game):
        if match.game.finished:
            return None
        if match.game.over:
            match.deal(rng)
        else:
            match.play(choose(match.game.view(match.game.mover), rng))
    match.skills = [TOP_SKILL] * match.game.players
    match.skills[match.game.mover] = HUMAN
    return match


def _first(name: str, players: int, rounds: int, stop: Callable[[Any], bool]) -> Match:
    tries = (play_until(Match(name, players, rounds), stop, seed) for seed in itertools.count())
    return next(match for match in tries if match)


def _can_place(game: Any, ways: int) -> bool:
    return sum(game.text(move).startswith("place") for move in game.legal()) >= ways


def longest_bento() -> Match:
    """Six players, late in the fifth round."""

    def late(game: Any) -> bool:
        return game.round == 5 and sum(game.sizes) <= 14 and _can_place(game, 2)

    return _first("bento", 6, 5, late)


def forty_cubes() -> Match:
    return _first("cubes", 6, 1, lambda game: len(game.cubes) == 40 and _can_place(game, 20))


def stock(data: str) -> None:
    settings, saves = Settings(data), Saves(data)
    settings.set("language", LANGUAGE)
    settings.set("welcomed", 1)
    settings.save()
    saves.finish(_first("cubes", 2, 1, lambda game: game.finished))
    saves.write(forty_cubes())
    saves.write(longest_bento())


def pause(tour: Tour) -> None:
    if tour.screen != "Pause":
        tour.press(Y)


def home(tour: Tour) -> None:
    while tour.screen != "Title":
        tour.press(B)


def leave(tour: Tour) -> None:
    """From a table to the title."""
    pause(tour)
    tour.pick("pause.leave")
    home(tour)


def everywhere(tour: Tour) -> None:
    for leg in (menus, lessons, bento, cubes):
        leg(tour)


def menus(tour: Tour) -> None:
    tour.pick("pause.settings", "settings.about")
    home(tour)
    for game in ("bento", "cubes"):
        tour.pick(game, "menu.new")
        tour.press(DOWN)
        home(tour)


def lessons(tour: Tour) -> None:
    """A replay, and each game's tutorial and first puzzle."""
    tour.pick("cubes", "menu.records", "0001-cubes")
    tour.press(A)
    leave(tour)
    for game in ("bento", "cubes"):
        tour.pick(game, "menu.learn")
        tour.press(A, RIGHT)
        leave(tour)
        tour.pick(game, "menu.puzzles")
        tour.press(A, A)
        leave(tour)


def _at_the_table(tour: Tour) -> None:
    """The pause menu's screens, then the hint's move and the computers' answers."""
    for item, presses in (("pause.log", (B,)), ("pause.rules", (A, B)), ("pause.hint", ())):
        pause(tour)
        tour.pick(item)
        tour.press(*presses)
    tour.press(A, A, A)


def bento(tour: Tour) -> None:
    tour.pick("bento", "menu.resume", kind=RESUME)
    tour.press(A, RIGHT, LEFT, X, B)  # through the curtain, along the hand, and Look
    tour.press(A, RIGHT, DOWN, X, X, B)  # over the box
    pause(tour)
    tour.pick("pause.hint")
    tour.press(RIGHT, B)  # a cursor move that puts away a hint
    _at_the_table(tour)
    leave(tour)


def cubes(tour: Tour) -> None:
    tour.pick("cubes", "menu.resume", kind=RESUME)
    tour.press(A, RIGHT)
    tour.press(DOWN, DOWN, DOWN, DOWN, kind=TURN)
    tour.press(A, RIGHT, DOWN, RIGHT, B)
    _at_the_table(tour)
