"""A session at a board's raw REPL, through mpremote, with `scripts/agent.py` at the other end."""

import ast
import base64
import io
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import PurePosixPath
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from picobento.tools.builder import build
from picobento.tools.errors import UserError
from picobento.tools.flash import ports
from picobento.tools.flash.uf2 import OLDEST

PCS = ("linux", "darwin", "win32")  # a MicroPython on one of these can stand in for a board
CHUNK = 12288  # bytes a command; the board holds them several times over
WINDOW_BITS = 12
ANSWER_SECONDS = 5
WORK_SECONDS = 60  # an emulated board is many times slower than a real one
ATTEMPTS = 3
TEMPORARY = "picobento.tmp"
# mpremote passes on whatever the port raises, and unpacks an answer that it may not have got.
LOST = (TransportError, OSError, struct.error)

ABOUT = """\
import sys
print((sys.implementation.name, tuple(sys.implementation.version[:3]), sys.platform,
    getattr(sys.implementation, "_mpy", 0)))
"""

RESET = "import machine, time\ntime.sleep_ms(100)\nmachine.reset()"

Checksum = tuple[int, int]


def checksum(content: bytes) -> Checksum:
    return len(content), zlib.crc32(content)


class Link:
    def __init__(self, transport: SerialTransport, port: str) -> None:
        self.transport = transport
        self.port = port
        self.at_prompt = False
        self.advice = "check the cable and try again"  # for when the board goes away

    def begin(self) -> None:
        """Stop whatever runs, and refuse any firmware but a recent MicroPython for the Pico."""
        self._interrupt(soft_reset=False)
        name, version, platform, self.mpy = self.value(ABOUT)
        if name == "circuitpython":
            raise UserError(
                f"the board on {self.port} runs CircuitPython; use `flash --circuitpython`, "
                "or find its saves on the CIRCUITPY drive"
            )
        if name != "micropython" or platform not in ("rp2", *PCS):
            raise UserError(f"the board on {self.port} is {platform}, not an RP2040; use a Pico")
        self.version = ".".join(map(str, version))
        if version < OLDEST:
            raise UserError(
                f"the board has MicroPython {self.version}, older than 1.23; "
                + ports.GET_MICROPYTHON
            )
        if platform not in PCS:  # there it would end the process
            self._interrupt(soft_reset=True)
        self.run(build.script("agent"))

    def _interrupt(self, soft_reset: bool) -> None:
        """mpremote sends one Ctrl-C, which someone's own program may swallow."""
        for attempt in range(ATTEMPTS):
            with suppress(*LOST), redirect_stdout(io.StringIO()):  # it prints what it heard
                self.transport.serial.timeout = ANSWER_SECONDS
                self.transport.enter_raw_repl(soft_reset, ANSWER_SECONDS * (1 + 3 * soft_reset))
                # An earlier attempt, or an earlier flash, may have left prompts on their way.
                self.transport.serial.write(b"print('in', 'step', %d)\x04" % attempt)
                answer = b"in step %d" % attempt
                if self.transport.read_until(1, answer, timeout_overall=10).endswith(answer):
                    self.transport.follow(ANSWER_SECONDS)
                    self.transport.serial.timeout = WORK_SECONDS
                    return
        raise UserError(
            f"no MicroPython answers on {self.port}; plug the board in again with one of its "
            f"buttons held, or {ports.GET_MICROPYTHON}"
        )

    def run(self, source: str) -> str:
        self.at_prompt = False
        try:
            with redirect_stdout(io.StringIO()):
                out, errors = self.transport.exec_raw(source, timeout=WORK_SECONDS)
            self.at_prompt = True
        except LOST:
            raise UserError(f"the board on {self.port} stopped answering; {self.advice}")
        if errors:
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
            if "ENOSPC" in cause or cause.endswith(": 28"):
                raise UserError("the board's flash is full; remove some files, then try again")
            if "EROFS" in cause or cause.endswith(": 30"):
                raise UserError("the board's flash is read-only; see what its boot.py mounts")
            raise UserError(f"the board says {cause}; {self.advice}")
        return out.decode(errors="replace")

    def values(self, source: str) -> list[Any]:
        """What `source` prints, one Python value a line."""
        try:
            return [ast.literal_eval(line) for line in self.run(source).split("\n") if line.strip()]
        except (ValueError, SyntaxError):
            raise UserError(f"the board's answer is garbled; {self.advice}")

    def value(self, source: str) -> Any:
        return self.values(source)[-1]

    def survey(self, *paths: str) -> dict[str, Checksum | None]:
        """Each file at or under `paths` with its checksum, and each folder with None."""
        return dict(self.values(f"survey(*{paths!r})"))

    def read(self, path: str, expected: Checksum | None) -> bytes:
        with suppress(ValueError):
            content = b"".join(map(base64.b64decode, self.run(f"fetch({path!r})").split()))
            if checksum(content) == expected:
                return content
        raise UserError(f"{path} came from the board damaged; {self.advice}")

    def write(
        self, path: str, content: bytes, progress: Callable[[int], object] = lambda size: None
    ) -> None:
        """Write a file, and check it by reading it back."""
        for start in range(0, len(content) or 1, CHUNK):
            chunk = content[start : start + CHUNK]
            packer = zlib.compressobj(9, wbits=WINDOW_BITS)
            data = base64.b64encode(packer.compress(chunk) + packer.flush())
            source = f"put{path, 'ab' if start else 'wb', len(chunk), data}"
            if start + CHUNK < len(content):
                self.run(source)
            elif self.value(f"{source}\nprint(checksum({path!r}))") != checksum(content):
                raise UserError(f"{path} reads back wrong from the board; {self.advice}")
            progress(len(chunk))

    def replace(self, path: str, content: bytes) -> None:
        """Write a file so that a power cut leaves the old one or the new."""
        # Between folders a rename takes littlefs two steps, and within one folder only one.
        temporary = str(PurePosixPath(path).with_name(TEMPORARY))
        self.write(temporary, content)
        self.run(f"os.rename({temporary!r}, {path!r})")

    def loads(self, module: bytes) -> bool:
        return self.value(f"print(loads({base64.b64encode(module)!r}))")

    def reset(self) -> None:
        with suppress(*LOST), redirect_stdout(io.StringIO()):
            self.transport.serial.timeout = ANSWER_SECONDS
            self.transport.serial.write_timeout = ANSWER_SECONDS
            if self.at_prompt:
                self.transport.exec_raw_no_follow(RESET)
            else:
                self.transport.serial.write(b"\x03")  # it may be waiting for the rest of a command


@contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """Whatever happens, a board that still answers is reset, so that its program runs again."""
    port = port or ports.find()
    try:
        transport = SerialTransport(port)
    except (TransportError, ValueError):
        raise ports.why_closed(port)
    transport.serial.write_timeout = WORK_SECONDS
    link = Link(transport, port)
    try:
        link.begin()
        yield link
    finally:
        link.reset()
        with suppress(*LOST):
            transport.exit_raw_repl()
        with suppress(*LOST):
            transport.close()
        with suppress(*LOST):
            transport.serial.close()
