"""The review of a game: the order of its work, and Sushi Bento's judge and reasons."""

import json
from pathlib import Path

import pytest

from host_tests.core import audit
from host_tests.core.bento import exact
from host_tests.core.bento.tables import fields, own_set, positions, random_set, read, result, table
from picobento.core import record, review
from picobento.core.bento import baselines, mistakes, reasons, turns
from picobento.core.bento.layout import PASS_MOVE, PLACE, SOY, unpack
from picobento.core.bento.review import Judge
from picobento.core.cubes import reasons as cubes_reasons
from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.tools import cli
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


@pytest.mark.parametrize("seed", range(6))
def test_findings_are_legal_moves_of_the_seat_in_its_own_view(seed):
    match = played(2 + seed % 4, seed, 1 + seed % 2, random_set(seed) * (seed > 2), ("soso",))
    found = findings(match, 2 * EFFORT)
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
    assert first.made == PASS_MOVE and first.reason == ("fits", ())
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
        ("place r5 0 0; soy a", "soy a", "soy c", ""),
        ("place r5 0 0", "soy a", "soy a", "safe"),
        ("place r1 0 0; next 2; place b2' 1 0", "skip none", "skip 1", "skip"),
        ("place r1 0 0; next 2; place b2' 1 0", "skip 1", "skip none", ""),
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


def facts(view, move):
    """All that a reason may speak of, after a move."""
    after = view.copy()
    after.play(move)
    theirs = [
        after.gain(reply)
        for seat in after.playing()
        for reply in after.placements(seat)
        if seat != view.mover
    ]
    neta, gari = view.gain(move) if move != PASS_MOVE and view.phase == PLACE else (0, 0)
    return {
        "line": gari > 0,
        "takes": neta,
        "more": neta,
        "fits": move != PASS_MOVE,
        "stop": move == PASS_MOVE,
        "blocks": not theirs,
        "opens": not any(gari for _, gari in theirs),
        "gift": -max([0] + [neta for neta, _ in theirs]),
        "arrows": bool(after.arrows),
        "serves": -after.soy_due,
        "room": len({unpack(move)[1] for move in after.placements()}),
        "safe": not any(
            unpack(reply)[1] >> 3 == view.cube_at(move & 3)
            for seat in view.playing()
            for reply in view.placements(seat)
            if seat != view.mover and view.phase == SOY
        ),
        "skip": [skips for seat, skips in enumerate(after.skips) if seat != view.mover],
    }


def test_every_reason_holds_for_one_of_the_two_moves_only():
    seen = set()
    for seed in range(24):
        rng = Rng(seed)
        for game in positions(2 + seed % 2, seed, random_set(seed)[24:] * (seed % 4 == 3)):
            moves = list(game.legal())
            for _ in range(3 * (len(moves) > 1)):
                rng.shuffle(moves)
                key, numbers = reasons.reason(game, *moves[:2])
                if key:
                    made, better = (facts(game, move)[key] for move in moves[:2])
                    assert better != made if key == "skip" else better > made, (seed, key)
                    if key in ("more", "room"):
                        assert numbers[-2:] == (better, made)
                    assert key != "gift" or numbers[1] == -made
                seen.add(key)
    assert seen == {""} | set(reviews.REASONS["bento"]) - {"ends"}


def case():
    """A game in which playouts take the worse of two moves for the better, at move 60."""
    lines = (Path(__file__).parents[2] / "cases" / "review-worse.txt").read_text().splitlines()
    return record.read(lines)


def test_an_ending_that_cannot_be_solved_gets_no_advice_and_no_verdict():
    match = case()
    view = match.position(59).view(0)
    finding = review.Finding(59, view, match.moves[59])
    assert view.text(finding.made) == "place n3 0 1"
    assert 59 not in [found.index for found in findings(match, 20)]
    for line in ("place g2' 0 1", "place g1 0 -3"):
        move = view.parse(line.split())
        assert result(review.attempt("bento", finding, move, EFFORT)) == review.UNSURE


def test_in_an_ending_the_loss_and_every_verdict_are_exact():
    match = case()
    finding = next(filter(None, review.review(match, 0)))
    assert finding.index == 76
    lines = list(match.lines())
    leads = exact.read(lines[: len(lines) - len(match.moves) + 76]).leads()
    made = leads[finding.view.text(finding.made)]
    assert finding.loss == review.POINT * (max(leads.values()) - made) > 0
    for move in finding.view.legal():
        gain = leads[finding.view.text(move)] - made
        assert result(review.attempt("bento", finding, move)) == (gain > 0) - (gain < 0)


def test_a_move_is_only_called_alike_if_it_is_sure_to_be():
    game = read(table("r1 r2", "b1 b2"), "place r1 0 0; next 2")
    made, other = (game.parse(line.split()) for line in ("place b1 1 0", "place b1 -1 0"))
    finding = review.Finding(2, game.view(1), made)
    assert result(review.attempt("bento", finding, other, EFFORT)) == review.UNSURE


def threatened(match):
    """A finding for each move of seat 1 that another move would have spared a rival's answer."""
    for index, (game, made) in enumerate(match.steps()):
        for better in game.legal() if game.mover == 0 else ():
            why = reasons.reason(game.view(0), made, better)
            if why[0] in reasons.THREATS:
                finding = review.Finding(index, game.view(0), made)
                finding.better, finding.reason = better, why
                yield finding
                break


@pytest.mark.parametrize("players", [2, 4])
def test_the_sequel_is_the_turn_as_it_was_played_and_then_the_threat(players):
    shown = []
    for match in (played(players, seed) for seed in range(4)):
        for finding in threatened(match):
            moves, game = result(review.sequel(match, finding)), finding.position(match.rules)
            assert fields(game.view(0)) == fields(finding.view)
            for count, move in enumerate(moves, 1):
                assert not game.why_not(move) and (game.mover == 0) == (count < len(moves))
                game.play(move)
            turn = list(match.moves[finding.index :][: len(moves) - 1])
            assert moves in ([], [*turn, finding.reason[1][0]])
            shown.append(bool(moves))
    assert sum(shown) > max(len(shown) * 3 // 4, 3)


def test_in_an_ending_the_sequel_ends_with_the_rivals_best_card():
    match = case()
    finding = review.Finding(76, match.position(76).view(0), match.moves[76])
    finding.reason = "ends", (2,)
    *turn, answer = result(review.sequel(match, finding))
    lines = list(match.lines())
    leads = exact.read(lines[: len(lines) - len(match.moves) + 76 + len(turn)]).leads()
    assert leads[match.game.text(answer)] == max(leads.values()) > min(leads.values())


def test_the_slow_solver_bears_out_the_advice_and_the_verdicts(viper_core):
    counts = audit.audit(viper_core, "bento", 12)
    assert counts["advice", "better"] == 12
    for verdict in audit.VERDICTS.values():
        assert {truth for claim, truth in +counts if claim == verdict} == {verdict}
    assert counts["lost", True] > counts["lost", False]
