"""Holds a language against the English texts, the glyphs and the rooms on the screen."""

import difflib
from collections.abc import Iterator
from typing import NamedTuple

from picobento.tools.assets import kit, rooms, texts
from picobento.tools.assets.texts import Language, Texts
from picobento.tools.assets.typesetting import NAME, SINGULAR
from picobento.tools.assets.usable import ODD, UNDRAWABLE, UNUSABLE, named, sift

# The further kinds of finding, as a summary counts them.
TOO_LONG, MISSING, UNKNOWN = "too long", "missing", "unknown"
FAULTS = (UNDRAWABLE, UNUSABLE, TOO_LONG)

MOST_SUGGESTIONS = 200  # each takes about a millisecond to find


class Finding(NamedTuple):
    line: int
    kind: str
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class Report(NamedTuple):
    findings: list[Finding]  # by line
    usable: Texts  # English stands in for the rest

    def of(self, *kinds: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind in kinds]

    def summary(self) -> str:
        kinds = (*FAULTS, MISSING, UNKNOWN, ODD)
        counts = [f"{len(self.of(kind))} {kind}" for kind in kinds if self.of(kind)]
        return f"Texts: {', '.join(counts)}." if counts else "Every text is there, and fits."


def check(language: Language) -> Report:
    english, lines = texts.built_in(texts.ENGLISH).texts, language.lines
    faults, usable = sift(kit, language.code, language.texts, lines, english)
    findings = [*_absent(language, english), *(Finding(*fault) for fault in faults)]
    given, usable = set(usable), named(language.code, usable)
    for key, cause in rooms.overflows(english | usable, english, given).items():
        findings.append(Finding(lines[key], TOO_LONG, f"`{key}` doesn't fit: {cause}"))
    if language.code in texts.codes() and usable[NAME] != texts.built_in(language.code).name:
        cause = f"its code is {language.code}, so this file takes the place of that language"
        findings.append(Finding(1, ODD, cause))
    return Report(sorted(findings, key=lambda finding: finding.line), usable)


def _absent(language: Language, english: Texts) -> Iterator[Finding]:
    """A missing text gets the line of its section, or else the last."""
    lines, last = language.lines, max(language.lines.values(), default=0)
    missing = [key for key in english if key not in language.texts]
    for key in missing:
        line = lines.get(key.split(".")[0], last)
        yield Finding(line, MISSING, f"`{key}` is missing, so English stands in")
    unknown = [key for key in language.texts if key not in english and key != SINGULAR]
    for count, key in enumerate(unknown):
        meant = _suggestion(key, missing) if count < MOST_SUGGESTIONS else ""
        yield Finding(lines[key], UNKNOWN, f"`{key}` is no text of this picobento{meant}")
    for key in english:
        if language.texts.get(key) == "":
            yield Finding(lines[key], MISSING, f"`{key}` is empty, so English stands in")


def _suggestion(key: str, missing: list[str]) -> str:
    near = [other for other in missing if other.split(".")[0] == key.split(".")[0]]
    return "".join(f"; is it `{other}`?" for other in difflib.get_close_matches(key, near, 1, 0.9))
