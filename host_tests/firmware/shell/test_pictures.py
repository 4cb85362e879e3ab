"""Golden pictures of the shared screens, and the pictures of a record."""

import pytest
from PIL import Image, ImageSequence

from host_tests.firmware.shell.fixtures import both_sizes, each_game, store
from host_tests.firmware.shell.player import Player, example
from picobento.firmware import looking_back
from picobento.firmware.play import replay
from picobento.firmware.screens.play.cheer import Cheer
from picobento.firmware.screens.shell import about, crash, title
from picobento.tools.errors import UserError
from picobento.tools.replay.pictures import write_replay


@pytest.fixture(autouse=True)
def any_release(monkeypatch):
    for screen in about, title:
        monkeypatch.setattr(screen, "VERSION", "1.0.0")


@both_sizes
def test_the_menus_look_as_pinned(switch_on, golden, data, board):
    you = Player(switch_on(board, "")).press()
    golden(you.handheld, "shell-languages")
    golden(you.press("a").handheld, "shell-welcome")
    store(data, example("bento-2-players", 9))
    golden(you.press("b").handheld, "shell-title")
    golden(you.pick("bento").handheld, "shell-game")
    golden(you.pick("New game").point("Dog").handheld, "shell-setup")
    golden(you.press("a").handheld, "shell-pick")
    other = store(data, example("bento-5-players", 9), "bento-1")
    golden(you.press("b b").pick("menu.resume").press("x").handheld, "shell-dialog")
    other.unlink()
    you.app.settings.set("solved.bento", "11101")
    golden(you.press("b b").pick("Puzzles").handheld, "shell-puzzles")
    golden(you.press("b b").pick("I am Cat").handheld, "shell-player")
    golden(you.pick("Write my name").press("a next a").handheld, "shell-naming")
    golden(you.press("b b b b").pick("Play together").handheld, "link-lobby")
    golden(you.press("b").pick("Settings").handheld, "shell-settings")
    golden(you.pick("About").handheld, "shell-about")
    golden(you.press("b").pick("Test screen and buttons").handheld, "shell-hardware")
    golden(you.press("b b").pick("Language", "Langue").press("b").handheld, "shell-title-ja")


@both_sizes
def test_the_screens_around_a_game_look_as_pinned(player, golden, data, board):
    store(data, example("cubes-2-players"))
    you = player(board).press("a").read_results().press("b")
    golden(you.pick("Wins and replays").handheld, "shell-records")
    store(data, example("cubes-4-players", 14))
    you = player(board).press("a")
    golden(you.handheld, "shell-curtain")
    you.table.draw = lambda canvas: canvas.clear(0)  # a table has golden pictures of its own
    you.table.palette = "shell"
    golden(you.press("a y").handheld, "shell-pause")
    golden(you.pick("Last turns").handheld, "shell-log")
    you.app.push(Cheer(you.app, "lesson.done", "lesson.ready", ("menu.new", "lesson.later")))
    golden(you.press().handheld, "shell-cheer")
    you.app.restart(iter([crash.Crash(you.app, MemoryError())]))
    golden(you.press().handheld, "shell-crash")


@each_game
def test_a_gif_starts_at_the_deal_and_has_a_picture_a_step(tmp_path, name):
    write_replay(example(name + "-2-players", 1), tmp_path / "one.gif", "picopad")
    write_replay(example(name + "-2-players", 8), tmp_path / "game.GIF", "picopad")
    one, game = (
        [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(tmp_path / file))]
        for file in ("one.gif", "game.GIF")
    )
    assert len(one) == 2 < len(game) <= 9
    assert game[0].size == (320, 240)
    assert game[0].tobytes() == one[0].tobytes() != game[-1].tobytes()


@each_game
def test_a_png_shows_the_last_position(tmp_path, name):
    pictures = set()
    for moves in 0, 8, None:
        write_replay(example(name + "-2-players", moves), tmp_path / "game.png", "pico-lcd-1.3")
        with Image.open(tmp_path / "game.png") as picture:
            assert (picture.format, picture.size) == ("PNG", (240, 240))
            pictures.add(picture.convert("RGB").tobytes())
    assert len(pictures) == 3


@each_game
def test_a_records_picture_is_what_the_panel_shows(tmp_path, player, name):
    match = example(name + "-2-players", 8)
    write_replay(match, tmp_path / "game.png", "picopad")
    you = player("picopad")
    you.app.restart(looking_back.watch(you.app, match, replay.END))
    with Image.open(tmp_path / "game.png") as picture:
        assert picture.convert("RGB").tobytes() == you.press().handheld.picture().tobytes()


def test_a_picture_that_cannot_be_written_gets_one_line(tmp_path):
    with pytest.raises(UserError, match="game.png: can't write it"):
        write_replay(example("cubes-2-players", 0), tmp_path / "no" / "game.png", "picopad")
