"""UART0 on GP0 and GP1, with its baud rate, its two queues and its interrupts."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from rp2040py.irq import IRQ

from picobento.tools.emulated.parts import Registers, peripheral_hertz

BASE = 0x40034000
TX_PIN, RX_PIN, UART_FUNCTION = 0, 1, 2
QUEUE = 32
QUIET_BITS = 32  # after so many, bytes that wait in the queue raise the timeout interrupt
TOLERANCE = 0.04  # between the two ends' baud rates
TRIGGER_LEVELS = (4, 8, 16, 24, 28, 28, 28, 28)

# The PL011's registers, and their bits.
DATA, FLAGS, WHOLE_DIVISOR, FRACTION, LINE, CONTROL = 0x00, 0x18, 0x24, 0x28, 0x2C, 0x30
LEVELS, MASK, RAW_STATUS, STATUS, CLEAR = 0x34, 0x38, 0x3C, 0x40, 0x44
FRAMING_ERROR, OVERRUN_ERROR = 0x100, 0x800  # in DATA
BUSY, RX_EMPTY, TX_FULL, RX_FULL, TX_EMPTY = 0x08, 0x10, 0x20, 0x40, 0x80  # in FLAGS
PARITY, TWO_STOP_BITS, QUEUES_ON = 0x02, 0x08, 0x10  # in LINE
ENABLED, TX_ENABLED, RX_ENABLED = 0x001, 0x100, 0x200  # in CONTROL
RECEIVED, SENT, TIMEOUT, OVERRUN = 0x010, 0x020, 0x040, 0x400  # interrupts
HALF_FULL = 0x12  # in LEVELS


class Frame(NamedTuple):
    """A byte whose start bit has just begun."""

    byte: int
    baudrate: float
    nanos: float  # until its stop bit ends


class Uart(Registers):
    def __init__(self, chip: Any, transmit: Callable[[Frame], object]) -> None:
        super().__init__(chip)
        self.words.update({CONTROL: TX_ENABLED | RX_ENABLED, LEVELS: HALF_FULL})
        self.transmit = transmit
        self.outgoing: deque[int] = deque()
        self.incoming: deque[int] = deque()
        self.sending = self.overrun = False
        self.raised = 0
        self.lost = 0  # bytes that found the queue full
        self.shifted = chip.clock.create_alarm(self._send_next)
        self.quiet = chip.clock.create_alarm(lambda: self._signal(TIMEOUT, bool(self.incoming)))

    @property
    def baudrate(self) -> float:
        divisor = self.words.get(WHOLE_DIVISOR, 0) + self.words.get(FRACTION, 0) / 64
        return peripheral_hertz(self.rp2040) / 16 / max(divisor, 1)

    @property
    def byte_nanos(self) -> float:
        line = self.words.get(LINE, 0)
        bits = 1 + 5 + (line >> 5 & 3) + bool(line & PARITY) + 1 + bool(line & TWO_STOP_BITS)
        return bits * 1e9 / self.baudrate

    @property
    def enabled(self) -> bool:
        return bool(self.words[CONTROL] & ENABLED)

    @property
    def _room(self) -> int:
        return QUEUE if self.words.get(LINE, 0) & QUEUES_ON else 1

    @property
    def _tx_level(self) -> int:
        return TRIGGER_LEVELS[self.words[LEVELS] & 7] if self._room > 1 else 0

    @property
    def _rx_level(self) -> int:
        return TRIGGER_LEVELS[self.words[LEVELS] >> 3 & 7] if self._room > 1 else 1

    def _wired(self, pin: int, direction: int) -> bool:
        on_pin = self.rp2040.gpio[pin].function_select == UART_FUNCTION
        return on_pin and self.enabled and bool(self.words[CONTROL] & direction)

    def _signal(self, interrupts: int, raised: bool) -> None:
        self.raised = self.raised | interrupts if raised else self.raised & ~interrupts
        self.rp2040.set_interrupt(IRQ.UART0, bool(self.raised & self.words.get(MASK, 0)))

    def _send_next(self) -> None:
        self.sending = bool(self.outgoing) and self.enabled
        if not self.sending:
            return
        frame = Frame(self.outgoing.popleft(), self.baudrate, self.byte_nanos)
        self.shifted.schedule(frame.nanos)
        if len(self.outgoing) == self._tx_level:  # only on the way down through the level
            self._signal(SENT, True)
        if self._wired(TX_PIN, TX_ENABLED):
            self.transmit(frame)

    def receive(self, frame: Frame) -> None:
        """A byte's stop bit has arrived. At another baud rate it reads as a framing error."""
        if not self._wired(RX_PIN, RX_ENABLED):
            return
        self.quiet.schedule(QUIET_BITS * 1e9 / self.baudrate)
        if len(self.incoming) >= self._room:
            self.lost += 1
            self.overrun = True
            self._signal(OVERRUN, True)
            return
        legible = abs(frame.baudrate / self.baudrate - 1) < TOLERANCE
        word = frame.byte if legible else FRAMING_ERROR | frame.byte ^ 0xFF
        self.incoming.append(word | OVERRUN_ERROR * self.overrun)
        self.overrun = False
        if len(self.incoming) >= self._rx_level:
            self._signal(RECEIVED, True)

    def read_uint32(self, offset: int) -> int:
        if offset == DATA:
            word = self.incoming.popleft() if self.incoming else 0
            if len(self.incoming) < self._rx_level:
                self._signal(RECEIVED if self.incoming else RECEIVED | TIMEOUT, False)
            return word
        if offset == FLAGS:
            return (
                BUSY * (self.sending or bool(self.outgoing))
                | RX_EMPTY * (not self.incoming)
                | TX_FULL * (len(self.outgoing) >= self._room)
                | RX_FULL * (len(self.incoming) >= self._room)
                | TX_EMPTY * (not self.outgoing)
            )
        if offset == RAW_STATUS:
            return self.raised
        if offset == STATUS:
            return self.raised & self.words.get(MASK, 0)
        return super().read_uint32(offset)

    def write_uint32(self, offset: int, value: int) -> None:
        if offset == DATA:
            if len(self.outgoing) < self._room:
                self.outgoing.append(value & 255)
            if len(self.outgoing) > self._tx_level:
                self._signal(SENT, False)
        elif offset == CLEAR:
            self._signal(value, False)
        else:
            super().write_uint32(offset, value)
            self._signal(0, False)  # the mask may have changed
        if not self.sending:
            self._send_next()
