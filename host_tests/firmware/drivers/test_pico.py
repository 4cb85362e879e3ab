"""The MicroPython drivers, on the stand-in for `machine` and the model of the panel."""

import random
import sys
from types import SimpleNamespace

import pytest

from picobento.firmware.drivers.board import Board
from picobento.firmware.drivers.pico import Pico
from picobento.firmware.input import buttons
from picobento.tools.simulator import machine, rp2
from picobento.tools.wiring import boards

# isort: split
from picobento.firmware.drivers import wiring  # only now is there a `machine`

PALETTE = random.Random(1).randbytes(48)


def variant(name, **changes):
    return Board(**{**vars(boards.load(name)), **changes})


def connect(board, glass=None, modules=()):
    """The driver is told `board`; the hardware is `glass`, which is the same unless given."""
    board = boards.load(board) if isinstance(board, str) else board
    hardware = machine.Hardware(glass or board)
    hardware.panel.log = []
    return hardware, Pico(board, bytearray(board.width * 120), "", "", modules)


def show(hardware, device, seed=0):
    """Sends a frame of noise; returns what the glass should show."""
    frame = random.Random(seed).randbytes(hardware.board.width * 120)
    device.panel.set_palette(PALETTE)
    device.panel.send(frame, 0, 0, hardware.board.width, 240)
    return rgb565(frame)


def rgb565(frame):
    triples = zip(PALETTE[0::3], PALETTE[1::3], PALETTE[2::3])
    colours = [(r >> 3 << 11 | g >> 2 << 5 | b >> 3).to_bytes(2, "big") for r, g, b in triples]
    return b"".join(colours[pair >> 4] + colours[pair & 15] for pair in frame)


def commands(hardware):
    return [(bytes([code]) + data).hex(" ") for code, data in hardware.panel.log]


@pytest.mark.parametrize("name", boards.NAMES)
def test_every_pixel_reaches_the_glass_high_byte_first(name):
    """Three of these boards have DC or the backlight on the pin that SPI takes for MISO."""
    hardware, device = connect(name)
    assert show(hardware, device) == hardware.panel.rgb565()
    assert hardware.brightness() == 65535


@pytest.mark.parametrize("name", ["pico-lcd-1.3", "breadboard"])
def test_a_rectangle_changes_itself_and_costs_its_pixels_and_eleven_bytes(name):
    hardware, device = connect(name)
    rng, width = random.Random(2), hardware.board.width
    expected = bytearray(show(hardware, device))
    frame = rng.randbytes(width * 120)
    new = rgb565(frame)
    for _ in range(30):
        left, right = sorted(rng.sample(range(0, width + 1, 8), 2))
        top, bottom = sorted(rng.sample(range(241), 2))
        before = hardware.sent
        device.panel.send(frame, left, top, right - left, bottom - top)
        assert hardware.sent - before == 11 + 2 * (right - left) * (bottom - top)
        for row in range(top, bottom):
            span = slice(2 * (row * width + left), 2 * (row * width + right))
            expected[span] = new[span]
        assert hardware.panel.rgb565() == expected


@pytest.mark.parametrize("name", ["picopad", "pico-lcd-1.3"], ids=["SPI0", "SPI1"])
@pytest.mark.parametrize(
    "model, chip, version, by_dma",
    [
        ("Raspberry Pi Pico W with RP2040", "RP2040", (1, 23, 0), True),
        ("Raspberry Pi Pico2 with RP2350", "RP2350", (1, 26, 0), True),
        ("Raspberry Pi Pico 2 W with RP2350-RISCV", "RP2350", (1, 28, 0), True),
        ("Raspberry Pi Pico2 with RP2350", "RP2350", (1, 25, 0), False),
    ],
)
def test_either_chip_gets_its_own_registers(monkeypatch, name, model, chip, version, by_dma):
    board = boards.load(name)
    hardware = machine.Hardware(board)
    channel = rp2.DMA(hardware, chip)
    about = SimpleNamespace(_machine=model, version=version)
    monkeypatch.setattr(wiring, "sys", SimpleNamespace(implementation=about))
    monkeypatch.setitem(sys.modules, "rp2", SimpleNamespace(DMA=lambda: channel))
    device = Pico(board, bytearray(38400), "", "")
    assert show(hardware, device) == hardware.panel.rgb565()
    assert (channel.transfers, hardware.baudrate) == (240 * by_dma, 62_500_000)


def test_an_empty_rectangle_sends_nothing():
    hardware, device = connect("picopad")
    before = hardware.sent
    device.panel.send(bytes(38400), 8, 8, 0, 8)
    device.panel.send(bytes(38400), 8, 8, 8, 0)
    assert hardware.sent == before


