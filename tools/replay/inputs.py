"""Reads any file that a user names: never past a limit, and in whatever encoding it was saved."""

import codecs
import os
import re
import select
import stat

from picobento.tools.errors import UserError, printable
from picobento.tools.replay import cleaning

MEGABYTE = 1 << 20
LONGEST_CAUSE = 200
WRITER_SECONDS = 2  # how long a named pipe may be without a program that writes to it

# Bytes that Japanese has and Western text hasn't: signs and kana, a kanji that is no part of a
# Latin word, and half-width kana. `site/decoding.js` has the same for the browser.
JAPANESE = re.compile(
    rb"[\x81-\x83]|(?<![A-Za-z])[\x88-\x9f][\x40-\xfc](?![A-Za-z])|[\xa6-\xdf]{3}"
)


def read_bytes(path: str | os.PathLike[str], what: str, megabytes: int = 1) -> bytes:
    """A file or a pipe that should hold `what`, such as "a record". Raises `UserError`."""
    limit = megabytes * MEGABYTE
    try:
        mode = os.stat(path).st_mode
        if stat.S_ISDIR(mode):
            raise refusal(path, f"this is a folder, not {what}")
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode) or os.fspath(path) == "/dev/stdin"):
            raise refusal(path, f"this is a device, not {what}")
        with open(path, "rb", opener=_open_pipe if stat.S_ISFIFO(mode) else None) as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise refusal(path, error.strerror or str(error)) from None
    if len(content) > limit:
        raise refusal(path, f"over {megabytes} MB, which is too large for {what}")
    return content


def _open_pipe(path: str, flags: int) -> int:
    """One that nobody writes to reads as empty, where `open` would wait for ever."""
    if os.name != "posix":
        return os.open(path, flags)
    pipe = os.open(path, flags | os.O_NONBLOCK)
    select.select([pipe], [], [], WRITER_SECONDS)
    os.set_blocking(pipe, True)
    return pipe


def read_text(path: str | os.PathLike[str], what: str) -> str:
    """A text file of up to 1 MB, with "\\n" for every line end. Raises `UserError`."""
    try:
        return "\n".join(cleaning.split_lines(decode(read_bytes(path, what))))
    except ValueError as error:
        raise refusal(path, str(error)) from None


def decode(content: bytes) -> str:
    """The text, without a byte order mark. Raises `Invalid` with the line that can't be decoded."""
    encoding = encoding_of(content)
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode(encoding, "strict" if encoding.startswith("UTF") else "replace")
    except UnicodeDecodeError as error:
        raise cleaning.undecodable(content[: error.start].decode(encoding), encoding) from None


def encoding_of(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16"
    if b"\x1b$B" in content and _is_in("iso2022_jp", content):
        return "iso2022_jp"
    if content.startswith(codecs.BOM_UTF8) or _is_in("UTF-8", content):
        return "UTF-8"
    return "cp932" if JAPANESE.search(content) and _is_in("cp932", content) else "cp1252"


def _is_in(encoding: str, content: bytes) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def refusal(path: str | os.PathLike[str], cause: str) -> UserError:
    """The cause may quote the file, so it is cut to a line and made safe for a terminal."""
    if len(cause) > LONGEST_CAUSE:
        cause = f"{cause[: LONGEST_CAUSE // 2]}...{cause[-LONGEST_CAUSE // 2 :]}"
    return UserError(printable(f"{os.fspath(path)}: {cause}"))
