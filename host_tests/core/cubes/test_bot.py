"""The computer players, their baselines and the hints."""

from pathlib import Path

import pytest

from host_tests.core.cubes import self_play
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
from picobento.core.cubes.baselines import greedy, random_move
from picobento.core.cubes.bot import SLICE, STEPS, Bot
from picobento.core.cubes.layout import DONE, SLIP
from picobento.core.cubes.pieces import level_of, place_of
from picobento.core.game import LEVELS
from picobento.core.rng import Rng

ONE = f"{RB} 0 0 0"
SCRIPT = Path(self_play.__file__)


def chosen(game, level, seed=0, effort=100):
    return choice(Bot(LEVELS[level], effort), game.view(game.mover), Rng(seed))


def play_turn(game, level):
    seat = game.mover
    while game.mover == seat and not game.over:
        play(game, game.text(chosen(game, level)))
    return game


@pytest.fixture(scope="module")
def transcript():
    return list(self_play.transcript())


@pytest.mark.parametrize("runtime", ["bytecode_core", "viper_core"])
def test_every_runtime_makes_the_same_choices_and_open_places(runtime, transcript, request):
    assert {line.split()[0] for line in transcript} >= {"place", "swap", "slip"}
    assert request.getfixturevalue(runtime).run(SCRIPT).splitlines() == transcript


def test_a_search_allocates_nothing(viper_core):
    slices, allocated = map(int, viper_core.run(SCRIPT, "allocation", heap="512K").split())
    assert slices > 100
    assert allocated == 0


@pytest.mark.parametrize("level, effort", [(1, 100), (2, 100), (3, 20), (3, 2)])
def test_a_bot_never_peeks_and_plays_only_its_own_legal_lines(level, effort):
    game = dealt(level, players=3, options=("steady",))
    while not game.over:
        seed = len(game.cubes)
        made = chosen(game, level, seed, effort)
        assert made == chosen(game.view(game.mover).guess(Rng(seed)), level, seed, effort)
        assert not made & SLIP
        assert not game.text(made).startswith("swap") or made in game.swaps(game.mover)
        play(game, game.text(made))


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
    assert 2 * STEPS // SLICE > slices[0] > slices[1] > slices[2] > 1


@pytest.mark.parametrize("level", [2, 3])
def test_a_bonus_is_taken_to_go_out(level):
    assert play_turn(table(CORNER, f"{RB} {RB}", RB), level).scores() == [0, 1]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_star_that_fits_nowhere_is_swapped(level):
    game = table(ONE, "*g", "*y")
    assert game.text(chosen(game, level)) == "swap 1 *g"
    assert play_turn(game, level).finished


@pytest.mark.parametrize("level", [2, 3])
def test_the_level_is_raised_when_a_rival_is_about_to_go_out(level):
    game = table(SQUARE, f"{RB} {RB} {RB} {RB}", RB)
    assert level_of(place_of(chosen(game, level))) == 1


def test_the_level_is_not_raised_by_whoever_is_about_to_go_out():
    game = table(SQUARE, f"{RB} {RB}", f"{RB} " * 5)
    assert {level_of(place_of(chosen(game, 3, seed))) for seed in range(5)} == {0}


def test_a_bonus_is_given_up_when_nothing_more_fits():
    game = play_turn(table(CORNER, f"{RB} {YG}", f"{RB} " * 3), 3)
    assert (len(game.cubes), game.mover) == (4, 1)


def test_the_leader_ends_a_game_in_which_nobody_else_places():
    game = table(ONE, f"{YG} {YG} {YG}", f"{RB} {RB}", bag="")
    assert chosen(play(game, "done"), 3) == DONE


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
