"""Reads a stored file as an editor on a PC may have saved it. Files of our own never load this."""

from picobento.firmware.store import files, letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CHUNK = 256
LONGEST_LINE = 1024  # in bytes; the rest of a line is dropped
LONGEST_PREFACE = 16 * 1024  # above the format's own line
MOST_DIGITS = 9
LOW_BYTE = {b"\xff\xfe": 0, b"\xfe\xff": 1}  # its place in UTF-16, by the byte order mark
HIGH_HALF, LOW_HALF, BEYOND_HALVES = 0xD800, 0xDC00, 0xE000  # of a character above 0xFFFF

# The signs that a record may need, in Shift-JIS and in Windows-1252.
OLD_SIGNS = (
    (b"\x81\x40", b" "),
    (b"\x81\x66", b"'"),
    (b"\x81\x7c", b"-"),
    (b"\x91", b"'"),
    (b"\x92", b"'"),
    (b"\x96", b"-"),
    (b"\x97", b"-"),
)


def lines(path: str, most: int) -> "Iterator[str]":
    """The lines in a file's first `most` bytes, and an empty one for each CR before an LF."""
    rest = b""
    for chunk in _chunks(path, most):
        found = (rest + chunk.replace(b"\r", b"\n")).split(b"\n")
        rest = found.pop()[:LONGEST_LINE]
        for line in found:
            yield _decode(line[:LONGEST_LINE])
    if files.size(path) <= most:
        yield _decode(rest)


def _chunks(path: str, most: int) -> "Iterator[bytes]":
    """With UTF-16 turned into UTF-8. The file is closed between them, as a reader may stop."""
    low_byte, high_half = None, 0
    for start in range(0, min(files.size(path), most), CHUNK):
        with open(path, "rb") as file:
            file.seek(start)
            chunk = file.read(CHUNK)
        if not start:
            low_byte = LOW_BYTE.get(chunk[:2])
        if low_byte is None:
            yield chunk
            continue
        text = []
        for at in range(0, len(chunk) - 1, 2):
            code = chunk[at + low_byte] | chunk[at + 1 - low_byte] << 8
            if not HIGH_HALF <= code < BEYOND_HALVES:
                text.append(chr(code))
            elif code < LOW_HALF:
                high_half = code - HIGH_HALF
            else:
                text.append(chr(0x10000 + (high_half << 10) + code - LOW_HALF))
        yield "".join(text).encode()


def _decode(line: bytes) -> str:
    """There is no room for a table of Shift-JIS, so what isn't UTF-8 is taken for Latin-1."""
    try:
        return line.decode()
    except ValueError:
        for old, sign in OLD_SIGNS:
            line = line.replace(old, sign)
        return "".join([chr(byte) for byte in line])


def first_line(path: str, title: str) -> "tuple[int, int]":
    """The index in `lines` of the format's own line, and its version; or -1 and 0.

    A heading may look the same, so it is the last such line before the content starts.
    """
    index, version = -1, 0
    for at, line in enumerate(lines(path, LONGEST_PREFACE)):
        words = letters.plain_words(line)
        if letters.is_first_line(words, title):
            index, version = at, int(words[1].lstrip("0")[:MOST_DIGITS] or 0)
        elif index >= 0 and len(words) == 2 and words[0] in ("game", "players", "language"):
            break
    return index, version


def is_newer(path: str, title: str, version: int) -> bool:
    try:
        return first_line(files.find(path) or path, title)[1] > version
    except OSError:
        return False
