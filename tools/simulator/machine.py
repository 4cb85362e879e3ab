"""Stands in for MicroPython's `machine` and `utime`, under CPython or the PC's MicroPython.

Make a `Hardware(board)`, and the drivers that start after it are wired to it. It keeps the
chip's traps: SPI is slow until the clock is raised, rounds its rate down, and takes a MISO pin;
an erase holds interrupts and timers off; a UART waits when it is asked for too much.
"""

import sys
import time

from picobento.tools.simulator.keys import NAMES, NO_ANSWER, part
from picobento.tools.simulator.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picobento.firmware.drivers.board import Board

TICKS_MASK = (1 << 30) - 1
DEFAULT_MISO = (16, 8)
PINS = 30
VSYS, RADIO_SELECT = 29, 25
UART_TX_PINS = ((0, 12, 16, 28), (4, 8, 20, 24))  # by UART; each has its RX on the next pin
QUEUE_BYTES = 32  # a UART's own queues, which go on working while interrupts are off
BITS_A_BYTE = 10
CLOCKS_A_BYTE = (10, 8.5)  # by SPI's phase: eight, and the pause before the next byte

_hardware: "Hardware"


class Wire:
    """The link's two ends: `on_send` gets the bytes that leave TX, and `receive` feeds RX.

    So `a.on_send = b.receive` is one wire between two handhelds. Bytes leave at the baud rate as
    the handheld's time passes, and those that find the port closed or full are lost.
    """

    def __init__(self) -> None:
        self.on_send: Callable[[bytes], object] | None = None
        self.stalled = False
        self.lost = 0
        self.close()

    def open(self, baudrate: int, capacity: int) -> None:
        self.close()
        self.baudrate = baudrate
        self.capacity = capacity

    def close(self) -> None:
        self.baudrate = self.capacity = 0
        self.unsent = self.unread = b""
        self.millibits = 0  # how much of the next byte has left
        self.stall(False)

    def stall(self, stalled: bool) -> None:
        """With interrupts off, nothing refills or empties the chip's queues."""
        self.stalled = stalled
        self.may_send = self.may_receive = QUEUE_BYTES

    def receive(self, data: bytes) -> None:
        count = min(len(data), self.capacity - len(self.unread))
        if self.stalled:
            count = min(count, self.may_receive)
            self.may_receive -= count
        self.unread += bytes(data[:count])
        self.lost += len(data) - count

    def run(self, ms: int) -> None:
        """Let time pass."""
        if not self.unsent:
            return
        count, self.millibits = divmod(self.millibits + ms * self.baudrate, 1000 * BITS_A_BYTE)
        if self.stalled:
            count = min(count, self.may_send)
            self.may_send -= count
        sent, self.unsent = self.unsent[:count], self.unsent[count:]
        if sent and self.on_send:
            self.on_send(sent)


