"""Makes seeded sets, and plays and prints seeded games, on CPython and MicroPython alike."""

import gc
import sys

from picobento.core.cubes import mistakes
from picobento.core.cubes.baselines import first_choice
from picobento.core.cubes.bot import Bot
from picobento.core.cubes.game import Game
from picobento.core.cubes.lookahead import Lookahead
from picobento.core.cubes.sets import Set
from picobento.core.rng import Rng

GAMES = ((2, ()), (3, ("steady",)), (6, ("steady", "raise-others")))

# How often each colour is drawn: the fewer the colours, the more fits, and in more poses.
PALETTES = ("rbyg", "rrrrrrb", "rrbb", "rrrrrbyg")


def set_of(text):
    """`text` is a set's lines with `;` between them."""
    own_set = Set()
    for line in text.split(";"):
        own_set.read(line.split())
    own_set.check()
    return own_set


def random_set(seed):
    rng, palette = Rng(seed), PALETTES[seed % len(PALETTES)]
    size = (64, 32, 33 + rng.below(31))[seed % 3]
    cubes = ["k"] * rng.below(size // 4 + 1)
    cubes += ["*" + palette[rng.below(len(palette))] for _ in range(rng.below(9))]
    while len(cubes) < size:
        cubes.append("".join([palette[rng.below(len(palette))] for _ in range(8)]))
    return set_of(";".join(["cube %s 1" % cube for cube in cubes] + ["rummiks %d" % (seed % 7)]))


def positions(seed, players, options, own_set=None):
    """Yields each position, and the generator for its computer player."""
    rng, game = Rng(seed), Game(players, 1, options, own_set)
    for line in game.deal(rng):
        game.read_deal(line.split())
    while not game.over:
        yield game, rng


def transcript():
    for seed, (players, options) in enumerate(GAMES + GAMES):
        own_set = random_set(seed) if seed >= len(GAMES) else None
        for game, rng in positions(seed, players, options, own_set):
            skill = 10 - 3 * game.mover % 10
            slices = list(Bot(skill).think(game.view(game.mover), rng))
            move = mistakes.stumble(game, slices[-1], skill, rng)
            assert not game.why_not(move)
            game.play(move)
            yield "%s %d %s" % (game.text(move), len(slices), list(game.places[: game.places[0]]))


def legal(seed):
    """A random set's deal, and then each move of a game with the lines that were legal."""
    own_set = random_set(seed)
    yield from Game(3, 1, (), own_set).deal(Rng(seed))
    for game, rng in positions(seed, 3, ("steady",), own_set):
        move = mistakes.stumble(game, first_choice(game, rng), 1, rng)
        yield ";".join([game.text(line) for line in [move] + list(game.legal())])
        game.play(move)


def allocation():
    """The moves that were scored in a game's positions, and the bytes which that allocated."""
    scored = allocated = 0
    for game, rng in positions(0, 2, ()):
        ahead = Lookahead(game.view(game.mover), 500)
        before = gc.mem_alloc()
        for kind in ahead.kinds:
            for index in range(ahead.fits(kind, 1)):
                ahead.score(ahead.moves[index], kind)
                scored += 1
        allocated += abs(gc.mem_alloc() - before)
        game.play(first_choice(game, rng))
    return scored, allocated


if __name__ == "__main__":
    if sys.argv[1:] == ["allocation"]:
        print("%d %d" % allocation())
    else:
        print("\n".join(legal(int(sys.argv[2])) if sys.argv[1:] else transcript()))
