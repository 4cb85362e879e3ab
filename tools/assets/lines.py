"""The lines of one of our text files, with the means to complain about one."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from picobento.core.errors import Invalid
from picobento.tools.errors import UserError
from picobento.tools.replay import inputs


class Line(NamedTuple):
    path: Path
    number: int
    text: str

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.path}: line {self.number}: {cause}")


def read_lines(path: Path) -> Iterator[Line]:
    """Every line but blank ones and those that start with `#`."""
    for number, line in enumerate(inputs.read_text(path, "a text file").split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield Line(path, number, line.strip())


def check_version(words: list[str], title: str, newest: int) -> None:
    """Refuse the first line of one of our formats, if its version isn't one that we read."""
    version = words[1].lstrip("0") if len(words) == 2 and words[1].isdecimal() else ""
    if not version:
        raise Invalid(f"this line should read `{title} {newest}`")
    if len(version) > len(str(newest)) or int(version) > newest:
        cause = f"version {version} of `{title}` is newer than this picobento, which reads {newest}"
        raise Invalid(f"{cause}; update picobento")
