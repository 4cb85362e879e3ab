"""The built drive on Adafruit's `displayio` and `keypad`, against the MicroPython back end."""

import random

import pytest

from host_tests.tools.positions import example_start
from picobento.firmware.gfx.colours import CLEAR
from picobento.firmware.ui.sound import FANFARE
from picobento.tools.assets.art import pack_sprite
from picobento.tools.circuitpython.install import UNFINISHED
from picobento.tools.replay import records
from picobento.tools.wiring import boards

OWN_BOARD = """\
from picobento.firmware.drivers.board import Board

BOARD = Board(
    panel="st7789", width=240, height=240, madctl=0xC0, spi=1, sck=14, mosi=15, dc=0,
    buttons={"a": 2, "b": 3, "x": 4, "y": 5},
)
"""


def assert_same_through(keys, board, twin):
    pictures = set()
    for count, key in enumerate(["", *keys.split()]):
        board.press(key)
        twin.press(key)
        pictures.add(picture := board.pixels())
        assert picture == twin.hardware.panel.rgb565(), f"after {count} of `{keys}`"
    assert len(pictures) > len(keys.split()) // 2, "the keys did too little to show anything"


@pytest.mark.parametrize("name", [*(n for n in boards.NAMES if not boards.load(n).keys), "own"])
def test_every_board_shows_and_answers_as_under_micropython(
    name, blinka, micropython_twin, tmp_path
):
    if name == "own":
        name = tmp_path / "my board.py"
        name.write_text(OWN_BOARD)
    keys = "down" if "down" in boards.load(name).buttons else "y"
    assert_same_through(keys, blinka(name), micropython_twin(name))


def test_a_large_panel_and_active_high_buttons_work(blinka, micropython_twin, tmp_path):
    board = tmp_path / "large.py"
    large = '"st7796", width=320, height=480, active_high=True'
    board.write_text(OWN_BOARD.replace('"st7789", width=240, height=240', large))
    assert_same_through("y", blinka(board), micropython_twin(board))


def test_the_menus_have_the_same_pixels(blinka, micropython_twin):
    twin = micropython_twin(language="ja")
    assert_same_through("a down right b up a down", blinka(language="ja"), twin)


@pytest.mark.parametrize(
    ("example", "name", "keys"),
    [
        ("bento-2-players", "pico-lcd-1.3", "right a right y b a a a"),
        ("cubes-2-players", "pico-lcd-2", "a a a a y hold-a"),
    ],
)
def test_a_game_has_the_same_pixels_and_the_same_save(
    example, name, keys, blinka, micropython_twin, tmp_path
):
    record = example_start(example, tmp_path)
    board, twin = blinka(name), micropython_twin(name)
    board.ask(f"open_record({str(record)!r})")
    twin.open(match := records.load(record))
    before = len(match.moves)
    assert_same_through(keys, board, twin)
    saved = records.load(board.drive / "saves" / f"{match.name}.txt")
    assert saved.moves == match.moves
    assert len(saved.moves) > before


def test_any_drawing_under_any_clip_has_the_same_pixels(blinka, micropython_twin):
    board, twin, rng = blinka(language="ja"), micropython_twin(language="ja"), random.Random(1)
    canvas = twin.app.canvas
    for left, top, right, bottom in [(0, 0, 48, 39), (8, 13, 32, 30), (200, 205, 240, 240)]:
        calls = []
        for _ in range(25):
            x, y = rng.randint(left - 20, right + 2), rng.randint(top - 20, bottom + 2)
            w, h = rng.randint(1, 24), rng.randint(1, 24)
            sprite = pack_sprite([rng.choices(range(16), k=w) for _ in range(h)])
            inks = bytes([CLEAR, *rng.sample(range(CLEAR + 1), 15)])
            calls += [
                ("fill", x, y, w - 3, h - 3, rng.randrange(16)),
                ("blit", sprite, x + 3, y),
                ("tint", bytearray(sprite), x, y + 3, inks),
                ("text", "Agの|", x, y, 99, rng.randrange(16), 0, rng.randint(1, 2)),
            ]
        patch = left, top, right - left, bottom - top
        twin.app.damage.add(*patch)
        twin.app.damage.take(canvas)
        board.ask(f"app().damage.add(*{patch}), app().damage.take(app().canvas)")
        calls.insert(0, ("clear", 1))  # a band starts with what the last one left
        for batch in range(0, len(calls), 10):
            for method, *args in [*calls[batch : batch + 10], ("show",)]:
                getattr(canvas, method)(*args)
                board.ask(f"app().canvas.{method}(*{args!a})")
            assert board.pixels() == twin.hardware.panel.rgb565()


