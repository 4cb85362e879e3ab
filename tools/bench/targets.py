"""The three places where a benchmark runs. Each runs a script in the folder of a build."""

import subprocess
import tempfile
import textwrap
from abc import ABC, abstractmethod
from pathlib import Path

from picobento.firmware.boot.files import ASSETS, READY
from picobento.firmware.drivers.board import Board
from picobento.tools.assets.own import NOTHING, Own
from picobento.tools.bench import trace
from picobento.tools.bench.player import LONGEST_START_MS, Player
from picobento.tools.bench.tour import Tour
from picobento.tools.bench.trace import Answer
from picobento.tools.builder import build, compiler, sources
from picobento.tools.emulated import processor
from picobento.tools.emulated.emulator import Emulator
from picobento.tools.errors import UserError
from picobento.tools.flash import uf2
from picobento.tools.flash.link import Link, checksum
from picobento.tools.micropython import runtime
from picobento.tools.simulator.machine import CLOCKS_A_BYTE, NAMES

LONGEST_MS = 600_000
BENCH_FOLDER = "picobento-bench"  # on a real board, beside the game and its saves

START = "    start.main(assets, modules)\n"  # in `main.py`
LATER_VERSION = 12_000  # bytes of heap that MicroPython 1.29 takes beyond 1.28
ERASE_MS = 45  # a block of the flash, typically

Files = dict[str, bytes]


def _extra(script: str, *modules: str) -> dict[str, Path]:
    """One of `tools/scripts`, and the other modules of `tools` that it needs."""
    extra = dict(pair for module in modules for pair in sources.modules(f"tools.{module}"))
    return extra | {compiler.SCRIPT: sources.folder("tools") / "scripts" / f"{script}.py"}


def _starter(last_step: str) -> str:
    """The shipped `main.py`, but for its last step. The modules up to `script` are imported."""
    if build.STARTER.count(START) != 1:
        raise RuntimeError(f"the benchmark expects {START!r} in main.py")
    script = f"    script = next(m for m in modules if m.__name__ == {compiler.SCRIPT!r})\n"
    silent = build.STARTER.replace(", notice)", ", lambda: None)")  # what it prints is the figures
    return silent.replace(START, f"{script}    {last_step}\n")


WATCHED = _starter("start.main(assets, modules, script.main)")


def _until_interrupted(source: str, args: tuple[str, ...]) -> str:
    indented = textwrap.indent(source, " ")
    argv = [compiler.SCRIPT, *args]
    return f"import sys\nsys.argv[:] = {argv!r}\ntry:\n{indented}\nexcept KeyboardInterrupt: pass"


class Target(ABC):
    method: str  # how its figures are to be described
    arch: str | None = compiler.RP2040
    slack = 1  # how many times as long as their budgets its times may be

    @abstractmethod
    def run(self, files: Files, board: Board, source: str) -> str:
        """Run `source` beside these files, and return what it printed."""

    def script(self, board: Board, arch: str | None, names: tuple[str, ...], *args: str) -> str:
        """Run one of `tools/scripts`; `names` goes on with the modules that it needs."""
        files = build.files(board, arch, _extra(*names))
        return self.run(files, board, _until_interrupted(_starter("pass"), args))

    def screens(self, board: Board, saves: Files, *args: str, own: Own = NOTHING) -> str:
        """Run the game, watched by `bench_screens.py`."""
        files = build.files(board, self.arch, _extra("bench_screens", "scripts.bench_probe"), own)
        return self.run(files | saves, board, _until_interrupted(WATCHED, args))

    def power_on_ms(self, board: Board, saves: Files) -> tuple[float, str]:
        """Until the first whole picture is on the panel, and what that leaves out."""
        took = int(self.screens(board, saves, "start")) / 1000
        return took, "MicroPython's own start, and mounting the image, aren't counted"

    def play(self, tour: Tour, pace_ms: int, weigh: bool = False) -> list[Answer]:
        """Each of the tour's presses, at most one in `pace_ms`, with what came of it."""
        lines = (f"{1 << NAMES.index(p.key)} {p.hold_ms} {p.after_ms}\n" for p in tour.presses)
        files = tour.files | {"tour": "".join(lines).encode()}
        printed = self.screens(
            tour.board, files, "heap" if weigh else "time", str(pace_ms), own=tour.own
        )
        return list(trace.checked(trace.read(printed, tour.presses), tour.first_screen))


class Pc(Target):
    method = "measured on this PC's MicroPython, whose speed and object sizes are not an RP2040's"
    hardware = ("simulator.keys", "simulator.machine", "simulator.panel")  # stand-ins
    starter = f"""\
import {compiler.SCRIPT}
from picobento.firmware.assets.packs import Pack
from picobento.firmware.boot import start
start.main(Pack({ASSETS!r}), iter(()), {compiler.SCRIPT}.main)
"""

    def __init__(self, heap: str = "64M") -> None:
        self.heap = heap
        self.arch = runtime.viper_arch()

    def script(self, board: Board, arch: str | None, names: tuple[str, ...], *args: str) -> str:
        files = build.plain_files(board, arch, _extra(*names))
        return self.run(files, board, _until_interrupted(f"import {compiler.SCRIPT}", args))

    def screens(self, board: Board, saves: Files, *args: str, own: Own = NOTHING) -> str:
        extra = _extra("bench_screens", "scripts.bench_probe", *self.hardware)
        files = build.plain_files(board, self.arch, extra, own)
        return self.run(files | saves, board, _until_interrupted(self.starter, args))

    def run(self, files: Files, board: Board, source: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            compiler.write_tree(files, Path(folder))
            command = [runtime.executable(), "-X", f"heapsize={self.heap}", "-c", source]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"the script failed:\n{done.stdout[-2000:]}{done.stderr}")
        return done.stdout


