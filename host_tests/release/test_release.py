"""Every record, save and program of an earlier release gives what it gave.

Each folder holds what that release's own code wrote and answered. It is never brought up to date.
"""

import contextlib
import doctest
import gzip
import itertools
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

import picobento
from host_tests.firmware.link.desk import Desk
from host_tests.firmware.shell.player import Player
from host_tests.release.observations import OBSERVATIONS
from picobento.core.game import HUMAN, NOBODY
from picobento.firmware.players import progress
from picobento.firmware.players.plan import Plan
from picobento.firmware.players.wins import Tally
from picobento.firmware.store import archive, files, results, save_reader, saves
from picobento.firmware.store.settings import Settings
from picobento.tools import cli
from picobento.tools.assets import cache, own
from picobento.tools.builder.build import OWN
from picobento.tools.flash import choices
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

RELEASE = Path(__file__).parent / "1.0.0"
LATER = RELEASE.with_name("1.1.0")
OBSERVED = json.loads((RELEASE / "observed.json").read_text())
BOARDS = json.loads((RELEASE / "boards.json").read_text())
PARTS = "('moves', 'search', 'frame', 'screens', %s'heap', 'records')"
IN_CHANGELOG = [
    (("bench", "--only", "default"), PARTS % "", PARTS % "'wander', "),
    (("match", "--private", "default"), "False", "True"),
    (("match", "--private", "takes"), [0, "_StoreTrueAction"], [0, "BooleanOptionalAction"]),
]