def test_taps_during_a_slow_frame_all_count(blinka, micropython_twin):
    board, twin = blinka(), micropython_twin()
    board.ask("[hold(*keys) for keys in [['down'], [], ['down'], [], ['down'], []]]")
    board.ask("settle()")
    twin.press("down down down")
    assert board.pixels() == twin.hardware.panel.rgb565()


def test_no_key_sticks_when_the_event_queue_overflows(blinka):
    board = blinka()
    board.ask("[hold(*keys) for keys in [['x']] + [['x', 'y'], ['x']] * 32 + [[]]]")
    assert board.ask("app().device.keypad.events.overflowed")
    board.ask("wait(200)")
    assert board.ask("app().buttons.held") == 0


def test_sound_light_battery_and_sleep_reach_their_pins(blinka, micropython_twin):
    board, twin = blinka("picosystem"), micropython_twin("picosystem")
    assert board.ask("app().device.battery()") == twin.app.device.battery() == 61

    board.ask(f"app().sound.play({FANFARE})")
    twin.app.sound.play(FANFARE)
    note = "[chip.owners[board.sound].frequency, chip.owners[board.sound].duty_cycle]"
    assert tuple(board.ask(note)) == twin.hardware.note() != (0, 0)
    board.ask("wait(2000)")
    assert board.ask("chip.now > pins.WRAP")
    assert board.ask(note)[1] == 0

    lamp, awake = "chip.owners[board.backlight].duty_cycle", board.pixels()
    board.ask("app().device.backlight(50)")
    assert board.ask(lamp) == pytest.approx(65535 / 4)
    board.ask("app().device.doze(True)")
    assert not any(board.pixels())
    board.ask("app().device.doze(False)")
    assert board.pixels() == awake


def test_the_link_takes_what_it_can_send_at_once_and_the_led_is_dark(blinka):
    board = blinka("display-pack-2")
    assert board.ask("[chip.level(pin) for pin in (6, 7, 8)]") == [True] * 3
    board.ask("[bool(app().device.open_link()) for _ in range(2)]")
    assert board.ask("chip.pads") == {"1": 8}  # RX is pulled up, and no longer down
    write = "app().device.port.write(bytes(range(100)))"
    assert board.ask(f"[{write}, {write}]") == [32, 0]
    board.ask("wait(10)")
    assert board.ask(write) == 32
    assert board.ask("list(app().device.port.read(100))") == [*range(32), *range(32)]
    assert board.ask("app().device.port.read(100)") is None


def test_the_game_takes_the_drive_and_ctrl_c_reaches_the_repl(blinka):
    board = blinka()
    assert board.ask("chip.writable")
    assert "Ctrl-C reached the REPL" in board.switch_off()


@pytest.mark.parametrize(
    ("trouble", "words"),
    [({"held": ["b"]}, "A button is held"), ({"more": {UNFINISHED: b""}}, "install was cut off")],
)
def test_a_held_button_or_a_cut_install_leaves_the_drive_to_the_pc(trouble, words, blinka):
    board = blinka(**trouble)
    assert board.ask("[chip.writable, code['app'], chip.panel.on]") == [False, None, True]
    assert words in board.switch_off()
