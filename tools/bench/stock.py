"""The saves and settings with which the benchmark's route starts."""

import itertools
from collections.abc import Callable
from typing import Any

from picobento.core import baselines
from picobento.core.game import HUMAN, TOP_SKILL
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.players import seating, wins
from picobento.firmware.store.saves import Save
from picobento.firmware.store.settings import Settings

LANGUAGE = "ja"  # the largest font and texts
# As `Plan.text` writes them: two people among six, and one person with `option steady`.
PLANS = {"bento": "6 5 1 p1 s10 s10 p2 s10 s10 0", "cubes": "3 1 1 p1 s10 s10 1 1 1 1 0"}


def play_until(match: Match, stop: Callable[[Any], bool], seed: int) -> Match | None:
    """Random moves until `stop`; the mover is then the only human. None if the game ends first."""
    rng = Rng(seed)
    choose = baselines.BASELINES[match.name].random_move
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
    """Six players, late in the fifth round. Two people sit opposite each other."""

    def late(game: Any) -> bool:
        return game.round == 5 and sum(game.sizes) <= 14 and _can_place(game, 2)

    match = _first("bento", 6, 5, late)
    match.skills[(match.game.mover + 3) % 6] = HUMAN
    return match


def forty_cubes() -> Match:
    return _first("cubes", 6, 1, lambda game: len(game.cubes) == 40 and _can_place(game, 20))


def stock(data: str) -> None:
    settings = Settings(data)
    settings.set("language", LANGUAGE)
    settings.set("welcomed", 1)
    for name, plan in PLANS.items():
        settings.set("setup." + name, plan)
    settings.save()
    for name in "cubes", "bento":
        save = Save(data, _first(name, 2, 1, lambda game: game.finished))
        wins.finish(settings, save, seating.Players(settings).seated(save.match))
        save.mark_seen()
    for match in forty_cubes(), longest_bento():
        Save(data, match).write()
