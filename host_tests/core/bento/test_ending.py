"""The solver of endings, against the slow one."""

import json
from pathlib import Path

import pytest

from host_tests.core.bento import exact, obvious, solved
from host_tests.core.bento.tables import own_set, random_set, result
from picobento.core.bento import baselines
from picobento.core.bento.bot import Bot
from picobento.core.bento.ending import SLICE, Ending, Unsolved, is_ending
from picobento.core.bento.layout import PLACE
from picobento.core.match import Match
from picobento.core.rng import Rng

PLENTY = 10**7


def endings(seed, cards, lines=(), rounds=1):
    """A match at each choice of its last round, once so few cards are in play."""
    match, rng = Match("bento", 2, rounds, (), own_set(lines)), Rng(seed)
    while not match.game.finished:
        if match.game.over:
            match.deal(rng)
        if match.game.round == rounds and is_ending(match.game, cards):
            yield match
        match.play(baselines.random_move(match.game, rng))


def slow_solver(match):
    return exact.read(list(match.lines()))


@pytest.mark.parametrize("own", [False, True])
def test_every_move_s_lead_is_the_slow_solver_s(own, monkeypatch):
    kinds, mattered = set(), 0
    for seed in range(30):
        lines = random_set(seed)[24:] * own  # the points, and a third of the cards
        obvious.play_with(lines, monkeypatch)
        for match in endings(seed, 8 if own else 9, lines, 1 + seed % 2):
            game, leads = match.game, slow_solver(match).leads()
            ending = Ending(game, PLENTY)
            move, lead = result(ending.best())
            assert lead == leads[game.text(move)] == max(leads.values())
            assert {game.text(move): result(ending.lead(move)) for move in game.legal()} == leads
            kinds.add(game.text(move).split()[0])
            mattered += len(set(leads.values())) > 1
    assert kinds >= {"place", "pass", "soy"} and mattered > 15


def test_it_gives_up_when_the_work_runs_out_and_yields_meanwhile():
    ending, slices = Ending(next(endings(1, 20)).game, 8 * SLICE), 0
    with pytest.raises(Unsolved):
        for _ in ending.best():
            slices += 1
    assert 5 <= slices <= 9 and -SLICE < ending.left <= 0


def test_it_gives_up_on_a_line_too_long_for_its_stack():
    ending = Ending(next(endings(1, 36)).game, PLENTY)
    with pytest.raises(Unsolved):
        result(ending.best())
    assert ending.left > 0


def test_what_it_found_before_the_work_ran_out_still_holds():
    cut_short = 0
    for match in (match for seed in range(12) for match in endings(seed, 10)):
        game = match.game
        made, ending = list(game.legal())[-1], Ending(game, 6000)
        try:
            result(ending.best(made))
        except Unsolved:
            if ending.gain:
                solver = slow_solver(match)
                lead = solver.lead(game.text(made)) + ending.gain
                assert solver.reaches(game.text(ending.better), lead)
                cut_short += 1
    assert cut_short > 2


@pytest.mark.parametrize("skill", [9, 10])
def test_the_top_skills_play_a_small_ending_perfectly(skill, monkeypatch):
    monkeypatch.setattr("picobento.core.bento.bot.search_for", None)
    mattered = 0
    for match in (match for seed in range(20) for match in endings(seed, 6)):
        if match.game.phase == PLACE:
            leads = slow_solver(match).leads()
            *_, move = Bot(skill).think(match.game, Rng(0))
            assert leads[match.game.text(move)] == max(leads.values())
            mattered += len(set(leads.values())) > 1
    assert mattered > 5


def test_the_kernels_solve_alike_as_python_bytecode_and_machine_code(viper_core, bytecode_core):
    expected = list(solved.solved())
    assert {best is None for best, _ in expected} == {False, True}
    for runtime in (viper_core, bytecode_core):
        assert json.loads(runtime.run(Path(solved.__file__))) == expected
