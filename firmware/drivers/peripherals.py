"""The part of a `Device` that is the same under MicroPython and CircuitPython."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import ADC, PWM

    from picobento.firmware.drivers.board import Board

FULL_DUTY = 65535
ADC_MILLIVOLTS = 3300
SAMPLES = 8


class Peripherals:
    effort = 100
    sound: "PWM | None"
    gauge: "tuple[ADC, int, int, int] | None"  # the battery's; its divider; mV when empty and full
    gate: "Callable[[bool], None] | None"  # lets the battery be read

    if TYPE_CHECKING:

        def wait(self, ms: int) -> None: ...

    def _describe(self, board: "Board") -> None:
        self.four_keys = not board.has("up")
        self.two_buttons = not board.has("x")
        self.has_sound = board.sound is not None
        self.has_backlight = board.backlight is not None
        self.has_link = board.link is not None
        self.link_pins = board.link

    def today(self) -> int:
        return 0

    def entropy(self) -> int:
        """The chip takes these bits from the jitter of its ring oscillator."""
        return int.from_bytes(os.urandom(4), "little") >> 2

    def tone(self, hertz: int, percent: int, ms: int = 0) -> None:
        if self.sound:
            if hertz:
                self.sound.freq(hertz)
            # A buzzer's volume follows the length of the pulse, up to about 100 microseconds.
            loudest = FULL_DUTY * min(hertz, 5000) // 10_000
            self.sound.duty_u16(loudest * percent * percent // 10_000)

    def battery(self) -> int:
        if not self.gauge:
            return -1
        adc, divider, empty, full = self.gauge
        if self.gate:
            self.gate(True)  # only briefly, as on a plain Pico the same pin lights the LED
            self.wait(1)
        total = 0
        for _ in range(SAMPLES):
            total += adc.read_u16()
        if self.gate:
            self.gate(False)
        millivolts = (total // SAMPLES * ADC_MILLIVOLTS >> 16) * divider
        if millivolts < empty // 2:
            return -1  # the chip couldn't run on that, so the pin sees no battery
        return max(0, min(100, (millivolts - empty) * 100 // (full - empty)))
