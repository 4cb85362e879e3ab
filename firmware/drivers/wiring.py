"""Sets up a board's pins and starts its panel, under MicroPython."""

import sys
from struct import pack

import machine
import utime
from machine import ADC, PWM, SPI, Pin, Timer

from picobento.firmware.drivers.board import CHIPS, MASKS
from picobento.firmware.drivers.latch import Latch
from picobento.firmware.drivers.panel import (
    RESET_MS,
    SET_COLUMNS,
    SET_ROWS,
    SLEEP_MS,
    SLEEP_OUT,
    SOFTWARE_RESET,
    WRITE_PIXELS,
    Panel,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVar

    from rp2 import DMA

    from picobento.firmware.drivers.board import Board
    from picobento.firmware.drivers.keys.polling import PollingLatch

    Part = TypeVar("Part")

CLOCK_HZ = 125_000_000
SLOW_HZ = 48_000_000  # the least at which USB works
BACKLIGHT_HZ = 2_000
VSYS = 29
RADIO_SELECT = 25  # on a Pico W, VSYS reaches its ADC pin only while this is high
USB_BORROWS = 15


def _set_up(number: int, make: "Callable[[], Part]") -> "Part":
    """Give a pin its job, and make sure that it keeps it.

    When a PC resets USB, the RP2040's firmware borrows GP15 for a millisecond, and then puts back
    the settings from before. Of two set-ups that are further apart, one stays.
    """
    if number == USB_BORROWS:
        make()
        utime.sleep_ms(2)
    return make()


def _output(number: int, level: int) -> Pin:
    return _set_up(number, lambda: Pin(number, Pin.OUT, value=level))


def _button(number: int, pull: int) -> Pin:
    return _set_up(number, lambda: Pin(number, Pin.IN, pull))


def _buttons(board: "Board") -> "list[Pin]":
    pull = Pin.PULL_DOWN if board.active_high else Pin.PULL_UP
    pins = [_button(number, pull) for number in board.buttons.values()]
    utime.sleep_ms(2)  # the pulls have to charge the wires first
    return pins


def any_held(board: "Board") -> bool:
    on_pins = any(pin() == board.active_high for pin in _buttons(board))
    return on_pins or bool(board.keys and board.keys.open(machine)())


def latch(board: "Board") -> "Latch | PollingLatch":
    masks = bytes([MASKS[name] for name in board.buttons])
    pins = Latch(_buttons(board), masks, utime.ticks_ms, board.active_high)
    return board.keys.latch(machine, pins) if board.keys else pins


def pwm(number: "int | None") -> "PWM | None":
    if number is None:
        return None
    return _set_up(number, lambda: PWM(Pin(number), freq=BACKLIGHT_HZ, duty_u16=0))


def darken_led(board: "Board") -> None:
    for number in board.led:
        _output(number, 1)


def gauge(board: "Board") -> "tuple[ADC, int, int, int] | None":
    """The battery's ADC, its divider, and the millivolts when empty and when full."""
    return (ADC(Pin(board.battery[0])),) + board.battery[1:] if board.battery else None


def gate(board: "Board") -> "Pin | None":
    """What lets a Pico W's battery be read. The firmware may well be a plain Pico's."""
    if board.battery and board.battery[0] == VSYS and not board.uses(RADIO_SELECT):
        return _output(RADIO_SELECT, 0)
    return None


def set_clock(hertz: int) -> None:
    """That of the processor, and that of SPI and the UART, which would stop SPI at 24 MHz."""
    try:
        machine.freq(hertz, hertz)
    except TypeError:
        pass  # before MicroPython 1.24 they start at 125 MHz, and couldn't be set back to that


def alarm(timer: Timer, ring: "Callable[[Timer], None]") -> "Callable[[int], None]":
    """What has `ring` called after so many ms: by a hard interrupt, if this version has them."""

    def hard(ms: int) -> None:
        timer.init(mode=Timer.ONE_SHOT, period=ms, callback=ring, hard=True)

    try:
        hard(1)
    except TypeError:
        return lambda ms: timer.init(mode=Timer.ONE_SHOT, period=ms, callback=ring)
    return hard


def panel(board: "Board") -> Panel:
    """Call this before any other pin is set up, as SPI may claim one of them as MISO."""
    set_clock(CLOCK_HZ)  # an RP2350's usual 150 MHz doesn't divide to 62.5
    idle = board.mode >> 1
    sck, mosi = Pin(board.sck), Pin(board.mosi)
    spi = _set_up(
        board.mosi,
        lambda: SPI(board.spi, board.baudrate, polarity=idle, phase=idle, sck=sck, mosi=mosi),
    )
    cs = bool if board.cs is None else _output(board.cs, 1)
    return Panel(board, spi, _output(board.dc, 1), cs, *_dma(board.spi))


def _dma(bus: int) -> "tuple[DMA | None, int]":
    """A channel that feeds the SPI bus, or None, and the mask of its BUSY bit."""
    name = getattr(sys.implementation, "_machine", "")
    for chip, (data, step, request, busy, oldest, _) in CHIPS.items():
        if chip in name and sys.implementation.version[:2] >= oldest:
            try:
                from rp2 import DMA

                dma = DMA()
            except (ImportError, OSError):
                break
            dma.write = data + step * bus
            dma.ctrl = dma.pack_ctrl(size=0, inc_write=False, treq_sel=request + 2 * bus)
            return dma, 1 << busy
    return None, 0


def wake(board: "Board", panel: Panel, chores: "Iterator[object]") -> None:
    """Start the panel, and spend its waits on `chores`."""
    for ms in _start(board, panel):
        due = utime.ticks_add(utime.ticks_ms(), ms + 1)
        for _ in chores:
            if utime.ticks_diff(due, utime.ticks_ms()) <= 0:
                break
        utime.sleep_ms(max(0, utime.ticks_diff(due, utime.ticks_ms())))


def _start(board: "Board", panel: Panel) -> "Iterator[int]":
    """Send the start-up commands, yielding each wait in milliseconds."""
    if board.reset is not None:
        reset = _output(board.reset, 0)
        utime.sleep_ms(2)
        reset(1)
        yield RESET_MS
    panel.command(SOFTWARE_RESET)
    yield RESET_MS
    panel.command(SLEEP_OUT)
    yield SLEEP_MS
    for command in board.commands():
        panel.command(command[0], command[1:])
    for left, top, right, bottom in board.margins():
        panel.command(SET_COLUMNS, pack(">HH", left, right - 1))
        panel.command(SET_ROWS, pack(">HH", top, bottom - 1))
        panel.command(WRITE_PIXELS)
        black = bytearray(2 * (right - left))
        for _ in range(top, bottom):
            panel.write(black)
