"""A user's bag, and a series of games."""

import pytest

from host_tests.core.cubes.self_play import random_set, set_of
from host_tests.core.cubes.tables import RB, YG, dealt, move, play, table
from picobento._games import describe
from picobento.core import record
from picobento.core.cubes.baselines import greedy
from picobento.core.cubes.game import Game
from picobento.core.cubes.layout import DONE, NO_RUMMIK
from picobento.core.cubes.pieces import place_at
from picobento.core.cubes.sets import Set
from picobento.core.errors import Invalid
from picobento.core.match import Match
from picobento.core.rng import Rng

ONE = f"{RB} 0 0 0"
HALVES = f"cube {RB} 20; cube {YG} 20"


@pytest.mark.parametrize(
    "text, cause",
    [
        (f"cube {RB}", "takes a cube and a count"),
        ("cube rrrrbbb 3", "`rrrrbbb` is no cube"),
        ("cube rrrrbbbk 3", "`rrrrbbbk` is no cube"),
        ("cube *k 3", r"`\*k` is no cube"),
        (f"cube *{RB} 3", "is no cube"),
        ("cube @rrbbyygg 3", "write `rummiks N`"),
        (f"cube {RB} -1", "from 0 to 64, not `-1`"),
        (f"cube {RB} {'9' * 5000}", r"not `9{20}\.\.\.`"),
        (f"cube {RB} 31", "32 to 64 cubes, not 31"),
        (f"cube {RB} 0", "32 to 64 cubes, not 0"),
        (f"{HALVES}; cube k 25", "at most 64 cubes, and this line makes 65"),
        (f"cube {RB} 26; cube k 9", "a quarter of the cubes may be black, not 9 of 35"),
        ("rummiks 7", "from 0 to 6"),
        ("rummiks", "from 0 to 6"),
        ("rummiks 1; rummiks 1", "given twice"),
        ("gari 3", "`gari` is no line of a set of cubes"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_set_names_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        set_of(text)


def test_lines_that_name_one_cube_in_any_pose_add_up():
    own_set = set_of(f"cube {RB} 20; cube *r 1; cube rbrbrbrb 12; cube {YG} 0; cube *r 2")
    assert list(own_set.lines()) == [f"cube {RB} 32", "cube *r 3"]


def test_what_a_set_leaves_out_keeps_its_house_value():
    assert list(set_of("rummiks 2").lines()) == ["rummiks 2"]
    assert list(set_of(HALVES).lines(whole=True))[-1] == "rummiks 4"


def test_the_house_bag_in_any_order_is_the_house_set_and_is_dealt_alike():
    lines = list(Set().lines(whole=True))
    own_set = set_of(";".join(reversed(lines)).replace(RB, "brbrbrbr"))
    assert list(own_set.lines()) == []
    assert Game(2, 1, (), own_set).deal(Rng(5)) == Game(2).deal(Rng(5))


def test_a_seed_deals_the_house_set_as_the_first_release_did():
    bag, first = Game(3).deal(Rng(7))
    assert (bag[:58], bag[-17:], first) == (
        "bag rbrbrbrb bbyyggrr bbbbgggg gbgbgbgb *b bbrrbbrr rrggrr",
        "yryryr k bgbgbgbg",
        "first 1",
    )


@pytest.mark.parametrize("seed", range(6))
def test_a_set_reads_back_from_its_lines(seed):
    lines = list(random_set(seed).lines(whole=True))
    assert list(set_of(";".join(lines)).lines(whole=True)) == lines


def test_a_cube_may_fit_one_place_in_several_poses():
    own_set = set_of(f"{HALVES}; cube rrrrrrrb 1")
    game = table("bbbbrrrr 0 0 0", "rrrrrrrb", RB, own_set=own_set)
    poses = game.poses(game.hands[0][0], place_at(0, 0, 1))
    words = {game.text(pose).split()[1] for pose in poses}
    assert words == {"rrrrbrrr", "rrrrrbrr", "rrrrrrbr", "rrrrrrrb"}
    assert set(poses) < set(game.legal())


def test_a_plain_cube_of_one_colour_lies_as_a_star_but_is_none():
    own_set = set_of(f"{HALVES}; cube bbbbbbbb 1; cube *b 1")
    game = table(ONE, "bbbbbbbb", "*b", own_set=own_set)
    assert game.swaps(0) == []
    assert game.explain(move(game, "place *b 0 0 1")) == "seat 1 holds no blue star"
    with pytest.raises(Invalid, match="is no star"):
        move(game, "swap 1 bbbbbbbb")
    assert play(game, "place bbbbbbbb 0 0 1").finished


def test_swaps_end_when_the_rummiks_cubes_run_out():
    game = table(ONE, "*r *r", "*b", own_set=set_of(f"{HALVES}; cube *r 2; cube *b 1; rummiks 1"))
    assert len(game.swaps(0)) == 1
    again = move(play(game, "swap 1 *r"), "swap 1 *r")
    assert (game.swaps(0), game.swaps(1), game.why_not(again)) == ([], [], NO_RUMMIK)
    assert game.explain(again) == "no rummik's cube is left to swap for"


def test_a_deal_that_leaves_no_cube_for_the_middle_is_done_again():
    class Unlucky(Rng):
        shuffles = 0

        def shuffle(self, items):
            self.shuffles += 1
            if self.shuffles > 1:
                super().shuffle(items)

    game = Game(6, 1, (), set_of(f"cube {RB} 24; cube k 8"))
    assert not game.deal(Unlucky(1))[0].endswith(" k" * 8)
    with pytest.raises(Invalid, match="only black cubes are left for the middle"):
        game.read_deal(["bag"] + [RB] * 24 + ["k"] * 8)


def test_a_deal_is_checked_against_the_set():
    with pytest.raises(Invalid, match=r"has 1 of the cube \*r, and should have 0"):
        Game(2, 1, (), set_of(f"cube {RB} 32")).read_deal(["bag", "*r"] + [RB] * 31)


def played_out(match, rng):
    match.deal(rng)
    while not match.game.over:
        match.play(greedy(match.game, rng))
    return match.game


def test_a_series_adds_up_its_games_and_is_finished_by_the_last():
    match, rng, results, firsts = Match("cubes", 3, 3), Rng(2), [], []
    for number in (1, 2, 3):
        game = played_out(match, rng)
        view = game.view(0)
        assert (view.round, view.earlier, view.finished) == (number, tuple(results), number == 3)
        results.append(tuple(game.sizes()))
        firsts.append(game.first)
    totals = list(map(sum, zip(*results)))
    assert game.scores() == totals
    assert game.winners() == [seat for seat in range(3) if totals[seat] == min(totals)]
    assert firsts == [(firsts[0] + step) % 3 for step in range(3)]
    with pytest.raises(Invalid, match="the game has ended"):
        match.deal(rng)


def test_each_game_of_a_series_starts_afresh_and_no_move_comes_between():
    match = Match("cubes", 2, 2)
    game = played_out(match, Rng(1))
    assert game.explain(DONE) == "game 1 has ended, and the next needs its `bag` line"
    for line in Game(2).deal(Rng(9)):
        game.read_deal(line.split())
    later = {"round": 2, "rounds": 2, "earlier": game.earlier, "head_start": (0, 0)}
    assert vars(game) == vars(dealt(9)) | later


def test_a_series_with_a_set_replays_from_its_record_alone():
    match, rng = Match("cubes", 2, 2, (), random_set(3)), Rng(4)
    played_out(match, rng)
    played_out(match, rng)
    lines = list(match.lines())
    again = record.read(lines)
    assert (lines[0], list(again.lines())) == ("picobento 2", lines)
    assert (again.game.finished, again.game.scores()) == (True, match.game.scores())


def test_replay_shows_a_series_and_its_set():
    match, rng = Match("cubes", 2, 3, (), set_of("cube rrrrrrrb 20; cube rrrrrrrr 20")), Rng(4)
    first = played_out(match, rng).sizes()
    second = played_out(match, rng).sizes()
    text = describe(match)
    assert text.startswith("cubes, 2 players, own set, ")
    assert "\ngame 2 of 3\n" in text
    assert f"seat 1: score {first[0] + second[0]} ({first[0]} + {second[0]})" in text
    assert "hand: rrrrrrr" in text
    assert text.endswith("The game has ended, and the next is not dealt.")
