"""Reads a stored file that may have been edited on a PC: UTF-8, with any line ends and title."""

from picobento.core.errors import TooNew
from picobento.core.words import UNDECODABLE, is_version_line, plain_words, read_version
from picobento.firmware.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LONGEST_LINE = 1024  # in bytes; the rest of a line is dropped
LONGEST_TITLE = 16 * 1024  # the text above the version line


def lines(path: str, most: int) -> "Iterator[str]":
    """The lines in a file's first `most` bytes, without their comments.

    A CR before an LF adds an empty line. A line that isn't UTF-8 comes as `UNDECODABLE`.
    """
    rest, size = b"", files.size(path)
    for start in range(0, min(size, most), files.CHUNK):
        with open(path, "rb") as file:  # not left open, as the caller may stop at any line
            file.seek(start)
            found = (rest + file.read(files.CHUNK).replace(b"\r", b"\n")).split(b"\n")
        rest = found.pop()[:LONGEST_LINE]
        for line in found:
            yield _decode(line[:LONGEST_LINE])
    if size <= most:
        yield _decode(rest)


def _decode(line: bytes) -> str:
    try:
        return line.split(b"#", 1)[0].decode()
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
    path = files.find(path) or path
    try:
        if files.size(path) > 0 and not _starts_as_ours(path, title.encode(), newest):
            version_line(path, title, newest)
    except (OSError, ValueError) as error:
        return isinstance(error, TooNew)
    return False


def _starts_as_ours(path: str, title: bytes, newest: int) -> bool:
    """A quick look, which spares a handheld the search for the version line."""
    with open(path, "rb") as file:
        start = file.read(files.CHUNK)
    version = start[len(title) + 1 : len(title) + 3]
    is_known = b"1\n" <= version <= b"%d\n" % newest and version.endswith(b"\n")
    return is_known and start.startswith(title + b" ") and start.lower().count(title) == 1
