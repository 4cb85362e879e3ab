"""Sound keeps its time, whatever the loop is doing."""

import pytest

from picobento.firmware.store import files
from picobento.firmware.ui import sound
from picobento.firmware.ui.sound import BEAT_MS, CONFIRM, TICK, WIN


@pytest.fixture
def handheld(switch_on):
    handheld = switch_on("picopad")
    handheld.settle()
    return handheld


def heard(handheld, ms):
    """Each note in turn, with the time at which it began."""
    notes = [(0, handheld.hardware.note()[0])]
    for time in range(1, ms):
        handheld.wait(1)
        if handheld.hardware.note()[0] != notes[-1][1]:
            notes.append((time, handheld.hardware.note()[0]))
    return notes


def test_a_note_ends_though_the_loop_is_busy(handheld):
    handheld.app.sound.play(TICK)
    handheld.hardware.now += BEAT_MS - 1
    assert handheld.hardware.note()[0]
    handheld.hardware.now += 10
    assert handheld.hardware.note() == (0, 0)


def test_a_late_note_keeps_the_beat(handheld):
    handheld.app.sound.play(WIN)
    handheld.hardware.now += 4 * BEAT_MS + 9
    handheld.step()
    assert heard(handheld, 150)[1][0] == 4 * BEAT_MS - 9


def test_no_note_sounds_through_a_write_and_the_tune_then_goes_on(handheld, tmp_path):
    def lines():
        yield str(handheld.hardware.note())

    handheld.app.sound.play(CONFIRM)
    files.write(str(tmp_path / "heard.txt"), "wb", lines())
    assert (tmp_path / "heard.txt").read_text() == "(0, 0)\n"
    assert [hertz for _, hertz in heard(handheld, 200)] == [0, 1046, 1568, 0]


@pytest.mark.parametrize("game", sound.THEMES)
def test_a_theme_is_short_outlasts_a_cursors_ticks_and_has_its_own_setting(handheld, game):
    voice = handheld.app.sound
    voice.theme(game)
    voice.play(TICK)
    notes = heard(handheld, 4000)
    assert len(notes) > 15 and notes[-1][1] == 0
    voice.music = 0
    voice.theme(game)
    assert not voice.tune
    voice.play(TICK)
    assert handheld.hardware.note()[0]


def test_each_kind_of_event_sounds_different():
    assert len(set(sound.SOUNDS)) == len(sound.SOUNDS)
