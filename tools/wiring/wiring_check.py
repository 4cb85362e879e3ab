"""Says what is wrong with a board's wiring, before it reaches a handheld."""

import re
from collections.abc import Iterator

from picobento.firmware.drivers.board import MEMORY_COLUMNS, MEMORY_ROWS, SWAP_AXES, Board

PANELS = ("st7789", "ili9341")
SIZES = ((240, 240), (320, 240))
KEYS = ("a", "b", "x", "y")
PAD = ("up", "down", "left", "right")
HEX_BYTES = r"(?:[ ,]|[0-9A-Fa-f]{2}\b)*"
PINS = range(30)
ADC_PINS = range(26, 30)
SPI_SIGNALS = {"sck": 2, "mosi": 3}  # a bus's pins come in fours: MISO, CS, SCK, MOSI
UART_TX_PINS = ((0, 12, 16, 28), (4, 8, 20, 24))  # by UART; each has an RX on the next pin

Fault = tuple[str, str]  # the setting to change, and one line about it


def faults(board: Board) -> Iterator[Fault]:
    """Take only the first fault: the later checks rely on the earlier ones."""
    yield from _panel_faults(board)
    yield from _button_faults(board)
    yield from _battery_faults(board)
    if board.link is not None and not _numbers(board.link, 2):
        yield (
            "link",
            f"link is {board.link!r}; it must be (TX pin, RX pin), such as (4, 5), or None",
        )
    if not isinstance(board.led, tuple):
        yield "led", f"led is {board.led!r}; it must be pins in brackets, such as (6, 7, 8) or (6,)"
    yield from _pin_faults(board)
    yield from _link_faults(board)


def _whole(value: object, allowed: range | tuple[int, ...]) -> bool:
    return type(value) is int and value in allowed


def _numbers(value: object, count: int) -> bool:
    return (
        isinstance(value, tuple)
        and len(value) == count
        and all(_whole(number, range(100_000)) for number in value)
    )


def _panel_faults(board: Board) -> Iterator[Fault]:
    size = board.width, board.height
    if board.panel not in PANELS:
        yield "panel", f"panel is {board.panel!r}; it must be 'st7789' or 'ili9341'"
    if not _numbers(size, 2) or size not in SIZES:
        yield "width", f"width and height are {size}; the game needs 240 x 240 or 320 x 240"
    if not _whole(board.madctl, range(256)):
        yield "madctl", f"madctl is {board.madctl!r}; it must be one byte, such as 0x70"
    if board.width > MEMORY_COLUMNS and not board.madctl & SWAP_AXES:
        yield (
            "madctl",
            f"madctl 0x{board.madctl:02X} is for an upright screen; 320 x 240 needs its bit 0x20",
        )
    if not _numbers(board.offset, 2):
        yield "offset", f"offset is {board.offset!r}; it must be two numbers, such as (0, 80)"
    wide = board.madctl & SWAP_AXES
    memory = (MEMORY_ROWS, MEMORY_COLUMNS) if wide else (MEMORY_COLUMNS, MEMORY_ROWS)
    if any(start + length > end for start, length, end in zip(board.offset, size, memory)):
        yield "offset", f"offset {board.offset} puts the picture outside the panel's memory"
    if board.invert not in (True, False):
        yield "invert", f"invert is {board.invert!r}; it must be True or False"
    if not _whole(board.spi, range(2)):
        yield "spi", f"spi is {board.spi!r}; the chip has the buses 0 and 1"
    if not _whole(board.mode, (0, 3)):
        yield "mode", f"mode is {board.mode!r}; these panels take SPI mode 0 or 3"
    if board.cs is None and board.mode != 3:
        yield "mode", "a panel with no cs pin needs mode=3"
    if not _whole(board.baudrate, range(1_000_000, 62_500_001)):
        yield "baudrate", f"baudrate is {board.baudrate!r}; it must be from 1_000_000 to 62_500_000"
    if not isinstance(board.tuning, str) or not re.fullmatch(HEX_BYTES, board.tuning):
        yield (
            "tuning",
            f'tuning is {board.tuning!r}; it must be bytes in hex, such as "BB 19, C3 12"',
        )


def _button_faults(board: Board) -> Iterator[Fault]:
    if not isinstance(board.buttons, dict):
        yield "buttons", 'buttons must be like {"a": 12, "b": 13, "x": 14, "y": 15}'
    for name in board.buttons:
        if name not in (*KEYS, *PAD, "press"):
            yield (
                f"button {name}",
                f"there is no button {name!r}; they are {', '.join(PAD + KEYS)} and press",
            )
    has_pad = any(name in board.buttons for name in PAD)
    has_more = not has_pad or any(name in board.buttons for name in KEYS[2:])
    for name in (KEYS if has_more else KEYS[:2]) + (PAD if has_pad else ()):
        if name not in board.buttons:
            yield (
                "buttons",
                (
                    f"button {name} has no pin; wire all four directions with a and b, "
                    "or a, b, x and y, or all eight"
                ),
            )


def _battery_faults(board: Board) -> Iterator[Fault]:
    if board.battery is None:
        return
    if not _numbers(board.battery, 4) or not board.battery[1]:
        yield (
            "battery",
            "battery must be (pin, divider, empty mV, full mV), such as (26, 3, 2800, 4100)",
        )
    pin, _, empty, full = board.battery
    if pin not in ADC_PINS:
        yield "battery", f"battery is on GP{pin}, which can't measure a voltage; use GP26 to GP29"
    if empty >= full:
        yield "battery", f"battery is empty at {empty} mV, which must be less than full, {full} mV"


def _pin_faults(board: Board) -> Iterator[Fault]:
    pins = {name: getattr(board, name) for name in ("sck", "mosi", "dc")}
    for name in ("cs", "reset", "backlight", "sound"):
        if getattr(board, name) is not None:
            pins[name] = getattr(board, name)
    if board.battery:
        pins["battery"] = board.battery[0]
    pins.update({f"button {name}": pin for name, pin in board.buttons.items()})
    pins.update({f"led {number}": pin for number, pin in enumerate(board.led, 1)})
    pins.update(zip(("link TX", "link RX"), board.link or ()))
    users: dict[int, str] = {}
    for name, pin in pins.items():
        if not _whole(pin, PINS):
            yield name, f"{name} is {pin!r}; a pin is its GP number, from 0 to 29"
        if users.setdefault(pin, name) != name:
            yield name, f"GP{pin} is used twice, for {users[pin]} and for {name}"
    for name, signal in SPI_SIGNALS.items():
        usable = [pin for pin in PINS if pin % 4 == signal and pin // 8 % 2 == board.spi]
        if pins[name] not in usable:
            choices = ", ".join(f"GP{pin}" for pin in usable)
            yield name, f"SPI{board.spi} can't use GP{pins[name]} for {name}; it can use {choices}"
    if "sound" in pins and "backlight" in pins:
        if pins["sound"] // 2 % 8 == pins["backlight"] // 2 % 8:
            yield (
                "sound",
                (
                    f"sound on GP{board.sound} and backlight on GP{board.backlight} share one PWM "
                    "slice, so the light would flicker with each note; move one"
                ),
            )


def _link_faults(board: Board) -> Iterator[Fault]:
    if board.link is None:
        return
    tx, rx = board.link
    if not any(tx in pins and rx - 1 in pins for pins in UART_TX_PINS):
        pairs = ", ".join(f"({pin}, {pin + 1})" for pin in sorted(sum(UART_TX_PINS, ())))
        yield "link", f"link is {board.link}, which are not the TX and RX of one UART; use {pairs}"