def differences(then, now, path=()):
    """What is lost or changed. Keys may be added, and what was required need no longer be."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "missing"), (*path, key))
    elif then != now and (path[-1], now) != ("required", False):
        yield path, then, now


@pytest.mark.parametrize("name", OBSERVED)
def test_a_program_sees_what_it_saw(name):
    now = json.loads(json.dumps(OBSERVATIONS[name]()))
    for release in RELEASE, LATER:
        then = json.loads((release / "observed.json").read_text())[name]
        assert [change for change in differences(then, now) if change not in IN_CHANGELOG] == []


def test_nothing_that_a_program_could_call_requires_more():
    commands = OBSERVATIONS["flags"]()
    for name, arguments in OBSERVED["flags"].items():
        now = commands[name]
        assert {flag for flag in now if now[flag]["required"]} <= arguments.keys()
    then, now = (
        {**names, **names["Match"]} for names in (OBSERVED["names"], OBSERVATIONS["names"]())
    )
    for name in ("Board", "new", "load", "loads", "legal", "play", "deal", "choose", "record"):
        assert {key for key in now[name] if "default" not in now[name][key]} <= then[name].keys()


@pytest.mark.parametrize("release", [RELEASE, LATER], ids=lambda path: path.name)
def test_the_examples_of_its_manual_hold(release):
    result = doctest.testfile(str(release / "api-examples.txt"), module_relative=False)
    assert result.attempted and not result.failed


@pytest.mark.parametrize("name", BOARDS)
def test_its_board_files_mean_the_same(name):
    board = json.loads(json.dumps(vars(boards.load(RELEASE / "boards" / f"{name}.py"))))
    quicker = (("mode",), 0, 3)  # a file that names no SPI mode gets the best that its panel allows
    assert [change for change in differences(BOARDS[name], board) if change != quicker] == []


@pytest.fixture
def data(tmp_path):
    return shutil.copytree(RELEASE / "data", tmp_path / "data")


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_its_saves_open_whole_and_go_on_in_the_same_file(data):
    entries = saves.under_way(str(data)) + archive.entries(str(data))
    assert entries == ["cubes", "bento", "finished/0002-cubes", "finished/0001-bento"]
    for name in entries:
        save, state = saves.load(str(data), name)
        match = save.match
        [path] = data.rglob(f"{name}.txt")
        text = path.read_text(encoding="utf-8")
        assert (state, list(match.lines())) == (save_reader.WHOLE, text.splitlines())
        assert picobento.load(path).record() == text
        if not match.game.finished:
            move = next(match.game.legal())
            match.play(move)
            assert save.write()
            assert path.read_text(encoding="utf-8") == f"{text}{match.game.text(move)}\n"
    assert contents(data).keys() - {Path("bento.latest")} <= contents(RELEASE / "data").keys()


def test_its_settings_mean_the_same_and_outlast_a_change(data):
    settings, lines = Settings(str(data)), (data / "settings.txt").read_text().splitlines()
    assert not settings.notice
    numbers = [settings.get(key, -1) for key in ("volume", "backlight", "sleep", "animations")]
    assert numbers == [25, 60, 10, 0]
    assert progress.has_learnt(settings, "bento") and not progress.has_learnt(settings, "cubes")
    assert progress.solved(settings, "cubes", range(4)) == [True, False, True, False]
    assert Tally(settings, "cubes").wins == [0, 0, 0, 0, 0, 0, 1]
    plan = Plan("bento", 0)
    plan.read(settings.get("setup.bento", ""))
    assert (plan.rounds, plan.first, plan.options) == (2, NOBODY, ["soso"])
    assert (plan.skills, plan.seated) == ([HUMAN, 10, HUMAN], [0, NOBODY, 2])
    settings.set("player", 2)
    assert settings.save()
    assert (data / "settings.txt").read_text().splitlines() == [*lines, "player 2"]


def test_the_handheld_continues_its_game_and_loses_nothing(data, tmp_path):
    picture = tmp_path / "screen.png"
    assert (
        cli.main(["play", "--data", str(data), "--keys", "a a", "--screenshot", str(picture)]) == 0
    )
    then, now = contents(RELEASE / "data"), contents(data)
    assert now.keys() - then.keys() == {Path("results.txt")}
    del then[Path("settings.txt")]
    assert all(now[path].startswith(content) for path, content in then.items())


def played(path):
    """A record without the lines that say more of who plays it."""
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(("picobento", "animal", "rival")))


def switch_on(folder, seed=0):
    return Player(Handheld(boards.load("picopad"), str(cache.folder()), str(folder), seed)).press()


def test_a_game_of_the_tour_goes_on_against_its_rival(tmp_path):
    data = shutil.copytree(LATER / "host", tmp_path / "host")
    you = switch_on(data).pick("bento", "menu.resume").lift()
    assert you.table.seats.rival() == 1
    assert played(data / "bento.txt").startswith(played(LATER / "host/bento.txt"))


def test_a_linked_game_with_ones_own_set_goes_on(tmp_path):
    folders = [shutil.copytree(LATER / name, tmp_path / name) for name in ("host", "guest")]
    two = Desk(2, lambda at: switch_on(folders[at], at))
    two.press(0, "a a").press(1, "a").until(two.seated).play(3)
    then = played(LATER / "host/cubes.txt")
    host, guest = (played(folder / "cubes.txt") for folder in folders)
    assert host == guest != then and host.startswith(then)


def test_its_set_and_language_files_are_taken(tmp_path):
    files = ["--set", str(LATER / "bag.txt"), "--lang", str(LATER / "de.txt")]
    shot = ["--data", str(tmp_path), "--keys", "a", "--screenshot", str(tmp_path / "screen.png")]
    assert cli.main(["play", *files, *shot]) == 0


def test_a_flash_keeps_the_set_and_language_that_it_installed():
    board = {
        choices.OWN_1: (LATER / "own.txt").read_bytes(),
        choices.PACK_1: gzip.decompress((LATER / "assets.pack.gz").read_bytes()),
    }
    kept = own.with_kept(own.NOTHING, choices.recall(board.get)[OWN], ())
    assert list(kept.sets["cubes"].lines())[0] == "cube rrrrbbbb 9"
    assert (kept.code, kept.texts["games.cubes"]) == ("de", "Würfel")
    assert cache.folder(kept).is_dir()


def test_the_save_that_1_0_set_aside_is_in_the_list(tmp_path):
    data = shutil.copytree(RELEASE / "opened", tmp_path / "data")
    you = switch_on(data).pick("English")
    assert [saved.seats.count for saved in you.pick("menu.resume").screen.games] == [2, 5]
    assert you.press("on a").match.moves
    assert (data / "bento.txt").read_bytes() == (
        RELEASE / "opened/bento-replaced-1.txt"
    ).read_bytes()


@pytest.mark.parametrize("cut", range(14))
def test_a_familys_games_keep_their_people_wherever_the_power_is_cut(tmp_path, monkeypatch, cut):
    data, calls = shutil.copytree(LATER / "family", tmp_path / "data"), itertools.count(1)

    def cutting(call):
        return lambda *args: sys.exit() if next(calls) == cut else call(*args)

    with monkeypatch.context() as patch, contextlib.suppress(SystemExit):
        patch.setattr(os, "rename", cutting(os.rename))
        patch.setattr(files, "write", cutting(files.write))
        switch_on(data)
    you = switch_on(data)
    assert you.pick("menu.resume").labels == ["Ami, Dog", "Ami, Dog, Chick +1", "Chick, Pip"]
    assert you.press("b").pick("cubes", "menu.records").values == {"Game 1": "Ami won"}
    assert (you.screen.wins, you.screen.scores[0]) == (list("1000000"), "1/1")
    assert you.press("b b").pick("bento", "menu.records").values == {"Game 2": "Noro won"}
    assert len([*results.lines(str(data))]) == 2
    for path in (LATER / "family").rglob("[0bc]*.txt"):
        assert played(data / path.relative_to(LATER / "family")) == played(path)