class Emulated(Target):
    def __init__(
        self, image: Path, busy_usb: bool = False, gaps: bool = True, quick: bool = True
    ) -> None:
        self.image = image
        self.busy_usb = busy_usb
        self.gaps = gaps
        self.quick = quick and processor.compiled_loop() is not None
        loop = processor.QuickLoop if self.quick else processor.PlainLoop
        mode_0, mode_3 = CLOCKS_A_BYTE
        self.method = (
            f"{image.name} on an emulated RP2040 at 125 MHz, by {loop.name}; the wire is modelled,"
            f" at {mode_3} clocks a byte in SPI mode 3 and {mode_0} in mode 0"
        )
        self.is_plain = uf2.read(image).is_plain
        if not self.is_plain:
            self.slack = 2
            self.method += f"; {LATER_VERSION} bytes of the heap are taken, as by MicroPython 1.29"
        if busy_usb:
            self.method += "; the USB host interrupts every 10 us"

    def without_gaps(self) -> "Emulated":
        return Emulated(self.image, self.busy_usb, False, self.quick)

    def _switch_on(self, files: Files, board: Board, seed: int = 0) -> Emulator:
        if not self.is_plain:
            files = files | {"boot.py": b"taken = bytearray(%d)" % LATER_VERSION}
        return Emulator(
            self.image, files, board, seed, self.busy_usb, gaps=self.gaps, quick=self.quick
        )

    def installed(self, files: Files, board: Board, seed: int = 0) -> Emulator:
        """At power-on, with its first start behind it."""
        pico = self._switch_on(files, board, seed)
        _until_ready(pico)
        pico.power_cycle()
        return pico

    def first_start(self, board: Board, own: Own) -> tuple[float, int]:
        """Its time, with the flash's erases, and the bytes of the flash that are then in use."""
        files = build.files(board, self.arch, own=own)
        pico = Emulator(self.image, files, board, erase_ms=ERASE_MS, quick=self.quick)
        took, start = _until_ready(pico), pico.firmware.start
        volume = uf2.littlefs(pico.firmware.size, pico.rp2040.flash[start:][: pico.firmware.size])
        return took, volume.used_block_count * uf2.SECTOR

    def run(self, files: Files, board: Board, source: str) -> str:
        files = {name: content for name, content in files.items() if name != build.MAIN}
        return self._switch_on(files, board).execute(source, LONGEST_MS)

    def power_on_ms(self, board: Board, saves: Files) -> tuple[float, str]:
        pico = self.installed(build.files(board, self.arch) | saves, board)
        return _until_ready(pico), "from reset"

    def play(
        self, tour: Tour, pace_ms: int, weigh: bool = False, profile: bool = False
    ) -> list[Answer]:
        files = build.files(tour.board, self.arch, _extra("bench_probe"), tour.own) | tour.files
        pico = self.installed(files | {build.MAIN: WATCHED.encode()}, tour.board)
        player = Player(pico, weigh, profile)
        answers = (player.play(press, pace_ms) for press in tour.presses)
        try:
            played = list(trace.checked(answers, tour.first_screen))
            if b"Traceback" in pico.serial.received:  # a game that was reopened ends where it was
                raise RuntimeError("the game recovered from an error")
            return played
        except RuntimeError as error:
            logs = [log for name, log in pico.files().items() if Path(name).match("saves/*crash*")]
            raise RuntimeError(b"\n".join([str(error).encode(), *logs]).decode()) from error


def _until_ready(pico: Emulator) -> float:
    """When the last pixel of the first screen has been sent."""
    pixels: list[float] = []
    pico.on_pixels = lambda: pixels.append(pico.ms)
    pico.run_until(lambda: READY.encode() in pico.serial.received, LONGEST_START_MS, 5)
    pico.on_pixels = None
    return pixels[-1]


class Attached(Target):
    """A real board. The benchmarks lie in a folder of their own until `clean` removes it."""

    def __init__(self, link: Link) -> None:
        if link.value("print(repr(sys.platform))") != "rp2":
            raise UserError(f"{link.port} is no RP2040; leave out --port to measure this PC")
        self.link = link
        self.method = f"measured on the board at {link.port}"

    def run(self, files: Files, board: Board, source: str) -> str:
        self._mirror(files)
        enter = f"globals().clear()\nimport os, sys\nos.chdir({BENCH_FOLDER!r})\n"
        enter += "sys.path.insert(0, '')\n"  # the link has left only the frozen modules on it
        return self.link.run(enter + source)

    def clean(self) -> None:
        self._mirror({})

    def _mirror(self, files: Files) -> None:
        """Restart the board, and make its benchmark folder hold exactly these files."""
        link = self.link
        link.begin()
        files = {f"{BENCH_FOLDER}/{name}": content for name, content in files.items()}
        folders = build.folders(files)
        present = link.survey(BENCH_FOLDER)
        for name in sorted(present.keys() - files.keys() - folders, reverse=True):
            link.run(f"drop({name!r})")
        for name in sorted(folders - present.keys()):
            link.run(f"os.mkdir({name!r})")
        for name, content in files.items():
            if present.get(name) != checksum(content):
                link.write(name, content)
