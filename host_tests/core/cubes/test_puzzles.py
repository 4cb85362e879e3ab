"""The puzzles, each solved on the engine."""

import pytest

from picobento.core.cubes import puzzles
from picobento.core.cubes.layout import DONE, PLACEMENT
from picobento.core.cubes.puzzles import FAILED, GO_ON, SOLVED, SOLVER
from picobento.core.game import HUMAN
from picobento.tools.puzzles import cubes as cubes_puzzles


@pytest.mark.parametrize("number", range(puzzles.COUNT))
def test_a_puzzle_has_one_or_two_ways_in_and_most_moves_are_wrong(number):
    puzzle, wanted = puzzles.puzzle(number), cubes_puzzles.PLAN[number]
    match = puzzle.match
    assert (puzzle.goal, puzzle.target) == wanted[:2]
    assert (match.game.mover, match.skills[SOLVER]) == (SOLVER, HUMAN)
    found = cubes_puzzles.solutions(puzzle)
    assert 1 <= len(found) <= cubes_puzzles.MOST_SOLUTIONS
    assert sum(move >= PLACEMENT for move in match.game.legal()) > 2 * len(found)
    for move in found[0]:
        assert puzzle.verdict(match.game) == GO_ON
        match.play(move)
    assert puzzle.verdict(match.game) == SOLVED


@pytest.mark.parametrize("number", range(4))
def test_ending_the_turn_fails_a_puzzle(number):
    puzzle = puzzles.puzzle(number)
    puzzle.match.play(DONE)
    assert puzzle.verdict(puzzle.match.game) == FAILED


def test_a_placement_without_a_bonus_fails_a_bonus_puzzle():
    puzzle = puzzles.puzzle(0)
    game = puzzle.match.game
    solution = cubes_puzzles.solutions(puzzle)[0]
    game.play(next(move for move in game.legal() if move not in solution))
    assert puzzle.verdict(game) == FAILED


def test_the_table_has_as_many_puzzles_as_it_says():
    assert len(puzzles.TABLE.strip().split("\n")) == puzzles.COUNT == len(cubes_puzzles.PLAN)
    with pytest.raises(IndexError):
        puzzles.puzzle(puzzles.COUNT)


def test_the_first_puzzles_have_two_or_three_cubes_in_the_hand():
    games = [puzzles.puzzle(number).match.game for number in range(puzzles.SMALL)]
    assert {len(game.hands[SOLVER]) for game in games} == {2, 3}
    assert len(games[0].cubes) == 3 and max(len(game.cubes) for game in games) <= 5


def test_a_puzzle_keeps_the_mark_under_which_its_star_is_stored():
    lines = dict(zip(puzzles.MARKS, puzzles.TABLE.strip().split("\n"), strict=True))
    assert sorted(lines) == list(range(puzzles.COUNT))
    seeds = "7 0 1 66 2 363 23 70 51 10 74 14 13 28 56 3 62 19 40 68 156 185 85 112"
    assert [lines[mark].split()[2] for mark in range(24)] == seeds.split()


def test_asking_the_puzzle_finder_for_help_starts_no_search(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["cubes", "--help"])
    with pytest.raises(SystemExit):
        cubes_puzzles.main()
    assert "prints the table" in capsys.readouterr().out


def test_the_finder_gives_the_small_puzzles_that_the_table_has():
    found = cubes_puzzles.find(cubes_puzzles.SMALL_PLAN, cubes_puzzles.SMALL_SEEDS)
    assert found == puzzles.TABLE.strip().split("\n")[: puzzles.SMALL]
