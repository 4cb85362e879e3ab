import pytest

from picobento.firmware.app import STILL_MS, WORK_MS
from picobento.firmware.input.battery import AGAIN_MS, LOOK_MS, WARNING_MS
from picobento.firmware.input.buttons import DOWN
from picobento.firmware.input.idle import DIM_MS, MINUTE_MS, USUAL_SLEEP
from picobento.firmware.screens.shell.dialog import Dialog


def pass_time(handheld, ms):
    for _ in range(ms // 1000):
        handheld.hardware.now += 1000
        handheld.step()


def asking(switch_on):
    handheld = switch_on("picosystem")
    handheld.settle()
    handheld.app.push(Dialog(handheld.app, "?", ("1", "2")))
    handheld.settle()
    return handheld


def test_an_idle_screen_dims_then_sleeps_and_a_press_only_wakes_it(switch_on):
    handheld = asking(switch_on)
    picture, bright = handheld.picture(), handheld.hardware.brightness()
    pass_time(handheld, DIM_MS + 1000)
    assert 0 < handheld.hardware.brightness() < bright
    pass_time(handheld, USUAL_SLEEP * MINUTE_MS)
    assert handheld.hardware.panel.asleep and handheld.hardware.brightness() == 0
    handheld.press("down")
    assert handheld.picture() == picture and handheld.hardware.brightness() == bright


def test_a_press_on_a_dimmed_screen_counts(switch_on):
    handheld = asking(switch_on)
    pass_time(handheld, DIM_MS + 1000)
    handheld.press("down")
    assert handheld.screen.at == 1


def test_sleep_can_be_turned_off(switch_on):
    handheld = asking(switch_on)
    handheld.app.settings.set("sleep", 0)
    bright = handheld.hardware.brightness()
    pass_time(handheld, 30 * MINUTE_MS)
    assert handheld.hardware.brightness() == bright and not handheld.hardware.panel.asleep


@pytest.mark.parametrize(("linked", "megahertz"), [(False, 48), (True, 125)])
def test_the_clock_is_slow_while_it_sleeps_unless_the_link_is_open(switch_on, linked, megahertz):
    handheld = switch_on("picopad")
    port = handheld.device.open_link()
    if not linked:
        port.close()
    pass_time(handheld, DIM_MS + USUAL_SLEEP * MINUTE_MS)
    assert handheld.hardware.panel.asleep
    assert handheld.hardware.peripheral_hz == megahertz * 1_000_000
    handheld.press("down")
    assert handheld.hardware.peripheral_hz == 125_000_000


def test_a_low_battery_is_shown_now_and_then_and_takes_no_press(switch_on):
    handheld = asking(switch_on)
    handheld.app.settings.set("sleep", 0)
    usual = handheld.picture()
    pass_time(handheld, LOOK_MS + 1000)
    assert handheld.picture() == usual
    handheld.hardware.millivolts = 2850
    for pause in LOOK_MS, AGAIN_MS:
        pass_time(handheld, pause + 1000)
        assert handheld.picture() != usual
        handheld.press("down")
        assert handheld.screen.at == 1
        handheld.press("up")
        pass_time(handheld, WARNING_MS)
        assert handheld.picture() == usual


def test_spare_time_comes_just_after_a_press_or_once_all_has_long_been_still(switch_on):
    handheld, turns = asking(switch_on), []
    app, hardware = handheld.app, handheld.hardware

    def show_slowly():
        hardware.now += WORK_MS

    def question():
        yield 0
        handheld.screen.invalidate()

    def rests_after(ms):
        hardware.now += ms
        app.step()
        return app.rest()

    app.spare_time, app.canvas.show = turns.append, show_slowly
    assert rests_after(STILL_MS) and not rests_after(STILL_MS)  # there is no more to do
    handheld.screen.run(question())
    while app.busy():
        app.step()
    assert not rests_after(STILL_MS // 2) and rests_after(STILL_MS)
    app.presses.queue.append(DOWN)
    assert rests_after(0) and turns[1:] == [True, True]
