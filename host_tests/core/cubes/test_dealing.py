"""The bag, the deal and its checks, and what a view gives away."""

from collections import Counter

import pytest

from host_tests.core.cubes.obvious import name
from host_tests.core.cubes.tables import RB, YG, dealt, kinds, play, table
from picobento.core.cubes.game import Game
from picobento.core.cubes.layout import BLACK, DONE, HIDDEN, RUMMIK
from picobento.core.cubes.pieces import cube_text
from picobento.core.errors import Invalid
from picobento.core.game import NOBODY
from picobento.core.rng import Rng

HALVES = ["bbbbgggg", "bbbbrrrr", "bbbbyyyy", "ggggrrrr", "ggggyyyy", "rrrryyyy"]
COLOURED = HALVES * 7 + ["bbggrryy", "bbggyyrr", "bbrryygg"] * 2 + ["*r", "*b", "*y", "*g"]
BLACKS = ["k"] * 4
FULL = COLOURED + BLACKS


def read(*lines):
    game = Game(2)
    for words in lines:
        assert game.read_deal(words)
    return game


def test_a_deal_holds_the_whole_bag_and_the_first_seat_asked_for():
    bag, first = Game(3).deal(Rng(1), 2)
    assert Counter(map(name, bag.split()[1:])) == Counter(map(name, FULL))
    assert first == "first 3"


def test_a_deal_that_leaves_a_seat_without_a_cube_is_done_again():
    class Unlucky(Rng):
        shuffles = 0

        def shuffle(self, items):
            self.shuffles += 1
            items.sort(reverse=self.shuffles == 1)

    assert Game(2).deal(Unlucky(1))[0].endswith("k k k k")


def test_black_cubes_in_the_deal_are_set_aside_and_the_middle_lies_as_drawn():
    bag = ["k", *COLOURED[:7], "k", "k", "bbyybbyy", *COLOURED[7:8], *COLOURED[9:], "k"]
    game = read(["bag", *bag], ["first", "2"])
    assert (game.scores(), list(game.blacks), len(game.bag)) == ([3, 4], [0, 1, 1], 45)
    assert list(map(cube_text, game.cubes)) == ["bbyybbyy"]


@pytest.mark.parametrize(
    "lines, cause",
    [
        ([["bag", *FULL[1:]]], "holds 56 cubes, not 55"),
        ([["bag", "*r", *FULL[1:]]], r"has 2 of the cube \*r, and should have 1"),
        ([["bag", "k", *FULL[1:]]], "has 5 of the cube k"),
        ([["bag", "@rrbbyygg", *FULL[1:]]], "outside the bag"),
        ([["bag", "rbrbbrbr", *FULL[1:]]], "no cube of the bag"),
        ([["bag", *COLOURED[:4], *BLACKS, *COLOURED[4:]]], "seat 2 draws only black"),
        ([["first", "1"]], "`bag` comes before"),
        ([["bag", *FULL]] * 2, "already given"),
        ([["bag", *FULL], ["first", "3"]], "from 1 to 2"),
        ([["bag", *FULL], ["first"]], "from 1 to 2"),
        ([["bag", *FULL], ["first", "1"], ["first", "1"]], "already dealt"),
        ([["bag", *FULL], ["first", "1"], ["bag", *FULL]], "already dealt"),
    ],
)
def test_a_wrong_deal_names_its_cause(lines, cause):
    with pytest.raises(Invalid, match=cause):
        read(*lines)


def test_no_move_is_made_before_the_deal_is_complete():
    assert "`bag`" in read().explain(DONE)
    assert "`first`" in read(["bag", *FULL]).explain(DONE)


def test_a_view_is_the_same_in_every_field_whatever_is_hidden():
    one = table(f"{RB} 0 0 0", f"{RB} *r", f"{YG} @ *g", bag=f"k {RB} bbggrryy")
    other = table(f"{RB} 0 0 0", f"{RB} *r", f"@ bbggrryy {RB}", bag=f"*g {YG} k")
    assert vars(one.view(0)) == vars(other.view(0)) == vars(one.view(0).view(0))
    assert one.view(0).hands == [kinds(f"{RB} *r"), [RUMMIK, HIDDEN, HIDDEN]]


def test_nobodys_view_hides_every_hand():
    view = table(f"{RB} 0 0 0", f"{RB} *r", f"{YG} @").view(NOBODY)
    assert view.hands == [[HIDDEN, HIDDEN], [RUMMIK, HIDDEN]]
    assert set(view.bag) == {HIDDEN}


def test_a_guess_at_a_game_with_nothing_hidden_is_that_game():
    game = dealt(1)
    assert vars(game.guess(Rng(0))) == vars(game.copy())


def test_playing_on_a_copy_leaves_the_game_alone():
    game = table(f"{RB} 0 0 0", f"{RB} *r", RB)
    before = repr(vars(game))
    play(game.copy(), f"swap 1 *r; place {RB} 2 0 0")
    assert repr(vars(game)) == before


def test_a_guess_is_a_game_with_the_same_view_and_no_black_cube_in_a_hand():
    game = dealt(3, players=4)
    samples = [game.view(1).guess(Rng(seed)) for seed in range(30)]
    assert len({guess.bag for guess in samples}) == 30
    for guess in samples:
        assert vars(guess.view(1)) == vars(game.view(1))
        assert not {BLACK, HIDDEN} & {kind for hand in guess.hands for kind in hand}


@pytest.mark.parametrize("players, amount", [(2, 1), (3, 5), (6, 12)])
def test_a_head_start_deals_the_others_more_while_the_bag_lasts(players, amount):
    for seed in range(20):
        plain, game = Game(players), Game(players)
        game.head_start = 1, amount
        for line in plain.deal(Rng(seed), 0):
            assert plain.read_deal(line.split()) and game.read_deal(line.split())
        more = [size - usual for size, usual in zip(game.sizes(), plain.sizes())]
        assert more.pop(1) == 0 and game.cubes == plain.cubes
        assert set(more) == {amount} if game.bag else max(more) - min(more) <= 1 < min(more)
        assert game.view(0).head_start == (1, amount)
