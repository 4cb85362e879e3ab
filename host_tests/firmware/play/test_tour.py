"""The tour of the ten rivals."""

import os
import shutil

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, both_sizes, each_game, store
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.rivalry import finish, leave_finished
from picobento.core.games import GAMES
from picobento.firmware.games import TABLETOPS
from picobento.firmware.players import tour, wins
from picobento.firmware.players.plan import Plan
from picobento.firmware.store import files
from picobento.tools.assets import art
from picobento.tools.builder import sources

RIVALS = range(1, tour.RIVALS + 1)


def at_rival(you, name, rival, losses=0):
    you.app.settings.set("tour." + name, rival - 1)
    you.app.settings.set("lost." + name, losses)
    return you.pick(name, "menu.tour")


def standing(you, name, player=0):
    settings = you.app.settings
    beaten = tour.beaten(settings, player, name)
    return beaten, wins.losses(settings, name, min(beaten + 1, tour.RIVALS))


@each_game
def test_pressing_only_a_leads_from_a_games_menu_to_the_first_rival(player, name):
    you = player().pick(name).press("a a a").lift()
    assert (you.match.skills, you.game.rounds, you.game.options) == ([0, 1], 1, ())
    assert (you.table.seats.name(1), you.table.asking) == ("Noro", True)


@each_game
def test_the_tour_brings_in_every_option_and_announces_each_when_it_first_comes(name):
    met = set()
    for rival in RIVALS:
        plan, stage = Plan(name, 0), TABLETOPS[name].stages[rival - 1]
        plan.meet(rival, stage)
        assert plan.skills[1] == max(plan.skills) == rival
        used = {*plan.options, *["rounds"] * (plan.rounds > 1), *["guests"] * len(plan.skills[2:])}
        assert used - met <= {stage[0]}
        met |= used
    assert met == {*GAMES[name].options, "rounds", "guests"}


def test_every_face_is_its_own_and_right_in_every_palette():
    folder = sources.folder("firmware") / "art"
    faces = art.read_sheet(folder / "faces.txt")["face"]
    faces += [art.read_sheet(folder / f"rival-{rival}.txt")["face"][0] for rival in RIVALS]
    assert len({str(face) for face in faces}) == 16
    assert max(max(row) for face in faces for row in face) < 8


@each_game
def test_a_win_opens_the_next_rival_and_a_loss_or_an_old_rival_does_not(player, name):
    you = finish(player(), name, 1, False).read_results()
    assert (standing(you, name), you.screen.text[:17]) == ((0, 1), "Oh... did I win? ")
    assert you.press("a").where == "tour.meeting"
    you = finish(you, name, 1, True).read_results().press("a")
    assert (standing(you, name), you.where, you.screen.at) == ((1, 0), "tour.map", 2)
    for won in True, False:
        assert standing(finish(you, name, 1, won), name) == (1, 0)


def test_a_free_game_opens_no_rival(player, data):
    match = example("cubes-2-players")
    match.skills = [0 if seat in match.game.winners() else 10 for seat in (0, 1)]
    store(data, match)
    you = player().press("a")
    assert (wins.Tally(you.app.settings, "cubes").beat[10], standing(you, "cubes")) == (1, (0, 0))


def test_another_record_in_the_place_of_a_rivals_game_is_a_free_game(player, data):
    at_rival(player(), "cubes", 10).press("a a")
    store(data, example("cubes-2-players", 4, (0, 1)))
    assert player().press("a").table.seats.name(1) == "Dog"


@pytest.mark.parametrize("won", [True, False])
def test_a_result_is_counted_once_wherever_the_power_is_cut(player, data, monkeypatch, won):
    class Cut(BaseException):
        pass

    def cutting(call):
        def counted(*args):
            left.append(None)
            if len(left) == cut:
                raise Cut
            return call(*args)

        return counted

    for cut in range(1, 100):  # noqa: B007
        left = []
        shutil.rmtree(data)
        data.mkdir()
        (data / "settings.txt").write_text("picobento-settings 1\ntour.cubes 2\nlost.cubes 1\n")
        leave_finished(player().app, "cubes", 3, won)
        you = player()
        with monkeypatch.context() as patch:
            for call in "rename", "remove":
                patch.setattr(os, call, cutting(getattr(os, call)))
            patch.setattr(files, "write", cutting(files.write))
            try:
                you.press("a")
                break
            except Cut:
                pass
        if (data / "cubes.txt").exists():
            player().press("a")
        assert standing(player(), "cubes") == ((3, 0) if won else (2, 2))
    assert 3 < cut < 99


def test_each_player_has_their_own_rival(player):
    you = player()
    you.app.settings.set("player", 2)
    leave_finished(you.app, "bento", 1, True)
    you.app.settings.set("player", 1)
    you.app.restart()
    you.press("a").read_results().press("a")
    assert [standing(you, "bento", who)[0] for who in (0, 1)] == [0, 1]
    assert (you.screen.at, standing(you, "cubes", 1)[0]) == (2, 0)


