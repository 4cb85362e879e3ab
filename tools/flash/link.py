"""A session at a board's raw REPL, through mpremote, with `scripts/agent.py` at the other end."""

import ast
import base64
import io
import re
import struct
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import PurePosixPath
from typing import Any

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from picobento.firmware.drivers.board import CHIPS
from picobento.firmware.in_place.plan import OLDEST
from picobento.tools.builder import build
from picobento.tools.errors import UserError, printable
from picobento.tools.flash import ports

PCS = ("linux", "darwin", "win32")  # a MicroPython on one of these can stand in for a board
CHUNK = 12288  # bytes a command; the board holds them several times over
WINDOW_BITS = 12
BREATH_SECONDS = 0.3
ANSWER_SECONDS = 5
WORK_SECONDS = 60  # an emulated board is many times slower than a real one
START_SECONDS = 180  # a real board takes a few
ATTEMPTS = 3
INTERRUPT, RAW_REPL, PLAIN_REPL, SOFT_RESET = b"\r\x03", b"\r\x01", b"\r\x02", b"\x04"
TEMPORARY = "picobento.tmp"
# mpremote passes on whatever the port raises, and unpacks an answer that it may not have got.
LOST = (TransportError, OSError, struct.error)
MAKE_ROOM = (
    "`picobento pull` backs the games up to this PC; then remove some on the handheld, with X "
    "under Continue or Kept copies, or any file with `mpremote ls` and `mpremote rm`, and try again"
)
NOISY = (
    "a program on the board keeps printing, and Ctrl-C doesn't stop it; take its thread or "
    "interrupt out of the board's boot.py, then try again"
)

# An owner's binascii.py or lib/time.py would be imported in place of the built-in module.
ABOUT = """\
import sys
usual_path, sys.path[:] = sys.path[:], [".frozen"]
for name in ("binascii", "io", "machine", "os", "time"):
    if hasattr(sys.modules.get(name), "__file__"):
        del sys.modules[name]
def has(module):
    try:
        return __import__(module)
    except ImportError:
        return None
about = sys.implementation
print((about.name, tuple(about.version[:3]), sys.platform, getattr(about, "_mpy", 0),
    getattr(about, "_machine", ""), getattr(has("machine"), "unique_id", bytes)(),
    bool(has("picographics"))))
"""
# Watchdogs and timers outlive the program that started them. MicroPython has no call that stops a
# watchdog, and a timer that has no name stops when it is collected.
GREETING = """\
import sys, gc
print("in", "step", {step})
for chip, control in {controls}:
 if chip in getattr(sys.implementation, "_machine", ""):
  from machine import mem32
  if mem32[control] >> 30 & 1:
   mem32[control] = 0
   print("watchdog")
def stop(things, depth):
 for thing in list(things.values()):
  if type(thing).__name__ == "Timer":
   thing.deinit()
  elif depth and hasattr(thing, "__dict__") and type(thing) is not type:
   stop(thing.__dict__, depth - 1)
stop(globals(), 1)
stop({{name: m for name, m in sys.modules.items() if not name.startswith("picobento")}}, 2)
gc.collect()
\x04"""
# A PC has no soft reset, so it can try a start only if it has pins and hasn't made one yet.
CAN_START = 'print(hasattr(has("machine"), "SPI") and "picobento" not in sys.modules)'
START = """\
sys.path[:] = usual_path
exec(open("main.py").read(), dict(__name__="__main__"))
"""
PROMPT = re.compile(rb"\x04>|\n>>> ")  # of either REPL: the program has ended
CRASHED = re.compile(rb"^Traceback[^\n]*\n.*^\w[^\n]*\n", re.DOTALL | re.MULTILINE)  # it may go on

PARTING = """\
import sys
sys.path[:] = [".frozen"]
import machine, time
time.sleep_ms(100)
machine.{}()
"""

Checksum = tuple[int, int]


def checksum(content: bytes) -> Checksum:
    return len(content), zlib.crc32(content)


