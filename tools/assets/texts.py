"""A user's language file, and the built-in languages.

Each of those is a folder of such files, which have no version line and no code.
"""

import functools
import os
import unicodedata
from pathlib import Path
from typing import NamedTuple

from picobento.core.errors import RecordError
from picobento.formats.files import decode
from picobento.tools.assets import language_file
from picobento.tools.assets.language_file import ENGLISH, TITLE, VERSION
from picobento.tools.builder import sources
from picobento.tools.errors import UserError
from picobento.tools.replay import inputs

TEXTS = sources.folder("firmware") / "texts"
HEADER = """\
{title} {version}
code {code}

# Give your language its own code above, and translate what follows each "=".
# {{0}} and {{1}} stand for values, \\n starts a line, and | parts the plural forms.
# A text may have as many of those as your language has: three in Polish, Russian or Czech.
# `picobento texts --check FILE` tells what is missing or doesn't fit.
"""

Texts = dict[str, str]  # by key, which is `section.name`
Sections = dict[str, dict[str, str]]


class Language(NamedTuple):
    code: str
    texts: Texts
    lines: dict[str, int]  # where each key and each section stands in its file

    @property
    def name(self) -> str:
        return self.texts.get("language.name") or self.code


def codes() -> list[str]:
    """Those of the built-in languages, English first."""
    found = {path.parent.name for path in TEXTS.glob("*/*.txt")}
    return sorted(found, key=lambda code: (code != ENGLISH, code))


def show(code: str) -> str:
    """A built-in language as one file."""
    if code not in codes():
        raise UserError(f"there is no language {code!r}; choose {', '.join(codes())}")
    paths = sorted(TEXTS.glob(f"{code}/*.txt"), key=lambda path: (path.stem != "language", path))
    parts = [path.read_text(encoding="utf-8") for path in paths]
    return "\n".join([HEADER.format(title=TITLE, version=VERSION, code=code), *parts])


def built_in(code: str) -> Language:
    return _built_in(show(code), code)


@functools.cache
def _built_in(text: str, code: str) -> Language:
    try:
        return parse(text, code)
    except RecordError as error:
        raise UserError(f"in `picobento texts --show {code}`, {error}") from None


def load(path: str | os.PathLike[str]) -> Language:
    """A user's file. A `UserError` gives the file, the line and the cause."""
    try:
        text = decode(inputs.read_bytes(path, "a language"))
        return parse(text, language_file.code_of(Path(path).stem))
    except RecordError as error:
        raise inputs.refusal(path, str(error)) from None


def parse(text: str, code: str) -> Language:
    """`code` stands in for a `code` line. Raises `Invalid`, with the line."""
    return Language(*language_file.read(unicodedata.normalize("NFC", text), code))


def by_section(texts: Texts) -> Sections:
    sections: Sections = {}
    for key, text in texts.items():
        section, _, name = key.partition(".")
        sections.setdefault(section, {})[name] = text
    return sections
