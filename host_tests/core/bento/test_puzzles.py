"""Every puzzle is proved by the engine."""

import pytest

from picobento.core.bento import puzzles
from picobento.core.bento.layout import BYTE, KIND_SHIFT, PASS_MOVE, PLACE, POSE_SHIFT
from picobento.core.bento.puzzles import FAILED, SOLVED

SMALL = len(puzzles.SMALL)
TURNED = 1 << POSE_SHIFT
# For each seeded puzzle, the cards that its shortest solution lays.
CARDS = [1] * 8 + [2] * 5 + [3] * 5 + [4] * 4 + [5] * 2


def solutions(puzzle):
    """Every way to the goal. Those alike in `cards_of` count as one."""
    found = {}
    stack = [(puzzle.match.game, [])]
    while stack:
        game, moves = stack.pop()
        for move in game.legal():
            after = game.copy()
            after.play(move)
            verdict = puzzle.verdict(after)
            if verdict == SOLVED:
                found[cards_of([*moves, move])] = [*moves, move]
            elif verdict != FAILED:
                stack.append((after, [*moves, move]))
    return list(found.values())


def cards_of(moves):
    """The cards laid and their cells, but for the cell of a chain's last card: a formality."""
    cards = [move & ~TURNED for move in moves if move >> KIND_SHIFT == PLACE]
    if len(cards) > 1:
        cards[-1] &= ~BYTE
    return tuple(cards)


@pytest.mark.parametrize("number", range(puzzles.COUNT))
def test_a_puzzle_has_a_solution_and_few_others(number):
    puzzle = puzzles.puzzle(number)
    game = puzzle.match.game
    assert (game.mover, game.phase) == (puzzles.SOLVER, PLACE)
    ways = solutions(puzzle)
    assert 1 <= len(ways) <= 2 < len(game.placements())
    if number < SMALL:
        assert 2 <= game.sizes[puzzles.SOLVER] <= 3
    else:
        assert min(len(cards_of(way)) for way in ways) == CARDS[number - SMALL]
    before = game.copy()
    for move in ways[0]:
        assert puzzle.verdict(game) == puzzles.GO_ON
        puzzle.match.play(move)
    assert puzzle.verdict(game) == puzzles.SOLVED
    assert game.sizes[puzzles.RIVAL] == before.sizes[puzzles.RIVAL]
    if puzzle.goal == "out":
        assert not game.hand(puzzles.SOLVER)
    elif puzzle.goal == "line":
        assert before.gain(ways[0][0])[1] == puzzle.target
    else:
        assert game.neta[puzzles.SOLVER] - before.neta[puzzles.SOLVER] >= puzzle.target
    before.play(PASS_MOVE)
    assert puzzle.verdict(before) == puzzles.FAILED


def test_the_puzzles_of_the_first_release_keep_their_stars():
    assert sorted(puzzles.MARKS) == list(range(puzzles.COUNT))
    first, last = (puzzles.puzzle(puzzles.MARKS.index(mark)) for mark in (0, 23))
    assert (first.goal, first.target, first.match.game.box.laid) == ("take", 1, 2)
    assert (last.goal, last.target, last.match.game.box.laid) == ("out", 5, 13)
    assert puzzles.MARKS[SMALL : SMALL + 24] == tuple(range(24))


@pytest.mark.parametrize("number", [-1, puzzles.COUNT, 9999, 100000])
def test_there_are_no_other_puzzles(number):
    with pytest.raises(IndexError, match="no puzzle"):
        puzzles.puzzle(number)


def test_micropython_opens_the_same_puzzles(viper_core, tmp_path):
    script = tmp_path / "open.py"
    script.write_text(
        "from picobento.core.bento import puzzles\n"
        "for number in range(puzzles.COUNT):\n"
        "    print(list(puzzles.puzzle(number).match.game.legal()))\n"
    )
    games = [puzzles.puzzle(number).match.game for number in range(puzzles.COUNT)]
    opened = [str(list(game.legal())) for game in games]
    assert viper_core.run(script).splitlines() == opened
