"""Plays seeded games between the skills and prints them, on CPython and MicroPython alike."""

import gc
import sys

from picobento.core.cubes import mistakes
from picobento.core.cubes.bot import Bot
from picobento.core.cubes.game import Game
from picobento.core.game import THINKING
from picobento.core.rng import Rng

GAMES = ((2, ()), (3, ("steady",)), (6, ("steady", "raise-others")))


def positions(seed, players, options):
    """Yields each position, and the generator for its computer player."""
    rng, game = Rng(seed), Game(players, 1, options)
    for line in game.deal(rng):
        game.read_deal(line.split())
    while not game.over:
        yield game, rng


def transcript():
    for seed, (players, options) in enumerate(GAMES):
        for game, rng in positions(seed, players, options):
            skill = (10, 6, 2)[game.mover % 3]
            slices = list(Bot(skill).think(game.view(game.mover), rng))
            move = mistakes.stumble(game, slices[-1], skill, rng)
            assert not game.why_not(move)
            game.play(move)
            yield "%s %d %s" % (game.text(move), len(slices), list(game.places[: game.places[0]]))


def allocation():
    """The slices between a search's first and last, and the bytes that they allocated."""
    slices = allocated = 0
    for game, rng in positions(0, 2, ()):
        thinking = Bot(10).think(game.view(game.mover), rng)
        move = next(thinking)
        while move == THINKING:
            before = gc.mem_alloc()
            move = next(thinking)
            if move == THINKING:
                allocated += abs(gc.mem_alloc() - before)
                slices += 1
        game.play(move)
    return slices, allocated


if __name__ == "__main__":
    print("%d %d" % allocation() if sys.argv[1:] else "\n".join(transcript()))
