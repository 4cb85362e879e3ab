"""Reads records as people type, save and mail them, by cleaning each line for the core's reader."""

import codecs
import os
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from picobento.core import record
from picobento.core.errors import RecordError
from picobento.core.match import FORMAT_VERSION, Match
from picobento.tools.errors import UserError
from picobento.tools.replay import cleaning

LONGEST_MESSAGE = 200


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a file. A `UserError` gives the file, the line and the cause."""
    try:
        return parse(read_file(path))
    except RecordError as error:
        raise refusal(path, str(error)) from None


def read_file(path: str | os.PathLike[str]) -> bytes:
    """Enough of a file to tell whether it is over the limit, even if it never ends."""
    try:
        with Path(path).open("rb") as file:
            return file.read(cleaning.SIZE_LIMIT + 1)
    except OSError as error:
        raise refusal(path, error.strerror or str(error)) from None


def refusal(path: str | os.PathLike[str], cause: str) -> UserError:
    """The cause may quote the file, so it is cut to a line and made safe for a terminal."""
    if len(cause) > LONGEST_MESSAGE:
        cause = f"{cause[: LONGEST_MESSAGE // 2]}...{cause[-LONGEST_MESSAGE // 2 :]}"
    return UserError(printable(f"{os.fspath(path)}: {cause}"))


def printable(text: str) -> str:
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cs") else letter
        for letter in text
    )


def parse(content: bytes | str) -> Match:
    return record.read(clean_lines(content))


def blank(game: str, players: int, rounds: int | None, options: Iterable[str]) -> Match:
    """A match before its deal, checked as a record's header is."""
    header = [f"picobento {FORMAT_VERSION}", f"game {game}", f"players {players}"]
    header += [f"option {option}" for option in dict.fromkeys(options)]
    header += [] if rounds is None else [f"rounds {rounds}"]
    reader = record.Reader()
    for line in header:
        reader.note(line.split())
    return reader.start()


def clean_lines(content: bytes | str) -> Iterator[str]:
    """One clean line for each of `content`, so that they keep their numbers."""
    if isinstance(content, str):
        cleaning.check_size(len(content.encode(errors="replace")))
        return cleaning.clean_text(content)
    cleaning.check_size(len(content))
    encoding = encoding_of(content)
    try:
        return cleaning.clean_text(content.decode(encoding))
    except UnicodeDecodeError as error:
        raise cleaning.undecodable(content[: error.start].decode(encoding), encoding) from None


def encoding_of(start: bytes) -> str:
    return "UTF-16" if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"


def decode(content: bytes, errors: str = "strict") -> str:
    """Any text file as an editor saved it, without its byte order mark."""
    return content.removeprefix(codecs.BOM_UTF8).decode(encoding_of(content), errors)
