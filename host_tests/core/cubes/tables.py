"""Set positions for the tests."""

from picobento.core.cubes.game import Game
from picobento.core.cubes.layout import BLACK, RUMMIK
from picobento.core.cubes.pieces import HOUSE, read_cube
from picobento.core.rng import Rng

RB = "rrrrbbbb"  # red below and blue above, so any number of them stand side by side
BR = "bbbbrrrr"  # what lies on one of those
YG = "yyyygggg"  # fits neither
CORNER = f"{RB} 0 0 0; {RB} 2 0 0; {RB} 0 2 0"  # a bonus waits at 2 2 0
SQUARE = f"{CORNER}; {RB} 2 2 0"


def kinds(words, pieces=HOUSE):
    return [{"k": BLACK, "@": RUMMIK}.get(w) or pieces.kind_of(read_cube(w)) for w in words.split()]


def table(built, *hands, bag=f"{YG} " * 12, options=(), own_set=None):
    """A game with seat 1 to move. `built` is placements with `;` between them."""
    game = Game(len(hands), 1, options, own_set)
    for cube in built.split(";"):
        game.build(move(game, "place " + cube))
    game.hands = [kinds(hand, game.pieces) for hand in hands]
    game.bag, game.over, game.round = bytes(kinds(bag, game.pieces)), False, 1
    return game


def move(game, line):
    return game.parse(line.split())


def play(game, lines):
    for line in lines.split(";"):
        assert game.explain(move(game, line)) == ""
        game.play(move(game, line))
    return game


def dealt(seed, players=2, options=(), own_set=None):
    game = Game(players, 1, options, own_set)
    for line in game.deal(Rng(seed)):
        game.read_deal(line.split())
    return game


def choice(bot, view, rng):
    *_, chosen = bot.think(view, rng)
    return chosen
