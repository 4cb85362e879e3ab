"""From a file's bytes to a match or a set. Every refusal is a `RecordError` with its line."""

import codecs
import html
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from picobento.core import record
from picobento.core.match import FORMAT_VERSION, Match
from picobento.core.words import UNDECODABLE
from picobento.formats import pasted, sets
from picobento.formats.text import RECORD, check_size

if TYPE_CHECKING:
    from picobento.core.game import Set

codecs.register_error("picobento", lambda error: (UNDECODABLE, error.end))


def decoder(start: bytes) -> codecs.IncrementalDecoder:
    """UTF-8, or UTF-16 if `start` has its byte order mark. Other bytes become `UNDECODABLE`."""
    is_utf16 = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return codecs.getincrementaldecoder("utf-16" if is_utf16 else "utf-8")("picobento")


def decode(content: bytes) -> str:
    return decoder(content).decode(content, final=True).removeprefix("\ufeff")


def _text_of(content: bytes | str, what: str) -> str:
    if isinstance(content, str):
        content = content.encode(errors="surrogatepass")
    check_size(len(content), what)
    # The fonts have an accented letter as one character, and macOS may save it as two.
    return unicodedata.normalize("NFC", decode(content))


def clean_lines(content: bytes | str, title: str = RECORD) -> Iterator[str]:
    """A line for the core's reader for each line of `content`."""
    return pasted.clean_lines(_text_of(content, "a record"), title, html.unescape)


def parse_record(content: bytes | str) -> Match:
    return record.read(clean_lines(content))


def blank(game: str, players: int, rounds: int | None, options: Iterable[str]) -> Match:
    """A match before its deal, checked as a record's header is."""
    header = [f"{RECORD} {FORMAT_VERSION}", f"game {game}", f"players {players}"]
    header += [f"option {option}" for option in dict.fromkeys(options)]
    header += [] if rounds is None else [f"rounds {rounds}"]
    reader = record.Reader()
    for line in header:
        reader.note(line.split())
    return reader.start()


def parse_set(content: bytes | str) -> "tuple[str, Set]":
    """The game that a set file is for, and the set."""
    return sets.read(_text_of(content, "a set"), html.unescape)
