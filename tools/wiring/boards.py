"""Finds a board by its name, or reads a user's own board file."""

import os
import traceback
from pathlib import Path

from picobento.firmware.drivers.board import Board
from picobento.tools.builder import sources
from picobento.tools.errors import UserError
from picobento.tools.replay import records
from picobento.tools.wiring.wiring_check import faults

NAMES = (
    "pico-lcd-1.3",
    "picosystem",
    "picopad",
    "display-pack-2",
    "pico-lcd-2",
    "breadboard",
    "display-pack-2.8",
    "pico-explorer",
    "enviro-pack",
)


def path(board: str | os.PathLike[str]) -> Path:
    """The file of one of our boards, or the user's own."""
    name = os.fspath(board)
    if name in NAMES:
        return sources.folder("boards") / (name.replace("-", "_").replace(".", "_") + ".py")
    file = Path(name).expanduser()
    if file.is_file():
        return file
    if name.lower().endswith(".py") or "/" in name or "\\" in name:
        raise UserError(f"there is no board file {name}")
    raise UserError(f"no board is called {name!r}; choose {', '.join(NAMES)}, or a path/to/file.py")


def source(board: str | os.PathLike[str]) -> str:
    """The file's text, however a Windows editor saved it."""
    data = path(board).read_bytes()
    return records.decode(data, "replace").replace("\r\n", "\n")


def load(board: str | os.PathLike[str]) -> Board:
    """The board's wiring, checked."""
    file = path(board)
    names: dict[str, object] = {"__name__": "board"}
    try:
        exec(compile(source(board), str(file), "exec"), names)
    except SyntaxError as error:
        raise UserError(f"{file}, line {error.lineno or 1}: {error.msg}")
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((frame.lineno for frame in frames if frame.filename == str(file)), 1)
        raise UserError(f"{file}, line {line}: {str(error).replace('.__init__', '')}")
    wiring = names.get("BOARD")
    if not isinstance(wiring, Board):
        raise UserError(f"{file} must set BOARD = Board(...); copy {path('breadboard')}")
    for fault in faults(wiring):
        raise UserError(f"{file}: {fault}")
    return wiring


def plain_source(board: Board) -> str:
    """A file that makes this board and does nothing else, whatever the user's file did."""
    settings = "".join(f"    {name}={value!r},\n" for name, value in vars(board).items())
    return f"from {Board.__module__} import Board\n\nBOARD = Board(\n{settings})\n"
