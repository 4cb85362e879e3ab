"""Reads a stored file that may have been edited on a PC: UTF-8 or -16, any line ends, a title."""

import struct

from picobento.core.errors import TooNew
from picobento.core.words import UNDECODABLE, is_version_line, plain_words, read_version
from picobento.firmware.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LONGEST_LINE = 1024  # in bytes; the rest of a line is dropped
BYTE_ORDERS = {b"\xff\xfe": "<", b"\xfe\xff": ">"}  # by the mark that starts UTF-16
LONGEST_TITLE = 16 * 1024  # the text above the version line


def lines(path: str, most: int) -> "Iterator[str]":
    """The lines in a file's first `most` bytes, without their comments.

    A CR before an LF adds an empty line. A line that isn't text comes as `UNDECODABLE`.
    """
    rest, order, size = b"", None, files.size(path)
    for start in range(0, min(size, most), files.CHUNK):
        with open(path, "rb") as file:  # not left open, as the caller may stop at any line
            file.seek(start)
            chunk = file.read(files.CHUNK)
        order = order if start else BYTE_ORDERS.get(chunk[:2])
        rest += _narrow(chunk, order) if order else chunk
        found = rest.replace(b"\r", b"\n").split(b"\n")
        rest = found.pop()[:LONGEST_LINE]
        for line in found:
            yield _decode(line[:LONGEST_LINE] if len(line) > LONGEST_LINE else line)
    if size <= most:
        yield _decode(rest)


def _narrow(chunk: bytes, order: str) -> bytes:
    """UTF-16 as UTF-8. No font has the signs that take two units, such as emoji, so they go."""
    units = struct.unpack_from("%s%dH" % (order, len(chunk) // 2), chunk)
    return "".join([chr(unit) for unit in units if not 0xD800 <= unit < 0xE000]).encode()


def _decode(line: bytes) -> str:
    try:
        return (line.split(b"#", 1)[0] if b"#" in line else line).decode()
    except ValueError:
        return UNDECODABLE


def version_line(path: str, title: str, newest: int) -> int:
    """The index in `lines` of the line `TITLE N`. Raises `Invalid` if there is none, or `TooNew`.

    A heading may look the same, so it is the last such line before the content starts.
    """
    index, found = -1, [title]
    for at, line in enumerate(lines(path, LONGEST_TITLE)):
        words = plain_words(line)
        if is_version_line(words, title):
            index, found = at, words
        elif index >= 0 and len(words) == 2 and words[0] in ("game", "players", "language"):
            break
    read_version(found, newest)
    return index


def is_newer(path: str, title: str, newest: int) -> bool:
    try:
        version_line(files.find(path) or path, title, newest)
    except (OSError, ValueError) as error:
        return isinstance(error, TooNew)
    return False
