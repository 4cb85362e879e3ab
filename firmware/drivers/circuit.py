"""A handheld under CircuitPython: the `Device` that the application runs on."""

import os
import time

import keypad
import supervisor

from picobento.firmware.assets.packs import Pack
from picobento.firmware.boot.files import ASSETS, SAVES
from picobento.firmware.drivers import circuit_wiring as wiring
from picobento.firmware.drivers.circuit_uart import CircuitUart
from picobento.firmware.drivers.events import Contacts
from picobento.firmware.drivers.panel import SLEEP_IN, SLEEP_MS, SLEEP_OUT
from picobento.firmware.drivers.peripherals import Peripherals
from picobento.firmware.gfx.circuit_canvas import BitmapCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn
    from busdisplay import BusDisplay
    from pwmio import PWMOut

    from picobento.firmware.drivers.board import Board
    from picobento.firmware.drivers.device import Assets, Port
    from picobento.firmware.gfx.canvas import Canvas


class Analog:
    """A `PWMOut` or an `AnalogIn`, by the names that MicroPython has for the same things."""

    def __init__(self, pin: "PWMOut | AnalogIn") -> None:
        self.pin = pin

    def freq(self, hertz: int) -> None:
        self.pin.frequency = hertz

    def duty_u16(self, duty: int) -> None:
        self.pin.duty_cycle = duty

    def read_u16(self) -> int:
        return self.pin.value


class Circuit(Peripherals):
    data = SAVES

    def __init__(self, board: "Board", display: "BusDisplay") -> None:
        self.display = display
        self.assets: Assets = Pack(ASSETS)
        self.canvas: Canvas = BitmapCanvas(display, board.offset)
        self.keypad, self.masks = wiring.keys(board)
        self.sound = None if board.sound is None else Analog(wiring.buzzer(board.sound))
        self.gauge = board.battery and (Analog(wiring.adc(board.battery[0])),) + board.battery[1:]
        select = wiring.gate(board)
        self.gate = select and select.switch_to_output  # which takes the level
        self.led = wiring.darken_led(board)
        self._describe(board)
        self.ticks = supervisor.ticks_ms
        self.port: Port | None = None
        self.contacts = Contacts()
        self.event = keypad.Event()
        self.down = 0  # a bit for each key of `keypad`, as two of them may be the same button

    def held(self) -> int:
        events, event = self.keypad.events, self.event
        if events.overflowed:
            # A release may be among the lost events. After `reset`, held keys report afresh.
            events.clear()
            self.keypad.reset()
            self.down = 0
            self.contacts.change(0)
        while events.get_into(event):
            bit = 1 << event.key_number
            self.down = self.down | bit if event.pressed else self.down & ~bit
            held = 0
            for key, mask in enumerate(self.masks):
                held |= mask * (self.down >> key & 1)
            self.contacts.change(held)
        return self.contacts.sample(self.ticks())

    def wait(self, ms: int) -> None:
        time.sleep(ms / 1000)

    def open_link(self) -> "Port | None":
        if not self.link_pins:
            return None
        if self.port:
            self.port.close()  # after a crash it would still own the pins
        self.port = CircuitUart(*self.link_pins)
        return self.port

    def backlight(self, percent: int) -> None:
        if self.has_backlight:
            self.display.brightness = percent * percent / 10_000  # as the eye sees it

    def doze(self, asleep: bool) -> None:
        self.display.bus.send(SLEEP_IN if asleep else SLEEP_OUT, b"")
        self.wait(SLEEP_MS)

    def flush(self) -> None:
        """CircuitPython would keep the last sector in RAM for up to a second."""
        os.sync()