class Transport(SerialTransport):
    """mpremote times only the gaps between bytes, so a board that chatters holds it for ever."""

    def read_until(
        self,
        min_num_bytes: int,
        ending: bytes,
        timeout: float = 2 * ANSWER_SECONDS,
        data_consumer: None = None,
        timeout_overall: None = None,
    ) -> bytes:
        self.serial.timeout = min(timeout, 1)
        data, end = bytearray(), time.monotonic() + timeout
        while not data.endswith(ending) and time.monotonic() < end:
            data += self.serial.read(1)
        self.serial.timeout = WORK_SECONDS  # for mpremote's own reads
        return bytes(data)


class Link:
    def __init__(self, transport: Transport, port: str) -> None:
        self.transport = transport
        self.port = port
        self.at_prompt = False
        self.greetings = 0
        self.parting = "reset"  # the function of `machine` that ends the session
        # For when the board goes away.
        self.advice = (
            "if a program on it starts a watchdog, try again at once, or remove its main.py "
            "with mpremote; if not, check the cable"
        )

    def begin(self) -> None:
        """Stop whatever runs, and refuse any firmware but MicroPython for a Pico."""
        self._greet(INTERRUPT + RAW_REPL, BREATH_SECONDS)
        self._interrupt()
        name, self.release, platform, self.mpy, self.machine, number, graphics = self.value(ABOUT)
        if name == "circuitpython":
            raise UserError(
                f"the board on {self.port} runs CircuitPython, so its saves are on the CIRCUITPY "
                "drive; to flash it, mount that drive and leave out --port"
            )
        if name != "micropython" or platform not in ("rp2", *PCS):
            raise UserError(f"the board on {self.port} is {platform}, not an RP2040 or RP2350")
        self.version = ".".join(map(str, self.release))
        self.chip = "rp2350" if "RP2350" in self.machine else "rp2040"
        self.serial_number = number.hex() or "unknown"
        self.is_pimoronis = graphics or "Pimoroni PicoSystem" in self.machine
        self.is_pc = platform in PCS
        self.boots_with_watchdog = not self.is_pc and self._restart()
        self.advice = "check the cable and try again"
        self.transport.serial.write_timeout = WORK_SECONDS
        self.run(build.script("agent"))

    def _restart(self) -> bool:
        """A soft reset, which runs `boot.py` but not `main.py`. Whether that starts a watchdog."""
        said = self._greet(SOFT_RESET, 4 * ANSWER_SECONDS) or self._interrupt()
        self.run(ABOUT)
        return b"watchdog" in said

    def try_main(self, ready: str) -> str | None:
        """Start the board as at power-on; what it prints until it is `ready`, fails or ends.

        None on a PC that can't try.
        """
        if self.is_pc and not self.value(CAN_START):
            return None
        self.at_prompt = False
        said, end = b"", time.monotonic() + START_SECONDS
        try:
            if self.is_pc:
                self.transport.exec_raw_no_follow(START)
            else:
                self.transport.serial.write(PLAIN_REPL + SOFT_RESET)
                self.transport.read_until(1, b"soft reboot\r\n")
            while not (ready.encode() in said or PROMPT.search(said) or CRASHED.search(said)):
                if time.monotonic() > end:
                    break
                said += self.transport.read_until(1, b"\n", BREATH_SECONDS)
        except LOST:
            raise UserError(f"the board on {self.port} went away while the game was starting")
        with suppress(UserError):  # what it has said matters more
            self._interrupt()
        return said.replace(b"\x04>", b"").replace(b"\x04", b"\n").decode(errors="replace")

    def _interrupt(self) -> bytes:
        """mpremote sends one Ctrl-C, which someone's own program may swallow."""
        for _ in range(ATTEMPTS):
            with suppress(*LOST):
                self.transport.serial.write(INTERRUPT)
                time.sleep(BREATH_SECONDS / 3)
                if said := self._greet(RAW_REPL, ANSWER_SECONDS):
                    return said
        raise UserError(
            f"no MicroPython answers on {self.port}; {ports.RESTART} with one of its buttons "
            f"held, or {ports.HOLD_BOOTSEL}, and try again"
        )

    def _greet(self, keys: bytes, seconds: float) -> bytes:
        """Type `keys`, then stop any watchdog, in one breath: it may leave no time for a dialogue.

        Returns what the board says, if it answers. Each greeting has its own number, as an earlier
        one, or an earlier flash, may have left prompts on their way.
        """
        self.greetings += 1
        controls = [(chip, control) for chip, (*_, control) in CHIPS.items()]
        greeting = GREETING.format(step=self.greetings, controls=controls)
        answer = b"in step %d" % self.greetings
        with suppress(*LOST):
            self.transport.serial.write(keys + greeting.encode())
            if self.transport.read_until(1, answer, seconds).endswith(answer):
                said = answer + self.transport.follow(ANSWER_SECONDS)[0]
                self.at_prompt = True
                return said
        return b""

    def run(self, source: str, seconds: float | None = None) -> str:
        """What `source` prints. It must end within `seconds`, or else `WORK_SECONDS`."""
        self.at_prompt = False
        try:
            with redirect_stdout(io.StringIO()):
                out, errors = self.transport.exec_raw(source, timeout=seconds or WORK_SECONDS)
            self.at_prompt = True
        except LOST:
            raise UserError(self._why("stopped answering"))
        if errors:
            cause = printable(errors.decode(errors="replace").strip().rpartition("\n")[2])
            if "ENOSPC" in cause or cause.endswith(": 28"):
                raise UserError(f"the board's flash is full; {MAKE_ROOM}")
            if "EROFS" in cause or cause.endswith(": 30"):
                raise UserError("the board's flash is read-only; see what its boot.py mounts")
            raise UserError(f"the board says {cause}; {self.advice}")
        return out.decode(errors="replace")

    def _why(self, symptom: str) -> str:
        """An idle board is silent, so one that goes on printing is the cause itself."""
        with suppress(*LOST):
            self.transport.read_until(1, b"\0", BREATH_SECONDS)  # the rest of its answer
            if self.transport.read_until(1, b"\n", ANSWER_SECONDS / 2).endswith(b"\n"):
                return NOISY
        return f"the board on {self.port} {symptom}; {self.advice}"

    def values(self, source: str) -> list[Any]:
        """What `source` prints, one Python value a line."""
        try:
            return [ast.literal_eval(line) for line in self.run(source).split("\n") if line.strip()]
        except (ValueError, SyntaxError):
            raise UserError(self._why("garbles its answer"))

    def value(self, source: str) -> Any:
        return self.values(source)[-1]

    def survey(self, *paths: str) -> dict[str, Checksum | None]:
        """Each file at or under `paths` with its checksum, and each folder with None."""
        return dict(self.values(f"survey(*{paths!r})"))

    def read(self, path: str, expected: Checksum | None) -> bytes:
        content = b""
        with suppress(ValueError):
            for start in range(0, expected[0] if expected else 0, 4 * CHUNK):
                lines = self.run(f"fetch{path, start, 4 * CHUNK}").split()
                content += b"".join(map(base64.b64decode, lines))
            if checksum(content) == expected:
                return content
        raise UserError(self._why(f"sent {printable(path)} damaged"))

    def read_if_there(self, path: str) -> bytes | None:
        found = self.survey(path).get(path)
        return found and self.read(path, found)

    def write(
        self, path: str, content: bytes, progress: Callable[[int], object] = lambda size: None
    ) -> None:
        """Write a file, and check it by reading it back."""
        if self.release < OLDEST:
            raise UserError(f"MicroPython {self.version} is too old; run `picobento flash` first")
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

    def part(self) -> None:
        with suppress(*LOST), redirect_stdout(io.StringIO()):
            self.transport.serial.write_timeout = ANSWER_SECONDS
            if self.at_prompt:
                self.transport.exec_raw_no_follow(PARTING.format(self.parting))
            else:
                self.transport.serial.write(b"\x03")  # it may be waiting for the rest of a command


@contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """Whatever happens, a board that still answers is reset, so that its program runs again."""
    port = port or ports.find()
    try:
        transport = Transport(port)
    except (TransportError, ValueError):
        raise ports.why_closed(port) or UserError(f"{port} was busy; try again")
    transport.serial.write_timeout = ANSWER_SECONDS
    link = Link(transport, port)
    try:
        link.begin()
        yield link
    finally:
        link.part()
        with suppress(*LOST):
            transport.exit_raw_repl()
        with suppress(*LOST):
            transport.close()
        with suppress(*LOST):
            transport.serial.close()
