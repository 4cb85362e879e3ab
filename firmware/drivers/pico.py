"""A handheld under MicroPython: the `Device` that the application runs on."""

import utime
from machine import Timer

from picobento.firmware.drivers import wiring
from picobento.firmware.drivers.panel import SLEEP_IN, SLEEP_MS, SLEEP_OUT
from picobento.firmware.drivers.peripherals import FULL_DUTY, Peripherals
from picobento.firmware.drivers.uart import Uart
from picobento.firmware.gfx.framebuffer import FrameCanvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from picobento.firmware.drivers.board import Board
    from picobento.firmware.drivers.device import Assets, Port
    from picobento.firmware.gfx.canvas import Canvas


class Pico(Peripherals):
    """The panel takes 0.4 s to start. Meanwhile it steps through `chores`."""

    def __init__(
        self,
        board: "Board",
        buffer: bytearray,
        assets: "Assets",
        data: str,
        chores: "Iterable[object]" = (),
    ) -> None:
        self.assets = assets
        self.data = data
        self.ticks = utime.ticks_ms
        self.panel = wiring.panel(board)
        self.latch = wiring.latch(board)
        self.lamp = wiring.pwm(board.backlight)
        self.sound = wiring.pwm(board.sound)
        self.timer = Timer()
        self.end_note_in = wiring.alarm(self.timer, self._end_note)
        self.is_slow = False
        self.port: Uart | None = None
        self.gauge = wiring.gauge(board)
        self.gate = wiring.gate(board)
        wiring.darken_led(board)
        self._describe(board)
        wiring.wake(board, self.panel, iter(chores))
        self.canvas: Canvas = FrameCanvas(buffer, board.width, board.height, self.panel)
        self.backlight(100)

    def held(self) -> int:
        return self.latch.sample()

    def wait(self, ms: int) -> None:
        for _ in range(ms):
            utime.sleep_ms(1)
            if self.latch.waiting():
                return

    def open_link(self) -> "Port | None":
        self.port = Uart(*self.link_pins) if self.link_pins else None
        return self.port

    def tone(self, hertz: int, percent: int, ms: int = 0) -> None:
        self.timer.deinit()
        super().tone(hertz, percent)
        if hertz and ms:
            self.end_note_in(ms)

    def _end_note(self, _timer: object) -> None:
        """A hard interrupt: it may allocate nothing, and has little stack."""
        if self.sound:
            self.sound.duty_u16(0)

    def backlight(self, percent: int) -> None:
        if self.lamp:
            self.lamp.duty_u16(FULL_DUTY * percent * percent // 10_000)  # as the eye sees it

    def doze(self, asleep: bool) -> None:
        """The chip only slows down, as `machine.lightsleep` would upset USB.

        Not even that while the link is open, whose rate follows the clock.
        """
        self._slow_down(asleep and not (self.port and self.port.is_open))
        self.panel.command(SLEEP_IN if asleep else SLEEP_OUT)
        utime.sleep_ms(SLEEP_MS)

    def _slow_down(self, slow: bool) -> None:
        if slow != self.is_slow:
            self.is_slow = slow
            wiring.set_clock(wiring.SLOW_HZ if slow else wiring.CLOCK_HZ)

    def flush(self) -> None:
        """littlefs has stored a file by the time it is closed."""

    def close(self) -> None:
        """Leave the board quiet for the REPL."""
        self.tone(0, 0)
        self._slow_down(False)
        self.latch.close()
        if self.panel.dma:
            self.panel.dma.close()
        self.panel.cs(1)
