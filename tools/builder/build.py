"""Makes the files that lie on a board under MicroPython."""

import zlib
from pathlib import Path, PurePosixPath

from picobento.firmware.boot.files import ASSETS, IMAGE
from picobento.firmware.drivers.board import Board
from picobento.tools import outputs
from picobento.tools.assets.compile import by_file, compile_all
from picobento.tools.assets.own import LIST, NOTHING, Own, packed
from picobento.tools.builder import compiler, graph, sources
from picobento.tools.errors import UserError
from picobento.tools.in_place import image
from picobento.tools.wiring import boards

FOLDER = "picobento"  # all in it is ours; saves lie outside it
MAIN = "main.py"
NOTICE = f"{FOLDER}/notice.py"
OWN = f"{FOLDER}/{LIST}"
BOARD = "picobento.board"  # the module that a build writes for its board
SHOW_NOTICE = f'exec(open("{NOTICE}").read())'  # an import would need the package to be whole

MOUNTER = "picobento.firmware.in_place"  # its modules mount the image, and so can't lie in it
STAGES = [f"picobento.firmware.{name}" for name in ("boot.start", "boot.title_first", "flows")]

STARTER = f"""\
# Starts picobento. Hold a button at power-on, or press Ctrl-C, for the REPL.
import sys


def notice(error=None):
    exec(open("{NOTICE}").read(), {{"error": error}})


if "picobento" in sys.modules:  # it has run before, and its names can't be taken back
    __import__("machine").soft_reset()
path = sys.path[:]
try:
    try:
        import picobento

        sys.path[:] = [".frozen"]  # an owner's array.py must not be found
        for name in "array", "binascii", "io", "os", "struct":
            if hasattr(sys.modules.get(name), "__file__"):
                del sys.modules[name]
        from picobento.mount import board_flash, mount

        assets, modules = mount("{IMAGE}", board_flash(), notice)
        del picobento, board_flash, mount
        start = next(module for module in modules if hasattr(module, "main"))
    except Exception as error:
        notice(error)
        raise
    start.main(assets, modules)
finally:
    sys.path[:] = path
"""


def signed(source: str) -> bytes:
    """A `main.py` that `is_ours` knows until someone edits it."""
    return source.encode() + _signature(source.encode())


def _signature(source: bytes) -> bytes:
    return b"# picobento %08x\n" % zlib.crc32(source)


def is_ours(main: bytes) -> bool:
    return main.endswith(_signature(main[: -len(_signature(b""))]))


def files(
    board: Board,
    arch: str | None = compiler.RP2040,
    extra: dict[str, Path] | None = None,
    own: Own = NOTHING,
    machine: image.Machine = image.BOARD,
) -> dict[str, bytes]:
    """Each file by its path on the board. With no `arch`, the kernels are bytecode.

    `extra` gives the sources of further modules, which are imported right after the start-up.
    """
    laid_out = image.files(modules(board, arch, extra), by_file(own), machine)
    built = {f"{IMAGE}/{name}": content for name, content in laid_out.items()} | mounter(arch)
    return built | own_list(own) | {NOTICE: notice(board), MAIN: signed(STARTER)}


def modules(
    board: Board, arch: str | None, extra: dict[str, Path] | None = None
) -> dict[str, bytes]:
    """The `.mpy` of each module that a board needs, after those that it imports."""
    paths = sources.device_modules() | (extra or {})
    ready = {BOARD: boards.plain_source(board)}

    def source(name: str) -> str:
        if name not in ready:
            ready[name] = compiler.device_source(sources.read(paths[name]), name, bool(arch))
        return ready[name]

    def imports(name: str) -> list[str]:
        return [other for other in graph.imports(source(name), name) if other in {*paths, BOARD}]

    return {
        name: compiler.compile_source(name, source(name), paths.get(name, Path("board.py")), arch)
        for name in graph.in_order((STAGES[0], *(extra or ()), *STAGES[1:]), imports)
    }


def mounter(arch: str | None) -> dict[str, bytes]:
    """On a board its package is `FOLDER` itself, as each further folder takes two blocks."""
    compiled = {}
    for name, path in sources.device_modules().items():
        if name.startswith(MOUNTER):
            source = compiler.device_source(sources.read(path), name, bool(arch))
            code = compiler.compile_source(name, source.replace(MOUNTER, FOLDER), path, arch)
            compiled[name.replace(MOUNTER, FOLDER)] = code
    return as_files(compiled)


def plain_files(
    board: Board, arch: str | None, extra: dict[str, Path] | None = None, own: Own = NOTHING
) -> dict[str, bytes]:
    """The same modules and assets as ordinary files, for a PC's MicroPython."""
    assets = {f"{ASSETS}/{name}": content for name, content in compile_all(own).items()}
    reader = dict(sources.modules("firmware.assets.packs"))
    return as_files(modules(board, arch, reader | (extra or {}))) | assets


def as_files(compiled: dict[str, bytes]) -> dict[str, bytes]:
    return {name.replace(".", "/") + ".mpy": code for name, code in compiled.items()}


def own_list(own: Own) -> dict[str, bytes]:
    listed = own.listed()
    return {OWN: packed(listed) if own.texts else listed} if listed else {}


def folders(files: dict[str, bytes]) -> set[str]:
    """Every folder that these files lie in or under."""
    return {str(parent) for name in files for parent in PurePosixPath(name).parents} - {"."}


def notice(board: Board) -> bytes:
    wiring = vars(board) | {"keys": None, "margins": board.margins()}
    return f"{script('notice')}show({wiring!r}, {board.commands()!r})\n".encode()


def script(name: str) -> str:
    """One of `tools/scripts`, for the board to compile."""
    source = (sources.folder("tools") / "scripts" / f"{name}.py").read_text(encoding="utf-8")
    lines = compiler.device_source(source, "__main__").splitlines(keepends=True)
    return "".join(line for line in lines if line.strip())


def write(built: dict[str, bytes], out: Path) -> list[Path]:
    """Write a build to a folder that may hold other things; returns the copies that it kept.

    What an earlier build wrote there, and nobody has changed, is replaced or removed. Any other
    file that is in the way is renamed.
    """
    if any(
        (out / FOLDER / layer).resolve() == sources.folder(layer).resolve()
        for layer in sources.LAYERS
    ):
        raise UserError(f"{out / FOLDER} is picobento's own source; choose another --out")
    return outputs.write_tree(built, out, "build", _is_built)


def _is_built(name: str, content: bytes) -> bool:
    """Whether a file in the way is an earlier build's, even one made on another PC."""
    if name == MAIN:
        return is_ours(content)
    compiled = name.startswith(FOLDER + "/") and name.endswith((".mpy", ".pack"))
    return name == OWN or name.startswith(IMAGE + "/") or compiled
