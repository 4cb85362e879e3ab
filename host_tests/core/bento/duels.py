"""Prints a player's wins in seeded one-round games: PLAYER RIVAL SEATS GAMES. A draw is half."""

import sys

from picobento.core.bento.baselines import first_choice, greedy, random_move
from picobento.core.bento.bot import Bot
from picobento.core.bento.game import Game
from picobento.core.rng import Rng

BASELINES = {"press-a": first_choice, "greedy": greedy, "random": random_move}


def move(player, view, rng):
    if player.isdigit():
        return list(Bot(int(player)).think(view, rng))[-1]
    return BASELINES[player](view, rng)


wins, seats = 0, int(sys.argv[3])
for seed in range(int(sys.argv[4])):
    game, rng = Game(seats, 1), Rng(seed)
    for line in game.deal(rng):
        game.read_deal(line.split())
    while not game.over:
        game.play(move(sys.argv[1 + (game.mover != seed % seats)], game.view(game.mover), rng))
    wins += (seed % seats in game.winners()) / len(game.winners())
print(wins)
