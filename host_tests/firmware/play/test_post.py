"""Two people far apart, each with a device of their own, send each other the game."""

import pytest

from host_tests.firmware.shell.fixtures import both_sizes, each_game, written
from host_tests.firmware.shell.player import Player
from picobento.core import record
from picobento.core.game import NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.link import post_office
from picobento.firmware.players.wins import Tally
from picobento.firmware.posting import Office
from picobento.firmware.store import archive, saves
from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards


class Postman:
    def __init__(self):
        self.ready, self.sent = "", []

    def offer(self, text):
        self.ready = text

    def send(self):
        self.sent.append(self.ready)


@pytest.fixture
def office(monkeypatch):
    monkeypatch.setattr(post_office, "office", Office(Postman()))
    return post_office.office.postman


@pytest.fixture
def home(tmp_path, office):
    """Switches that person's device on, with the record of a link if they have one."""

    def switch_on(name, letter="", board="pico-lcd-1.3", language="en"):
        folder = str(tmp_path / name)
        handheld = Handheld(boards.load(board), str(cache.folder()), folder, len(name), language)
        handheld.app.settings.set("welcomed", 1)
        handheld.app.settings.set("name", name)
        handheld.app.animated = 0
        you = Player(handheld)
        return you.open(record.read(letter.splitlines())) if letter else you.press()

    return switch_on


def take_turn(you, office):
    """Only A, until a link has been sent or the game is over. Returns the hands that showed."""
    sent, viewers = len(office.sent), set()
    for _ in range(200):
        viewers.add(you.table.viewer)
        if len(office.sent) > sent or "tour.again" in you.screen.hints():
            return viewers - {NOBODY}
        you.press("on a" if you.where == "shell.dialog" else "a")
    raise AssertionError(you.where)


def set_up(you, name):
    return you.pick("Play by post").press("on a" if name == "cubes" else "a")


def invite(home, office, name="bento", rounds=1):
    you = set_up(home("Ami"), name).pick(*["rounds"] * (rounds - 1), "start")
    take_turn(you, office)
    return office.sent[-1]


@each_game
@pytest.mark.parametrize("rounds", [1, 2])
def test_two_finish_a_game_by_links_alone_and_each_sees_only_their_own_hand(
    home, office, tmp_path, name, rounds
):
    invite(home, office, name, rounds)
    for turn in range(300):
        sent, seat = len(office.sent), 1 - turn % 2
        you = home(("Ami", "Benny")[seat], office.sent[-1])
        you.app.canvas.show = lambda: None
        assert take_turn(you, office) == {seat}
        if len(office.sent) == sent:
            break
    ended = record.read(office.sent[-1].splitlines())
    assert ended.game.finished and (ended.names, len(ended.deals)) == (["Ami", "Benny"], rounds)
    home(("Benny", "Ami")[seat]).press("a").lift().press("a")
    office.ready = ""
    home(ended.names[1 - seat], office.sent[-2])
    assert office.ready == office.sent[-1]  # in case that was never sent
    for seat, person in enumerate(ended.names):
        folder = str(tmp_path / person)
        assert [written(saves.read(folder, e)[0]) for e in archive.entries(folder)] == [
            written(ended)
        ]
        assert Tally(home(person).app.settings, name).wins[0] == (seat in ended.game.winners())


def test_someone_whose_first_visit_is_an_invitation_chooses_their_language(home, office):
    you = home("Benny", invite(home, office), language="")
    assert you.pick("fr").table.asking and tr("key.back") == "Retour"


def test_the_far_turn_is_retold_and_saved_before_that(home, office, tmp_path):
    letter = invite(home, office)
    you = home("Benny")
    you.handheld.open(record.read(letter.splitlines()))
    you.handheld.wait(20)
    assert you.match.moves == [] != saves.read(str(tmp_path / "Benny"), "bento")[0].moves
    assert you.press().table.asking and you.match.moves


@both_sizes
def test_a_game_that_waits_says_for_whom_and_takes_no_move(home, office, golden, board):
    letter = invite(home, office, "cubes")
    you = home("Ami", board=board).press("a").lift()
    golden(you.handheld, "post-waiting")
    assert you.table.message == "Dog's turn. Send the link!"
    you.press("a b next a b a y")
    assert "cubes.swap" not in str(you.screen.items) and set(office.sent) == {letter}
    assert written(you.match).decode() == letter
    golden(set_up(home("Ami", board=board), "bento").handheld, "post-setup")


def changed(letter, old, new):
    assert old in letter
    return letter.replace(old, new, 1)


def test_a_link_that_cannot_follow_is_refused_with_its_reason(home, office, tmp_path):
    first = invite(home, office)
    take_turn(home("Benny", first), office)
    second = office.sent[-1]
    take_turn(home("Cleo", first), office)
    strangers = office.sent[-1]
    take_turn(home("Ami", second), office)
    third = office.sent[-1]
    take_turn(home("Benny", third), office)
    greedy = record.read(office.sent[-1].splitlines())
    greedy.play(next(greedy.game.legal()))
    other = record.read(second.splitlines()).cut(0)
    other.play([*other.game.legal()][-2])
    for letter, why in [
        (first, "old"),
        (second, "old"),
        (strangers, "stranger"),
        (written(other).decode(), "contradicts"),
        (changed(third, "rounds 1", "rounds 2"), "contradicts"),
        (written(greedy).decode(), "your_moves"),
    ]:
        you = home("Ami", letter)
        assert you.screen.text == tr("post." + why)
        assert written(you.press("a").match).decode() == third
        assert saves.under_way(str(tmp_path / "Ami")) == ["bento"]
    assert home("Ami", letter).press("on a").match.moves[: len(greedy.moves)] == greedy.moves


def test_another_browser_has_to_say_that_it_is_the_one_who_is_due(home, office, tmp_path):
    take_turn(home("Benny", invite(home, office)), office)
    letter = office.sent[-1]
    you = home("Cleo", letter)
    assert you.screen.text == "This game is waiting for Ami. Is that you?"
    assert you.press("a").where == "shell.title" and not saves.under_way(str(tmp_path / "Cleo"))
    assert home("Cleo", letter).press("on a").table.viewer == 0
    assert home("Cleo").press("a").lift().table.asking


def test_games_by_post_are_listed_with_the_others_and_offer_no_soso(home, office):
    invite(home, office)
    you = home("Ami").pick("cubes", "menu.new").press("a")
    assert home("Ami").press("a").labels == ["Ami, Dog", "Ami, Dog"]
    you = set_up(home("Ami"), "bento")
    assert not any("Soso" in label for label in you.labels)
    assert you.pick("rounds", "rounds", "rounds").values["Rounds"] == "1"


def test_a_handheld_has_no_post(player):
    assert "Play by post" not in player().labels