def test_each_panel_gets_its_start_up_commands_and_stays_dark_until_the_first_picture():
    hardware, device = connect("picopad")
    assert commands(hardware) == ["01", "11", "3a 55", "36 60", "21", "13"]
    show(hardware, device)
    assert commands(hardware)[-4:] == ["2a 00 00 01 3f", "2b 00 00 00 ef", "2c", "29"]
    assert commands(connect("breadboard")[0]) == [
        *("01", "11", "c0 23", "c1 10", "c5 3e 28", "c7 86", "b1 00 18", "b6 08 82 27"),
        *("3a 55", "36 e8", "20", "13"),
    ]


@pytest.mark.parametrize("loading_ms", [0, 100, 400])
def test_the_panel_gets_its_waits_and_loading_overlaps_them(monkeypatch, loading_ms):
    board = boards.load("picopad")
    hardware = machine.Hardware(board)
    hardware.now = start = machine.TICKS_MASK - 200  # the clock wraps meanwhile
    times = {}
    monkeypatch.setattr(
        hardware.panel, "command", lambda code: times.setdefault(code, hardware.now)
    )

    def modules():
        for _ in range(3):
            hardware.now += loading_ms
            yield "os"

    Pico(board, bytearray(38400), "", "", modules())
    assert times[0x01] - start >= 150
    assert times[0x11] - times[0x01] >= 150
    assert times[0x3A] - times[0x11] >= 120
    assert hardware.now - start < max(420, 3 * loading_ms) + 60


@pytest.mark.parametrize(
    "madctl, offset", [(0x00, (0, 0)), (0x60, (0, 0)), (0xC0, (0, 80)), (0xA0, (80, 0))]
)
def test_a_square_panel_gets_the_offset_that_its_mounting_needs(madctl, offset):
    board = variant("pico-lcd-1.3", madctl=madctl, offset=None)
    assert board.offset == offset
    hardware, device = connect(board, glass=variant("pico-lcd-1.3", madctl=0))
    frame = show(hardware, device)
    shown = hardware.panel.image()
    hardware, device = connect(variant("pico-lcd-1.3", madctl=0))
    assert show(hardware, device) == frame
    turn = {0x00: 0, 0x60: -90, 0xC0: 180, 0xA0: 90}[madctl]
    assert shown.tobytes() == hardware.panel.image().rotate(turn).tobytes()


@pytest.mark.parametrize(
    "change, red_shows_as",
    [({}, (255, 0, 0)), ({"madctl": 0x68}, (0, 0, 255)), ({"invert": False}, (0, 255, 255))],
)
def test_a_wrong_setting_shows_its_symptom(change, red_shows_as):
    hardware, device = connect(variant("picopad", **change), glass=boards.load("picopad"))
    device.panel.set_palette(b"\xff\0\0" * 16)
    device.panel.send(bytes(38400), 0, 0, 320, 240)
    assert hardware.panel.image().getcolors() == [(320 * 240, red_shows_as)]


@pytest.mark.parametrize(
    "width, height, madctl, offset",
    [
        (480, 320, 0x28, (80, 40)),
        (480, 320, 0xE8, (80, 40)),
        (320, 480, 0x88, (0, 120)),
        (320, 320, 0x48, (0, 40)),
        (320, 320, 0x88, (0, 200)),
        (320, 320, 0xE8, (160, 40)),
    ],
)
def test_a_large_panel_has_the_picture_in_its_middle_and_black_round_it(
    width, height, madctl, offset
):
    board = variant("picocalc", width=width, height=height, madctl=madctl, offset=None)
    assert (board.width, board.height, board.offset) == (320, 240, offset)
    hardware = machine.Hardware(board)
    memory = hardware.panel.memory
    memory[:] = b"\xa5" * len(memory)  # as at power-on, it holds anything
    Pico(board, bytearray(38400), "", "")
    assert memory.count(0xA5) == 2 * 320 * 240 and not hardware.panel.on
    hardware.panel.on, hardware.panel.asleep = True, False
    assert set(hardware.panel.rgb565()) == {0xA5} and set(memory) == {0, 0xA5}


def test_a_module_without_cs_gets_spi_mode_3():
    hardware, device = connect(variant("pico-lcd-1.3", cs=None, mode=None))
    assert show(hardware, device) == hardware.panel.rgb565()


@pytest.mark.parametrize("name, rate", [("picopad", 62_500_000), ("breadboard", 31_250_000)])
def test_spi_is_lifted_past_its_cap_to_a_rate_that_needs_no_rounding(name, rate):
    assert connect(name)[0].baudrate == rate


def test_micropython_1_23_starts_although_its_freq_takes_one_argument(monkeypatch):
    monkeypatch.setattr(machine, "freq", lambda hertz: None)
    hardware, device = connect("picopad")
    assert show(hardware, device) == hardware.panel.rgb565()


def test_each_button_gives_its_own_bit_and_the_joysticks_click_is_a():
    hardware, device = connect("pico-lcd-1.3")
    assert device.held() == 0 and not device.four_keys
    for name, pin in hardware.board.buttons.items():
        hardware.closed[pin] = 1
        assert device.held() == getattr(buttons, name.upper(), buttons.A)
        hardware.closed[pin] = 0
    hardware, device = connect("display-pack-2")
    hardware.hold(255)
    assert device.held() == buttons.A | buttons.B | buttons.X | buttons.Y and device.four_keys


