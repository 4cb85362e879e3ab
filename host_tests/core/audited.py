"""For `audit.py`, under MicroPython: GAME FIRST_SEED GAMES PLAY_OUTS. Prints a line a seat."""

import json
import sys

from picobento.core import computer, review
from picobento.core.cubes.baselines import greedy
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng

TABLES = (2, 5), (1, 3), (4, 6)  # the skills
RETRIES = 2


def played(name, seed):
    referee, rng, skills = Referee(Match(name, 2, 1)), Rng(seed), TABLES[seed % len(TABLES)]
    referee.deal(rng)
    while not referee.finished():
        seat = referee.due()
        referee.commit(seat, computer.choose(name, referee.view(seat), skills[seat], rng))
    return referee.match


def verdict(name, finding, move):
    steps = review.attempt(name, finding, move)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def play_out(view, move, luck):
    """A Cubes seat's lead in cubes at the end, on one guess, if all go on greedily."""
    rng, seat = Rng(luck), view.mover
    game = view.guess(rng)
    game.play(move)
    while not game.over:
        game.play(greedy(game, rng))
    return len(game.hands[1 - seat]) - len(game.hands[seat])


def told(match, finding, play_outs):
    """The better move, and the retries that got a verdict."""
    view, rng = finding.view, Rng(finding.index)
    rest = [move for move in view.legal() if move not in (finding.made, finding.better)]
    rest = [move for move in rest if match.rules.turns.actor(view, move) == view.mover]
    rng.shuffle(rest)
    tries = [(move, verdict(match.name, finding, move)) for move in rest[:RETRIES]]
    others = [(finding.better, review.BETTER)] + [one for one in tries if one[1] != review.UNSURE]
    lines = list(match.lines())
    made = [play_out(view, finding.made, luck) for luck in range(play_outs)]
    return {
        "record": lines[: len(lines) - len(match.moves) + finding.index],
        "held": sum(view.sizes) if match.name == "bento" else 0,
        "reason": finding.reason[0],
        "made": view.text(finding.made),
        "others": [(view.text(move), said) for move, said in others],
        "unsure": 1 + len(tries) - len(others),
        "gains": [
            [play_out(view, move, luck) - made[luck] for luck in range(play_outs)]
            for move, _ in others
        ],
    }


def main(name, first, games, play_outs):
    for seed in range(first, first + games):
        match = played(name, seed)
        for seat in (0, 1):
            found = [one for one in review.review(match, seat) if one and one.loss]
            turns = [told(match, finding, play_outs) for finding in found]
            print(json.dumps({"lost": seat not in match.game.winners(), "turns": turns}))


main(sys.argv[1], *[int(word) for word in sys.argv[2:]])
