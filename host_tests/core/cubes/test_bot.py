"""The computer players, their baselines and the hints."""

from collections import Counter
from pathlib import Path

import pytest

from host_tests.core.cubes import self_play
from host_tests.core.cubes.self_play import random_set, set_of
from host_tests.core.cubes.tables import (
    BR,
    CORNER,
    RB,
    SQUARE,
    YG,
    choice,
    dealt,
    move,
    play,
    table,
)
from picobento.core.cubes import hint
from picobento.core.cubes.baselines import first_choice, greedy, random_move
from picobento.core.cubes.bot import SKILLS, Bot
from picobento.core.cubes.layout import DONE, SLIP
from picobento.core.cubes.pieces import level_of, place_of
from picobento.core.cubes.search import SLICE
from picobento.core.rng import Rng
from picobento.tools.arena import contest
from picobento.tools.arena.determinization import any_cubes_move

ONE = f"{RB} 0 0 0"
SCRIPT = Path(self_play.__file__)


def chosen(game, skill, seed=0, effort=100):
    return choice(Bot(skill, effort), game.view(game.mover), Rng(seed))


def play_turn(game, skill):
    seat = game.mover
    while game.mover == seat and not game.over:
        play(game, game.text(chosen(game, skill)))
    return game


@pytest.fixture(scope="module")
def transcript():
    return list(self_play.transcript())


@pytest.mark.parametrize("runtime", ["bytecode_core", "viper_core"])
def test_every_runtime_makes_the_same_choices_and_open_places(runtime, transcript, request):
    assert {line.split()[0] for line in transcript} >= {"place", "swap", "slip"}
    assert request.getfixturevalue(runtime).run(SCRIPT).splitlines() == transcript


def test_scoring_moves_allocates_nothing(viper_core):
    scored, allocated = map(int, viper_core.run(SCRIPT, "allocation", heap="512K").split())
    assert scored > 1000
    assert allocated == 0


@pytest.mark.parametrize("own_set", [False, True])
@pytest.mark.parametrize("skill, effort", [(s, 100) for s in range(1, 10)] + [(10, 20), (10, 2)])
def test_a_bot_never_peeks_and_plays_only_its_own_legal_lines(skill, effort, own_set):
    game = dealt(skill, 3, ("steady",), random_set(skill + effort) if own_set else None)
    while not game.over:
        seed = len(game.cubes)
        made = chosen(game, skill, seed, effort)
        assert made == chosen(game.view(game.mover).guess(Rng(seed)), skill, seed, effort)
        assert not made & SLIP
        assert not game.text(made).startswith("swap") or made in game.swaps(game.mover)
        play(game, game.text(made))


def test_skill_8_is_a_step_above_skill_7():
    setup = contest.Contest("cubes", ("skill:8", "skill:7"), 400, 7, 1, (), "micropython")
    assert sum(result.wins[0] for result in contest.play(setup)) > 0.57 * 400


def test_thinking_leaves_the_view_as_it_was():
    view = table(CORNER, f"{RB} {RB} *r", RB).view(0)
    before = repr(vars(view))
    choice(Bot(10), view, Rng(0))
    assert repr(vars(view)) == before


def test_work_comes_in_slices_and_halves_with_each_decision_of_a_turn():
    slab = ";".join(f"{RB} {2 * x} {2 * y} 0" for x in range(-2, 3) for y in range(-2, 3))
    game = table(slab, f"{RB} bbbbyyyy bbbbgggg *b bbggrryy", RB)
    slices = []
    for game.acts in range(3):
        slices.append(len(list(Bot(10).think(game.view(0), Rng(0)))))
    assert 2 * SKILLS[-1][-1] // SLICE > slices[0] > slices[1] > slices[2] > 1


@pytest.mark.parametrize("skill", range(6, 11))
def test_a_bonus_is_taken_to_go_out(skill):
    assert play_turn(table(CORNER, f"{RB} {RB}", RB), skill).scores() == [0, 1]


@pytest.mark.parametrize("skill", range(1, 11))
def test_a_star_that_fits_nowhere_is_swapped(skill):
    game = table(ONE, "*g", "*y")
    assert game.text(chosen(game, skill)) == "swap 1 *g"
    assert play_turn(game, skill).finished


@pytest.mark.parametrize("skill", [9, 10])
def test_the_level_is_raised_when_a_rival_is_about_to_go_out(skill):
    game = table(SQUARE, f"{RB} {RB} {RB} {RB}", RB)
    assert level_of(place_of(chosen(game, skill))) == 1


def test_the_level_is_not_raised_by_whoever_is_about_to_go_out():
    game = table(SQUARE, f"{RB} {RB}", f"{RB} " * 5)
    assert {level_of(place_of(chosen(game, 10, seed))) for seed in range(5)} == {0}


def test_a_bonus_is_given_up_when_nothing_more_fits():
    game = play_turn(table(CORNER, f"{RB} {YG}", f"{RB} " * 3), 10)
    assert (len(game.cubes), game.mover) == (4, 1)


def test_the_leader_ends_a_game_in_which_nobody_else_places():
    game = table(ONE, f"{YG} {YG} {YG}", f"{RB} {RB}", bag="")
    assert chosen(play(game, "done"), 10) == DONE