@pytest.mark.parametrize(("level", "rival"), [(1, 3), (2, 7), (3, 10)])
def test_a_win_against_a_level_in_the_first_release_is_a_head_start(player, data, level, rival):
    (data / "settings.txt").write_text(f"picobento-settings 1\nbeat.bento.{level} 1\n")
    assert player().pick("bento", "menu.tour").screen.at == rival
    assert player().pick("cubes", "menu.tour").screen.at == 1
    assert standing(finish(player(), "bento", rival, True), "bento") == (rival, 0)


def test_a_resumed_game_shows_its_rivals_and_the_map_leads_back_to_it(player):
    at_rival(player(), "cubes", 7).press("a a")
    you = player().pick("cubes", "menu.tour").press("a").pick("Continue")
    assert [you.table.seats.name(seat) for seat in range(4)] == ["Cat", "Finn", "Pip", "Zuzu"]


def test_a_rivals_game_replaces_no_save(player, data):
    path = store(data, example("bento-2-players", 9))
    before = path.read_bytes()
    you = player().pick("bento", "menu.tour").press("a a a")
    assert (you.table.seats.name(1), (data / "bento-1.txt").read_bytes()) == ("Noro", before)


def test_a_run_of_losses_brings_a_handicap_that_grows_and_an_easier_rival(player):
    assert at_rival(player(), "bento", 8, 1).press("a").labels == ["Let's play!"]
    you = at_rival(player(), "bento", 8, 2).press("a")
    assert you.labels == ["Go easy on me", "Let's play!", "Play Finn"]
    assert you.pick("Play Finn").screen.rival == 7
    you = at_rival(player(), "bento", 8, 3).press("a a")
    assert (you.match.skills, you.game.rounds, you.game.options) == ([0, 5], 1, ())
    assert you.table.seats.name(1) == "Fuku"


@each_game
def test_with_the_first_rivals_hints_pressing_only_a_wins(player, name):
    you = at_rival(player(), name, 1, 2).press("a").pick("Give me hints")
    you.app.device.effort, you.app.canvas.show = 5, lambda: None
    while you.where != "tour.parting":
        you.press("on a" if you.where == "shell.dialog" else "a")
    assert standing(you, name) == (1, 0)


def test_the_snail_takes_longer_over_a_move_than_the_bee(player, data):
    def time_taken(rival):
        you = at_rival(player(), "cubes", rival).press("a a").lift()
        you.table.offer(you.game.parse(["done"]))
        you.handheld.step()
        start, made = you.handheld.hardware.now, len(you.match.moves)
        while len(you.match.moves) == made:
            you.handheld.wait(20)
        (data / "cubes.txt").unlink()
        return you.handheld.hardware.now - start

    assert time_taken(1) - time_taken(3) > 500


@both_schemes
def test_the_map_reaches_every_open_rival_and_no_other(player, board):
    you = at_rival(player(board), "cubes", 6)
    keys = "back back prior prior prior prior prior next next next next prior prior next next back"
    assert {you.press(key).screen.at for key in (keys + " on" + " prior" * 6).split()} >= {
        1,
        2,
        3,
        4,
        5,
    }
    assert max(you.press(key).screen.at for key in (keys + " next" * 9).split()) == 6


def test_a_kept_game_of_the_tour_keeps_its_rival(player):
    you = finish(player(), "cubes", 1, False).read_results().press("b b").pick("menu.records")
    assert you.values == {"Game 1": "Noro won"}
    assert you.press("a").table.seats.name(1) == "Noro"


@both_sizes
def test_the_tour_looks_as_pinned_and_ends_with_a_crown(player, golden, board):
    you = at_rival(player(board), "bento", 6)
    golden(you.handheld, "tour-map")
    golden(you.press("a").handheld, "tour-meeting")
    golden(at_rival(player(board), "bento", 10, 2).press("a").handheld, "tour-help")
    you = player(board)
    you.app.settings.set("tour.bento", 9)
    golden(finish(you, "bento", 10, True).read_results().handheld, "tour-parting")
    golden(you.press("a").handheld, "tour-ending")
    assert (you.press("a").where, standing(you, "bento")) == ("tour.map", (10, 0))


@each_game
@pytest.mark.parametrize("losses", [0, 2])
def test_each_rivals_page_names_all_the_terms_of_its_game(player, name, losses):
    for rival in RIVALS:
        you, said = at_rival(player(), name, rival, losses).press("a"), []
        paragraph, plan = you.app.canvas.paragraph, you.screen.plan
        you.app.canvas.paragraph = lambda text, *rest: said.append(text) or paragraph(text, *rest)  # noqa: B023
        you.point("tour.play").app.repaint()
        said.clear()
        page = "".join(you.press() and said).lower()
        words = {"soso": "soso", "steady": "steady", "raise-others": "others take"}
        wanted = [words[option] for option in plan.options]
        wanted += [str(plan.rounds)] * (plan.rounds > 1) + ["players"] * len(plan.skills[2:])
        assert [word for word in wanted if word not in page] == [], rival
