"""The settings, and the test of the hardware."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes
from host_tests.firmware.shell.player import Player, example
from picobento.firmware.assets import language
from picobento.firmware.ui import sound


def test_every_setting_acts_at_once_and_outlasts_a_power_cut(player, switch_on):
    you = player("picopad", animated=True).pick("Settings")
    hardware = you.handheld.hardware
    bright = hardware.brightness()
    you.point("Brightness").press("left")
    dimmed = hardware.brightness()
    assert dimmed < bright
    you.pick("Volume", "Sleep after", "Animations", "Language")
    assert (you.app.sound.volume, you.app.animated, language.code) == (75, 0, "fr")
    chosen = you.values
    again = Player(switch_on("picopad", "")).press().pick("Réglages")
    assert again.values == chosen
    assert again.handheld.hardware.brightness() == dimmed


def test_a_setting_is_stored_by_the_press_that_changes_it(player, switch_on):
    player().pick("Settings").handheld.press("a 0")
    assert switch_on(language="").app.settings.get("language", "") == "fr"


def test_with_the_volume_off_no_note_sounds(player):
    you = player("picopad").pick("Settings").point("Volume")
    you.handheld.tap("down")
    assert you.handheld.hardware.note()[0]
    assert you.point("Volume").press("left left").values["Volume"] == "Off"
    you.handheld.wait(200)
    you.handheld.tap("down")
    assert you.handheld.hardware.note() == (0, 0)


@pytest.mark.parametrize("tune", range(len(sound.SOUNDS)))
def test_a_tune_is_brief_and_ends_in_silence(player, tune):
    you = player("picopad")
    you.app.sound.play(tune)
    assert 500 < you.handheld.hardware.note()[0] < 2200
    you.handheld.wait(1200)
    assert you.handheld.hardware.note() == (0, 0)


def test_a_board_is_offered_only_the_settings_that_it_has(player):
    you = player()
    you.app.device.has_backlight = False
    assert not {"Volume", "Brightness"} & set(you.pick("Settings").labels)


def test_settings_that_cannot_be_kept_say_so(player, data):
    (data / "settings.txt").write_text("picobento-settings 2\n")
    assert not player().press("a").pick("Settings", "Animations").screen.saved


@both_schemes
def test_the_hardware_test_sees_each_button_and_b_twice_leaves_it(player, board):
    you = player(board).pick("Settings", "Test screen and buttons")
    keys = [key for key in you.handheld.hardware.board.buttons if key != "press"]
    pictures = set()
    for key in keys:
        you.handheld.press(key)
        you.handheld.wait(100)
        pictures.add(you.handheld.picture().tobytes())
    assert len(pictures) == len(keys) == you.screen.seen.bit_count()
    assert you.press("a b").where == "shell.hardware"
    assert you.press("b").where == "shell.settings"


@both_schemes
def test_the_hardware_test_draws_on_all_four_edges(player, board):
    picture = player(board).pick("Settings", "Test screen and buttons").handheld.picture()
    w, h = picture.size
    for edge in (0, 0, w, 1), (0, h - 1, w, h), (0, 0, 1, h), (w - 1, 0, w, h):
        ((_, colour),) = picture.crop(edge).getcolors()
        assert min(colour) > 200


def test_a_new_language_reaches_the_table_behind_the_menu(player):
    you = player().open(example("bento-2-players", 0))
    changed = you.press("y").pick("Settings", "Language").press("b").handheld.picture()
    assert changed == player(language="fr").open(example("bento-2-players", 0)).handheld.picture()