@pytest.mark.parametrize("skill", range(1, 8))
def test_a_weak_player_places_a_cube_whenever_one_fits_however_far_ahead(skill):
    game = table(SQUARE, f"{RB} {YG}", f"{RB} " * 9)
    assert DONE not in {chosen(game, skill, seed) for seed in range(30)}


@pytest.mark.parametrize("skill", range(1, 11))
def test_every_skill_goes_out_with_its_last_cube(skill):
    assert play_turn(table(SQUARE, RB, RB), skill).finished


def bonuses_taken(built, skill):
    game = table(built, f"{RB} {RB} {RB}", f"{RB} " * 4)
    return sum(game.demand(place_of(chosen(game, skill, seed)))[2] > 1 for seed in range(150))


def test_a_weak_player_overlooks_a_far_bonus_and_one_that_needs_its_cube_turned():
    tail = ";".join(f"{RB} {x} 0 0" for x in (-2, -4, -6, -8))
    near = f"{RB} 0 0 0; {RB} 0 2 0; {tail}; {RB} 2 0 0"
    far = f"{RB} 0 0 0; {RB} 0 2 0; {RB} 2 0 0; {tail}"
    assert bonuses_taken(far, 1) + 30 < bonuses_taken(near, 1)
    assert bonuses_taken(CORNER.replace(RB, BR), 1) + 30 < bonuses_taken(CORNER, 1)
    assert bonuses_taken(far, 6) == 150


@pytest.mark.parametrize("skill", [1, 10])
def test_a_star_is_kept_when_no_rummiks_cube_is_left(skill):
    assert chosen(table(ONE, "*g", "*y", own_set=set_of("rummiks 0")), skill) == DONE


def test_whoever_trails_in_a_series_does_not_end_its_last_game():
    game = play(table(ONE, f"{YG} {YG} {YG}", f"{RB} {RB}", bag=""), "done")
    game.round, game.rounds, game.earlier = 2, 2, ((0, 1),)
    assert chosen(game, 10) != DONE


def test_pressing_only_a_places_the_first_cube_that_fits():
    game = table(CORNER, f"{YG} bbbbyyyy {RB}", RB)
    lines = {game.text(first_choice(game, Rng(seed))) for seed in range(40)}
    assert len(lines) > 1
    assert {line.split()[1] for line in lines} == {"bbbbyyyy"}


def test_a_play_out_gives_each_pose_of_a_place_an_equal_chance():
    own_set = set_of(f"cube {RB} 30; cube rrrrrrrb 2")
    game, rng = table("rrrrrrrb 0 0 0", f"rrrrrrrb {RB}", RB, bag="", own_set=own_set), Rng(0)
    legal = list(game.legal())
    seen = Counter(any_cubes_move(game, rng) for _ in range(100 * len(legal)))
    assert set(seen) == set(legal)
    assert 65 < min(seen.values()) <= max(seen.values()) < 135


def test_greedy_takes_the_most_whole_faces_then_the_lowest_level():
    corner, square = table(CORNER, RB, RB), table(SQUARE, RB, RB)
    assert {corner.text(greedy(corner, Rng(s))) for s in range(9)} == {f"place {RB} 2 2 0"}
    places = {place_of(greedy(square, Rng(seed))) for seed in range(20)}
    assert len(places) > 3
    assert set(map(level_of, places)) == {0}


def test_greedy_swaps_only_when_stuck_and_passes_only_when_it_must():
    games = [table(ONE, hand, "*y") for hand in (f"{RB} *g", "*g", YG)]
    assert [g.text(greedy(g, Rng(0))).split()[0] for g in games] == ["place", "swap", "done"]


def test_random_play_is_any_line_but_another_seats_swap():
    game, rng = table(ONE, f"{RB} *g", "*y"), Rng(0)
    seen = {random_move(game, rng) for _ in range(200)}
    assert seen == set(game.legal()) - {move(game, "swap 2 *y")}


@pytest.mark.parametrize(
    "built, hand, line, reason",
    [
        (ONE, RB, f"place {RB} 2 0 0", ("out", 0)),
        (CORNER, f"{RB} {RB}", f"place {RB} 2 2 0", ("bonus", 1)),
        (SQUARE, f"{RB} {RB}", f"place {BR} 0 0 1", ("raise", 2)),
        (f"{ONE}; {RB} 2 0 0", f"{RB} {RB}", f"place {RB} 0 2 0", ("chain", 0)),
        (f"{ONE}; {RB} 2 0 0", f"{RB} {YG}", f"place {RB} 0 2 0", ("fits", 0)),
        (ONE, f"{RB} {RB}", f"place {RB} 2 0 0", ("safe", 0)),
        (ONE, "*g", "swap 1 *g", ("swap", 0)),
        (ONE, YG, "done", ("stuck", 0)),
        (ONE, "*g", "done", ("wait", 0)),
    ],
)
def test_a_hint_says_what_the_move_does(built, hand, line, reason):
    view = table(built, hand, RB).view(0)
    assert hint.why(view, move(view, line)) == reason
