"""The review of a game: the order of its work, and Sushi Bento's judge and reasons."""

import json

import pytest

from host_tests.core.bento.tables import fields, own_set, random_set, read, table
from picobento.core import review
from picobento.core.bento import baselines, mistakes, reasons, turns
from picobento.core.bento.layout import PASS_MOVE, PLACE
from picobento.core.bento.review import Judge
from picobento.core.cubes import reasons as cubes_reasons
from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.tools import cli
from picobento.tools.arena import agreement
from picobento.tools.replay import reviews

EFFORT = 4


def played(players, seed, rounds=1, lines=(), options=(), quits_at=99):
    """Seat 1 only presses A, and drops out once so many cards lie in the last round."""
    referee, rng = Referee(Match("bento", players, rounds, options, own_set(lines))), Rng(seed)
    while not referee.finished():
        seat = referee.due()
        if referee.on_trial:
            referee.call(NOBODY)
        elif referee.over():
            referee.deal(rng, 0)
        else:
            view = referee.view(seat)
            move = (baselines.greedy if seat else baselines.first_choice)(view, rng)
            if not seat and view.phase == PLACE and view.round == rounds:
                move = PASS_MOVE if view.box.laid >= quits_at else move
            referee.commit(seat, mistakes.stumble(view, move, 1, rng))
    return referee.match


def findings(match, effort=EFFORT):
    return [finding for finding in review.review(match, 0, effort) if finding]


def result(steps):
    try:
        while True:
            assert next(steps) is None
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("seed", range(6))
def test_findings_are_legal_moves_of_the_seat_in_its_own_view(seed):
    match = played(2 + seed % 4, seed, 1 + seed % 2, random_set(seed) * (seed > 2), ("soso",))
    found = findings(match)
    assert found and sum(finding.loss > 0 for finding in found) <= 3
    assert sum(finding.loss == 0 for finding in found) <= 1
    assert len({finding.index for finding in found}) == len(found)
    for finding in found:
        game = match.position(finding.index)
        assert turns.due(game) == 0 and finding.made == match.moves[finding.index]
        assert fields(finding.view) == fields(game.view(0)) and not game.why_not(finding.better)
        assert (finding.better == finding.made) == (finding.loss == 0)
        assert finding.reason[0] in reviews.REASONS["bento"]


def test_dropping_out_early_is_found_before_any_earlier_round_is_looked_at(monkeypatch):
    match, rounds, glance = played(2, 1, rounds=3, quits_at=4), [], Judge.glance
    monkeypatch.setattr(
        Judge, "glance", lambda judge, made: rounds.append(judge.view.round) or glance(judge, made)
    )
    steps = filter(None, review.review(match, 0, EFFORT))
    first = next(steps)
    assert first.made == PASS_MOVE and first.reason == ("fits", (first.better,))
    assert first.loss > 10 * 3 * review.POINT and set(rounds) == {3}
    list(steps)
    assert set(rounds) == {1, 2, 3}


def test_another_move_is_judged_against_the_one_made():
    [finding] = [found for found in findings(played(2, 1, quits_at=4)) if found.made == PASS_MOVE]
    other = next(move for move in finding.view.placements() if move != finding.better)

    def verdict(move):
        return result(review.attempt("bento", finding, move, EFFORT))

    assert verdict(other) == verdict(finding.better) == review.BETTER
    assert verdict(PASS_MOVE) == review.ALIKE
    finding.made = other
    assert verdict(PASS_MOVE) == review.WORSE


def test_a_judge_says_the_same_whoever_holds_the_hidden_cards():
    match = played(4, 2)
    game = next(game for game, _ in match.steps(20) if game.phase == PLACE)
    other, moves = game.view(game.mover).guess(Rng(1)), game.placements()
    assert other.hands != game.hands
    verdicts = [
        result(Judge(each.view(game.mover), Rng(1), EFFORT).weigh(moves[0], moves[-1]))
        for each in (game, other)
    ]
    assert verdicts[0] == verdicts[1]


SERVED = "place r5 0 0; soy a; soy a; next 2"  # a red and a blue cube lie there


@pytest.mark.parametrize(
    ("before", "made", "better", "key"),
    [
        (SERVED, "place y1 1 0", "place b1 1 0", "takes"),
        (SERVED, "place b1 1 0", "place b1 1 0", "takes"),
        (SERVED, "pass", "place b1 1 0", "fits"),
        (SERVED, "place b1 1 0", "pass", "stop"),
        (SERVED, "place b6' 0 -1", "place b1 1 0", "serves"),
        ("place r1 0 0; next 2", "place b1 0 1", "place b2' 1 0", "arrows"),
        ("place r5 0 0; soy a", "soy a", "soy c", "cube"),
        ("place r5 0 0", "soy a", "soy a", "safe"),
        ("place r1 0 0; next 2; place b2' 1 0", "skip none", "skip 1", "skip"),
        ("place r1 0 0; next 2; place b2' 1 0", "skip 1", "skip none", "wait"),
    ],
)
def test_a_reason_says_how_the_moves_differ(before, made, better, key):
    game = read(table("r1 r2 r3 r4 r5 r6", "b1 b2 b3 b4 b5 b6 y1"), before)
    moves = [game.parse(line.split()) for line in (made, better)]
    assert not any(map(game.why_not, moves))
    assert reasons.reason(game.view(game.mover), *moves)[0] == key


@pytest.mark.parametrize(("game", "module"), [("bento", reasons), ("cubes", cubes_reasons)])
def test_the_command_has_words_for_every_reason(game, module):
    keys = [line.split()[0] for line in module.__doc__.split("\n") if line.startswith("    ")]
    assert sorted(keys) == sorted(reviews.REASONS[game])


def test_replay_prints_the_same_review_under_both_runtimes(tmp_path, capsys):
    path = tmp_path / "game.txt"
    path.write_text("\n".join(played(2, 1, quits_at=0).lines()))
    printed = []
    for runtime in ("cpython", "micropython"):
        options = ["--review", "--seat", "1", "--json", "--runtime", runtime]
        assert cli.main(["replay", str(path), *options]) == 0
        printed.append(json.loads(capsys.readouterr().out)["review"])
    assert printed[0] == printed[1]
    assert [(found["move"], found["made"]) for found in printed[0]] == [(1, "pass")]
    assert cli.main(["replay", str(path), "--review", "--runtime", "micropython"]) == 0
    assert "seat 1, move 1: `pass` gave away about" in capsys.readouterr().out
    assert cli.main(["replay", str(path), "--review", "--seat", "3"]) == 1
    assert "its seats are 1 to 2, not 3" in capsys.readouterr().err


def test_a_longer_search_agrees_with_the_turns_shown(capsys):
    agreement.main(["bento", "--turns", "3"])
    assert "agrees in 3 of 3 turns" in capsys.readouterr().out
