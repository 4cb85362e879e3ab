"""A family shares a handheld. Every game stays its players', and none is pushed aside."""

import shutil

import pytest

from host_tests.firmware.shell.fixtures import both_sizes, each_game, store, written
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.rivalry import finish, played
from picobento.core import record
from picobento.firmware.players import seating, tour, wins
from picobento.firmware.screens.play.seats import picture
from picobento.firmware.screens.shell.continuing import progress
from picobento.firmware.screens.shell.records import PAGE
from picobento.firmware.store import archive, files, saves


def ending(name, winner, header, moves_left=1):
    """A game of two that this seat is about to win, with these lines in its header."""
    lines = [line for line in played(name, winner).lines() if not line.startswith(CAST)]
    return record.read(["picobento 3", *header, *lines[: len(lines) - moves_left]])


CAST = "picobento", "seat", "animal", "rival"


def end(you, winner):
    """Make the last move of `ending`, and read the results."""
    venue = you.table.director.venue
    for move in played(you.match.name, winner).moves[len(you.match.moves) :]:
        venue.keep(venue.referee.follow(move))
    you.app.stack[1:] = []
    you.table.director.hotseat.unattended = False
    you.table.director.reword()
    return you.press().lift().read_results()


def counted(you, name, names, winner, count=1):
    """Games between the first two players, counted without being shown."""
    settings = you.app.settings
    for _ in range(count):
        match = played(name, winner, 2, len(archive.entries(settings.folder)))
        match.skills, match.names, match.rival = [0, 0], list(names), 0
        seating.sign(settings, match, [0, 1])
        save = saves.Save(settings.folder, match)
        wins.finish(settings, save, [0, 1])
        save.mark_seen()


@each_game
def test_one_player_leaves_a_game_and_another_starts_one(player, name):
    cats = written(player().pick(name, "menu.new").press("a").match)
    you = player(seed=5).pick("menu.me", "Player").press("b").pick(name, "menu.new").press("a")
    dogs = written(you.match)
    assert player().press("a").labels == ["Dog, Cat", "Cat, Dog"]
    you = player().pick("menu.me").press("left b").pick("menu.resume")
    assert you.values == {"Cat, Dog": "0 placed", "Dog, Cat": "0 placed"}
    assert written(you.press("a").match) == cats
    assert written(player().press("a on a").match) == dogs


def test_the_list_says_how_far_each_game_has_come(player, data):
    bento, cubes = example("bento-3-rounds", 130), example("cubes-4-players", 20)
    for match in bento, cubes:
        store(data, match)
    assert [progress(saved) for saved in player().press("a").screen.games] == [
        f"Round 2: {bento.game.box.laid} placed",
        f"{written(cubes).count(b'place ')} placed",
    ]


def test_a_game_is_removed_only_when_the_player_says_so_twice(player, data):
    paths = [store(data, example(name, 9)) for name in ("bento-2-players", "cubes-2-players")]
    you = player().press("a x a x b")
    assert all(path.exists() for path in paths)
    assert [item[0] for item in you.press("x on a").screen.items] == ["cubes"]
    assert [path.exists() for path in paths] == [False, True]
    assert you.press("x on a").where == "shell.title"


def test_when_the_flash_is_full_the_player_chooses_which_game_goes(player, data, monkeypatch):
    kept = store(data, example("bento-2-players", 9)).read_bytes()
    old = store(data, example("cubes-2-players", 9))
    monkeypatch.setattr(files, "room", lambda _: 0 if old.exists() else files.PLENTY)
    you = player().pick("bento", "menu.new").press("a")
    assert "is full" in you.screen.text
    assert you.press("a").pick("cubes").press("on a").lift().where == "bento.table"
    assert not old.exists() and (data / "bento-1.txt").read_bytes() == kept


