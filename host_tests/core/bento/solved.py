"""Prints what the solver makes of seeded endings, on CPython and MicroPython alike."""

import json

from picobento.core.bento.baselines import greedy
from picobento.core.bento.ending import Ending, Unsolved, is_ending
from picobento.core.match import Match
from picobento.core.rng import Rng


def solved():
    """For each: the best move and its lead, or None, and the work that was left."""
    for seed in range(6):
        match, rng = Match("bento", 2, 1), Rng(seed)
        match.deal(rng)
        while not match.game.over:
            if is_ending(match.game, 11):
                ending = Ending(match.game, 15000)
                steps = ending.best()
                try:
                    while True:
                        next(steps)
                except StopIteration as end:
                    yield [list(end.value), ending.left]
                except Unsolved:
                    yield [None, ending.left]
            match.play(greedy(match.game, rng))


if __name__ == "__main__":
    print(json.dumps(list(solved())))
