"""The first start, the title, a game's menu and the set-up."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, each_game, store, written
from host_tests.firmware.shell.player import Player, example
from picobento.firmware.assets import language


@both_schemes
def test_the_first_start_asks_for_a_language_and_offers_the_tutorials_once(switch_on, board):
    you = Player(switch_on(board, "")).press()
    assert you.labels == ["English", "Français", "日本語"]
    assert you.press("b").where == "shell.languages"
    assert you.pick("Français").labels[0] == "Apprendre Sushi Bento"
    assert you.pick("Plus tard").where == "shell.title"
    again = Player(switch_on(board, "")).press()
    assert (again.where, language.code) == ("shell.title", "fr")


@each_game
def test_the_welcome_leads_to_a_tutorial(switch_on, name):
    table = Player(switch_on()).press().pick(name).table
    assert (table.director.game.name, type(table.director).__name__) == (name, "Lesson")


@each_game
def test_one_press_in_the_set_up_starts_one_human_against_the_gentlest_computer(player, name):
    you = player().pick(name, "menu.new").press("a").lift()
    assert (you.where, you.match.skills, you.game.rounds) == (name + ".table", [0, 1], 1)
    assert you.table.asking


@both_schemes
def test_the_set_up_makes_the_match_and_is_remembered(player, board):
    you = player(board).pick("bento", "New game")
    you.pick("Players", "Dog").press("prior " * 5 + "a").pick("Chick").press("next " * 6 + "a")
    you.pick("Rounds", "Rounds", "Rounds", "Who starts").press("on a")
    chosen = you.values
    match = you.pick("Start!").match
    assert (match.skills, match.game.rounds, match.game.mover) == ([0, 0, 7], 4, 1)
    assert match.game.options == ("soso",)
    assert you.where == "play.curtain"
    assert player(board).pick("bento", "New game").values == chosen
    assert player(board).pick("cubes", "New game").values["Players"] == "2"


def test_the_first_player_is_always_at_the_table(player):
    you = player().pick("cubes", "New game").point("Players").press("left")
    assert you.point("Youngest").press("left left").values["Youngest"] == "Rabbit"
    assert you.point("Players").press("left").values["Youngest"] == "Cat"


def test_drawing_lots_lets_any_seat_start(player):
    starters = set()
    for seed in range(4):
        you = player(seed=seed)
        you.app.settings.set("setup.cubes", "6 1 0 0 0 0 0 0 0")
        you.pick("cubes", "New game").press("a")
        starters.add(you.game.mover)
    assert len(starters) > 1


def test_a_damaged_set_up_falls_back_to_the_usual_one(player):
    you = player()
    usual = you.pick("bento", "New game").values
    you.press("b").app.settings.set("setup.bento", "9 0 5 x -1 é 7 7 7 2 1 1 1")
    assert you.pick("New game").values == usual


def test_continue_is_first_and_each_game_keeps_its_own_save(player, data):
    assert player().labels == ["Sushi Bento", "Cubes", "Play together", "I am Cat", "Settings"]
    bento = player().pick("bento", "menu.new").press("a").match
    assert player().labels[0] == "Continue Sushi Bento"
    player().pick("cubes", "menu.new").press("a")
    you = player()
    assert you.values[you.labels[you.screen.at]] == "2"
    assert [item[0] for item in you.press("a").screen.items] == ["cubes", "bento"]
    assert you.press("b").pick("bento").labels[0] == "Continue"
    assert written(you.press("a").match) == written(bento)


def test_a_damaged_save_is_explained_and_its_good_part_goes_on(player, data):
    path = store(data, example("bento-2-players", 9))
    path.write_bytes(path.read_bytes() + b"pla\xff")
    you = player().press("a")
    assert "All that came before it is here" in you.screen.text
    assert (you.press("a").where, len(you.match.moves)) == ("play.curtain", 9)


@pytest.mark.parametrize("way", [(), ("cubes",)])
def test_a_lost_save_is_explained_and_leaves_the_menu(player, data, way):
    (data / "cubes.txt").write_bytes(b"\0" * 40)
    you = player().pick(*way).press("a")
    assert "too damaged" in you.screen.text
    assert "Continue" not in you.press("a").labels[0]
    assert (data / "cubes-damaged-1.txt").read_bytes() == b"\0" * 40


def test_a_newer_save_is_explained_and_left_alone(player, data):
    (data / "cubes.txt").write_text("picobento 4\ngame cubes\n")
    you = player().press("a")
    assert "newer picobento" in you.screen.text
    match = you.press("a").pick("cubes", "New game", "Start!").match
    assert (data / "cubes-1.txt").read_bytes() == written(match)
    assert (data / "cubes.txt").read_text() == "picobento 4\ngame cubes\n"


def test_the_battery_gauge_follows_the_charge(player):
    you = player("picopad")
    full = you.handheld.picture()
    you.handheld.hardware.millivolts = 3200
    you.app.restart()
    assert you.press().handheld.picture() != full


def test_a_set_up_from_the_first_release_is_still_offered(player):
    you = player()
    you.app.settings.set("setup.bento", "4 2 3 3 0 2 0 1 1 1")
    match = you.pick("bento", "New game", "Start!").match
    assert (match.skills, match.game.rounds, match.game.options) == ([10, 0, 6, 0], 2, ("soso",))
    assert you.table.seats.animals == [0, 1, 2, 3]


def test_a_pick_shows_before_what_it_leads_to_is_loaded_and_leaves_no_trace(player, monkeypatch):
    you, seen = player(), []
    before = you.handheld.picture()
    monkeypatch.setattr(you.screen, "choose", lambda *_: seen.append(you.handheld.picture()))
    assert you.press("a").handheld.picture() == before != seen[0]
