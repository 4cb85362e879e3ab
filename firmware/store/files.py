"""Replaces a file so that a power cut leaves the old one or the new one, on any file system.

littlefs renames over a file in one step. FAT removes the old file first, so a cut can leave
`NAME.new` alone. That name is only written while `NAME` exists, so alone it is always complete.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

SIZE = 6  # in what `os.stat` gives
BLOCK_SIZE, FREE_BLOCKS = 1, 3  # in what `os.statvfs` gives
CHUNK = 512  # MicroPython's `readline` asks the file system for a byte at a time
LARGEST_READ = 1 << 20
ON_A_PC = sys.implementation.name == "cpython"
PLENTY = 1 << 29

# Why a file is kept when another takes its place. The word becomes part of its name.
DAMAGED, EDITED = "damaged", "edited"


def before_writing() -> None:
    """The application puts its own in this place: a write may stop a handheld for a while."""


def prepare(folder: str) -> None:
    """Call before reading. littlefs finishes a rename that was cut off only when it is next asked
    to change something, even in vain, and until then it also hides the file listed next."""
    try:
        os.mkdir(folder)
    except OSError:
        pass


def size(path: str) -> int:
    """-1 if there is no such file."""
    try:
        return int(os.stat(path)[SIZE])
    except OSError:
        return -1


def find(path: str) -> "str | None":
    """Where the content of `path` is, if it has any."""
    for name in (path, path + ".new"):
        if size(name) >= 0:
            return name
    return None


def names(folder: str) -> "list[str]":
    try:
        return os.listdir(folder.rstrip("/"))
    except OSError:
        return []


def room(folder: str) -> int:
    """The free bytes of a handheld's flash. A PC or a browser has plenty."""
    if ON_A_PC or sys.platform == "webassembly":
        return PLENTY
    figures = os.statvfs(folder)
    return figures[BLOCK_SIZE] * figures[FREE_BLOCKS]


def chunks(path: str) -> "Iterator[bytes]":
    """A small file's bytes, as far as they can be read. Take them all: that closes it."""
    try:
        if 0 < size(path) <= LARGEST_READ:
            with open(path, "rb") as file:
                while chunk := file.read(CHUNK):
                    yield chunk
    except OSError:
        pass


def move(path: str, to: str) -> None:
    """Rename the content of `path`, if it has any, and leave no draft that could pass for it."""
    found = find(path)
    if found == path:
        attempt(os.remove, path + ".new")
    if found:
        os.rename(found, to)


def remove(path: str) -> None:
    attempt(os.remove, path + ".new")
    attempt(os.remove, path)


def write(path: str, mode: str, lines: "Iterable[str]") -> int:
    """Returns the number of bytes written."""
    before_writing()
    written = 0
    with open(path, mode) as file:
        for line in lines:
            written += file.write((line + "\n").encode())
        if mode == "wb" and hasattr(os, "fsync"):  # a PC may otherwise store the rename first
            file.flush()
            os.fsync(file.fileno())
    return written


def replace(path: str, lines: "Iterable[str]", why_kept: str = "") -> int:
    """Returns the new size, or raises `OSError`. With `why_kept`, the old file is set aside."""
    found = find(path)
    if not found:
        prepare(path.rsplit("/", 1)[0])
    elif found != path:
        os.rename(found, path)
    draft = path + (".new" if found else ".tmp")
    try:
        written = write(draft, "wb", lines)
    except OSError:
        attempt(os.remove, draft)
        raise
    if found and why_kept:
        os.rename(path, spare_name(path, why_kept))
    if not attempt(os.rename, draft, path):
        os.remove(path)
        os.rename(draft, path)
    return written


def spare_name(path: str, why: str) -> str:
    """The first free name such as `bento-damaged-1.txt`."""
    stem, suffix = path.rsplit(".", 1)
    number = 1
    while size(name := "%s-%s-%d.%s" % (stem, why, number, suffix)) >= 0:
        number += 1
    return name


def attempt(action: "Callable[..., object]", *args: object) -> bool:
    """Whether the file system let `action` be done."""
    before_writing()
    try:
        action(*args)
        return True
    except OSError:
        return False
