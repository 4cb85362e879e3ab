"""A finger on the simulated handheld."""

import random

import pytest

from host_tests.firmware.conftest import switch_on  # noqa: F401
from host_tests.firmware.play.test_post import Postman
from host_tests.firmware.shell.fixtures import each_game
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.solver import learn
from host_tests.tools.touch.toucher import Toucher, middle, tries
from picobento.firmware.input.idle import ASLEEP, DIM_MS, MINUTE_MS
from picobento.firmware.input.presses import STILL_MS
from picobento.firmware.link import post_office
from picobento.firmware.posting import Office
from picobento.firmware.screens.cubes.choice import CUBE
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.ui.menu import ARROW
from picobento.tools.builder import build
from picobento.tools.touch.surface import SWIPE
from picobento.tools.wiring import boards

square_and_wide = pytest.mark.parametrize("board", ["pico-lcd-1.3", "pico-lcd-2"])


@pytest.fixture
def toucher(switch_on):  # noqa: F811
    def start(board="pico-lcd-1.3", animated=False):
        handheld = switch_on(board)
        handheld.app.settings.set("welcomed", 1)
        handheld.app.animated, handheld.device.effort = animated, 5
        handheld.app.canvas.show = lambda: None  # the simulated panel would take most of the time
        return Toucher(handheld)

    return start


@pytest.fixture
def asked(toucher):
    you = toucher()
    you.app.push(Dialog(you.app, "?", ("1", "2", "3")))
    return you.press()


def test_no_handheld_has_any_of_it():
    assert [
        name for name in build.modules(boards.load("pico-lcd-1.3"), None) if "touch" in name
    ] == []


def test_a_tap_brings_the_cursor_and_a_second_confirms(asked):
    dialog = asked.screen
    asked.tap(*asked.row(2))
    assert (asked.screen, dialog.at) == (dialog, 2)
    asked.tap(*asked.row(2))
    assert dialog.answer == 2


def test_a_tap_beside_the_choices_and_a_drag_from_one_do_nothing(asked):
    dialog, (x, y) = asked.screen, asked.row(0)
    asked.tap(2, 2).tap(x, dialog.y + 6).stroke((x, y), (x + 40, y))
    assert (asked.screen, dialog.at) == (dialog, 0)
    asked.stroke((x, y), (x + 6, y + 9))  # a child's tap wobbles
    assert dialog.answer == 0


def test_a_finger_that_landed_on_another_screen_does_nothing(asked):
    first, point = asked.screen, asked.row(0)
    asked.finger.land(*point)
    asked.app.push(second := Dialog(asked.app, "!", ("1", "2", "3")))
    asked.press().finger.lift(*point)
    assert asked.press().app.stack[-2:] == [first, second]


def test_a_tap_in_the_dark_only_turns_the_light_on(asked):
    dialog = asked.screen
    for ms in DIM_MS, 5 * MINUTE_MS:
        asked.app.idle.tick(ms)
    assert asked.app.idle.state == ASLEEP
    assert asked.tap(*asked.row(0)).screen is dialog
    assert asked.app.idle.state != ASLEEP


def test_hammering_the_picture_neither_moves_nor_answers_what_comes_up_unbidden(asked):
    dialog, handheld = asked.screen, asked.handheld
    asked.tap(*asked.row(1)).app.hush()
    for at in (0, 1, 2, 2) * 3:
        handheld.wait(250)
        asked.finger.land(*asked.row(at))
        asked.finger.lift(*asked.row(at))
    assert (asked.screen, dialog.at) == (dialog, 1)
    handheld.wait(STILL_MS)
    asked.tap(*asked.row(1))
    assert dialog.answer == 1


def test_an_error_under_a_tap_reaches_the_crash_screen(asked):
    asked.screen.press = lambda button: 1 // 0
    asked.finger.land(*asked.row(1))
    asked.finger.lift(*asked.row(1))
    assert asked.press().where == "shell.crash"


