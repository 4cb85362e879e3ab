"""The puzzles, each solved on the engine."""

import pytest

from picobento.core.cubes import puzzles
from picobento.core.cubes.layout import DONE, PLACEMENT
from picobento.core.cubes.pieces import HOUSE, is_rummik, place_of
from picobento.core.cubes.puzzles import FAILED, GO_ON, SOLVED, SOLVER
from picobento.core.game import HUMAN


def _after(game, move):
    game = game.copy()
    game.play(move)
    return game


def _useful(puzzle, game):
    """The solver's placements, less those that end the turn too soon."""
    due = puzzle.target - (len(game.cubes) - puzzle.start)
    if puzzle.goal == "bonus":
        fewest = puzzle.target + 1
    else:
        fewest = 2 if game.left == 1 and due > 1 else 1
    for move in game.legal():
        if move >= PLACEMENT and game.demand(place_of(move))[2] >= fewest:
            yield move


def _steps(puzzle, game):
    """Each useful placement, after the swap that it needs: swapping earlier gains nothing."""
    for move in _useful(puzzle, game):
        yield [move]
    for swap in game.swaps(SOLVER):
        for move in _useful(puzzle, _after(game, swap)):
            if is_rummik(move):
                yield [swap, move]


def _finish(puzzle, game, step):
    """A solution that begins with `step` and draws no cube on the way, so needs no luck."""
    bag = game.bag
    for move in step:
        game = _after(game, move)
    verdict = puzzle.verdict(game)
    if verdict == SOLVED:
        return step
    if verdict == GO_ON and game.bag == bag:
        for following in _steps(puzzle, game):
            if rest := _finish(puzzle, game, following):
                return step + rest
    return None


def solutions(puzzle):
    """One solution for each first cube and place from which there is any."""
    game = puzzle.match.game
    found = {}
    for step in _steps(puzzle, game):
        first = (HOUSE.kind_of(step[-1]), place_of(step[-1]))
        if first not in found and (moves := _finish(puzzle, game, step)):
            found[first] = moves
    return list(found.values())


@pytest.mark.parametrize("number", range(puzzles.COUNT))
def test_a_puzzle_has_one_or_two_ways_in_and_most_moves_are_wrong(number):
    puzzle = puzzles.puzzle(number)
    match = puzzle.match
    assert (match.game.mover, match.skills[SOLVER]) == (SOLVER, HUMAN)
    found = solutions(puzzle)
    assert 1 <= len(found) <= 2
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
    solution = solutions(puzzle)[0]
    game.play(next(move for move in game.legal() if move not in solution))
    assert puzzle.verdict(game) == FAILED


def test_the_table_has_as_many_puzzles_as_it_says():
    assert len(puzzles.TABLE.strip().split("\n")) == puzzles.COUNT == 30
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
