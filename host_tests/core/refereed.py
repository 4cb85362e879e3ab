"""Whole games on the referee alone, with every kind of move. Also a script for MicroPython."""

from picobento.core import computer
from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng

OPTIONS = {"bento": ("soso",), "cubes": ("steady", "raise-others")}


def pick(rng, items):
    return items[rng.below(len(items))]


def steps(name, seed):
    """The referee after each thing that it was asked to do, and what that was."""
    rng = Rng(seed)
    options = tuple([option for option in OPTIONS[name] if rng.below(3)])
    match = Match(name, 2 + seed % 5, 2 if name == "bento" else 1, options)
    match.skills = [1] * match.game.players
    referee = Referee(match)
    while not referee.finished():
        seat, other = referee.due(), rng.below(match.game.players)
        asides = [] if referee.on_trial else referee.turns.asides(match.game, other)
        if referee.on_trial:
            yield referee, "call", referee.call(pick(rng, referee.callers() + [NOBODY] * 3))
        elif referee.over():
            yield referee, "deal", referee.deal(rng)
        elif asides and not rng.below(4):
            yield referee, "aside", referee.commit(other, asides[0])
        elif referee.may_undo(seat) and not rng.below(4):
            yield referee, "undo", referee.undo(seat)
        else:
            move = computer.choose(name, referee.view(seat), 1, rng)
            yield referee, "move", referee.commit(seat, computer.attempt(referee, move, rng))


def summary(name, seed):
    done, checksum = {}, 0
    for referee, what, events in steps(name, seed):
        done[what] = done.get(what, 0) + 1
        for event in [(events,)] if what == "undo" else events:
            for number in event:
                checksum = (checksum * 31 + number) % 1_000_003
        match = referee.match
    return "%r %d %r" % (sorted(done.items()), checksum, list(match.lines()))


if __name__ == "__main__":
    for name in sorted(OPTIONS):
        for seed in range(10):
            print(summary(name, seed))
