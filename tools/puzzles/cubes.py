"""Finds Cubes' puzzles, and prints the table for `core/cubes/puzzles.py`."""

import argparse
import copy
import itertools
from collections.abc import Iterator
from typing import NamedTuple, cast

from picobento.core.cubes import puzzles
from picobento.core.cubes.game import Game
from picobento.core.cubes.layout import PLACEMENT
from picobento.core.cubes.pieces import HOUSE, is_rummik, place_of
from picobento.core.cubes.puzzles import GO_ON, SOLVED, SOLVER, Puzzle
from picobento.core.match import Match
from picobento.core.rng import Rng

MOST_SOLUTIONS = 2
SMALL_SEEDS = 1000  # past those of the large puzzles
FEWEST_CHOICES = 6  # legal placements, so that the first one found is seldom right


class Wanted(NamedTuple):
    goal: str
    target: int
    built: range  # the cubes in the building
    swap: bool = False  # whether a star must be swapped
    kept: int = 0  # the cubes left in the hand, if not all


SMALL_PLAN = [
    Wanted("bonus", 1, range(3, 4), kept=2),
    Wanted("bonus", 1, range(3, 4), kept=3),
    Wanted("out", 2, range(3, 4), kept=2),
    Wanted("place", 2, range(3, 5), kept=3),
    Wanted("out", 2, range(4, 6), kept=2),
    Wanted("out", 3, range(3, 6), kept=3),
]
LARGE_PLAN = [
    Wanted("bonus", 1, range(3, 5)),
    Wanted("bonus", 1, range(6, 9)),
    Wanted("place", 2, range(8, 12)),
    Wanted("out", 2, range(6, 14)),
    Wanted("bonus", 1, range(5, 10), swap=True),
    Wanted("bonus", 2, range(7, 13)),
    Wanted("place", 3, range(5, 10)),
    Wanted("out", 3, range(6, 14)),
    Wanted("bonus", 2, range(16, 26)),
    Wanted("place", 3, range(14, 20)),
    Wanted("out", 2, range(14, 28), swap=True),
    Wanted("place", 3, range(10, 18), swap=True),
    Wanted("out", 3, range(20, 30)),
    Wanted("place", 4, range(8, 16)),
    Wanted("out", 4, range(10, 20)),
    Wanted("bonus", 2, range(30, 44)),
    Wanted("out", 3, range(20, 34), swap=True),
    Wanted("place", 4, range(20, 30)),
    Wanted("out", 4, range(16, 30), swap=True),
    Wanted("out", 4, range(28, 42)),
    Wanted("place", 5, range(12, 28)),
    Wanted("out", 5, range(14, 30)),
    Wanted("out", 5, range(24, 42), swap=True),
    Wanted("out", 6, range(16, 44)),
]
PLAN = SMALL_PLAN + LARGE_PLAN


def _after(game: Game, move: int) -> Game:
    game = game.copy()
    game.play(move)
    return game


def _useful(puzzle: Puzzle, game: Game) -> Iterator[int]:
    """The solver's placements, less those that end the turn too soon."""
    due = puzzle.target - (len(game.cubes) - puzzle.start)
    if puzzle.goal == "bonus":
        fewest = puzzle.target + 1
    else:
        fewest = 2 if game.left == 1 and due > 1 else 1
    for move in game.legal():
        if move >= PLACEMENT and game.demand(place_of(move))[2] >= fewest:
            yield move


def _steps(puzzle: Puzzle, game: Game, swaps: bool) -> Iterator[list[int]]:
    """Each useful placement, after the swap that it needs: swapping earlier gains nothing."""
    for move in _useful(puzzle, game):
        yield [move]
    for swap in game.swaps(SOLVER) if swaps else ():
        for move in _useful(puzzle, _after(game, swap)):
            if is_rummik(move):
                yield [swap, move]


def _finish(puzzle: Puzzle, game: Game, step: list[int], swaps: bool) -> list[int] | None:
    """A solution that begins with `step` and draws no cube on the way, so needs no luck."""
    bag = game.bag
    for move in step:
        game = _after(game, move)
    verdict = puzzle.verdict(game)
    if verdict == SOLVED:
        return step
    if verdict == GO_ON and game.bag == bag:
        for following in _steps(puzzle, game, swaps):
            if rest := _finish(puzzle, game, following, swaps):
                return step + rest
    return None


def solutions(puzzle: Puzzle, swaps: bool = True) -> list[list[int]]:
    """One solution for each first cube and place from which there is any."""
    game = cast(Game, puzzle.match.game)
    found: dict[tuple[int, int], list[int]] = {}
    for step in _steps(puzzle, game, swaps):
        first = HOUSE.kind_of(step[-1]), place_of(step[-1])
        if first not in found and (moves := _finish(puzzle, game, step, swaps)):
            found[first] = moves
    return list(found.values())


def _suits(wanted: Wanted, puzzle: Puzzle) -> bool:
    game = cast(Game, puzzle.match.game)
    size = len(game.hands[SOLVER])
    sized = size == wanted.target if wanted.goal == "out" else size > wanted.target + 1
    if wanted.kept:
        sized = size == wanted.kept
    if not sized or len(game.cubes) not in wanted.built or wanted.swap != bool(game.swaps(SOLVER)):
        return False
    if wanted.swap and solutions(puzzle, swaps=False):
        return False
    choices = sum(move >= PLACEMENT for move in game.legal())
    return choices >= FEWEST_CHOICES and 1 <= len(solutions(puzzle)) <= MOST_SOLUTIONS


def _posed(match: Match, wanted: Wanted) -> Puzzle:
    if wanted.kept:
        match = copy.copy(match)
        match.game = match.game.copy()
        puzzles.keep(match, wanted.kept)
    return Puzzle(match, wanted.goal, wanted.target)


def find(plan: list[Wanted], first_seed: int) -> list[str]:
    """A plan's lines of the table. No two puzzles come from the same game."""
    lines: dict[int, str] = {}
    for seed in itertools.count(first_seed):
        rng = Rng(seed)
        match = puzzles.dealt(rng)
        game = cast(Game, match.game)
        before = len(lines)
        while game.bag and not game.over and len(lines) == before:
            for number, wanted in enumerate(plan if game.mover == SOLVER and not game.acts else ()):
                if number not in lines and _suits(wanted, _posed(match, wanted)):
                    lines[number] = f"{wanted.goal} {wanted.target} {seed} {len(match.moves)}"
                    lines[number] += f" {wanted.kept}" if wanted.kept else ""
                    break
            puzzles.play_on(match, rng)
        if len(lines) == len(plan):
            break
    return [lines[number] for number in range(len(plan))]


def main() -> None:
    argparse.ArgumentParser(
        "python -m picobento.tools.puzzles.cubes", description=__doc__
    ).parse_args()
    print("\n".join(find(SMALL_PLAN, SMALL_SEEDS) + find(LARGE_PLAN, 0)))


if __name__ == "__main__":
    main()
