"""Finds the board's serial port, or says why there is none."""

import errno
import os
import string
import sys
from collections.abc import Iterator
from pathlib import Path

import serial
from serial.tools import list_ports

from picobento.tools.errors import UserError

RASPBERRY_PI = 0x2E8A
MICROPYTHON = (RASPBERRY_PI, 0x0005)
BOOT_ROMS = {0x0003: "RPI-RP2", 0x000F: "RP2350"}  # each chip's USB product, and its drive
ADAFRUIT = 0x239A  # CircuitPython on a Pico
USB_DEVICES = Path("/sys/bus/usb/devices")
MOUNTS = (Path("/media"), Path("/run/media"), Path("/Volumes"))

ERASES = "a UF2 for another model, or in place of another maker's, erases the saves"
GET_MICROPYTHON = (
    "hold BOOTSEL while you start it, and copy its UF2 from micropython.org/download "
    f"to its drive ({ERASES})"
)
RESTART = "restart the board (switch it off and on if it has a battery, else plug it in again)"


def find() -> str:
    """The one board that runs MicroPython. Other serial devices are never opened."""
    ports = sorted(list_ports.comports())
    ours = [port for port in ports if (port.vid, port.pid) == MICROPYTHON]
    if len(ours) == 1:
        return ours[0].device
    if ours:
        return _ask({port.device: port.serial_number for port in ours})
    if drive := in_bootsel():
        raise UserError(
            f"the board is in BOOTSEL mode; if it has MicroPython, {RESTART}; if not, copy its "
            f"UF2 from micropython.org/download to its {drive} drive ({ERASES})"
        )
    for port in ports:
        if port.vid in (RASPBERRY_PI, ADAFRUIT):
            raise UserError(
                f"the board on {port.device} doesn't run stock MicroPython; {GET_MICROPYTHON} "
                f"or use --circuitpython, or --port {port.device}"
            )
    raise UserError(
        "no board found; plug it in with a USB cable that carries data and switch it on, "
        "or name its port with --port"
    )


def _ask(serial_numbers: dict[str, str | None]) -> str:
    ports = list(serial_numbers)
    undecided = UserError(f"there are several boards, on {', '.join(ports)}; name one with --port")
    if not sys.stdin or not sys.stdin.isatty():
        raise undecided
    for number, port in enumerate(ports, 1):
        print(f"{number}. {port} (serial number {serial_numbers[port] or 'unknown'})")
    choices = {str(number): port for number, port in enumerate(ports, 1)}
    while True:
        try:
            answer = input(f"Which board, 1 to {len(ports)}? ").strip()
        except EOFError:
            raise undecided
        if answer in choices or answer in ports:
            return choices.get(answer, answer)


def in_bootsel() -> str | None:
    """The name of the boot ROM's drive. Linux shows the device even when it isn't mounted."""
    for product, name in BOOT_ROMS.items():
        for device in USB_DEVICES.glob("*"):
            ids = [_text(device / file).strip() for file in ("idVendor", "idProduct")]
            if ids == [f"{RASPBERRY_PI:04x}", f"{product:04x}"]:
                return name
        if any(name in _text(drive / "INFO_UF2.TXT") for drive in _drives(name)):
            return name
    return None


def _drives(name: str) -> Iterator[Path]:
    if os.name == "nt":
        yield from (Path(f"{letter}:/") for letter in string.ascii_uppercase[2:])
    for mount in MOUNTS:
        yield from mount.glob(f"{name}*")
        yield from mount.glob(f"*/{name}*")


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="ascii", errors="replace")
    except OSError:
        return ""


def why_closed(port: str) -> UserError:
    """mpremote says only that it failed, so this opens the port again to learn the cause."""
    busy = UserError(f"{port} is busy; close Thonny, mpremote or whatever else has it open")
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except ValueError:
        return UserError(f"{port} is not a serial port; leave out --port to find the board")
    except OSError as error:
        # On Windows pyserial gives the cause as text, and a port in use denies access.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return busy
        if error.errno in (errno.EACCES, errno.EPERM):
            return UserError(
                f"no permission to use {port}; run `sudo usermod -aG dialout $USER` "
                "(uucp on Arch), then log in again"
            )
        if in_bootsel():
            return UserError(f"there is no {port}, and a board is in BOOTSEL mode; {RESTART}")
        return UserError(f"no board on {port}; plug it in, or leave out --port to find it")
    return busy
