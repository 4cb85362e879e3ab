"""Imports the game's modules from one file. On a board this is `picobento/__init__.mpy`.

littlefs gives each file at least 4 KB, so a file a module would not fit a Pico W, and it takes
10 ms to find one that lies three folders deep. The kernels alone depend on the board's
firmware, so they lie beside the pack, as `core.bento.kernels.mpy` and so on.

The pack is four digits for the width of a bucket, the buckets, and the `.mpy` files end to end.
A bucket has lines such as "/core/rng 5120": a path, then that module's offset.
"""

import sys

if __name__ == "picobento":
    # An owner's array.py or lib/struct.py would be found before the built-in module. The game has
    # been found by now, so nothing else on the flash is, and what boot.py took from it is let go.
    sys.path[:] = [".frozen"]
    for _name in list(sys.modules):
        if hasattr(sys.modules[_name], "__file__") and "picobento" not in repr(sys.modules[_name]):
            del sys.modules[_name]

import io
import os

MOUNT = "/~"
STAND_IN = "picobento._"  # see `Pack.load`
DIGITS = 4
BUCKETS = 32
ABSENT, PACKAGE, LOOSE = -1, -2, -3  # in place of an offset
FOLDER, FILE = (0x4000,) * 10, (0x8000,) * 10  # as `stat` describes them
ENOENT = 2
BUFFER_SIZE, LARGEST_READ = 11, 255  # what the importer asks of a stream, and the most it takes


def bucket(path: bytes) -> int:
    return sum(path) % BUCKETS


class Lent(io.IOBase):
    """The pack's file for the importer, which reads as far as the module goes, and closes it."""

    def __init__(self, file: "io.BufferedReader") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, _: int) -> int:
        return LARGEST_READ if request == BUFFER_SIZE else 0


class Pack:
    """As much of a file system as `import` needs.

    An import asks whether NAME is a folder, then for NAME.py and NAME.mpy, and then opens that.
    Nothing large is allocated on the way, as garbage between two modules would become a hole.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.file = open(folder + "/code.pack", "rb")  # for good: finding it takes milliseconds
        self.lent = Lent(self.file)
        self.lines = bytearray(int(self.file.read(DIGITS)))
        self.offset = ABSENT
        self.path = b""  # that was last looked for
        self.name = ""  # of the module that is being loaded as the stand-in
        self.plain_import = __import__
        self.interrupted = False

    def load(self, name: str) -> None:
        """Import a module whose own imports are loaded already.

        MicroPython keeps the path of every file that it imports until the next reset, which for
        all our modules is 10 KB. So each is imported as one stand-in, and then put in its place.
        """
        package, _, own = name.rpartition(".")
        if package not in sys.modules:
            self.plain_import(package)
        spelling = name.encode()
        self._find(spelling[len(__name__) :].replace(b".", b"/"))
        if self.offset in (ABSENT, PACKAGE):
            self.plain_import(name)
            return
        hasattr(self, name)  # as an attribute's, the name is stored once for all who spell it
        sys.modules.pop(STAND_IN, None)  # left half made, if memory ran out during the last import
        try:
            name = self.name = spelling.decode()
            self.plain_import(STAND_IN)
        finally:
            self.name = ""
        module = sys.modules[name] = globals().pop("_")
        setattr(sys.modules[package], own, module)

    def mount(self, *_: bool) -> None:
        pass

    def stat(self, path: str) -> "os.stat_result | tuple[int, ...]":
        """The importer takes any error here for a missing file, so Ctrl-C is kept for `open`."""
        try:
            return self._describe(path)
        except KeyboardInterrupt:
            self.interrupted = True
            return self._describe(path)

    def _describe(self, path: str) -> "os.stat_result | tuple[int, ...]":
        if self.name and not path.endswith(".py"):  # the stand-in is no folder, and is there
            return FILE
        if "." not in path:
            self._find(path.encode())
        if self.offset == ABSENT:
            return os.stat(self.folder + path)
        if self.offset == PACKAGE:
            if "." not in path:
                return FOLDER
        elif path.endswith(".mpy"):
            return FILE
        raise OSError(ENOENT)

    def _find(self, path: bytes) -> None:
        self.path, lines = path, self.lines
        self.file.seek(DIGITS + bucket(path) * len(lines))
        self.file.readinto(lines)
        at = lines.find(b"\n" + path + b" ")
        self.offset = (
            ABSENT if at < 0 else int(lines[at + len(path) + 2 : lines.find(b"\n", at + 1)])
        )

    def open(self, path: str, mode: str) -> "io.IOBase":
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt
        if self.name:  # the module exists by now, and none of it has run
            sys.modules.pop(STAND_IN).__name__, self.name = self.name, ""
        if self.offset == LOOSE:
            path = (b"/" + self.path[1:].replace(b"/", b".") + b".mpy").decode()
        if self.offset < 0:
            return open(self.folder + path, "rb")
        self.file.seek(DIGITS + BUCKETS * len(self.lines) + self.offset)
        return self.lent


if __name__ == "picobento":
    import vfs

    # The package's own folder becomes the pack's, and the pack becomes the package's.
    pack = Pack(sys.modules[__name__].__path__)  # type: ignore[arg-type]
    vfs.mount(pack, MOUNT)
    __path__, load = MOUNT, pack.load
