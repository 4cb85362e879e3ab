"""The link's wire under MicroPython."""

from machine import UART, Pin

BAUDRATE = 115_200
BUFFER_BYTES = 512  # each way: 44 ms of the wire


class Uart:
    """A `Port`. MicroPython's UART waits unless it is asked for no more than it can do at once."""

    def __init__(self, tx: int, rx: int) -> None:
        self.uart = UART(
            (tx + 4) >> 3 & 1,  # the two UARTs take turns along the pins
            BAUDRATE,
            tx=Pin(tx),
            rx=Pin(rx, Pin.IN, Pin.PULL_UP),  # so that a loose wire is quiet
            txbuf=BUFFER_BYTES,
            rxbuf=BUFFER_BYTES,
        )
        self.room = BUFFER_BYTES
        self.is_open = True

    def read(self, most: int) -> "bytes | None":
        count = min(most, self.uart.any())
        return self.uart.read(count) if count else None

    def write(self, data: bytes) -> int:
        if self.uart.txdone():  # it tells only whether its buffer is empty, not how full
            self.room = BUFFER_BYTES
        count = min(len(data), self.room)
        if count:
            self.room -= count
            self.uart.write(data if count == len(data) else memoryview(data)[:count])
        return count

    def close(self) -> None:
        self.is_open = False
        self.uart.deinit()