def test_a_kept_copy_can_be_seen_opened_and_removed(player, data):
    good = written(example("bento-2-players", 9))
    copy = data / "bento-damaged-1.txt"
    copy.write_bytes(good + b"pla\xff")
    (data / "settings-edited-1.txt").write_text("mine")
    you = player().pick("bento", "Kept copies", "bento-damaged-1").press("a")
    assert written(you.match) == good == (data / "bento.txt").read_bytes() and copy.exists()
    you = player().pick("bento", "Kept copies").press("x on a x on a")
    assert "Kept copies" not in you.labels and not [*data.glob("*-1.txt")]


@each_game
def test_a_game_against_a_rival_means_the_same_on_another_handheld(player, data, name):
    text = written(player().pick(name).press("a a a").match).decode()
    shutil.rmtree(data)
    data.mkdir()
    header = [line for line in text.splitlines()[1:] if line.startswith(CAST)]
    you = player().open(ending(name, 0, header))
    assert you.table.seats.name(1) == "Noro"
    assert end(you, 0).where == "tour.parting"
    assert tour.beaten(you.app.settings, 0, name) == 1


@pytest.mark.parametrize(("called", "expected"), [("Ben", [0, 0, 1]), ("Zoe", [0, 0, 0])])
def test_a_win_goes_to_whoever_the_record_names(player, called, expected):
    you = player()
    you.app.settings.set("p3.name", "Ben")
    you.open(ending("cubes", 0, ["seat 1 human " + called, "seat 2 skill 1"]))
    assert you.table.seats.name(0) == called
    assert wins.Tally(end(you, 0).app.settings, "cubes").wins[:3] == expected


def test_a_winner_stays_the_winner_under_another_name_or_animal(player):
    you = player()
    you.app.settings.set("name", "Ami")
    finish(you, "cubes", 1, True).read_results()
    you = player().pick("menu.me", "Animal").press("b").pick("cubes", "menu.records")
    assert you.values == {"Game 1": "Ami won"}
    you.app.settings.set("name", "Amy")
    assert you.press("b").pick("menu.records").values == {"Game 1": "Amy won"}
    assert you.screen.wins[:2] == ["1", "0"] and you.screen.items[0][1] == picture(1, "face")


def test_a_win_with_the_handicap_is_counted_under_its_own_rival(player):
    you = player()
    you.app.settings.set("tour.cubes", 1)
    you.app.settings.set("lost.cubes", 2)
    match = you.pick("cubes", "menu.tour").press("a").pick("Go easy on me").match
    assert (match.skills, match.rival) == ([0, 1], 2)
    you, said = player().pick("cubes", "menu.tour"), []
    you.app.canvas.paragraph = lambda text, *_: said.append(text)
    assert you.press("a").labels[0] == "Continue" and not any("starts" in text for text in said)
    header = [line for line in match.header() if line.startswith(CAST[1:])]
    tally = wins.Tally(end(player().open(ending("cubes", 0, header)), 0).app.settings, "cubes")
    assert tally.beat[1:3] == tally.met[1:3] == [0, 1]


def test_a_name_that_cannot_be_drawn_outlasts_a_look_at_it(player):
    player(language="ja").pick("menu.me", "name").press("a a x")
    player().pick("menu.me", "name").press("x")
    assert "わたしは ああ" in player(language="ja").labels


@both_sizes
def test_each_pair_has_a_tally_and_every_game_can_be_reached(player, golden, data, board):
    you = player(board)
    you.app.settings.set("name", "Ami")
    counted(you, "bento", ("Ami", ""), 0, PAGE)
    counted(you, "bento", ("Ami", ""), 1, 2)
    you.pick("bento", "menu.records")
    assert you.labels[you.screen.at] == f"Game {PAGE + 2}"
    assert you.pick("Head to head").values == {"Ami": f"{PAGE} : 2"}
    golden(you.handheld, "shell-pairs")
    values = you.press("b").pick("Older games").values
    assert values == {"Newer games": "", "Game 2": "Ami won", "Game 1": "Ami won"}
    for name in "bento-3-rounds", "bento-6-players", "cubes-2-players":
        saves.Save(str(data), example(name, 130 if "rounds" in name else 20)).write()
    golden(player(board).press("a on on").handheld, "shell-continuing")