def test_the_arrows_of_a_value_step_it_each_way(toucher):
    you = toucher().pick("pause.settings")
    menu = you.screen
    at = next(at for at, item in enumerate(menu.items) if "light" in item[0])
    _, y = you.row(at)
    you.tap(*you.row(at))
    before = menu.items[at]
    you.tap(menu.value_span(before)[0] - ARROW // 2, y)
    assert menu.items[at] != before
    you.tap(menu.x + menu.w - ARROW, y)
    assert menu.items[at] == before


def test_a_drag_scrolls_a_menu_and_stops_at_its_ends(toucher):
    you = toucher().pick("cubes", "menu.new")
    if you.where != "shell.setup":
        you.choose(len(you.screen.items) - 1)
    menu = you.screen
    menu.place(menu.y, menu.w, 60)
    you.drag((0, 0, 240, 400), 0, -800)
    assert menu.first == len(menu.items) - menu.rows > 0
    you.drag((0, 0, 240, 40), 0, 800)
    assert menu.first == 0


def test_only_its_button_lifts_the_curtain(toucher):
    you = toucher().open(example("bento-5-players", 0))
    while you.where != "play.curtain":
        you.play(next(iter(you.game.legal())))
    curtain = you.screen
    for point in (20, 20), (120, 170):
        you.handheld.wait(STILL_MS)
        you.tap(*point)
    assert you.screen is curtain
    you.handheld.wait(STILL_MS)
    assert you.tap(*middle(*curtain.gauge())).screen is you.table


@square_and_wide
def test_a_drag_turns_the_building_whatever_is_being_chosen(toucher, board):
    you = toucher(board).open(example("cubes-2-players", 0)).lift()
    stage, choice = you.table.stage, you.table.steering.choice
    you.drag(stage.layout.field, -SWIPE, 0)
    assert stage.scene.building.turns == 1
    ghost = you.press("a").table.steering.choice.ghost
    you.drag(stage.layout.field, 2 * SWIPE, 0)
    assert (stage.scene.building.turns, choice.ghost) == (3, ghost)
    assert choice.phase != CUBE


@each_game
def test_the_seats_open_the_menu(toucher, name):
    assert toucher().open(example(name + "-2-players", 0)).lift().tap(120, 8).where == "play.pause"


@each_game
@square_and_wide
def test_a_tutorial_by_touch_alone(toucher, board, name):
    you = learn(toucher(board).pick(name, "menu.learn"))
    assert you.where == "play.cheer"


@square_and_wide
@pytest.mark.parametrize("record", ["bento-2-players", "cubes-2-players", "cubes-steady"])
def test_any_move_of_a_whole_game_can_be_made_by_touch(toucher, board, record):
    you = toucher(board).open(example(record, 0)).lift()
    assert you.finish(random.Random(1)).game.finished


@pytest.mark.parametrize("record", ["bento-soso", "cubes-steady"])
def test_wild_touches_break_nothing(toucher, record):
    you, rng = toucher(animated=True).open(example(record, 8, (0, 1))), random.Random(2)
    for _ in range(600):
        x, y = rng.randrange(240), rng.randrange(240)
        reach = rng.choice((0, 0, 0, 120))
        you.finger.land(x, y)
        you.handheld.wait(rng.choice((0, 8)))
        you.finger.lift(x + rng.randint(-reach, reach), y + rng.randint(-reach, reach))
        you.handheld.wait(rng.choice((4, 40, 40, STILL_MS)))
        assert you.where != "shell.crash"


def test_a_wheel_steps_what_a_drag_would(toucher):
    you = toucher().open(example("cubes-2-players", 0)).lift()
    you.finger.roll(*middle(*you.table.stage.layout.field), -1)
    assert you.press().table.stage.turns == 3


def test_a_turn_by_post_is_made_and_sent_by_touch(toucher, monkeypatch):
    monkeypatch.setattr(post_office, "office", Office(postman := Postman()))
    you = toucher()
    you.pick(*[key for key, _, label, _ in you.screen.items if label == "Play by post"])
    you.choose(0).pick("start")
    for _ in tries():
        if postman.sent:
            break
        if you.screen is you.table and you.table.asking:
            you.play(you.worth_making()[0])
        else:
            you.press("a")
    assert "\nplace " in postman.sent[0]


@each_game
def test_the_hints_of_the_last_results_play_again(toucher, name):
    you = toucher().open(example(name + "-2-players", 0, (0, 1))).lift()
    ended = you.finish(random.Random(1))
    for _ in tries():
        if not you.where.endswith(".results"):
            break
        you.press("a")
    assert you.match is not ended and not you.game.finished
