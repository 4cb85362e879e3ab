"""Reads a record that a user names on the command line."""

import os

from picobento.core.errors import RecordError
from picobento.core.match import Match
from picobento.formats import letter
from picobento.formats.files import parse_record as parse
from picobento.tools.replay import inputs


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a file, or in a link. A `UserError` gives the file, the line and the cause."""
    name = os.fspath(path)
    is_link = letter.is_link(name) and not os.path.exists(name)
    try:
        return parse(letter.record_in(name) if is_link else inputs.read_bytes(path, "a record"))
    except RecordError as error:
        raise inputs.refusal("the link" if is_link else path, str(error)) from None
