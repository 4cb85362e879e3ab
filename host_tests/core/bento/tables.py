"""Ways to set up a game for a test."""

import random

from picobento.core.bento import baselines
from picobento.core.bento.game import Game
from picobento.core.bento.layout import LETTERS, all_cards, card_name
from picobento.core.bento.sets import Set
from picobento.core.errors import Illegal
from picobento.core.rng import Rng

ROWS = "rows rbynwgrbynwgrby nwgrbynwgrbynwg"


def read(game, text):
    """Play record lines, given with semicolons between them."""
    for line in filter(str.strip, text.split(";")):
        if not game.read_deal(line.split()):
            move = game.parse(line.split())
            if game.why_not(move):
                raise Illegal(game.explain(move))
            game.play(move)
    return game


def random_set(seed):
    """The lines of a set, from the plain to the absurd."""
    chance = random.Random(seed)

    def edges(fewest):
        return "".join(chance.sample("NESW", chance.randint(fewest, 4))) or "-"

    fewest, reach = chance.choice((1, 1, 2, 3)), chance.choice((3, 9, 99))
    lines = [
        f"card {card_name(card)} {edges(fewest)} {edges(0)} {chance.randint(0, 4)}"
        for card in all_cards()
    ]
    for number in (1, 2):
        lines.append(
            f"points {number} " + " ".join(str(chance.randint(-reach, reach)) for _ in "ngc")
        )
    return [*lines, f"gari {chance.choice((0, 1, 6, 12))}"]


def own_set(lines):
    """None for no lines."""
    made = Set() if lines else None
    for line in lines:
        made.read(line.split())
    return made


def table(*hands, rounds=1, soso=False, lines=()):
    """A game in which seat 1 starts, and each seat holds the cards named among others."""
    game = read(Game(len(hands), rounds, ("soso",) * soso, own_set(lines)), "round 1;" + ROWS)
    rest = [name for name in map(card_name, all_cards()) if name not in " ".join(hands)]
    for seat, hand in enumerate(map(str.split, hands), 1):
        hand += [rest.pop() for _ in range(36 // len(hands) - len(hand))]
        read(game, f"hand {seat} {' '.join(hand)}")
    return read(game, "first 1")


def dealt(players, seed, rounds=1, options=(), lines=()):
    game = Game(players, rounds, options, own_set(lines))
    return read(game, ";".join(game.deal(Rng(seed))))


def positions(players, seed, lines=()):
    """Each position of a round played at random. The one game is yielded again and again."""
    game, rng = dealt(players, seed, lines=lines), Rng(seed)
    while not game.over:
        yield game
        game.play(baselines.random_move(game, rng))


def legal(game):
    return sorted(map(game.text, game.legal()))


def fields(game):
    """Everything that a game holds, as plain values."""
    return repr(sorted({**vars(game), "box": vars(game.box)}.items()))


def letters(colours):
    return "".join(LETTERS[colour] for colour in colours)


def result(steps):
    """What a generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
