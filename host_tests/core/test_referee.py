"""The referee makes every move, and tells every seat the same."""

from pathlib import Path

import pytest

from host_tests.core import refereed
from picobento.core import record
from picobento.core.bento import events as bento
from picobento.core.cubes import events as cubes
from picobento.core.errors import Illegal
from picobento.core.game import NO_MOVE, NOBODY
from picobento.core.referee import Referee

EXAMPLES = Path(__file__).parents[1] / "examples"
each_game = pytest.mark.parametrize("name", sorted(refereed.OPTIONS))


def before(name, start, skip=0):
    """A referee just before a line of an example that starts so, and that line's move."""
    lines = (EXAMPLES / f"{name}.txt").read_text().splitlines()
    at = [at for at, line in enumerate(lines) if line.startswith(start)][skip]
    referee = Referee(record.read(lines[:at]))
    if referee.on_trial:
        referee.call(NOBODY)
    return referee, referee.match.game.parse(lines[at].split("#")[0].split())


def state(game):
    return game.over, game.mover, game.scores(), sorted(game.legal())


def kinds(events):
    return [event[0] for event in events]


def test_whole_games_go_the_same_under_micropython(viper_core):
    here = [refereed.summary(name, seed) for name in ("bento", "cubes") for seed in range(10)]
    assert viper_core.run(Path(refereed.__file__)).splitlines() == here
    for sign in ("'foul ", "'call ", "'miscall ", "'swap ", "'slip ", "'aside'"):
        assert any(sign in line for line in here), sign
    assert all(any("'undo'" in line for line in half) for half in (here[:10], here[10:]))


@each_game
@pytest.mark.parametrize("seed", range(5))
def test_a_referee_of_the_saved_record_knows_what_the_first_one_knew(name, seed):
    for count, (referee, what, _) in enumerate(refereed.steps(name, seed)):
        game, seat = referee.match.game, referee.due()
        assert seat == NOBODY or referee.turns.forced(game) == NO_MOVE
        if count % 7 or seat == NOBODY or what == "undo":
            continue
        again = Referee(record.read(referee.match.lines()))
        if again.on_trial:  # a right card that nobody called leaves no line
            again.call(NOBODY)
        assert (again.due(), again.may_undo(seat)) == (seat, referee.may_undo(seat))
        assert state(again.view(seat)) == state(referee.view(seat))
        missed = again.missed(seat)
        assert missed == referee.missed(seat)[len(referee.missed(seat)) - len(missed) :]
        assert bool(missed) == bool(referee.missed(seat))


@each_game
def test_undo_gives_back_the_position_and_the_log(name):
    undone = 0
    for seed in range(10):
        earlier = []
        for referee, what, _ in refereed.steps(name, seed):
            now = state(referee.match.game), referee.match.moves[:], referee.log[-8:]
            if what == "undo":
                earlier.pop()
                assert now == earlier[-1]
                undone += 1
            else:
                earlier.append(now)
    assert undone


def test_a_move_is_taken_only_from_the_seat_that_may_make_it():
    referee, swap = before("cubes-rare-1", "swap")
    owner = referee.turns.actor(referee.match.game, swap)
    with pytest.raises(Illegal, match="not for seat"):
        referee.commit((owner + 1) % referee.match.game.players, swap)
    assert kinds(referee.commit(owner, swap)) == [cubes.SWAPPED]


def test_a_seat_has_missed_what_came_after_its_own_turn():
    referee, _ = before("cubes-4-players", "place")
    done, seats = referee.match.game.parse(["done"]), []
    for _ in range(6):
        seats.append(referee.due())
        referee.commit(referee.due(), done)
        stops = [event[1] for event in referee.missed(referee.due()) if event[0] == cubes.STOPPED]
        assert stops == seats[-3:]


def test_a_wrong_card_and_a_right_one_are_both_recorded_and_told_alike():
    for start, recorded in (("foul", "foul"), ("place", "place")):
        referee, move = before("bento-soso", start, 1)
        game, seat = referee.match.game, referee.due()
        laid, scores = game.box.laid, game.scores()
        scores[seat] -= game.deck.worth(game.round)[2]  # the card has left the hand, and no more
        placement = game.parse(["place"] + game.text(move).split()[1:])
        assert referee.commit(seat, placement) == [(bento.LAID, seat, placement, 0)]
        assert game.text(referee.match.moves[-1]).startswith(recorded)
        view = referee.view(NOBODY)
        assert (view.on_trial, view.box.laid, view.scores()) == (placement, laid, scores)
        assert (referee.due(), referee.may_undo(seat)) == (NOBODY, False)
        with pytest.raises(Illegal, match="may still be called"):
            referee.commit(seat, game.parse(["pass"]))


def test_a_call_is_a_miscall_if_the_card_was_right():
    referee, move = before("bento-soso", "place", 1)
    referee.commit(referee.due(), move)
    caller, made = referee.callers()[0], len(referee.match.moves)
    with pytest.raises(Illegal):
        referee.call(referee.match.game.mover)
    assert kinds(referee.call(caller))[:2] == [bento.CALLED, bento.UPHELD]
    assert referee.match.game.text(referee.match.moves[made]) == f"miscall {caller + 1}"


def test_a_called_foul_goes_back_and_earns_the_caller_gari():
    referee, move = before("bento-soso", "foul")
    seat = referee.due()
    referee.commit(seat, move)
    events = referee.call(referee.callers()[0])
    assert (kinds(events), referee.due()) == ([bento.CALLED, bento.FOULED, bento.TOOK_GARI], seat)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_the_events_of_a_record_add_up_to_its_last_position(path):
    whole = record.read(path.read_text().splitlines())
    start = whole.deals[-1][0]
    lines = list(whole.lines())
    referee = Referee(record.read(lines[: len(lines) - len(whole.moves) + start]))
    game = referee.match.game
    counts = [0] * game.players if whole.name == "bento" else [len(hand) for hand in game.hands]
    events = [event for move in whole.moves[start:] for event in referee.follow(move)]
    events += referee.call(NOBODY) if referee.on_trial else []
    for kind, seat, first, second in events:
        if whole.name == "bento":
            counts[seat] += {bento.SNACKED: second, bento.TOOK_GARI: 100 * first}.get(kind, 0)
        else:
            counts[seat] += {cubes.PLACED: -1, cubes.DREW: 1, cubes.FELL: 1}.get(kind, 0)
    if whole.name == "bento":
        assert counts == [neta + 100 * gari for neta, gari in zip(game.neta, game.gari)]
    else:
        assert counts == [len(hand) for hand in game.hands]
