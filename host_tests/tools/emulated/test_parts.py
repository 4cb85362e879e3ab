"""The emulated UART and SPI wire, worked through their registers. No firmware image is needed."""

import pytest
from rp2040py.irq import IRQ
from rp2040py.peripherals import spi
from rp2040py.rp2040 import RP2040

from picobento.tools.emulated import parts, uart

BYTE_NANOS = 80_000  # ten bits at 125,000 baud


@pytest.fixture
def port():
    chip = RP2040()
    sent = []
    port = uart.Uart(chip, lambda frame: sent.append((chip.clock.nanos, frame.byte)))
    port.sent = sent
    for pin in (uart.TX_PIN, uart.RX_PIN):
        chip.gpio[pin].ctrl = uart.UART_FUNCTION
    port.write_uint32(uart.WHOLE_DIVISOR, 62)
    port.write_uint32(uart.FRACTION, 32)
    port.write_uint32(uart.LINE, 0x60 | uart.QUEUES_ON)
    port.write_uint32(uart.CONTROL, uart.ENABLED | uart.TX_ENABLED | uart.RX_ENABLED)
    port.write_uint32(uart.MASK, uart.RECEIVED | uart.SENT | uart.TIMEOUT)
    return port


def interrupting(port):
    return bool(port.rp2040.core.pending_interrupts >> IRQ.UART0 & 1)


def arrive(port, data, baudrate=125_000):
    for byte in data:
        port.receive(uart.Frame(byte, baudrate, BYTE_NANOS))


def test_bytes_leave_at_the_baud_rate_and_a_half_empty_queue_interrupts(port):
    for byte in range(40):
        port.write_uint32(uart.DATA, byte)
    assert port.read_uint32(uart.FLAGS) & uart.TX_FULL
    port.rp2040.clock.tick(15 * BYTE_NANOS)
    assert not interrupting(port)
    port.rp2040.clock.tick(BYTE_NANOS)
    assert interrupting(port)
    port.rp2040.clock.tick(40 * BYTE_NANOS)
    assert port.sent == [(byte * BYTE_NANOS, byte) for byte in range(33)]
    assert not port.read_uint32(uart.FLAGS) & uart.BUSY


def test_a_few_bytes_interrupt_only_after_a_silence(port):
    arrive(port, b"hi")
    port.rp2040.clock.tick(3.1 * BYTE_NANOS)
    assert not interrupting(port)
    port.rp2040.clock.tick(0.2 * BYTE_NANOS)
    assert port.read_uint32(uart.STATUS) == uart.TIMEOUT and interrupting(port)
    assert bytes(port.read_uint32(uart.DATA) for _ in range(2)) == b"hi"
    assert not interrupting(port)


def test_a_full_queue_loses_the_newest_bytes_and_the_next_one_says_so(port):
    arrive(port, range(40))
    assert port.lost == 8 and interrupting(port)
    assert [port.read_uint32(uart.DATA) for _ in range(32)] == list(range(32))
    arrive(port, [7])
    assert port.read_uint32(uart.DATA) == 7 | uart.OVERRUN_ERROR


def test_another_baud_rate_is_a_framing_error(port):
    arrive(port, b"a", 9600)
    assert port.read_uint32(uart.DATA) & uart.FRAMING_ERROR


@pytest.mark.parametrize(
    "mode, gaps, clocks", [(0x00, True, 10), (0xC0, True, 8.5), (0x00, False, 8), (0xC0, False, 8)]
)
def test_a_byte_on_the_spi_wire_takes_eight_clocks_and_its_modes_gap(mode, gaps, clocks):
    wire = parts.Wire(RP2040(), print, gaps)
    wire.write_uint32(spi.SSPCR0, mode | 7)
    assert wire.occupy(1000) == pytest.approx(1000 * clocks * 16)  # 16 ns a clock, at 62.5 MHz
