"""The rules one at a time, and the cause that each refusal gives."""

import pytest

from host_tests.core.bento.tables import ROWS, dealt, fields, legal, letters, read, table
from picobento.core.bento import layout
from picobento.core.bento.game import Game
from picobento.core.errors import Illegal, Invalid, RecordError
from picobento.core.rng import Rng

ONE, TWO = "r1 y1 w1 r2 r4 r5 r6 b4", "b1 n1 g1 y2 b2 b6 y4"
FIVE_IN_A_ROW = (
    "place r1 0 0; next 2; place b1 1 0; next 1; place y1 2 0; next 2; place n1 3 0; next 1;"
    "place w1 4 0; next 2;"
)
FULL_ROW = FIVE_IN_A_ROW + "place g1 5 0; next 1;"
STOCK_GONE = "place r1 0 0; next 2;" + "foul b4 0 1; call 3;" * 6


def three(text):
    return read(table("r1 y1 w1", "b1 b4 n1 r2", "g1 y2 y3", soso=True), text)


def test_a_snack_takes_only_its_colour_and_comes_before_the_dish():
    game = read(table(ONE, TWO), "place r5 0 0; soy a; soy a; next 2; place b6' 1 0")
    assert list(game.neta) == [0, 1]
    read(game, "soy b; soy b; soy c")
    assert letters(game.cubes_on(layout.cell_at(0, 0))) == "r"
    assert letters(game.cubes_on(layout.cell_at(1, 0))) == "byn"
    assert game.row(0) == (2, game.rows[2:13])


def test_a_full_line_earns_gari_and_fixes_the_box():
    game = read(table(ONE, TWO), FIVE_IN_A_ROW)
    assert game.box.limits() == (-1, 5, -5, 5)
    assert game.box.lines(game.parse("place g1 5 0".split())) == layout.FULL_ROW
    read(game, "place g1 5 0")
    assert game.box.limits() == (0, 5, -5, 5)
    assert (game.stock, *game.tally(1)[1::2], game.scores()[1]) == (5, 0, 1, 15, -13)


def test_a_skipped_player_still_names_the_next():
    game = read(table(ONE, TWO), "place r1 0 0; next 2; place y2' 1 0")
    assert legal(game) == ["skip 1", "skip 2", "skip none"]
    read(game, "skip 1; next 1")
    assert (game.mover, legal(game), list(game.skips)) == (0, ["next 2"], [0, 0])


def test_the_last_player_in_the_round_goes_on_alone():
    game = read(table(ONE, TWO), "pass; next 2; place b1 0 0")
    assert legal(game) == ["next 2"]
    assert read(game, "next 2; pass").finished


def test_points_count_times_the_round_and_equal_totals_share_the_win():
    game = read(table(ONE, TWO, rounds=2), "pass; next 2; pass")
    assert game.over and not game.finished and game.winners() == [0, 1]
    read(game, ";".join(game.deal(Rng(1))))
    assert [tuple(game.tally(round)[::2]) for round in (1, 2)] == [(0, 0, 18)] * 2
    assert game.scores() == [-18 - 36] * 2


def test_the_leader_starts_the_next_round():
    game = read(table(ONE, TWO, rounds=2), "pass; next 2; place b1 0 0; next 2; pass")
    assert {game.deal(Rng(seed))[-1] for seed in range(9)} == {"first 2"}
    assert game.deal(Rng(1), 0)[-1] == "first 1"
    assert {Game(3, 1).deal(Rng(seed))[-1][-1] for seed in range(30)} == set("123")


def test_a_deal_never_has_equal_cubes_side_by_side():
    for seed in range(300):
        game = dealt(2 + seed % 5, seed)
        for lower in (0, 1):
            row = game.row(lower)[1]
            assert all(left != right for left, right in zip(row, row[1:]))


