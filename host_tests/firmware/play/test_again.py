"""Play again, and the head start that evens a parent and a child."""

import pytest

from host_tests.firmware.shell.fixtures import both_sizes, each_game, store, written
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.test_belonging import counted
from picobento.core import record
from picobento.core.errors import Invalid
from picobento.core.game import MOST_STEPS
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.players import wins


def at_the_verdict(you):
    you.lift()
    assert "tour.again" in you.screen.hints()
    return you


@each_game
def test_one_press_plays_again_and_the_next_player_starts(player, data, name):
    ended = example(name + "-2-players")
    store(data, ended)
    again = at_the_verdict(player().press("a")).press("a").match
    assert [*again.header()] == [*ended.header()] and again.deals != ended.deals
    assert again.position(0).mover == 1 - ended.position(0).mover
    assert (data / f"{name}.txt").read_bytes() == written(again)


@pytest.mark.parametrize(("key", "where"), [("x", "review.offer"), ("b", "shell.game")])
def test_the_review_is_beside_it_and_not_in_the_way(player, data, key, where):
    store(data, example("cubes-2-players"))
    assert at_the_verdict(player().press("a")).press(key).where == where


def two_people(you, name):
    you.app.settings.set("setup." + name, "2 1 1 p1 p2")
    return you.pick(name, "menu.new")


@both_sizes
@pytest.mark.parametrize(("name", "amount"), [("bento", 4), ("cubes", 2)])
def test_whoever_has_won_less_gets_a_head_start(player, golden, data, board, name, amount):
    you = player(board)
    counted(you, name, ("", ""), 0, 3)
    counted(you, name, ("", ""), 1, 1)
    assert two_people(you, name).values["Head start"] == "Off"
    assert you.pick("Head start").values["Head start"] == f"Dog +{amount}"
    if name == "bento":
        golden(you.handheld, "shell-head-start")
    assert you.pick("start").lift().table.message == f"House rule: Dog is {amount} ahead"
    text = (data / f"{name}.txt").read_text()
    plain = record.read(text.replace(f"headstart 2 {amount}\n", "").splitlines()).game.scores()
    expected = [plain[0], plain[1] + amount] if name == "bento" else [plain[0] + amount, plain[1]]
    assert record.read(text.splitlines()).game.scores() == you.game.scores() == expected


def test_the_head_start_has_a_limit_from_which_one_loss_comes_back(player):
    you = player()
    counted(you, "cubes", ("", ""), 1, MOST_STEPS + 3)
    counted(you, "cubes", ("", ""), 0, 1)
    settings = you.app.settings
    assert [wins.lead(settings, "cubes", p) for p in ([0, 1], [1, 0], [0, 2])] == [-11, 11, 0]


def test_playing_again_brings_the_head_start_up_to_date(player, data):
    match, rng = Match("cubes", 2), Rng(1)
    match.game.head_start = 1, 5
    match.deal(rng)
    while not match.game.finished:
        match.play(next(match.game.legal()))
    store(data, match)
    [winner] = match.game.winners()
    assert at_the_verdict(player().press("a")).press("a").game.head_start == (1 - winner, 1)


def test_neither_a_computer_nor_a_rival_has_one(player):
    you = player()
    you.app.settings.set("setup.cubes", "2 1 1 p1 s3 1 1 1 1 0 0 even")
    assert "Head start" not in you.pick("cubes", "menu.new").labels
    assert you.press("b").pick("menu.tour").press("a a").game.head_start == (0, 0)


@pytest.mark.parametrize(
    ("version", "line", "cause"),
    [
        (2, "headstart 1 2", "needs a record that starts with `picobento 3`"),
        (3, "headstart 3 2", "the seat must be a number from 1 to 2"),
        (3, "headstart 1 13", "a head start must be a number from 1 to 12"),
        (2, "animal 1 cat", "needs a record that starts with `picobento 3`"),
        (3, "animal 1 yak", "the animals are cat, dog"),
        (3, "animal 1 cat xyz", "a person's tag has 6"),
        (3, "animal 3 cat", "the seat must be a number from 1 to 2"),
        (3, "rival 11", "the rival must be a number from 1 to 10"),
        (3, "rival 1 2", "the rival must be a number"),
        (3, "rival 1", "a rival plays a person in seat 1"),
        (3, "posted by me", "stands alone"),
    ],
)
def test_a_wrong_line_of_version_3_is_refused_by_its_number(version, line, cause):
    lines = [*example("cubes-2-players", 2).lines()]
    with pytest.raises(Invalid, match=f"^line 4: .*{cause}"):
        record.read([f"picobento {version}", *lines[1:3], line, *lines[3:]])
