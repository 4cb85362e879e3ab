"""Makes the files that lie on a board under MicroPython."""

import hashlib
import json
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from platformdirs import user_cache_path

from picobento.firmware import codepack
from picobento.firmware.codepack import WORD
from picobento.firmware.drivers.board import Board
from picobento.firmware.gfx.layout import BUFFER_BYTES
from picobento.firmware.start import ASSETS
from picobento.tools.assets.compile import compile_all
from picobento.tools.builder import compiler, linker, sources
from picobento.tools.errors import UserError
from picobento.tools.wiring import boards

FOLDER = "picobento"  # all in it is ours; saves lie outside it
MAIN = "main.py"
NOTICE = f"{FOLDER}/notice.py"
CODE = f"{FOLDER}/code.pack"
SHOW_NOTICE = f'exec(open("{NOTICE}").read())'  # an import would need the package to be whole
OTHER_RUNTIMES = ("circuit", "browser")
TYPES_ONLY = ("picobento.firmware.device", "picobento.core.viper")

STARTER = """\
# Starts picobento. Hold a button at power-on, or press Ctrl-C, for the REPL.
buffer = bytearray({size})  # the frame buffer comes first, while the heap is in one piece
try:
    from picobento.firmware.start import connect

    device = connect(buffer)
    del connect
except Exception:
    {show_notice}
    raise
if device:
    try:
        from picobento.firmware.app import App

        App(device).run()
    finally:
        device.close()
"""


def signed(source: str) -> bytes:
    """A `main.py` that `is_ours` knows until someone edits it."""
    return source.encode() + _signature(source.encode())


def _signature(source: bytes) -> bytes:
    return b"# picobento %08x\n" % zlib.crc32(source)


def is_ours(main: bytes) -> bool:
    return main.endswith(_signature(main[: -len(_signature(b""))]))


def modules() -> Iterator[tuple[str, Path]]:
    for layer in ("core", "firmware"):
        for name, path in sources.modules(layer):
            if name not in TYPES_ONLY and not any(word in name for word in OTHER_RUNTIMES):
                yield name, path


def files(
    board: Board, arch: str | None = compiler.RP2040, extra: dict[str, Path] | None = None
) -> dict[str, bytes]:
    """Each file by its path on the board. With no `arch`, the kernels are bytecode.

    Code that calls the game's must be linked with it: `extra` gives such modules' sources, and
    the one named "script" runs as a program when it is imported.
    """
    extra = extra or {}
    paths = dict(modules()) | extra
    compiled = {name: compiler.compile_module(name, path, arch) for name, path in paths.items()}
    compiled = linker.link(compiled, paths)
    built = {name.replace(".", "/") + ".mpy": compiled.pop(name) for name in extra}
    built[f"{FOLDER}/__init__.mpy"] = compiled.pop(codepack.__name__)
    for kernel in filter(compiler.is_kernel, compiled):
        built[kernel.replace(".", "/") + ".mpy"] = compiled[kernel]
    built.update({f"{ASSETS}/{name}": content for name, content in compile_all().items()})
    with tempfile.TemporaryDirectory() as scratch:
        wiring = Path(scratch) / "board.py"
        wiring.write_text(boards.plain_source(board), encoding="utf-8")
        compiled["picobento.board"] = compiler.compile_module("picobento.board", wiring, None)
    built[CODE] = pack(compiled)
    built[NOTICE] = notice(board)
    built[MAIN] = signed(STARTER.format(size=BUFFER_BYTES, show_notice=SHOW_NOTICE))
    return built


def folders(files: dict[str, bytes]) -> set[str]:
    """Every folder that these files lie in or under."""
    return {str(parent) for name in files for parent in PurePosixPath(name).parents} - {"."}


def pack(compiled: dict[str, bytes]) -> bytes:
    """The file that `firmware/codepack.py` imports from."""
    paths = {name.removeprefix(FOLDER).replace(".", "/"): mpy for name, mpy in compiled.items()}
    packages = {str(parent) for path in paths for parent in PurePosixPath(path).parents} - {"/"}
    offsets = dict.fromkeys(sorted(packages), codepack.PACKAGE)
    start = WORD + 2 * WORD * (len(packages) + len(paths))
    packed = b""
    for path, mpy in paths.items():
        loose = compiler.is_kernel(path)
        offsets[path] = codepack.LOOSE if loose else start + len(packed)
        packed += b"" if loose else mpy
    index = b"".join(codepack.key(path) + offsets[path].to_bytes(WORD, "big") for path in offsets)
    for number, path in enumerate(offsets):
        if index.find(codepack.key(path)) != 2 * WORD * number:
            raise RuntimeError(f"the key of {path} is ambiguous; rename that module")
    return len(index).to_bytes(WORD, "big") + index + packed


def notice(board: Board) -> bytes:
    return f"{script('notice')}show({vars(board)!r}, {board.commands()!r})\n".encode()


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
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; --out needs a folder")
    if any(
        (out / FOLDER / layer).resolve() == sources.folder(layer).resolve()
        for layer in sources.LAYERS
    ):
        raise UserError(f"{out / FOLDER} is picobento's own source; choose another --out")
    # The list of what was written is kept elsewhere, so that `out` holds only the board's files.
    ledger = user_cache_path("picobento") / "builds" / _digest(bytes(out.resolve()))
    try:
        earlier = json.loads(ledger.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        earlier = {}
    kept = []
    for name in sorted({*earlier, *built}):
        path = out / name
        if not path.is_file() or (content := path.read_bytes()) == built.get(name):
            continue
        compiled = name in built and path.suffix in (".mpy", ".pack")
        if _digest(content) == earlier.get(name) or compiled or name == MAIN and is_ours(content):
            path.unlink()
        elif name in built:
            kept.append(set_aside(path))
    compiler.write_tree(built, out)
    ledger.parent.mkdir(parents=True, exist_ok=True)
    ledger.write_text(json.dumps({name: _digest(built[name]) for name in built}), encoding="utf-8")
    return kept


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def backup_name(name: str, number: int) -> str:
    return f"{name}.bak{number if number > 1 else ''}"


def set_aside(path: Path) -> Path:
    """Rename a file to the first backup name that is free."""
    number = 1
    while (copy := path.with_name(backup_name(path.name, number))).exists():
        number += 1
    return path.rename(copy)