def test_either_spelling_reads_as_the_written_one():
    game = table(ONE, TWO)
    assert game.text(game.parse("place r1' 0 0".split())) == "place r1 0 0"
    assert game.text(game.parse("place r5' 0 0".split())) == "place r5' 0 0"
    game.ends[0] = 14
    assert [game.text(game.parse(["soy", end]))[-1] for end in "abcd"] == list("aacd")


def test_a_miscaller_is_silent_until_three_more_cards_are_laid():
    game = three("place r1 0 0; next 2; place b1 1 0; miscall 3; next 3; place g1 2 0; next 1")
    read(game, "place y1 3 0; next 2; foul r2 4 0")
    assert legal(game) == ["call 1", "call none"]
    read(game, "call none; place n1 4 0")
    assert game.may_call(2)


def test_with_the_stock_empty_a_caller_may_give_a_card():
    game = three(STOCK_GONE + "foul b4 0 1; call 1")
    assert (game.mover, game.caller, game.gari[2]) == (1, 0, 6)
    read(game, "give y1")
    assert list(game.sizes) == [10, 13, 12] and "place y1 0 1" in legal(game)


def test_a_refusal_points_at_its_cause():
    game = read(table(ONE, TWO), FULL_ROW)
    causes = {
        "r2 0 1": (layout.IN_COLUMN, [(0, 0)]),
        "b4 2 1": (layout.NO_BARAN, [(2, 0)]),
        "b4 6 0": (layout.OUTSIDE_BOX, []),
    }
    for line, (fault, cells) in causes.items():
        move = game.parse(["foul", *line.split()])
        assert game.box.fault(move) == fault
        assert list(map(layout.xy, game.box.culprits(move))) == cells
    game = read(table(ONE, TWO), FIVE_IN_A_ROW)
    assert game.box.culprits(game.parse("place b2 5 0".split())) == [layout.cell_at(1, 0)]


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "place r1 1 0", "a round's first card lies at 0 0"),
        ("", "place b1 0 0", "seat 1 doesn't hold b1"),
        ("", "next 2", "seat 1 has to lay a card or pass"),
        ("", "foul r1 0 0", "`foul` needs `option soso`"),
        ("place r5 0 0", "next 2", "seat 1 has to take a cube"),
        ("place r1 0 0", "next 1", "seat 1 can't go on while another"),
        ("pass; next 2; place b1 0 0", "next 1", "seat 1 has dropped out"),
        ("pass; next 2; pass", "pass", "the game has ended"),
        (FIVE_IN_A_ROW, "place b2 5 0", "row 0 already has a blue card"),
        (FULL_ROW, "place r2 0 1", "column 0 already has a red card"),
        (FULL_ROW, "place r2 -1 0", "would span more than 6 columns"),
        (FULL_ROW, "place r2 1 0", "cell 1 0 is taken: b1 lies there"),
        (FULL_ROW, "place r2 1 2", "cell 1 2 has no neighbour"),
        (FULL_ROW, "place r5' 1 1", "the baran of r5' joins no neighbour's"),
    ],
)
def test_an_illegal_move_gives_its_cause(before, line, cause):
    game = read(table(ONE, TWO), before)
    with pytest.raises(Illegal, match=cause):
        read(game, line)


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "foul r1 0 0", "first card is never a foul"),
        ("", "miscall 2", "only directly after a correct `place`"),
        ("place r1 0 0; next 2", "foul b1 1 0", "so this is no foul"),
        ("place r1 0 0; next 2", "foul b1 2 0", "has no neighbour"),
        ("place r1 0 0; next 2; foul r2 1 0", "call 2", "seat 2 laid the card"),
        ("place r1 0 0; next 2; place b1 1 0; miscall 1", "miscall 3", "only once"),
        ("place r1 0 0; next 2; place b1 1 0", "next 1", "it holds 11, and seat 3 holds 12"),
        (
            "place r1 0 0; next 2; place b1 1 0; miscall 1; next 3; place g1 2 0",
            "miscall 1",
            "seat 1 miscalled",
        ),
        (STOCK_GONE + "foul b4 0 1; call 1", "give g1", "seat 1 doesn't hold g1"),
    ],
)
def test_a_wrong_line_of_soso_gives_its_cause(before, line, cause):
    game = three(before)
    with pytest.raises(Illegal, match=cause):
        read(game, line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", '"dance" is no move'),
        ("place r7 0 0", 'no card "r7"'),
        ("place r1'' 0 0", "no card"),
        ("place r1 0", "should read `place CARD X Y`"),
        ("place r1 0 x", 'whole numbers such as 2 or -1, not "x"'),
        ("place r1 ² 0", "whole numbers"),
        ("place r1 7 0", "too far out"),
        ("place r1 0 -" + "9" * 5000, r'"-9{19}\.\.\." is too far out'),
        ("pass 1", "should read `pass`"),
        ("soy e", 'no row end "e"'),
        ("soy ab", "no row end"),
        ("next 3", "the seats are 1 to 2"),
        ("next none", 'no seat "none"'),
        ("skip 0", 'no seat "0"'),
        ("give r1'", "no card"),
    ],
    ids=lambda value: value[:20],
)
def test_an_unreadable_line_gives_its_cause(line, cause):
    with pytest.raises(Invalid, match=cause):
        table(ONE, TWO).parse(line.split())


