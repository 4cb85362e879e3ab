"""Stands in for MicroPython's `rp2.DMA`, as either chip has it, on the simulated `machine`."""

from array import array
from typing import NamedTuple

from picobento.tools.simulator.machine import Hardware


class Chip(NamedTuple):
    """From the Pico SDK's headers, and not shared with the driver, so as to catch it out."""

    spi_bases: tuple[int, int]
    spi_requests: tuple[int, int]
    busy_bit: int


CHIPS = {
    "RP2040": Chip((0x4003C000, 0x40040000), (16, 18), 24),
    "RP2350": Chip((0x40080000, 0x40088000), (24, 26), 26),
}
SPI_DATA = 0x08
CONTROL, COUNT, READ_AND_START = 0x10, 0x38, 0x3C  # a channel's registers, in bytes
ADDRESS = 0x20001000  # where the buffer is said to lie
LOOKS_A_TRANSFER = 3  # it ends only for a driver that keeps watching its BUSY bit


class DMA:
    """A channel that can only feed the board's SPI bus. It is its own `registers`."""

    def __init__(self, hardware: Hardware, chip: str) -> None:
        self.hardware = hardware
        self.chip = CHIPS[chip]
        self.registers = self
        self.write = self.count = self.start = self.looks = self.transfers = 0
        self.ctrl: tuple[int, bool, int] | None = None

    @property
    def read(self) -> int:
        return ADDRESS

    @read.setter
    def read(self, buffer: "array[int]") -> None:
        self.memory = memoryview(buffer).cast("B")

    def pack_ctrl(self, *, size: int, inc_write: bool, treq_sel: int) -> tuple[int, bool, int]:
        return size, inc_write, treq_sel

    def __getitem__(self, word: int) -> int:
        if 4 * word != CONTROL or not self.looks:
            return 0
        self.looks -= 1
        if self.looks:
            return 1 << self.chip.busy_bit
        spi = self.hardware.roles[self.hardware.board.sck]
        spi.write(self.memory[self.start : self.start + self.count])
        self.transfers += 1
        return 0

    def __setitem__(self, word: int, value: int) -> None:
        bus = self.hardware.board.spi
        if self.looks:
            raise RuntimeError("the channel is still busy")
        if self.write != self.chip.spi_bases[bus] + SPI_DATA:
            raise RuntimeError(f"0x{self.write:08X} is not that SPI's data register")
        if self.ctrl != (0, False, self.chip.spi_requests[bus]):
            raise RuntimeError("DMA to SPI must go byte by byte, at that bus's request")
        if 4 * word == COUNT:
            self.count = value
        elif 4 * word == READ_AND_START:
            self.start, self.looks = value - ADDRESS, LOOKS_A_TRANSFER

    def close(self) -> None:
        pass
