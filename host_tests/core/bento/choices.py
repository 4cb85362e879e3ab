"""Prints what the kernels make of seeded rounds, on CPython and MicroPython alike."""

import json
import sys

from picobento.core.bento.bot import Bot
from picobento.core.bento.game import Game
from picobento.core.bento.layout import PLACE
from picobento.core.bento.sets import Set
from picobento.core.rng import Rng


def choices(effort, *sets):
    """Every move list, walk and choice of a round at each size of table, with the slices taken.

    Each of `sets` is a set's lines, with semicolons between them.
    """
    seen = []
    for index, lines in enumerate(sets):
        own = Set()
        for line in filter(None, lines.split(";")):
            own.read(line.split())
        game, rng = Game((2, 3, 5)[index % 3], 1, (), own), Rng(index)
        for line in game.deal(rng):
            game.read_deal(line.split())
        while not game.over:
            skill = (10, 2, 5)[game.mover % 3]
            steps = list(Bot(skill, effort).think(game.view(game.mover), rng))
            seen.append([len(steps), steps[-1]] + game.scores())
            if game.phase == PLACE and game.placements():
                seen.append(list(game.placements()) + list(game.box.walk(game.placements()[0])))
            game.play(steps[-1])
    return seen


if __name__ == "__main__":
    print(json.dumps(choices(*json.loads(sys.stdin.read()))))
