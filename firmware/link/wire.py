"""Frames on a ring of wires. Each device passes on what it hears, and drops its own.

    HOPS VERSION " " SENDER " " MESSAGE " " CRC "\\n"

HOPS is a digit that counts how often the frame was passed on, so that one whose sender has gone
doesn't go round for ever. It alone changes on the way, so the CRC-32 leaves it out.
"""

from binascii import crc32

from picobento.core.game import MOST_PLAYERS
from picobento.firmware.drivers.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.drivers.device import Port

VERSION = b"2"
NAME_LENGTH, CRC_LENGTH = 6, 8  # hexadecimal digits
LONGEST_FRAME = 240  # bytes
MOST_READ = 256  # bytes at a poll, which bounds its work whatever comes
MOST_UNSENT = 1024  # bytes; a frame beyond them is dropped, and sent again like any lost one
MOST_NEIGHBOURS = 8
SILENCE_MS = 3000  # longer than any load or flash erase that keeps a device from answering
NOISY = 12  # so many more bad frames than good ones
FIRST_HOP = 0x30  # the digit 0

# What is wrong with the wire.
FINE, NOTHING_HEARD, LOOPED, OPEN_RING, NOISE, OTHER_VERSION = range(6)


def checksum(data: bytes) -> bytes:
    return b"%08x" % crc32(data)


def is_name(word: bytes) -> bool:
    return len(word) == NAME_LENGTH and not word.strip(b"0123456789abcdef")


class Wire:
    """`name` is this device's own. `heard` has, for each device, when that was and from how far."""

    def __init__(self, port: "Port", name: bytes, now: int) -> None:
        self.port, self.name = port, name
        self.heard: dict[bytes, tuple[int, int]] = {}
        self.now = self.opened = now
        self._foreign = -1  # when another version was last heard
        self._noise = 0
        self._partial = self._unsent = b""

    def send(self, message: bytes) -> None:
        body = VERSION + b" " + self.name + b" " + message
        self._queue(b"0" + body + b" " + checksum(body))

    def _queue(self, frame: bytes) -> None:
        if len(self._unsent) + len(frame) < MOST_UNSENT:
            self._unsent += frame + b"\n"
        self._flush()

    def _flush(self) -> None:
        if self._unsent:
            self._unsent = self._unsent[self.port.write(self._unsent) :]

    def receive(self, now: int) -> "Sequence[tuple[bytes, bytes]]":
        """The senders and messages that have come. They are passed on before they are read."""
        self.now = now
        self._flush()
        data = self.port.read(MOST_READ)
        if not data:
            return ()
        self._partial += data
        if b"\n" in data or len(self._partial) > LONGEST_FRAME:
            return self._take_all(self._partial.split(b"\n"))
        return ()

    def _take_all(self, frames: "list[bytes]") -> "list[tuple[bytes, bytes]]":
        self._partial = frames.pop()
        if len(self._partial) > LONGEST_FRAME:
            frames.append(self._partial)
            self._partial = b""
        messages = []
        for frame in frames:
            sender, message = self._take(frame)
            if message:
                messages.append((sender, message))
        return messages

    def _take(self, frame: bytes) -> "tuple[bytes, bytes]":
        body = frame[1 : -CRC_LENGTH - 1]
        words = body.split(b" ", 2)
        hops = frame[0] - FIRST_HOP if frame else -1
        whole = len(frame) <= LONGEST_FRAME and len(words) == 3 and is_name(words[1])
        if not (whole and 0 <= hops < MOST_PLAYERS and frame[-CRC_LENGTH:] == checksum(body)):
            self._noise = min(self._noise + 1, 2 * NOISY)
            return b"", b""
        self._noise = max(self._noise - 1, 0)
        version, sender, message = words
        if sender != self.name and hops + 1 < MOST_PLAYERS:
            self._queue(bytes((frame[0] + 1,)) + frame[1:])
        if version != VERSION:
            self._foreign = self.now
            return b"", b""
        if sender not in self.heard and len(self.heard) == MOST_NEIGHBOURS:
            del self.heard[max(self.heard, key=self.silence)]
        self.heard[sender] = self.now, hops
        return sender, b"" if sender == self.name else message

    def silence(self, name: bytes) -> int:
        """For how long a device has not been heard; for this one, its own frames."""
        return since(self.heard[name][0] if name in self.heard else self.opened, self.now)

    def hears(self, name: bytes) -> bool:
        return name in self.heard and self.silence(name) < SILENCE_MS

    def distance(self, name: bytes) -> int:
        """The devices between that one and this; for one never heard, more than there can be."""
        return self.heard[name][1] if name in self.heard else MOST_PLAYERS

    def trouble(self) -> int:
        if self._foreign >= 0 and since(self._foreign, self.now) < SILENCE_MS:
            return OTHER_VERSION
        if self._noise >= NOISY:
            return NOISE
        if since(self.opened, self.now) < SILENCE_MS:
            return FINE
        others = [name for name in self.heard if name != self.name and self.hears(name)]
        if self.hears(self.name):
            return FINE if others else LOOPED
        return OPEN_RING if others else NOTHING_HEARD
