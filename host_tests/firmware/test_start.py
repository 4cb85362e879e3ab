"""Power-on, from the built files on littlefs under the PC's MicroPython."""

import re

import pytest

from host_tests.tools.flash.stand_in import StandIn, built
from picobento.firmware.boot.files import READY
from picobento.firmware.input.buttons import B
from picobento.tools.builder import build
from picobento.tools.flash.install import UNFINISHED
from picobento.tools.wiring import boards

SETTING_UP = "Setting up picobento. This takes a few seconds, and only once."
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@pytest.fixture(scope="module")
def game():
    return built("picopad")


def at_ctrl_c(action):
    """Source that does `action` in the game's last wait, which Ctrl-C then cuts short."""
    return (
        "def wait_then_photograph(ms, wait=wait_then_photograph):\n"
        f" if hardware.now + ms > settings['run_ms']: {action}\n"
        " wait(ms)"
    )


def colours(picture):
    return {colour for _, colour in picture.getcolors()}


def test_a_button_held_at_power_on_skips_the_game(tmp_path, game):
    said, picture = StandIn(tmp_path, game, board="picopad").boot(held=B)
    assert "the game is skipped" in said and "KeyboardInterrupt" not in said
    assert colours(picture) == {BLACK, WHITE}  # only the notice of the first start


@pytest.mark.parametrize("ms", [1, 300, 520, 720, 840, 2000])
def test_one_ctrl_c_reaches_the_repl_at_any_moment(tmp_path, game, ms):
    said, _ = StandIn(tmp_path, game, board="picopad").boot(ms)
    assert said.replace(READY, "").replace(SETTING_UP, "").split() == [
        "running",
        "main.py",
        "KeyboardInterrupt",
    ]


@pytest.mark.parametrize("folder", ["", "lib/"])
def test_an_owners_file_named_like_a_built_in_module_doesnt_stop_the_game(tmp_path, game, folder):
    names = "array binascii collections errno io json random select struct time".split()
    mine = {f"{folder}{name}.py": b"mine = True" for name in names}
    before = (
        "sys.path.append('lib'); import array\n"
        "assert array.mine; sys.atexit(lambda: print(sys.path))"
    )
    said, picture = StandIn(tmp_path, game | mine, board="picopad").boot(before=before)
    assert said.splitlines() == [
        "running main.py",
        SETTING_UP,
        READY,
        "KeyboardInterrupt",
        "['', 'lib']",
    ]
    assert len(colours(picture)) > 2


def test_ctrl_c_leaves_the_sound_off(tmp_path, game):
    sound = "hardware.roles[15].duty = 1000; sys.atexit(lambda: print(hardware.note()))"
    said, _ = StandIn(tmp_path, game, board="picopad").boot(before=at_ctrl_c(sound))
    assert said.endswith("KeyboardInterrupt\n(0, 0)\n")


def test_the_title_comes_first_and_every_module_is_imported_behind_it(tmp_path, game):
    files = game | {"saves/settings.txt": b"picobento-settings 1\nlanguage en\nwelcomed 1\n"}
    count = "print('modules', len([m for m in sys.modules if m.startswith('picobento.')]))"
    at_title = f"builtins.print = lambda *w, p=print: (p(*w), {READY!r} in w and {count})\n"
    at_title += (
        "hardware.ticks_ms = lambda read=hardware.ticks_ms: hardware.sleep_ms(9) or read()\n"
    )
    board = StandIn(tmp_path, files, board="picopad")
    said = board.boot(30_000, before=at_title + at_ctrl_c(count))[0]
    early, late = map(int, re.findall(r"modules (\d+)", said))
    everything = len(build.modules(boards.load("picopad"), None))
    assert early < everything // 2 < everything < late


@pytest.mark.parametrize(
    "name, damage",
    [
        ("image/code", None),
        ("image/code", lambda content: b""),
        ("image/code", lambda content: content[:9000]),
        ("image/code", lambda content: content[:99] + b"?" + content[100:]),
        ("image/plan", lambda content: b""),
        ("image/plan", lambda content: content[:-9000]),
        ("image/plan", lambda content: content[:9000] + b"??" + content[9002:]),
        ("mount.mpy", lambda content: content[:2]),
    ],
)
def test_a_game_that_isnt_whole_says_so_on_the_screen(tmp_path, game, name, damage):
    files = dict(game)
    content = files.pop("picobento/" + name)
    files |= {"picobento/" + name: damage(content)} if damage else {}
    said, picture = StandIn(tmp_path, files, board="picopad").boot(4000)
    assert "not fully installed" in said and "Error" in said and READY not in said
    assert colours(picture) == {BLACK, WHITE}


@pytest.mark.parametrize("name", boards.NAMES)
def test_the_notice_needs_no_other_file_on_any_board(tmp_path, name):
    files = {build.NOTICE: build.notice(boards.load(name)), build.MAIN: UNFINISHED}
    picture = StandIn(tmp_path, files, board=name).boot()[1]
    left, top, right, bottom = picture.getbbox()
    assert abs(left + right - picture.width) < 8 and 80 < top < bottom < 160
