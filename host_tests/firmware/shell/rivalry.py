"""Games of the tour that end as a test wants. It runs under MicroPython too."""

from picobento.core import baselines
from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.players import profiles, seating
from picobento.firmware.store import archive
from picobento.firmware.store.saves import Save

_PLAYED = {}


def played(name, winner, count=2, nth=0):
    """A game of random moves that this seat wins alone. Each `nth` is another."""
    seed, choose = 1000 * nth, baselines.BASELINES[name].random_move
    while (name, winner, count, nth) not in _PLAYED:
        seed += 1
        match, rng = Match(name, count), Rng(seed)
        match.deal(rng, 0)
        while not match.game.finished:
            match.play(choose(match.game.view(match.game.mover), rng))
        if list(match.game.winners()) == [winner]:
            _PLAYED[name, winner, count, nth] = match
    return _PLAYED[name, winner, count, nth]


def leave_finished(app, name, rival, won, count=2):
    """As if the power went just after the last move was saved. The last seat wins a loss."""
    match = played(name, 0 if won else count - 1, count, len(archive.entries(app.device.data)))
    match.skills, match.rival = [0, rival] + list(range(1, count - 1)), rival
    match.names = [""] * count
    seating.sign(app.settings, match, [profiles.current(app.settings)] + [NOBODY] * (count - 1))
    app.keep_settings()
    Save(app.device.data, match).write()


def finish(you, name, rival, won, count=2):
    """Up to the results."""
    leave_finished(you.app, name, rival, won, count)
    you.app.restart()
    return you.press().press("a")
