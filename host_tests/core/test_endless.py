"""Endless puzzles, against a search that plays every line on the obvious rules.

`ENDLESS=500 make test ARGS="-k endless"` checks 500 of each game.
"""

import copy
import datetime
import hashlib
import os
import random

import pytest

from host_tests.core.bento.obvious import Obvious as ObviousBento
from host_tests.core.cubes import obvious as obvious_cubes
from picobento.core import endless
from picobento.core.bento import puzzles as bento
from picobento.core.bento.layout import LETTERS, card_name, xy
from picobento.core.cubes import puzzles as cubes
from picobento.core.cubes.pieces import HOUSE, coordinates, cube_text, place_of
from picobento.core.referee import Referee

PUZZLES = {"bento": bento, "cubes": cubes}
each_game = pytest.mark.parametrize("name", PUZZLES)


def sample(count):
    """Seeded numbers, from each recipe in turn."""
    rng = random.Random(count)
    return [
        endless.numbered(at // 2 % endless.LEVELS + 1, 2 * rng.randrange(5000) + at % 2)
        for at in range(count)
    ]


class BentoTurn:
    """A step is a card and its cell, however it is turned."""

    def __init__(self, game, goal):
        rules = self.rules = ObviousBento(2, 1, False)
        rows = ["".join(LETTERS[colour] for colour in game.row(lower)[1]) for lower in (0, 1)]
        hands = [" ".join(["hand", str(s + 1), *map(card_name, game.hand(s))]) for s in (0, 1)]
        rules.deal(["round 1", "rows " + " ".join(rows), *hands, "first 1"])
        for cell, pose in enumerate(game.box.cells):
            if pose:
                rules.laid[xy(cell)] = card_name(pose >> 1), bool(pose & 1)
                rules.cubes[xy(cell)] = [LETTERS[colour] for colour in game.cubes_on(cell)]
        self.goal, self.laid = goal, 0

    def lines(self):
        rules = self.rules
        spent = self.laid and self.goal in ("take", "line")
        rivals = rules.mover == 2 and rules.steps[:1] == ["place"]
        return [] if spent or rivals else rules.legal()

    def play(self, line):
        self.rules.play(line)
        self.laid += line.startswith("place")
        return [line.replace("'", "")] * line.startswith("place")

    def score(self):
        counts = {"out": self.laid, "line": self.rules.gari[1] + self.rules.steps.count("gari")}
        return counts.get(self.goal, self.rules.neta[1])


class CubesTurn:
    """A step is a cube and its place, however it is turned."""

    def __init__(self, game, goal):
        rules = self.rules = obvious_cubes.Obvious(2, (), ["bag" + " rrrrbbbb" * 9, "first 1"])
        rules.built, rules.blocks = {}, {}
        for cube in game.cubes:
            rules.put(cube_text(cube), coordinates(place_of(cube)))
        for seat, hand in enumerate(game.hands):
            rules.hands[seat] = [obvious_cubes.name(cube_text(HOUSE.cube_of(k))) for k in hand]
        assert not game.bag
        self.goal, self.placed, self.earned = goal, 0, 0

    def lines(self):
        spent = self.rules.mover or self.placed and self.goal == "bonus"
        return [] if spent else self.rules.legal() - {"done"}

    def play(self, line):
        _, word, *place = line.split()
        self.placed += 1
        self.earned += obvious_cubes.plain.whole_faces(self.rules.blocks, (*map(int, place),)) - 1
        self.rules.play(line)
        return [" ".join(["place", obvious_cubes.name(word), *place])]

    def score(self):
        return self.placed if self.goal == "out" else self.earned


def best_runs(start):
    """The greatest score of any line of play, and each run of steps that gets there."""
    runs, stack = {}, [(start, ())]
    while stack:
        turn, steps = stack.pop()
        for line in turn.lines():
            after = copy.deepcopy(turn)
            further = (*steps, *after.play(line))
            if after.score() > turn.score():
                runs.setdefault(after.score(), set()).add(further)
            stack.append((after, further))
    return max(runs), runs[max(runs)]


def opening(name, puzzle):
    return (BentoTurn if name == "bento" else CubesTurn)(puzzle.match.game, puzzle.goal)


@each_game
@pytest.mark.parametrize("number", sample(int(os.environ.get("ENDLESS", 18))))
def test_an_endless_puzzle_has_one_best_answer_and_that_is_its_goal(name, number):
    puzzle = PUZZLES[name].puzzle(number)
    best, runs = best_runs(opening(name, puzzle))
    turn, referee, steps = opening(name, puzzle), Referee(puzzle.match), []
    for move in puzzle.answer:
        assert not puzzle.outcome()
        referee.commit(0, move)
    assert puzzle.outcome() > 0
    for line in map(puzzle.match.game.text, puzzle.match.moves):
        steps += turn.play(line)
    assert (best, runs) == (puzzle.target, {tuple(steps)})


@each_game
def test_every_other_endless_line_of_play_is_a_miss_and_there_is_such_a_line(name):
    rng = random.Random(name)
    for number in sample(18):
        puzzle, missed = PUZZLES[name].puzzle(number), 0
        for _ in range(12):
            game, turn = puzzle.match.game.copy(), opening(name, puzzle)
            while not puzzle.verdict(game):
                moves = list(game.legal())
                move = rng.choice([m for m in moves if " " in game.text(m)] or moves)
                if " " in game.text(move):
                    turn.play(game.text(move))
                game.play(move)
            assert (puzzle.verdict(game) > 0) == (turn.score() >= puzzle.target), number
            missed += puzzle.verdict(game) < 0
        assert missed, number


def test_an_endless_building_and_box_hold_no_piece_that_the_set_lacks():
    for number in sample(18):
        game = cubes.puzzle(number).match.game
        kinds = [*map(HOUSE.kind_of, game.cubes), *game.hands[0], *game.hands[1]]
        assert all(kinds.count(kind) <= HOUSE.counts[kind] for kind in kinds)
        game = bento.puzzle(number).match.game
        cards = [pose >> 1 for pose in game.box.cells if pose] + game.hand(0) + game.hand(1)
        assert len(cards) == len(set(cards))
        colours = [*game.row(0)[1], *game.row(1)[1]]
        assert [colours.count(colour) + len(game.snack(colour)) for colour in range(6)] == [5] * 6


@each_game
def test_higher_endless_levels_take_more_moves(name):
    def moves(level):
        return sum(len(PUZZLES[name].puzzle(endless.numbered(level, n)).answer) for n in range(10))

    assert moves(1) == 10 < moves(4) < moves(7)


SCRIPT = """\
from picobento.core.{name} import puzzles
for number in {numbers}:
    puzzle = puzzles.puzzle(number)
    game = puzzle.match.game
    table = game.cubes if {name!r} == "cubes" else game.box.cells + game.spots
    print(puzzle.goal, puzzle.target, list(puzzle.answer), list(game.legal()), list(table))
"""


@pytest.mark.parametrize("name, digest", [("bento", "255e7da6"), ("cubes", "2b20b1a2")])
def test_a_number_gives_the_same_endless_puzzle_on_every_runtime_and_for_good(
    viper_core, tmp_path, capsys, name, digest
):
    script = tmp_path / "make.py"
    script.write_text(SCRIPT.format(name=name, numbers=sample(36) + [endless.FIRST, endless.LAST]))
    exec(script.read_text())
    here = capsys.readouterr().out
    assert viper_core.run(script).splitlines() == here.splitlines()
    assert hashlib.sha256(here.encode()).hexdigest()[:8] == digest


def test_each_day_has_an_endless_puzzle_of_its_own_and_a_week_gets_harder():
    monday = (datetime.date(2027, 1, 4) - datetime.date(1970, 1, 1)).days
    numbers = [endless.of_the_day(monday + day) for day in range(3653)]
    assert [endless.level_of(number) for number in numbers[:8]] == [1, 2, 3, 4, 5, 6, 7, 1]
    assert len(set(numbers)) == len(numbers)