def test_a_dozing_panel_is_dark_and_wakes_with_its_picture():
    hardware, device = connect("picosystem")
    frame = show(hardware, device)
    asleep_at = hardware.now
    device.doze(True)
    assert not any(hardware.panel.rgb565())
    assert hardware.now - asleep_at >= 120
    device.doze(False)
    assert hardware.panel.rgb565() == frame


def test_backlight_and_volume_rise_with_their_settings_from_nothing():
    hardware, device = connect("picosystem")
    light, loudness = [], []
    for percent in range(0, 101, 5):
        device.backlight(percent)
        device.tone(880, percent)
        light.append(hardware.brightness())
        loudness.append(hardware.note()[1])
    for levels in (light, loudness):
        assert levels[0] == 0 and levels == sorted(set(levels))
    assert hardware.note()[0] == 880


def test_closing_silences_the_board():
    hardware, device = connect("picopad")
    device.tone(440, 100)
    device.close()
    assert hardware.note() == (0, 0)


@pytest.mark.parametrize(
    "name, millivolts, percent",
    [
        ("picosystem", 0, -1),
        ("picosystem", 2500, 0),
        ("picosystem", 3460, 50),
        ("picosystem", 5000, 100),
        ("picopad", 3660 - 311, 50),
        ("pico-lcd-1.3", 3700, -1),
    ],
)
def test_the_gauge_reads_the_battery(name, millivolts, percent):
    hardware, device = connect(name)
    hardware.millivolts = millivolts
    assert device.battery() == percent


def test_gp25_is_high_only_while_vsys_is_read_whatever_the_firmware():
    hardware, device = connect("picopad")
    assert device.battery() == 100 and not hardware.levels[25]
    assert connect("picosystem")[0].roles[25] is None


@pytest.mark.parametrize(
    "name, pins",
    [
        ("picopad", (22,)),
        ("display-pack-2", (6, 7, 8)),
        ("display-pack-2.8", (26, 27, 28)),
        ("enviro-pack", (6, 7, 10)),
    ],
)
def test_an_led_is_held_dark(name, pins):
    hardware, _ = connect(name)
    assert {(hardware.roles[pin], hardware.levels[pin]) for pin in pins} == {(machine.Pin.OUT, 1)}


def test_the_panel_stays_off_until_the_last_strip_of_its_first_picture():
    hardware, device = connect("picopad")
    for top in (0, 80, 160):
        assert not hardware.panel.on
        device.panel.send(bytes(38400), 0, top, 320, 80)
    assert hardware.panel.on


def test_mode_3_shortens_the_pause_between_bytes():
    frame = 2 * 240 * 240
    assert connect("picosystem")[0].wire_ms(frame) == pytest.approx(15.7, abs=0.05)
    slow = connect(variant("picosystem", mode=0))[0]
    assert slow.wire_ms(frame) == pytest.approx(18.4, abs=0.05)


@pytest.mark.parametrize("name", ["pico-lcd-1.3", "picopad"], ids=["a button", "the buzzer"])
def test_gp15_keeps_its_job_when_a_usb_reset_undoes_the_first_set_up(name):
    board = boards.load(name)
    hardware = machine.Hardware(board)
    sleep, undone = hardware.sleep_ms, []

    def sleep_through_the_reset(ms):
        if hardware.roles[15] is not None and not undone:
            undone.append(hardware.roles[15])
            hardware.roles[15], hardware.pulls[15] = None, 0
        sleep(ms)

    hardware.sleep_ms = sleep_through_the_reset
    assert not wiring.any_held(board)
    device = Pico(board, bytearray(38400), "", "", ())
    device.tone(440, 100)
    assert undone and device.held() == 0
    assert hardware.note()[0] == 440 * device.has_sound


def test_a_pad_without_x_and_y_says_so():
    pad = {"up": 2, "down": 3, "left": 4, "right": 5, "a": 12, "b": 13}
    device = connect(variant("breadboard", buttons=pad))[1]
    assert device.two_buttons and not device.four_keys
    short = [name for name in boards.NAMES if connect(name)[1].two_buttons]
    assert short == ["pico-game-boy", "breadboard-kit-3.5"]


def test_a_board_without_sound_or_backlight_says_so_and_ignores_them():
    hardware, device = connect("breadboard")
    device.tone(440, 100)
    device.backlight(10)
    assert not device.has_sound and not device.has_backlight and hardware.note() == (0, 0)


def test_entropy_is_thirty_bits_that_all_vary():
    device = connect("picopad")[1]
    ever_set, ever_clear = 0, 0
    for _ in range(64):
        bits = device.entropy()
        ever_set, ever_clear = ever_set | bits, ever_clear | ~bits
    assert ever_set == ever_clear & ever_set == 2**30 - 1
