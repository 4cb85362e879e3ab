"""Prints the first player's wins in seeded one-round games: LEVEL RIVAL GAMES. A draw is half."""

import sys

from picobento.core.bento import baselines
from picobento.core.bento.bot import Bot
from picobento.core.bento.game import Game
from picobento.core.rng import Rng


def move(player, view, rng):
    if player.isdigit():
        return list(Bot(int(player)).think(view, rng))[-1]
    return getattr(baselines, player)(view, rng)


wins = 0
for seed in range(int(sys.argv[3])):
    game, rng = Game(2, 1), Rng(seed)
    for line in game.deal(rng):
        game.read_deal(line.split())
    while not game.over:
        game.play(move(sys.argv[1 + (game.mover + seed) % 2], game.view(game.mover), rng))
    wins += (seed % 2 in game.winners()) / len(game.winners())
print(wins)
