"""The bot's side of the bot protocol: record lines and `go` come in, and choices go out."""

import codecs
from collections.abc import Iterable, Iterator
from typing import Any

from picobento.core.errors import RecordError
from picobento.tools.arena.runtimes import Asked
from picobento.tools.replay import cleaning, inputs

SOURCE = "standard input"


def read_lines(stream: Any) -> Iterator[str]:
    """Each line as soon as it has ended, whatever ends it."""
    chunk = stream.read(2)
    encoding = "UTF-16" if chunk in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "UTF-8"
    decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
    rest, after_return = "", False
    while chunk:
        text = decoder.decode(chunk)
        if text:
            *lines, rest = cleaning.split_lines(rest + text.removeprefix("\n" * after_return))
            after_return = text.endswith("\r")
            yield from lines
        if len(rest) > cleaning.SIZE_LIMIT:
            raise inputs.refusal(SOURCE, "a line is over 1 MB, which is too large for a record")
        chunk = stream.read1()
    yield rest + decoder.decode(b"", final=True)


def requests(lines: Iterable[str], service: Asked) -> Iterator[None]:
    """Tell the service each line, and pause at each `go`. Raises `RecordError`.

    As in a file, any text may stand above the first record.
    """
    started = False
    for number, line in enumerate(lines, 1):
        new_game = cleaning.is_first_line(line)
        started = started or new_game
        if cleaning.plain_words(line) == ["go"]:
            if not started:
                raise cleaning.at_line(number, "`go` comes before any `picobento 1` line")
            if cause := service.ask("why_no_choice"):
                raise cleaning.at_line(number, f"`go`, but {cause}")
            yield
        elif started:
            service.ask("read", [cleaning.clean(line, number)], number, new_game)


def answers(lines: Iterable[str], service: Asked, kind: int | str, seed: int) -> Iterator[str]:
    """A choice for each `go`, by a level or another of the built-in players."""
    try:
        for _ in requests(lines, service):
            yield service.ask("choose", str(kind), str(seed))
    except RecordError as error:
        raise inputs.refusal(SOURCE, str(error)) from None
