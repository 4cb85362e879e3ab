"""The three places where a benchmark runs. Each runs a script in the folder of a build."""

import subprocess
import tempfile
from pathlib import Path
from typing import Protocol

from picobento.firmware.drivers.board import Board
from picobento.tools.builder import build, compiler, sources
from picobento.tools.errors import UserError
from picobento.tools.flash.link import Link, checksum
from picobento.tools.micropython import runtime

LONGEST_MS = 600_000
BENCH_FOLDER = "picobento-bench"  # on a real board, beside the game and its saves

Files = dict[str, bytes]


class Target(Protocol):
    method: str  # how its figures are to be described
    arch: str | None
    hardware: tuple[str, ...]  # the modules of `tools` that stand in for what it lacks

    def run(self, files: Files, board: Board, *args: str) -> str:
        """Run the script that was linked into `files`, and return what it printed."""


def with_script(board: Board, arch: str | None, script: str, *modules: str) -> Files:
    """A build, with one of `tools/scripts` and other modules of `tools` linked in."""
    extra = dict(pair for module in modules for pair in sources.modules(f"tools.{module}"))
    extra[compiler.SCRIPT] = sources.folder("tools") / "scripts" / f"{script}.py"
    return build.files(board, arch, extra)


def _command(args: tuple[str, ...]) -> str:
    return f"import sys\nsys.argv[:] = {[compiler.SCRIPT, *args]!r}\nimport {compiler.SCRIPT}"


class Pc:
    method = "measured on this PC's MicroPython, whose speed and object sizes are not an RP2040's"
    hardware: tuple[str, ...] = ("simulator.machine", "simulator.panel")

    def __init__(self, heap: str = "64M") -> None:
        self.heap = heap
        self.arch = runtime.viper_arch()

    def run(self, files: Files, board: Board, *args: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            compiler.write_tree(files, Path(folder))
            command = [runtime.executable(), "-X", f"heapsize={self.heap}", "-c", _command(args)]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"the script failed:\n{done.stdout[-2000:]}{done.stderr}")
        return done.stdout


class Emulated:
    arch: str | None = compiler.RP2040
    hardware: tuple[str, ...] = ()

    def __init__(self, image: Path, busy_usb: bool) -> None:
        self.image = image
        self.busy_usb = busy_usb
        self.method = "emulated RP2040 at 125 MHz, with the wire time modelled"
        if busy_usb:
            self.method += " and a USB host that interrupts every 10 us"

    def run(self, files: Files, board: Board, *args: str) -> str:
        from picobento.tools.emulated.emulator import Emulator

        files = {name: content for name, content in files.items() if name != build.MAIN}
        emulator = Emulator(self.image, files, board, busy_usb=self.busy_usb)
        return emulator.execute(_command(args), LONGEST_MS)

    def power_on_ms(self, files: Files, board: Board) -> float:
        """From reset until the first whole picture is on the panel."""
        from picobento.tools.emulated.emulator import Emulator

        emulator = Emulator(self.image, files, board, busy_usb=self.busy_usb)
        emulator.run_until(lambda: emulator.panel.on, LONGEST_MS, 5)
        return emulator.ms


class Attached:
    """A real board. The benchmarks lie in a folder of their own until `clean` removes it."""

    arch: str | None = compiler.RP2040
    hardware: tuple[str, ...] = ()

    def __init__(self, link: Link) -> None:
        if link.value("print(repr(sys.platform))") != "rp2":
            raise UserError(f"{link.port} is no RP2040; leave out --port to measure this PC")
        self.link = link
        self.method = f"measured on the board at {link.port}"

    def run(self, files: Files, board: Board, *args: str) -> str:
        self._mirror(files)
        enter = f"globals().clear()\nimport os\nos.chdir({BENCH_FOLDER!r})\n"
        return self.link.run(enter + _command(args))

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
