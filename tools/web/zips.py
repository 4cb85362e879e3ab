"""Writes and reads the zip file of a data folder. It runs in the browser's MicroPython."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    Inflate = Callable[[bytes, int], bytes]  # at most so many bytes of a raw deflate stream

FILE, ENTRY, END = b"PK\3\4", b"PK\1\2", b"PK\5\6"
# What a file's header and its entry in the directory share: the version needed, flags, method,
# time, date, checksum, the sizes packed and whole, and the lengths of the name and the extra field.
SHARED = "<5H3I2H"
ENTRY_REST = "<3H2I"  # the length of the comment, a disk, two sets of attributes, the file's offset
END_REST = "<4H2IH"  # two disks, the count twice, the directory's size and offset, no comment
FILE_SIZE, ENTRY_SIZE = 30, 46
VERSION, UTF_8, ENCRYPTED, STORED, DEFLATED = 20, 1 << 11, 1, 0, 8
NEW_YEAR_1980 = 33  # the first date that a zip can hold; a handheld's files have none
MOST_BYTES, MOST_FILES = 4 << 20, 2000  # a browser's storage holds little more
FOLDERS = ("finished", "replaced")  # those of a data folder


def pack(files: "Mapping[str, bytes]") -> bytes:
    bodies, entries, offset = [], [], 0
    for path, content in sorted(files.items()):
        name, size = path.encode(), len(content)
        fields = VERSION, UTF_8, STORED, 0, NEW_YEAR_1980, crc32(content), size, size, len(name), 0
        shared, rest = struct.pack(SHARED, *fields), struct.pack(ENTRY_REST, 0, 0, 0, 0, offset)
        bodies.append(FILE + shared + name + content)
        entries.append(ENTRY + struct.pack("<H", VERSION) + shared + rest + name)
        offset += len(bodies[-1])
    directory, count = b"".join(entries), len(entries)
    end = END + struct.pack(END_REST, 0, 0, count, count, len(directory), offset, 0)
    return b"".join(bodies) + directory + end


def unpack(zipped: bytes, inflate: "Inflate") -> "dict[str, bytes]":
    """Each file by its name in a data folder. Raises `ValueError` with the cause."""
    if len(zipped) > MOST_BYTES:
        raise ValueError("over 4 MB, which is too large for a backup")
    count, _, at, _ = _fields(zipped, zipped.rfind(END), END, 4, END_REST)[3:]
    files, room = {}, MOST_BYTES
    for _ in range(count):
        _, flags, method, _, _, checksum, packed, size, named, extra = _fields(
            zipped, at, ENTRY, 6, SHARED
        )
        comment, _, _, _, start = _fields(zipped, at, ENTRY, 32, ENTRY_REST)
        name = _in_data_folder(zipped[at + ENTRY_SIZE : at + ENTRY_SIZE + named])
        at += ENTRY_SIZE + named + extra + comment
        if not name:
            continue
        room -= size
        if room < 0 or count > MOST_FILES:
            raise ValueError("it holds too much to be a backup")
        if flags & ENCRYPTED or method not in (STORED, DEFLATED):
            raise ValueError("%s has a password, or an unusual compression; zip it plainly" % name)
        if name in files:
            raise ValueError("it holds %s twice; zip one data folder" % name)
        start += FILE_SIZE + sum(_fields(zipped, start, FILE, 4, SHARED)[-2:])
        content = zipped[start : start + packed]
        files[name] = inflate(content, size) if method == DEFLATED else content
        if crc32(files[name]) != checksum:
            raise ValueError("%s is damaged in this zip file" % name)
    return files


def _fields(zipped: bytes, at: int, mark: bytes, skip: int, layout: str) -> "tuple[int, ...]":
    if at < 0 or zipped[at : at + 4] != mark or at + skip + struct.calcsize(layout) > len(zipped):
        raise ValueError("this zip file is cut short or damaged")
    return struct.unpack_from(layout, zipped, at + skip)


def _in_data_folder(path: bytes) -> str:
    """Without the folders that it was zipped in. "" for a folder, and for what a PC adds."""
    if not path or max(path) > ord("~") or min(path) < ord(" "):
        return ""
    parts = path.decode().replace("\\", "/").split("/")
    if not parts[-1] or parts[-1].startswith(".") or parts[-1] in FOLDERS:
        return ""
    return "/".join(parts[-2:]) if parts[1:] and parts[-2] in FOLDERS else parts[-1]
