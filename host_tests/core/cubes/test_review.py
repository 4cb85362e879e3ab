"""The judge of past moves, and its reasons."""

import pytest

from host_tests.core import audit
from host_tests.core.cubes.self_play import random_set, set_of
from host_tests.core.cubes.tables import BR, CORNER, RB, SQUARE, YG, move, table
from picobento.core import review
from picobento.core.cubes.baselines import first_choice
from picobento.core.cubes.reasons import reason
from picobento.core.cubes.review import Judge
from picobento.core.match import Match
from picobento.core.rng import Rng

ONE = f"{RB} 0 0 0"
PAIR = f"{ONE}; {RB} 2 0 0"
FOUR = f"{RB} " * 4
ODD = f"cube {RB} 20; cube {YG} 20; cube rrggbbyy 3"
MIXED = f"{RB} {YG} {YG} {YG}"


def result(work):
    try:
        while True:
            assert next(work) is None
    except StopIteration as end:
        return end.value


def judged(game):
    return Judge(game.view(0), Rng(0))


def at(game, words):
    return move(game, words if words[:4] in ("done", "swap", "slip") else "place " + words)


def test_a_missed_bonus_is_a_sure_mistake_and_a_taken_one_a_feat():
    game = table(CORNER, FOUR, FOUR)
    made, bonus = at(game, f"{RB} -2 0 0"), at(game, f"{RB} 2 2 0")
    assert result(judged(game).glance(made)) > 0 > result(judged(game).glance(bonus))
    assert result(judged(game).best(made)) == bonus
    gain, doubt = result(judged(game).weigh(made, bonus))
    assert gain > max(doubt, review.POINT)
    assert result(judged(game).weigh(bonus, made))[0] < -doubt


def test_moves_that_differ_by_symmetry_are_alike():
    game = table(ONE, FOUR, FOUR)
    gain, doubt = result(judged(game).weigh(at(game, f"{RB} 2 0 0"), at(game, f"{RB} 0 2 0")))
    assert abs(gain) < doubt


def test_a_slip_and_a_swap_are_not_judged():
    game = table(SQUARE, f"{RB} *r", FOUR, options=("steady",))
    lines = (f"slip {BR} 0 0 1", "swap 1 *r")
    assert [result(judged(game).glance(at(game, line))) for line in lines] == [0, 0]


def test_a_missed_way_out_is_shown_as_one():
    game = table(CORNER, f"{RB} {RB}", FOUR)
    judge = judged(game)
    best = result(judge.best(at(game, "done")))
    assert judge.reason(at(game, f"{RB} -2 0 0"), best) == ("out", (at(game, f"{RB} 2 2 0"),))


def test_a_better_swap_shows_where_the_rummiks_cube_goes():
    game = table(ONE, f"*g {YG} {YG}", FOUR)
    judge = judged(game)
    best = result(judge.best(at(game, "done")))
    key, (placement,) = judge.reason(at(game, "done"), best)
    assert (game.text(best), key) == ("swap 1 *g", "swap")
    assert result(judge.weigh(at(game, "done"), best))[0] > 0
    game.play(best)
    assert not game.why_not(placement)


@pytest.mark.parametrize(
    "built, hand, made, better, expected",
    [
        (CORNER, FOUR, f"{RB} -2 0 0", f"{RB} 2 2 0", ("bonus", f"{RB} 2 2 0", 1)),
        (CORNER, FOUR, f"{RB} 2 2 0", f"{RB} 2 2 0", ("bonus", f"{RB} 2 2 0", 1)),
        (ONE, FOUR, "done", f"{RB} 2 0 0", ("fits", f"{RB} 2 0 0")),
        (SQUARE, FOUR, f"{BR} 0 0 1", f"{RB} 4 0 0", ("draws", f"{BR} 0 0 1")),
        (SQUARE, FOUR, f"{RB} 4 0 0", f"{BR} 0 0 1", ("raise", f"{BR} 0 0 1", 1)),
        (PAIR, MIXED, f"{RB} 0 2 0", f"{RB} 4 0 0", ("gift", f"{RB} 0 2 0", f"{RB} 2 2 0")),
        (PAIR, FOUR, f"{RB} 4 0 0", f"{RB} 0 2 0", ("chain", f"{RB} 0 2 0", f"{RB} 2 2 0")),
        (ONE, MIXED, f"{RB} 2 0 0", f"{RB} 0 2 0", ("",)),
        (ONE, MIXED, f"{RB} 2 0 0", f"{RB} 2 0 0", ("safe", f"{RB} 2 0 0")),
        (ONE, MIXED, f"{RB} 2 0 0", "done", ("",)),
    ],
)
def test_a_reason_names_what_its_picture_shows(built, hand, made, better, expected):
    game = table(built, hand, FOUR)
    numbers = tuple(at(game, item) if isinstance(item, str) else item for item in expected[1:])
    assert reason(game.view(0), at(game, made), at(game, better)) == (expected[0], numbers)


def test_making_a_bonus_fit_no_unseen_cube_is_a_block():
    game = table(f"{CORNER}; {RB} 4 0 0", "rrggbbyy " * 3, FOUR, own_set=set_of(ODD))
    made, block = at(game, "rrggbbyy 0 4 0"), at(game, "rrggbbyy 4 2 0")
    assert reason(game.view(0), made, block) == ("block", (block, at(game, f"{RB} 2 2 0")))


@pytest.mark.parametrize("seed", range(6))
def test_a_review_with_any_set_offers_legal_moves_and_rests_on_the_view_alone(seed):
    match, rng = Match("cubes", 2 + seed % 3, 1, (), random_set(seed) if seed else None), Rng(seed)
    match.deal(rng)
    while not match.game.over:
        match.play(first_choice(match.game, rng))
    findings = [finding for finding in review.review(match, 0) if finding]
    assert findings
    for finding in findings:
        game = match.position(finding.index)
        assert not game.why_not(finding.better)
        assert vars(finding.view) == vars(game.view(0).guess(rng).view(0))
        verdict = result(review.attempt("cubes", finding, finding.better))
        assert verdict == (review.BETTER if finding.loss else review.ALIKE)


def test_a_retry_that_the_scores_cannot_tell_from_the_move_made_gets_no_verdict():
    game = table(ONE, FOUR, FOUR)
    finding = review.Finding(0, game.view(0), at(game, f"{RB} 2 0 0"))
    assert result(review.attempt("cubes", finding, at(game, f"{RB} 0 2 0"))) == review.UNSURE


def test_greedy_play_outs_bear_out_the_advice(viper_core):
    counts = audit.audit(viper_core, "cubes", 8, play_outs=30)
    assert counts["advice", "better"] >= 5 and not counts["advice", "worse"]
