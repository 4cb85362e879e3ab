"""A handheld under MicroPython: the `Device` that the application runs on."""

import utime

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
        return Uart(*self.link_pins) if self.link_pins else None

    def backlight(self, percent: int) -> None:
        if self.lamp:
            self.lamp.duty_u16(FULL_DUTY * percent * percent // 10_000)  # as the eye sees it

    def doze(self, asleep: bool) -> None:
        """Only the panel sleeps: `machine.lightsleep` would upset the clocks and USB."""
        self.panel.command(SLEEP_IN if asleep else SLEEP_OUT)
        utime.sleep_ms(SLEEP_MS)

    def flush(self) -> None:
        """littlefs has stored a file by the time it is closed."""

    def close(self) -> None:
        """Leave the board quiet for the REPL."""
        self.tone(0, 0)
        self.latch.close()
        if self.panel.dma:
            self.panel.dma.close()
        self.panel.cs(1)
