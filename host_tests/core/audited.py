"""For `audit.py`, under MicroPython: GAME FIRST_SEED GAMES PLAY_OUTS. Prints a line a seat."""

import json
import sys

from picobento.core import computer, review
from picobento.core.cubes.baselines import greedy
from picobento.core.cubes.layout import PLACEMENT
from picobento.core.cubes.pieces import place_of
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


def goes_out(game, move):
    """Whether a Cubes turn can empty the hand from this move on, without a cube being drawn."""
    seat, after = game.mover, game.copy()
    after.play(move)
    hand = after.hands[seat]
    if after.over or after.mover != seat or len(hand) > len(game.hands[seat]) - (move >= PLACEMENT):
        return not hand
    faces = 1 if len(hand) == 1 or after.left > 1 else 2  # that keep the turn going
    onward = [
        move
        for move in after.legal()
        if move >= PLACEMENT and after.demand(place_of(move))[2] >= faces
    ]
    return any(goes_out(after, move) for move in onward + after.swaps(seat))


def play_outs(view, move, count):
    """The cubes that a seat ends up with, on so many guesses, if all go on greedily.

    A greedy player misses a way out that takes several cubes, so that is looked for first.
    """
    seat, scores = view.mover, []
    if count and goes_out(view.guess(Rng(0)), move):
        return [0] * count
    for luck in range(count):
        rng = Rng(luck)
        game = view.guess(rng)
        game.play(move)
        while not game.over:
            game.play(greedy(game, rng))
        scores.append(game.scores()[seat])
    return scores


def told(match, finding, count):
    """The better move, and the retries that got a verdict."""
    view, rng = finding.view, Rng(finding.index)
    rest = [move for move in view.legal() if move not in (finding.made, finding.better)]
    rest = [move for move in rest if match.rules.turns.actor(view, move) == view.mover]
    rng.shuffle(rest)
    tries = [(move, verdict(match.name, finding, move)) for move in rest[:RETRIES]]
    others = [(finding.better, review.BETTER)] + [one for one in tries if one[1] != review.UNSURE]
    lines = list(match.lines())
    made = play_outs(view, finding.made, count)
    return {
        "record": lines[: len(lines) - len(match.moves) + finding.index],
        "held": sum(view.sizes) if match.name == "bento" else 0,
        "reason": finding.reason[0],
        "made": view.text(finding.made),
        "others": [(view.text(move), said) for move, said in others],
        "unsure": 1 + len(tries) - len(others),
        "gains": [
            [before - score for before, score in zip(made, play_outs(view, move, count))]
            for move, _ in others
        ],
    }


def main(name, first, games, count):
    for seed in range(first, first + games):
        match = played(name, seed)
        for seat in (0, 1):
            found = [one for one in review.review(match, seat) if one and one.loss]
            turns = [told(match, finding, count) for finding in found]
            print(json.dumps({"lost": seat not in match.game.winners(), "turns": turns}))


main(sys.argv[1], *[int(word) for word in sys.argv[2:]])