class Hardware:
    """A board's parts. With `virtual`, time passes only in `sleep_ms` or when `now` is set."""

    def __init__(self, board: "Board", virtual: bool = True) -> None:
        self.select()
        self.board = board
        self.panel = Panel(board)
        self.keys = part(board.keys)
        self.timers: list[Timer] = []
        self.virtual = virtual
        self.link = Wire()
        self._now = 0
        self._script: list[tuple[int, int]] = []  # changes of the buttons that are still to come
        self._handlers: dict[int, tuple[Callable[[Pin], None], Pin]] = {}
        self._pending: set[int] | None = None  # during a stall, the pins that have had an edge
        self.millivolts = 3900  # the battery's
        self.sent = 0  # bytes over SPI
        self.baudrate = self.phase = 0
        self.peripheral_hz = 48_000_000
        self.closed = bytearray(PINS)  # by pin: its button is down
        self.levels = bytearray(PINS)
        self.pulls = bytearray(PINS)
        self.roles: list[Any] = [None] * PINS  # by pin: Pin.IN, Pin.OUT, or the part that has it

    def select(self) -> None:
        """Of several in one program, make this the one that pins are set up on from now on."""
        global _hardware
        _hardware = self

    @property
    def now(self) -> int:
        """Milliseconds since power-on. Moving it on plays what was scheduled, and runs the link."""
        return self._now

    @now.setter
    def now(self, then: int) -> None:
        while self._script and self._script[0][0] <= then:
            at, mask = self._script.pop(0)
            self._reach(max(at, self._now))
            self.hold(mask)
        self._reach(then)

    def _reach(self, then: int) -> None:
        while self.timers and self._pending is None:
            timer = min(self.timers, key=lambda timer: timer.due)
            if timer.due > then:
                break
            self._pass(max(timer.due, self._now))
            timer.fire()
        self._pass(then)

    def _pass(self, then: int) -> None:
        elapsed, self._now = then - self._now, then
        if elapsed > 0:
            self.link.run(elapsed)

    def schedule(self, at: int, mask: int) -> None:
        """`hold` these buttons when `now` reaches `at`, whatever the firmware is doing then."""
        self._script.insert(sum(1 for earlier, _ in self._script if earlier <= at), (at, mask))

    def stall(self, ms: int) -> None:
        """Let time pass with interrupts off, as a flash erase does.

        Afterwards each pin that had any edges gets one interrupt, in the order of the pins.
        """
        pending: set[int] = set()
        self._pending = pending
        self.link.stall(True)
        self.now += ms
        self.link.stall(False)
        self._pending = None
        for pin in sorted(pending):
            self.interrupt(pin)
        self._reach(self._now)

    def interrupt(self, pin: int) -> None:
        """An edge on this pin."""
        if self._pending is not None:
            self._pending.add(pin)
        elif pin in self._handlers:
            handler, argument = self._handlers[pin]
            _without_heap(handler, argument)

    def hold(self, mask: int) -> None:
        """Hold exactly these buttons down, as far as the board has them."""
        if self.board.keys:
            self.keys.hold(mask)
        for bit in range(len(NAMES)):
            pin = self.board.buttons.get(NAMES[bit])
            if pin is not None and self.closed[pin] != mask >> bit & 1:
                self.closed[pin] ^= 1
                self.interrupt(pin)

    def wire_ms(self, count: int) -> float:
        """How long so many bytes take over SPI."""
        return 1000 * count * CLOCKS_A_BYTE[self.phase] / self.baudrate

    def brightness(self) -> int:
        """The backlight's duty, from 0 to 65535."""
        if self.board.backlight is None:
            return 65535
        lamp = self.roles[self.board.backlight]
        return lamp.duty if isinstance(lamp, PWM) else 0

    def note(self) -> "tuple[int, int]":
        """The hertz and duty of the sound, or (0, 0) in silence."""
        sound = None if self.board.sound is None else self.roles[self.board.sound]
        return (sound.hertz, sound.duty) if isinstance(sound, PWM) and sound.duty else (0, 0)

    def ticks_ms(self) -> int:
        return (self._now if self.virtual else time.time_ns() // 1_000_000) & TICKS_MASK

    def sleep_ms(self, ms: int) -> None:
        if self.virtual:
            self.now += max(0, ms)
        elif ms > 0:
            time.sleep(ms / 1000)

    def ticks_add(self, ticks: int, ms: int) -> int:
        return ticks + ms & TICKS_MASK

    def ticks_diff(self, later: int, earlier: int) -> int:
        half = TICKS_MASK // 2 + 1
        return (later - earlier + half & TICKS_MASK) - half


class _Clock:
    """`utime`, for whichever board is selected."""

    def __getattr__(self, name: str) -> "Any":
        return getattr(_hardware, name)


sys.modules["machine"] = sys.modules[__name__]
sys.modules["utime"] = _Clock()  # type: ignore[assignment]
if sys.implementation.name == "cpython":
    sys.modules["framebuf"] = __import__("picobento.tools.simulator.framebuf", fromlist=["GS4"])


def _without_heap(handler: "Callable[[Pin], None]", pin: "Pin") -> None:
    """Under MicroPython, a handler that allocates raises MemoryError, as in a hard interrupt."""
    if sys.implementation.name != "micropython" or not pin.hardware.virtual:  # `time_ns` allocates
        handler(pin)
        return
    micropython = __import__("micropython")
    micropython.heap_lock()
    try:
        handler(pin)
    finally:
        micropython.heap_unlock()


def freq(cpu_hz: int, peripheral_hz: int = 48_000_000) -> None:
    _hardware.peripheral_hz = peripheral_hz


def disable_irq() -> int:
    """Nothing here interrupts a timer's callback."""
    return 0


def enable_irq(_state: int) -> None:
    pass


class Timer:
    """It runs in virtual time."""

    ONE_SHOT, PERIODIC = range(2)

    def __init__(self, **settings: "Any") -> None:
        self.hardware = _hardware
        if settings:
            self.init(**settings)

    def init(
        self,
        *,
        period: int,
        callback: "Callable[[Timer], None]",
        mode: int = PERIODIC,
        hard: bool = False,
    ) -> None:
        self.deinit()
        self.period, self.callback, self.mode = period, callback, mode
        self.due = self.hardware.now + period
        self.hardware.timers.append(self)

    def deinit(self) -> None:
        if self in self.hardware.timers:
            self.hardware.timers.remove(self)

    def fire(self) -> None:
        self.due += self.period
        if self.mode == self.ONE_SHOT:
            self.deinit()
        self.callback(self)


class Pin:
    IN, OUT = range(2)
    PULL_UP, PULL_DOWN = 1, 2

    def __init__(
        self, number: int, mode: "int | None" = None, pull: int = 0, value: "int | None" = None
    ) -> None:
        self.hardware = _hardware
        self.number = number
        if mode is not None:
            _hardware.roles[number] = mode
            _hardware.pulls[number] = pull
        if value is not None:
            self(value)

    def __call__(self, level: "int | None" = None) -> int:
        hardware = self.hardware
        if level is None:
            if hardware.closed[self.number]:
                return int(hardware.board.active_high)
            driven = hardware.keys.level(self.number)
            return int(hardware.pulls[self.number] == self.PULL_UP) if driven is None else driven
        hardware.levels[self.number] = level
        hardware.keys.drive(self.number, level)
        if self.number == hardware.board.reset and not level:
            hardware.panel.reset()
        return level

    def irq(self, handler: "Callable[[Pin], None] | None", hard: bool = False) -> None:
        """On both edges."""
        self.hardware._handlers.pop(self.number, None)
        if handler:
            self.hardware._handlers[self.number] = handler, self


class SPI:
    def __init__(
        self, bus: int, baudrate: int, *, polarity: int, phase: int, sck: Pin, mosi: Pin
    ) -> None:
        self.hardware = hardware = _hardware
        for pin in (sck.number, mosi.number, DEFAULT_MISO[bus]):
            hardware.roles[pin] = self
        divisor = 2 * -(-hardware.peripheral_hz // (2 * baudrate))
        hardware.baudrate = hardware.peripheral_hz // divisor
        hardware.phase = phase
        board = hardware.board
        wired = (bus, sck.number, mosi.number) == (board.spi, board.sck, board.mosi)
        self.heard = wired and polarity == phase and (polarity or board.cs is not None)

    def write(self, data: "Any") -> None:
        if not len(data):
            return
        if not isinstance(data, bytearray):
            data = bytes(data)  # it may be counted in words
        hardware = self.hardware
        board = hardware.board
        hardware.sent += len(data)
        if not self.heard or hardware.roles[board.dc] != Pin.OUT:
            return
        if board.cs is not None and hardware.levels[board.cs]:
            return
        if hardware.levels[board.dc]:
            hardware.panel.data(data)
        else:
            for code in data:
                hardware.panel.command(code)


class I2C:
    def __init__(self, bus: int, *, sda: Pin, scl: Pin, freq: int, timeout: int) -> None:
        if (sda.number % 4, scl.number % 4) != (2 * bus, 2 * bus + 1):
            raise ValueError("bad SDA or SCL pin")
        self.part = _hardware.keys
        self.pins = {"sda": sda.number, "scl": scl.number}
        _hardware.roles[sda.number] = _hardware.roles[scl.number] = self

    def _call(self, address: int) -> None:
        if address != self.part.address or self.pins != self.part.keys.pins():
            raise OSError(NO_ANSWER)

    def writeto(self, address: int, data: bytes) -> None:
        self._call(address)
        self.part.write(data)

    def readfrom_into(self, address: int, buffer: bytearray) -> None:
        self._call(address)
        buffer[:] = self.part.read(len(buffer))

    def readfrom_mem_into(self, address: int, register: int, buffer: bytearray) -> None:
        self.writeto(address, bytes((register,)))
        self.readfrom_into(address, buffer)


class UART:
    """The firmware's side of `Hardware.link`. Where the real one would wait, this one raises."""

    def __init__(
        self, bus: int, baudrate: int, *, tx: Pin, rx: Pin, txbuf: int, rxbuf: int
    ) -> None:
        if tx.number not in UART_TX_PINS[bus] or rx.number - 1 not in UART_TX_PINS[bus]:
            raise ValueError("bad TX or RX pin")
        hardware = tx.hardware
        hardware.roles[tx.number] = hardware.roles[rx.number] = self
        self.txbuf = txbuf
        self.wire = hardware.link
        self.wire.open(baudrate, rxbuf)

    def any(self) -> int:
        return len(self.wire.unread)

    def read(self, count: int) -> bytes:
        if count > self.any():
            raise RuntimeError("the UART would wait for more bytes")
        data, self.wire.unread = self.wire.unread[:count], self.wire.unread[count:]
        return data

    def write(self, data: bytes) -> int:
        if len(self.wire.unsent) + len(data) > self.txbuf:
            raise RuntimeError("the UART would wait for room")
        self.wire.unsent += bytes(data)
        return len(data)

    def txdone(self) -> bool:
        return not self.wire.unsent

    def deinit(self) -> None:
        """It drops what it hasn't sent."""
        self.wire.close()


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        _hardware.roles[pin.number] = self
        self.freq(freq)
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        if hertz < 8:
            raise ValueError("freq too small")
        self.hertz = hertz

    def duty_u16(self, duty: int) -> None:
        self.duty = duty


class ADC:
    def __init__(self, pin: Pin) -> None:
        self.hardware = _hardware
        self.number = pin.number
        _hardware.roles[pin.number] = self

    def read_u16(self) -> int:
        if self.number in self.hardware.keys.voltages:
            return self.hardware.keys.voltages[self.number]
        battery = self.hardware.board.battery
        if not battery or battery[0] == VSYS and not self.hardware.levels[RADIO_SELECT]:
            return 0  # as on a Pico W
        return min(65535, self.hardware.millivolts * 65535 // 3300 // battery[1])