HAND = "hand 1 r1 r2 r3 r4 r5 r6"
ROUND = "round 1;" + ROWS + ";"


@pytest.mark.parametrize(
    ("before", "line", "cause"),
    [
        ("", "round 2", "should read `round 1`"),
        ("", ROWS, "`round 1` must come next"),
        ("", "pass", "`round 1` must come next"),
        ("round 1", "round 1", "the deal needs `rows` next"),
        ("round 1", "rows rbynwg", "should read `rows UPPER LOWER`"),
        ("round 1", ROWS + "r", "a row has 15 cubes, not 16"),
        ("round 1", ROWS[:-1] + "x", 'no colour "x"'),
        ("round 1", ROWS[:-1] + "r", "6 red and 4 green"),
        (ROUND, "hand", "should read `hand SEAT CARD"),
        (ROUND, "hand 7 r1", 'no seat "7"'),
        (ROUND, HAND[:-3], "a hand has 6 cards, not 5"),
        (ROUND, HAND[:-1] + "1", "card r1 is dealt twice"),
        (ROUND, HAND + "'", "no card"),
        (ROUND + HAND, "hand 2 b1 b2 b3 b4 b5 r6", "card r6 is dealt twice"),
        (ROUND + HAND, "hand 1 b1 b2 b3 b4 b5 b6", "seat 1 already has a hand"),
        (ROUND + HAND, "first 1", "the deal needs `hand 2` next"),
        (ROUND + HAND, "place r1 0 0", "the deal needs `hand 2` next"),
    ],
)
def test_a_wrong_deal_gives_its_cause_and_changes_nothing(before, line, cause):
    game = read(Game(6, 2), before)
    state = fields(game)
    with pytest.raises(RecordError, match=cause):
        read(game, line)
    assert fields(game) == state


def test_a_round_is_dealt_only_after_the_last_has_ended_and_while_rounds_remain():
    with pytest.raises(Invalid, match="round 1 hasn't ended"):
        read(table(ONE, TWO, rounds=2), "round 2")
    with pytest.raises(Invalid, match="the game has ended"):
        read(table(ONE, TWO), "pass; next 2; pass; round 2")


def test_cards_in_hand_count_all_along_so_the_end_of_a_round_changes_no_score():
    game = read(table(ONE, TWO), "place r5 0 0; soy a; soy a; next 2; place b6' 1 0")
    assert game.scores() == [-17, -16]
    read(game, "soy b; soy b; soy c; next 1; pass; next 2; pass")
    assert game.over and game.scores() == [-17, -16]
