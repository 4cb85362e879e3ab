"""Reads the compiled art and texts from flash, one part at a time.

A pack is four digits for the width of a bucket, the buckets of its index, then the parts. A bucket
has ` name:offset:length ` entries. `art` holds palettes, sprite sheets and the loader's catalogue;
a language's pack, its font and sections.
"""

from picobento.firmware.gfx.layout import FIRST_ROW, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# Finding a file takes littlefs milliseconds, so the art's and one language's stay open.
_packs: "dict[str, tuple[BinaryIO, int]]" = {}  # each with the width of its buckets
_folder = ""
ART = "art"
DIGITS = 4
BUCKETS = 16


def use(folder: str) -> None:
    global _folder
    _folder = folder
    _close_all_but("")


def bucket(name: bytes) -> int:
    return sum(name) % BUCKETS


def read(pack: str, name: str) -> bytes:
    file, length = seek(pack, name)
    return file.read(length)


def sheet(name: str) -> "dict[str, list[bytes]]":
    """A sheet's sprites: for each name, its frames."""
    file, entries = _open_sheet(name)
    return {
        own.decode(): [file.read(_size(file)) for _ in range(int(count))] for own, count in entries
    }


def sprite(name: str, wanted: str, frame: int = 0) -> bytes:
    file, entries = _open_sheet(name)
    for own, count in entries:
        found = own == wanted.encode()
        for _ in range(frame if found else int(count)):
            file.seek(_size(file), 1)
        if found:
            return file.read(_size(file))
    raise KeyError(wanted)


def _open_sheet(name: str) -> "tuple[BinaryIO, list[list[bytes]]]":
    """The file at the sheet's first frame, and each sprite's name and number of frames."""
    file, _ = seek(ART, name)
    return file, [entry.split(b":") for entry in file.read(int(file.read(DIGITS))).split()]


def _size(file: "BinaryIO") -> int:
    """Of the frame that comes next."""
    head = file.read(FIRST_ROW)
    file.seek(-FIRST_ROW, 1)
    return FIRST_ROW + (head[WIDTH] + 3) // 2 * head[HEIGHT]


def seek(pack: str, name: str) -> "tuple[BinaryIO, int]":
    """The pack's file, at the start of a part, and that part's length. `ValueError` if none."""
    if pack not in _packs:
        opened = open(_folder + "/" + pack + ".pack", "rb")
        if pack != ART:
            _close_all_but(ART)
        _packs[pack] = opened, int(opened.read(DIGITS))
    file, width = _packs[pack]
    key = name.encode()
    file.seek(DIGITS + bucket(key) * width)
    index = file.read(width)
    start = index.index(b" " + key + b":")
    _, offset, length = index[start : index.index(b" ", start + 1)].split(b":")
    file.seek(DIGITS + BUCKETS * width + int(offset))
    return file, int(length)


def _close_all_but(kept: str) -> None:
    for pack in list(_packs):
        if pack != kept:
            _packs.pop(pack)[0].close()
