"""Reads records as people type, save and mail them, by cleaning each line for the core's reader."""

import os
from collections.abc import Iterable, Iterator

from picobento.core import record
from picobento.core.errors import RecordError
from picobento.core.match import FORMAT_VERSION, Match
from picobento.tools.replay import cleaning, inputs, pasted


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a file. A `UserError` gives the file, the line and the cause."""
    try:
        return parse(read_file(path))
    except RecordError as error:
        raise inputs.refusal(path, str(error)) from None


def read_file(path: str | os.PathLike[str]) -> bytes:
    return inputs.read_bytes(path, "a record")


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
        return pasted.clean_lines(content)
    cleaning.check_size(len(content))
    return pasted.clean_lines(inputs.decode(content))
