"""A PC's ends of the link: TCP, or a serial port in a ring of handhelds."""

import errno
import socket
import time
from collections.abc import Callable
from contextlib import suppress

import serial

from picobento.core.game import MOST_PLAYERS
from picobento.firmware.link.wire import CRC_LENGTH, LONGEST_FRAME, checksum
from picobento.tools.errors import UserError, printable

LOOPBACK = "127.0.0.1"
BAUD = 115_200
RETRY_S, CONNECT_S = 0.3, 3
SILENT_S = 6  # the host's end echoes every frame, so a connection this quiet is dead
MOST_WAITING = 16_384  # bytes; more are lost, as on a wire
CHUNK = 4096


class RealTime:
    """The link's timeouts are about other machines, so they follow the real clock."""

    def ticks(self) -> int:
        return int(time.monotonic() * 1000) % (1 << 29)


class Hub(RealTime):
    """The host's end of TCP. It hands each new frame to every device, its sender too, so it is
    like a ring that has no order and never breaks. What the devices pass on is dropped, and so
    is rubbish, which would crowd out the game."""

    def __init__(self, host: str, port: int) -> None:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        self._server = socket.create_server((host, port), family=family)
        self._server.setblocking(False)
        self._guests: dict[socket.socket, bytes] = {}  # each with its unfinished frame
        self._own = self._heard = b""

    def read(self, most: int) -> bytes | None:
        with suppress(OSError):
            self._admit(self._server.accept()[0])
        for guest in list(self._guests):
            data = _receive(guest)
            if data is None:
                self._dismiss(guest)
            elif data:
                self._guests[guest] = self._share(self._guests[guest] + data)
        data, self._heard = self._heard[:most], self._heard[most:]
        return data or None

    def write(self, data: bytes) -> int:
        self._own = self._share(self._own + data)
        return len(data)

    def _admit(self, guest: socket.socket) -> None:
        if len(self._guests) >= 2 * MOST_PLAYERS:  # a restarted guest leaves a dead one behind
            self._dismiss(next(iter(self._guests)))
        _prepare(guest)
        self._guests[guest] = b""

    def _dismiss(self, guest: socket.socket) -> None:
        guest.close()
        del self._guests[guest]

    def _share(self, data: bytes) -> bytes:
        """Pass on the whole frames, and return the rest."""
        *frames, rest = data.split(b"\n")
        fresh = b"".join(frame + b"\n" for frame in frames if _is_fresh(frame))
        if fresh and self._guests:
            self._heard = (self._heard + fresh)[:MOST_WAITING]
            for guest in self._guests:
                with suppress(OSError):
                    guest.send(fresh)
        return rest[: LONGEST_FRAME + 1]

    def close(self) -> None:
        for guest in list(self._guests):
            self._dismiss(guest)
        self._server.close()


class Dial(RealTime):
    """A guest's end of TCP. It keeps dialling, so a host may start later, or start again."""

    def __init__(self, host: str, port: int) -> None:
        self._places = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        self._socket: socket.socket | None = None
        self._tried = self._alive = 0.0
        self._heard = b""

    def read(self, most: int) -> bytes | None:
        if not self._socket and time.monotonic() - self._tried > RETRY_S:
            self._dial()
        if self._socket and len(self._heard) < most:
            data = _receive(self._socket, time.monotonic() - self._tried < CONNECT_S)
            if data:
                self._alive = time.monotonic()
            elif data is None or time.monotonic() - self._alive > SILENT_S:
                self.close()
            self._heard += data or b""
        data, self._heard = self._heard[:most], self._heard[most:]
        return data or None

    def _dial(self) -> None:
        self._tried = self._alive = time.monotonic()
        self._places.append(self._places.pop(0))  # a name may have several addresses
        family, kind, protocol, _, address = self._places[-1]
        with suppress(OSError):
            self._socket = socket.socket(family, kind, protocol)
            _prepare(self._socket)
            self._socket.connect(address)  # it goes on in the background

    def write(self, data: bytes) -> int:
        if self._socket:
            with suppress(OSError):
                return self._socket.send(data)
        return len(data)

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket = None


class Cable(RealTime):
    """A serial port. If it is unplugged, it is opened again when it is back."""

    def __init__(self, name: str) -> None:
        self._serial = serial.Serial(name, BAUD, timeout=0, write_timeout=RETRY_S)
        self._tried = 0.0

    def read(self, most: int) -> bytes | None:
        try:
            if not self._serial.is_open and time.monotonic() - self._tried > RETRY_S:
                self._tried = time.monotonic()
                self._serial.open()
            return self._serial.read(most) or None
        except OSError:
            self.close()
            return None

    def write(self, data: bytes) -> int:
        with suppress(OSError):
            self._serial.write(data)
        return len(data)

    def close(self) -> None:
        with suppress(OSError):
            self._serial.close()


def _is_fresh(frame: bytes) -> bool:
    """Whether it is whole, and comes straight from its sender."""
    return frame[:1] == b"0" and frame[-CRC_LENGTH:] == checksum(frame[1 : -CRC_LENGTH - 1])


def _prepare(connection: socket.socket) -> None:
    connection.setblocking(False)
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def _receive(connection: socket.socket, young: bool = False) -> bytes | None:
    """None once the connection is gone. Windows and macOS call a `young` one not connected."""
    try:
        return connection.recv(CHUNK) or None
    except BlockingIOError:
        return b""
    except OSError as error:
        return b"" if young and error.errno == errno.ENOTCONN else None


def opener(address: str, hosting: bool) -> Callable[[], Hub | Dial | Cable]:
    """What opens `PORT`, `HOST:PORT` or a serial port's name. It raises a `UserError`."""
    flag = f"{'--host' if hosting else '--join'} {printable(address[:80])}"
    host, colon, number = address.rpartition(":")
    is_tcp = number.isdecimal() or (colon and not address.startswith(("/", "\\")))
    if is_tcp and not (number.isdecimal() and len(number) < 6 and 0 < int(number) < 65536):
        raise UserError(f"{flag}: a port is a number from 1 to 65535")

    def open_port() -> Hub | Dial | Cable:
        try:
            if not is_tcp:
                return Cable(address)
            return (Hub if hosting else Dial)(host.strip("[]") or LOOPBACK, int(number))
        except serial.SerialException:
            raise UserError(f"{flag}: that is no PORT, HOST:PORT or serial port that opens")
        except (OSError, ValueError) as error:
            raise UserError(f"{flag}: {getattr(error, 'strerror', None) or error}")

    return open_port
