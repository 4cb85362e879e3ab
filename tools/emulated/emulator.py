"""Runs a real MicroPython image on an emulated RP2040, with a board's panel and buttons.

Times are emulated: the processor's cycles at 125 MHz, and eight clocks for each byte on the wire.
Not modelled: misses of the flash cache, the stall while the flash is written, and the pause of
up to two clocks that a real RP2040 leaves between bytes in SPI mode 0.
"""

import operator
import select
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from picobento.firmware.drivers.board import Board
from picobento.tools.emulated import emulated_parts as parts
from picobento.tools.flash import uf2
from picobento.tools.simulator.panel import Panel

SIO_FUNCTION = 5
INSTRUCTIONS_A_TICK = 64  # the clock still stops on time for every alarm
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


class Emulator:
    """A board at the moment of power-on. `files` replace any file system that the image has."""

    __slots__ = ("rp2040", "clock", "stopped", "__dict__")  # read at every instruction

    def __init__(
        self,
        image: Path,
        files: dict[str, bytes] | None = None,
        board: Board | None = None,
        seed: int = 0,
        busy_usb: bool = False,
    ) -> None:
        self.firmware = uf2.read(image)
        self.board = board
        self.seed = seed
        self.busy_usb = busy_usb
        self.held: Sequence[str] = ()
        self.sent = 0  # bytes over SPI
        if board:
            self.panel = Panel(board)
        flash = bytearray(b"\xff" * (self.firmware.start + self.firmware.size))
        for place, page in self.firmware.pages.items():
            flash[place : place + len(page)] = page
        if files is not None:
            flash[self.firmware.start :] = uf2.pack(files, self.firmware.size)
        self._power_on(flash)

    def _power_on(self, flash: bytes | bytearray) -> None:
        chip: Any = RP2040()
        self.rp2040 = chip
        self.clock = chip.clock
        chip.load_bootrom(BOOTROM_B1)
        chip.logger = ConsoleLogger(LogLevel.ERROR, False)
        chip.flash[: len(flash)] = flash
        chip.core.pc = uf2.FLASH
        # rp2040py would call Python at each branch, and step two idle PIO blocks.
        chip.core.bl_taken = operator.is_
        chip.pio = ()
        self.wires = [parts.Wire(chip, self._deliver) for _ in parts.SPI_BASES]
        for base, wire in zip(parts.SPI_BASES, self.wires):
            parts.install(chip, base, wire)
        chip.dma.channels = [
            parts.Channel(chip, index, self.wires) for index in range(len(chip.dma.channels))
        ]
        self.pwm = parts.Registers(chip)
        parts.install(chip, parts.PWM_BASE, self.pwm)
        parts.install(chip, parts.ROSC_BASE, parts.RingOscillator(chip, self.seed))
        self.serial = parts.Serial(chip, self.busy_usb)
        self.stopped = self.resetting = self.raw = False
        self.timer = self.clock.create_alarm(lambda: setattr(self, "stopped", True))
        chip.watchdog.on_watchdog_trigger = self._on_reset
        chip.on_break = self._on_break
        self.hold(*self.held)

    def _on_reset(self) -> None:
        self.stopped = self.resetting = True

    def _on_break(self, code: int) -> None:
        raise RuntimeError(f"the firmware halted at {self.rp2040.core.pc:#x}")

    def _deliver(self, data: bytes) -> None:
        self.sent += len(data)
        board, pins = self.board, self.rp2040.gpio
        if not board or pins[board.dc].function_select != SIO_FUNCTION:
            return
        if board.cs is not None and pins[board.cs].output_value:
            return
        if pins[board.dc].output_value:
            self.panel.data(data)
        else:
            for code in data:
                self.panel.command(code)

    def power_cycle(self) -> None:
        """Start afresh with the flash as it is now. The clock starts again too."""
        self.seed += 1
        self._power_on(bytes(self.rp2040.flash[: self.firmware.start + self.firmware.size]))

    @property
    def ms(self) -> float:
        """Emulated time since power-on."""
        return self.clock.nanos / 1e6

    def run(self, ms: float) -> None:
        self.stopped = False
        self.timer.schedule(ms * 1e6)
        while not self.stopped:
            execute_batch(self, INSTRUCTIONS_A_TICK)  # type: ignore[arg-type]
        if self.resetting:
            self.power_cycle()

    def run_until(self, done: Callable[[], object], limit_ms: float, step_ms: float = 1) -> None:
        for _ in range(int(limit_ms / step_ms) + 1):
            if done():
                return
            self.run(step_ms)
        said = self.serial.received[-2000:].decode(errors="replace")
        raise TimeoutError(f"still waiting after {limit_ms} emulated ms; the board said: {said}")

    def hold(self, *buttons: str) -> None:
        """Hold exactly these buttons down, by the names that the board gives them."""
        self.held = buttons
        for name, pin in self.board.buttons.items() if self.board else ():
            if name in buttons:
                self.rp2040.gpio[pin].set_input_value(False)
            else:
                self.rp2040.gpio[pin].release_input()

    def press(self, button: str, ms: float = 60) -> None:
        self.hold(button)
        self.run(ms)
        self.hold()
        self.run(ms)

    def duty(self, pin: int) -> float:
        """The share of the time for which PWM holds a pin high."""
        registers = 0x14 * (pin // 2 % 8)
        level = self.pwm.read_uint32(registers + 0x0C) >> 16 * (pin % 2) & 0xFFFF
        return min(1.0, level / (self.pwm.read_uint32(registers + 0x10) + 1))

    def files(self) -> dict[str, bytes]:
        start = self.firmware.start
        return uf2.unpack(bytes(self.rp2040.flash[start : start + self.firmware.size]))

    def execute(self, source: str, limit_ms: float = 120_000) -> str:
        """Interrupt whatever runs, run `source` at the REPL, and return what it printed."""
        if not self.raw:
            self.run_until(lambda: self.serial.connected, 2000)
            self.serial.send(b"\r\x03")
            self.run_until(lambda: self.serial.received.endswith(b">>> "), 5000)
            self.serial.send(b"\x01")
            self.run_until(lambda: self.serial.received.endswith(RAW_PROMPT), 1000)
            self.raw = True
        said = self.serial.received
        said.clear()
        self.serial.send(source.encode() + b"\x04")
        self.run_until(lambda: said.endswith(b"\x04>"), limit_ms, 5)
        out, errors, _ = said[2:].decode(errors="replace").replace("\r\n", "\n").split("\x04")
        if errors:
            raise RuntimeError(f"failed on the emulator:\n{out[-2000:]}{errors}")
        return out

    @contextmanager
    def serve(self) -> Iterator[str]:
        """Run in a thread, with the USB serial port on loopback; yields the port for mpremote."""
        finished = threading.Event()
        with socket.create_server(("127.0.0.1", 0)) as server:
            thread = threading.Thread(target=self._relay, args=(server, finished), daemon=True)
            thread.start()
            try:
                yield f"socket://127.0.0.1:{server.getsockname()[1]}"
            finally:
                finished.set()
                thread.join()
                self.raw = False

    def _relay(self, server: socket.socket, finished: threading.Event) -> None:
        client = None
        while not finished.is_set():
            self.run(1)
            try:
                if select.select([client or server], [], [], 0)[0]:
                    if not client:
                        client = server.accept()[0]
                        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                        self.serial.received.clear()
                    elif data := client.recv(4096):
                        self.serial.send(data)
                    else:
                        raise ConnectionError
                if client and self.serial.received:
                    client.sendall(self.serial.received)
                    self.serial.received.clear()
                self.serial.send(b"")
            except ConnectionError:
                if client:
                    client.close()
                client = None
        if client:
            client.close()
