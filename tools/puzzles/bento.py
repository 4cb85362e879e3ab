"""Finds Sushi Bento's seeded puzzles, and prints the table for `core/bento/puzzles.py`.

Each line is a goal, its target, the seed and the cards laid. The whole search takes minutes.
"""

import argparse
import itertools
from typing import NamedTuple, cast

from picobento.core.bento import puzzles
from picobento.core.bento.game import Game
from picobento.core.bento.layout import (
    BARAN,
    BYTE,
    CARDS,
    COLOURS,
    KIND_SHIFT,
    PLACE,
    POSE_SHIFT,
)
from picobento.core.bento.puzzles import FAILED, RIVAL, SOLVED, SOLVER, Puzzle
from picobento.core.rng import Rng

MOST_SOLUTIONS = 2
TURNED = 1 << POSE_SHIFT


class Wanted(NamedTuple):
    goal: str
    target: int
    cards: int  # that every solution lays, at the least
    laid: range  # how full the box is


PLAN = [
    Wanted("take", 1, 1, range(1, 3)),
    Wanted("take", 2, 1, range(3, 6)),
    Wanted("line", 1, 1, range(6, 11)),
    Wanted("take", 3, 1, range(7, 11)),
    Wanted("line", 1, 1, range(14, 19)),
    Wanted("take", 4, 1, range(12, 18)),
    Wanted("take", 5, 1, range(14, 30)),
    Wanted("line", 2, 1, range(16, 32)),
    Wanted("out", 2, 2, range(12, 24)),
    *[Wanted("feast", target, 2, range(12, 22)) for target in (2, 3, 4, 5)],
    Wanted("out", 3, 3, range(12, 24)),
    *[Wanted("feast", target, 3, range(12, 22)) for target in (4, 5, 6)],
    Wanted("out", 3, 3, range(12, 24)),
    Wanted("out", 4, 4, range(12, 24)),
    *[Wanted("feast", target, 4, range(12, 22)) for target in (5, 6)],
    Wanted("out", 4, 4, range(12, 24)),
    Wanted("out", 5, 5, range(12, 24)),
    Wanted("out", 5, 5, range(12, 24)),
]


def solutions(puzzle: Puzzle, most: int = 1000) -> list[list[int]]:
    """Every way to the goal, until more than `most`. Those alike in `cards_of` count as one."""
    found: dict[tuple[int, ...], list[int]] = {}
    stack: list[tuple[Game, list[int]]] = [(cast(Game, puzzle.match.game), [])]
    while stack and len(found) <= most:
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


def cards_of(moves: list[int]) -> tuple[int, ...]:
    """The cards laid and their cells, but for the cell of a chain's last card: a formality."""
    cards = [move & ~TURNED for move in moves if move >> KIND_SHIFT == PLACE]
    if len(cards) > 1:
        cards[-1] &= ~BYTE
    return tuple(cards)


def promising(game: Game, wanted: Wanted) -> bool:
    """What is quick to see: the solver is to move, and the cubes or the cards are there."""
    if (
        game.over
        or game.box.laid not in wanted.laid
        or game.mover != SOLVER
        or game.playing() != [SOLVER, RIVAL]
    ):
        return False
    moves = game.placements()
    if (
        any(game.skips)
        or len(moves) < 4
        or (wanted.cards > 1 and not any(map(game.box.arrows, moves)))
    ):
        return False
    if wanted.goal == "out":
        return game.sizes[SOLVER] == wanted.target
    if wanted.goal == "feast":
        if sum(game.deck.faces[card << 1] > BARAN for card in game.hand(SOLVER)) > wanted.cards + 2:
            return False  # spare arrows make for many solutions
        lying = sum(len(game.snack(colour)) for colour in range(COLOURS))
        return wanted.target <= lying <= wanted.target + 3
    return max(game.gain(move)[wanted.goal == "line"] for move in moves) == wanted.target


def find(wanted: Wanted, first_seed: int) -> tuple[int, int]:
    """The first seed from there that has such a puzzle, and the cards laid."""
    for seed in itertools.count(first_seed):
        rng = Rng(seed)
        match = puzzles.dealt(rng, wanted.goal)
        for laid in range(wanted.laid.start, min(wanted.laid.stop, CARDS)):
            puzzles.play_on(match, rng, laid)
            if promising(cast(Game, match.game), wanted):
                ways = solutions(Puzzle(match, wanted.goal, wanted.target), MOST_SOLUTIONS)
                shortest = min((len(cards_of(way)) for way in ways), default=0)
                if len(ways) <= MOST_SOLUTIONS and shortest == wanted.cards:
                    return seed, laid
    raise AssertionError("the seeds never end")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m picobento.tools.puzzles.bento", description=__doc__)
    parser.add_argument("--count", type=int, default=len(PLAN), help="stop after so many puzzles")
    parser.add_argument("--seed", type=int, default=1, help="the first seed to try (default 1)")
    options = parser.parse_args(arguments)
    if not 1 <= options.count <= len(PLAN) or options.seed < 0:
        parser.error(f"--count is 1 to {len(PLAN)}, and --seed is 0 or more")
    seed = options.seed - 1
    for wanted in PLAN[: options.count]:
        seed, laid = find(wanted, seed + 1)
        print(wanted.goal, wanted.target, seed, laid, flush=True)


if __name__ == "__main__":
    main()
